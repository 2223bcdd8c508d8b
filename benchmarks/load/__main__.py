"""The runs: latency and memory under steady play, and moves for each second of server CPU."""

import asyncio
import gc
import math
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import psutil
import typer
import uvloop

from benchmarks.load import peers
from benchmarks.load.duel import Duel, begin_all, for_all, timed
from benchmarks.load.wallwise_duel import WallwiseDuel
from tests.support.postgres import Postgres
from tests.support.server import Server

PAUSE_SECONDS = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def steady(
    duels: int = 1000,
    seconds: int = 60,
    slow_disk: bool = False,
    postgres_nodes: int = 0,
    game_moves: int = 0,
    whole_games: bool = False,
) -> None:
    """A move every 2 seconds in each duel. With --game-moves, games end and new ones begin."""
    with _wallwise(slow_disk, postgres_nodes) as (nodes, new_duel):
        processes = [psutil.Process(node.process.pid) for node in nodes]
        players = [new_duel(whole_games) for _ in range(duels)]
        uvloop.run(_steady(players, seconds, game_moves, processes))


@app.command()
def cpu(duels: int = 500) -> None:
    """The same moves on three servers: as fast as they answer, and then one every 2 seconds."""
    with _wallwise() as ([node], new_duel):
        own = uvloop.run(_rates([new_duel() for _ in range(duels)], node.process.pid))
    with _wallwise() as ([node], new_duel):
        programs = [new_duel(whole_games=True) for _ in range(duels)]
        whole = uvloop.run(_rates(programs, node.process.pid))
    with peers.relay_server() as (port, pid):
        relay = uvloop.run(_rates([peers.RelayDuel(port) for _ in range(duels)], pid))
    with peers.boardgame_server() as (port, pid):
        boardgame = uvloop.run(_rates([peers.BoardgameDuel(port) for _ in range(duels)], pid))
    print(f"{'moves per CPU second':22}{'flat out':>9}{'ratio':>7}{'paced':>9}{'ratio':>7}")
    rows = {
        "as pages": own,
        "in whole games": whole,
        "bare relay": relay,
        "boardgame.io": boardgame,
    }
    for name, rates in rows.items():
        cells = (f"{rate:9,.0f}{ours / rate:7.2f}" for rate, ours in zip(rates, own, strict=True))
        print(f"{name:22}{''.join(cells)}")


@app.command()
def plies(duels: int = 100) -> None:
    """The server's CPU for a move at about ply 900 and at about ply 10, turn about."""
    with _wallwise() as ([node], new_duel):
        old, young = ([new_duel() for _ in range(duels)] for _ in range(2))
        uvloop.run(_plies(old, young, psutil.Process(node.process.pid)))


@app.command()
def watchers(count: int = 1000, moves: int = 40, whole_games: bool = False) -> None:
    """The time from sending a move until the last of a game's watchers has it."""
    with _wallwise() as (_, new_duel):
        uvloop.run(_watchers(new_duel(whole_games), count, moves))


