"""The grade: how much the shortest solutions ask of the player.

Each step of a solution offers some number of legal moves. Their product, over the par's steps, is
the odds against guessing that solution; a forced step multiplies by 1, so it asks nothing. A
level's *odds* are those against guessing any one of its shortest solutions.
"""

from typing import NamedTuple

from wallwise.lights import search
from wallwise.lights.graph import graph_of
from wallwise.lights.level import Level
from wallwise.lights.parts import Grade
from wallwise.lights.solver import DEFAULT_NODES, solve_graph
from wallwise.lights.walk import Walk

MEDIUM_ODDS, HARD_ODDS = 150, 1_000
LOWEST_ODDS: tuple[tuple[int, Grade], ...] = (
    (HARD_ODDS, "hard"),
    (MEDIUM_ODDS, "medium"),
    (0, "easy"),
)


class Measure(NamedTuple):
    """One shortest solution, and the odds of one in so many."""

    solution: str
    odds: float

    @property
    def par(self) -> int:
        return len(self.solution)

    @property
    def grade(self) -> Grade:
        return next(grade for lowest, grade in LOWEST_ODDS if self.odds >= lowest)


def measure(level: Level, *, nodes: int = DEFAULT_NODES) -> Measure | None:
    """A level's true par and grade, or None if it is unsolvable or the nodes ran out."""
    graph = graph_of(Walk.start(level))
    result = solve_graph(graph, nodes)
    if result.solution is None or not result.shortest:
        return None
    chance = search.chance_of_par(graph, len(result.solution), nodes)
    return Measure(result.solution, 1 / chance) if chance else None
