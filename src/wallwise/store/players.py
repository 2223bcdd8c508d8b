"""Players, and the tokens that stand for them."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from wallwise.arena.seat import Millis
from wallwise.store.tables import players, tokens


class Player(NamedTuple):
    id: str
    name: str
    name_key: str
    bot: bool
    created_at: Millis
    seen_at: Millis = 0
    time_zone: str | None = None
    password_hash: str | None = None
    points: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    run_against: str = ""
    """The ids of the opponents in the player's current run."""
    run_length: int = 0
    banned: bool = False
    name_look: str = ""


_ALL = select(*players.c[Player._fields])
_BY_ID = _ALL.where(players.c.id == bindparam("key"))
_BY_TOKEN = _ALL.join(tokens).where(tokens.c.hash == bindparam("key"))
_BY_NAME = _ALL.where(players.c.name_key == bindparam("key"))
_LOCK = _ALL.where(players.c.id.in_(bindparam("keys"))).order_by(players.c.id).with_for_update()
_UPDATE = players.update().where(players.c.id == bindparam("key"))


def add(connection: Connection, player: Player) -> None:
    connection.execute(players.insert(), player._asdict())


def by_id(connection: Connection, player_id: str) -> Player | None:
    row = connection.execute(_BY_ID, {"key": player_id}).first()
    return Player(*row) if row else None


def by_token(connection: Connection, token_hash: str) -> Player | None:
    row = connection.execute(_BY_TOKEN, {"key": token_hash}).first()
    return Player(*row) if row else None


def by_name(connection: Connection, name_key: str) -> Player | None:
    row = connection.execute(_BY_NAME, {"key": name_key}).first()
    return Player(*row) if row else None


def with_looks(connection: Connection, looks: Iterable[str]) -> list[str]:
    """The ids of the players whose names have one of these looks."""
    return list(connection.scalars(select(players.c.id).where(players.c.name_look.in_(looks))))


def lock(connection: Connection, player_ids: Iterable[str]) -> dict[str, Player]:
    """Nobody else changes these players until the transaction ends."""
    return {row.id: Player(*row) for row in connection.execute(_LOCK, {"keys": list(player_ids)})}


def update(connection: Connection, player_id: str, **values: object) -> None:
    connection.execute(_UPDATE, {"key": player_id, **values})


def delete(connection: Connection, player_id: str) -> None:
    connection.execute(players.delete().where(players.c.id == player_id))


def add_token(connection: Connection, player_id: str, token_hash: str, now: Millis) -> None:
    row = {"hash": token_hash, "player_id": player_id, "created_at": now}
    connection.execute(tokens.insert(), row)


def delete_token(connection: Connection, token_hash: str) -> None:
    connection.execute(tokens.delete().where(tokens.c.hash == token_hash))


def delete_tokens(connection: Connection, player_id: str, besides: str = "") -> None:
    others = (tokens.c.player_id == player_id, tokens.c.hash != besides)
    connection.execute(tokens.delete().where(*others))
