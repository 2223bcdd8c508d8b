"""uvicorn's fast HTTP parser, which by itself would buffer an address or header of any length."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from wallwise.site.limits import HEAD_BYTES


class BoundedHttp(HttpToolsProtocol):
    _head_bytes: int | None = 0
    """How much has come of a head that is not complete yet. None while a body is read."""

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is None:
            super().data_received(data)
            return
        room = HEAD_BYTES - self._head_bytes
        self._head_bytes += min(room, len(data))
        super().data_received(data[:room])
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        if self._head_bytes == HEAD_BYTES:
            self.send_400_response(f"The address and headers are over {HEAD_BYTES:,} bytes.")
        elif len(data) > room:
            self.data_received(data[room:])

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()
