"""Making and withdrawing calls, always in the transaction of their cause."""

from collections.abc import Iterable, Mapping

from wallwise.db import Connection
from wallwise.db.locks import Lockable, lock, narrow
from wallwise.db.notices import key_of, kind_of, notify
from wallwise.features.calls import store
from wallwise.features.calls.store import Call, CallKind
from wallwise.node.expiry import BATCH
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.seat import DAY_MS, Millis

CALL_MS = 30 * DAY_MS
SUBJECTS = {"game": Lockable.GAME, "room": Lockable.ROOM}
"""The lock of one of these covers the calls about it."""


def call(
    connection: Connection,
    now: Now,
    player_id: str,
    about: str,
    kind: CallKind,
    other_id: str | None = None,
    remind_at: Millis | None = None,
) -> None:
    store.put(connection, Call(player_id, about, kind, now.ms, other_id, remind_at=remind_at))
    refresh_inboxes(connection, [player_id])


def call_all(connection: Connection, now: Now, kind: CallKind, subjects: Mapping[str, str]) -> None:
    """`subjects` has what each player is called about."""
    store.put(connection, *(Call(one, about, kind, now.ms) for one, about in subjects.items()))
    refresh_inboxes(connection, subjects)


def withdraw(connection: Connection, about: str) -> None:
    """Everybody's calls about it go, with the reminders and pushes that were still to come."""
    refresh_inboxes(connection, store.delete_about(connection, about))


@narrow
def mark_seen(connection: Connection, _now: Now, player_id: str, about: str, at: Millis) -> None:
    if subject := SUBJECTS.get(kind_of(about)):
        lock(connection, subject, key_of(about))
    store.mark_seen(connection, player_id, about, at)
    refresh_inboxes(connection, [player_id])


def refresh_inboxes(connection: Connection, player_ids: Iterable[str]) -> None:
    for player_id in player_ids:
        notify(connection, store.topic(player_id))


async def remind_if_due(node: Node) -> None:
    while await node.read(_due_reminders):
        await node.write(remind)


def remind(connection: Connection, now: Now) -> None:
    for due in _due_reminders(connection, now):
        call(connection, now, due.player_id, due.about, "reminder", due.other_id)


def forget_old(connection: Connection, now: Now, most: int) -> int:
    return store.delete_older_than(connection, now.ms - CALL_MS, most)


def _due_reminders(connection: Connection, now: Now) -> list[Call]:
    return store.to_remind(connection, now.ms, BATCH)
