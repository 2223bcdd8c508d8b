"""What a search concludes, and how a score becomes a winning chance."""

from math import exp
from typing import NamedTuple

SCALE = 300
"""The score, in hundredths of a step, at which the odds of winning are e to 1."""


class Thought(NamedTuple):
    move: str
    score: int
    """For the seat to move."""
    depth: int
    nodes: int
    table: tuple[float, ...] = ()
    """With more than two seats, each one's winning chance: one score cannot give them all."""
    sequel: tuple[str, ...] = ()
    """The moves expected after `move`, by every seat in turn."""

    @property
    def line(self) -> tuple[str, ...]:
        return self.move, *self.sequel


def chance(score: float) -> float:
    """The winning chance of the seat whose score this is."""
    return 1 / (1 + exp(-score / SCALE))
