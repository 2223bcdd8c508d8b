"""Perft: counting move sequences, the usual check and benchmark of a game's move generator."""

import numpy as np
from numba import types

from wallwise.walls.position import Position
from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.jit import searching
from wallwise.walls.rules.moves import MAX_MOVES, count_actions, list_moves
from wallwise.walls.rules.state import NOBODY, WORDS, Words, after, to_state, to_words, winner

MAX_DEPTH = 64


@searching(types.int64(WORDS, types.int64, types.int64[:, ::1]))
def _count(words: Words, depth: int, stack: Integers) -> int:
    state, moves, total = to_state(words), stack[depth], 0
    for index in range(list_moves(state, moves)):
        child = after(state, moves[index])
        if depth == 1:
            total += 1
        elif depth > 2:
            total += _count(to_words(child), depth - 1, stack)
        elif winner(child) == NOBODY:
            total += max(count_actions(child), 1)  # with no action, there is the pass
    return total


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of this length. A pass is a move; a win ends a sequence."""
    if not 0 <= depth <= MAX_DEPTH:
        raise ValueError(f"The depth is a number from 0 to {MAX_DEPTH}, not {depth}.")
    if depth == 0:
        return 1
    return _count(position.words, depth, np.empty((depth + 1, MAX_MOVES), np.int64))
