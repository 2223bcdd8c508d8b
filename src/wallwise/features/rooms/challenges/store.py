"""Whose challenges a player refuses."""

from typing import NamedTuple

from sqlalchemy import Column, Connection, ForeignKey, Table, Text, exists, or_, select

from wallwise.db.schema import metadata, owner
from wallwise.features.players.store import players

refusing_all = Table("refusing_all", metadata, owner(primary_key=True))

refused_senders = Table(
    "refused_senders",
    metadata,
    owner(primary_key=True),
    Column(
        "sender_id",
        Text,
        ForeignKey("players.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
)


class Refusals(NamedTuple):
    everyone: bool
    senders: dict[str, str]
    """Names, by id."""


def load(connection: Connection, player_id: str) -> Refusals:
    everyone = connection.scalar(select(exists().where(refusing_all.c.player_id == player_id)))
    refused = select(refused_senders.c.sender_id).filter_by(player_id=player_id)
    senders = select(*players.c["id", "name"]).where(players.c.id.in_(refused))
    rows = connection.execute(senders.order_by(players.c.name_key))
    return Refusals(bool(everyone), {row.id: row.name for row in rows})


def refuses(connection: Connection, player_id: str, sender_id: str) -> bool:
    everyone = refusing_all.select().filter_by(player_id=player_id)
    this_one = refused_senders.select().filter_by(player_id=player_id, sender_id=sender_id)
    return bool(connection.scalar(select(or_(everyone.exists(), this_one.exists()))))


def set_refused(
    connection: Connection, player_id: str, sender_id: str | None, refused: bool
) -> None:
    """Without a sender, for everyone."""
    table = refused_senders if sender_id else refusing_all
    row = {"player_id": player_id} | ({"sender_id": sender_id} if sender_id else {})
    connection.execute(table.delete().filter_by(**row))
    if refused:
        connection.execute(table.insert(), row)
