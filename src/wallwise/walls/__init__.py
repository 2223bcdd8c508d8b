"""Walls: the rules, the notation, game records and an AI.

Names load on first use, so that `wallwise.walls.modes` and `wallwise.walls.errors` can be
imported without paying for Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wallwise.walls.errors import IllegalMove, InvalidPosition, MalformedMove
from wallwise.walls.modes import MODES, Mode

if TYPE_CHECKING:
    from wallwise.walls.engine import analyse, best_move
    from wallwise.walls.position import Position
    from wallwise.walls.record import Record
    from wallwise.walls.solver import solve

__all__ = [
    "MODES",
    "IllegalMove",
    "InvalidPosition",
    "MalformedMove",
    "Mode",
    "Position",
    "Record",
    "analyse",
    "best_move",
    "solve",
]

if not TYPE_CHECKING:
    _LAZY = {
        "Position": "position",
        "Record": "record",
        "analyse": "engine",
        "best_move": "engine",
        "solve": "solver",
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
        return globals()[name]
