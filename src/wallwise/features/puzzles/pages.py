"""The Lights hub, a new puzzle, and a level's page."""

import re
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import ValidationError

from wallwise.db import Connection
from wallwise.db.errors import Unavailable
from wallwise.features.dailies import help
from wallwise.features.dailies.pages import linked_day
from wallwise.features.lessons import actions as lessons
from wallwise.features.players import searches
from wallwise.features.players.actions import identify
from wallwise.features.players.callers import token_of
from wallwise.features.puzzles.api import LevelOptions
from wallwise.features.results import actions as results
from wallwise.lights import InvalidLevel, Level
from wallwise.lights.board import board_name
from wallwise.lights.claims import checked
from wallwise.lights.generator import SIZES
from wallwise.lights.parts import read_size
from wallwise.lights.tutorial import LESSONS
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.web.dependencies import current_node
from wallwise.web.languages import say
from wallwise.web.rendering import render
from wallwise.web.template_words import local_number
from wallwise.words import joined, tr, trc

PAR_NODES = 200_000  # a page waits for this search, so it is a short one
SIZE_RANGE = {"least": SIZES[0], "most": SIZES[-1]}
OPTION_PROBLEMS = {
    "rows": tr("Choose another number of rows: a new puzzle has {least} to {most}.", **SIZE_RANGE),
    "columns": tr(
        "Choose another number of columns: a new puzzle has {least} to {most}.", **SIZE_RANGE
    ),
    "difficulty": tr("There is no such difficulty: choose easy, medium or hard."),
}
GRADE_NAMES = {
    "easy": trc("puzzle", "Easy"),
    "medium": trc("puzzle", "Medium"),
    "hard": trc("puzzle", "Hard"),
}

router = APIRouter(prefix="/lights", include_in_schema=False)


@router.get("")
async def hub_page(request: Request) -> HTMLResponse:
    return await _hub(request)


@router.get("/open")
async def open_level(request: Request, level: str = "") -> Response:
    """Go to a pasted code or link, which may be another site's."""
    try:
        if day := linked_day(level):
            return RedirectResponse("/lights/daily" + ("" if day == "today" else f"/{day}"), 303)
        if page := re.search(r"/lights/(gallery/[A-Za-z0-9]+|journey/[0-9]+/[0-9]+)", level):
            return RedirectResponse(page[0], 303)
        return RedirectResponse(f"/lights/play/{Level.parse(level).code}", 303)
    except InvalidLevel as error:
        return await _hub(request, 400, pasted=level, problem=tr("{problem}.", problem=str(error)))
    except Refusal as refusal:
        return await _hub(request, 400, pasted=level, problem=refusal.message)


@router.get("/new")
async def new_page(request: Request, size: str = "", difficulty: str = "") -> HTMLResponse:
    options = _read_options(size, difficulty)
    name = _name(options.rows, options.columns, options.difficulty)
    return render(
        request, "puzzles/new.html", data=options.model_dump(exclude_none=True), name=name
    )


@router.get("/play/{code}")
async def play_page(request: Request, code: str) -> HTMLResponse:
    shared = Level.parse(code)
    level = await _without_false_claims(shared, request)
    board = board_name(level)
    daily = await help.at_stake(request, board)
    name = level.title or _name(level.rows, level.columns, level.grade)
    data = {"code": shared.code, "board": board, "name": name, "level": level.to_dict()}
    return render(
        request, "puzzles/play.html", data=data, is_daily=daily, next_puzzle=_another_like(level)
    )


async def _hub(
    request: Request, status: int = 200, pasted: str = "", problem: str = ""
) -> HTMLResponse:
    lessons_done, has_results = 0, False
    if token := token_of(request):
        with suppress(Unavailable):  # a new puzzle needs no database
            node = await current_node(request)
            lessons_done, has_results = await node.read(_experience, token)
    return render(
        request,
        "puzzles/hub.html",
        status,
        sizes={size: local_number(size) for size in SIZES},
        difficulties=GRADE_NAMES,
        usual=LevelOptions(),
        lessons=len(LESSONS),
        lessons_done=lessons_done,
        has_results=has_results,
        pasted=pasted,
        problem=say(problem),
    )


def _experience(connection: Connection, now: Now, token: str) -> tuple[int, bool]:
    """The tutorial's furthest lesson, and whether the token's player has solved any level."""
    if (player := identify(connection, now, token)) is None:
        return 0, False
    has_results = bool(results.keeps(connection, now, [player.id]))
    return lessons.furthest(connection, now, player.id, "lights"), has_results


def _read_options(size: str, difficulty: str) -> LevelOptions:
    asked: dict[str, object] = {"difficulty": difficulty} if difficulty else {}
    if size:
        if not (sides := read_size(size)):
            raise Refusal("invalid", tr("Write the size as rows x columns, such as 5x5."))
        asked |= {"rows": sides[0], "columns": sides[1]}
    try:
        return LevelOptions.model_validate(asked)
    except ValidationError as error:
        raise Refusal("invalid", OPTION_PROBLEMS[str(error.errors()[0]["loc"][0])]) from error


async def _without_false_claims(level: Level, request: Request) -> Level:
    try:
        return await searches.quick_search(request, checked, level, nodes=PAR_NODES)
    except Refusal:  # the workers are busy, and the level plays well enough without a par
        return replace(level, par=None, grade=None)


def _name(rows: int, columns: int, grade: str | None) -> str:
    """Templates translate it. The page's data, and so the browser's save, keep it in English."""
    size = f"{rows} × {columns}"
    return joined(" · ", [size, GRADE_NAMES[grade]]) if grade else size


def _another_like(level: Level) -> str:
    rows, columns = (min(max(side, SIZES[0]), SIZES[-1]) for side in (level.rows, level.columns))
    return f"/lights/new?size={rows}x{columns}&difficulty={level.grade or 'easy'}"
