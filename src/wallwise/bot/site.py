"""Calls to a site that may be down, or restarting."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar

import aiohttp

from wallwise.bot.address import origin_of
from wallwise.bot.errors import Failure, Forgotten, Refused, Unreachable

CALL_SECONDS = 10
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 5
"""Short, since the clocks run from the moment that the site is back."""

Json = dict[str, Any]
Say = Callable[[str], None]
T = TypeVar("T")


def pauses() -> Iterator[float]:
    """Back-off. It is uneven, so that a site's bots do not all return at one instant."""
    seconds = FIRST_PAUSE_SECONDS
    while True:
        yield seconds * random.uniform(0.6, 1)
        seconds = min(2 * seconds, LONGEST_PAUSE_SECONDS)


def new_session() -> aiohttp.ClientSession:
    timeout = aiohttp.ClientTimeout(total=CALL_SECONDS)
    return aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar())


class Site:
    def __init__(self, session: aiohttp.ClientSession, origin: str, say: Say) -> None:
        self.session = session
        self.origin = origin
        self.token: str | None = None
        self.player_id: str | None = None
        self._say = say
        self._lost = False

    @property
    def headers(self) -> dict[str, str]:
        """Naming the player makes a forgotten token an error, and not a watcher's view."""
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return token | ({"Wallwise-Player": self.player_id} if self.player_id else {})

    async def locate(self) -> None:
        """Check that this is a site for bots. It may redirect, as from HTTP to HTTPS."""
        try:
            async with self.session.get(f"{self.origin}/api/lobby") as response:
                lobby = await _answer(response)
        except (aiohttp.ClientError, OSError) as error:
            raise Unreachable(_cause(error)) from error
        except (Refused, Forgotten):
            lobby = {}
        if "bots" not in lobby:
            raise Failure(f"{self.origin} is not a Wallwise site that lists bots.")
        self.origin = origin_of(str(response.url))

    async def call(self, method: str, path: str, **body: object) -> Json:
        """Waits for the site as long as it takes, so the call must be harmless to repeat."""
        return await self.persist(lambda: self.call_once(method, path, **body))

    async def call_once(self, method: str, path: str, **body: object) -> Json:
        url = f"{self.origin}/api{path}"
        try:
            async with self.session.request(
                method, url, json=body or None, headers=self.headers, allow_redirects=False
            ) as response:
                return await _answer(response)
        except (aiohttp.ClientError, OSError) as error:
            raise Unreachable(_cause(error)) from error

    async def persist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        waits = pauses()
        while True:
            try:
                answer = await attempt()
            except Unreachable as error:
                if not (self._lost or error.retry_after):
                    self._lost = True
                    self._say(f"The site does not answer ({error}). Trying again.")
                await asyncio.sleep(max(next(waits), error.retry_after))
            else:
                if self._lost:
                    self._lost = False
                    self._say("The site is back.")
                return answer


async def _answer(response: aiohttp.ClientResponse) -> Json:
    try:
        answer = {} if response.status == 204 else await response.json()
    except (aiohttp.ContentTypeError, ValueError):
        answer = None  # such as a proxy's page, while the site behind it is down
    match response.status, answer:
        case 200 | 201 | 204, dict():
            return dict(answer)
        case 401, {"error": "no_token"}:
            raise Forgotten
        case 403, {"error": "banned"}:
            raise Failure("The site's host has banned this bot.")
        case 429, {"message": message}:
            seconds = response.headers.get("Retry-After", "")
            raise Unreachable(message, int(seconds) if seconds.isdecimal() else 1)
        case status, {"error": code, "message": message} if status < 500:
            raise Refused(code, message)
    raise Unreachable(f"HTTP {response.status}, with no answer from Wallwise")


def _cause(error: Exception) -> str:
    match error:
        case aiohttp.ClientSSLError():
            return f"HTTPS failed: {error.os_error}"
        case aiohttp.ClientConnectorDNSError():
            return "the name is unknown"
        case aiohttp.ClientConnectorError():
            return "no connection"
        case TimeoutError():
            return f"silent for {CALL_SECONDS} s"
    return str(error) or "the connection broke"
