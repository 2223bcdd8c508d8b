"""The calls that make a Lights level, check or solve one, and give a hint."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, BeforeValidator, Field

from wallwise.features.dailies import help
from wallwise.features.players import searches
from wallwise.features.puzzles import withheld
from wallwise.features.puzzles.trials import try_reasoned_hint, try_solve
from wallwise.lights import Level, generate, replay, solve
from wallwise.lights.generator import SIZES
from wallwise.lights.reasons import ReasonedHint, reasoned_hint
from wallwise.lights.solver import Result, Verdict
from wallwise.node import limits


async def parse_level(request: Request, given: object) -> Level:
    """A large file is read by a worker, since here it would hold up every move."""
    read: Callable[..., Level] = Level.parse if isinstance(given, str) else Level.from_dict
    if len(await request.body()) <= limits.BODY_BYTES:
        return read(given)
    return await searches.quick_search(request, read, given)


SEEDS = 2**53  # what JavaScript holds exactly
MAX_MOVES_LENGTH = 1000  # the longest walk on 12 × 12, with room for separators

router = APIRouter(prefix="/api/lights", tags=["Lights"])


def _as_word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Size = Annotated[int, Field(ge=SIZES[0], le=SIZES[-1])]
Difficulty = Annotated[Literal["easy", "medium", "hard"], BeforeValidator(_as_word)]


class LevelOptions(BaseModel):
    rows: Size = 5
    columns: Size = 5
    difficulty: Difficulty = "easy"
    seed: int | None = Field(default=None, gt=-SEEDS, lt=SEEDS)


class NewLevel(BaseModel):
    code: str
    level: dict[str, Any]


class Question(BaseModel):
    """A level, as a share code or a level file, and the moves already made in it."""

    level: str | dict[str, Any]
    after: str = Field(default="", max_length=MAX_MOVES_LENGTH)

    async def read(self, request: Request) -> tuple[Level, str]:
        """Bad input is refused here, before it waits for a worker."""
        level = await parse_level(request, self.level)
        await withheld.refuse(request, level)
        return level, replay(level, self.after).moves


class Answer(BaseModel):
    verdict: Verdict
    solution: str | None
    shortest: bool


class Check(BaseModel):
    verdict: Verdict
    moves: int | None
    shortest: bool


@router.post("/levels")
async def make_level(options: LevelOptions, request: Request) -> NewLevel:
    """Generate a level. Within a release, the same options and seed give the same level."""
    level = await searches.quick_search(
        request,
        generate,
        rows=options.rows,
        columns=options.columns,
        difficulty=options.difficulty,
        seed=secrets.randbelow(SEEDS) if options.seed is None else options.seed,
    )
    return NewLevel(code=level.code, level=level.to_dict())


@router.post("/check")
async def check_level(question: Question, request: Request) -> Check:
    """Whether a level can be solved, and in how many moves. It shows none, so it is not help."""
    level, after = await question.read(request)
    result = await _solved(request, level, after)
    moves = None if result.solution is None else len(result.solution)
    return Check(verdict=result.verdict, moves=moves, shortest=result.shortest)


@router.post("/solve")
async def solve_level(question: Question, request: Request) -> Answer:
    """Solve a level. With `after`, the solution is the rest of the way."""
    level, after = await question.read(request)
    result = await _solved(request, level, after)
    if result.solution:
        await help.count(request, level, solution=True)
    return Answer(verdict=result.verdict, solution=result.solution, shortest=result.shortest)


@router.post("/hint")
async def give_hint(question: Question, request: Request) -> ReasonedHint:
    """The next good move after the moves `after`, how many of them to undo first, and why."""
    level, after = await question.read(request)
    given = await searches.dear_search(
        request, partial(reasoned_hint, level, after), partial(try_reasoned_hint, level, after)
    )
    if given.move:
        await help.count(request, level, hint=True)
    return given


async def _solved(request: Request, level: Level, after: str) -> Result:
    trial = partial(try_solve, level, after)
    return await searches.dear_search(request, partial(solve, level, after=after), trial)
