"""The pages that lead to an online game: the lobby and the waiting room."""

from typing import get_args

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from wallwise.features.games import skills
from wallwise.features.games.boards import LAYOUTS, USUAL_STOCKS
from wallwise.features.games.pages import PASSWORD_FIGURES
from wallwise.features.games.starts import given_kind
from wallwise.features.players.callers import Visitor
from wallwise.features.rooms import actions
from wallwise.features.rooms.codes import CODE_LENGTH
from wallwise.features.rooms.lookup import FoundRoom
from wallwise.features.rooms.room import FRIEND_ROOM_MS
from wallwise.features.rooms.starting import HERE_AFTER_REQUEST_MS
from wallwise.features.rooms.views import room_view
from wallwise.node.now import wall_clock
from wallwise.play.names import PAWN_COLOURS
from wallwise.play.seat import MOVE_MS
from wallwise.play.terms import FIXED_BANK_SECONDS, BankSeconds, Days
from wallwise.walls import Position
from wallwise.walls.modes import ALL_MODES, MODES
from wallwise.web.addresses import shareable
from wallwise.web.dependencies import CurrentNode
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)

FIGURES = {
    "move_seconds": MOVE_MS // 1000,
    "code_length": CODE_LENGTH,
    "public_room_seconds": HERE_AFTER_REQUEST_MS // 1000,
    "friend_room_hours": FRIEND_ROOM_MS // 3_600_000,
    "usual_days": 3,
}
"""What the pages say about rooms."""


@router.get("/walls/online")
async def lobby_page(request: Request, _not_banned: Visitor) -> Response:
    return render(
        request,
        "rooms/lobby.html",
        modes=MODES,
        layouts=LAYOUTS,
        usual_stocks=USUAL_STOCKS,
        figures=FIGURES,
        banks=get_args(BankSeconds),
        days=get_args(Days),
        usual_bank=actions.QUICK_PLAY_BANK_SECONDS,
        fixed_banks=FIXED_BANK_SECONDS,
    )


@router.get("/r/{code}")
async def room_page(
    request: Request, found: FoundRoom, node: CurrentNode, player: Visitor
) -> Response:
    if found.game_id:
        return RedirectResponse(f"/games/{found.game_id}", status_code=303)
    now = wall_clock()
    room = room_view(found, player.id if player else None, now)
    link = shareable(request.url_for("room_page", code=room["code"]), node.settings.host)
    given = Position.parse(found.start) if found.start else None
    return render(
        request,
        "rooms/room.html",
        room=room,
        figures=FIGURES,
        mode=ALL_MODES[room["mode"]],
        given=given,
        given_kind=given and given_kind(given),
        colours=PAWN_COLOURS,
        keeps_sides=found.follows is not None,
        progress=await node.read(skills.progress, player.id if player else None),
        link=link,
        qr_code=link.qr_code,
        **PASSWORD_FIGURES,
    )
