"""Hanging up on a socket whose peer has gone silent, or has stopped reading.

This stands between asyncio and uvicorn's protocol, and speaks only asyncio's interfaces to both.
"""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SILENCE_SECONDS, PONG_SECONDS = 5.0, 3.5
"""The wait before a ping, and for its answer: a dead socket is noticed within their sum."""
LINGER_SECONDS = 2.0
"""How long the peer of a closed socket has to read what was sent last."""
PING_FRAME = b"\x89\x00"


class ImpatientSocket(asyncio.Protocol):
    """Pings only after a silence: pinging players who have just moved costs as much as the moves.

    A transport closes only once its peer has read all that was sent. If the protocol waited for
    that, a stalled reader's seat would never be away, and its server would never stop.
    """

    def __init__(self, **from_uvicorn: Any) -> None:
        self._protocol: asyncio.Protocol = WebSocketsSansIOProtocol(**from_uvicorn)
        self._loop = asyncio.get_running_loop()
        self._heard_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._ended = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        lent = _LentTransport(self._transport, self._write, self._close)
        self._protocol.connection_made(cast(asyncio.Transport, lent))

    def data_received(self, data: bytes) -> None:
        self._heard_at = self._loop.time()
        self._protocol.data_received(data)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        if not self._ended:
            self._ended = True
            if self._timer:
                self._timer.cancel()
            self._protocol.connection_lost(error)

    def _write(self, data: bytes) -> None:
        if self._ended:
            return
        if self._timer is None:  # this answers the handshake, and no ping may come before it
            self._timer = self._loop.call_later(SILENCE_SECONDS, self._ping_if_silent)
        self._transport.write(data)

    def _close(self) -> None:
        if not self._ended:
            self._transport.close()
            if self._transport.get_write_buffer_size():
                self._loop.call_later(LINGER_SECONDS, self._transport.abort)
            self.connection_lost(None)

    def _ping_if_silent(self) -> None:
        wait = self._heard_at + SILENCE_SECONDS - self._loop.time()
        if wait > 0.1:
            self._timer = self._loop.call_later(wait, self._ping_if_silent)
        else:
            self._transport.write(PING_FRAME)
            self._timer = self._loop.call_later(PONG_SECONDS, self._close_if_silent, self._heard_at)

    def _close_if_silent(self, heard_before: float) -> None:
        if self._heard_at == heard_before:
            self._close()
        else:
            self._ping_if_silent()


class _LentTransport:
    """A transport whose `write` and `close` go through the one who lent it."""

    def __init__(
        self,
        transport: asyncio.Transport,
        write: Callable[[bytes], None],
        close: Callable[[], None],
    ) -> None:
        self._transport = transport
        self.write = write
        self.close = close

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)
