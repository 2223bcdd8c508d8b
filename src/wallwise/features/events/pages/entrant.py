"""An event's page, for its players and for whoever watches."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from wallwise.features.events import board
from wallwise.features.events.lookup import FoundEvent
from wallwise.features.events.views import event_view
from wallwise.features.players.callers import Visitor
from wallwise.node.now import wall_clock
from wallwise.play.names import LONGEST_NAME
from wallwise.web.dependencies import CurrentNode
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)

UNCHOSEN_NAME = re.compile(r"Guest \d+")


@router.get("/e/{code}")
async def event_page(
    request: Request, code: str, found: FoundEvent, node: CurrentNode, player: Visitor
) -> Response:
    if code != found.code:
        return RedirectResponse(f"/e/{found.code}", status_code=303)
    event = event_view(await node.read_slowly(board.look, code), player, wall_clock())
    chose_a_name = player and (player.name_locked or not UNCHOSEN_NAME.fullmatch(player.name))
    return render(
        request,
        "events/event.html",
        event=event,
        own_name=player.name if player and chose_a_name else "",
        name_locked=player and player.name_locked,
        longest_name=LONGEST_NAME,
    )
