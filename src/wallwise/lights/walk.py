"""The walk: where the player stands, the lights, and the borders used so far."""

from dataclasses import dataclass
from typing import Literal

from wallwise.lights.level import Level
from wallwise.lights.parts import (
    SIDE_OF_MOVE,
    Border,
    Place,
    border,
    lights_after,
    neighbor,
    on_board,
)
from wallwise.words import tr

Bump = Literal["escaped", "edge", "gate", "wall", "used"]
BUMP_CAUSES: dict[Bump, str] = {
    "escaped": tr("the player has already walked out"),
    "edge": tr("that is the board's edge"),
    "gate": tr("the lights do not match the gate"),
    "wall": tr("a wall is in the way"),
    "used": tr("that border was already crossed"),
}


class InvalidMoves(ValueError):
    """Moves that cannot be replayed. The message names the move and the cause."""


@dataclass(frozen=True)
class Walk:
    """An immutable walk. `at` is None once the player is out; `on` lists the lights that are on."""

    level: Level
    at: Place | None
    on: str = ""
    moves: str = ""
    used: frozenset[Border] = frozenset()

    @classmethod
    def start(cls, level: Level) -> "Walk":
        return cls(level, level.start)

    @property
    def escaped(self) -> bool:
        return self.at is None

    def bump(self, move: str) -> Bump | None:
        """What stops a move (U, D, L or R), or None if it is legal."""
        side = _side(move)
        if self.at is None:
            return "escaped"
        if gate := self.level.gate(self.at, side):
            return None if gate.on == self.on else "gate"
        if not on_board(neighbor(self.at, side), self.level.rows, self.level.columns):
            return "edge"
        crossed = border(self.at, side)
        if crossed in self.used:
            return "used"
        wall = self.level.wall_color(crossed)
        return "wall" if wall and wall not in self.on else None

    def legal_moves(self) -> str:
        return "".join(move for move in "UDLR" if not self.bump(move))

    def step(self, move: str) -> "Walk":
        """The walk after one move. A bump changes nothing."""
        if self.bump(move) or self.at is None:
            return self
        side = _side(move)
        moves, used = self.moves + move.upper(), self.used | {border(self.at, side)}
        if self.level.gate(self.at, side):
            return Walk(self.level, None, self.on, moves, used)
        at = neighbor(self.at, side)
        on = lights_after(self.level.tile(at), self.on, self.level.colors)
        return Walk(self.level, at, on, moves, used)

    def undo(self) -> "Walk":
        """The walk before its last move."""
        return replay(self.level, self.moves[:-1])


def replay(level: Level, moves: str) -> Walk:
    """The walk that a string of U D L R makes. A bump is not a move, so it raises InvalidMoves."""
    walk = Walk.start(level)
    for number, move in enumerate("".join(moves.replace(",", " ").split()), start=1):
        if bump := walk.bump(move):
            where = tr("move {number} ({letter})", number=number, letter=move.upper())
            raise InvalidMoves(tr("{place}: {cause}", place=where, cause=BUMP_CAUSES[bump]))
        walk = walk.step(move)
    return walk


def _side(move: str) -> str:
    if move.upper() not in SIDE_OF_MOVE:
        raise InvalidMoves(tr("{text} is not a move; use U, D, L or R", text=repr(move)))
    return SIDE_OF_MOVE[move.upper()]
