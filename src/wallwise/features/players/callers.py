"""Who is calling, as routes ask for it by type."""

from contextlib import suppress
from functools import wraps
from typing import Annotated, NamedTuple

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from wallwise.db import Connection
from wallwise.db.errors import Unavailable
from wallwise.features.players import actions, cookies, presence
from wallwise.features.players.presence import known_zones
from wallwise.node.node import Node, P, T, UseCase
from wallwise.node.now import Now, wall_clock
from wallwise.play.errors import Refusal
from wallwise.play.player import Player, SignIn
from wallwise.web.dependencies import CurrentNode
from wallwise.words import tr

PLAYER_HEADER = "wallwise-player"
NEEDS_TOKEN = tr("Send a valid token. POST /api/guests gives one.")
ShownInOpenApi = Annotated[object, Depends(HTTPBearer(auto_error=False))]


def token_of(caller: HTTPConnection) -> str:
    scheme, token = get_authorization_scheme_param(caller.headers.get("authorization"))
    return token if scheme.lower() == "bearer" else cookies.token(caller)


def zone_of(caller: HTTPConnection) -> str | None:
    zone = caller.headers.get("time-zone")
    return zone if zone in known_zones() else None


async def _any_sign_in(caller: HTTPConnection, node: CurrentNode) -> SignIn | None:
    """A page names the player that it shows, and is refused if its token is not theirs."""
    token = token_of(caller)
    player = await node.read(actions.identify, token) if token else None
    on_socket = caller.scope["type"] == "websocket"  # where a browser can set no header
    meant = caller.query_params.get("player") if on_socket else caller.headers.get(PLAYER_HEADER)
    if player is None:
        if meant:
            raise Refusal("no_token", actions.SIGNED_OUT)
        return None
    actions.check_is_meant(player, meant)
    return SignIn(player, actions.hashed(token))


AnySignIn = Annotated[SignIn | None, Depends(_any_sign_in)]


async def _sign_in(caller: HTTPConnection, node: CurrentNode, found: AnySignIn) -> SignIn | None:
    """The caller, if they are a player. Their request is noted as a sign of life."""
    if found is None:
        return None
    player, zone = found.player, zone_of(caller)
    actions.check_not_banned(player)
    if caller.scope["type"] == "websocket":  # a socket has a record of its own
        return found
    if player.seen_at <= wall_clock() or zone not in (None, player.time_zone):
        with suppress(Unavailable):  # a site that cannot write can still be read
            await node.write(presence.note_request, player.id, zone)
    return found._replace(player=player._replace(time_zone=zone or player.time_zone))


MaybeSignIn = Annotated[SignIn | None, Depends(_sign_in)]


class Actor(NamedTuple):
    """The player who makes a call."""

    node: Node
    sign_in: SignIn

    @property
    def player(self) -> Player:
        return self.sign_in.player

    @property
    def id(self) -> str:
        return self.sign_in.player.id

    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Refused if the player was signed out, banned or deleted while the call was on its way."""

        @wraps(use_case)
        def confirmed(connection: Connection, now: Now) -> T:
            actions.confirm(connection, now, self.sign_in)
            return use_case(connection, now, *args, **kwargs)

        return await self.node.write(confirmed)


async def _actor_even_if_banned(node: CurrentNode, sign_in: AnySignIn, _: ShownInOpenApi) -> Actor:
    if sign_in is None:
        raise Refusal("no_token", NEEDS_TOKEN)
    return Actor(node, sign_in)


async def _actor(node: CurrentNode, sign_in: MaybeSignIn, _: ShownInOpenApi) -> Actor:
    return await _actor_even_if_banned(node, sign_in, None)


Caller = Annotated[Actor, Depends(_actor)]
CallerEvenIfBanned = Annotated[Actor, Depends(_actor_even_if_banned)]


async def visitor(sign_in: MaybeSignIn) -> Player | None:
    return sign_in.player if sign_in else None


async def viewer_id(sign_in: MaybeSignIn) -> str | None:
    return sign_in.player.id if sign_in else None


Visitor = Annotated[Player | None, Depends(visitor)]
ViewerId = Annotated[str | None, Depends(viewer_id)]
