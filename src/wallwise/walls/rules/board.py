"""Each mode's geometry, as tables that compiled code looks up by the mode's number."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wallwise.walls.modes import ALL_MODES, Mode
from wallwise.walls.notation import square_code
from wallwise.walls.rules.bitboard import Bitboard, from_words, high_word, low_word, only
from wallwise.walls.rules.jit import compiled

Integers = NDArray[np.int64]

NUMBERED_MODES = tuple(ALL_MODES.values())
MODE_NUMBERS = {name: number for number, name in enumerate(ALL_MODES)}
MAX_SEATS = 4


def _words(bitboard: Bitboard) -> tuple[int, int]:
    return low_word(bitboard), high_word(bitboard)


def _corner(mode: Mode, files_short: int, ranks_short: int) -> tuple[int, int]:
    """The board without its last files and ranks."""
    first_rank = only(mode.width - files_short) - 1
    return _words(sum(first_rank << rank * mode.width for rank in range(mode.height - ranks_short)))


def _goals(mode: Mode) -> list[tuple[int, int]]:
    goals = [_words(sum(only(square_code(mode, name)) for name in goal)) for goal in mode.goals]
    return goals + [(0, 0)] * (MAX_SEATS - mode.seats)


def _table(row: Callable[[Mode], object]) -> Integers:
    return np.array([row(mode) for mode in NUMBERED_MODES], dtype=np.int64)


WIDTH = _table(lambda mode: mode.width)
SEATS = _table(lambda mode: mode.seats)
_GOALS = _table(_goals)
_SLOTS = _table(lambda mode: _corner(mode, files_short=1, ranks_short=1))
_BELOW_TOP = _table(lambda mode: _corner(mode, files_short=0, ranks_short=1))
_BEFORE_RIGHT = _table(lambda mode: _corner(mode, files_short=1, ranks_short=0))


@compiled
def goal(mode: int, seat: int) -> Bitboard:
    return from_words(_GOALS[mode, seat, 0], _GOALS[mode, seat, 1])


@compiled
def slots(mode: int) -> Bitboard:
    """The squares that can name a wall."""
    return from_words(_SLOTS[mode, 0], _SLOTS[mode, 1])


@compiled
def below_top_edge(mode: int) -> Bitboard:
    return from_words(_BELOW_TOP[mode, 0], _BELOW_TOP[mode, 1])


@compiled
def before_right_edge(mode: int) -> Bitboard:
    return from_words(_BEFORE_RIGHT[mode, 0], _BEFORE_RIGHT[mode, 1])
