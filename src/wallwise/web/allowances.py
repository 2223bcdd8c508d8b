"""What each address, player and name has used of the limits, in this node's memory."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from fastapi.requests import HTTPConnection

from wallwise.node.limits import Limit, TooMany

SWEEP_SECONDS = 60
HOUSEHOLD_BITS = 64
"""One IPv6 subscriber can send from any address of a network this large."""


class Window(NamedTuple):
    """Opens with the first use, and lasts for the limit's seconds."""

    ends_at: float
    used: int = 0


class Allowances:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._windows: dict[tuple[Limit, tuple[str, ...]], Window] = {}
        self._sweep_at = 0.0
        self._held: Counter[tuple[Limit, str]] = Counter()

    def spend(self, limit: Limit, *who: str) -> None:
        if not self.count(limit, *who):
            raise self._refusal(limit, *who)

    def count(self, limit: Limit, *who: str) -> bool:
        """Counts one use, and says whether it was within the limit."""
        self._sweep()
        ends_at, used = self._window(limit, *who)
        self._windows[limit, who] = Window(ends_at, used + 1)
        return used < limit.scaled(self.scale)

    def left(self, limit: Limit, *who: str) -> bool:
        return self._window(limit, *who).used < limit.scaled(self.scale)

    def check(self, limit: Limit, *who: str) -> None:
        if not self.left(limit, *who):
            raise self._refusal(limit, *who)

    def forgive(self, limit: Limit, *who: str) -> None:
        self._windows.pop((limit, who), None)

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

    def _window(self, limit: Limit, *who: str) -> Window:
        now, window = time.time(), self._windows.get((limit, who))
        return window if window and window.ends_at > now else Window(now + limit.seconds)

    def _sweep(self) -> None:
        if (now := time.time()) >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            self._windows = {key: one for key, one in self._windows.items() if one.ends_at > now}

    def _refusal(self, limit: Limit, *who: str) -> TooMany:
        wait = self._window(limit, *who).ends_at - time.time()
        return TooMany(limit, max(1, math.ceil(wait)))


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


def spend_for_address(caller: HTTPConnection, limit: Limit) -> None:
    allowances_of(caller).spend(limit, address_of(caller))
