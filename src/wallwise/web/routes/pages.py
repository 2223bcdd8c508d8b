"""The home page, and the pages of Walls: its set-up, its rules and a game."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from wallwise.site import games
from wallwise.site.now import wall_clock
from wallwise.walls.modes import MODES
from wallwise.web.dependencies import CurrentNode, Id, ViewerId
from wallwise.web.rendering import render
from wallwise.web.views.game import Reaction, board_view, game_view

router = APIRouter(include_in_schema=False)

MODE_TITLES = {name: name.capitalize() for name in MODES}


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home.html")


@router.get("/walls")
async def walls_setup(request: Request) -> Response:
    seats = {name: {"seats": mode.seats} for name, mode in MODES.items()}
    return render(request, "walls/setup.html", modes=MODES, titles=MODE_TITLES, data=seats)


@router.get("/walls/rules")
async def walls_rules(request: Request) -> Response:
    return render(request, "walls/rules.html", modes=MODES, titles=MODE_TITLES)


@router.get("/games/{game_id}")
async def game_page(request: Request, game_id: Id, node: CurrentNode, viewer: ViewerId) -> Response:
    saved = await node.read(games.find, game_id)
    game = game_view(saved, viewer, wall_clock())
    board = board_view(saved.game.record.start.mode)
    data = {"game": game, "board": board, "reactions": get_args(Reaction)}
    return render(request, "walls/game.html", data=data)
