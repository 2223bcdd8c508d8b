"""The newest state of a game or of the inbox, across lost connections."""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

import aiohttp

from wallwise.bot.site import Json, Site

POLL_SECONDS = 1
SOCKET_TIMEOUT = aiohttp.ClientWSTimeout(ws_receive=10, ws_close=1)
"""A quiet socket is pinged every 3 seconds, so one that stays silent is dead."""


class Seen(NamedTuple):
    """A state, and the `time.monotonic()` that its times count from."""

    state: Json
    at: float


class Watch:
    def __init__(self, site: Site, path: str, socket_path: str) -> None:
        self.had_socket = False
        self._site = site
        self._path = path
        self._socket_path = socket_path
        self._news = asyncio.Event()
        self._seen: Seen | None = None

    async def run(self) -> None:
        """Between sockets it asks. That tells why one was refused, and does without if need be."""
        while True:
            with suppress(aiohttp.ClientError, OSError, ValueError):
                await self._listen()
            await self._ask()
            await asyncio.sleep(POLL_SECONDS)

    async def next(self, seconds: float | None = None) -> Seen:
        """The state once it has changed. If it has not within `seconds`, the site is asked."""
        try:
            async with asyncio.timeout(seconds):
                await self._news.wait()
        except TimeoutError:
            await self._ask()
        self._news.clear()
        assert self._seen is not None
        return self._seen

    def repeat(self) -> None:
        """Have `next` give the newest state again."""
        self._news.set()

    async def _listen(self) -> None:
        site = self._site
        url = f"{site.origin}/api{self._socket_path}?player={site.player_id}"
        connecting = site.session.ws_connect(url, headers=site.headers, timeout=SOCKET_TIMEOUT)
        async with connecting as socket:
            while (received := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                match received.json():
                    case {"type": "ping"}:
                        await socket.send_json({"type": "pong"})
                    case {"type": "game" | "inbox"} as state:
                        self.had_socket = True
                        self._note(state)

    async def _ask(self) -> None:
        before = self._seen
        state = await self._site.call("GET", self._path)
        if self._seen is before:  # or else the socket has told something newer meanwhile
            self._note(state)

    def _note(self, state: Json) -> None:
        self._seen = Seen(state, time.monotonic())
        self._news.set()
