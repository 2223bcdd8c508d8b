"""Do games by the day cost anything while they wait? The peer is the same site without them.

    python -m benchmarks.waiting_games [--postgres]

Both sites run at once, and are timed turn about. Exits 1 if a target is missed.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from pathlib import Path

import aiohttp
import psutil
import typer
from sqlalchemy import Connection, Table

from benchmarks.load.duel import for_all, timed
from benchmarks.load.wallwise_duel import WallwiseDuel
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.site import Site
from wallwise.db.database import Database
from wallwise.features.calls.store import calls
from wallwise.features.games.store import games, seats
from wallwise.features.players import actions as accounts
from wallwise.features.players.store import players
from wallwise.features.rooms import actions as rooms_actions
from wallwise.features.rooms.store import members, rooms
from wallwise.node.now import wall_clock

GAMES, GAMES_A_PLAYER = 100_000, 10
IDLE_SECONDS, DUELS, ROUNDS = 60, 20, 1000
HOME = ("/", "/api/me", "/api/me/inbox", "/api/me/opponents", "/api/lobby")
"""The home page, and the calls that fill it."""
MOST_IDLE, MOST_RATIO = 0.02, 1.2


def main(postgres: bool = False) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(Postgres()) if postgres else None
        servers, tokens = [], []
        for count in (0, GAMES):
            options = {"database": database.new_database()} if database else {}
            servers.append(Server(folder / str(count), **options))
            tokens.append(_fill(servers[-1].database_url, count))
        for server in servers:
            stack.enter_context(server)
        print(f"| | without | with {GAMES:,} | ratio |")
        idle = _idle_shares(servers)
        print(f"| idle, share of a core | {idle[0]:.1%} | {idle[1]:.1%} | |", flush=True)
        ratios = asyncio.run(_time_both(servers, tokens))
    if idle[1] >= MOST_IDLE or max(ratios) > MOST_RATIO:
        sys.exit("A target is missed.")


def _fill(url: str, count: int) -> str:
    """The same visitor on both sites, with games and offers to see. Gives their token."""
    with closing(Database(url)) as database:
        database.migrate()
        site = Site(database)
        site.ms = wall_clock()
        visitor, token = site(accounts.create_guest)
        for other in site.guests(GAMES_A_PLAYER):
            site.play(site.start([other, visitor], days=7), moves=10)
            site(rooms_actions.create, other, "duel", public=True, days=7)
        with database.writing() as connection:
            _copy_games(connection, count)
            if database.is_postgres:  # as autovacuum would have
                connection.exec_driver_sql("ANALYZE")
    return token


def _copy_games(connection: Connection, count: int) -> None:
    """Each with its seats, its room and its call, and with deadlines spread over a day."""
    people = 2 * count // GAMES_A_PLAYER

    def copy(table: Table, times: int, changes: Callable[[int], dict], **which: object) -> None:
        original = connection.execute(table.select().filter_by(**which)).first()._asdict()
        for first in range(0, times, 5000):
            numbers = range(first, min(first + 5000, times))
            connection.execute(table.insert(), [original | changes(n) for n in numbers])

    def seated(n: int, seat: int) -> dict[str, str]:
        return {"player_id": f"p{(2 * n + seat) % people}"}

    def soon(n: int) -> int:
        return wall_clock() + 6 * 24 * 3600_000 + 800 * n

    copy(
        players,
        people,
        lambda n: {"id": f"p{n}", "name_key": f"p{n}", "seen_at": n + soon(0) - 8 * 24 * 3600_000},
    )
    copy(games, count, lambda n: {"id": f"g{n}", "deadline": soon(n)})
    copy(rooms, count, lambda n: {"code": f"R{n}", "game_id": f"g{n}"}, waiting=False)
    copy(calls, count, lambda n: {"about": f"game:g{n}", "push_due": None, **seated(n, 0)})
    for seat in (0, 1):
        copy(seats, count, lambda n, s=seat: {"game_id": f"g{n}", **seated(n, s)}, seat=seat)
        copy(
            members,
            count,
            lambda n, s=seat: {"code": f"R{n}", **seated(n, s)},
            place=seat,
            waiting=False,
        )


def _idle_shares(servers: list[Server]) -> list[float]:
    time.sleep(15)  # for the clean-ups that follow a start
    processes = [psutil.Process(server.process.pid) for server in servers]
    before = [sum(process.cpu_times()[:2]) for process in processes]
    time.sleep(IDLE_SECONDS)
    after = [sum(process.cpu_times()[:2]) for process in processes]
    return [(end - start) / IDLE_SECONDS for start, end in zip(before, after, strict=True)]


async def _time_both(servers: list[Server], tokens: list[str]) -> list[float]:
    tables = [[WallwiseDuel((one.url, one.url)) for _ in range(DUELS)] for one in servers]
    await for_all([*tables[0], *tables[1]], lambda duel: duel.begin())
    moves = await _compare("a live move", lambda site, turn: tables[site][turn % DUELS].move())
    await for_all([*tables[0], *tables[1]], lambda duel: duel.end())

    async with aiohttp.ClientSession(raise_for_status=True) as session:

        async def visit(site: int) -> None:
            headers = {"Authorization": f"Bearer {tokens[site]}"}
            for path in HOME:
                await (await session.get(servers[site].url + path, headers=headers)).read()

        return [moves, await _compare("the home page", lambda site, _: timed(visit(site)))]


async def _compare(name: str, measure: Callable[[int, int], Awaitable[float]]) -> float:
    rounds = [[await measure(site, turn) for site in (0, 1)] for turn in range(ROUNDS)]
    without, beside = map(statistics.median, zip(*rounds, strict=True))
    print(f"| {name} | {1000 * without:.1f} ms | {1000 * beside:.1f} ms | {beside / without:.2f} |")
    return beside / without


if __name__ == "__main__":
    typer.run(main)
