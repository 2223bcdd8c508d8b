"""The moment at which a use case runs."""

import time
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from wallwise.arena.seat import Millis


def wall_clock() -> Millis:
    return time.time_ns() // 1_000_000


def day_of(instant: Millis, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(instant // 1000, zone).date()


class Now(NamedTuple):
    ms: Millis
    site_zone: ZoneInfo
    node: str
    """The node on whose clock this was read."""

    @property
    def site_day(self) -> date:
        return day_of(self.ms, self.site_zone)
