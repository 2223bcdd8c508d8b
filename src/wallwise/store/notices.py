"""Word that something changed. Losing a notice delays a screen and corrupts nothing."""

from typing import NamedTuple

from sqlalchemy import Connection


class Notice(NamedTuple):
    topic: str
    value: object = None
    """What was committed, so that the node that wrote it need not read it back."""


def notify(connection: Connection, topic: str, value: object = None) -> None:
    """Tell the watchers of a topic, once the transaction has committed."""
    connection.info.setdefault("notices", []).append(Notice(topic, value))


def take_notices(connection: Connection) -> list[Notice]:
    notices: list[Notice] = connection.info.pop("notices", [])
    return notices
