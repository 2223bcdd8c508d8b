"""The reason that a hint gives before its move: something proved about the player's position."""

from dataclasses import dataclass

from wallwise.lights.hint import Hint, hint
from wallwise.lights.level import Level
from wallwise.lights.reasons.clues import best_clue
from wallwise.lights.reasons.lost import lasting, why_lost
from wallwise.lights.reasons.reason import Reason
from wallwise.lights.reasons.ways import Budget, Ways
from wallwise.lights.solver import solve
from wallwise.lights.walk import Walk, replay

REASON_NODES = 100_000


@dataclass(frozen=True)
class ReasonedHint(Hint):
    """A hint with its `reason`, if one was proved."""

    reason: Reason | None = None


def reasoned_hint(level: Level, after: str = "") -> ReasonedHint:
    return with_reason(level, after, hint(level, after))


def with_reason(
    level: Level, after: str, given: Hint, *, nodes: int = REASON_NODES
) -> ReasonedHint:
    """The hint that was given after the moves `after`, and why, within a budget of nodes."""
    walk, budget, reason = replay(level, after), Budget(nodes), None
    if given.undo:
        reason = _what_went_wrong(walk, given.undo, budget)
    elif given.move:
        found = solve(level, nodes=max(nodes // 2, 1), after=after)
        budget.nodes -= found.nodes
        reason = best_clue(Ways(walk, budget), found.solution) if found.solution else None
    return ReasonedHint(**vars(given), reason=reason)


def _what_went_wrong(walk: Walk, undo: int, budget: Budget) -> Reason | None:
    """The first mistake's harm, if that can still be said: mending a later one would not help."""
    now = why_lost(Ways(walk, budget))
    if undo == 1:
        return now
    first = why_lost(Ways(replay(walk.level, walk.moves[: 1 - undo]), budget))
    harm = first and lasting(first)
    return now if not harm or (now and lasting(now) == harm) else harm
