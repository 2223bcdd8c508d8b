"""Making a daily's level, which takes a second or so. Tomorrow's is made before midnight."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from fastapi import Request

from wallwise.features.dailies import days
from wallwise.features.players import searches
from wallwise.lights import Level
from wallwise.lights.daily import daily_level
from wallwise.node.feature import Duty
from wallwise.node.node import Node
from wallwise.node.warm_up import THE_SITE
from wallwise.play.streak import DAY

PAUSE_SECONDS = 60
AHEAD_MS = 600_000

_made_ahead: dict[date, Level] = {}
"""Not stored yet, so that a release that comes before its day still agrees with other sites."""


def duties(node: Node) -> Iterable[Duty]:
    """A node that starts its search processes only on demand starts none for this."""
    wanted = node.settings.preload_searches
    return [Duty(PAUSE_SECONDS, partial(make_ahead, node))] if wanted else []


async def make_ahead(node: Node) -> None:
    now = node.now()
    tomorrow = now.site_day + DAY
    if days.time_until_next(now) <= AHEAD_MS and tomorrow not in _made_ahead:
        level = await node.searches.run(THE_SITE, "dear", partial(daily_level, tomorrow))
        _made_ahead.clear()
        _made_ahead[tomorrow] = level


async def level_of(day: date, request: Request) -> Level:
    return _made_ahead.get(day) or await searches.dear_search(request, partial(daily_level, day))
