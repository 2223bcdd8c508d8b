"""The page of the lessons. It holds them all, with the answer to every move, so no tap waits."""

from fastapi import APIRouter, Request, Response

from wallwise.features.games.boards import routes_of
from wallwise.features.games.views import board_view
from wallwise.features.lessons import actions
from wallwise.features.players.callers import ViewerId
from wallwise.play.errors import Refusal
from wallwise.play.names import PAWN_COLOURS
from wallwise.walls.lessons.course import LESSONS, Lesson
from wallwise.walls.lessons.turns import Turn, turns_of
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say
from wallwise.web.rendering import render
from wallwise.words import tr

router = APIRouter(include_in_schema=False)

NUMBERS = [str(number) for number in range(1, len(LESSONS) + 1)]
FIRST_GAME = {"mode": "duel", "opponent": "ai", "skill": 2}


@router.get("/walls/learn")
async def learn_page(
    request: Request, node: CurrentNode, viewer: ViewerId, lesson: str | None = None
) -> Response:
    if lesson not in (None, *NUMBERS):
        raise Refusal("not_found", tr("There are lessons 1 to {last}.", last=len(LESSONS)))
    data = {
        "lessons": [_lesson_view(one) for one in LESSONS],
        "names": [None, *map(say, PAWN_COLOURS[1:])],
        "done": await node.read(actions.done_by, viewer) if viewer else [],
        "first_game": FIRST_GAME,
    }
    return render(request, "lessons/learn.html", data=data)


def _lesson_view(lesson: Lesson) -> dict[str, object]:
    turns = turns_of(lesson)
    return {
        "name": lesson.name,
        "title": say(lesson.title),
        "task": say(lesson.task),
        "moral": say(lesson.moral),
        "starred": lesson.starred,
        "in_hand": lesson.in_hand,
        "board": board_view(turns[0].position.mode),
        "turns": [_turn_view(turn) for turn in turns],
    }


def _turn_view(turn: Turn) -> dict[str, object]:
    position = turn.position
    return {
        "position": str(position),
        "routes": routes_of(position),
        "answers": turn.answers,
    }
