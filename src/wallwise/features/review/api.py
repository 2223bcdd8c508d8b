"""Hints, routes, reviews, and games as text."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wallwise.features.games import actions as games
from wallwise.features.games import skills
from wallwise.features.games.api import AtPly
from wallwise.features.games.boards import routes_of
from wallwise.features.games.fair_play import check_fair
from wallwise.features.players import searches
from wallwise.features.players.callers import Caller, ViewerId
from wallwise.features.review import actions, explaining
from wallwise.features.review.explanation_views import (
    Explanation,
    RetryView,
    explanation_view,
    retry_view,
)
from wallwise.features.review.shelves import Shelf, StoredShelf
from wallwise.features.review.views import (
    ImportView,
    RecordView,
    ReviewPiece,
    import_view,
    names_of,
    piece_view,
    reader_of,
    saved_record_view,
)
from wallwise.node.node import Node
from wallwise.play.errors import Refusal
from wallwise.play.saved_game import SavedGame
from wallwise.walls import Position, game_text
from wallwise.walls.engine.review import Step
from wallwise.walls.notation import normal_form
from wallwise.web.dependencies import CurrentNode, Id

router = APIRouter(tags=["Analysis"])

FIRST = "The first ply of the piece: 0, and then each answer's `next`."
PART = "`rough` for a quick graph, a piece's number from 0, or `whole`."


class GameAsText(BaseModel):
    text: str = Field(examples=["1. e2 2. e8 3. e7h"])


class TextToImport(GameAsText):
    first: int | None = Field(None, ge=0, description="The seat that begins, if no position says.")
    walls: game_text.WallNames = Field("lower", description="The left square that names a wall.")


class PieceOfText(GameAsText):
    first: int = Field(0, ge=0, description=FIRST)


class PartOfText(GameAsText):
    part: explaining.Part = Field("whole", description=PART)


class AnotherTry(BaseModel):
    position: str = Field(examples=["duel e1,e9 10,10 - 0"])
    move: str = Field(max_length=20, examples=["d1"])
    better: str = Field(max_length=20, examples=["e2"], description="The move to match.")
    played: str | None = Field(None, max_length=20, description="The mistake, which never does.")


class Hint(TypedDict):
    move: str


class Routes(TypedDict):
    position: str
    routes: list[Sequence[str]]


@router.post("/api/games/{game_id}/hint")
async def hint(
    game_id: Id, body: AtPly, request: Request, node: CurrentNode, caller: Caller
) -> Hint:
    """A good move for the caller, in a game against the AI or on one device."""
    saved = await node.read(actions.game_to_hint, game_id, caller.id, body.ply)
    move = await searches.dear_search(request, partial(actions.hint, saved.game.record))
    await _note_help(node, saved)
    return {"move": move}


@router.get("/api/games/{game_id}/routes")
async def routes(game_id: Id, node: CurrentNode, caller: Caller) -> Routes:
    """One shortest route for each pawn, in a game against the AI or on one device."""
    saved = await node.read(actions.game_to_help, game_id, caller.id)
    await _note_help(node, saved)
    position = saved.game.record.position
    return {"position": str(position), "routes": routes_of(position)}


@router.get("/api/games/{game_id}/record")
async def export_game(game_id: Id, node: CurrentNode) -> RecordView:
    """The game so far, with its `text` to keep or to import."""
    return saved_record_view(await node.read(games.find, game_id))


@router.get("/api/games/{game_id}/review")
async def review_game(
    game_id: Id,
    request: Request,
    node: CurrentNode,
    viewer: ViewerId,
    first: Annotated[int, Query(ge=0, description=FIRST)] = 0,
) -> ReviewPiece:
    """A piece of the review of a finished game."""
    saved = await node.read(actions.finished_game, game_id)
    shelf = StoredShelf(request, saved.game.record, node, saved.id)
    return await _review_piece(node, shelf, viewer, first)


@router.get("/api/games/{game_id}/explanation")
async def explain_game(
    game_id: Id,
    request: Request,
    node: CurrentNode,
    viewer: ViewerId,
    part: Annotated[explaining.Part, Query(description=PART)] = "whole",
) -> Explanation:
    """A finished game's best moves, and its mistakes with their reasons. It is made only once."""
    saved = await node.read(actions.finished_game, game_id)
    shelf = StoredShelf(request, saved.game.record, node, saved.id)
    found = await explaining.findings(node, shelf, viewer, part)
    return explanation_view(shelf.record, found, names_of(saved), reader_of(saved, viewer))


@router.post("/api/walls/import")
async def import_game(
    body: TextToImport, request: Request, node: CurrentNode, viewer: ViewerId
) -> ImportView:
    """Read a game from text, or name its first illegal move. Nothing is stored."""
    reading = await _read(request, body.text, body.first, body.walls)
    await node.read(check_fair, viewer, [reading.record.position])
    return import_view(reading)


@router.post("/api/walls/review")
async def review_text(
    body: PieceOfText, request: Request, node: CurrentNode, viewer: ViewerId
) -> ReviewPiece:
    """A piece of the review of a game given as text. An import's `text` keeps its reading."""
    record = (await _read(request, body.text)).record
    return await _review_piece(node, Shelf(request, record), viewer, body.first)


@router.post("/api/walls/explanation")
async def explain_text(
    body: PartOfText, request: Request, node: CurrentNode, viewer: ViewerId
) -> Explanation:
    """The same for a game given as text. Nothing is stored."""
    record = (await _read(request, body.text)).record
    found = await explaining.findings(node, Shelf(request, record), viewer, body.part)
    return explanation_view(record, found)


@router.post("/api/walls/retry")
async def retry(
    body: AnotherTry, request: Request, node: CurrentNode, viewer: ViewerId
) -> RetryView:
    """Whether a move is about as good as the better one, and if not, why."""
    position = Position.parse(body.position)
    given = [body.move, body.better, body.played or body.move]
    led_to = [actions.played(position, each) for each in given]
    await node.read(check_fair, viewer, [position, *led_to])
    move, better = normal_form(body.move), normal_form(body.better)
    played = normal_form(body.played) if body.played else None
    verdict, told = await searches.quick_search(
        request, explaining.retried, position, move, better, played
    )
    await node.read(check_fair, viewer, told)
    return retry_view(verdict)


async def _note_help(node: Node, saved: SavedGame) -> None:
    if saved.occupants[0].unaided:
        await node.write(skills.note_help, saved)


async def _read(
    request: Request, text: str, first: int | None = None, walls: game_text.WallNames = "lower"
) -> game_text.Reading:
    try:
        return await searches.quick_search(request, game_text.explain, text, first, walls)
    except game_text.InvalidGame as error:
        raise Refusal("invalid_game", str(error)) from error


async def _review_piece(node: Node, shelf: Shelf, viewer: str | None, first: int) -> ReviewPiece:
    plies = await node.read(actions.piece_to_review, viewer, shelf.record, first)
    job = partial(actions.review_piece, shelf.record, plies)
    return piece_view(shelf.record, await shelf.part(f"steps {first}", list[Step], job))
