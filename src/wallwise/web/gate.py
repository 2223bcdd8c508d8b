"""What every request and socket has to pass before a route, or the database, hears of it."""

import asyncio
import json
import logging
from contextlib import ExitStack, suppress
from time import monotonic

from fastapi import Request, status
from fastapi.requests import HTTPConnection
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wallwise.node import limits
from wallwise.play.errors import Refusal
from wallwise.web import errors
from wallwise.web.allowances import address_of, allowances_of
from wallwise.web.bodies import checked_body
from wallwise.web.origins import is_foreign
from wallwise.words import tr, trn

LET_IN_TOGETHER = 2

log = logging.getLogger(__name__)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._told_of_polling = False
        self._turnstile = asyncio.Semaphore(LET_IN_TOGETHER)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The loop runs all that is ready before it reads a socket again. If a crowd's requests
        # were all let in at once, the moves of running games would wait for the last of them.
        async with self._turnstile:
            await asyncio.sleep(0)
        if scope["type"] == "http":
            with suppress(ClientDisconnect):
                await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        if not self._told_of_polling and "wallwise-polling" in request.headers:
            self._told_of_polling = True
            log.warning(
                "A page could open no WebSocket, and plays on by polling. If the site is behind a "
                "proxy, see that it passes the Upgrade and Connection headers on."
            )
        try:
            _check_head(scope)
            unread: list[Message] = [{"type": "http.request", "body": await checked_body(request)}]
        except Refusal as refusal:
            return await (await errors.answer(request, refusal))(scope, receive, send)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = HTTPConnection(scope)
        allowances, address = allowances_of(caller), address_of(caller)
        with ExitStack() as places:
            try:
                _check_head(scope)
                if not scope["path"].startswith("/api/"):
                    raise Refusal("not_found", tr("There is no socket at this address."))
                allowances.spend(limits.NEW_SOCKETS_PER_ADDRESS, address)
                places.enter_context(allowances.holding(limits.SOCKETS_PER_ADDRESS, address))
                places.enter_context(allowances.holding(limits.SOCKETS_PER_NODE))
            except Refusal as refusal:
                await errors.as_json(refusal)(scope, receive, send)
                return
            meter = Meter(receive, limits.MESSAGES_PER_SOCKET.scaled(allowances.scale))
            await self.app(scope, meter.receive, send)
            if meter.flooded:
                await _close_flooded(send)


class Meter:
    """Counts a socket's messages. This is on the way of every move, hence not in `Allowances`."""

    __slots__ = ("_left", "_most", "_receive", "_window_ends", "flooded")

    def __init__(self, receive: Receive, most: int) -> None:
        self._receive = receive
        self._most = most
        self._left = 0
        self._window_ends = 0.0
        self.flooded = False

    async def receive(self) -> Message:
        message = await self._receive()
        if message["type"] == "websocket.receive":
            if (now := monotonic()) >= self._window_ends:
                self._left = self._most
                self._window_ends = now + limits.MESSAGES_PER_SOCKET.seconds
            if not self._left:
                self.flooded = True
                return {"type": "websocket.disconnect", "code": status.WS_1008_POLICY_VIOLATION}
            self._left -= 1
        return message


def _check_head(scope: Scope) -> None:
    address = len(scope["raw_path"]) + len(scope["query_string"])
    if address > limits.URL_BYTES:
        message = trn(
            "An address has at most {count:,} character.",
            "An address has at most {count:,} characters.",
            limits.URL_BYTES,
        )
        raise Refusal("url_too_long", message)
    # The parser only refuses a head that is still incomplete at the limit.
    if (
        address + sum(len(name) + len(value) for name, value in scope["headers"])
        > limits.HEAD_BYTES
    ):
        message = trn(
            "The address and headers are over {count:,} byte.",
            "The address and headers are over {count:,} bytes.",
            limits.HEAD_BYTES,
        )
        raise Refusal("invalid", message)
    if is_foreign(scope):
        raise Refusal("other_origin", tr("Pages of another site may not call this one."))


async def _close_flooded(send: Send) -> None:
    refusal = limits.TooMany(limits.MESSAGES_PER_SOCKET)
    text = json.dumps({"type": "error", **errors.error_view(refusal)})
    await send({"type": "websocket.send", "text": text})
    await send({"type": "websocket.close", "code": status.WS_1008_POLICY_VIOLATION})
