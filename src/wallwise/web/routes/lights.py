"""The Lights pages, and the call that makes a level."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from wallwise.arena.errors import Refusal
from wallwise.lights import Level, generate, solve
from wallwise.lights.generator import SIZES
from wallwise.lights.parts import GRADES
from wallwise.site.node import Node
from wallwise.web.dependencies import CurrentNode
from wallwise.web.errors import as_refusal
from wallwise.web.rendering import render

SEEDS = 2**53  # what JavaScript holds exactly
PAR_NODES = 200_000  # a page waits for this search, so it is a short one
SIZE = re.compile(r"\s*(\d{1,3})\s*[x×]\s*(\d{1,3})\s*", re.IGNORECASE)

router = APIRouter()
pages = APIRouter(prefix="/lights", include_in_schema=False)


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


@router.post("/api/lights/levels", tags=["lights"])
async def make_level(options: LevelOptions, node: CurrentNode) -> NewLevel:
    """Generate a level. Within a release, the same options and seed give the same level."""
    level = await node.workers.run(
        generate,
        rows=options.rows,
        columns=options.columns,
        difficulty=options.difficulty,
        seed=secrets.randbelow(SEEDS) if options.seed is None else options.seed,
    )
    return NewLevel(code=level.code, level=level.to_dict())


@pages.get("")
async def choose_page(request: Request) -> HTMLResponse:
    usual = LevelOptions()
    return render(request, "lights/choose.html", sizes=SIZES, difficulties=GRADES, usual=usual)


@pages.get("/rules")
async def rules_page(request: Request) -> HTMLResponse:
    return render(request, "lights/rules.html")


@pages.get("/new")
async def new_page(request: Request, size: str = "", difficulty: str = "") -> HTMLResponse:
    options = _read_options(size, difficulty)
    return render(request, "lights/new.html", data=options.model_dump(exclude_none=True))


@pages.get("/play/{code}")
async def play_page(request: Request, code: str, node: CurrentNode) -> HTMLResponse:
    level = Level.parse(code)
    data = {
        "code": level.code,
        "name": _name(level),
        "level": (await _with_par(level, node)).to_dict(),
    }
    return render(request, "lights/play.html", data=data, next_puzzle=_another_like(level))


router.include_router(pages)


def _read_options(size: str, difficulty: str) -> LevelOptions:
    asked = {"difficulty": difficulty} if difficulty else {}
    if size:
        if not (found := SIZE.fullmatch(size)):
            raise Refusal("invalid", "size: write it as rows x columns, such as 5x5")
        asked |= {"rows": found[1], "columns": found[2]}
    try:
        return LevelOptions.model_validate(asked)
    except ValidationError as error:
        raise as_refusal(error) from error


async def _with_par(level: Level, node: Node) -> Level:
    """Find the par of a level that came without one. If that is slow or refused, go without."""
    if level.par is None:
        with suppress(Refusal):
            result = await node.workers.run(solve, level, nodes=PAR_NODES)
            if result.solution and result.shortest:
                return replace(level, par=len(result.solution))
    return level


def _name(level: Level) -> str:
    size = f"{level.rows} × {level.columns}"
    return level.title or (f"{size} · {level.grade.capitalize()}" if level.grade else size)


def _another_like(level: Level) -> str:
    rows, columns = (min(max(side, SIZES[0]), SIZES[-1]) for side in (level.rows, level.columns))
    return f"/lights/new?size={rows}x{columns}&difficulty={level.grade or 'easy'}"
