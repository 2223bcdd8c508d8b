"""The daily's pages: a day's level, and the calendar."""

from calendar import Calendar
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import HTMLResponse, RedirectResponse

from wallwise.arena.streak import DAY
from wallwise.site import dailies
from wallwise.web.dependencies import CurrentNode, ViewerId
from wallwise.web.rendering import render
from wallwise.web.routes.dailies import Day
from wallwise.web.views.daily import daily_view

router = APIRouter(prefix="/lights", include_in_schema=False)

Month = Annotated[str | None, Query(pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$")]


@router.get("/daily")
async def today(node: CurrentNode) -> RedirectResponse:
    """The address names the day, so that a reload after midnight keeps the level."""
    return RedirectResponse(f"/lights/daily/{node.now().site_day}")


@router.get("/daily/{day}")
async def daily_page(
    request: Request, day: Day, node: CurrentNode, viewer: ViewerId
) -> HTMLResponse:
    daily = daily_view(await node.read(dailies.look, day, viewer), node.now())
    data = jsonable_encoder({**daily, "name": f"Daily · {day.day} {day:%b %Y}"})
    return render(request, "lights/daily.html", data=data)


@router.get("/dailies")
async def calendar_page(
    request: Request, node: CurrentNode, viewer: ViewerId, month: Month = None
) -> HTMLResponse:
    now = node.now()
    asked = date.fromisoformat(f"{month}-01") if month else now.site_day
    first = max(dailies.FIRST_DAY, min(asked, now.site_day)).replace(day=1)
    earlier, later = first - DAY, (first + 31 * DAY).replace(day=1)
    plays = await node.read(dailies.own_plays, viewer)
    return render(
        request,
        "lights/daily_calendar.html",
        today=now.site_day,
        month=first,
        weeks=Calendar().monthdatescalendar(first.year, first.month),
        earlier=earlier if earlier >= dailies.FIRST_DAY else None,
        later=later if later <= now.site_day else None,
        plays={play.day: play for play in plays},
        statistics=dailies.statistics(plays, now.site_day),
        data={"next_in_ms": dailies.time_until_next(now)},
    )
