"""The peers: a bare relay on Wallwise's own stack, and boardgame.io. Neither saves anything."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from fastapi import FastAPI, WebSocket

from benchmarks.load.duel import timed
from benchmarks.load.line import Line

BOARDGAME_IO = "boardgame.io@0.50.2"

relay = FastAPI()
_pairs: defaultdict[int, list[WebSocket]] = defaultdict(list)
_numbers = count()


@relay.websocket("/{pair}")
async def pass_on(own: WebSocket, pair: int) -> None:
    _pairs[pair].append(own)
    await own.accept()
    async for text in own.iter_text():
        for each in _pairs[pair]:
            await each.send_text(text)


class RelayDuel:
    def __init__(self, port: int) -> None:
        self.port = port

    async def begin(self) -> None:
        url = f"ws://127.0.0.1:{self.port}/{next(_numbers)}"
        self.sockets = [await Line.open(url) for _ in range(2)]

    async def move(self) -> float:
        self.sockets.reverse()
        self.sockets[0].send(b'{"type":"move","ply":0,"move":"e2"}')
        seconds = await timed(self.sockets[1].recv())
        await self.sockets[0].recv()
        return seconds

    async def end(self) -> None:
        for each in self.sockets:
            each.close()


class BoardgameDuel(RelayDuel):
    """Speaks Socket.IO's framing directly, so that all three servers face the same client."""

    async def begin(self) -> None:
        self.match, self.ply = f"match{next(_numbers)}", 0
        url = f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket"
        self.sockets = [await Line.open(url) for _ in range(2)]
        for seat, each in enumerate(self.sockets):
            await self._receive(seat, "0")
            each.send(b"40/trivial,")
            await self._receive(seat, "40")
            self._emit(seat, "sync", self.match, str(seat), None, 2)
            await self._receive(seat, '42/trivial,["sync"')

    async def move(self) -> float:
        seat = self.ply % 2
        step = {"type": "MAKE_MOVE", "payload": {"type": "step", "args": [], "playerID": str(seat)}}
        self._emit(seat, "update", step, self.ply, self.match, str(seat))
        self.ply += 1
        seconds = await timed(self._receive(1 - seat, '42/trivial,["update"'))
        await self._receive(seat, '42/trivial,["update"')
        return seconds

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(f"42/trivial,{json.dumps(event)}".encode())

    async def _receive(self, seat: int, prefix: str) -> None:
        while not (text := (await self.sockets[seat].recv()).decode()).startswith(prefix):
            if text == "2":
                self.sockets[seat].send(b"3")


@contextmanager
def relay_server() -> Iterator[tuple[int, int]]:
    options = ["--ws", "websockets-sansio", "--log-level", "error", "--port"]
    with _serving([sys.executable, "-m", "uvicorn", f"{__name__}:relay", *options]) as found:
        yield found


@contextmanager
def boardgame_server() -> Iterator[tuple[int, int]]:
    with tempfile.TemporaryDirectory() as folder:
        script = shutil.copy(Path(__file__).with_name("boardgame.cjs"), folder)
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, BOARDGAME_IO], check=True)
        with _serving(["node", script]) as found:
            yield found


@contextmanager
def _serving(command: list[str]) -> Iterator[tuple[int, int]]:
    """Adds a free port to the command. Gives the port and the process id."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL) as process:
        try:
            for _ in range(300):
                with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield port, process.pid
        finally:
            process.kill()
