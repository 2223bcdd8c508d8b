"""Players, and the tokens that stand for them."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Integer,
    Table,
    Text,
    bindparam,
    exists,
    false,
    or_,
    select,
    tuple_,
)

from wallwise.db import locks
from wallwise.db.direct import Direct
from wallwise.db.locks import Lockable
from wallwise.db.schema import metadata, owner
from wallwise.node.store import sockets
from wallwise.play.names import plain_name
from wallwise.play.player import Player
from wallwise.play.seat import Millis

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("bot", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False, index=True),
    Column("time_zone", Text),
    Column("password_hash", Text),
    Column("points", Integer, nullable=False, index=True),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("run_against", Text, nullable=False),
    Column("run_length", Integer, nullable=False),
    Column("banned", Boolean, nullable=False, default=False),
    # Not unique: names that were stored before they had to look different stay.
    Column("name_look", Text, nullable=False, server_default="", index=True),
    Column("host", Boolean, nullable=False, server_default=false()),
    Column("name_locked", Boolean, nullable=False, server_default=false()),
    Column("name_plain", Text, nullable=False, server_default=""),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    owner(),
    Column("created_at", BigInteger, nullable=False),
)


_ALL = select(*players.c[Player._fields])
_BY_ID = Direct(_ALL.where(players.c.id == bindparam("key")))
_BY_TOKEN = Direct(_ALL.join(tokens).where(tokens.c.hash == bindparam("key")))
_BY_NAME = _ALL.where(players.c.name_key == bindparam("key"))
_UPDATE = Direct(players.update().where(players.c.id == bindparam("key")))
_IN_USE = select(sockets.c.token_hash).filter_by(node_id=bindparam("node")).distinct().subquery()
_REVOKED = select(_IN_USE).where(
    ~exists().where(
        tokens.c.hash == _IN_USE.c.token_hash, players.c.id == tokens.c.player_id, ~players.c.banned
    )
)


def add(connection: Connection, player: Player) -> None:
    connection.execute(players.insert(), player._asdict() | {"name_plain": plain_name(player.name)})


def by_id(connection: Connection, player_id: str) -> Player | None:
    locks.lock(connection, Lockable.PLAYER, player_id)
    row = _BY_ID.first(connection, {"key": player_id})
    return Player(*row) if row else None


def by_token(connection: Connection, token_hash: str) -> Player | None:
    row = _BY_TOKEN.first(connection, {"key": token_hash})
    return Player(*row) if row else None


def by_name(connection: Connection, name_key: str) -> Player | None:
    row = connection.execute(_BY_NAME, {"key": name_key}).first()
    return Player(*row) if row else None


def with_looks(connection: Connection, looks: Iterable[str]) -> list[str]:
    """The ids of the players whose names have one of these looks."""
    return list(connection.scalars(select(players.c.id).where(players.c.name_look.in_(looks))))


def lock(connection: Connection, player_ids: Iterable[str]) -> dict[str, Player]:
    """Nobody else changes these players until the transaction ends, be it a move's."""
    keys = list(player_ids)
    locks.lock(connection, Lockable.PLAYER, *keys)
    named = {f"key{number}": key for number, key in enumerate(keys)}
    rows = _locking(len(keys)).rows(connection, named) if keys else []
    return {player.id: player for player in map(Player._make, rows)}


@cache
def _locking(count: int) -> Direct:
    chosen = players.c.id.in_([bindparam(f"key{number}") for number in range(count)])
    return Direct(_ALL.where(chosen).order_by(players.c.id).with_for_update(key_share=True))


def update(connection: Connection, player_id: str, **values: object) -> None:
    locks.lock(connection, Lockable.PLAYER, player_id)
    _UPDATE.run(connection, {"key": player_id, **values})


def delete(connection: Connection, player_id: str) -> None:
    connection.execute(players.delete().where(players.c.id == player_id))


def add_token(connection: Connection, player_id: str, token_hash: str, now: Millis) -> None:
    row = {"hash": token_hash, "player_id": player_id, "created_at": now}
    connection.execute(tokens.insert(), row)


def sign_in_times(connection: Connection, player_id: str) -> list[Millis]:
    return sorted(connection.scalars(select(tokens.c.created_at).filter_by(player_id=player_id)))


def delete_token(connection: Connection, token_hash: str) -> None:
    connection.execute(tokens.delete().where(tokens.c.hash == token_hash))


def delete_tokens(connection: Connection, player_id: str, besides: str = "") -> None:
    others = (tokens.c.player_id == player_id, tokens.c.hash != besides)
    connection.execute(tokens.delete().where(*others))


Bookmark = tuple[Millis, str]
"""A player's place in the order of when they were last seen."""


def with_rows_in(connection: Connection, table: Table, player_ids: Collection[str]) -> list[str]:
    """Those of the players who have a row in that table."""
    has_row = exists().where(table.c.player_id == players.c.id)
    return list(
        connection.scalars(select(players.c.id).where(players.c.id.in_(player_ids), has_row))
    )


def unseen(connection: Connection, since: Millis, after: Bookmark, limit: int) -> list[Bookmark]:
    order = players.c["seen_at", "id"]
    query = select(*order).where(players.c.seen_at.between(after[0], since), tuple_(*order) > after)
    return [
        (row.seen_at, row.id) for row in connection.execute(query.order_by(*order).limit(limit))
    ]


def empty_guests(connection: Connection, among: Sequence[str], unseen_since: Millis) -> list[str]:
    kept = or_(
        players.c.password_hash.is_not(None),
        players.c.banned,
        exists().where(sockets.c.player_id == players.c.id),
    )
    old = (players.c.id.in_(among), players.c.seen_at <= unseen_since)
    return list(connection.scalars(select(players.c.id).where(*old, ~kept)))


def revoked_on_node(connection: Connection, node_id: str) -> set[str]:
    """The tokens of this node's sockets that no longer stand for a player in good standing."""
    return set(connection.scalars(_REVOKED, {"node": node_id}))
