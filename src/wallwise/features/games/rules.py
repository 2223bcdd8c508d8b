"""The rules of Walls as calls, since the browser has none of its own."""

from typing import Annotated

from fastapi import APIRouter, Query
from typing_extensions import TypedDict

from wallwise.walls import Position
from wallwise.walls.position_text import MAX_LENGTH
from wallwise.web.languages import say

router = APIRouter(tags=["Analysis"])

PositionText = Annotated[str, Query(max_length=MAX_LENGTH)]


class LegalMoves(TypedDict):
    legal: list[str]


class WallRefusal(TypedDict):
    cause: str
    message: str
    seats: list[int]


class WallRefusals(TypedDict):
    refusals: dict[str, WallRefusal]


@router.get("/api/walls/moves")
async def legal_moves(position: PositionText) -> LegalMoves:
    """The legal moves in a position."""
    return {"legal": Position.parse(position).legal_moves()}


@router.get("/api/walls/refusals")
async def wall_refusals(position: PositionText) -> WallRefusals:
    """Why each wall that cannot be placed in a position is refused."""
    return {
        "refusals": {
            wall: {
                "cause": illegal.cause,
                "message": say(str(illegal)),
                "seats": list(illegal.seats),
            }
            for wall, illegal in Position.parse(position).refusals().items()
        }
    }
