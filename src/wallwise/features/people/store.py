"""Who has met whom, summed up so that a page costs the same however many games there were."""

from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    exists,
    or_,
    select,
)

from wallwise.db.direct import Direct
from wallwise.db.schema import metadata, owner
from wallwise.features.games.store import Place, games, seats
from wallwise.features.players.store import players
from wallwise.play.player import Player
from wallwise.play.seat import Millis

# Two people who have finished a game together have a row each.
meetings = Table(
    "meetings",
    metadata,
    owner(primary_key=True),
    Column(
        "opponent_id",
        Text,
        ForeignKey("players.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("met_at", BigInteger, nullable=False),
    Index(None, "player_id", "met_at"),
)


class Score(NamedTuple):
    """One player's results against another."""

    wins: int = 0
    losses: int = 0
    draws: int = 0


_PAIR = (meetings.c.player_id == bindparam("player"), meetings.c.opponent_id == bindparam("other"))
_SCORE = select(*meetings.c[Score._fields]).where(*_PAIR)
_RAISE = Direct(
    meetings.update()
    .where(*_PAIR)
    .values({name: meetings.c[name] + bindparam(f"more_{name}") for name in Score._fields})
)


def add_meeting(
    connection: Connection, player_id: str, opponent_id: str, score: Score, at: Millis
) -> None:
    more = {f"more_{name}": count for name, count in score._asdict().items()}
    pair = {"player": player_id, "other": opponent_id}
    if not _RAISE.run(connection, {**pair, **more, "met_at": at}):
        row = {"player_id": player_id, "opponent_id": opponent_id, "met_at": at}
        connection.execute(meetings.insert(), row | score._asdict())


def score(connection: Connection, player_id: str, opponent_id: str) -> Score | None:
    row = connection.execute(_SCORE, {"player": player_id, "other": opponent_id}).first()
    return Score(*row) if row else None


def scores_of(connection: Connection, player_id: str) -> dict[str, Score]:
    """By the opponent's id."""
    rows = connection.execute(meetings.select().filter_by(player_id=player_id))
    return {row.opponent_id: Score(row.wins, row.losses, row.draws) for row in rows}


def last_met(connection: Connection, player_id: str, limit: int) -> list[Player]:
    query = select(*players.c[Player._fields]).join(
        meetings, meetings.c.opponent_id == players.c.id
    )
    query = query.where(meetings.c.player_id == player_id, ~players.c.banned)
    newest_first = query.order_by(meetings.c.met_at.desc()).limit(limit)
    return [Player(*row) for row in connection.execute(newest_first)]


def games_to_show(
    connection: Connection, player_id: str, viewer_id: str | None, among_last: int, limit: int
) -> list[Place]:
    """The player's finished online games that were ranked or had the viewer, newest first."""
    own = select(*seats.c[Place._fields]).where(
        seats.c.player_id == player_id, seats.c.left_at.is_not(None)
    )
    last = own.order_by(seats.c.left_at.desc(), seats.c.game_id.desc()).limit(among_last).subquery()
    # The empty text rules out the index by player, which would read all of the viewer's seats.
    is_viewer = seats.c.player_id + "" == (viewer_id or "")
    with_viewer = exists().where(seats.c.game_id == games.c.id, is_viewer)
    query = select(last).join(games, games.c.id == last.c.game_id)
    query = query.where(
        games.c.online, games.c.ended_at.is_not(None), or_(games.c.scores, with_viewer)
    )
    newest_first = query.order_by(last.c.left_at.desc(), last.c.game_id.desc()).limit(limit)
    return [Place(*row) for row in connection.execute(newest_first)]
