"""Word that something changed. Losing a notice delays a screen and corrupts nothing."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection


class Notice(NamedTuple):
    topic: str
    """A kind and a key: `game:ID`, `room:CODE`."""
    value: object = None
    """The topic's new state, if this node has it at hand. It never travels between nodes."""
    message: Mapping[str, object] | None = None
    """Something to pass on that is not stored, such as a reaction."""


def notify(connection: Connection, topic: str, value: object = None) -> None:
    """Tell the watchers of a topic, once the transaction has committed."""
    connection.info.setdefault("notices", []).append(Notice(topic, value))


def take_notices(connection: Connection) -> list[Notice]:
    notices: list[Notice] = connection.info.pop("notices", [])
    return notices


def key_of(topic: str) -> str:
    return topic.partition(":")[2]


def kind_of(topic: str) -> str:
    return topic.partition(":")[0]


def keys_of(topics: Iterable[str], kind: str) -> list[str]:
    return [key_of(topic) for topic in topics if kind_of(topic) == kind]
