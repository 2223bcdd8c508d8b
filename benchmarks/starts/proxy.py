"""A proxy on loopback that makes each round trip to the database longer."""

import asyncio
import multiprocessing
import socket
import time
from contextlib import suppress

import uvloop

DELAY_SECONDS = 0.005


class Proxy:
    """It has a process of its own, so that the players do not add to the delay."""

    def __init__(self, database_port: int) -> None:
        self._database_port = database_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.rolled_back = multiprocessing.Value("d", 0)
        """The seconds spent in transactions that were then rolled back."""

    def __enter__(self) -> "Proxy":
        self._process = multiprocessing.Process(target=self._run, daemon=True)
        self._process.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._listener.close()

    def _run(self) -> None:
        async def serve() -> None:
            await (await asyncio.start_server(self._relay, sock=self._listener)).serve_forever()

        uvloop.run(serve())

    async def _relay(self, node: asyncio.StreamReader, to_node: asyncio.StreamWriter) -> None:
        database, to_database = await asyncio.open_connection("127.0.0.1", self._database_port)

        async def answer() -> None:
            with suppress(ConnectionError):
                while data := await database.read(1 << 16):
                    to_node.write(data)

        answering, began = asyncio.create_task(answer()), 0.0
        with suppress(ConnectionError):
            while data := await node.read(1 << 16):
                if b"BEGIN\0" in data:
                    began = time.monotonic()
                await asyncio.sleep(DELAY_SECONDS)
                to_database.write(data)
                if b"ROLLBACK\0" in data:
                    self.rolled_back.value += time.monotonic() - began
        answering.cancel()
        to_database.close()
        to_node.close()
