"""A game as text. People keep these files, so whatever reads rightly today must read for ever.

    Format: Walls 1
    Title: Ann against Bo
    Start: duel e1,e9 10,10 - 0
    1. e2 2. e8 3. e7h

The reader needs only the moves, and also takes what other programs write. `parts` cuts a text
into games, `plain` or `qtp` makes a `Sheet` of one, and `readings` chooses how to `replay` it.
"""

from typing import NamedTuple

from wallwise.walls.game_text import plain, qtp
from wallwise.walls.game_text.parts import split
from wallwise.walls.game_text.readings import Options, Reading, reading_of
from wallwise.walls.game_text.sheet import FORMAT, InvalidGame, WallNames, one_line
from wallwise.walls.record import Record
from wallwise.words import tr, trn

__all__ = [
    "GameText",
    "InvalidGame",
    "Options",
    "Reading",
    "WallNames",
    "explain",
    "read",
    "split",
    "write",
]

MAX_LENGTH = 50_000
"""In characters: room for the longest game, numbered, with every pass that it could hold."""
ENTRIES_PER_LINE = 8


class GameText(NamedTuple):
    record: Record
    title: str


def write(record: Record, title: str = "") -> str:
    """The text of a game, with its entries numbered from 1."""
    title = one_line(title)
    head = [f"Format: {FORMAT}", *([f"Title: {title}"] if title else []), f"Start: {record.start}"]
    entries = [f"{number}. {entry}" for number, entry in enumerate(record.entries, start=1)]
    firsts = range(0, len(entries), ENTRIES_PER_LINE)
    rows = [" ".join(entries[first : first + ENTRIES_PER_LINE]) for first in firsts]
    return "\n".join([*head, *rows, ""])


def read(text: str, first: int | None = None, walls: WallNames = "lower") -> GameText:
    """The game that a text describes, or InvalidGame with the first thing that is wrong.

    `first` is the seat that begins, and `walls` the left square by which the text names a wall.
    """
    reading = explain(text, first, walls)
    return GameText(reading.record, reading.title)


def explain(text: str, first: int | None = None, walls: WallNames = "lower") -> Reading:
    """As `read`, with notes on how the text was read, and its other legal readings."""
    if "\0" not in text and len(text) > MAX_LENGTH:  # of a picture, `split` has more to say
        raise InvalidGame(tr("A game is at most {most:,} characters long.", most=MAX_LENGTH))
    game, *more = split(text)
    if more:
        message = trn(
            "This text holds {count:,} game. Give one at a time.",
            "This text holds {count:,} games. Give one at a time.",
            1 + len(more),
        )
        raise InvalidGame(message)
    lines = game.text.splitlines()
    sheet = qtp.sheet_of(lines) if qtp.is_spoken_in(lines) else plain.sheet_of(lines)
    return reading_of(sheet, Options(first, walls))
