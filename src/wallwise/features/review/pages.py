"""The pages that review a game, and the one that imports it."""

from fastapi import APIRouter, Request, Response

from wallwise.features.games.boards import LAYOUTS
from wallwise.features.players.callers import ViewerId
from wallwise.features.review import actions
from wallwise.features.review.views import durations_of, reader_of, saved_record_view
from wallwise.walls import game_text
from wallwise.web.dependencies import CurrentNode, Id
from wallwise.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/games/{game_id}/review")
async def game_review_page(
    request: Request, game_id: Id, node: CurrentNode, viewer: ViewerId
) -> Response:
    saved = await node.read(actions.finished_game, game_id)
    data = {
        "boards": LAYOUTS,
        "id": saved.id,
        "record": saved_record_view(saved),
        "you": reader_of(saved, viewer),
        "durations": durations_of(saved),
        "ways_out": [seat.out for seat in saved.game.seats],
    }
    return render(request, "review/review.html", data=data, online=saved.terms.online)


@router.get("/walls/review")
async def text_review_page(request: Request) -> Response:
    """The game is in the address's fragment, so a link to it needs nothing stored."""
    data: dict[str, object] = {
        "boards": LAYOUTS,
        "id": None,
        "record": None,
        "you": None,
        "durations": [],
        "ways_out": [],
    }
    return render(request, "review/review.html", data=data)


@router.get("/walls/import")
async def import_page(request: Request) -> Response:
    return render(request, "review/import.html", data={"max_length": game_text.MAX_LENGTH})
