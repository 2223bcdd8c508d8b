"""The home page, and the pages of Walls: its set-up, its rules and a game."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from wallwise.arena import points
from wallwise.arena.seat import AWAY_MS, MOVE_MS
from wallwise.site import games, rooms
from wallwise.site.now import wall_clock
from wallwise.walls.modes import MODES
from wallwise.walls.record import MOVE_LIMIT
from wallwise.web.dependencies import CurrentNode, Id, ViewerId
from wallwise.web.rendering import render
from wallwise.web.views.game import game_page_data

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home.html")


@router.get("/walls")
async def walls_setup(request: Request) -> Response:
    seats = {name: {"seats": mode.seats} for name, mode in MODES.items()}
    return render(request, "walls/setup.html", modes=MODES, data=seats)


@router.get("/walls/rules")
async def walls_rules(request: Request) -> Response:
    return render(
        request,
        "walls/rules.html",
        modes=MODES,
        move_limit=MOVE_LIMIT,
        move_seconds=MOVE_MS // 1000,
        away_seconds=AWAY_MS // 1000,
        bank_minutes=[seconds // 60 for seconds in get_args(rooms.BankSeconds)],
        table_bank_minutes=rooms.FIXED_BANK_SECONDS[4] // 60,
        tariffs=points.TARIFFS,
        run_factors=points.RUN_FACTORS,
        taper_factors=points.TAPER_FACTORS,
    )


@router.get("/games/{game_id}")
async def game_page(request: Request, game_id: Id, node: CurrentNode, viewer: ViewerId) -> Response:
    saved = await node.read(games.find, game_id)
    data = game_page_data(saved, viewer, wall_clock())
    return render(request, "walls/game.html", data=data)
