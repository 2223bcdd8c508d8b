"""The lessons that players have done."""

from collections.abc import Iterable

from sqlalchemy import Column, Connection, Table, Text, select

from wallwise.db.schema import metadata, owner

lessons_done = Table(
    "lessons_done",
    metadata,
    owner(primary_key=True),
    Column("lesson", Text, primary_key=True),
)


def done_by(connection: Connection, player_id: str) -> set[str]:
    return set(connection.scalars(select(lessons_done.c.lesson).filter_by(player_id=player_id)))


def add(connection: Connection, player_id: str, names: Iterable[str]) -> None:
    """The caller holds the player's lock."""
    for name in set(names) - done_by(connection, player_id):
        connection.execute(lessons_done.insert(), {"player_id": player_id, "lesson": name})
