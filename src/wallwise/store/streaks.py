"""The days that players have played or bridged."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import Connection, select

from wallwise.arena.streak import Streak
from wallwise.store.tables import streak_days


def load(connection: Connection, player_id: str, local_day: date) -> Streak:
    query = select(streak_days.c.day, streak_days.c.played).filter_by(player_id=player_id)
    rows = connection.execute(query).all()
    played = frozenset(row.day for row in rows if row.played)
    return Streak(played, frozenset(row.day for row in rows) - played, local_day)


def mark(connection: Connection, player_id: str, days: Iterable[date], played: bool) -> None:
    """A bridged day may become a played one, but never the other way round."""
    for day in days:
        own = streak_days.update().filter_by(player_id=player_id, day=day)
        marked = own.values(played=True if played else streak_days.c.played)
        if not connection.execute(marked).rowcount:
            row = {"player_id": player_id, "day": day, "played": played}
            connection.execute(streak_days.insert(), row)
