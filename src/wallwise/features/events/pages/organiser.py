"""The form that makes an event, and the page for the projector."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from wallwise.features.events import board
from wallwise.features.events.api import (
    LONGEST_RACE_MINUTES,
    LONGEST_TITLE,
    USUAL_MINUTES,
    EventBank,
)
from wallwise.features.events.lookup import FoundEvent
from wallwise.features.events.views import event_view
from wallwise.features.games.views import board_view
from wallwise.features.players.callers import Visitor
from wallwise.node.now import wall_clock
from wallwise.walls.modes import ALL_MODES, MODES
from wallwise.web.addresses import shareable
from wallwise.web.dependencies import CurrentNode
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)

AMOUNTS = {
    "rounds": (range(1, 16), 5),
    "arena-minutes": (range(5, 121, 5), USUAL_MINUTES["arena"]),
    "lights-minutes": (range(5, LONGEST_RACE_MINUTES + 1, 5), USUAL_MINUTES["lights"]),
    "levels": (range(3, 11), 5),
}
"""What each of the form's menus offers, and what it begins with."""


@router.get("/events/new")
async def new_event_page(request: Request, _not_banned: Visitor) -> Response:
    return render(
        request,
        "events/new.html",
        amounts=AMOUNTS,
        modes=[name for name, mode in MODES.items() if mode.seats == 2],
        banks=get_args(EventBank),
        longest_title=LONGEST_TITLE,
    )


@router.get("/e/{code}/screen")
async def screen_page(
    request: Request, event: FoundEvent, node: CurrentNode, player: Visitor
) -> Response:
    link = shareable(request.url.replace(path=f"/e/{event.code}", query=""), node.settings.host)
    guest = player is not None and player.password_hash is None
    return render(
        request,
        "events/screen.html",
        event=event_view(await node.read_slowly(board.look, event.code), player, wall_clock()),
        layout=board_view(ALL_MODES[event.mode]) if event.mode else None,
        link=link,
        qr_code=link.qr_code,
        guest_organiser=guest and event.run_by(player),
    )
