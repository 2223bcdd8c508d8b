"""Each player's own levels. A deleted one leaves a row without a draft, for their other devices."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, Table, Text, func, select

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata, owner
from wallwise.play.seat import Millis

own_levels = Table(
    "own_levels",
    metadata,
    owner(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("revision", Text, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("draft", Text),
)
_DELETED = own_levels.c.draft.is_(None)
_LATEST_FIRST = own_levels.c.saved_at.desc(), own_levels.c.id


class OwnLevel(NamedTuple):
    id: str
    revision: str
    saved_at: Millis
    draft: str | None
    """As JSON."""


class Listed(NamedTuple):
    id: str
    revision: str
    deleted: bool


_KEPT = select(*own_levels.c[OwnLevel._fields]).where(~_DELETED)


def listing(connection: Connection, player_id: str) -> list[Listed]:
    query = select(own_levels.c.id, own_levels.c.revision, _DELETED).order_by(*_LATEST_FIRST)
    return [Listed(*row) for row in connection.execute(query.filter_by(player_id=player_id))]


def levels(connection: Connection, player_id: str) -> list[OwnLevel]:
    query = _KEPT.filter_by(player_id=player_id).order_by(*_LATEST_FIRST)
    return [OwnLevel(*row) for row in connection.execute(query)]


def by_id(connection: Connection, player_id: str, level_id: str) -> OwnLevel | None:
    row = connection.execute(_KEPT.filter_by(player_id=player_id, id=level_id)).first()
    return OwnLevel(*row) if row else None


def count(connection: Connection, player_id: str) -> int:
    own = own_levels.c.player_id == player_id
    return connection.scalar(select(func.count()).where(own, ~_DELETED)) or 0


def save(connection: Connection, player_id: str, level: OwnLevel) -> None:
    put_rows(connection, own_levels, {"player_id": player_id, **level._asdict()})


def forget(connection: Connection, player_id: str, level_ids: Collection[str]) -> None:
    own = own_levels.delete().filter_by(player_id=player_id)
    connection.execute(own.where(own_levels.c.id.in_(level_ids)))


def with_levels(connection: Connection, player_ids: Collection[str]) -> list[str]:
    player = own_levels.c.player_id
    query = select(player).where(player.in_(player_ids), ~_DELETED).distinct()
    return list(connection.scalars(query))
