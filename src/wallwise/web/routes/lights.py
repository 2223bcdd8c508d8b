"""The calls that make a Lights level, solve one, and give a hint."""

import secrets
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, BeforeValidator, Field

from wallwise.lights import Level, generate, replay, solve
from wallwise.lights.generator import SIZES
from wallwise.lights.hint import Hint, hint
from wallwise.lights.solver import Verdict
from wallwise.web import guards
from wallwise.web.dependencies import CurrentNode

SEEDS = 2**53  # what JavaScript holds exactly
MAX_MOVES_LENGTH = 1000  # the longest walk on 12 × 12, with room for separators

router = APIRouter()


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
        level = await guards.read_level(request, self.level)
        return level, replay(level, self.after).moves


class Answer(BaseModel):
    verdict: Verdict
    solution: str | None
    shortest: bool


@router.post("/api/lights/levels", tags=["lights"])
async def make_level(options: LevelOptions, request: Request, node: CurrentNode) -> NewLevel:
    """Generate a level. Within a release, the same options and seed give the same level."""
    async with guards.searching(request):
        level = await node.workers.run(
            generate,
            rows=options.rows,
            columns=options.columns,
            difficulty=options.difficulty,
            seed=secrets.randbelow(SEEDS) if options.seed is None else options.seed,
        )
    return NewLevel(code=level.code, level=level.to_dict())


@router.post("/api/lights/solve", tags=["lights"])
async def solve_level(question: Question, request: Request, node: CurrentNode) -> Answer:
    """Check that a level can be solved. With `after`, the solution is the rest of the way."""
    level, after = await question.read(request)
    async with guards.searching(request):
        result = await node.workers.run(solve, level, after=after)
    return Answer(verdict=result.verdict, solution=result.solution, shortest=result.shortest)


@router.post("/api/lights/hint", tags=["lights"])
async def give_hint(question: Question, request: Request, node: CurrentNode) -> Hint:
    """The next good move after the moves `after`, and how many of them to undo first."""
    level, after = await question.read(request)
    async with guards.searching(request):
        return await node.workers.run(hint, level, after)
