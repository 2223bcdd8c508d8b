"""Quoridor FEN: flat walls / upright walls / pawns / stocks / who moves, counted from 1."""

import re
from reprlib import repr as abridged

from wallwise.walls.errors import InvalidPosition
from wallwise.walls.position import Position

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
        raise InvalidPosition(
            "A Quoridor FEN has five fields (flat walls / upright walls / pawns / stocks"
            f" / who moves), not {len(fields)}."
        )
    flat, upright, pawns = map(_squares, fields[:3])
    stocks, turn = fields[3].replace(",", " ").split(), _TURN.fullmatch(fields[4])
    if len(pawns) != 2 or len(stocks) != 2:
        raise InvalidPosition("A Quoridor FEN is read as a duel, with two pawns and two stocks.")
    if not turn:
        raise InvalidPosition(f"Who moves is 1 or 2, not {abridged(fields[4].strip())}.")
    walls = ",".join([f"{name}h" for name in flat] + [f"{name}v" for name in upright]) or "-"
    text = f"duel {','.join(pawns)} {','.join(stocks)} {walls} {int(turn[1]) - 1}"
    return Position.parse(text), turn[2]


def _squares(field: str) -> list[str]:
    if _SQUARE.sub("", field).strip(" ,-"):
        raise InvalidPosition(f"{abridged(field.strip())} is not a run of squares, such as c3e6.")
    return _SQUARE.findall(field)
