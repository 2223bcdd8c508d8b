"""The calls of the trainer and of the daily puzzle."""

import re
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from wallwise.features.dailies import days
from wallwise.features.players import searches
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.features.tactics import actions, jobs, views
from wallwise.features.tactics.actions import Task
from wallwise.features.tactics.views import PuzzlePlay, PuzzleView
from wallwise.node.node import Node
from wallwise.web.dependencies import CurrentNode

router = APIRouter(prefix="/api/walls/puzzles", tags=["Walls puzzles"])

DAY = re.compile(r"today|\d+-\d+-\d+")


class PuzzleMove(BaseModel):
    move: str | None = Field(None, max_length=20)
    ply: int = Field(0, ge=0, description="How many `moves` the caller has seen.")
    give_up: bool = Field(False, description="Ends it with the solution, in place of a move.")


async def prepared_daily(node: Node, text: str) -> Task:
    asked = days.read_day(text)
    day = node.now().site_day if asked == "today" else asked
    return await node.read(actions.stored_daily, day) or await node.write(actions.keep_daily, day)


async def named_task(puzzle_id: str, node: CurrentNode, viewer: ViewerId) -> Task:
    name = days.link_end(puzzle_id)
    if DAY.fullmatch(name):
        return await prepared_daily(node, name)
    if name == "next":
        name = await node.read_slowly(actions.next_id, viewer)
    found = await node.read(actions.linked, name, viewer)
    return found if isinstance(found, Task) else await prepared_daily(node, str(found))


NamedTask = Annotated[Task, Depends(named_task)]


@router.get("/{puzzle_id}")
async def get_puzzle(task: NamedTask, node: CurrentNode, viewer: ViewerId) -> PuzzleView:
    """A puzzle by its id, the trainer's `next` one, or the daily of a date or of `today`."""
    return views.puzzle_view(task, await node.read(actions.own_attempts, viewer), node.now())


@router.post("/{puzzle_id}/play")
async def play_puzzle(
    task: NamedTask, body: PuzzleMove, request: Request, node: CurrentNode, caller: Caller
) -> PuzzlePlay:
    """Try a move, or give up. With neither, it tells where the caller stands, and opens a daily."""
    judgement = None
    if body.move is not None and not body.give_up:
        played = await node.read(actions.to_move, caller.id, task, body.ply)
        tried = task.after([*played.entries, body.move])
        answer = await searches.quick_search(request, jobs.judge, played, tried.entries[-1])
        own = await caller.write(actions.note_move, caller.id, task, tried, answer)
        judgement = views.judgement(task, tried, answer)
    else:
        own = await node.read(actions.so_far, caller.id, task)
        if body.give_up and own.state == "open":
            job = partial(jobs.solved_line, task.puzzle, task.after(own.moves))
            line = await searches.dear_search(request, job)
            own = await caller.write(actions.give_up, caller.id, task, line)
        elif task.entry.day:
            await caller.write(actions.open_daily, caller.id, task)
    attempts = await node.read(actions.own_attempts, caller.id)
    return views.play_view(task, own, attempts, node.now(), judgement)
