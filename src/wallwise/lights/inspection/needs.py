"""Whether a walk can get out without a piece that the maker wants it to need.

A walk uses a tile by arriving on it, so standing on the start does not count. It uses a wall by
passing through it, and a gate by leaving through it.
"""

from typing import Literal, NamedTuple

import numpy as np

from wallwise.lights.inspection.searches import Mask, Searches
from wallwise.lights.parts import SIDES, Place, neighbor, on_board
from wallwise.lights.search import SIDE_COUNT


class Piece(NamedTuple):
    """A tile, or with a side the wall or the gate there."""

    at: Place
    side: str | None = None


class Need(NamedTuple):
    verdict: Literal["needed", "skipped", "unsettled"]
    walk: str | None = None


def need_of(searches: Searches, piece: Piece) -> Need:
    """For a solvable level. The walk is a solution that skips the piece."""
    result = searches.without(_steps_using(searches, piece))
    if result.solution:
        return Need("skipped", result.solution)
    return Need("needed" if result.verdict == "unsolvable" else "unsettled")


def _steps_using(searches: Searches, piece: Piece) -> Mask:
    at, side = piece
    if side is None:
        return np.isin(searches.graph.target, np.flatnonzero(searches.on_tile(at)))
    steps = np.zeros((len(searches.tiles), SIDE_COUNT), np.bool_)
    steps[searches.on_tile(at), SIDES.index(side)] = True
    beyond = neighbor(at, side)
    if on_board(beyond, searches.level.rows, searches.level.columns):
        steps[searches.on_tile(beyond), (SIDES.index(side) + 2) % SIDE_COUNT] = True
    return steps.ravel()
