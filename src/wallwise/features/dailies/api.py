"""The daily's calls."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from wallwise.features.dailies import actions, making
from wallwise.features.dailies.views import (
    DailyView,
    OwnDailies,
    daily_view,
    play_view,
    statistics_view,
)
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.web.dependencies import CurrentNode

router = APIRouter(prefix="/api", tags=["Lights"])


async def prepared_day(day: date | Literal["today"], request: Request, node: CurrentNode) -> date:
    day = node.now().site_day if day == "today" else day
    if await node.read(actions.stored_level, day) is None:
        await node.write(actions.keep, day, await making.level_of(day, request))
    return day


Day = Annotated[date, Depends(prepared_day)]


class Report(BaseModel):
    moves: str | None = Field(None, max_length=2000, description="A solution, once there is one.")
    hint: bool = False
    solution: bool = Field(False, description="Whether Show solution was used.")


@router.get("/lights/dailies/{day}")
async def get_daily(day: Day, node: CurrentNode, viewer: ViewerId) -> DailyView:
    """The daily of a date or of `today`. Tomorrow's is not served."""
    return daily_view(await node.read(actions.look, day, viewer), node.now())


@router.post("/lights/dailies/{day}/play")
async def report(day: Day, body: Report, node: CurrentNode, caller: Caller) -> DailyView:
    """Say that the caller has opened a daily, taken help, or finished. Moves are replayed."""
    await caller.write(actions.report, caller.id, day, body.moves, body.hint, body.solution)
    return daily_view(await node.read(actions.look, day, caller.id), node.now())


@router.get("/me/dailies")
async def own_dailies(node: CurrentNode, caller: Caller) -> OwnDailies:
    """Every daily that the caller has opened, and their statistics."""
    plays = await node.read(actions.own_plays, caller.id)
    statistics = actions.statistics(plays, node.now().site_day)
    return {"plays": list(map(play_view, plays)), "statistics": statistics_view(statistics)}
