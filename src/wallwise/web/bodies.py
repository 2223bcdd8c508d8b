"""Reading a request's body, no further than its limit."""

import re
from itertools import accumulate

from fastapi import Request

from wallwise.node import limits
from wallwise.play.errors import Refusal
from wallwise.web.allowances import spend_for_address
from wallwise.words import tr, trn

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(set(range(256)) - set(_STEPS))


async def checked_body(request: Request) -> bytes:
    most = (
        limits.LEVEL_BODY_BYTES
        if request.scope["path"] in request.app.state.large_bodies
        else limits.BODY_BYTES
    )
    _check_size(int(request.headers.get("content-length", 0)), most)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body), most)
    if len(body) > limits.BODY_BYTES:
        spend_for_address(request, limits.LARGE_BODIES_PER_ADDRESS)
    if "json" in request.headers.get("content-type", "").lower() and too_deep(body):
        raise Refusal(
            "invalid", tr("JSON may be nested at most {depth} deep.", depth=limits.JSON_DEPTH)
        )
    return bytes(body)


def too_deep(json: bytes | bytearray) -> bool:
    brackets = _STRING.sub(b"", json).translate(None, _NOT_BRACKETS)
    return limits.JSON_DEPTH + 1 in accumulate(map(_STEPS.__getitem__, brackets))


def _check_size(size: int, most: int) -> None:
    if size > most:
        message = trn(
            "This call takes a body of at most {count:,} byte.",
            "This call takes a body of at most {count:,} bytes.",
            most,
        )
        raise Refusal("too_large", message)
