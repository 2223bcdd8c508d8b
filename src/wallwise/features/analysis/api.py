"""What the engine makes of a position, and where a line of moves leads."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from wallwise.features.analysis import actions
from wallwise.features.games.boards import routes_of
from wallwise.features.games.fair_play import check_fair
from wallwise.features.games.rules import LegalMoves
from wallwise.features.players import searches
from wallwise.features.players.callers import ViewerId
from wallwise.features.review.actions import played
from wallwise.walls import Position
from wallwise.walls.explain.looks import Line, Proved, look
from wallwise.walls.record import MOVE_LIMIT
from wallwise.web.dependencies import CurrentNode
from wallwise.web.languages import say

router = APIRouter(tags=["Analysis"])


class TriedMove(BaseModel):
    position: str = Field(examples=["duel e1,e9 10,10 - 0"])
    move: str | None = Field(None, max_length=20, description="Played before the analysis.")


class TriedLine(BaseModel):
    position: str = Field(examples=["duel e1,e9 10,10 - 0"])
    moves: list[Annotated[str, Field(max_length=20)]] = Field(
        [], max_length=MOVE_LIMIT, examples=[["e2", "e8"]]
    )


class PlayedLine(LegalMoves):
    moves: Sequence[str]
    positions: list[str]
    refused: str | None


class Analysis(LegalMoves):
    position: str
    winner: int | None
    chances: Sequence[float]
    best: str | None
    lines: Sequence[Line]
    routes: list[Sequence[str]]
    proved: Proved


@router.post("/api/walls/analysis")
async def analyse(
    body: TriedMove, request: Request, node: CurrentNode, viewer: ViewerId
) -> Analysis:
    """Each seat's winning chances and route, the three best moves, and a proof if one is cheap."""
    given = Position.parse(body.position)
    position = given if body.move is None else played(given, body.move)
    await node.read(check_fair, viewer, [given, position])
    seen = await searches.quick_search(request, look, position)
    return {
        "position": str(position),
        "legal": position.legal_moves(),
        "winner": position.winner,
        "chances": seen.chances,
        "best": seen.best,
        "lines": seen.lines,
        "routes": routes_of(position),
        "proved": seen.proved,
    }


@router.post("/api/walls/line")
async def play_line(body: TriedLine, node: CurrentNode, viewer: ViewerId) -> PlayedLine:
    """The positions that some moves lead through, as far as they are legal. Nothing is stored."""
    await node.read(check_fair, viewer, [])  # no engine is asked, so no position is withheld
    record, refused = actions.follow(actions.set_up(body.position), body.moves)
    return {
        "moves": record.entries,
        "positions": [str(position) for position in record.positions()],
        "legal": record.position.legal_moves(),
        "refused": refused and say(refused),
    }
