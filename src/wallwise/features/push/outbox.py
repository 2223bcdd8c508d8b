"""Which push is sent when. A call becomes one row for each browser, and claiming deletes it.

So a push goes out at most once, whatever dies, and only an answer of 429 or 5xx brings it back.
"""

from collections.abc import Collection, Mapping
from http import HTTPStatus
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.db.locks import Lockable, lock, narrow, read_locked
from wallwise.features.calls import store as calls_store
from wallwise.features.calls.store import Call
from wallwise.features.push import store, subscribing, wanted
from wallwise.features.push.services import service_of
from wallwise.features.push.store import Due, Push, Subscription
from wallwise.node.feature import Downtime
from wallwise.node.now import Now
from wallwise.node.store import Socket, sockets_on
from wallwise.play.seat import Millis

BATCH = 50
AT_ONCE = 32
"""The pushes that one node may have on their way to one service."""

BETWEEN_PAGES_MS = 3_000
"""For this long after a page has gone, the next may be loading."""
DYING_SOCKET_MS = 12_000
"""A socket that is still there after this has answered a ping, so its page got the call."""

BACK_OFF_SECONDS = (2, 10, 60, 300, 1800)
USUAL_LIFE_SECONDS = 24 * 3600
SHORT_LIFE_SECONDS = {"wanted": 120, "round": 120}
"""How long after a call it is still worth showing."""


class Claimed(NamedTuple):
    push: Push
    subscription: Subscription
    call: Call
    seconds_to_live: int


class Answer(NamedTuple):
    status: int
    retry_after_seconds: int = 0

    @property
    def gone(self) -> bool:
        return self.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)

    @property
    def try_again(self) -> bool:
        return self.status == HTTPStatus.TOO_MANY_REQUESTS or self.status // 100 == 5


def due(connection: Connection, now: Now) -> Due:
    return store.due(
        connection, now.ms, now.ms - wanted.WAITED_MS, now.ms - wanted.BETWEEN_CALLS_MS
    )


@narrow
def claim(
    connection: Connection, now: Now, added_origins: Collection[str], on_way: Mapping[str, int]
) -> list[Claimed]:
    """What to send at once. `on_way` counts by service: a slow one's pushes stay in the table."""
    lock(connection, Lockable.QUEUE, "pushes")
    for player_id, about in store.take_due_calls(connection, now.ms, BATCH):
        _queue(connection, now, player_id, about, added_origins)
    claims = (
        _claim_one(connection, now, push, added_origins)
        for service in store.services_with_due_pushes(connection, now.ms)
        for push in store.due_pushes(connection, now.ms, service, AT_ONCE - on_way.get(service, 0))
    )
    return [claimed for claimed in claims if claimed]


def settle(connection: Connection, now: Now, claimed: Claimed, answer: Answer) -> None:
    """Meanwhile the player may have signed out, or have been called anew."""
    push, endpoint = claimed.push, claimed.subscription.endpoint
    if answer.gone:
        store.delete_subscriptions(connection, endpoint=endpoint)
    elif answer.try_again and push.tries < len(BACK_OFF_SECONDS):
        still = store.subscriptions_with(connection, token_hash=push.token_hash, endpoint=endpoint)
        due = now.ms + 1000 * max(BACK_OFF_SECONDS[push.tries], answer.retry_after_seconds)
        if still and _standing_call(connection, still[0], push) and _life_left(push, due) > 0:
            store.put_push(connection, push._replace(due=due, tries=push.tries + 1))


def note_page_left(connection: Connection, now: Now, socket: Socket) -> None:
    if socket.topic == calls_store.topic(socket.player_id):
        store.note_page_left(connection, socket.player_id, now.ms)


def excuse(connection: Connection, now: Now, downtime: Downtime) -> None:
    """A page whose node has stopped is still in view, and about to connect again."""
    for socket in downtime.cut_off:
        note_page_left(connection, now, socket)


def _queue(
    connection: Connection, now: Now, player_id: str, about: str, added_origins: Collection[str]
) -> None:
    for subscription in store.subscriptions_with(connection, player_id=player_id):
        call = store.unseen_call(connection, player_id, about)
        service = service_of(subscription.endpoint, added_origins)
        if call and service:
            push = Push(subscription.token_hash, about, call.kind, call.at, service, now.ms)
            store.put_push(connection, push)


def _claim_one(
    connection: Connection, now: Now, push: Push, added_origins: Collection[str]
) -> Claimed | None:
    store.delete_push(connection, push)
    subscription = read_locked(
        connection,
        Lockable.PLAYER,
        lambda: subscribing.of_sign_in(connection, now, push.token_hash),
        lambda found: [found.player_id] if found else [],
    )
    # The host may have taken its service off the list since it was queued.
    if not (subscription and service_of(subscription.endpoint, added_origins)):
        return None
    call, life = _standing_call(connection, subscription, push), _life_left(push, now.ms)
    if call is None or life <= 0:
        return None
    if sockets_on(connection, calls_store.topic(subscription.player_id)):
        since = push.in_view_since or now.ms
        if now.ms < since + DYING_SOCKET_MS:
            store.put_push(
                connection, push._replace(due=since + DYING_SOCKET_MS, in_view_since=since)
            )
        return None
    if now.ms < (loaded_by := subscription.page_left_at + BETWEEN_PAGES_MS):
        store.put_push(connection, push._replace(due=loaded_by))
        return None
    return Claimed(push, subscription, call, life)


def _standing_call(connection: Connection, subscription: Subscription, push: Push) -> Call | None:
    """The push's call, unless it has been seen, withdrawn or replaced."""
    call = store.unseen_call(connection, subscription.player_id, push.about)
    return call if call and (call.kind, call.at) == (push.kind, push.called_at) else None


def _life_left(push: Push, at: Millis) -> int:
    return SHORT_LIFE_SECONDS.get(push.kind, USUAL_LIFE_SECONDS) - (at - push.called_at) // 1000
