"""The calls that report how a Lights level went, and that look a result up."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from wallwise.features.players.callers import Caller
from wallwise.features.results import actions, par
from wallwise.features.results.actions import Finish, Help
from wallwise.lights import Level
from wallwise.lights.board import NAME_LENGTH, board_name
from wallwise.web.dependencies import CurrentNode

router = APIRouter(prefix="/api/lights", tags=["Lights"])


class Begun(BaseModel):
    level: str = Field(description="A share code.")


class WalkOut(Begun):
    moves: str = Field(max_length=2000)
    hint: bool = False
    solution: bool = Field(False, description="Whether Show solution was used.")
    waited_ms: int = Field(0, ge=0, description="How long ago the walk ended.")


class Best(BaseModel):
    stars: int = Field(description="Of the caller's best result on this board, or 0.")
    moves: int | None


class Recorded(Best):
    earned: int = Field(description="The stars of this walk.")
    hint: bool
    solution: bool


@router.post("/results")
async def record_result(
    body: WalkOut, request: Request, node: CurrentNode, caller: Caller
) -> Recorded:
    """Report a walk out. The site replays it, measures par, and keeps the caller's best."""
    level = Level.parse(body.level)
    board, moves = board_name(level), len(actions.checked_solution(level, body.moves))
    # Read before the search, so that a solution asked for after walking out does not count.
    known = await node.read(actions.counted_help, caller.id, board, body.waited_ms)
    taken = known.plus(Help(body.hint, body.solution))
    proved_par = None if any(taken) else await par.measure(request, level)
    finish = Finish(board, moves, proved_par, taken, body.waited_ms)
    best = await caller.write(actions.record, caller.id, finish)
    return Recorded(stars=best.stars, moves=best.moves, earned=finish.stars, **taken._asdict())


@router.get("/results/{board}")
async def get_result(
    board: Annotated[str, Path(pattern=f"^[0-9a-f]{{{NAME_LENGTH}}}$")],
    node: CurrentNode,
    caller: Caller,
) -> Best:
    """The caller's best result on a board, as `/api/lights/read` names it."""
    best = (await node.read(actions.best, caller.id, [board])).get(board)
    return Best(stars=best.stars, moves=best.moves) if best else Best(stars=0, moves=None)


@router.post("/attempts", status_code=204)
async def note_attempt(body: Begun, caller: Caller) -> None:
    """Say that the caller has begun a level, which the gallery counts as a try."""
    await caller.write(actions.begin, caller.id, board_name(Level.parse(body.level)))
