"""Each player's best result on a board, and the help that they last took on it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Integer,
    Table,
    Text,
    func,
    select,
)

from wallwise.db.rows import delete_some, put_rows
from wallwise.db.schema import metadata, owner
from wallwise.play.seat import Millis

lights_results = Table(
    "lights_results",
    metadata,
    owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("stars", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

lights_help = Table(
    "lights_help",
    metadata,
    owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("hint", Boolean, nullable=False),
    Column("solution", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
)


class Result(NamedTuple):
    board: str
    stars: int
    moves: int
    at: Millis


class HelpTaken(NamedTuple):
    board: str
    hint: bool
    solution: bool
    at: Millis


def results(
    connection: Connection, player_id: str, boards: Collection[str] | None = None
) -> dict[str, Result]:
    """By board. Without `boards`, all of them."""
    query = select(*lights_results.c[Result._fields]).filter_by(player_id=player_id)
    if boards is not None:
        query = query.where(lights_results.c.board.in_(boards))
    rows = connection.execute(query.order_by(lights_results.c.at))
    return {row.board: Result(*row) for row in rows}


def save_results(connection: Connection, player_id: str, new: Collection[Result]) -> None:
    rows = ({"player_id": player_id, **result._asdict()} for result in new)
    put_rows(connection, lights_results, *rows)


def count_results(connection: Connection, player_id: str) -> int:
    own = lights_results.c.player_id == player_id
    return connection.scalar(select(func.count()).where(own)) or 0


def forget_oldest_results(
    connection: Connection, player_id: str, count: int, but: Collection[str]
) -> None:
    board = lights_results.c.board
    others = select(board).filter_by(player_id=player_id).where(board.not_in(but))
    oldest = connection.scalars(others.order_by(lights_results.c.at).limit(count)).all()
    own = lights_results.delete().filter_by(player_id=player_id)
    connection.execute(own.where(board.in_(oldest)))


def help_taken(connection: Connection, player_id: str, board: str | None = None) -> list[HelpTaken]:
    query = select(*lights_help.c[HelpTaken._fields]).filter_by(player_id=player_id)
    if board is not None:
        query = query.filter_by(board=board)
    return [HelpTaken(*row) for row in connection.execute(query.order_by(lights_help.c.at))]


def save_help(connection: Connection, player_id: str, taken: HelpTaken) -> None:
    put_rows(connection, lights_help, {"player_id": player_id, **taken._asdict()})


def forget_help(connection: Connection, before: Millis, most: int) -> int:
    return delete_some(connection, lights_help, lights_help.c.at < before, most)
