"""The moment at which a use case runs, and the site that it runs on."""

import time
from datetime import date, datetime
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from wallwise.play.seat import Millis

if TYPE_CHECKING:
    from wallwise.node.feature import Feature


def wall_clock() -> Millis:
    return time.time_ns() // 1_000_000


def day_of(instant: Millis, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(instant // 1000, zone).date()


class Now(NamedTuple):
    ms: Millis
    site_zone: ZoneInfo
    node: str
    """The node on whose clock this was read."""
    features: tuple["Feature", ...]
    """Whose hooks a use case calls."""

    @property
    def site_day(self) -> date:
        return day_of(self.ms, self.site_zone)
