"""python -m benchmarks.starts: games started a second on 1 node and on 4, 5 ms from PostgreSQL."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import psutil
import psycopg
import uvloop

from benchmarks.starts.players import Player, by_quick_play, by_rooms
from benchmarks.starts.proxy import Proxy
from tests.support.postgres import Postgres
from tests.support.server import Server

MANY = 4
PAIRS_PER_NODE = 6
SAMPLE_SECONDS = 0.02
PATIENCE_SECONDS = 300
WAITING = "SELECT count(DISTINCT pid) FROM pg_locks WHERE NOT granted"
RUNS = {  # what the nodes run, and how players meet
    "rooms": ("wallwise", by_rooms),
    "quick-play": ("wallwise", by_quick_play),
    "site-lock": ("benchmarks.starts.site_lock", by_rooms),
}


class Result(NamedTuple):
    games_a_second: float
    waiting: float
    rolled_back: float
    """Both are shares of the time of the nodes' writers."""
    machine_busy: float


def run(postgres: Postgres, module: str, meet: Callable, size: int, games: int) -> Result:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        proxy, direct = stack.enter_context(Proxy(postgres.port)), postgres.new_database()
        far = direct.replace(f":{postgres.port}/", f":{proxy.port}/")
        nodes = [Server(folder / str(number), database=far) for number in range(size)]
        for node in nodes:
            node.module = module
        with ThreadPoolExecutor() as together:
            list(together.map(stack.enter_context, nodes))
        result = uvloop.run(measure(nodes, meet, games * size, direct, proxy))
        for node in nodes:
            assert "Traceback" not in (log := node.log.read_text()), log
        return result


async def measure(
    nodes: list[Server], meet: Callable, games: int, direct: str, proxy: Proxy
) -> Result:
    """Neighbours in `players`, and so the two of a pair, are on different nodes."""
    players = [Player(node.url) for node in nodes * 2 * PAIRS_PER_NODE]
    async with (
        asyncio.timeout(PATIENCE_SECONDS),
        await psycopg.AsyncConnection.connect(direct, autocommit=True) as database,
    ):
        await asyncio.gather(*(player.arrive() for player in players))
        await by_rooms(players[: 4 * len(nodes)], 2 * len(nodes))  # loads the rules
        psutil.cpu_percent()
        began, rolled_back, waiting = time.monotonic(), proxy.rolled_back.value, []
        playing = asyncio.create_task(meet(players, games))
        while not playing.done():
            waiting += await (await database.execute(WAITING)).fetchone()
            await asyncio.sleep(SAMPLE_SECONDS)
        await playing
    seconds = time.monotonic() - began
    return Result(
        games / seconds,
        statistics.mean(waiting) / len(nodes),
        (proxy.rolled_back.value - rolled_back) / seconds / len(nodes),
        psutil.cpu_percent() / 100,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RUNS)
    parser.add_argument("--games", type=int, default=30, help="for each node")
    options = parser.parse_args()
    print(f"| | 1 node | {MANY} nodes | ratio | waiting for locks | rolled back | machine busy |")
    print("| --- |" + " ---: |" * 6)
    with Postgres(durable=True) as postgres:
        for name in [options.only] if options.only else RUNS:
            one, many = (run(postgres, *RUNS[name], size, options.games) for size in (1, MANY))
            rates = (one.games_a_second, many.games_a_second)
            cells = [f"{rate:.2f}" for rate in (*rates, rates[1] / rates[0])]
            cells += [f"{share:.1%}" for share in many[1:]]
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
