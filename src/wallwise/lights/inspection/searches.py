"""Many small searches of one level, on one budget. Each is the solver's, on an altered graph."""

import numpy as np
from numpy.typing import NDArray

from wallwise.lights import search
from wallwise.lights.graph import DOWN, LEFT, RIGHT, UP, board_of, graph_of
from wallwise.lights.level import Level
from wallwise.lights.parts import Place
from wallwise.lights.search import BUMP, NONE, OUT, SIDE_COUNT, Graph, Ints
from wallwise.lights.solver import Result, solve_graph
from wallwise.lights.walk import Walk, replay

Mask = NDArray[np.bool_]

STEPS_PER_NODE = 8  # preparing a graph takes time too
SHARE = 4  # one search may spend a quarter of what is left, so that it cannot starve the others


class Searches:
    """`tiles` and `lights` give those of each state in `graph`."""

    def __init__(self, level: Level, nodes: int) -> None:
        self.level = level
        self.graph = graph_of(Walk.start(level))
        self.tiles, self.lights = _states(level, self.graph)
        self._nodes = nodes

    def on_tile(self, at: Place) -> Mask:
        """By state."""
        return np.equal(self.tiles, at[0] * self.level.columns + at[1])

    def after(self, moves: str) -> Result:
        """The rest of the way out."""
        return self._solve(graph_of(replay(self.level, moves)))

    def without(self, steps: Mask) -> Result:
        """A way out that takes none of these steps."""
        return self._solve_with(np.where(steps, BUMP, self.graph.target), self.graph.border)

    def to(self, states: Mask) -> Result:
        """A walk to one of these states, and one more move, as if a gate stood there."""
        if not states.any():
            return Result("unsolvable")
        ends = np.repeat(states, SIDE_COUNT)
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


def _states(level: Level, graph: Graph) -> tuple[Ints, Ints]:
    """Each state follows from the first step into it, which leaves an earlier state."""
    board = board_of(Walk.start(level))
    keeps, flips = board.keeps.tolist(), board.flips.tolist()
    offsets = {UP: -level.columns, RIGHT: 1, DOWN: level.columns, LEFT: -1}
    targets, first_steps = np.unique(graph.target, return_index=True)
    tiles, lights = [level.start[0] * level.columns + level.start[1]], [0]
    for step in first_steps[targets > 0].tolist():
        before, side = divmod(step, SIDE_COUNT)
        tile = tiles[before] + offsets[side]
        tiles.append(tile)
        lights.append(lights[before] & keeps[tile] ^ flips[tile])
    return np.array(tiles), np.array(lights)
