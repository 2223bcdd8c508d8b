"""A position as arrays for a learning program: planes of the board, and a mask of the moves."""

import numpy as np
from numpy.typing import NDArray

from wallwise.walls.rules.bitboard import Bitboard, lowest, without_lowest
from wallwise.walls.rules.board import SEATS, goal
from wallwise.walls.rules.jit import compiled, quick
from wallwise.walls.rules.maze import maze_of
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import NOBODY, WORDS, Words, pawn, stock, to_state, winner
from wallwise.walls.rules.walls import legal_walls

Cells = NDArray[np.int8]

HORIZONTAL_WALLS, VERTICAL_WALLS, SHARED_PLANES = range(3)
PAWN, GOAL, STOCK, TURN, SEAT_PLANES = range(5)
"""Each seat's planes follow the shared ones: the observer's first, then the others in turn."""


@compiled
def _mark(cells: "Cells | np.flatiter[Cells]", squares: Bitboard, first: int, stride: int) -> None:
    while squares:
        cells[first + stride * lowest(squares)] = 1
        squares = without_lowest(squares)


@quick(np.zeros((1, 1, 1), np.int8), np.zeros(1, np.int8), 0, WORDS)
def fill(planes: Cells, mask: Cells, observer: int, words: Words) -> None:
    """Both arrays come as zeros. The mask stays so unless the observer is to move."""
    state, cells = to_state(words), planes.flat
    height, width, depth = planes.shape
    squares, seats = height * width, SEATS[state.mode]
    _mark(cells, state.horizontal, HORIZONTAL_WALLS, depth)
    _mark(cells, state.vertical, VERTICAL_WALLS, depth)
    for place in range(seats):
        seat, first = (observer + place) % seats, SHARED_PLANES + SEAT_PLANES * place
        cells[first + PAWN + depth * pawn(state, seat)] = 1
        _mark(cells, goal(state.mode, seat), first + GOAL, depth)
        for square in range(squares):
            cells[first + STOCK + depth * square] = stock(state, seat)
            cells[first + TURN + depth * square] = seat == state.turn

    if observer == state.turn and winner(state) == NOBODY:
        maze = maze_of(state)
        targets, walls = pawn_moves(state, maze), legal_walls(state, maze)
        _mark(mask, targets, 0, 1)
        _mark(mask, walls.horizontal, squares, 1)
        _mark(mask, walls.vertical, 2 * squares, 1)
        mask[3 * squares] = not targets | walls.horizontal | walls.vertical
