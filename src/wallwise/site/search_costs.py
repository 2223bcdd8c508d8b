"""Which lane a visitor's search takes. It is quick only if it is known to be."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from wallwise.lights import Level, generate, replay, solve
from wallwise.lights.claims import checked
from wallwise.lights.daily import daily_level
from wallwise.lights.hint import Hint, hint
from wallwise.lights.solver import Result
from wallwise.site.turns import Asker
from wallwise.site.workers import Workers
from wallwise.walls import game_text
from wallwise.walls.engine.review import outlook

TRIAL_NODES = 20_000
"""About 5 ms, which settles 99 random levels in 100."""

T = TypeVar("T")


def try_solve(level: Level, after: str = "") -> Result | None:
    """The answer, if a small budget gives one that a larger could not better."""
    result = solve(level, nodes=TRIAL_NODES, after=after)
    return result if result.shortest or result.verdict == "unsolvable" else None


def try_hint(level: Level, after: str = "") -> Hint | None:
    found = hint(level, after, nodes=2 * TRIAL_NODES)
    moves = replay(level, after).moves
    best = try_solve(level, moves[: len(moves) - found.undo]) if found.proved else None
    return found if best and len(best.solution or "") == found.moves_left else None


QUICK = (generate, daily_level, checked, Level.parse, Level.from_dict, game_text.explain, outlook)
TRIALS: dict[Callable[..., Any], Callable[..., Any]] = {solve: try_solve, hint: try_hint}
"""Nothing tells a hard level from an easy one but trying it."""


async def search(workers: Workers, asker: Asker, job: partial[T]) -> T:
    if trial := TRIALS.get(job.func):
        answer = await workers.run(asker, "quick", partial(trial, *job.args, **job.keywords))
        if answer is not None:
            return cast(T, answer)
    return await workers.run(asker, "quick" if job.func in QUICK else "dear", job)
