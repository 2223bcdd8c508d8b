"""What the network sees of a two-seat position: a few dozen rows out of `FEATURES`.

It sees the board as the seat to move does, with that seat's goal at the top. A wall's row, and
the row of the mover's pawn, is the move's code in that view. The other rows follow.
"""

import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.ways import Ways, cutting_all, cutting_some, squares
from wallwise.walls.modes import Mode
from wallwise.walls.notation import HORIZONTAL, PASS, SQUARE_MASK, VERTICAL, square_code
from wallwise.walls.rules.bitboard import Bitboard, count, lowest, only, without_lowest
from wallwise.walls.rules.board import NUMBERED_MODES
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import DOWN, LEFT, RIGHT, UP, Maze, step
from wallwise.walls.rules.state import State, pawn, stock
from wallwise.walls.rules.walls import Walls, fitting, loose

Rows = NDArray[np.int16]

LONGEST, WIDEST_LEAD, STOCKS, EXITS, SQUARES = 31, 12, 16, 16, SQUARE_MASK + 1
LEADS = 2 * WIDEST_LEAD + 1
STOCK_CLASS = np.array([0, 1, 1] + [2] * (STOCKS - 3))
"""None, few or many."""
OUTPUTS = 9
"""One for each pair of classes."""
REACH = 4
"""Squares that lie further apart than this, either way, look as far as that."""
OFFSETS = (2 * REACH + 1) ** 2
MOST_GAPS, MOST_TRAPS, MOST_SHARED = 11, 5, 7
EXPOSURES = (MOST_GAPS + 1) * (MOST_TRAPS + 1)

# The rows of one seat, from its first.
_STEPS = 0
_EXITS = _STEPS + LONGEST + 1
_EXPOSURE = _EXITS + EXITS
_WAYS = _EXPOSURE + EXPOSURES
_TRAPS = _WAYS + SQUARES
_SEAT_ROWS = _TRAPS + 2 * SQUARES

OTHER_PAWN = PASS
STOCK_PAIR = OTHER_PAWN + SQUARES
OWN_STOCK = STOCK_PAIR + STOCKS * STOCKS
OTHER_STOCK = OWN_STOCK + STOCKS
LEAD = OTHER_STOCK + STOCKS
OFFSET = LEAD + OUTPUTS * LEADS
MEETING = OFFSET + OFFSETS
OWN = MEETING + 2 * (MOST_SHARED + 1)
OTHER = OWN + _SEAT_ROWS
FEATURES = OTHER + _SEAT_ROWS
MOST_ROWS = 8 + 2 * (3 + 3 * SQUARES)

_RANK = 32
_CENTRE = 16 * _RANK + 16


def _heads_down(mode: Mode, seat: int) -> bool:
    return square_code(mode, mode.goals[seat][0]) < mode.width


def _places(mode: Mode, seat: int) -> NDArray[np.int64]:
    """Each move's rank and file in the seat's view."""
    codes = np.arange(PASS)
    ranks, files = np.divmod(codes & SQUARE_MASK, mode.width)
    top = mode.height - 1 - (codes >= HORIZONTAL)
    return np.array([top - ranks if _heads_down(mode, seat) else ranks, files])


_PLACES = np.array([[_places(mode, seat) for seat in range(2)] for mode in NUMBERED_MODES])
_WIDTHS = np.array([mode.width for mode in NUMBERED_MODES])[:, None, None]
_KINDS = np.arange(PASS) & ~SQUARE_MASK
VIEW = (_KINDS + _PLACES[:, :, 0] * _WIDTHS + _PLACES[:, :, 1]).astype(np.int16)
PLACE = (_PLACES[:, :, 0] * _RANK + _PLACES[:, :, 1]).astype(np.int16)
_SIDE = (np.arange(_RANK) - 16).clip(-REACH, REACH) + REACH
_OFFSETS = np.add.outer(_SIDE * (2 * REACH + 1), _SIDE).ravel().astype(np.int16)
_AHEAD = np.array(
    [[DOWN if _heads_down(mode, seat) else UP for seat in range(2)] for mode in NUMBERED_MODES]
)


