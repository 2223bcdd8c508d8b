"""This browser's subscription, and asking to be called for live games."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.db import Connection
from wallwise.features.games.api import ModeName
from wallwise.features.players.callers import Caller
from wallwise.features.push import keys, store, subscribing, wanted
from wallwise.features.push.services import service_of
from wallwise.features.push.store import Subscription
from wallwise.node import limits
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import current_language
from wallwise.words import tr

router = APIRouter(prefix="/api/me", tags=["Push"])

LONGEST_KEY, LONGEST_HOST, MOST_MODES = 100, 253, 20


class BrowserKeys(BaseModel):
    p256dh: str = Field(max_length=LONGEST_KEY)
    auth: str = Field(max_length=LONGEST_KEY)


class NewSubscription(BaseModel):
    endpoint: str = Field(max_length=limits.PUSH_ENDPOINT_BYTES)
    keys: BrowserKeys


class Modes(BaseModel):
    modes: list[ModeName] = Field(max_length=MOST_MODES, examples=[["duel"]])


class PushView(TypedDict):
    key: str
    endpoint: str | None


class WantedView(TypedDict):
    modes: list[str]


@router.get("/push")
async def subscription(node: CurrentNode, caller: Caller) -> PushView:
    """The site's public key, and the endpoint that this sign-in's pushes go to."""
    own = await node.read(subscribing.of_sign_in, caller.sign_in.token_hash)
    private_key = node.site_values[keys.SITE_VALUE]
    key = await node.slow_lane.wait_for(lambda: keys.public_key(private_key))
    return {"key": key, "endpoint": own.endpoint if own else None}


@router.put("/push", status_code=204)
async def subscribe(
    body: NewSubscription, request: Request, node: CurrentNode, caller: Caller
) -> None:
    """Takes a browser's `PushSubscription`. It lasts until this sign-in ends."""
    if not service_of(body.endpoint, node.settings.push_origins):
        raise Refusal("unknown_service", tr("This site does not know this browser's push service."))
    given = body.keys.p256dh, body.keys.auth
    if not await node.slow_lane.wait_for(lambda: keys.can_encrypt_for(*given)):
        raise Refusal("invalid", tr("The browser's keys for push cannot be used."))
    new = Subscription(
        caller.sign_in.token_hash,
        caller.id,
        body.endpoint,
        *given,
        language=current_language().catalogue.tag,
        site_host=(request.url.hostname or "localhost")[:LONGEST_HOST],
    )
    most = limits.PUSH_BROWSERS_PER_PLAYER.scaled(node.settings.limit_scale)
    await caller.write(subscribing.subscribe, new, most)


@router.delete("/push", status_code=204)
async def unsubscribe(caller: Caller) -> None:
    """No more pushes for this sign-in."""
    await caller.write(subscribing.unsubscribe, caller.sign_in.token_hash)


@router.get("/wanted")
async def wanted_modes(node: CurrentNode, caller: Caller) -> WantedView:
    """The modes in which the caller is called when somebody looks for a live game."""
    return {"modes": await node.read(wanted.modes_of, caller.id)}


@router.put("/wanted")
async def choose_modes(body: Modes, caller: Caller) -> WantedView:
    """An empty list ends those calls."""
    return {"modes": await caller.write(wanted.choose, caller.id, body.modes)}


def export(connection: Connection, now: Now, player: Player) -> dict[str, object]:
    own = store.subscriptions_with(connection, player_id=player.id)
    return {
        "push_subscriptions": [{"endpoint": one.endpoint, "language": one.language} for one in own],
        "wanted_modes": wanted.modes_of(connection, now, player.id),
    }
