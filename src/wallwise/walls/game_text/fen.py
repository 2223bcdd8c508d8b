"""Quoridor FEN: flat walls / upright walls / pawns / stocks / who moves, counted from 1."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition
from wallwise.walls.position import Position
from wallwise.words import tr

_LABEL = re.compile(r"^\W*(?:quoridor )?q?fen\b[ :=\"]*", re.IGNORECASE)
_SQUARE = re.compile(r"[a-z][0-9]{1,2}", re.IGNORECASE)
_PAWNS = re.compile(r"/ ?[a-z][0-9]{1,2}[ ,]*[a-z][0-9][^/]*+/", re.IGNORECASE)
_TURN = re.compile(r" ?([12])(?![\w/])(.*)")


def is_in(line: str) -> bool:
    """Loosely, so that a damaged one is refused and does not pass for a title."""
    return bool(_PAWNS.search(line))


def read(line: str) -> tuple[Position, str]:
    """The position, and the rest of the line."""
    fields = _LABEL.sub("", line).split("/", 4)
    if len(fields) != 5:
        message = tr(
            "A Quoridor FEN has five fields (flat walls / upright walls / pawns / stocks"
            " / who moves), not {given}.",
            given=len(fields),
        )
        raise InvalidPosition(message)
    flat, upright, pawns = map(_squares, fields[:3])
    stocks, turn = fields[3].replace(",", " ").split(), _TURN.fullmatch(fields[4])
    if len(pawns) != 2 or len(stocks) != 2:
        message = tr("A Quoridor FEN is read as a duel, with two pawns and two stocks.")
        raise InvalidPosition(message)
    if not turn:
        message = tr("Who moves is 1 or 2, not {text}.", text=abridged(fields[4].strip()))
        raise InvalidPosition(message)
    walls = ",".join([f"{name}h" for name in flat] + [f"{name}v" for name in upright]) or "-"
    text = f"duel {','.join(pawns)} {','.join(stocks)} {walls} {int(turn[1]) - 1}"
    return Position.parse(text), turn[2]


def _squares(field: str) -> list[str]:
    if _SQUARE.sub("", field).strip(" ,-"):
        message = tr("{text} is not a run of squares, such as c3e6.", text=abridged(field.strip()))
        raise InvalidPosition(message)
    return _SQUARE.findall(field)
