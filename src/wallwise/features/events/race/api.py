"""Playing a Lights race."""

from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.features.events.lookup import FoundEvent
from wallwise.features.events.race import actions
from wallwise.features.events.race.actions import LevelState, Stage
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.features.puzzles.api import MAX_MOVES_LENGTH
from wallwise.lights import Level
from wallwise.web.dependencies import CurrentNode

router = APIRouter(prefix="/api/events/{code}/levels", tags=["Events"])


class StageView(TypedDict):
    number: int
    state: LevelState
    par: int | None
    moves: int | None


class HandedLevel(StageView):
    code: str
    level: dict[str, Any]


class RaceLevels(TypedDict):
    levels: list[StageView]


class RaceSolution(BaseModel):
    moves: str = Field(max_length=MAX_MOVES_LENGTH)


@router.get("")
async def list_levels(event: FoundEvent, node: CurrentNode, viewer: ViewerId) -> RaceLevels:
    """How far the caller has come in a race."""
    return levels_view(await node.read(actions.stages, event.code, viewer))


@router.get("/{number}")
async def get_level(
    event: FoundEvent, number: int, node: CurrentNode, viewer: ViewerId
) -> HandedLevel:
    """Once the one before is solved or skipped. After the race, anybody gets any of them."""
    return level_view(await node.read(actions.handed_out, event.code, viewer, number))


@router.post("/{number}/solve")
async def solve_race_level(
    event: FoundEvent, number: int, body: RaceSolution, caller: Caller
) -> RaceLevels:
    """The site replays the moves. The first solution stands."""
    return levels_view(
        await caller.write(actions.report, event.code, caller.id, number, body.moves)
    )


@router.post("/{number}/skip")
async def skip_race_level(event: FoundEvent, number: int, caller: Caller) -> RaceLevels:
    """Opens the next level. This one can be taken up again."""
    return levels_view(await caller.write(actions.report, event.code, caller.id, number, None))


def levels_view(stages: Iterable[Stage]) -> RaceLevels:
    return {"levels": [_stage_view(stage) for stage in stages]}


def level_view(stage: Stage) -> HandedLevel:
    code = stage.level.level
    return {**_stage_view(stage), "code": code, "level": Level.parse(code).to_dict()}


def _stage_view(stage: Stage) -> StageView:
    return {
        "number": stage.level.number,
        "state": stage.state,
        "par": None if stage.state == "locked" else stage.level.par,
        "moves": len(stage.moves) if stage.moves else None,
    }
