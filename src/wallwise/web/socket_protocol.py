"""A short way for a socket's messages, and hanging up on a peer that is silent or does not read.

This stands between asyncio and uvicorn's protocol, which does the handshake, the closing and
every unusual frame. A route finds it as `wire` in its socket's state.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from wallwise.web import frames

SILENCE_SECONDS, PONG_SECONDS = 5.0, 3.5
"""The wait before a ping, and for its answer: a dead socket is noticed within their sum."""
QUIET_SECONDS = 3.0
"""Browsers hide the protocol's own pings from pages, so a quiet socket gets a visible one."""
PING, PONG = b'{"type":"ping"}', '{"type":"pong"}'
LINGER_SECONDS = 2.0
"""How long the peer of a closed socket has to read what was sent last."""
ROUND_SECONDS = 0.2
"""A wait ends up to this much early, and never late."""


class ImpatientSocket(asyncio.Protocol):
    """Pings only after a silence: pinging players who have just moved costs as much as the moves.

    A transport closes only once its peer has read all that was sent. If the protocol waited for
    that, a stalled reader's seat would never be away, and its server would never stop.
    """

    def __init__(self, app_state: dict[str, Any], **from_uvicorn: Any) -> None:
        self.writable = True
        state = {**app_state, "wire": self}
        self._protocol = WebSocketsSansIOProtocol(app_state=state, **from_uvicorn)
        self._loop = asyncio.get_running_loop()
        self.heard_at = self.sent_at = self._loop.time()
        self._pinged_at: float | None = None
        self._hears_pongs = self._owes_pong = False
        self._drained: Callable[[], None] | None = None
        self._between_messages = True
        self._ended = False

    @contextmanager
    def kept_alive(self, drained: Callable[[], None], hears_pongs: bool) -> Iterator[None]:
        """For an accepted socket. `drained` is called whenever it is `writable` again."""
        self._drained, self._hears_pongs = drained, hears_pongs
        try:
            yield
        finally:
            self._drained = None

    def send_text(self, text: bytes) -> None:
        if not (self._ended or self._transport.is_closing()):
            self.sent_at = self._loop.time()
            self._transport.write(frames.text_frame(text))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        lent = _LentTransport(self._transport, self._write, self._close)
        self._protocol.connection_made(cast(asyncio.Transport, lent))

    def data_received(self, data: bytes) -> None:
        if self._ended:
            return
        self.heard_at, self._pinged_at = self._loop.time(), None
        if self._between_messages and self._protocol.handshake_initiated:
            waiting = self._protocol.queue
            # Behind other messages it goes uvicorn's way, which stops reading until they are taken.
            if self._drained and waiting.empty() and (text := frames.lone_text(data)) is not None:
                if self._owes_pong and text == PONG:
                    self._owes_pong = False  # that it came is all that it has to say
                else:
                    waiting.put_nowait({"type": "websocket.receive", "text": text})
                return
            self._between_messages = frames.are_whole(data)  # once in doubt, in doubt for good
        self._protocol.data_received(data)

    def pause_writing(self) -> None:
        self.writable = False
        if not self._ended:
            self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self.writable = True
        if not self._ended:
            self._protocol.resume_writing()
        if self._drained:
            self._drained()

    def connection_lost(self, error: Exception | None) -> None:
        if not self._ended:
            self._ended = True
            _ROUNDS.sockets.discard(self)
            self._protocol.connection_lost(error)
            # Left as a cycle, all of this would wait for a full collection, which holds up moves.
            del self._protocol

    def _write(self, data: bytes) -> None:
        if self._ended:
            return
        if self not in _ROUNDS.sockets:  # this answers the handshake, and no ping may come before
            self.heard_at = self.sent_at = self._loop.time()
            _ROUNDS.add(self)
        self._transport.write(data)

    def _close(self) -> None:
        if not self._ended:
            self._transport.close()
            if self._transport.get_write_buffer_size():
                self._loop.call_later(LINGER_SECONDS, self._transport.abort)
            self.connection_lost(None)

    def look_after(self, now: float) -> None:
        if self.sent_at + QUIET_SECONDS <= now + ROUND_SECONDS and self._drained and self.writable:
            self.send_text(PING)
            self._owes_pong = not self._hears_pongs
        if self._pinged_at is None:
            if self.heard_at + SILENCE_SECONDS <= now + ROUND_SECONDS:
                self._pinged_at = now
                self._transport.write(frames.PING_FRAME)
        elif self._pinged_at + PONG_SECONDS <= now + ROUND_SECONDS:
            self._close()


class _Rounds:
    """One timer for all open sockets, since one for each would cost a tenth of what moves do."""

    def __init__(self) -> None:
        self.sockets: set[ImpatientSocket] = set()
        self._running = False

    def add(self, socket: ImpatientSocket) -> None:
        self.sockets.add(socket)
        if not self._running:
            self._go_round()

    def _go_round(self) -> None:
        loop = asyncio.get_running_loop()
        self._running = bool(self.sockets)
        if self._running:
            loop.call_later(ROUND_SECONDS, self._go_round)
        now = loop.time()
        quiet, silent = now + ROUND_SECONDS - QUIET_SECONDS, now + ROUND_SECONDS - SILENCE_SECONDS
        for one in [one for one in self.sockets if one.sent_at <= quiet or one.heard_at <= silent]:
            one.look_after(now)


_ROUNDS = _Rounds()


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
