"""The hint: the next good move from where the player stands, or how far to undo first."""

from dataclasses import dataclass

from wallwise.lights.level import Level
from wallwise.lights.solver import DEFAULT_NODES, Verdict, solve
from wallwise.lights.walk import replay


@dataclass(frozen=True)
class Hint:
    """Undo `undo` moves, then make `move`: the first of `moves_left` that lead out.

    `verdict` is the level's, and there is no move unless it is solvable and the player is inside.
    `proved` says that no way out needs fewer undos, which a search that ran out leaves open.
    """

    verdict: Verdict
    undo: int = 0
    move: str | None = None
    moves_left: int = 0
    proved: bool = True


def hint(level: Level, after: str = "", *, nodes: int = DEFAULT_NODES) -> Hint:
    """The hint for a player who has made the moves `after`, within a budget of nodes."""
    moves = replay(level, after).moves
    here = solve(level, nodes=max(nodes // 2, 1), after=moves)
    if here.solution is not None:
        return Hint("solvable", 0, here.solution[:1] or None, len(here.solution))

    # A walk that can be finished could be finished at every earlier step too, so bisect.
    allowance = max((nodes - here.nodes) // max(len(moves).bit_length(), 1), 1)
    good, way_out = -1, None
    bad, verdict = len(moves), here.verdict
    while bad - good > 1:
        middle = (good + bad) // 2
        result = solve(level, nodes=allowance, after=moves[:middle])
        if result.solution:
            good, way_out = middle, result.solution
        else:
            bad, verdict = middle, result.verdict
    proved = verdict == "unsolvable"
    if way_out is None:
        return Hint(verdict, proved=proved)
    return Hint("solvable", len(moves) - good, way_out[0], len(way_out), proved)
