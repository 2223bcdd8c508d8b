"""Do the lobby, profile, history, leaderboards and players' pages slow down as games pile up?

    python -m benchmarks.reads [--postgres]

Two sites are filled, one ten times the other in games, rooms, players, ledger and tallies. The
player who asks has one game in a hundred. The sites are timed turn about, in the same run.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack

import typer
from sqlalchemy import ColumnElement, Integer, Table, Text, case, cast, literal, select

from tests.support.postgres import Postgres
from tests.support.site import Site
from wallwise.db import Connection
from wallwise.db.database import Database
from wallwise.features.games import history
from wallwise.features.games import store as games_store
from wallwise.features.games.store import Place
from wallwise.features.ladder import actions as ladder
from wallwise.features.ladder import store as ladder_store
from wallwise.features.people import actions as people
from wallwise.features.people import store as people_store
from wallwise.features.players import store as players_store
from wallwise.features.players.views import me_view
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import lobby
from wallwise.features.rooms import store as rooms_store
from wallwise.node.now import Now

SIZES = (100_000, 1_000_000)
GAMES_A_PLAYER = 25
ROUNDS = 200


def main(postgres: bool = False) -> None:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Postgres()) if postgres else None
        urls = [server.new_database() if server else f"sqlite:///{folder}/{n}.db" for n in SIZES]
        sites = [_filled(url, games) for url, games in zip(urls, SIZES, strict=True)]
        print(f"{'median ms':22}{SIZES[0]:>10,}{SIZES[1]:>11,}  ratio")
        for name, read in _reads().items():
            rounds = [[_timed(site, read) for site in sites] for _ in range(ROUNDS)]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            print(f"{name:22}{small:10.2f}{large:11.2f}{large / small:7.2f}")


def _reads() -> dict[str, Callable[[Connection, Now], object]]:
    deep = Place(SIZES[0] // 2, "")
    return {
        "lobby": lobby.look,
        "profile": lambda db, now: me_view(db, now, "p0"),
        "history, first page": lambda db, now: history.history_page(db, now, "p0", None).games[19],
        "history, a deep page": lambda db, now: history.history_page(db, now, "p0", deep).games[19],
        "leaderboard, today": lambda db, now: ladder.leaderboard(db, now, "today", None)[0][49],
        "leaderboard, week": lambda db, now: ladder.leaderboard(db, now, "week", None)[0][49],
        "leaderboard, all time": lambda db, now: ladder.leaderboard(db, now, "all", None)[0][49],
        "a player's page": lambda db, now: people.look_at(db, now, "p0", "p0").history.games[9],
        "recent opponents": lambda db, now: people.recent_opponents(db, now, "p0")[5],
    }


def _timed(site: Site, read: Callable[[Connection, Now], object]) -> float:
    with site.database.reading() as connection:
        began = time.perf_counter()
        read(connection, site.now())
        return 1000 * (time.perf_counter() - began)


def _filled(url: str, games: int) -> Site:
    """One game is really played, and its rows are then copied under other keys."""
    database = Database(url)
    database.migrate()
    site = Site(database)
    site.win(*site.guests(2))
    players = games // GAMES_A_PLAYER
    numbers = select(literal(0).label("n")).cte(recursive=True, nesting=True)
    numbers = numbers.union_all(select(numbers.c.n + 1).where(numbers.c.n < games - 1))
    n = numbers.c.n

    def key(prefix: str, number: ColumnElement[int]) -> ColumnElement[str]:
        return literal(prefix, Text) + cast(number, Text)

    def copy(table: Table, row: int, times: int, **changed: object) -> None:
        with database.writing() as connection:
            original = connection.execute(select(table).limit(2)).all()[row]._asdict()
            values = [changed.get(c.name, literal(original[c.name], c.type)) for c in table.c]
            rows = select(*values).select_from(numbers).where(n < times)
            connection.execute(table.insert().from_select(table.c.keys(), rows))
            if database.is_postgres:  # as autovacuum would have
                connection.exec_driver_sql(f"ANALYZE {table.name}")

    points = cast(n * 37 % 5000, Integer)
    game, player, name = key("g", n), key("p", n), key("player ", n)
    first = key("p", case((n % 100 == 0, 0), else_=1 + n % (players // 2 - 1)))
    second = key("p", players // 2 + n % (players // 2))
    copy(
        players_store.players,
        0,
        players,
        id=player,
        name=name,
        name_key=name,
        points=points,
        seen_at=n,
    )
    copy(games_store.games, 0, games, id=game)
    copy(rooms_store.rooms, 0, games, code=key("R", n))
    for seat, occupant in enumerate((first, second)):
        copy(
            games_store.seats,
            0,
            games,
            game_id=game,
            seat=literal(seat),
            player_id=occupant,
            left_at=n,
        )
        copy(
            rooms_store.members, 0, games, code=key("R", n), place=literal(seat), player_id=occupant
        )
        copy(ladder_store.ledger, 0, games, game_id=game, player_id=occupant)
    for period in (str(site(lambda _, now: now.site_day)), "2027-W09"):
        copy(ladder_store.tallies, 0, players, player_id=player, period=literal(period), net=points)
    copy(people_store.meetings, 0, players, player_id=literal("p0"), opponent_id=player, met_at=n)
    for waiting in site.guests(10):
        site(rooms.create, waiting, "duel", public=True)
    return site


if __name__ == "__main__":
    typer.run(main)
