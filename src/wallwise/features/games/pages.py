"""The pages of Walls: its set-up, its rules and a game."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from wallwise.features.games import actions, skills
from wallwise.features.games.boards import LAYOUTS, USUAL_STOCKS
from wallwise.features.games.views import game_page_data
from wallwise.features.players import passwords
from wallwise.features.players.callers import ViewerId
from wallwise.node import limits
from wallwise.node.now import wall_clock
from wallwise.play import points
from wallwise.play.names import LONGEST_NAME
from wallwise.play.seat import AWAY_MS, MOVE_MS
from wallwise.play.terms import FIXED_BANK_SECONDS, BankSeconds, Days
from wallwise.walls.modes import MODES
from wallwise.walls.record import MOVE_LIMIT
from wallwise.web.addresses import shareable
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)

PASSWORD_FIGURES = {"longest_name": LONGEST_NAME, "shortest_password": passwords.LENGTHS[0]}
"""For a page that includes `games/_password.html`."""


@router.get("/walls")
async def walls_setup(request: Request, node: CurrentNode, viewer: ViewerId) -> Response:
    data = {"boards": LAYOUTS, "stocks": USUAL_STOCKS}
    progress = await node.read(skills.progress, viewer)
    return render(request, "games/setup.html", progress=progress, modes=MODES, data=data)


@router.get("/walls/rules")
async def walls_rules(request: Request) -> Response:
    return render(
        request,
        "games/rules.html",
        modes=MODES,
        move_limit=MOVE_LIMIT,
        move_seconds=MOVE_MS // 1000,
        away_seconds=AWAY_MS // 1000,
        bank_minutes=[seconds // 60 for seconds in get_args(BankSeconds)],
        table_bank_minutes=FIXED_BANK_SECONDS[4] // 60,
        days=get_args(Days),
        most_games=limits.GAMES_BY_THE_DAY_PER_PLAYER,
        most_offers=limits.OFFERS_PER_PLAYER,
        tariffs=points.TARIFFS,
        run_from={factor: game for game, factor in points.RUN_FACTORS},
        taper_from={factor: won for won, factor in points.TAPER_FACTORS},
    )


@router.get("/games/{game_id}")
async def game_page(request: Request, game_id: Id, node: CurrentNode, viewer: ViewerId) -> Response:
    saved = await node.read(actions.find, game_id)
    link = shareable(request.url_for("game_page", game_id=saved.id), node.settings.host)
    data = game_page_data(saved, viewer, wall_clock()) | {"link": str(link.url)}
    return render(request, "games/game.html", data=data, **PASSWORD_FIGURES)
