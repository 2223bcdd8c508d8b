"""Does a Swiss round of 256 start quickly, and leave other games alone? Exits 1 if not.

python -m benchmarks.events [--postgres-nodes 2]
"""

import argparse
import asyncio
import gc
import multiprocessing
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import aiohttp
import psutil
import uvloop
from pydantic_core import from_json

from benchmarks.load.wallwise_duel import WallwiseDuel
from tests.support.postgres import Postgres
from tests.support.server import Server

ROUNDS = 15
MOVE_PAUSE_SECONDS, QUIET_SECONDS, PATIENCE_SECONDS = 0.05, 3, 120
PAIRED_SECONDS, BOARDS_SECONDS = 1, 3

Json = dict[str, Any]
Socket = aiohttp.ClientWebSocketResponse


class Start(NamedTuple):
    """One round's start, in seconds from the organiser's call."""

    round: int
    paired: float
    told: float
    boards: float
    server_cpu: float
    moves: list[float]


class Phone:
    """One player's browser, with the scripts in its cache."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self.http, self.url = http, url
        self.headers: dict[str, str] = {}
        self.sockets: dict[Socket, asyncio.Task[None]] = {}
        self.games: asyncio.Queue[str] = asyncio.Queue()

    async def become_guest(self) -> None:
        guest = await self.post("/api/guests")
        self.id, self.headers = guest["id"], {"Authorization": f"Bearer {guest['token']}"}

    async def join(self, code: str) -> None:
        await self.become_guest()
        await self.post(f"/api/events/{code}/join")

    async def post(self, path: str, **body: object) -> Json:
        async with self.http.post(self.url + path, json=body, headers=self.headers) as answer:
            assert answer.ok, await answer.text()
            view: Json = from_json(await answer.read())
            return view

    async def get(self, path: str) -> None:
        async with self.http.get(self.url + path, headers=self.headers) as answer:
            assert answer.ok, await answer.text()
            await answer.read()

    async def open(self, path: str) -> Json:
        """A socket, and its first message."""
        socket = await self.http.ws_connect(self.url + path, headers=self.headers)
        first: Json = await socket.receive_json(loads=from_json)
        self.sockets[socket] = asyncio.create_task(self._listen(socket))
        return first

    async def _listen(self, socket: Socket) -> None:
        """Reading is also what answers the site's pings."""
        async for message in socket:
            if game := from_json(message.data).get("your_game"):
                self.games.put_nowait(game)

    def leave_page(self) -> Awaitable[object]:
        sockets, self.sockets, self.games = self.sockets, {}, asyncio.Queue()
        return asyncio.gather(*(socket.close() for socket in sockets), *sockets.values())

    async def wait_on_event_page(self, code: str) -> None:
        await self.open(f"/api/events/{code}/ws")
        await self.open("/api/me/ws")

    async def go_to_board(self) -> tuple[float, float]:
        """When it was told of its game, and when it had the board."""
        game = await self.games.get()
        told = time.monotonic()
        await self.get(f"/games/{game}")
        leaving = self.leave_page()
        board = await self.open(f"/api/games/{game}/ws")
        had_board = time.monotonic()
        assert board["you"] is not None, board
        await asyncio.gather(leaving, self.open("/api/me/ws"))
        return told, had_board


class Bystanders:
    """A ranked duel. It has its own process, or the 256 phones' work would count as its wait."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[list[float]]:
        """A new game. The list has each move's seconds once the block has ended."""
        moves: list[float] = []
        self._pipe.send("play")
        await asyncio.to_thread(self._pipe.recv)
        yield moves
        self._pipe.send("stop")
        moves += await asyncio.to_thread(self._pipe.recv)


def _stand_by(urls: tuple[str, str], pipe: Connection) -> None:
    async def play() -> None:
        duel, moves = WallwiseDuel(urls), []
        await duel.begin()
        await duel.move()
        pipe.send("playing")
        while not pipe.poll():
            moves.append(await duel.move())
            await asyncio.sleep(MOVE_PAUSE_SECONDS)
        pipe.recv()
        await duel.end()
        pipe.send(moves)

    while pipe.recv():
        uvloop.run(play())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres-nodes", type=int, default=0)
    parser.add_argument("--players", type=int, default=256, help="an even number")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="the last one is timed too")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # a pause in the client would be counted against the server
    with _site(options.postgres_nodes) as nodes, _bystanders(nodes) as bystanders:
        starts = uvloop.run(_measure(nodes, bystanders, options.players, options.rounds))
    if any(one.paired >= PAIRED_SECONDS or one.boards >= BOARDS_SECONDS for one in starts):
        sys.exit(f"The targets are {PAIRED_SECONDS} s to pair and {BOARDS_SECONDS} s for boards.")


