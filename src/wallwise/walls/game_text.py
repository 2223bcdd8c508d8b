"""A game as text. People keep these files, so whatever reads today must read for ever.

    Format: Walls 1
    Title: Ann against Bo
    Start: duel e1,e9 10,10 - 0
    1. e2 2. e8 3. e7h

The reader needs only the moves. Lines above them are the head; the rest is entries.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from reprlib import repr as abridged
from typing import NamedTuple

from wallwise.walls.errors import IllegalMove, InvalidPosition, MalformedMove
from wallwise.walls.modes import MODES
from wallwise.walls.notation import normal_form, seat_going_out
from wallwise.walls.position import Position
from wallwise.walls.record import Record

__all__ = ["GameText", "InvalidGame", "read", "write"]

FORMAT = "Walls 1"
MAX_LENGTH = 50_000
"""In characters: room for the longest game, numbered, with every pass that it could hold."""
TITLE_LENGTH = 200
ENTRIES_PER_LINE = 8
DEFAULT_MODE = "duel"

_LABELLED = re.compile(r"(format|title|start|mode|moves)\s*:(.*)", re.IGNORECASE)
_POSITION = re.compile(r"([a-z]+ [a-z0-9-]*+,\S*+ [0-9]++,\S*+(?: \S+ [0-9]+)?)(.*)", re.IGNORECASE)
_COMMAND = re.compile(r"position (\S+ \S+ \S+ \S+ [0-9]+)(?: moves\b|$)(.*)", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;.:()|\"'`…]+")
_ORNAMENT = re.compile(r"[?!\[\]•\u2018\u2019\u201c\u201d\u2013\u2014\u200b]")
_NUMBER_OR_RESULT = re.compile(r"\d+|1-0|0-1|[*-]")
_FIRST_NUMBER = re.compile(r"1[.)](?![0-9])")
_NO_START = (
    " Moves alone are read as a duel that the pawn on e1 begins."
    " For another game, write race, four or a start position above them."
)


class InvalidGame(ValueError):
    """Text that is not a game. The message names the line and the cause."""


class GameText(NamedTuple):
    record: Record
    title: str


def write(record: Record, title: str = "") -> str:
    """The text of a game, with its entries numbered from 1."""
    title = _one_line(title)
    head = [f"Format: {FORMAT}", *([f"Title: {title}"] if title else []), f"Start: {record.start}"]
    entries = [f"{number}. {entry}" for number, entry in enumerate(record.entries, start=1)]
    firsts = range(0, len(entries), ENTRIES_PER_LINE)
    rows = [" ".join(entries[first : first + ENTRIES_PER_LINE]) for first in firsts]
    return "\n".join([*head, *rows, ""])


def read(text: str) -> GameText:
    """The game that a text describes, or InvalidGame with the first thing that is wrong."""
    if len(text) > MAX_LENGTH:
        raise InvalidGame(f"A game is at most {MAX_LENGTH:,} characters long.")
    if "\0" in text:
        raise InvalidGame("That is not plain text. Save the game as UTF-8.")
    head = _Head()
    words: list[tuple[int, str]] = []
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), start=1):
        try:
            entries = line if words else head.take(" ".join(line.split()).strip('"`,; '))
        except (InvalidPosition, InvalidGame) as error:
            raise InvalidGame(f"Line {number}: {error}") from error
        words += [(number, word) for word in _words(_ORNAMENT.sub(" ", entries))]
    if not words and head.start is None:
        raise InvalidGame("No moves were found. Write them like this: e2 e8 e3 e7h.")
    return GameText(_replayed(head.start, words), head.title)


@dataclass
class _Head:
    title: str = ""
    start: Position | None = None

    def take(self, line: str) -> str:
        """Note what a line says of the game, and return the part of it that holds entries."""
        labelled = _LABELLED.fullmatch(line)
        label, value = (labelled[1].lower(), labelled[2].strip()) if labelled else ("", line)
        first, _, rest = value.partition(" ")
        if label == "moves":
            return value
        if label == "format":
            if value.lower() != FORMAT.lower():
                raise InvalidGame(f"This release reads the format {FORMAT}, not {abridged(value)}.")
        elif label == "title" or line.startswith("#"):
            self._name(value if label else line.lstrip("#"))
        elif command := _COMMAND.fullmatch(line):  # a game as the engine protocol sends it
            self.start = Position.parse(command[1])
            return command[2]
        elif position := _POSITION.fullmatch(",".join(map(str.strip, value.split(",")))):
            self.start = Position.parse(position[1])
            return position[2]
        elif first.lower().rstrip(":,") in MODES and (not rest or _holds_entries(rest)):
            self.start = Position.start(first.rstrip(":,"))
            return rest
        elif label:
            self.start = Position.start(value) if label == "mode" else Position.parse(value)
        elif _holds_entries(line):
            return line
        else:
            self._name(line)
        return ""

    def _name(self, title: str) -> None:
        self.title = self.title or _one_line(title)


def _one_line(title: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in title.split())
    return " ".join(filter(None, words))[:TITLE_LENGTH].strip()


def _words(line: str) -> Iterator[str]:
    words = _WORD.findall(line.partition("#")[0])
    return (word for word in words if not _NUMBER_OR_RESULT.fullmatch(word))


def _holds_entries(line: str) -> bool:
    """In doubt a line is entries, since moves that passed for a title would be lost in silence."""
    # Ornaments are overlooked only among entries, so that `Why e4?` stays a title.
    if {_is_entry(word) for word in _words(_ORNAMENT.sub(" ", line))} == {True}:
        return True
    entries = [_is_entry(word) for word in _words(line)]
    if not entries:
        return False
    return entries[0] or 2 * sum(entries) >= len(entries) or bool(_FIRST_NUMBER.match(line))


def _is_entry(word: str) -> bool:
    try:
        return seat_going_out(word) is not None or bool(normal_form(word))
    except MalformedMove:
        return False


def _replayed(start: Position | None, words: list[tuple[int, str]]) -> Record:
    record = Record.begin(start or Position.start(DEFAULT_MODE))
    played_passes = record.ply  # a record plays its own, which the text may list or leave out
    for line, word in words:
        if word.lower() == "pass" and played_passes:
            played_passes -= 1
            continue
        try:
            out = seat_going_out(word)
            after = record.play(word) if out is None else record.with_out(out)
        except IllegalMove as illegal:
            cause = str(illegal)
            if not isinstance(illegal, MalformedMove):
                cause = f"{abridged(word)} is illegal. {cause}"
            if _may_be_title(line, words):
                cause += " If that line is a title, begin it with #."
            elif start is None and record.ply < record.start.mode.seats and _is_entry(word):
                cause += _NO_START
            raise InvalidGame(f"Line {line}, move {record.ply + 1}: {cause}") from illegal
        record, played_passes = after, after.ply - record.ply - 1
    return record


def _may_be_title(line: int, words: list[tuple[int, str]]) -> bool:
    """Whether it is the first of several lines of entries, and holds other words too."""
    is_first = words[0][0] == line < words[-1][0]
    return is_first and not all(_is_entry(word) for number, word in words if number == line)
