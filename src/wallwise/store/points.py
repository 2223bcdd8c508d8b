"""The ledger, and the tallies that keep leaderboards quick however long the ledger grows."""

from datetime import date
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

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


def record(connection: Connection, entry: Entry, day: date) -> None:
    """The only way that a rating changes, so it always equals the sum of its ledger."""
    connection.execute(ledger.insert(), entry._asdict())
    rating = players.update().where(players.c.id == entry.player_id)
    connection.execute(rating.values(points=players.c.points + entry.change))
    net, won = entry.change, max(0, entry.change)
    for period in (_key("today", day), _key("week", day)):
        own = tallies.update().filter_by(period=period, player_id=entry.player_id)
        raised = own.values(net=tallies.c.net + net, won=tallies.c.won + won)
        if not connection.execute(raised).rowcount:
            row = {"period": period, "player_id": entry.player_id, "net": net, "won": won}
            connection.execute(tallies.insert(), row)


def tally(connection: Connection, player_id: str, period: Period, day: date) -> Tally:
    query = select(*tallies.c[Tally._fields]).filter_by(
        period=_key(period, day), player_id=player_id
    )
    return Tally(*(connection.execute(query).first() or (0, 0)))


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
