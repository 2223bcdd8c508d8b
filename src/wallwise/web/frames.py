"""The two kinds of WebSocket frame (RFC 6455) that nearly all traffic is made of."""

from struct import pack

TEXT, LAST, MASKED = 0x01, 0x80, 0x80
SHORT = 125
"""The longest payload whose length fits in the frame's second byte."""
HEAD = 6
"""Of a client's short frame: its kind, its length, and four bytes of mask."""
PING_FRAME = b"\x89\x00"


def text_frame(text: bytes) -> bytes:
    """As a server sends it."""
    if (size := len(text)) <= SHORT:
        return pack("!BB", LAST | TEXT, size) + text
    if size < 1 << 16:
        return pack("!BBH", LAST | TEXT, 126, size) + text
    return pack("!BBQ", LAST | TEXT, 127, size) + text


def lone_text(data: bytes) -> str | None:
    """The message, if a client's data is one short text frame of ASCII and nothing else."""
    size = len(data) - HEAD
    if not (0 <= size <= SHORT and data[0] == LAST | TEXT and data[1] == MASKED | size):
        return None
    mask = (data[2:HEAD] * 32)[:size]
    text = (int.from_bytes(data[HEAD:]) ^ int.from_bytes(mask)).to_bytes(size)
    return text.decode() if text.isascii() else None


def are_whole(data: bytes) -> bool:
    """Whether a client's data is short frames that leave no frame or message unfinished."""
    at = 0
    while at + 1 < len(data) and data[at] & LAST and 0 <= data[at + 1] - MASKED <= SHORT:
        at += HEAD + data[at + 1] - MASKED
    return at == len(data)
