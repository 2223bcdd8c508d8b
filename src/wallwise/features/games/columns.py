"""A game's value as the columns of its row."""

from functools import lru_cache
from typing import Any

from wallwise.play.game import Game, Result
from wallwise.play.history import LastMove
from wallwise.play.seat import Seat
from wallwise.walls import Position
from wallwise.walls.record import Record

NAMES = ("start", "entries", "position", "state", "times", "winner", "end_reason", "ended_at")


def changing(game: Game) -> dict[str, object]:
    winner, end_reason, ended_at = game.result or (None, None, None)
    return {
        "entries": " ".join(game.record.entries),
        "position": str(game.record.position),
        # The tuples are stored as lists, so their fields may be added to but never reordered.
        "state": (game.seats, game.move_began, game.changed_at, game.recent),
        "times": game.times,
        "winner": winner,
        "end_reason": end_reason,
        "ended_at": ended_at,
        "deadline": game.deadline,
    }


def to_game(*columns: Any) -> Game:
    """From the columns of `NAMES`."""
    start, entries, position, state, times, *result = columns
    seats, move_began, changed_at, recent = state
    record = Record(_start_position(start), tuple(entries.split()), Position.parse(position))
    return Game(
        record,
        tuple(Seat(*seat) for seat in seats),
        move_began,
        changed_at,
        tuple(LastMove(*move) for move in recent),
        tuple(times) or (None,) * record.ply,
        None if result[-1] is None else Result(*result),
    )


@lru_cache(maxsize=32)
def _start_position(text: str) -> Position:
    return Position.parse(text)
