"""Whether a walk can get out without a piece that the maker wants it to need.

A walk uses a tile by arriving on it, so standing on the start does not count. It uses a wall by
passing through it, and a gate by leaving through it.
"""

from typing import Literal, NamedTuple

from wallwise.lights.inspection.searches import Searches
from wallwise.lights.parts import Place


class Piece(NamedTuple):
    """A tile, or with a side the wall or the gate there."""

    at: Place
    side: str | None = None


class Need(NamedTuple):
    verdict: Literal["needed", "skipped", "unsettled"]
    walk: str | None = None


def need_of(searches: Searches, piece: Piece) -> Need:
    """For a solvable level. The walk is a solution that skips the piece."""
    at, side = piece
    result = searches.without(searches.crossing((at, side)) if side else searches.onto(at))
    if result.solution:
        return Need("skipped", result.solution)
    return Need("needed" if result.verdict == "unsolvable" else "unsettled")
