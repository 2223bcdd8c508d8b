"""Proofs about all the ways on from a walk.

Each claim is about a set of the graph's steps. The graph is changed so that a way out of it is a
counterexample, and the claim holds if the solver proves that there is none. So `False` only means
"not proved".
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wallwise.lights import search
from wallwise.lights.parts import (
    GRAY,
    WHITE,
)
from wallwise.lights.search import BUMP, NONE, OUT, SIDE_COUNT, Graph, Ints
from wallwise.lights.solver import solve_graph
from wallwise.lights.steps import Steps, StepSets
from wallwise.lights.walk import Walk

NODES_PER_PROOF = 8_000
STEPS_PER_NODE = 16  # preparing a graph takes time too


@dataclass
class Budget:
    """The nodes that several proofs share."""

    nodes: int


class Ways(StepSets):
    """All the ways on from a walk that is still inside."""

    def __init__(self, walk: Walk, budget: Budget) -> None:
        super().__init__(walk)
        self.budget = budget
        self._target, self._border, _, self._border_count = self.graph

    @cached_property
    def plain(self) -> "Ways":
        """The same walk in the plain maze. What holds there is seen at a glance."""
        level = self.walk.level
        maze = replace(
            level,
            tiles=(GRAY * level.columns,) * level.rows,
            walls=tuple(wall for wall in level.walls if wall.color == WHITE),
            gates=tuple(gate._replace(on="") for gate in level.gates),
        )
        return Ways(replace(self.walk, level=maze, on=""), self.budget)

    def none_lead_out(self) -> bool:
        return self._no_way_out(self._target, self._border)

    def all_take(self, steps: Steps) -> bool:
        """Every way out takes one of these steps."""
        return self._no_way_out(np.where(steps, BUMP, self._target), self._border)

    def none_take(self, steps: Steps) -> bool:
        """No way out takes one of these steps."""
        before = np.where(self._target == OUT, BUMP, self._target)
        return self._no_way_through(np.where(steps, self._marked, before), self._marked)

    def all_take_twice(self, steps: Steps) -> bool:
        """Every way out takes two of these steps, or more."""
        before = np.where(steps, self._marked, self._target)
        return self._no_way_through(before, np.where(steps, BUMP, self._marked))

    def all_end_with(self, steps: Steps) -> bool:
        """Every way out takes one of these steps just before it walks out."""
        others = np.where(steps, self._marked, self._target)
        return self._no_way_through(others, np.where(others == OUT, BUMP, others))

    def cannot_take(self, steps: Steps, without: Steps | None = None) -> bool:
        """No walk, whether or not it leads out, gets to take one of these steps."""
        if not steps.any():
            return True
        arrived = len(self._target) // SIDE_COUNT
        target = np.where(steps, arrived, np.where(self.inner, self._target, BUMP))
        if without is not None:
            target[without] = BUMP
        return self._no_way_out(
            np.append(target, [OUT] * SIDE_COUNT), np.append(self._border, [NONE] * SIDE_COUNT)
        )

    @cached_property
    def _marked(self) -> Ints:
        """The targets in a second copy of the graph, which remembers that a step was taken."""
        return np.where(self.inner, self._target + len(self._target) // SIDE_COUNT, self._target)

    def _no_way_through(self, first_copy: Ints, second_copy: Ints) -> bool:
        return self._no_way_out(np.append(first_copy, second_copy), np.tile(self._border, 2))

    def _no_way_out(self, target: Ints, border: Ints) -> bool:
        if self.budget.nodes <= 0:
            return False
        graph = Graph(target, border, search.distances(target), self._border_count)
        result = solve_graph(graph, min(self.budget.nodes, NODES_PER_PROOF))
        self.budget.nodes -= result.nodes + len(target) // STEPS_PER_NODE
        return result.verdict == "unsolvable"
