"""The days that players have played or bridged."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Date,
    Table,
    bindparam,
    select,
)

from wallwise.db.direct import Direct
from wallwise.db.schema import metadata, owner
from wallwise.play.streak import Streak

streak_days = Table(
    "streak_days",
    metadata,
    owner(primary_key=True),
    Column("day", Date, primary_key=True),
    Column("played", Boolean, nullable=False),  # or else bridged
)

_MARK = Direct(
    streak_days.update()
    .filter_by(player_id=bindparam("player"), day=bindparam("date"))
    .values(played=streak_days.c.played | bindparam("now_played", type_=Boolean))
)


def load(connection: Connection, player_id: str, local_day: date) -> Streak:
    query = select(streak_days.c.day, streak_days.c.played).filter_by(player_id=player_id)
    rows = connection.execute(query).all()
    played = frozenset(row.day for row in rows if row.played)
    return Streak(played, frozenset(row.day for row in rows) - played, local_day)


def mark(connection: Connection, player_id: str, days: Iterable[date], played: bool) -> None:
    """A bridged day may become a played one, but never the other way round."""
    for day in days:
        if not _MARK.run(connection, {"player": player_id, "date": day, "now_played": played}):
            row = {"player_id": player_id, "day": day, "played": played}
            connection.execute(streak_days.insert(), row)
