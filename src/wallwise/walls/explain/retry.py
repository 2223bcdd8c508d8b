"""Judging another try at a position in which a mistake was made."""

from dataclasses import dataclass

from wallwise.walls.explain.choice import compared
from wallwise.walls.explain.findings import reason_for
from wallwise.walls.explain.looks import NODES, look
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
    seat, move, better = position.turn, normal_form(move), normal_form(better)
    outcome = look(position.play(move), nodes)
    if move == better:
        return Retry(True, outcome.chances[seat])
    choice, lost = compared(position, move, better, outcome, nodes)
    chance, (least, most) = choice.outcome.chances[seat], TOLERANCE
    if played is None:
        tolerance = least
    else:
        cost = choice.promise.chances[seat] - look(position.play(played), nodes).chances[seat]
        tolerance = min(max(least, SHARE_OF_LOSS * cost), most)
    if lost < tolerance and move != (played and normal_form(played)):
        return Retry(True, chance)
    return Retry(False, chance, outcome.best, reason_for(choice))
