"""Published levels, how each player did on them, their reports, and the host's switch."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Executable,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    func,
    select,
    tuple_,
)

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata, owner
from wallwise.features.gallery.entry import Choice, Entry, State
from wallwise.features.players.store import players
from wallwise.play.seat import Millis

ORDERS = {"new": ("at", "id"), "liked": ("likes", "at", "id")}
FILTERS = ((), ("size",), ("grade",), ("size", "grade"))


def _level() -> Column[str]:
    level = ForeignKey("gallery_levels.id", ondelete="CASCADE")
    return Column("level_id", Text, level, primary_key=True)


gallery_levels = Table(
    "gallery_levels",
    metadata,
    Column("id", Text, primary_key=True),
    owner(),
    Column("board", Text, nullable=False, index=True),
    Column("code", Text, nullable=False),
    Column("file", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("size", Text, nullable=False),
    Column("par", Integer),
    Column("grade", Text),
    Column("at", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("likes", Integer, nullable=False),
    # One for every choice, so that a page reads its own rows and no others.
    *(
        Index("_".join(("ix_gallery_levels", *filters, order)), "state", *filters, *columns)
        for order, columns in ORDERS.items()
        for filters in FILTERS
    ),
)

gallery_plays = Table(
    "gallery_plays",
    metadata,
    owner(primary_key=True),
    _level(),
    Column("moves", Integer),
    Column("liked", Boolean, nullable=False),
    Index(None, "level_id", "moves"),
)

gallery_reports = Table(
    "gallery_reports",
    metadata,
    owner(primary_key=True),
    _level(),
    Column("reason", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index(None, "level_id", "at"),
)

gallery_off = Table(
    "gallery_off", metadata, Column("since", BigInteger, primary_key=True, autoincrement=False)
)
"""It has a row while the gallery is switched off."""


class Play(NamedTuple):
    player_id: str
    level_id: str
    moves: int | None = None
    """The fewest in which they have walked out."""
    liked: bool = False


class Report(NamedTuple):
    player_id: str
    level_id: str
    reason: str
    at: Millis


_levels = gallery_levels.c
_ENTRIES = select(gallery_levels, players.c.name, players.c.banned).join(players)
_COUNT = (
    gallery_levels.update()
    .where(_levels.id == bindparam("key"))
    .values(
        {name: _levels[name] + bindparam(f"more_{name}") for name in ("tried", "solved", "likes")}
    )
)


def add(connection: Connection, entry: Entry) -> None:
    row = {column.name: getattr(entry, column.name) for column in _levels}
    connection.execute(gallery_levels.insert(), row)


def entries(connection: Connection, **wanted: str) -> list[Entry]:
    matches = (_levels[name] == value for name, value in wanted.items())
    return _read(connection, _ENTRIES.where(*matches))


def page(
    connection: Connection, choice: Choice, most: int, maker: str | None = None
) -> list[Entry]:
    """A maker's own page also has those that a host has hidden."""
    if maker:
        query = _ENTRIES.where(_levels.player_id == maker, _levels.state != "withdrawn")
    else:
        query = _ENTRIES.where(_levels.state == "listed", ~players.c.banned)
    if choice.size:
        query = query.where(_levels.size == choice.size)
    if choice.grade:
        query = query.where(_levels.grade == choice.grade)
    key = _levels[ORDERS[choice.order]]
    if choice.after:
        # Not `<`: PostgreSQL guesses by the first column, so below 0 likes it would expect no
        # rows, and sort all that it found.
        mark = tuple(getattr(choice.after, column.name) for column in key)
        query = query.where(tuple_(*key) <= mark, _levels.id != choice.after.id)
    return _read(connection, query.order_by(*(column.desc() for column in key)).limit(most))


def count_published(connection: Connection, player_id: str, since: Millis) -> int:
    recent = select(func.count()).where(_levels.player_id == player_id, _levels.at > since)
    return connection.scalar(recent) or 0


def set_state(connection: Connection, level_id: str, state: State) -> None:
    connection.execute(gallery_levels.update().filter_by(id=level_id).values(state=state))


def hand_over(connection: Connection, giver: str, taker: str) -> None:
    connection.execute(gallery_levels.update().filter_by(player_id=giver).values(player_id=taker))


def plays(connection: Connection, player_id: str, level_id: str | None = None) -> list[Play]:
    query = gallery_plays.select().filter_by(player_id=player_id)
    rows = connection.execute(query.filter_by(level_id=level_id) if level_id else query)
    return [Play(*row) for row in rows]


def replace_plays(connection: Connection, old: Collection[Play], new: Collection[Play]) -> None:
    """The levels' figures follow."""
    changes: dict[str, Counter[str]] = {}
    for sign, some in ((-1, old), (1, new)):
        for play in some:
            changes.setdefault(play.level_id, Counter()).update(
                more_tried=sign, more_solved=sign * bool(play.moves), more_likes=sign * play.liked
            )
    if old:
        gone = gallery_plays.delete().filter_by(
            player_id=bindparam("who"), level_id=bindparam("key")
        )
        connection.execute(gone, [{"who": play.player_id, "key": play.level_id} for play in old])
    if new:
        connection.execute(gallery_plays.insert(), [play._asdict() for play in new])
    if changes:
        connection.execute(_COUNT, [{"key": key, **more} for key, more in changes.items()])


def solvers_by_moves(connection: Connection, level_id: str) -> list[tuple[int, int]]:
    moves = gallery_plays.c.moves
    query = select(moves, func.count()).filter_by(level_id=level_id).where(moves.is_not(None))
    return [(row[0], row[1]) for row in connection.execute(query.group_by(moves).order_by(moves))]


def add_report(connection: Connection, report: Report) -> None:
    put_rows(connection, gallery_reports, report._asdict())


def reports(connection: Connection, most: int | None = None, **wanted: str) -> list[Report]:
    """The newest first."""
    query = gallery_reports.select().filter_by(**wanted).order_by(gallery_reports.c.at.desc())
    return [Report(*row) for row in connection.execute(query.limit(most))]


def forget_reports(connection: Connection, **wanted: str) -> int:
    return connection.execute(gallery_reports.delete().filter_by(**wanted)).rowcount


def most_reported(connection: Connection, most: int) -> list[tuple[Entry, int]]:
    """Levels that are still shown, each with the number of its reports."""
    level_id, count = gallery_reports.c.level_id, func.count().label("count")
    counts = select(level_id, count).group_by(level_id).subquery()
    query = (
        _ENTRIES.add_columns(counts.c["count"])
        .join(counts, counts.c.level_id == _levels.id)
        .where(_levels.state == "listed", ~players.c.banned)
        .order_by(counts.c["count"].desc(), _levels.at, _levels.id)
    )
    return [(Entry(*entry), total) for *entry, total in connection.execute(query.limit(most))]


def newest_hidden(connection: Connection, most: int, skip: int) -> list[Entry]:
    hidden = _ENTRIES.where(_levels.state == "hidden").offset(skip)
    return _read(connection, hidden.order_by(_levels.at.desc(), _levels.id.desc()).limit(most))


def is_on(connection: Connection) -> bool:
    return connection.execute(gallery_off.select()).first() is None


def switch(connection: Connection, on: bool, at: Millis) -> None:
    connection.execute(gallery_off.delete())
    if not on:
        connection.execute(gallery_off.insert(), {"since": at})


def _read(connection: Connection, query: Executable) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(query)]
