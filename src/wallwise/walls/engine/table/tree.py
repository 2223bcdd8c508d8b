"""The search tree: an array of nodes, the root first, with each node's children side by side.

A node gets all its pawn moves as children, but only the few walls that do most for the seat to
move: those that delay the rivals who are likeliest to win, and spare its own route.
"""

from math import exp
from typing import Any, TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.table.chances import steps_from
from wallwise.walls.engine.table.desk import Desk
from wallwise.walls.engine.table.survey import share
from wallwise.walls.notation import PASS
from wallwise.walls.rules.bitboard import lowest, only, without_lowest
from wallwise.walls.rules.board import MAX_SEATS, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.moves import MAX_MOVES
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import State, stock

Tree: TypeAlias = NDArray[Any]

_NODE = np.dtype(
    [
        ("totals", np.float64, (MAX_SEATS,)),  # each seat's chances, summed over the visits
        ("visits", np.int64),
        ("prior", np.float32),  # its share of the parent's curiosity
        ("handicap", np.float32),  # taken off its chance when the parent chooses
        ("first", np.int32),  # its first child
        ("children", np.int16),
        ("move", np.int16),  # the move that leads here
        ("victor", np.int16),  # the seat that can force a win from here, if it is proved
        ("plies", np.int16),  # how long that takes
        ("proved", np.bool_),
        ("complete", np.bool_),  # whether the children are all the legal moves
    ],
    align=True,
)
TREE = numba.typeof(np.zeros(1, _NODE))
ROOT = 0

WALLS_KEPT = 8
MAX_CHILDREN = WALLS_KEPT + 8
_MAX_NODES = 2**20
"""That is 64 MiB, of which only the part in use is ever touched."""

_ADVANCE_PRIOR, _DETOUR_PRIOR, _WALL_PRIOR = 1.0, 0.12, 0.1
_PRIOR_PER_GAIN, _MAX_DELAY = 0.6, 6
_TAKEN = -1_000


def fresh_tree(simulations: int) -> Tree:
    return np.zeros(min(1 + MAX_MOVES + MAX_CHILDREN * simulations, _MAX_NODES), _NODE)


@compiled
def _add(desk: Desk, tree: Tree, move: int, prior: float) -> None:
    tree[desk.size].move = move
    tree[desk.size].prior = prior
    desk.size += 1


@compiled
def _add_walls(desk: Desk, tree: Tree, mover: int) -> None:
    rivals_chance = max(1 - desk.chances[mover], 1e-6)
    for index in range(desk.wall_count):
        gain = 0.0
        for seat in range(MAX_SEATS):
            threat = -1.0 if seat == mover else desk.chances[seat] / rivals_chance
            gain += threat * min(share(desk.delays[index], seat), _MAX_DELAY)
        desk.gains[index] = gain
    for _ in range(min(WALLS_KEPT, desk.wall_count)):
        best = 0
        for index in range(1, desk.wall_count):
            if desk.gains[index] > desk.gains[best]:
                best = index
        _add(desk, tree, desk.walls[best], _WALL_PRIOR * exp(_PRIOR_PER_GAIN * desk.gains[best]))
        desk.gains[best] = _TAKEN


@compiled
def expand(desk: Desk, tree: Tree, index: int, state: State, maze: Maze, lengths: int) -> None:
    """Give a node its children. The desk must hold the evaluation of its state."""
    mover, first = state.turn, desk.size
    targets = pawn_moves(state, maze)
    if not targets:  # a pawn hemmed in is so rare that the search lets it pass, walls or not
        _add(desk, tree, PASS, _ADVANCE_PRIOR)
    while targets:
        steps = steps_from(maze, only(lowest(targets)), goal(state.mode, mover))
        advances = steps < share(lengths, mover)
        _add(desk, tree, lowest(targets), _ADVANCE_PRIOR if advances else _DETOUR_PRIOR)
        targets = without_lowest(targets)
    if stock(state, mover):
        _add_walls(desk, tree, mover)

    total = 0.0
    for child in range(first, desk.size):
        total += tree[child].prior
    for child in range(first, desk.size):
        tree[child].prior /= total
    node = tree[index]
    node.first, node.children = first, desk.size - first
    node.complete = stock(state, mover) == 0
