"""A small integer network: one hidden layer of clipped units, which corrects the plain score.

The sum of the walls' rows is kept move by move, for both views. Each wall lowers the stocks by
one, so the stocks left say where a line of play keeps its sums, and a pawn move copies nothing.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.features import FEATURES, VIEW, changing_rows
from wallwise.walls.engine.memory import HIDDEN, Memory
from wallwise.walls.notation import HORIZONTAL, VERTICAL
from wallwise.walls.rules.bitboard import lowest, without_lowest
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.state import State, stock

Weights = NDArray[np.int16]
"""One row for each feature, and then the output's."""

FOLDER = Path(__file__).parent / "networks"
ONE = 255
"""A hidden unit's ceiling."""
OUTPUT_SHIFT = 12


@cache
def weights_for(mode: str | None) -> Weights:
    """No mode, or one without a network, gets zeros, and so the plain score."""
    file = FOLDER / f"{mode}.npy"
    weights: Weights = (
        np.load(file) if file.exists() else np.zeros((FEATURES + 1, HIDDEN), np.int16)
    )
    return weights


@compiled
def _stocks_left(state: State) -> int:
    return stock(state, 0) + stock(state, 1)


@compiled
def _add(memory: Memory, mode: int, wall: int, source: int, target: int) -> None:
    for seat in range(2):
        row = VIEW[mode, seat, wall]
        for unit in range(HIDDEN):
            memory.sums[target, seat, unit] = (
                memory.sums[source, seat, unit] + memory.weights[row, unit]
            )


@compiled
def sum_walls(memory: Memory, state: State) -> None:
    left = _stocks_left(state)
    for unit in range(HIDDEN):
        memory.sums[left, 0, unit] = memory.sums[left, 1, unit] = 0
    for kind in (HORIZONTAL, VERTICAL):
        walls = state.horizontal if kind == HORIZONTAL else state.vertical
        while walls:
            _add(memory, state.mode, kind + lowest(walls), left, left)
            walls = without_lowest(walls)


@compiled
def add_wall(memory: Memory, before: State, wall: int) -> None:
    _add(memory, before.mode, wall, _stocks_left(before), _stocks_left(before) - 1)


@compiled
def correction(memory: Memory, state: State, maze: Maze, own_steps: int, other_steps: int) -> int:
    a, b, c, d, e, f, g, h, i = changing_rows(state, maze, own_steps, other_steps)
    rows, left, total = memory.weights, _stocks_left(state), np.int32(0)
    # Spelled out, and cut to narrow integers, so that the loop becomes vector instructions.
    for unit in range(HIDDEN):
        pawns = rows[a, unit] + rows[b, unit] + rows[g, unit] + rows[h, unit]
        counts = rows[c, unit] + rows[d, unit] + rows[e, unit] + rows[f, unit] + rows[i, unit]
        level = np.int16(memory.sums[left, state.turn, unit] + pawns + counts)
        clipped = min(max(level, np.int16(0)), np.int16(ONE))
        total = np.int32(total + np.int32(clipped * rows[FEATURES, unit]))
    return int(total) >> OUTPUT_SHIFT
