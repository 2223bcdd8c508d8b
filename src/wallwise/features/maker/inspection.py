"""The call that tells a maker about their level while they paint it."""

from datetime import date
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from wallwise.features.dailies import help
from wallwise.features.players import searches
from wallwise.features.puzzles import withheld
from wallwise.features.puzzles.api import parse_level
from wallwise.lights.board import board_name
from wallwise.lights.inspection.needs import Piece
from wallwise.lights.inspection.report import Report, inspect
from wallwise.lights.parts import Grade, Place, on_board
from wallwise.lights.solver import DEFAULT_NODES, Verdict
from wallwise.node import limits
from wallwise.play.errors import Refusal
from wallwise.words import tr

Side = Literal["up", "right", "down", "left"]

router = APIRouter(prefix="/api/lights", tags=["Lights"])


class NeededPiece(BaseModel):
    """A tile, or with a side the wall or the gate there."""

    at: Place
    side: Side | None = None


class InspectionRequest(BaseModel):
    level: str | dict[str, Any]
    needed: list[NeededPiece] = Field(default=[], max_length=limits.NEEDED_PIECES)
    walks: bool = Field(default=False, description="Give solutions, and the walks that skip.")
    spoil: date | None = Field(default=None, description="Even on this unfinished daily's board.")
    thorough: bool = Field(default=False, description="Search for seconds, if need be.")


class PieceNeed(BaseModel):
    verdict: Literal["needed", "skipped", "unsettled"]
    walk: str | None


class GatePattern(BaseModel):
    on: str
    moves: int


class GatePatterns(BaseModel):
    at: Place
    side: str
    possible: list[GatePattern]
    unsettled: list[str]


class Inspection(BaseModel):
    verdict: Verdict
    moves: int | None
    shortest: bool
    grade: Grade | None
    settled: bool = Field(description="If not, `thorough` may find out more.")
    board: str
    daily: date | None = Field(description="The caller's unfinished daily on this board.")
    solutions: list[str]
    all_solutions: bool
    needed: list[PieceNeed]
    unreached: list[Place]
    unsettled_tiles: list[Place]
    gates: list[GatePatterns]


@router.post("/inspect")
async def inspect_level(asked: InspectionRequest, request: Request) -> Inspection:
    """A level's verdict, par and grade, and what would help its maker. Only a walk is help."""
    level = await parse_level(request, asked.level)
    if not all(on_board(piece.at, level.rows, level.columns) for piece in asked.needed):
        raise Refusal("invalid", tr("A piece that is marked as needed lies off the board."))
    await withheld.refuse(request, level)
    board = board_name(level)
    daily = await help.at_stake(request, board)
    walks = asked.walks and daily in (None, asked.spoil)
    needed = [Piece(piece.at, piece.side) for piece in asked.needed]
    job = partial(inspect, level, needed, others=walks)
    if asked.thorough:
        report = await searches.dear_search(request, partial(job, nodes=DEFAULT_NODES))
    else:
        report = await searches.quick_search(request, job)
    if walks and report.solutions:
        await help.count(request, level, solution=True)
    return _view(report, board, daily, walks)


def _view(report: Report, board: str, daily: date | None, walks: bool) -> Inspection:
    result = report.result
    return Inspection(
        verdict=result.verdict,
        moves=len(result.solution) if result.solution else None,
        shortest=result.shortest,
        grade=report.grade,
        settled=report.settled,
        board=board,
        daily=daily,
        solutions=report.solutions if walks else [],
        all_solutions=report.all_solutions,
        needed=[
            PieceNeed(verdict=need.verdict, walk=need.walk if walks else None)
            for need in report.needs
        ],
        unreached=report.reach.unreached,
        unsettled_tiles=report.reach.unsettled,
        gates=[
            GatePatterns(
                at=gate.at,
                side=gate.side,
                possible=[GatePattern(on=on, moves=moves) for on, moves in found.possible],
                unsettled=found.unsettled,
            )
            for gate, found in report.gates.items()
        ],
    )
