"""A level's true par. That in its code is only a claim."""

from functools import partial

from fastapi import Request

from wallwise.features.players import searches
from wallwise.lights import Level, solve
from wallwise.lights.solver import DEFAULT_NODES

TRIAL_NODES = 200_000


async def measure(request: Request, level: Level) -> int | None:
    """None if the solver's whole budget cannot prove it."""
    trial, whole = (partial(_proved, level, nodes) for nodes in (TRIAL_NODES, DEFAULT_NODES))
    return await searches.dear_search(request, whole, trial)


def _proved(level: Level, nodes: int) -> int | None:
    result = solve(level, nodes=nodes)
    return len(result.solution) if result.solution and result.shortest else None