@contextmanager
def _site(postgres_nodes: int) -> Iterator[list[Server]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {"limit_scale": 1}  # the limits as shipped, with everyone at one address
        if postgres_nodes:
            settings["database"] = stack.enter_context(Postgres(durable=True)).new_database()
        nodes = [Server(folder / str(n), **settings) for n in range(postgres_nodes or 1)]
        for node in nodes:
            stack.enter_context(node)
            stack.callback(lambda log: sys.stderr.write(log.read_text()), node.log)
        yield nodes


@contextmanager
def _bystanders(nodes: list[Server]) -> Iterator[Bystanders]:
    ours, theirs = multiprocessing.Pipe()
    urls = (nodes[0].url, nodes[-1].url)
    process = multiprocessing.Process(target=_stand_by, args=(urls, theirs))
    process.start()
    theirs.close()
    try:
        yield Bystanders(ours)
    finally:
        process.terminate()


async def _measure(
    nodes: list[Server], bystanders: Bystanders, players: int, rounds: int
) -> list[Start]:
    # An idle connection is dropped well before the site would close it under a request.
    connector, jar = aiohttp.TCPConnector(limit=0, keepalive_timeout=1), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=connector, cookie_jar=jar) as http:
        organiser, *phones = [Phone(http, nodes[n % len(nodes)].url) for n in range(players + 1)]
        await organiser.become_guest()
        event = await organiser.post("/api/events", format="swiss", rounds=rounds, move_seconds=120)
        await asyncio.gather(*(phone.join(event["code"]) for phone in phones))
        await _warm_up(organiser, phones[:4])
        async with bystanders.playing() as moves:
            await asyncio.sleep(QUIET_SECONDS)
        print("| round | paired | all told | all boards | server CPU | moves | median | slowest |")
        print(f"| none | | | | | {_move_cells(moves)} |", flush=True)

        starts, dice = [], Random(0)
        for number in range(1, rounds + 1):
            if number in (1, rounds):
                event, start = await _timed_start(event, organiser, phones, nodes, bystanders)
                starts.append(start)
                seconds = " | ".join(f"{figure:.2f} s" for figure in start[1:-1])
                print(f"| {start.round} | {seconds} | {_move_cells(start.moves)} |", flush=True)
            else:
                event = await organiser.post(f"/api/events/{event['code']}/start")
            assert (event["round"], len(event["games"])) == (number, players // 2)
            await _end_round(event, phones, dice)
        return starts


async def _warm_up(organiser: Phone, phones: list[Phone]) -> None:
    """A site loads the pairing as it opens. These nodes load nothing until it is needed."""
    path = "/api/events/" + (await organiser.post("/api/events", format="swiss"))["code"]
    for phone in phones:
        await phone.post(f"{path}/join")
    await _end_round(await organiser.post(f"{path}/start"), phones, Random(0))


async def _end_round(event: Json, phones: list[Phone], dice: Random) -> None:
    by_id = {phone.id: phone for phone in phones}
    losers = {game["id"]: by_id[dice.choice(game["players"])] for game in event["games"]}
    await asyncio.gather(*(one.post(f"/api/games/{game}/resign") for game, one in losers.items()))


async def _timed_start(
    event: Json, organiser: Phone, phones: list[Phone], nodes: list[Server], bystanders: Bystanders
) -> tuple[Json, Start]:
    def cpu() -> float:
        return sum(sum(psutil.Process(node.process.pid).cpu_times()[:2]) for node in nodes)

    await asyncio.gather(*(one.wait_on_event_page(event["code"]) for one in (organiser, *phones)))
    async with bystanders.playing() as moves, asyncio.timeout(PATIENCE_SECONDS):
        arrivals = asyncio.gather(*(phone.go_to_board() for phone in phones))
        cpu_before, began = cpu(), time.monotonic()
        event = await organiser.post(f"/api/events/{event['code']}/start")
        paired = time.monotonic() - began
        told, boards = (max(instants) - began for instants in zip(*await arrivals, strict=True))
        used = cpu() - cpu_before
    await asyncio.gather(*(phone.leave_page() for phone in (organiser, *phones)))
    return event, Start(event["round"], paired, told, boards, used, moves)


def _move_cells(moves: list[float]) -> str:
    return f"{len(moves)} | {1000 * statistics.median(moves):.0f} ms | {1000 * max(moves):.0f} ms"


if __name__ == "__main__":
    main()
