"""The page of a puzzle, and the dailies' calendar."""

from fastapi import APIRouter, Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.responses import RedirectResponse

from wallwise.features.dailies import days
from wallwise.features.games.views import board_view
from wallwise.features.players.callers import ViewerId
from wallwise.features.tactics import actions, views
from wallwise.features.tactics.actions import Task
from wallwise.features.tactics.api import NamedTask, prepared_daily
from wallwise.node.node import Node
from wallwise.play.names import PAWN_COLOURS
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say
from wallwise.web.rendering import render

router = APIRouter(prefix="/walls", include_in_schema=False)


@router.get("/puzzles")
async def trainer(node: CurrentNode, viewer: ViewerId) -> Response:
    """The address names the puzzle, so that it is the link to share."""
    return RedirectResponse(f"/walls/puzzles/{await node.read_slowly(actions.next_id, viewer)}")


@router.get("/puzzles/{puzzle_id}")
async def puzzle_page(
    request: Request, task: NamedTask, node: CurrentNode, viewer: ViewerId
) -> Response:
    if task.entry.day:
        return RedirectResponse(f"/walls/daily/{task.entry.day}")
    return await _page(request, node, viewer, task, "tactics/trainer.html")


@router.get("/daily")
async def today(node: CurrentNode) -> Response:
    """The address names the day, so that a reload after midnight keeps the puzzle."""
    return RedirectResponse(f"/walls/daily/{node.now().site_day}")


@router.get("/daily/{day}")
async def daily_page(request: Request, day: str, node: CurrentNode, viewer: ViewerId) -> Response:
    task = await prepared_daily(node, day)
    return await _page(request, node, viewer, task, "tactics/daily.html")


@router.get("/dailies")
async def calendar_page(
    request: Request, node: CurrentNode, viewer: ViewerId, month: str = ""
) -> Response:
    now = node.now()
    attempts = await node.read(actions.own_attempts, viewer)
    return render(
        request,
        "tactics/calendar.html",
        month=days.month_shown(now, month),
        plays={attempt.entry.day: attempt for attempt in attempts},
        data=jsonable_encoder(views.day_view(attempts, now)),
    )


async def _page(
    request: Request, node: Node, viewer: str | None, task: Task, template: str
) -> Response:
    position, day = task.puzzle.position, task.entry.day
    data = {
        "puzzle": views.puzzle_view(
            task, await node.read(actions.own_attempts, viewer), node.now()
        ),
        "legal": position.legal_moves(),
        "layout": board_view(position.mode),
        "rival": say(PAWN_COLOURS[1 - position.turn]),
    }
    written = day and days.written(day)
    return render(request, template, data=jsonable_encoder(data), mode=position.mode, day=written)
