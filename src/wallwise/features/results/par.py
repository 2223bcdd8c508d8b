"""A level's true par. That in its code is only a claim."""

from functools import partial

from fastapi import Request

from wallwise.features.players import searches
from wallwise.lights import Level
from wallwise.lights.board import board_name
from wallwise.lights.claims import proved_par
from wallwise.lights.solver import DEFAULT_NODES
from wallwise.web.dependencies import current_node

TRIAL_NODES = 200_000


async def measure(request: Request, level: Level) -> int | None:
    """None if the solver's whole budget cannot prove it. A shipped level waits for no search."""
    board = board_name(level)
    for feature in (await current_node(request)).features:
        if par := feature.shipped_pars().get(board):
            return par
    trial, whole = (
        partial(proved_par, level, nodes=nodes) for nodes in (TRIAL_NODES, DEFAULT_NODES)
    )
    return await searches.dear_search(request, whole, trial)
