"""What each address, player and name has used of the limits, in this node's memory."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from weakref import WeakValueDictionary

from fastapi.requests import HTTPConnection
from limits import RateLimitItem, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from wallwise.site.limits import Limit, TooMany

SWEEP_SECONDS = 60
HOUSEHOLD_BITS = 64
"""One IPv6 subscriber can send from any address of a network this large."""


class SeldomSweptStorage(MemoryStorage):
    """The library's own starts a thread that walks every key, up to a hundred times a second."""

    _sweep_at = 0.0

    def incr(self, key: str, expiry: float, amount: int = 1) -> int:
        now = time.time()
        if now >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            for each in list(self.expirations):
                self.get(each)  # drops it if it has expired
        if not self.get(key):
            self.expirations[key] = now + expiry
        self.storage[key] += amount
        return self.storage[key]


class Allowances:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.search_turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._rates = FixedWindowRateLimiter(SeldomSweptStorage())
        self._held: Counter[tuple[Limit, str]] = Counter()

    def spend(self, limit: Limit, *who: str) -> None:
        if not self.count(limit, *who):
            raise self._refusal(limit, *who)

    def count(self, limit: Limit, *who: str) -> bool:
        """Counts one use, and says whether it was within the limit."""
        return self._rates.hit(self._rate(limit), *who)

    def left(self, limit: Limit, *who: str) -> bool:
        return self._rates.test(self._rate(limit), *who)

    def check(self, limit: Limit, *who: str) -> None:
        if not self.left(limit, *who):
            raise self._refusal(limit, *who)

    def forgive(self, limit: Limit, *who: str) -> None:
        self._rates.clear(self._rate(limit), *who)

    @contextmanager
    def holding(self, limit: Limit, who: str = "") -> Iterator[None]:
        key = limit, who
        if self._held[key] >= limit.scaled(self.scale):
            raise TooMany(limit)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]

    def _rate(self, limit: Limit) -> RateLimitItem:
        return RateLimitItemPerSecond(limit.scaled(self.scale), limit.seconds, repr(limit))

    def _refusal(self, limit: Limit, *who: str) -> TooMany:
        reset_at = self._rates.get_window_stats(self._rate(limit), *who).reset_time
        return TooMany(limit, max(1, math.ceil(reset_at - time.time())))


def allowances_of(caller: HTTPConnection) -> Allowances:
    allowances: Allowances = caller.app.state.allowances
    return allowances


def address_of(caller: HTTPConnection) -> str:
    """Behind a trusted proxy, uvicorn has already put the forwarded address here."""
    host = caller.client.host if caller.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), HOUSEHOLD_BITS), strict=False))
