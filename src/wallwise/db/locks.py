"""Locks on single players, rooms and games, for the use cases that do without the whole site's.

The stores call `lock` before they read, so what such a use case has looked at stays as it is. It
never waits for a lock: it is rolled back, and begins again by waiting for all that it is known to
need, in one order. In any other transaction, and on SQLite, all of this does nothing.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import groupby
from typing import Any, TypeVar

from sqlalchemy import Connection

from wallwise.db.database import SITE_LOCK
from wallwise.db.errors import Conflict

T = TypeVar("T")
UseCase = TypeVar("UseCase", bound=Callable[..., Any])


class Lockable(IntEnum):
    """In the order in which they are waited for. A move takes the last three in it too."""

    QUEUE = 0
    """Only a name, for work that looks for whatever is next."""
    ROOM = 1
    GAME = 2
    PLAYER = 3
    EVENT = 4


Lock = tuple[Lockable, str]

_ROWS = {
    Lockable.ROOM: "SELECT code FROM rooms WHERE code = ANY(%(keys)s)",
    Lockable.GAME: "SELECT id FROM games WHERE id = ANY(%(keys)s)",
    Lockable.PLAYER: "SELECT id FROM players WHERE id = ANY(%(keys)s)",
    Lockable.EVENT: "SELECT code FROM events WHERE code = ANY(%(keys)s)",
}
_NAMES, _NAMED = "unnest(%(keys)s::text[]) name", f"advisory_xact_lock({SITE_LOCK}, hashtext(name))"
_WAIT = {kind: f"{rows} ORDER BY 1 FOR NO KEY UPDATE" for kind, rows in _ROWS.items()}
_WAIT[Lockable.QUEUE] = f"SELECT pg_{_NAMED} FROM {_NAMES}"
_TAKE_AND_LIST_BUSY = {
    kind: f"{rows} EXCEPT SELECT * FROM ({rows} FOR NO KEY UPDATE SKIP LOCKED) taken"
    for kind, rows in _ROWS.items()
}
_TAKE_AND_LIST_BUSY[Lockable.QUEUE] = f"SELECT name FROM {_NAMES} WHERE NOT pg_try_{_NAMED}"


class Busy(Exception):
    """Another transaction holds one of the locks that this one needs."""

    def __init__(self, needed: Collection[Lock]) -> None:
        self.needed = needed


def narrow(use_case: UseCase) -> UseCase:
    """Marks a use case whose every decision rests on what it has locked."""
    vars(use_case)["narrow"] = True
    return use_case


def is_narrow(use_case: object) -> bool:
    return hasattr(use_case, "narrow")


def lock(connection: Connection, kind: Lockable, *keys: str) -> bool:
    """Holds these until the transaction ends. Says whether any was not held before."""
    held: set[Lock] | None = connection.info.get("locks")
    if held is None or not (new := [key for key in keys if (kind, key) not in held]):
        return False
    held.update((kind, key) for key in new)
    if connection.exec_driver_sql(_TAKE_AND_LIST_BUSY[kind], {"keys": new}).first():
        raise Busy(held)
    return True


def read_locked(
    connection: Connection,
    kind: Lockable,
    read: Callable[[], T],
    keys: Callable[[T], Iterable[str]],
) -> T:
    """For a search, which cannot know beforehand what it will find and so has to lock."""
    found = read()
    while lock(connection, kind, *keys(found)):
        found = read()
    return found


def lock_site(connection: Connection) -> None:
    """For a narrow use case's rare branch. It is run again, alone."""
    if "locks" in connection.info:
        raise Conflict("it needs the whole site")


@contextmanager
def locking(connection: Connection, wait_for: Collection[Lock]) -> Iterator[None]:
    """Makes a transaction that shares the site's lock a narrow one."""
    for kind, locks in groupby(sorted(wait_for), lambda one: one[0]):
        connection.exec_driver_sql(_WAIT[kind], {"keys": [key for _, key in locks]})
    info = connection.info  # which a connection that has broken does not give
    info["locks"] = set(wait_for)
    try:
        yield
    finally:
        info.pop("locks", None)
