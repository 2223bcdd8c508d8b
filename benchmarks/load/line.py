"""A lean WebSocket client. A library's would use more of the shared cores than the servers do."""

import asyncio
from collections import deque
from struct import pack
from typing import cast

from yarl import URL

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
NO_MASK = bytes(4)


class Line(asyncio.Protocol):
    """It answers pings by itself, those of the protocol and those that Wallwise's pages answer."""

    def __init__(self) -> None:
        self._unread = b""
        self._open = False
        self._messages: deque[bytes] = deque()
        self._news = asyncio.Event()
        self._lost = False

    @classmethod
    async def open(cls, address: str, **headers: str) -> "Line":
        url = URL(address)
        transport, line = await asyncio.get_running_loop().create_connection(
            cls, url.host, url.port
        )
        headers |= {
            "Host": url.raw_authority,
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
            "Sec-WebSocket-Version": "13",
        }
        fields = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        transport.write(f"GET {url.raw_path_qs} HTTP/1.1\r\n{fields}\r\n".encode())
        assert (head := await line.recv()).startswith(b"HTTP/1.1 101"), head
        return line

    def send(self, text: bytes) -> None:
        self._write(TEXT, text)

    async def recv(self) -> bytes:
        while not self._messages:
            if self._lost:
                raise ConnectionResetError
            self._news.clear()
            await self._news.wait()
        return self._messages.popleft()

    def close(self) -> None:
        self._write(CLOSE, pack("!H", 1000))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, _error: Exception | None) -> None:
        self._lost = True
        self._news.set()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._open = True
            self._take(TEXT, head)
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self._take(data[0], data[start:end])
            data = data[end:]
        self._unread = data

    def _take(self, kind: int, payload: bytes) -> None:
        if kind == PING:
            self._write(PONG, payload)
        elif kind == CLOSE:
            self._transport.close()
        elif payload == b'{"type":"ping"}':
            self.send(b'{"type":"pong"}')
        else:
            self._messages.append(payload)
            self._news.set()

    def _write(self, kind: int, payload: bytes) -> None:
        size = len(payload)
        length = pack("!B", 0x80 | size) if size < 126 else pack("!BH", 0xFE, size)
        self._transport.write(bytes([kind]) + length + NO_MASK + payload)
