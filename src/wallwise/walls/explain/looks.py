"""What the engine makes of one position. A look knows only its position, so it can be stored."""

from dataclasses import dataclass
from typing import Literal

from wallwise.walls.engine import analyse
from wallwise.walls.engine.review import outlook
from wallwise.walls.position import Position

NODES = 30_000
GLANCE_NODES = 1_000

Proved = int | Literal["draw"] | None


@dataclass(frozen=True)
class Line:
    move: str
    chance: float
    """That the seat to move wins if it plays this."""
    line: tuple[str, ...]
    """The move, and those expected to follow it."""


@dataclass(frozen=True)
class Look:
    chances: tuple[float, ...]
    """For each seat. They add up to 1, but for rounding."""
    lines: tuple[Line, ...] = ()
    """Up to three, the best first. None once the game is over."""
    proved: Proved = None
    """The seat that the solver proves to win, or "draw"."""

    @property
    def best(self) -> str | None:
        return self.lines[0].move if self.lines else None


def look(position: Position, nodes: int = NODES) -> Look:
    """Each seat's chances, the three best moves, and a proof where one is cheap."""
    chances = outlook(position, nodes).chances
    if position.winner is not None:
        return Look(chances)
    found = analyse(position, nodes=nodes // 10 or 1)
    return Look(chances, tuple(Line(move, round(share, 3), line) for move, share, line in found))


def glance(position: Position) -> Look:
    """A rough look with one line and no proof, for a first graph."""
    chances, best = outlook(position, GLANCE_NODES)
    return Look(chances, (Line(best, chances[position.turn], (best,)),) if best else ())
