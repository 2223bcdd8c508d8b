"""The daily's pages: a day's level, and the calendar."""

import re
from datetime import date
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import HTMLResponse

from wallwise.features.dailies import actions, days
from wallwise.features.dailies.api import prepared_day
from wallwise.features.dailies.views import daily_view
from wallwise.features.players.callers import ViewerId
from wallwise.lights.board import board_name
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say
from wallwise.web.rendering import render
from wallwise.words import tr

router = APIRouter(prefix="/lights", include_in_schema=False)

LINK = re.compile(r"/lights/daily\b(?:/([\w-]+))?")


def linked_day(text: str) -> date | Literal["today"] | None:
    """The day of a daily's link, which may stand in a shared result, but not in a level file."""
    link = None if "{" in text else LINK.search(text)
    return days.read_day(link[1] or "today") if link else None


@router.get("/daily")
async def today(request: Request, node: CurrentNode) -> HTMLResponse:
    """A redirect would cost a round trip, so the page's script puts the day in the address."""
    return await daily_page(request, "today", node)


@router.get("/daily/{day}")
async def daily_page(request: Request, day: str, node: CurrentNode) -> HTMLResponse:
    """The same for every player, since browsers keep it for offline play."""
    shown = await prepared_day(days.read_day(day), request, node)
    daily = await node.read(actions.look, shown, None)
    name = say(tr("Daily · {day}", day=days.written(shown)))
    data = {**daily_view(daily, node.now()), "name": name, "board": board_name(daily.level)}
    return render(request, "dailies/daily.html", data=jsonable_encoder(data), is_daily=True)


@router.get("/dailies")
async def calendar_page(
    request: Request, node: CurrentNode, viewer: ViewerId, month: str = ""
) -> HTMLResponse:
    now = node.now()
    plays = await node.read(actions.own_plays, viewer)
    return render(
        request,
        "dailies/calendar.html",
        month=days.month_shown(now, month),
        plays={play.day: play for play in plays},
        statistics=actions.statistics(plays, now.site_day),
        data={"next_in_ms": days.time_until_next(now)},
    )
