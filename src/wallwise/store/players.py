"""Players, and the tokens that stand for them."""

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


_ALL = select(*(players.c[field] for field in Player._fields))
_BY_TOKEN = _ALL.join(tokens).where(tokens.c.hash == bindparam("key"))
_BY_NAME = _ALL.where(players.c.name_key == bindparam("key"))


def add(connection: Connection, player: Player) -> None:
    connection.execute(players.insert(), player._asdict())


def by_token(connection: Connection, token_hash: str) -> Player | None:
    row = connection.execute(_BY_TOKEN, {"key": token_hash}).first()
    return Player(*row) if row else None


def by_name(connection: Connection, name_key: str) -> Player | None:
    row = connection.execute(_BY_NAME, {"key": name_key}).first()
    return Player(*row) if row else None


def add_token(connection: Connection, player_id: str, token_hash: str, now: Millis) -> None:
    row = {"hash": token_hash, "player_id": player_id, "created_at": now}
    connection.execute(tokens.insert(), row)
