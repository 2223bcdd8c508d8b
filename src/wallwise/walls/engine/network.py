"""A small integer network. Its one hidden layer corrects the plain score, and rates the moves.

The sum of the walls' rows is kept move by move, for both views. Each wall lowers the stocks by
one, so the stocks left say where a line of play keeps its sums, and a pawn move copies nothing.
"""

from functools import cache
from pathlib import Path

import numpy as np

from wallwise.walls.engine.features import VIEW, changing_rows, output_of
from wallwise.walls.engine.lanes import ACTIVE, activated, dot, narrow, plus, put, wide
from wallwise.walls.engine.memory import Memory, Weights
from wallwise.walls.engine.move_features import NAT, PRIOR, move_rows
from wallwise.walls.engine.thought import SCALE
from wallwise.walls.engine.ways import Ways
from wallwise.walls.notation import HORIZONTAL, VERTICAL
from wallwise.walls.rules.bitboard import lowest, without_lowest
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.state import State, stock

FOLDER = Path(__file__).parent / "networks"
OUTPUT_ONE = 512
"""The weight of an output that adds 1 to the logarithm of the odds."""


@cache
def weights_for(mode: str | None) -> Weights:
    """No mode, or one without a network, gets none, and so the plain score and the priors."""
    file = FOLDER / f"{mode}.npz"
    return dict(np.load(file)) if file.exists() else {}


@compiled
def _stocks_left(state: State) -> int:
    return stock(state, 0) + stock(state, 1)


@compiled
def _add(memory: Memory, mode: int, wall: int, source: int, target: int) -> None:
    for seat in range(2):
        row = wide(memory.inward[VIEW[mode, seat, wall]])
        put(memory.sums[target, seat], plus(wide(memory.sums[source, seat]), row))


@compiled
def sum_walls(memory: Memory, state: State) -> None:
    left = _stocks_left(state)
    memory.sums[left] = 0
    for kind in (HORIZONTAL, VERTICAL):
        walls = state.horizontal if kind == HORIZONTAL else state.vertical
        while walls:
            _add(memory, state.mode, kind + lowest(walls), left, left)
            walls = without_lowest(walls)


@compiled
def add_wall(memory: Memory, before: State, wall: int) -> None:
    _add(memory, before.mode, wall, _stocks_left(before), _stocks_left(before) - 1)


@compiled
def correction(memory: Memory, state: State, maze: Maze, ours: Ways, theirs: Ways) -> int:
    total = wide(memory.sums[_stocks_left(state), state.turn])
    for index in range(changing_rows(memory.rows, state, maze, ours, theirs)):
        total = plus(total, wide(memory.inward[np.uint16(memory.rows[index])]))
    hidden = activated(total)
    put(memory.hidden, hidden)
    return dot(hidden, wide(memory.outward[output_of(state)])) * SCALE // (ACTIVE * OUTPUT_ONE)


@compiled
def appeal(memory: Memory, state: State, move: int, sort: int) -> int:
    """Of a move in the position last evaluated."""
    a, b, c, d = move_rows(state, move, sort)
    rows = memory.policy
    weights = plus(plus(narrow(rows[a]), narrow(rows[b])), plus(narrow(rows[c]), narrow(rows[d])))
    return int(PRIOR[sort]) + dot(narrow(memory.hidden), weights) // (ACTIVE * OUTPUT_ONE // NAT)
