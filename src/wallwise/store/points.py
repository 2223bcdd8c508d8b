"""The ledger, and the tallies that keep leaderboards quick however long the ledger grows."""

from datetime import date
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, select

from wallwise.arena.seat import Millis
from wallwise.store.tables import ledger, players, tallies

Period = Literal["today", "week", "all"]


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
_TALLY = select(*tallies.c[Tally._fields]).where(*_OWN_TALLY)
_RAISE_TALLY = (
    tallies.update()
    .where(*_OWN_TALLY)
    .values(net=tallies.c.net + bindparam("gain"), won=tallies.c.won + bindparam("win"))
)
_RAISE_RATING = (
    players.update()
    .where(players.c.id == bindparam("player"))
    .values(points=players.c.points + bindparam("gain"))
)


def record(connection: Connection, entry: Entry, day: date) -> None:
    """The only way that a rating changes, so it always equals the sum of its ledger."""
    connection.execute(ledger.insert(), entry._asdict())
    net, won = entry.change, max(0, entry.change)
    gains = {"player": entry.player_id, "gain": net}
    connection.execute(_RAISE_RATING, gains)
    for period in (_key("today", day), _key("week", day)):
        if not connection.execute(_RAISE_TALLY, {**gains, "key": period, "win": won}).rowcount:
            row = {"period": period, "player_id": entry.player_id, "net": net, "won": won}
            connection.execute(tallies.insert(), row)


def tally(connection: Connection, player_id: str, period: Period, day: date) -> Tally:
    row = connection.execute(_TALLY, {"key": _key(period, day), "player": player_id}).first()
    return Tally(*(row or (0, 0)))


def leaders(connection: Connection, period: Period, day: date, limit: int) -> list[Leader]:
    points = players.c.points if period == "all" else tallies.c.net
    query = select(*players.c["id", "name", "points"], points.label("in_period"))
    if period != "all":
        query = query.join(tallies).where(tallies.c.period == _key(period, day))
    best = query.where(points > 0, ~players.c.banned).order_by(points.desc()).limit(limit)
    return [Leader._make(row) for row in connection.execute(best)]


def entries(connection: Connection, player_id: str) -> list[Entry]:
    query = select(*ledger.c[Entry._fields]).filter_by(player_id=player_id).order_by(ledger.c.at)
    return [Entry(*row) for row in connection.execute(query)]


def _key(period: Period, day: date) -> str:
    return day.strftime("%G-W%V") if period == "week" else day.isoformat()
