"""The grade: how much the shortest solutions ask of the player.

Each step of a solution offers some number of legal moves. Their product, over the par's steps, is
the odds against guessing that solution; a forced step multiplies by 1, so it asks nothing. A
level's *odds* are those against guessing any one of its shortest solutions.

An open field has long odds and still asks nothing, so whatever its odds, a level that a player
solves by heading straight for a gate is Easy.
"""

from typing import NamedTuple

from wallwise.lights import search
from wallwise.lights.graph import graph_of
from wallwise.lights.level import Level
from wallwise.lights.parts import Grade
from wallwise.lights.plain_maze import PlainMaze
from wallwise.lights.qualities import is_straight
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
    knot: bool = False  # every shortest solution visits some tile twice
    straight: bool = False  # heading straight for a gate gets out

    @property
    def par(self) -> int:
        return len(self.solution)

    @property
    def grade(self) -> Grade:
        return "easy" if self.straight else self.grade_by_odds

    @property
    def grade_by_odds(self) -> Grade:
        return next(grade for lowest, grade in LOWEST_ODDS if self.odds >= lowest)


def measure(
    level: Level, *, nodes: int = DEFAULT_NODES, maze: PlainMaze | None = None
) -> Measure | None:
    """A level's true par and grade, or None if it is unsolvable or the nodes ran out."""
    graph = graph_of(Walk.start(level))
    result = solve_graph(graph, nodes)
    if result.solution is None or not result.shortest:
        return None
    par = len(result.solution)
    finished, solutions, knotted, chance = search.tally(graph, level.columns, par, nodes)
    maze = maze or PlainMaze.of(level)
    steps = maze.distances_to(level.start)
    # No walk beats par, so this spares the search wherever the lights force a detour.
    far_enough = any(steps.get(gate.at, -1) + 1 >= par for gate in level.gates)
    straight = far_enough and is_straight(level, maze)
    if not (finished or (straight and solutions)):
        return None
    return Measure(result.solution, 1 / chance, knotted == solutions, straight)
