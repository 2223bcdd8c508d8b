"""What routes ask for by type: the node, and who is calling."""

from typing import Annotated

from fastapi import Depends, Path, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security.utils import get_authorization_scheme_param

from wallwise.arena.errors import Refusal
from wallwise.site import accounts
from wallwise.site.ids import ID_PATTERN
from wallwise.site.node import Node
from wallwise.store.players import Player

COOKIE = "wallwise_token"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


async def current_node(caller: HTTPConnection) -> Node:
    node: Node = caller.app.state.node
    return node


CurrentNode = Annotated[Node, Depends(current_node)]


def token_of(caller: HTTPConnection) -> str | None:
    scheme, token = get_authorization_scheme_param(caller.headers.get("authorization"))
    return token if scheme.lower() == "bearer" else caller.cookies.get(COOKIE)


def remember(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")


async def visitor(caller: HTTPConnection, node: CurrentNode) -> Player | None:
    token = token_of(caller)
    return await node.read(accounts.identify, token) if token else None


Visitor = Annotated[Player | None, Depends(visitor)]


async def current_player(player: Visitor) -> Player:
    if player is None:
        raise Refusal("no_token", "Send a valid token. POST /api/guests gives one.")
    return player


CurrentPlayer = Annotated[Player, Depends(current_player)]
Id = Annotated[str, Path(pattern=ID_PATTERN)]
