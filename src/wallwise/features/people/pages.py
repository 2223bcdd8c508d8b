"""A player's page, with the form that challenges them."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from wallwise.features.people import api
from wallwise.features.players.callers import ViewerId
from wallwise.features.rooms.actions import QUICK_PLAY_BANK_SECONDS
from wallwise.features.rooms.pages import FIGURES
from wallwise.play.terms import BankSeconds, Days
from wallwise.walls.modes import MODES
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/players/{player_id}")
async def player_page(
    request: Request, player_id: Id, node: CurrentNode, viewer: ViewerId
) -> Response:
    return render(
        request,
        "people/player.html",
        player=await api.get_player(player_id, node, viewer),
        modes={name: mode for name, mode in MODES.items() if mode.seats == 2},
        figures=FIGURES,
        banks=get_args(BankSeconds),
        usual_bank=QUICK_PLAY_BANK_SECONDS,
        day_choices=get_args(Days),
    )
