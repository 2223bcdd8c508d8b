"""A socket that keeps a page up to date, however slowly the page reads."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from wallwise.web.errors import EXPECTED, as_refusal, error_view

PING_SECONDS = 3
"""Browsers hide the protocol's own pings from pages, so a quiet socket gets a visible one."""
PING = {"type": "ping"}
BACKLOG = 16

Message = Mapping[str, object]


async def _ignore(_text: str | bytes) -> None:
    pass


class Feed:
    """Only the newest state is ever waiting, so a stalled reader costs no memory and no time."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._stale = False
        self._messages: deque[Message] = deque(maxlen=BACKLOG)
        self._wanted = asyncio.Event()

    def refresh(self) -> None:
        self._stale = True
        self._wanted.set()

    def send(self, message: Message) -> None:
        self._messages.append(message)
        self._wanted.set()

    async def run(
        self,
        describe: Callable[[], Message],
        handle: Callable[[str | bytes], Awaitable[None]] = _ignore,
    ) -> None:
        """Until the socket closes. A refused message gets its reason, and then the state."""
        await self._socket.accept()
        self.refresh()
        sender = asyncio.create_task(self._send_all(describe))
        try:
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                try:
                    await handle(received.get("text") or received.get("bytes") or "")
                except (*EXPECTED, ValidationError) as error:
                    self.send({"type": "error", **error_view(as_refusal(error))})
                    self.refresh()
        finally:
            sender.cancel()

    async def _send_all(self, describe: Callable[[], Message]) -> None:
        loop = asyncio.get_running_loop()
        try:
            while True:
                ping = loop.call_later(PING_SECONDS, self.send, PING)
                try:
                    await self._wanted.wait()
                finally:
                    ping.cancel()
                self._wanted.clear()
                while self._messages:
                    await self._socket.send_text(to_json(self._messages.popleft()).decode())
                if self._stale:
                    self._stale = False
                    await self._socket.send_text(to_json(describe()).decode())
        except WebSocketDisconnect:
            pass  # `run` hears of it too
