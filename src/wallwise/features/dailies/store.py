"""Daily levels, and how each player did on them."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Date,
    ForeignKey,
    Integer,
    Table,
    Text,
    func,
    select,
)

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata, owner
from wallwise.lights import Level

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("level", Text, nullable=False),  # the level file
    Column("par", Integer, nullable=False),
)

daily_plays = Table(
    "daily_plays",
    metadata,
    owner(primary_key=True),
    Column("day", Date, ForeignKey("dailies.day"), primary_key=True, index=True),
    Column("opened_on_its_day", Boolean, nullable=False),
    Column("hint", Boolean, nullable=False),
    Column("solution_shown", Boolean, nullable=False),
    Column("moves", Text),
)


class DailyPlay(NamedTuple):
    day: date
    par: int
    opened_on_its_day: bool = False
    hint: bool = False
    solution_shown: bool = False
    moves: str | None = None
    """Those of the first finish."""

    @property
    def solved(self) -> bool:
        return self.moves is not None and not self.solution_shown

    @property
    def feeds_streak(self) -> bool:
        return self.solved and self.opened_on_its_day


_PLAYS = select(*dailies.c["day", "par"], *daily_plays.c[DailyPlay._fields[2:]]).select_from(
    daily_plays.join(dailies)
)


def level(connection: Connection, day: date) -> Level | None:
    text = connection.scalar(select(dailies.c.level).filter_by(day=day))
    return Level.parse(text) if text else None


def levels(connection: Connection, days: Collection[date]) -> dict[date, str]:
    """The level files of those days that have one."""
    query = select(*dailies.c["day", "level"]).where(dailies.c.day.in_(days))
    return {day: text for day, text in connection.execute(query)}  # noqa: C416


def add(connection: Connection, day: date, level: Level) -> None:
    connection.execute(dailies.insert(), {"day": day, "level": level.to_json(), "par": level.par})


def plays(connection: Connection, player_id: str) -> list[DailyPlay]:
    query = _PLAYS.where(daily_plays.c.player_id == player_id).order_by(daily_plays.c.day)
    return [DailyPlay(*row) for row in connection.execute(query)]


def play(connection: Connection, player_id: str, day: date) -> DailyPlay | None:
    own = (daily_plays.c.player_id == player_id, daily_plays.c.day == day)
    row = connection.execute(_PLAYS.where(*own)).first()
    return DailyPlay(*row) if row else None


def save_play(connection: Connection, player_id: str, play: DailyPlay) -> None:
    put_rows(connection, daily_plays, {"player_id": player_id, **play._asdict()})


def solvers_by_length(connection: Connection, day: date) -> dict[int, int]:
    """How many solved it in each number of moves, without Show solution."""
    length = func.length(daily_plays.c.moves)
    solved = (daily_plays.c.day == day, length > 0, ~daily_plays.c.solution_shown)
    query = select(length, func.count()).where(*solved).group_by(length).order_by(length)
    return {moves: players for moves, players in connection.execute(query)}  # noqa: C416
