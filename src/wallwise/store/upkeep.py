"""The queries of a site that looks after itself. Each walks an index, a bounded way."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, and_, exists, false, func, or_, select, tuple_

from wallwise.arena.seat import Millis
from wallwise.store.saved_game import ONLINE_KINDS
from wallwise.store.tables import (
    daily_plays,
    games,
    ledger,
    players,
    rooms,
    seats,
    sockets,
    streak_days,
    tallies,
    tokens,
)

Bookmark = tuple[Millis, str]
"""A player's place in the order of when they were last seen."""

_WORTH_KEEPING = or_(
    players.c.password_hash.is_not(None),
    players.c.banned,
    players.c.points > 0,
    exists().where(
        seats.c.player_id == players.c.id,
        seats.c.game_id == games.c.id,
        or_(seats.c.left_at.is_not(None), games.c.kind.in_(ONLINE_KINDS)),
    ),
    *(
        exists().where(table.c.player_id == players.c.id)
        for table in (ledger, streak_days, daily_plays, sockets)
    ),
)


def unseen(connection: Connection, since: Millis, after: Bookmark, limit: int) -> list[Bookmark]:
    order = players.c["seen_at", "id"]
    query = select(*order).where(players.c.seen_at.between(after[0], since), tuple_(*order) > after)
    return [
        (row.seen_at, row.id) for row in connection.execute(query.order_by(*order).limit(limit))
    ]


def empty_guests(connection: Connection, among: Sequence[str], unseen_since: Millis) -> list[str]:
    old = (players.c.id.in_(among), players.c.seen_at <= unseen_since)
    return list(connection.scalars(select(players.c.id).where(*old, ~_WORTH_KEEPING)))


def delete_closed_rooms(connection: Connection, before: Millis, limit: int) -> int:
    either = rooms.c.public.in_([False, True])  # lets the index reach `created_at`
    old = select(rooms.c.code).where(
        rooms.c.waiting == false(), either, rooms.c.created_at < before
    )
    return connection.execute(rooms.delete().where(rooms.c.code.in_(old.limit(limit)))).rowcount


def delete_tallies(connection: Connection, before: date, limit: int) -> int:
    """A year's weeks sort after its days, so they need a range of their own."""
    period, key = tallies.c.period, tallies.c["player_id", "period"]
    weeks = and_(period > before.strftime("%G-W"), period < before.strftime("%G-W%V"))
    old = select(*key).where(or_(period < before.isoformat(), weeks)).limit(limit)
    return connection.execute(tallies.delete().where(tuple_(*key).in_(old))).rowcount


def revoked_on_node(connection: Connection, node_id: str) -> set[str]:
    """The tokens of this node's sockets that no longer stand for a player in good standing."""
    valid = exists().where(
        tokens.c.hash == sockets.c.token_hash, players.c.id == tokens.c.player_id, ~players.c.banned
    )
    query = select(sockets.c.token_hash).where(sockets.c.node_id == node_id, ~valid)
    return set(connection.scalars(query))


def count_live_games(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(games.c.deadline.is_not(None))) or 0
