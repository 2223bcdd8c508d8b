"""Lights, the puzzle: levels, walks, an exact solver and a generator.

Levels and walks are plain Python. The rest needs Numba, so it is imported when first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wallwise.lights.level import Level
from wallwise.lights.parts import InvalidLevel
from wallwise.lights.walk import InvalidMoves, Walk, replay

__all__ = [
    "InvalidLevel",
    "InvalidMoves",
    "Level",
    "Result",
    "Walk",
    "generate",
    "replay",
    "solve",
]

if TYPE_CHECKING:
    from wallwise.lights.generator import generate
    from wallwise.lights.solver import Result, solve
else:
    _LAZY_MODULES = {"generate": "generator", "Result": "solver", "solve": "solver"}

    def __getattr__(name: str) -> object:
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY_MODULES[name]}"), name)
