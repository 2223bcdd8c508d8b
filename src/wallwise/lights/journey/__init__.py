"""The journey: twelve chapters of ten levels. Reading it loads no Numba."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from wallwise.lights.board import board_name
from wallwise.lights.level import Level
from wallwise.words import tr, trc

__all__ = ["Chapter", "Stop", "chapters"]

# A heading sets the mood and gives no answer away.
HEADINGS = (
    (trc("chapter", "Flicker"), tr("Small rooms, and lights with a mind of their own.")),
    (trc("chapter", "Footprints"), tr("Every step leaves a mark.")),
    (trc("chapter", "Corridors"), tr("A house with many doors.")),
    (trc("chapter", "Moonrise"), tr("Night falls on the maze.")),
    (trc("chapter", "High noon"), tr("The sun is out.")),
    (trc("chapter", "Nooks"), tr("An old house, full of corners.")),
    (trc("chapter", "Thresholds"), tr("The gate is never far away.")),
    (trc("chapter", "Crossroads"), tr("Any gate that matches will do.")),
    (trc("chapter", "Dusk"), tr("Old friends meet, two at a time.")),
    (trc("chapter", "Mirage"), tr("Look twice before you walk.")),
    (trc("chapter", "Clockwork"), tr("Every piece has its part to play.")),
    (trc("chapter", "Daybreak"), tr("Bring everything that you have learned.")),
)


@dataclass(frozen=True)
class Stop:
    """One level of a chapter. Results belong to its `board`."""

    level: Level
    code: str
    par: int
    board: str


@dataclass(frozen=True)
class Chapter:
    title: str
    about: str
    levels: tuple[Stop, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    """Every chapter, in the order of play."""
    paragraphs = files(__name__).joinpath("shipped.txt").read_text("ascii").strip().split("\n\n")
    return tuple(
        Chapter(title, about, tuple(map(_stop, lines.splitlines())))
        for (title, about), lines in zip(HEADINGS, paragraphs, strict=True)
    )


def _stop(line: str) -> Stop:
    """A line holds a share code, then the ideas that the level needs."""
    code = line.split()[0]
    level = Level.parse(code)
    assert level.par is not None
    return Stop(level, code, level.par, board_name(level))
