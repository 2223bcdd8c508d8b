"""Each mode's geometry, as tables that compiled code looks up by the mode's number."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from wallwise.walls.modes import MODES, Mode
from wallwise.walls.notation import move_codes
from wallwise.walls.rules.bitboard import Bitboard, from_words, high_word, low_word, only
from wallwise.walls.rules.jit import compiled

Integers = NDArray[np.int64]

NUMBERED_MODES = tuple(MODES.values())
MAX_SEATS = 4


def _words(squares: Iterable[int]) -> tuple[int, int]:
    bitboard = sum(only(square) for square in squares)
    return low_word(bitboard), high_word(bitboard)


def _corner(mode: Mode, files_short: int, ranks_short: int) -> tuple[int, int]:
    """The board without its last files and ranks."""
    files, ranks = range(mode.width - files_short), range(mode.height - ranks_short)
    return _words(rank * mode.width + file for rank in ranks for file in files)


def _goals(mode: Mode) -> list[tuple[int, int]]:
    goals = [_words(move_codes(mode.name)[square] for square in goal) for goal in mode.goals]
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
