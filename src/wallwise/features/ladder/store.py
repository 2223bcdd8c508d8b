"""The ledger, and the tallies that keep leaderboards quick however long the ledger grows."""

from datetime import date
from typing import Literal, NamedTuple, get_args

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    and_,
    bindparam,
    func,
    or_,
    select,
)

from wallwise.db.direct import Direct
from wallwise.db.rows import delete_some
from wallwise.db.schema import metadata, owner
from wallwise.features.players.store import players
from wallwise.node.store import sockets
from wallwise.play.seat import Millis

ledger = Table(
    "ledger",
    metadata,
    owner(primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("change", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    owner(primary_key=True),
    Column("period", Text, primary_key=True),  # 2027-01-04, or 2027-W01
    Column("net", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index(None, "period", "net"),
)


def delete_tallies(connection: Connection, before: date, limit: int) -> int:
    """A year's weeks sort after its days, so they need a range of their own."""
    period = tallies.c.period
    weeks = and_(period > before.strftime("%G-W"), period < before.strftime("%G-W%V"))
    return delete_some(connection, tallies, or_(period < before.isoformat(), weeks), limit)


Period = Literal["today", "week", "all"]
PERIODS: tuple[Period, ...] = get_args(Period)


class Entry(NamedTuple):
    player_id: str
    game_id: str
    change: int
    at: Millis


class Leader(NamedTuple):
    id: str
    name: str
    rating: int
    points: int


class Tally(NamedTuple):
    net: int
    won: int


_OWN_TALLY = (tallies.c.period == bindparam("key"), tallies.c.player_id == bindparam("player"))
_TALLY = Direct(select(*tallies.c[Tally._fields]).where(*_OWN_TALLY))
_RAISE_TALLY = Direct(
    tallies.update()
    .where(*_OWN_TALLY)
    .values(net=tallies.c.net + bindparam("gain"), won=tallies.c.won + bindparam("win"))
)
_RAISE_RATING = Direct(
    players.update()
    .where(players.c.id == bindparam("player"))
    .values(points=players.c.points + bindparam("gain"))
)


def topic(period: Period) -> str:
    return f"leaderboard:{period}"


def record(connection: Connection, entry: Entry, day: date) -> None:
    """The only way that a rating changes, so it always equals the sum of its ledger."""
    connection.execute(ledger.insert(), entry._asdict())
    net, won = entry.change, max(0, entry.change)
    gains = {"player": entry.player_id, "gain": net}
    _RAISE_RATING.run(connection, gains)
    for period in (_key("today", day), _key("week", day)):
        if not _RAISE_TALLY.run(connection, {**gains, "key": period, "win": won}):
            row = {"period": period, "player_id": entry.player_id, "net": net, "won": won}
            connection.execute(tallies.insert(), row)


def tally(connection: Connection, player_id: str, period: Period, day: date) -> Tally:
    row = _TALLY.first(connection, {"key": _key(period, day), "player": player_id})
    return Tally(*(row or (0, 0)))


def leaders(connection: Connection, period: Period, day: date, limit: int) -> list[Leader]:
    points = players.c.points if period == "all" else tallies.c.net
    query = select(*players.c["id", "name", "points"], points.label("in_period"))
    if period != "all":
        query = query.join(tallies).where(tallies.c.period == _key(period, day))
    best = query.where(points > 0, ~players.c.banned).order_by(points.desc()).limit(limit)
    return [Leader._make(row) for row in connection.execute(best)]


def points_of_watchers(connection: Connection, period: Period, day: date) -> dict[str, int]:
    """For each player who has this leaderboard's socket open."""
    own = (tallies.c.player_id == players.c.id, tallies.c.period == _key(period, day))
    net = func.coalesce(select(tallies.c.net).where(*own).scalar_subquery(), 0)
    watching = select(sockets.c.player_id).filter_by(topic=topic(period))
    query = select(players.c.id, (players.c.points if period == "all" else net).label("in_period"))
    rows = connection.execute(query.where(players.c.id.in_(watching)))
    return {row.id: row.in_period for row in rows}


def entries(connection: Connection, player_id: str) -> list[Entry]:
    query = select(*ledger.c[Entry._fields]).filter_by(player_id=player_id).order_by(ledger.c.at)
    return [Entry(*row) for row in connection.execute(query)]


def tallies_of(connection: Connection, player_id: str) -> dict[str, Tally]:
    rows = connection.execute(tallies.select().filter_by(player_id=player_id))
    return {row.period: Tally(row.net, row.won) for row in rows}


def _key(period: Period, day: date) -> str:
    return day.strftime("%G-W%V") if period == "week" else day.isoformat()
