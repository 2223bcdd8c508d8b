"""The exact solver.

It runs A* over (tile, lights) as if borders could be reused. If the path found crosses a border
twice, that border is *watched* from then on, and the search runs again. Every search allows all
true solutions, so one that finds nothing proves the level unsolvable, and a path without repeats
is a shortest solution. Few borders ever need watching, which keeps the searches small.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from wallwise.lights import search
from wallwise.lights.graph import board_of, graph_of
from wallwise.lights.level import Level
from wallwise.lights.parts import MOVES, Gate
from wallwise.lights.search import NO_PATH, NONE, OUT_OF_NODES, SIDE_COUNT, WORD_BITS, Graph
from wallwise.lights.survey import survey
from wallwise.lights.walk import Walk, replay

DEFAULT_NODES = 4_000_000
MAX_NODES_AT_ONCE = 4_000_000  # bounds the memory of one search, whatever the budget

Verdict = Literal["solvable", "unsolvable", "inconclusive"]


@dataclass(frozen=True)
class Result:
    """`shortest` says that the solution was proved to be one of the shortest."""

    verdict: Verdict
    solution: str | None = None
    shortest: bool = False
    nodes: int = 0


def solve(level: Level, *, nodes: int = DEFAULT_NODES, after: str = "") -> Result:
    """Solve a level within a budget of nodes. The verdict is never wrong.

    With `after`, the moves already made, the solution is the rest of the way from there.
    """
    if nodes < 1:
        raise ValueError(f"nodes must be at least 1, not {nodes}")
    walk = replay(level, after)
    if walk.escaped:
        return Result("solvable", "", shortest=True)
    result = solve_graph(graph_of(walk), nodes)
    if result.solution and not replay(level, walk.moves + result.solution).escaped:
        raise AssertionError(f"{result.solution} does not solve {level.code}")
    return result


def solve_graph(graph: Graph, nodes: int) -> Result:
    """Look for a shortest solution with half of the nodes, then for any with the rest."""
    bit_of = np.full(graph.border_count, NONE, np.int64)
    watched = spent = lower_bound = 0
    for shortest, limit in (True, (nodes + 1) // 2), (False, nodes):
        while spent < limit:
            allowance = min(limit - spent, MAX_NODES_AT_ONCE)
            words = watched // WORD_BITS + 1
            outcome, path, cost = search.find_path(graph, bit_of, words, shortest, allowance)
            spent += cost
            if outcome == NO_PATH:
                return Result("unsolvable", nodes=spent)
            if outcome == OUT_OF_NODES:
                break
            if shortest:
                lower_bound = len(path)
            repeated = _first_repeat(graph.border[path].tolist())
            if repeated is None:
                solution = "".join(MOVES[step % SIDE_COUNT] for step in path.tolist())
                return Result("solvable", solution, len(solution) == lower_bound, spent)
            bit_of[repeated] = watched
            watched += 1
    return Result("inconclusive", nodes=spent)


def warm_up() -> None:
    """Compile, or load from the cache, all that `solve` and `generate` need."""
    level = Level("R", ("..", ".."), (0, 0), walls=(), gates=(Gate((0, 0), "up", ""),))
    solve(level)
    search.tally(graph_of(Walk.start(level)), level.columns, 1, 1)
    survey(board_of(Walk.start(level)), 0, 1)


def _first_repeat(borders: list[int]) -> int | None:
    seen = set()
    for border in borders:
        if border in seen:
            return border
        seen.add(border)
    return None
