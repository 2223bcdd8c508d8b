"""Which moves a node tries, in what order, and how deeply.

A queue entry is one integer, so that the greatest is the next to try: from the high bits down,
its priority, its promise and its move. A wall's promise says how much less deep it is searched,
so an unpromising wall is left out only near the horizon.
"""

from wallwise.walls.engine.memory import Memory
from wallwise.walls.notation import HORIZONTAL, PASS, PAWN, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import SEATS, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze, maze_of, shortest_route
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import OUT, State, pawn, stock
from wallwise.walls.rules.walls import Walls, fitting

REMOTE, NEARBY, CUTTING, PAWN_MOVE = range(4)
"""A move's promise. A cutting wall lies across a rival's route; a nearby one may guard ours."""
NEARBY_FROM_DEPTH, REMOTE_FROM_DEPTH = 3, 6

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
def _cutting(state: State, maze: Maze, hero: int) -> Walls:
    """The walls across the route of a seat on the other side."""
    horizontal = vertical = nothing()
    for seat in range(SEATS[state.mode]):
        if (seat == hero) != (state.turn == hero) and pawn(state, seat) != OUT:
            route = shortest_route(maze, pawn(state, seat), goal(state.mode, seat))
            horizontal |= route.horizontal
            vertical |= route.vertical
    return Walls(horizontal, vertical)


@compiled
def _add(memory: Memory, ply: int, size: int, kind: int, squares: Bitboard, promise: int) -> int:
    while squares:
        memory.queues[ply, size] = promise << _PROMISE_SHIFT | kind + lowest(squares)
        size += 1
        squares = without_lowest(squares)
    return size


@compiled
def fill_queue(
    memory: Memory, state: State, ply: int, depth: int, remembered: int, may_wall: bool
) -> int:
    """Queue the moves to try, and return their number.

    Walls that would shut a pawn in are queued too: most are never tried, so the search checks.
    """
    maze = maze_of(state)
    size = _add(memory, ply, 0, PAWN, pawn_moves(state, maze), PAWN_MOVE)
    if size == 0:  # a pawn hemmed in is so rare that the search lets it pass, walls or not
        memory.queues[ply, 0] = PAWN_MOVE << _PROMISE_SHIFT | PASS
        size = 1

    if may_wall and stock(state, state.turn):
        fit, cutting = fitting(state), _cutting(state, maze, memory.hero)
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
def reduction(promise: int, depth: int, tried: int) -> int:
    """By how many turns a move's first search is shortened."""
    if tried == 0 or depth < 3:
        return 0
    if promise == PAWN_MOVE:
        return 1 if tried >= 3 else 0
    plies = CUTTING - promise + (tried >= 6) + (tried >= 16 and depth >= 6)
    return min(plies, depth - 2)
