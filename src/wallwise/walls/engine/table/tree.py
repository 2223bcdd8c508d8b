"""The search tree: an array of nodes, the root first, with each node's children side by side.

A node gets all its pawn moves as children, but only the walls that the policy rates highest.
"""

from math import exp
from typing import Any, TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.table.desk import Desk
from wallwise.walls.engine.table.policy import rate_moves
from wallwise.walls.notation import HORIZONTAL, PASS
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.moves import MAX_MOVES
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

WALLS_KEPT = 14
WALL_APPEAL, WALL_SHARPNESS = 1.5, 0.4
"""The policy says well whether a seat will place a wall, but is too sure of which one."""
MAX_CHILDREN = WALLS_KEPT + 8
_MAX_NODES = 2**20
"""That is 64 MiB, of which only the part in use is ever touched."""

_TAKEN = -1_000


def fresh_tree(simulations: int) -> Tree:
    return np.zeros(min(1 + MAX_MOVES + MAX_CHILDREN * simulations, _MAX_NODES), _NODE)


@compiled
def _add(desk: Desk, tree: Tree, move: int, prior: float) -> None:
    tree[desk.size].move = move
    tree[desk.size].prior = prior
    desk.size += 1


@compiled
def _add_walls(desk: Desk, tree: Tree, first_wall: int, count: int) -> None:
    """The best of the rated walls, which share the odds of them all."""
    first, odds, total = desk.size, 0.0, 0.0
    for wall in range(first_wall, count):
        odds += exp(desk.ratings[wall])
    for _ in range(min(WALLS_KEPT, count - first_wall)):
        best = first_wall
        for wall in range(first_wall + 1, count):
            best = wall if desk.ratings[wall] > desk.ratings[best] else best
        share = exp(WALL_SHARPNESS * desk.ratings[best])
        _add(desk, tree, desk.moves[best], share)
        total, desk.ratings[best] = total + share, _TAKEN
    for child in range(first, desk.size):
        tree[child].prior *= WALL_APPEAL * odds / total


@compiled
def expand(desk: Desk, tree: Tree, index: int, state: State, maze: Maze) -> None:
    """Give a node its children. The desk must hold the evaluation of its state."""
    first, count, steps = desk.size, rate_moves(desk, state, maze), 0
    while steps < count and desk.moves[steps] < HORIZONTAL:
        _add(desk, tree, desk.moves[steps], exp(desk.ratings[steps]))
        steps += 1
    if not steps:  # a pawn hemmed in is so rare that the search lets it pass, walls or not
        _add(desk, tree, PASS, 1.0)
    _add_walls(desk, tree, steps, count)

    node = tree[index]
    node.first, node.children = first, desk.size - first
    node.complete = stock(state, state.turn) == 0
    share_out_priors(tree, index)


@compiled
def share_out_priors(tree: Tree, index: int) -> None:
    first, total = tree[index].first, 0.0
    for child in range(first, first + tree[index].children):
        total += tree[child].prior
    for child in range(first, first + tree[index].children):
        tree[child].prior /= total
