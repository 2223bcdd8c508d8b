"""What the network sees of a move: its sort, its place, and where it lies from each pawn."""

from itertools import product

import numpy as np

from wallwise.walls.engine.features import OFFSETS, PLACE, VIEW, Rows, offset
from wallwise.walls.engine.ways import Ways, cutting_all, cutting_some, squares
from wallwise.walls.notation import HORIZONTAL, PASS, VERTICAL
from wallwise.walls.rules.bitboard import (
    Bitboard,
    from_words,
    high_word,
    low_word,
    lowest,
    only,
    without_lowest,
)
from wallwise.walls.rules.board import WIDTH, slots
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.pawns import pawn_moves
from wallwise.walls.rules.state import State, pawn, stock
from wallwise.walls.rules.walls import covered, fitting, loose

NAT = 16
"""A move's appeal is the logarithm of its odds of being the best, in these parts."""
MOVE, SORT = 0, 1
DETOUR, ADVANCE, FIRST_WALL = range(3)


def _wall_prior(theirs: int, ours: int, contact: int) -> float:
    """It cuts none, some or all of each pawn's ways. It is free, meets a wall, or closes a loop."""
    return -5 + (0, 2, 3.5)[theirs] - (0, 0.25, 1)[ours] + (0, 1, 1.25)[contact]


_WALL_PRIORS = [_wall_prior(*sort) for sort in product(range(3), repeat=3)]
PRIOR = np.round(NAT * np.array([-1.5, 0, *_WALL_PRIORS, *_WALL_PRIORS])).astype(np.int64)
"""Each sort's appeal without a network."""

_PLACE = len(PRIOR)
_FROM_OWN = _PLACE + PASS
_FROM_OTHER = _FROM_OWN + 3 * OFFSETS
MOVE_FEATURES = _FROM_OTHER + 3 * OFFSETS


@compiled
def move_rows(state: State, move: int, sort: int) -> tuple[int, int, int, int]:
    mode, seat = state.mode, state.turn
    place, kind = PLACE[mode, seat, move], OFFSETS * (move >> 7)
    return (
        sort,
        _PLACE + VIEW[mode, seat, move],
        _FROM_OWN + kind + offset(place, PLACE[mode, seat, pawn(state, seat)]),
        _FROM_OTHER + kind + offset(place, PLACE[mode, seat, pawn(state, 1 - seat)]),
    )


@compiled
def cuts_rival(sort: int) -> bool:
    return sort >= FIRST_WALL and (sort - FIRST_WALL) % 27 >= 9


@compiled
def _word(which: Bitboard, high: int) -> int:
    return high_word(which) if high else low_word(which)


@compiled
def list_sorts(
    listed: Rows, state: State, maze: Maze, ours: Ways, theirs: Ways, quiet_too: bool
) -> int:
    """Writes each move with its sort, and gives their number.

    Walls that would shut a pawn in are listed too: most are never tried, so the search checks.
    """
    size, targets = 0, pawn_moves(state, maze)
    while targets:
        listed[size, MOVE] = target = lowest(targets)
        listed[size, SORT] = ADVANCE if only(target) & squares(ours) else DETOUR
        size += 1
        targets = without_lowest(targets)
    if stock(state, state.turn) == 0:
        return size
    fit, safe, taken = fitting(state), loose(state), covered(state)
    points = (taken.horizontal | taken.vertical) & slots(state.mode)
    their_some, their_all = cutting_some(theirs, maze), cutting_all(theirs, maze)
    our_some, our_all = cutting_some(ours, maze), cutting_all(ours, maze)
    for upright in range(2):
        along = WIDTH[state.mode] if upright else 1
        meeting = points | points << along | points >> along
        wanted = fit[upright] if quiet_too else fit[upright] & their_some[upright]
        for high in range(2):
            waiting = _word(wanted, high)
            a, b = _word(their_some[upright], high), _word(their_all[upright], high)
            c, d = _word(our_some[upright], high), _word(our_all[upright], high)
            e, f = _word(meeting, high), ~_word(safe[upright], high)
            while waiting:
                bit = lowest(from_words(waiting, 0))
                waiting &= waiting - 1
                cuts = 3 * ((a >> bit & 1) + (b >> bit & 1)) + (c >> bit & 1) + (d >> bit & 1)
                contact = ((e | f) >> bit & 1) + (f >> bit & 1)
                listed[size, MOVE] = (VERTICAL if upright else HORIZONTAL) + 64 * high + bit
                listed[size, SORT] = FIRST_WALL + 27 * upright + 3 * cuts + contact
                size += 1
    return size
