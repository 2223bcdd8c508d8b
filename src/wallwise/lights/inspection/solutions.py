"""A level's solutions, shortest first.

Every other solution follows a known one for a while, and then turns off. Each such turning waits in
a queue under the least length that it could have, and is searched only when its turn comes.
"""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from wallwise.lights.inspection.searches import Searches
from wallwise.lights.parts import MOVES
from wallwise.lights.search import FAR, SIDE_COUNT
from wallwise.lights.walk import Walk


class Branch(NamedTuple):
    """The solutions that begin with `moves`. `best` is empty until they are searched."""

    length: int
    unsearched: bool
    moves: str
    best: str = ""


def solutions(searches: Searches, first: str, most: int) -> tuple[list[str], bool]:
    """Up to `most`, beginning with `first`, and whether it is proved that there is no other."""
    found: list[str] = []
    queue, proved = [Branch(len(first), False, "", first)], True
    while queue:
        branch = heapq.heappop(queue)
        if branch.unsearched:
            result = searches.after(branch.moves)
            proved &= result.verdict != "inconclusive"
            if result.solution is not None:
                best = branch.moves + result.solution
                heapq.heappush(queue, Branch(len(best), False, branch.moves, best))
        elif len(found) == most:
            return found, False
        else:
            found.append(branch.best)
            for turning in _turnings(searches, branch):
                heapq.heappush(queue, turning)
    return found, proved


def _turnings(searches: Searches, branch: Branch) -> Iterator[Branch]:
    graph, walk, state = searches.graph, Walk.start(searches.level), 0
    for made, taken in enumerate(branch.best):
        for move in walk.legal_moves().replace(taken, "") if made >= len(branch.moves) else "":
            distance, moves = graph.distance[SIDE_COUNT * state + MOVES.index(move)], walk.moves
            if distance == 1:  # out by another gate
                yield Branch(made + 1, False, moves + move, moves + move)
            elif distance != FAR:
                yield Branch(made + int(distance), True, moves + move)
        walk, state = walk.step(taken), graph.target[SIDE_COUNT * state + MOVES.index(taken)]
