"""A race's levels, and what each entrant made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, Integer, Table, Text, and_, func, select

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata
from wallwise.features.events.store import events, of_event
from wallwise.play.seat import Millis
from wallwise.play.standings import Solve

race_levels = Table(
    "race_levels",
    metadata,
    of_event(),
    Column("number", Integer, primary_key=True),
    Column("level", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("board", Text, nullable=False, index=True),
)

race_plays = Table(
    "race_plays",
    metadata,
    of_event(),
    Column("entrant", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("moves", Text),  # null while the level is skipped
    Column("after_ms", BigInteger, nullable=False),
)


class RaceLevel(NamedTuple):
    number: int
    level: str
    """Its share code."""
    par: int
    board: str


def add_levels(connection: Connection, code: str, levels: Sequence[RaceLevel]) -> None:
    connection.execute(race_levels.insert(), [{"code": code, **one._asdict()} for one in levels])


def levels(connection: Connection, code: str) -> list[RaceLevel]:
    query = select(*race_levels.c[RaceLevel._fields]).filter_by(code=code).order_by("number")
    return [RaceLevel(*row) for row in connection.execute(query)]


def in_running_race(connection: Connection, board: str) -> bool:
    query = (
        select(events.c.code).filter_by(state="running").join(race_levels).filter_by(board=board)
    )
    return connection.scalar(query.limit(1)) is not None


def plays(connection: Connection, code: str, entrant: int) -> dict[int, str | None]:
    """The solution of each level that is solved, and None for one that is skipped."""
    query = select(*race_plays.c["number", "moves"]).filter_by(code=code, entrant=entrant)
    return {row.number: row.moves for row in connection.execute(query)}


def put_play(
    connection: Connection, code: str, entrant: int, number: int, moves: str | None, after: Millis
) -> None:
    key = {"code": code, "entrant": entrant, "number": number}
    put_rows(connection, race_plays, {**key, "moves": moves, "after_ms": after})


def solves(connection: Connection, code: str) -> list[Solve]:
    play, level = race_plays.c, race_levels.c
    query = (
        select(play.entrant, func.length(play.moves) - level.par, play.after_ms)
        .join(race_levels, and_(level.code == play.code, level.number == play.number))
        .where(play.code == code, play.moves.is_not(None))
    )
    return [Solve(*row) for row in connection.execute(query)]
