"""The parts of stored games' reviews. They go with their game, and can always be made again."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, ForeignKey, Table, Text, select

from wallwise.db.schema import metadata
from wallwise.play.seat import Millis

review_parts = Table(
    "review_parts",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("content", Text),
    Column("claimed_until", BigInteger, nullable=False),
)


class Key(NamedTuple):
    game_id: str
    name: str
    stamp: str
    """Of the moves that were reviewed, and of the code that did it."""


class Row(NamedTuple):
    content: str | None = None
    """JSON, once the part is made."""
    claimed_until: Millis = 0


def load(connection: Connection, key: Key) -> Row:
    query = select(*review_parts.c[Row._fields]).filter_by(**key._asdict())
    return Row(*connection.execute(query).first() or ())


def add_claim(connection: Connection, key: Key, until: Millis) -> None:
    """In place of a lapsed claim, and of all that the game has under other stamps."""
    outdated = (review_parts.c.stamp != key.stamp) | (review_parts.c.name == key.name)
    connection.execute(review_parts.delete().filter_by(game_id=key.game_id).where(outdated))
    connection.execute(review_parts.insert(), {**key._asdict(), "claimed_until": until})


def update(connection: Connection, key: Key, row: Row) -> None:
    """Unless the part is made, or has gone with its game."""
    unmade = review_parts.update().filter_by(**key._asdict(), content=None)
    connection.execute(unmade.values(**row._asdict()))