@contextmanager
def _wallwise(
    slow_disk: bool = False, postgres_nodes: int = 0
) -> Iterator[tuple[list[Server], Callable[..., WallwiseDuel]]]:
    """With two nodes, the players of each duel are on different ones."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {}
        if postgres_nodes:
            settings["database"] = stack.enter_context(Postgres(durable=True)).new_database()
        nodes = [Server(folder / str(n), **settings) for n in range(postgres_nodes or 1)]
        for node in nodes:
            if slow_disk:
                node.module = "benchmarks.load.slow_disk"
            stack.enter_context(node)
            stack.callback(lambda log: print(log.read_text(), file=sys.stderr), node.log)
        yield nodes, partial(WallwiseDuel, (nodes[0].url, nodes[-1].url))


async def _steady(
    duels: list[Duel], seconds: int, game_moves: int, servers: list[psutil.Process]
) -> None:
    def memory() -> int:
        return sum(server.memory_info().rss for server in servers)

    idle, latencies, dice = memory(), [], random.Random(0)
    gc.disable()  # a pause in the client would be counted against the server
    began, playing = math.inf, []

    async def arrive(duel: Duel) -> None:
        await duel.begin()
        playing.append(asyncio.create_task(play(duel)))

    async def play(duel: Duel) -> None:
        due = time.monotonic() + dice.uniform(0, PAUSE_SECONDS)
        left = dice.randint(1, game_moves) if game_moves else -1
        while due < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            latency = await duel.move()
            if due >= began:
                latencies.append(latency)
            due, left = due + PAUSE_SECONDS, left - 1
            if left == 0:
                await duel.end()
                await duel.begin()
                left = game_moves

    async def watch() -> float:
        await asyncio.sleep(began - time.monotonic())
        cpu_before = sum(map(_cpu_seconds, servers))
        for tenth in range(1, 11):
            await asyncio.sleep(began + tenth * seconds / 10 - time.monotonic())
            each = (memory() - idle) / (2 * len(duels)) / 1000
            print(f"{tenth * seconds / 10:5.0f} s: {each:.1f} kB a player", flush=True)
        return sum(map(_cpu_seconds, servers)) - cpu_before

    await for_all(duels, arrive)
    began = time.monotonic() + PAUSE_SECONDS
    used, *_ = await asyncio.gather(watch(), *playing)
    cuts = [1000 * cut for cut in statistics.quantiles(latencies, n=1000)]
    print(f"{len(latencies) / seconds:.0f} moves a second, server CPU {used / seconds:.0%}")
    print(f"to the opponent: median {cuts[499]:.1f} ms, 99% {cuts[989]:.1f}, 99.9% {cuts[998]:.1f}")


async def _rates(duels: Sequence[Duel], pid: int) -> list[float]:
    server, dice = psutil.Process(pid), random.Random(0)

    async def play(duel: Duel, moves: int, pause: float) -> None:
        await asyncio.sleep(dice.uniform(0, pause))
        for _ in range(moves):
            await asyncio.gather(duel.move(), asyncio.sleep(pause))

    async def rate(moves: int, pause: float) -> float:
        before = _cpu_seconds(server)
        await asyncio.gather(*(play(duel, moves, pause) for duel in duels))
        return len(duels) * moves / (_cpu_seconds(server) - before)

    await begin_all(duels)
    await rate(10, pause=0)  # lets Node's compiler warm up
    rates = [await rate(40, pause=0), await rate(8, PAUSE_SECONDS)]
    await for_all(duels, lambda duel: duel.end())
    return rates


async def _plies(old: Sequence[Duel], young: Sequence[Duel], server: psutil.Process) -> None:
    async def cost(duels: Sequence[Duel], moves: int) -> float:
        before = _cpu_seconds(server)
        for _ in range(moves):
            await asyncio.gather(*(duel.move() for duel in duels))
        return (_cpu_seconds(server) - before) / (moves * len(duels))

    await begin_all(old)
    await cost(old, 868)
    late, early = [], []
    for _ in range(8):  # 64 plies, so that the old games pay for shelving their entries once
        await begin_all(young)
        await cost(young, 6)
        early.append(await cost(young, 8))
        late.append(await cost(old, 8))
        await for_all(young, lambda duel: duel.end())
    at_10, at_900 = (1e6 * statistics.mean(costs) for costs in (early, late))
    print(f"ply 10: {at_10:.0f} µs, ply 900: {at_900:.0f} µs, ratio {at_900 / at_10:.2f}")


async def _watchers(duel: WallwiseDuel, count: int, moves: int) -> None:
    async def to_all() -> None:
        await duel.move()
        for watcher in watching:
            await duel.catch_up(watcher)

    gc.disable()
    await duel.begin()
    watching = [await duel.watch() for _ in range(count)]
    waits = []
    for _ in range(moves):
        await asyncio.sleep(0.25)
        waits.append(1000 * await timed(asyncio.wait_for(to_all(), 30)))
    print(
        f"to the last watcher: median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f}"
    )


def _cpu_seconds(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    app()
