"""The daily's pages: a day's level, and the calendar."""

import re
from calendar import Calendar
from datetime import date
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import HTMLResponse, RedirectResponse

from wallwise.features.dailies import actions
from wallwise.features.dailies.api import prepared_day
from wallwise.features.dailies.views import daily_view
from wallwise.features.players.callers import ViewerId
from wallwise.lights.board import board_name
from wallwise.play.errors import Refusal
from wallwise.play.streak import DAY
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import current_language, say
from wallwise.web.rendering import render
from wallwise.web.template_words import local_date
from wallwise.words import tr

router = APIRouter(prefix="/lights", include_in_schema=False)

LINK = re.compile(r"/lights/daily\b(?:/([\w-]+))?")


def linked_day(text: str) -> date | Literal["today"] | None:
    """The day of a daily's link, which may stand in a shared result, but not in a level file."""
    link = None if "{" in text else LINK.search(text)
    return _read_day(link[1] or "today") if link else None


@router.get("/daily")
async def today(node: CurrentNode) -> RedirectResponse:
    """The address names the day, so that a reload after midnight keeps the level."""
    return RedirectResponse(f"/lights/daily/{node.now().site_day}")


@router.get("/daily/{day}")
async def daily_page(request: Request, day: str, node: CurrentNode) -> HTMLResponse:
    """The same for every player, since browsers keep it for offline play."""
    shown = await prepared_day(_read_day(day), request, node)
    daily = await node.read(actions.look, shown, None)
    name = say(tr("Daily · {day}", day=_written(shown)))
    data = {**daily_view(daily, node.now()), "name": name, "board": board_name(daily.level)}
    return render(request, "dailies/daily.html", data=jsonable_encoder(data), is_daily=True)


@router.get("/dailies")
async def calendar_page(
    request: Request, node: CurrentNode, viewer: ViewerId, month: str = ""
) -> HTMLResponse:
    now = node.now()
    asked = _read_month(month) if month else now.site_day
    first = max(actions.FIRST_DAY, min(asked, now.site_day)).replace(day=1)
    earlier, later = first - DAY, (first + 31 * DAY).replace(day=1)
    calendar = Calendar(current_language().locale.first_week_day)
    plays = await node.read(actions.own_plays, viewer)
    return render(
        request,
        "dailies/calendar.html",
        today=now.site_day,
        month=first,
        weeks=calendar.monthdatescalendar(first.year, first.month),
        earlier=earlier if earlier >= actions.FIRST_DAY else None,
        later=later if later <= now.site_day else None,
        plays={play.day: play for play in plays},
        statistics=actions.statistics(plays, now.site_day),
        data={"next_in_ms": actions.time_until_next(now)},
    )


def _written(day: date) -> str:
    """English that names no region puts the day first, as the site's own spelling is British."""
    return f"{day.day} {day:%b %Y}" if current_language().tag == "en" else local_date(day)


def _read_day(text: str) -> date | Literal["today"]:
    # Chat apps leave the sentence's punctuation after a link.
    text = text.rstrip(".,;:!?)]'\"")
    try:
        return "today" if text == "today" else date.fromisoformat(text)
    except ValueError:
        problem = tr("There is no such day. A daily’s link ends in a date, such as 2026-01-31.")
        raise Refusal("not_found", problem) from None


def _read_month(text: str) -> date:
    try:
        return date.fromisoformat(f"{text}-01")
    except ValueError:
        problem = tr("There is no such month. Write it as year and month, such as 2026-01.")
        raise Refusal("invalid", problem) from None
