"""The host's page, and the one that a password link opens."""

from fastapi import APIRouter, Request, Response

from wallwise.features.host import actions
from wallwise.features.players import passwords
from wallwise.features.players.callers import Visitor
from wallwise.play.names import LONGEST_NAME
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/host")
async def host_page(request: Request, visitor: Visitor) -> Response:
    actions.check_is_host(visitor)
    return render(request, "host/host.html", longest_name=LONGEST_NAME)


@router.get("/new-password")
async def new_password_page(request: Request) -> Response:
    return render(request, "host/new-password.html", shortest_password=passwords.LENGTHS[0])
