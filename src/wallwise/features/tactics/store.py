"""The puzzles that the site has mined or has used, and how each player did on them."""

from datetime import date
from typing import Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Date,
    ForeignKey,
    Integer,
    Table,
    Text,
    func,
    select,
    tuple_,
)

from wallwise.db.rows import put_rows
from wallwise.db.schema import metadata, owner, partial_index
from wallwise.features.games.store import games
from wallwise.play.seat import Millis
from wallwise.walls import Position
from wallwise.walls.puzzles import Puzzle

# A shipped puzzle is copied here when first played, so that no release takes it from its results.
puzzles = Table(
    "walls_puzzles",
    metadata,
    Column("id", Text, primary_key=True),  # a daily's is its date
    Column("key", Text, nullable=False, index=True),
    Column("difficulty", Integer, nullable=False),
    Column("day", Date),
    Column("position", Text, nullable=False),
    Column("wins", Text, nullable=False),
    Column("mined", Boolean, nullable=False),
)

attempts = Table(
    "walls_attempts",
    metadata,
    owner(primary_key=True),
    Column("puzzle_id", Text, ForeignKey("walls_puzzles.id"), primary_key=True, index=True),
    Column("opened_on_its_day", Boolean, nullable=False),
    Column("state", Text, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("moves", Text, nullable=False),
    Column("counted_at", BigInteger),
)

# At most one row: the games are mined in the order in which they ended, and this was the last.
last_mined = Table(
    "last_mined_game",
    metadata,
    Column("ended_at", BigInteger, nullable=False),
    Column("game_id", Text, primary_key=True),
)
partial_index(games.c.ended_at)

State = Literal["open", "solved", "shown"]


class Entry(NamedTuple):
    """What choosing a puzzle needs to know of it."""

    id: str
    key: str
    difficulty: int
    day: date | None = None


class Attempt(NamedTuple):
    entry: Entry
    opened_on_its_day: bool = False
    state: State = "open"
    misses: int = 0
    moves: tuple[str, ...] = ()
    """The right moves so far and their replies. Giving up adds the rest of the solution."""
    counted_at: Millis | None = None
    """When the first try ended: at a wrong move, at giving up, or at solving it."""

    @property
    def at_first_try(self) -> bool:
        return self.state == "solved" and not self.misses

    @property
    def feeds_streak(self) -> bool:
        return self.state == "solved" and self.opened_on_its_day


class Ending(NamedTuple):
    ended_at: Millis
    game_id: str


_ENTRY = puzzles.c[Entry._fields]
_ATTEMPTS = select(*_ENTRY, *attempts.c[Attempt._fields[1:]]).select_from(attempts.join(puzzles))


def find(connection: Connection, puzzle_id: str) -> tuple[Entry, Puzzle] | None:
    query = select(*puzzles.c["position", "wins"], *_ENTRY).filter_by(id=puzzle_id)
    if not (row := connection.execute(query).first()):
        return None
    entry = Entry(*row[2:])
    return entry, Puzzle(Position.parse(row.position), tuple(row.wins.split()), entry.difficulty)


def add(connection: Connection, entry: Entry, puzzle: Puzzle, mined: bool = False) -> None:
    """Unless it is there."""
    if not connection.scalar(select(puzzles.c.id).filter_by(id=entry.id)):
        row = {"position": str(puzzle.position), "wins": " ".join(puzzle.wins), "mined": mined}
        connection.execute(puzzles.insert(), entry._asdict() | row)


def mined(connection: Connection) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(select(*_ENTRY).filter_by(mined=True))]


def count_mined(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(puzzles.c.mined)) or 0


def has_key(connection: Connection, key: str) -> bool:
    return connection.scalar(select(puzzles.c.id).filter_by(key=key).limit(1)) is not None


def own_attempts(connection: Connection, player_id: str | None) -> list[Attempt]:
    return _attempts_where(connection, attempts.c.player_id == player_id) if player_id else []


def attempt(connection: Connection, player_id: str, puzzle_id: str) -> Attempt | None:
    own = (attempts.c.player_id == player_id) & (attempts.c.puzzle_id == puzzle_id)
    return next(iter(_attempts_where(connection, own)), None)


def save_attempt(connection: Connection, player_id: str, attempt: Attempt) -> None:
    own = {"player_id": player_id, "puzzle_id": attempt.entry.id}
    put_rows(connection, attempts, attempt._asdict() | own | {"moves": " ".join(attempt.moves)})


def next_to_mine(connection: Connection, ended_by: Millis, most: int) -> list[Ending]:
    last = Ending(*connection.execute(last_mined.select()).first() or (0, ""))
    order = games.c["ended_at", "id"]
    unmined = games.c.ended_at.between(last.ended_at, ended_by), tuple_(*order) > last
    query = select(*order).where(*unmined).order_by(*order).limit(most)
    return [Ending(*row) for row in connection.execute(query)]


def note_mined(connection: Connection, last: Ending) -> None:
    connection.execute(last_mined.delete())
    connection.execute(last_mined.insert(), last._asdict())


def _attempts_where(connection: Connection, condition: ColumnElement[bool]) -> list[Attempt]:
    return [
        Attempt(Entry(*entry), opened, state, misses, tuple(moves.split()), counted_at)
        for *entry, opened, state, misses, moves, counted_at in connection.execute(
            _ATTEMPTS.where(condition).order_by(puzzles.c.id)
        )
    ]
