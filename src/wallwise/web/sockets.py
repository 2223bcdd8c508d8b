"""A socket that keeps a page up to date, however slowly the page reads."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextvars import copy_context

from fastapi import WebSocket
from pydantic import ValidationError
from pydantic_core import to_json

from wallwise.web.errors import EXPECTED, as_refusal, error_view
from wallwise.web.socket_protocol import ImpatientSocket

PING = {"type": "ping"}
BACKLOG = 16

Message = Mapping[str, object]


async def _ignore(_text: str | bytes) -> None:
    pass


class Feed:
    """Only the newest state is ever waiting, so a stalled reader costs no memory and no time."""

    def __init__(self, socket: WebSocket, hears_pongs: bool = False) -> None:
        self._hears_pongs = hears_pongs
        self._socket = socket
        self._wire: ImpatientSocket = socket.scope["state"]["wire"]
        self._loop = asyncio.get_running_loop()
        self._context = copy_context()  # with the reader's language
        self._describe: Callable[[], Message | bytes] | None = None
        self._stale = self._due = False
        self._messages: deque[Message] = deque(maxlen=BACKLOG)

    def refresh(self) -> None:
        self._stale = True
        self._write_soon()

    def send(self, message: Message) -> None:
        self._messages.append(message)
        self._write_soon()

    async def run(
        self,
        describe: Callable[[], Message | bytes],
        handle: Callable[[str | bytes], Awaitable[None]] = _ignore,
    ) -> None:
        """Until the socket closes. A refused message gets its reason, and then the state.

        All that `describe` gives is sent, in order. It may give JSON that is already encoded.
        """
        await self._socket.accept()
        self._describe = describe
        self.refresh()
        try:
            with self._wire.kept_alive(self._write_soon, self._hears_pongs):
                # In a task of its own, or each message would resume every middleware.
                await asyncio.create_task(self._listen(handle))
        finally:
            self._describe = None

    async def _listen(self, handle: Callable[[str | bytes], Awaitable[None]]) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            try:
                await handle(received.get("text") or received.get("bytes") or "")
            except (*EXPECTED, ValidationError) as error:
                self.send({"type": "error", **error_view(as_refusal(error))})
                self.refresh()

    def _write_soon(self) -> None:
        if not self._due:
            self._due = True
            self._loop.call_soon(self._write, context=self._context)

    def _write(self) -> None:
        self._due = False
        if not (self._describe and self._wire.writable):
            return
        while self._messages:
            self._wire.send_text(to_json(self._messages.popleft()))
        if self._stale:
            self._stale = False
            state = self._describe()
            self._wire.send_text(state if isinstance(state, bytes) else to_json(state))
