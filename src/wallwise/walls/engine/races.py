"""Exact play once neither seat has a wall.

The maze is then fixed, so a state is only two squares and a turn. Route lengths alone misjudge
close races, since a pawn can jump or block. Every state is solved instead, backwards from the wins.
"""

from typing import NamedTuple

import numpy as np
from numba import types
from numpy.typing import NDArray

from wallwise.walls.notation import SQUARE_MASK
from wallwise.walls.position import Position
from wallwise.walls.rules.bitboard import lowest, only, without_lowest
from wallwise.walls.rules.board import goal
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.maze import Maze, maze_of
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import WORDS, State, Words, pawn, to_state

UNDECIDED = -1
_SQUARES = SQUARE_MASK + 1

Plies = NDArray[np.int16]


class Race(NamedTuple):
    plies: Plies
    """By the seat to move, its square and the other's. Odd: it wins. Even: it loses."""

    @classmethod
    def solved(cls, position: Position) -> "Race":
        plies = np.full((2, _SQUARES, _SQUARES), UNDECIDED, np.int16)
        _solve(plies, position.words, position.mode.width * position.mode.height)
        return cls(plies)

    def plies_left(self, position: Position) -> int:
        """With best play, or UNDECIDED where either seat can hold the other off for ever."""
        state = to_state(position.words)
        return int(self.plies[state.turn, pawn(state, state.turn), pawn(state, 1 - state.turn)])


@compiled
def _is_settled(plies: Plies, state: State, maze: Maze, length: int) -> bool:
    """Whether the mover wins (an odd length) or loses (an even one) in exactly so many plies."""
    other, targets = pawn(state, 1 - state.turn), pawn_moves(state, maze)
    if length == 0:
        return bool(only(other) & goal(state.mode, 1 - state.turn))
    while targets:
        left = plies[1 - state.turn, other, lowest(targets)]
        if length % 2 and left == length - 1:
            return True
        if length % 2 == 0 and (left == UNDECIDED or left % 2 == 0):
            return False
        targets = without_lowest(targets)
    return length % 2 == 0


@searching(types.void(types.int16[:, :, ::1], WORDS, types.int64))
def _solve(plies: Plies, words: Words, squares: int) -> None:
    start = to_state(words)
    maze, length, progress = maze_of(start), 0, True
    while progress:
        progress = False
        for seat in range(2):
            for own in range(squares):
                for other in range(squares):
                    if own == other or plies[seat, own, other] != UNDECIDED:
                        continue
                    pawns = own << 8 * seat | other << 8 * (1 - seat)
                    state = State(start.mode, seat, pawns, 0, start.horizontal, start.vertical)
                    if _is_settled(plies, state, maze, length):
                        plies[seat, own, other], progress = length, True
        length += 1
