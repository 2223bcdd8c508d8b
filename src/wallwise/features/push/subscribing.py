"""Switching pushes on and off for one sign-in."""

from collections.abc import Collection

from wallwise.db import Connection
from wallwise.features.players.store import with_rows_in
from wallwise.features.push import store
from wallwise.features.push.store import Subscription
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.words import trn


def of_sign_in(connection: Connection, _now: Now, token_hash: str) -> Subscription | None:
    return next(iter(store.subscriptions_with(connection, token_hash=token_hash)), None)


def subscribe(connection: Connection, now: Now, new: Subscription, most: int) -> None:
    """An endpoint is one browser, so it leaves whoever had it, with all that waited for them."""
    own = of_sign_in(connection, now, new.token_hash)
    if own and own.endpoint == new.endpoint:
        store.update_subscription(connection, new._replace(page_left_at=own.page_left_at))
        return
    others = [
        other
        for other in store.subscriptions_with(connection, player_id=new.player_id)
        if other != own and other.endpoint != new.endpoint
    ]
    if len(others) >= most:
        message = trn(
            "Notifications are on in {count} other browser. Switch them off there first, or change your password, which signs it out.",  # noqa: E501
            "Notifications are on in {count} other browsers. Switch them off in one first, or change your password, which signs them all out.",  # noqa: E501
            len(others),
        )
        raise Refusal("limit_reached", message)
    store.delete_subscriptions(connection, endpoint=new.endpoint)
    store.delete_subscriptions(connection, token_hash=new.token_hash)
    store.add_subscription(connection, new)


def unsubscribe(connection: Connection, _now: Now, token_hash: str) -> None:
    store.delete_subscriptions(connection, token_hash=token_hash)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    """A guest who can be called back has not left."""
    return with_rows_in(connection, store.subscriptions, player_ids)