@compiled
def offset(place: int, origin: int) -> int:
    """Where one place lies from another, as a number below OFFSETS."""
    return int(_OFFSETS[_CENTRE + place - origin])


@compiled
def output_of(state: State) -> int:
    return int(
        3 * STOCK_CLASS[stock(state, state.turn)] + STOCK_CLASS[stock(state, 1 - state.turn)]
    )


@compiled
def _exits(maze: Maze, square: int, ahead: int) -> int:
    """One bit each, from the lowest: ahead, behind, left, right."""
    here = only(square)
    along = (1 if step(maze, here, ahead) else 0) + (2 if step(maze, here, ahead ^ 2) else 0)
    return along + (4 if step(maze, here, LEFT) else 0) + (8 if step(maze, here, RIGHT) else 0)


@compiled
def add_each(rows: Rows, size: int, state: State, first: int, kind: int, which: Bitboard) -> int:
    while which:
        rows[size] = first + VIEW[state.mode, state.turn, kind + lowest(which)]
        size += 1
        which = without_lowest(which)
    return size


@compiled
def _seat_rows(
    rows: Rows, size: int, state: State, maze: Maze, seat: int, ways: Ways, fit: Walls, safe: Walls
) -> int:
    """A gap is a wall that would surely delay the pawn. A trap cuts its ways and closes a loop."""
    first, square = OWN if seat == state.turn else OTHER, pawn(state, seat)
    rows[size] = first + _STEPS + min(ways.length, LONGEST)
    rows[size + 1] = first + _EXITS + _exits(maze, square, _AHEAD[state.mode, state.turn])
    size = add_each(rows, size + 2, state, first + _WAYS, 0, squares(ways) ^ only(square))
    if stock(state, 1 - seat) == 0:
        return size
    some, every = cutting_some(ways, maze), cutting_all(ways, maze)
    gaps = count(every.horizontal & fit.horizontal) + count(every.vertical & fit.vertical)
    before, traps = size, first + _TRAPS - HORIZONTAL
    across = some.horizontal & fit.horizontal & ~safe.horizontal
    size = add_each(rows, size, state, traps, HORIZONTAL, across)
    size = add_each(
        rows, size, state, traps, VERTICAL, some.vertical & fit.vertical & ~safe.vertical
    )
    exposure = min(gaps, MOST_GAPS) * (MOST_TRAPS + 1) + min(size - before, MOST_TRAPS)
    rows[size] = first + _EXPOSURE + exposure
    return size + 1


@compiled
def changing_rows(rows: Rows, state: State, maze: Maze, ours: Ways, theirs: Ways) -> int:
    """Writes the rows of all but the walls on the board, and gives their number."""
    mode, seat = state.mode, state.turn
    own, other = pawn(state, seat), pawn(state, 1 - seat)
    own_place, other_place = PLACE[mode, seat, own], PLACE[mode, seat, other]
    lead = max(-WIDEST_LEAD, min(WIDEST_LEAD, theirs.length - ours.length)) + WIDEST_LEAD
    # The colours of the pawns' squares decide who gets the jump, if their ways meet.
    colours = own_place ^ other_place
    shared = min(count(squares(ours) & squares(theirs)), MOST_SHARED)
    rows[0] = VIEW[mode, seat, own]
    rows[1] = OTHER_PAWN + VIEW[mode, seat, other]
    rows[2] = STOCK_PAIR + STOCKS * stock(state, seat) + stock(state, 1 - seat)
    rows[3] = OWN_STOCK + stock(state, seat)
    rows[4] = OTHER_STOCK + stock(state, 1 - seat)
    rows[5] = LEAD + LEADS * output_of(state) + lead
    rows[6] = OFFSET + offset(other_place, own_place)
    rows[7] = MEETING + 2 * shared + ((colours ^ colours // _RANK) & 1)
    fit, safe = fitting(state), loose(state)
    size = _seat_rows(rows, 8, state, maze, seat, ours, fit, safe)
    return _seat_rows(rows, size, state, maze, 1 - seat, theirs, fit, safe)
