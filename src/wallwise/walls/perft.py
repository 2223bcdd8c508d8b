"""Perft: counting move sequences, the usual check and benchmark of a game's move generator.

Nearly all the work is in counting the replies to each wall, two moves from the end. Those
positions differ by one wall, so they share what is known of each seat's routes: a reply can shut a
seat in only if it and the wall together cut every known route. Only such a pair needs a flood fill,
and that either proves the reply illegal or finds one more route.
"""

import numpy as np
from numba import types

from wallwise.walls.notation import HORIZONTAL, PASS, SQUARE_MASK, VERTICAL
from wallwise.walls.position import Position
from wallwise.walls.rules.bitboard import count, from_words, high_word, low_word, lowest, only
from wallwise.walls.rules.board import MAX_SEATS, SEATS, Integers, goal
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.maze import NO_ROUTE, Maze, distance, maze_of, shortest_route, with_wall
from wallwise.walls.rules.moves import MAX_MOVES, count_actions, list_moves
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import (
    NOBODY,
    OUT,
    WORDS,
    State,
    Words,
    after,
    pawn,
    stock,
    to_state,
    to_words,
    winner,
)
from wallwise.walls.rules.walls import Walls, fitting, legal_walls, loose

MAX_DEPTH = 64
MAX_ROUTES = 24
"""For each seat. A route is kept as the walls that would cut it, in four words."""
DEPTH_AT_A_GO, DEPTH_AT_A_GO_WITHOUT_WALLS = 3, 10
"""Compiled code does not hear Ctrl+C, so it is given some milliseconds of work at a time."""


@compiled
def _has(walls: Walls, wall: int) -> bool:
    slots = walls.horizontal if wall < VERTICAL else walls.vertical
    return bool(only(wall & SQUARE_MASK) & slots)


@compiled
def _both(a: Walls, b: Walls) -> Walls:
    return Walls(a.horizontal & b.horizontal, a.vertical & b.vertical)


@compiled
def _except(a: Walls, b: Walls) -> Walls:
    return Walls(a.horizontal & ~b.horizontal, a.vertical & ~b.vertical)


@compiled
def _less(walls: Walls, wall: int) -> Walls:
    others = ~only(wall & SQUARE_MASK)
    if wall < VERTICAL:
        return Walls(walls.horizontal & others, walls.vertical)
    return Walls(walls.horizontal, walls.vertical & others)


@compiled
def _recall(routes: Integers, seat: int, index: int) -> Walls:
    horizontal = from_words(routes[seat, index, 0], routes[seat, index, 1])
    return Walls(horizontal, from_words(routes[seat, index, 2], routes[seat, index, 3]))


@compiled
def _learn(state: State, maze: Maze, seat: int, routes: Integers, known: Integers) -> Walls:
    """Find a route for a seat that has one, and keep it. When full, it replaces the last."""
    _, horizontal, vertical = shortest_route(maze, pawn(state, seat), goal(state.mode, seat))
    index = min(known[seat], MAX_ROUTES - 1)
    routes[seat, index, 0], routes[seat, index, 1] = low_word(horizontal), high_word(horizontal)
    routes[seat, index, 2], routes[seat, index, 3] = low_word(vertical), high_word(vertical)
    known[seat] = index + 1
    return Walls(horizontal, vertical)


@compiled
def _replies(child: State, wall: int, allowed: Walls, routes: Integers, known: Integers) -> int:
    """`count_actions` just after a wall. `allowed` is the walls that were legal before it."""
    maze = maze_of(child)
    steps = count(pawn_moves(child, maze))
    if stock(child, child.turn) == 0:
        return steps
    legal, harmless = _both(allowed, fitting(child)), loose(child)
    for seat in range(SEATS[child.mode]):
        square = pawn(child, seat)
        if square == OUT:
            continue
        suspects = _except(legal, harmless)
        for index in range(known[seat]):
            if not suspects.horizontal | suspects.vertical:
                break
            route = _recall(routes, seat, index)
            if not _has(route, wall):
                suspects = _both(suspects, route)
        while suspects.horizontal | suspects.vertical:
            if suspects.horizontal:
                reply = HORIZONTAL + lowest(suspects.horizontal)
            else:
                reply = VERTICAL + lowest(suspects.vertical)
            narrower = with_wall(maze, reply)
            if distance(narrower, square, goal(child.mode, seat)) == NO_ROUTE:
                legal, suspects = _less(legal, reply), _less(suspects, reply)
            else:
                suspects = _both(suspects, _learn(child, narrower, seat, routes, known))
    return steps + count(legal.horizontal) + count(legal.vertical)


@compiled
def _count_two(state: State, moves: Integers, routes: Integers, known: Integers) -> int:
    allowed, total = legal_walls(state, maze_of(state)), 0
    for seat in range(MAX_SEATS):
        known[seat] = 0
    for index in range(list_moves(state, moves)):
        move = moves[index]
        child = after(state, move)
        if HORIZONTAL <= move < PASS:
            total += max(_replies(child, move, allowed, routes, known), 1)
        elif winner(child) == NOBODY:
            total += max(count_actions(child), 1)  # with no action, there is the pass
    return total


@searching(
    types.int64(WORDS, types.int64, types.int64[:, ::1], types.int64[:, :, ::1], types.int64[::1])
)
def _count(words: Words, depth: int, stack: Integers, routes: Integers, known: Integers) -> int:
    state, moves, total = to_state(words), stack[depth], 0
    if depth == 2:
        return _count_two(state, moves, routes, known)
    size = list_moves(state, moves)
    if depth == 1:
        return size
    for index in range(size):
        total += _count(to_words(after(state, moves[index])), depth - 1, stack, routes, known)
    return total


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of this length. A pass is a move; a win ends a sequence."""
    if not 0 <= depth <= MAX_DEPTH:
        raise ValueError(f"The depth is a number from 0 to {MAX_DEPTH}, not {depth}.")
    if depth == 0:
        return 1
    if depth > (DEPTH_AT_A_GO if any(position.stocks) else DEPTH_AT_A_GO_WITHOUT_WALLS):
        return sum(perft(position.play(move), depth - 1) for move in position.legal_moves())
    stack = np.empty((depth + 1, MAX_MOVES), np.int64)
    routes, known = np.empty((MAX_SEATS, MAX_ROUTES, 4), np.int64), np.empty(MAX_SEATS, np.int64)
    return _count(position.words, depth, stack, routes, known)
