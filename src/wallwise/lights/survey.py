"""The odds of every gate that a board could have, from one compiled pass over its walks.

Walks with very long odds are cut short, so the result only proposes a gate. The grade is measured.
"""

import numpy as np
from numpy.typing import NDArray

from wallwise.lights.jit import compiled
from wallwise.lights.search import FAR, NONE, PATTERNS, SIDE_COUNT, Board, Ints


@compiled
def survey(
    board: Board, start: int, longest_odds: int
) -> tuple[NDArray[np.float64], Ints, NDArray[np.bool_]]:
    """For a gate at each PATTERNS * tile + lights: one over its odds, its par, and its knot."""
    chance = np.full(len(board.keeps) * PATTERNS, 0.0)
    shortest = np.full(len(chance), FAR)
    knot = np.full(len(chance), False)
    visits = np.full(len(board.keeps), 0)
    used = np.full(len(board.needs), 0)  # by 4 * tile + side, marked from both sides
    # By depth: the state, the odds of its next step, and the next side to try.
    states = np.empty(len(used), np.int64)
    odds = np.empty(len(used), np.int64)
    next_side = np.empty(len(used), np.int64)
    offsets = (-board.columns, 1, board.columns, -1)
    depth = returns = 0
    states[0], next_side[0] = start * PATTERNS, NONE
    while depth >= 0:
        state, side = states[depth], next_side[depth]
        tile, lights = state // PATTERNS, state % PATTERNS
        next_side[depth] += 1
        if side == NONE:
            before, choices = odds[depth - 1] if depth else 1, 0
            for way in range(SIDE_COUNT * tile, SIDE_COUNT * (tile + 1)):
                choices += not used[way] and board.needs[way] & ~lights == 0
            odds[depth] = before * choices
            returns += visits[tile] > 0
            visits[tile] += 1
            if depth < shortest[state]:
                shortest[state], chance[state], knot[state] = depth, 0.0, True
            if depth == shortest[state]:
                chance[state] += 1 / (before * (choices + 1))
                knot[state] &= returns > 0
        elif side == SIDE_COUNT or odds[depth] > longest_odds:
            depth -= 1
            visits[tile] -= 1
            returns -= visits[tile] > 0
            if depth >= 0:
                came_by = next_side[depth] - 1
                used[SIDE_COUNT * (states[depth] // PATTERNS) + came_by] = 0
                used[SIDE_COUNT * tile + (came_by + 2) % SIDE_COUNT] = 0
        else:
            way, beyond = SIDE_COUNT * tile + side, tile + offsets[side]
            if not used[way] and board.needs[way] & ~lights == 0:
                used[way] = used[SIDE_COUNT * beyond + (side + 2) % SIDE_COUNT] = 1
                lights = lights & board.keeps[beyond] ^ board.flips[beyond]
                depth += 1
                states[depth], next_side[depth] = beyond * PATTERNS + lights, NONE
    return chance, shortest + 1, knot
