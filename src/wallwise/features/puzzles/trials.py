"""Short first tries at a solution or a hint. Nothing else tells a hard level from an easy one."""

from wallwise.lights import Level, replay, solve
from wallwise.lights.hint import Hint, hint
from wallwise.lights.reasons import ReasonedHint, with_reason
from wallwise.lights.solver import Result

TRIAL_NODES = 20_000
"""About 5 ms, which settles 99 random levels in 100."""


def try_solve(level: Level, after: str = "") -> Result | None:
    """The answer, if a small budget gives one that a larger could not better."""
    result = solve(level, nodes=TRIAL_NODES, after=after)
    return result if result.shortest or result.verdict == "unsolvable" else None


def try_hint(level: Level, after: str = "") -> Hint | None:
    found = hint(level, after, nodes=2 * TRIAL_NODES)
    moves = replay(level, after).moves
    best = try_solve(level, moves[: len(moves) - found.undo]) if found.proved else None
    return found if best and len(best.solution or "") == found.moves_left else None


def try_reasoned_hint(level: Level, after: str = "") -> ReasonedHint | None:
    found = try_hint(level, after)
    return with_reason(level, after, found) if found else None


def load_solver() -> None:
    from wallwise.lights.solver import warm_up

    warm_up()
