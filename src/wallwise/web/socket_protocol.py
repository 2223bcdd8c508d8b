"""uvicorn's sockets, which by themselves close only once the peer has read all that was sent."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class ImpatientSocket(WebSocketsSansIOProtocol):
    """Otherwise a stalled reader's seat would never be away, and its server would never stop."""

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
