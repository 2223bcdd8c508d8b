"""Many small searches of one level, on one budget. Each is the solver's, on an altered graph."""

import numpy as np

from wallwise.lights import search
from wallwise.lights.graph import graph_of
from wallwise.lights.level import Level
from wallwise.lights.search import BUMP, NONE, OUT, Graph, Ints
from wallwise.lights.solver import Result, solve_graph
from wallwise.lights.steps import Steps, StepSets
from wallwise.lights.walk import Walk, replay

STEPS_PER_NODE = 8  # preparing a graph takes time too
SHARE = 4  # one search may spend a quarter of what is left, so that it cannot starve the others


class Searches(StepSets):
    def __init__(self, level: Level, nodes: int) -> None:
        super().__init__(Walk.start(level))
        self.level = level
        self._nodes = nodes

    def after(self, moves: str) -> Result:
        """The rest of the way out."""
        return self._solve(graph_of(replay(self.level, moves)))

    def without(self, steps: Steps) -> Result:
        """A way out that takes none of these steps."""
        return self._solve_with(np.where(steps, BUMP, self.graph.target), self.graph.border)

    def to(self, ends: Steps) -> Result:
        """A walk that ends with one of these steps, as if each led through a gate."""
        if not ends.any():
            return Result("unsolvable")
        inside = np.where(self.graph.target == OUT, BUMP, self.graph.target)
        return self._solve_with(
            np.where(ends, OUT, inside), np.where(ends, NONE, self.graph.border)
        )

    def _solve_with(self, target: Ints, border: Ints) -> Result:
        distance = search.distances(target)
        return self._solve(Graph(target, border, distance, self.graph.border_count))

    def _solve(self, graph: Graph) -> Result:
        result = solve_graph(graph, max(self._nodes // SHARE, 0))
        self._nodes -= result.nodes + len(graph.target) // STEPS_PER_NODE
        return result
