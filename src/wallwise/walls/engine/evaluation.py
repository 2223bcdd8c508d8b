"""How good a two-seat position looks for the seat to move, in hundredths of a step."""

import numpy as np

from wallwise.walls.engine.ways import Ways, squares
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.state import State, stock

STEP = 100
WIN = 30_000
"""A win scores this, less the plies that it takes."""
PROVEN = WIN - 1_000
INFINITE = WIN + 2_000
DECIDED = 40 * STEP
"""For a clear lead over a rival without walls. It is not proof, since pawns can block."""
CLEAR_LEAD = 2

STOCK_WORTH = np.cumsum([0, 240, 200, 180, 160, 150, 140, 130, 120, 110, 100, 90, 80, 70, 60, 50])
"""By the size of a stock. The last walls are the dearest: they keep the rival careful."""


@compiled
def plain_score(state: State, own_steps: int, other_steps: int) -> int:
    walls = STOCK_WORTH[stock(state, state.turn)] - STOCK_WORTH[stock(state, 1 - state.turn)]
    return int(STEP * (other_steps - own_steps) + STEP // 2 + walls)


@compiled
def decided_score(state: State, ours: Ways, theirs: Ways) -> int:
    """0 unless one seat leads clearly and the other cannot stop it. Then sooner is better."""
    lead = theirs.length - ours.length
    clear = CLEAR_LEAD if squares(ours) & squares(theirs) else 0  # only pawns that meet can jump
    if lead >= clear and stock(state, 1 - state.turn) == 0:
        return DECIDED + STEP * (128 - ours.length) + lead
    if lead < -clear and stock(state, state.turn) == 0:
        return -DECIDED - STEP * (128 - theirs.length) + lead
    return 0
