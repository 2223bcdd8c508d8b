"""Judging another try at a position in which a mistake was made."""

from dataclasses import dataclass

from wallwise.walls.explain.looks import look
from wallwise.walls.explain.reason import Reason
from wallwise.walls.position import Position


@dataclass(frozen=True)
class Retry:
    good: bool
    """Whether the move is about as good as the better one."""
    chance: float
    """The mover's, after it."""
    answer: str | None = None
    """The reply that punishes a move that is not good, unless the game is over."""
    reason: Reason | None = None
    """Why it is not good."""


def judge_retry(position: Position, move: str, better: str, played: str | None = None) -> Retry:
    """Judge a legal move against `better`. The game's own move, `played`, is never good."""
    seat, tried = position.turn, look(position.play(move))
    chance = tried.chances[seat]
    if move != played and look(position.play(better)).chances[seat] - chance < 0.05:
        return Retry(True, chance)
    line = tried.lines[0].line if tried.lines else ()
    reason = Reason("line", seat, position.play(move).turn, move, better, line, {})
    return Retry(False, chance, tried.best, reason)
