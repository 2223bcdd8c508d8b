"""Which moves a node tries, in what order, and how deeply.

A queue entry is one integer, so that the greatest is the next to try: from the high bits down,
its priority, its promise and its move. A wall's promise says how much less deep it is searched,
so an unpromising wall is left out only near the horizon.
"""

import numpy as np

from wallwise.walls.engine.memory import Memory
from wallwise.walls.notation import HORIZONTAL, PAWN, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, lowest, only, without_lowest
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, Route
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import State, pawn, stock
from wallwise.walls.rules.walls import Walls, fitting

REMOTE, NEARBY, CUTTING, PAWN_MOVE = range(4)
"""A move's promise. A cutting wall lies across a rival's route; a nearby one may guard ours."""
NEARBY_FROM_DEPTH, REMOTE_FROM_DEPTH = 3, 5

_LATENESS = (np.outer(np.log1p(np.arange(32)), np.log1p(np.arange(64))) / 2.6).astype(np.int64)
"""By depth, and by the moves tried before."""

_PROMISE_SHIFT, _PRIORITY_SHIFT = 9, 11
_REMEMBERED, _KILLER, _PER_PROMISE = 2**44, 2**42, 2**40


@compiled
def move_of(entry: int) -> int:
    return entry & (1 << _PROMISE_SHIFT) - 1


@compiled
def promise_of(entry: int) -> int:
    return entry >> _PROMISE_SHIFT & 3


@compiled
def _around(squares: Bitboard, width: int) -> Bitboard:
    """Roughly the squares' neighbours: wrapping round an edge only adds a few candidates."""
    row = squares | squares << 1 | squares >> 1
    return row | row << width | row >> width


@compiled
def _add(memory: Memory, ply: int, size: int, kind: int, squares: Bitboard, promise: int) -> int:
    while squares:
        memory.queues[ply, size] = promise << _PROMISE_SHIFT | kind + lowest(squares)
        size += 1
        squares = without_lowest(squares)
    return size


@compiled
def fill_queue(
    memory: Memory, state: State, maze: Maze, rivals: Route, ply: int, depth: int, remembered: int
) -> int:
    """Queue the moves to try, and return their number.

    Walls that would shut a pawn in are queued too: most are never tried, so the search checks.
    """
    size = _add(memory, ply, 0, PAWN, pawn_moves(state, maze), PAWN_MOVE)
    if stock(state, state.turn):
        fit, cutting = fitting(state), Walls(rivals.horizontal, rivals.vertical)
        here = only(pawn(state, state.turn))
        nearby = _around(state.horizontal | state.vertical | here | here >> 1, maze.width)
        for orientation in range(2):
            kind = VERTICAL if orientation else HORIZONTAL
            quiet = fit[orientation] & ~cutting[orientation]
            size = _add(memory, ply, size, kind, fit[orientation] ^ quiet, CUTTING)
            if depth >= NEARBY_FROM_DEPTH:
                size = _add(memory, ply, size, kind, quiet & nearby, NEARBY)
            if depth >= REMOTE_FROM_DEPTH:
                size = _add(memory, ply, size, kind, quiet & ~nearby, REMOTE)

    for index in range(size):
        entry = memory.queues[ply, index]
        move = move_of(entry)
        priority = promise_of(entry) * _PER_PROMISE + memory.merit[state.turn, move]
        priority += _REMEMBERED * (move == remembered) + _KILLER * (move == memory.killers[ply])
        memory.queues[ply, index] = priority << _PRIORITY_SHIFT | entry
    return size


@compiled
def take_best(memory: Memory, ply: int, size: int) -> int:
    """Remove and return the best of the first `size` entries."""
    best = 0
    for index in range(1, size):
        if memory.queues[ply, index] > memory.queues[ply, best]:
            best = index
    entry: int = memory.queues[ply, best]
    memory.queues[ply, best] = memory.queues[ply, size - 1]
    return entry


@compiled
def reduction(promise: int, depth: int, tried: int, gain: int) -> int:
    """By how many turns a move's first search is shortened. `gain` is in steps of lead."""
    if tried == 0 or depth < 2:
        return 0
    lateness: int = _LATENESS[min(depth, 31), min(tried, 63)]
    plies = lateness + (gain <= 0) + (promise == REMOTE) - (gain >= 2)
    return max(0, min(plies, depth - 1))
