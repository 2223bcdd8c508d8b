"""uvicorn's sockets, which by themselves close only once the peer has read all that was sent."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class ImpatientSocket(WebSocketsSansIOProtocol):
    """Otherwise a stalled reader's seat would never be away, and its server would never stop."""

    _heard_at = 0.0

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._hang_up()

    def shutdown(self) -> None:
        super().shutdown()
        self._hang_up()

    def _hang_up(self) -> None:
        self.disconnected = True  # a route may still try to send, or to answer the handshake
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """Only after a silence: pinging players who have just moved costs as much as the moves."""
        wait = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait > 0.1:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
