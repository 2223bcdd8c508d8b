"""Judging another try at a position in which a mistake was made."""

from dataclasses import dataclass

from wallwise.walls.explain.choice import Choice
from wallwise.walls.explain.findings import reason_for
from wallwise.walls.explain.looks import NODES, look
from wallwise.walls.explain.losses import look_at
from wallwise.walls.explain.reason import Reason
from wallwise.walls.notation import normal_form
from wallwise.walls.position import Position

SHARE_OF_LOSS = 1 / 3
"""A try is good if it loses less than this much of what the game's own move did,"""
TOLERANCE = (0.04, 0.10)
"""but the chances that it may lose are kept within these bounds."""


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


def judge_retry(
    position: Position, move: str, better: str, played: str | None = None, nodes: int = NODES
) -> Retry:
    """Judge a move against `better` and the game's own, `played`, or raise IllegalMove."""
    seat, move, outcome = position.turn, normal_form(move), look(position.play(move), nodes)
    chance = outcome.chances[seat]
    if move == better:
        return Retry(True, chance)
    promise = look_at(position.play(better), outcome, nodes)
    hoped, (least, most) = promise.chances[seat], TOLERANCE
    lost = hoped - look(position.play(played), nodes).chances[seat] if played else 0
    if move != played and hoped - chance < min(max(least, SHARE_OF_LOSS * lost), most):
        return Retry(True, chance)
    reason = reason_for(Choice(position, move, better, outcome, promise))
    return Retry(False, chance, outcome.best, reason)
