"""The compiled rules as Python calls them."""

import numpy as np

from wallwise.walls.notation import PASS
from wallwise.walls.rules.bitboard import lowest, only, without_lowest
from wallwise.walls.rules.board import Integers, goal
from wallwise.walls.rules.jit import compiled, quick
from wallwise.walls.rules.maze import distance, maze_of, spread, with_wall
from wallwise.walls.rules.moves import LEGAL, judge, list_moves
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import (
    NOBODY,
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
from wallwise.walls.rules.walls import shut_in

_INT, _ARRAY = 0, np.empty(0, np.int64)


@compiled
def _only_pawn_moves(state: State) -> int:
    """For a seat without walls that can move, bytes of 1, the mode and each move. Otherwise 0.

    Sent along with a new state, this spares most positions of a long game a second call.
    """
    if stock(state, state.turn) or winner(state) != NOBODY:
        return 0
    targets = pawn_moves(state, maze_of(state))
    packed = 1 << 8 | state.mode if targets else 0
    while targets:  # at most six
        packed = packed << 8 | lowest(targets)
        targets = without_lowest(targets)
    return packed


@quick(_INT, WORDS)
def play(move: int, words: Words) -> tuple[int, Words, int]:
    """The verdict on a move and, if that is LEGAL, the state after it and `_only_pawn_moves`."""
    state = to_state(words)
    verdict = judge(state, move)
    if verdict != LEGAL:
        return verdict, words, 0
    state = after(state, move)
    return verdict, to_words(state), _only_pawn_moves(state)


@quick(_ARRAY, WORDS)
def legal_moves(moves: Integers, words: Words) -> int:
    return list_moves(to_state(words), moves)


@quick(WORDS)
def find_winner(words: Words) -> int:
    return winner(to_state(words))


@quick(_INT, WORDS)
def seats_shut_in(wall: int, words: Words) -> int:
    """The seats without a route, one bit each, once this wall is placed. PASS places none."""
    state = to_state(words)
    maze = maze_of(state)
    return shut_in(state, maze if wall == PASS else with_wall(maze, wall))


@quick(_INT, WORDS)
def steps_left(seat: int, words: Words) -> int:
    """The length of a shortest route for a seat that is still in the game."""
    state = to_state(words)
    return distance(maze_of(state), pawn(state, seat), goal(state.mode, seat))


@quick(_ARRAY, _INT, WORDS)
def route(squares: Integers, seat: int, words: Words) -> int:
    """Write a shortest route into `squares`, from the pawn to its goal, and return its length."""
    state = to_state(words)
    maze, home = maze_of(state), goal(state.mode, seat)
    squares[0] = here = pawn(state, seat)
    steps = distance(maze, here, home)
    for taken in range(1, steps + 1):
        neighbours = spread(maze, only(here))
        while distance(maze, lowest(neighbours), home) != steps - taken:
            neighbours = without_lowest(neighbours)
        squares[taken] = here = lowest(neighbours)
    return steps + 1
