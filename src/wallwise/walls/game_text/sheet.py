"""A score sheet: what a text says of a game, before any move is tried on a board."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wallwise.walls.modes import MODES, Mode
from wallwise.walls.position import Position

FORMAT = "Walls 1"
TITLE_LENGTH = 200

WallNames = Literal["lower", "upper"]
"""Which of the two squares at a wall's left gives it its name."""


class InvalidGame(ValueError):
    """Text that is not a game. The message names the line and the cause."""


class Word(NamedTuple):
    kind: Literal["entry", "number", "result", "(", ")"]
    """Whatever is nothing else is an entry, for the rules to play or refuse."""
    text: str
    line: int
    dotted: bool = False
    """Of a number: written as `3.`, `3)` or `3:`."""
    seat: int | None = None
    """Who plays it, where the text says."""
    walls: WallNames | None = None
    """How it is named, where the text says."""


@dataclass
class Sheet:
    title: str = ""
    mode: Mode = MODES["duel"]
    start: Position | None = None
    has_header: bool = False
    """It begins as `write` begins a text, so its walls are named as here."""
    words: list[Word] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def one_line(title: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in title.split())
    return " ".join(filter(None, words))[:TITLE_LENGTH].strip()
