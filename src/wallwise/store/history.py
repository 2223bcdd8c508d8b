"""A player's past games."""

from typing import NamedTuple

from sqlalchemy import Connection, or_, select, tuple_

from wallwise.arena.seat import Millis
from wallwise.store.saved_game import LOCAL_KINDS
from wallwise.store.tables import games, seats


class Place(NamedTuple):
    """Where a game stands in a history, which runs from the newest."""

    left_at: Millis
    game_id: str


def page(connection: Connection, player_id: str, before: Place | None, size: int) -> list[Place]:
    order = seats.c[Place._fields]
    # On one device the player holds every seat, and the game is listed once.
    once = or_(seats.c.seat == 0, games.c.kind != "device")
    query = select(*order).join(games).where(seats.c.player_id == player_id, once)
    query = query.where(tuple_(*order) < before if before else seats.c.left_at.is_not(None))
    newest_first = query.order_by(*(column.desc() for column in order)).limit(size)
    return [Place(*row) for row in connection.execute(newest_first)]


def all_ids(connection: Connection, player_id: str) -> list[str]:
    query = select(seats.c.game_id).filter_by(player_id=player_id).distinct()
    return list(connection.scalars(query))


def delete_local_games(connection: Connection, player_id: str) -> None:
    """Online games stay, since they are the opponents' history too."""
    own = games.c.id.in_(select(seats.c.game_id).filter_by(player_id=player_id))
    connection.execute(games.delete().where(own, games.c.kind.in_(LOCAL_KINDS)))
