"""The pages that lead to an online game: the lobby and the waiting room."""

import segno
from fastapi import APIRouter, Request, Response

from wallwise.site.now import wall_clock
from wallwise.walls.modes import MODES
from wallwise.web import guards
from wallwise.web.addresses import shareable
from wallwise.web.dependencies import CurrentNode, Visitor
from wallwise.web.rendering import render
from wallwise.web.routes.pages import MODE_TITLES
from wallwise.web.views.room import room_view

router = APIRouter(include_in_schema=False)


@router.get("/walls/online")
async def lobby_page(request: Request) -> Response:
    return render(request, "online/lobby.html", modes=MODES, titles=MODE_TITLES)


@router.get("/r/{code}")
async def room_page(
    request: Request, found: guards.FoundRoom, node: CurrentNode, player: Visitor
) -> Response:
    room = room_view(found, player.id if player else None, wall_clock())
    link = shareable(request.url_for("room_page", code=room["code"]), node.settings.host)
    return render(
        request,
        "online/room.html",
        room=room,
        mode=MODES[room["mode"]],
        mode_title=MODE_TITLES[room["mode"]],
        link=link,
        qr_code=segno.make_qr(str(link.url)).svg_inline(omitsize=True, light="#fff", border=3),
    )
