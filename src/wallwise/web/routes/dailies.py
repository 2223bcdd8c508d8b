"""The daily's calls."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from wallwise.lights.daily import daily_level
from wallwise.site import dailies
from wallwise.web import guards
from wallwise.web.dependencies import Caller, CurrentNode, ViewerId
from wallwise.web.views.daily import DailyView, OwnDailies, daily_view, play_view, statistics_view

router = APIRouter(prefix="/api", tags=["Lights"])


async def prepared_day(day: date | Literal["today"], request: Request, node: CurrentNode) -> date:
    day = node.now().site_day if day == "today" else day
    if await node.read(dailies.stored_level, day) is None:
        await node.write(dailies.keep, day, await guards.search(request, daily_level, day))
    return day


Day = Annotated[date, Depends(prepared_day)]


class Report(BaseModel):
    moves: str | None = Field(None, max_length=2000, description="A solution, once there is one.")
    hint: bool = False
    solution: bool = Field(False, description="Whether Show solution was used.")


@router.get("/lights/dailies/{day}")
async def get_daily(day: Day, node: CurrentNode, viewer: ViewerId) -> DailyView:
    """The daily of a date or of `today`. Tomorrow's is not served."""
    return daily_view(await node.read(dailies.look, day, viewer), node.now())


@router.post("/lights/dailies/{day}/play")
async def report(day: Day, body: Report, node: CurrentNode, caller: Caller) -> DailyView:
    """Say that the caller has opened a daily, taken help, or finished. Moves are replayed."""
    await caller.write(dailies.report, caller.id, day, body.moves, body.hint, body.solution)
    return daily_view(await node.read(dailies.look, day, caller.id), node.now())


@router.get("/me/dailies")
async def own_dailies(node: CurrentNode, caller: Caller) -> OwnDailies:
    """Every daily that the caller has opened, and their statistics."""
    plays = await node.read(dailies.own_plays, caller.id)
    statistics = dailies.statistics(plays, node.now().site_day)
    return {"plays": list(map(play_view, plays)), "statistics": statistics_view(statistics)}
