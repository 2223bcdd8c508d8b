"""What a search concludes."""

from typing import NamedTuple


class Thought(NamedTuple):
    move: str
    score: int
    """For the seat to move, whose winning chance is about `1 / (1 + exp(-score / 300))`."""
    depth: int
    nodes: int
