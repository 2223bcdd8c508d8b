"""What routes ask for by type: the node, and who is calling."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Path
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from wallwise.arena.errors import Refusal
from wallwise.site import accounts, presence
from wallwise.site.ids import ID_PATTERN
from wallwise.site.node import Node
from wallwise.site.now import wall_clock
from wallwise.site.streaks import known_zones
from wallwise.store.errors import Unavailable
from wallwise.store.players import Player
from wallwise.web import cookies

_SHOWN_IN_OPENAPI = Depends(HTTPBearer(auto_error=False))


async def current_node(caller: HTTPConnection) -> Node:
    node: Node = caller.app.state.node
    return node


CurrentNode = Annotated[Node, Depends(current_node)]


def token_of(caller: HTTPConnection) -> str:
    scheme, token = get_authorization_scheme_param(caller.headers.get("authorization"))
    return token if scheme.lower() == "bearer" else caller.cookies.get(cookies.TOKEN, "")


def zone_of(caller: HTTPConnection) -> str | None:
    zone = caller.headers.get("time-zone")
    return zone if zone in known_zones() else None


async def visitor(caller: HTTPConnection, node: CurrentNode) -> Player | None:
    """The caller, if they are a player. Their request is noted as a sign of life."""
    token, zone = token_of(caller), zone_of(caller)
    player = await node.read(accounts.identify, token) if token else None
    if player is None or caller.scope["type"] == "websocket":  # a socket has a record of its own
        return player
    if player.seen_at <= wall_clock() or zone not in (None, player.time_zone):
        with suppress(Unavailable):  # a site that cannot write can still be read
            await node.write_beside_others(presence.note_request, player.id, zone)
        return player._replace(time_zone=zone or player.time_zone)
    return player


Visitor = Annotated[Player | None, Depends(visitor)]


async def current_player(player: Visitor, _: Annotated[object, _SHOWN_IN_OPENAPI]) -> Player:
    if player is None:
        raise Refusal("no_token", "Send a valid token. POST /api/guests gives one.")
    return player


async def viewer_id(player: Visitor) -> str | None:
    return player.id if player else None


CurrentPlayer = Annotated[Player, Depends(current_player)]
ViewerId = Annotated[str | None, Depends(viewer_id)]
Id = Annotated[str, Path(pattern=ID_PATTERN)]
