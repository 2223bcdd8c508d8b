"""Keeping a maker's levels. A change replaces only a revision that it builds on."""

import json
import secrets
from collections.abc import Collection

from wallwise.db import Connection
from wallwise.features.maker import store
from wallwise.features.maker.store import Listed, OwnLevel
from wallwise.node import limits
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.words import tr


def listing(connection: Connection, _now: Now, player_id: str) -> list[Listed]:
    return store.listing(connection, player_id)


def look(connection: Connection, _now: Now, player_id: str, level_id: str) -> OwnLevel:
    if level := store.by_id(connection, player_id, level_id):
        return level
    raise Refusal("not_found", tr("That level is not among yours."))


def has(connection: Connection, _now: Now, player_id: str, level_id: str) -> bool:
    return store.by_id(connection, player_id, level_id) is not None


def save(
    connection: Connection, _now: Now, player_id: str, level: OwnLevel, over: Collection[str]
) -> None:
    """An edit brings back a level that was deleted meanwhile."""
    old = _replaceable(connection, player_id, level.id, [*over, level.revision])
    most = limits.LEVELS_PER_PLAYER
    if not old and store.count(connection, player_id) >= most:
        full = tr("The site keeps at most {most:,} of your levels. Delete some.", most=most)
        raise Refusal("limit_reached", full)
    store.save(connection, player_id, level)


def delete(
    connection: Connection, now: Now, player_id: str, level_id: str, over: Collection[str]
) -> None:
    if old := _replaceable(connection, player_id, level_id, over):
        store.save(connection, player_id, old._replace(saved_at=now.ms, draft=None))
        deleted = [level.id for level in store.listing(connection, player_id) if level.deleted]
        store.forget(connection, player_id, deleted[limits.LEVELS_PER_PLAYER :])


def take_along(connection: Connection, _now: Now, guest: Player, account: Player) -> None:
    """The latest go, as far as there is room. The rest stay the guest's, and in their browser."""
    room = max(0, limits.LEVELS_PER_PLAYER - store.count(connection, account.id))
    taken = {level.id for level in store.listing(connection, account.id)}
    going = store.levels(connection, guest.id)[:room]
    for level in going:
        free_id = secrets.token_hex(8) if level.id in taken else level.id
        store.save(connection, account.id, level._replace(id=free_id))
    store.forget(connection, guest.id, [level.id for level in going])


def export(connection: Connection, _now: Now, player: Player) -> dict[str, object]:
    return {"own_levels": [opened(level) for level in store.levels(connection, player.id)]}


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return store.with_levels(connection, player_ids)


def opened(level: OwnLevel) -> dict[str, object]:
    return level._asdict() | {"draft": level.draft and json.loads(level.draft)}


def _replaceable(
    connection: Connection, player_id: str, level_id: str, over: Collection[str]
) -> OwnLevel | None:
    old = store.by_id(connection, player_id, level_id)
    if old and old.revision not in over:
        raise Refusal("level_changed", tr("That level was changed on another device."))
    return old
