"""Do large exports hold up other players' moves? The peer is the same duels with no export.

python -m benchmarks.exports
"""

import asyncio
import gzip
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path

import aiohttp

from benchmarks.load.duel import Duel, for_all
from benchmarks.load.wallwise_duel import WallwiseDuel
from tests.support.server import Server
from tests.support.site import Site
from wallwise.db.database import Database
from wallwise.features.games.store import games, seats
from wallwise.features.players import actions as accounts

EXPORTS, GAMES_EACH, MOVES_EACH = 40, 5_000, 20
DUELS, MOVE_SECONDS, UNLOADED_SECONDS = 50, 0.5, 10
TARGET_SECONDS = 0.1


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        tokens = _fill(server.database_url)
        with server:
            slowest = asyncio.run(_measure(server.url, tokens))
    if slowest >= TARGET_SECONDS:
        sys.exit(f"1% of the moves took {TARGET_SECONDS} s or more.")


def _fill(url: str) -> list[str]:
    """One game is really played, and each pair of players gets copies of its rows."""
    with closing(Database(url)) as database:
        database.migrate()
        site = Site(database)
        site.win(*site.guests(2), moves=MOVES_EACH)
        guests = [site(accounts.create_guest) for _ in range(EXPORTS)]
        with database.writing() as connection:
            game = connection.execute(games.select()).one()._asdict()
            both = [row._asdict() for row in connection.execute(seats.select())]
            for pair in zip(guests[::2], guests[1::2], strict=True):
                ids = [f"{pair[0][0].id}{number}" for number in range(GAMES_EACH)]
                connection.execute(games.insert(), [game | {"id": key} for key in ids])
                for seat, (player, _) in zip(both, pair, strict=True):
                    own = seat | {"player_id": player.id}
                    connection.execute(seats.insert(), [own | {"game_id": key} for key in ids])
    return [token for _, token in guests]


async def _measure(url: str, tokens: list[str]) -> float:
    duels: list[Duel] = [WallwiseDuel((url, url)) for _ in range(DUELS)]
    await for_all(duels, lambda duel: duel.begin())
    print("| beside | lasting | moves | median | 99% | slowest |")
    await _moves_during(duels, "nothing", asyncio.sleep(UNLOADED_SECONDS))
    exports = asyncio.gather(*(_export(url, token) for token in tokens))
    slowest = await _moves_during(duels, f"{EXPORTS} exports", exports)
    for body in exports.result():
        assert len(json.loads(gzip.decompress(body))["games"]) == GAMES_EACH
    await for_all(duels, lambda duel: duel.end())
    return slowest


async def _export(url: str, token: str) -> bytes:
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
    async with aiohttp.ClientSession(headers=headers, auto_decompress=False) as session:
        return await (await session.get(f"{url}/api/me/export", raise_for_status=True)).read()


async def _moves_during(duels: list[Duel], name: str, work: Awaitable[object]) -> float:
    working, began, times = asyncio.ensure_future(work), time.perf_counter(), []

    async def play(number: int, duel: Duel) -> None:
        await asyncio.sleep(number * MOVE_SECONDS / DUELS)
        while not working.done():
            times.append(await duel.move())
            await asyncio.sleep(MOVE_SECONDS)

    await asyncio.gather(*(play(number, duel) for number, duel in enumerate(duels)))
    nearly_all = statistics.quantiles(times, n=100)[-1]
    figures = (f"{1000 * one:.0f} ms" for one in (statistics.median(times), nearly_all, max(times)))
    lasting = time.perf_counter() - began
    print(f"| {name} | {lasting:.0f} s | {len(times):,} | {' | '.join(figures)} |", flush=True)
    return nearly_all


if __name__ == "__main__":
    main()
