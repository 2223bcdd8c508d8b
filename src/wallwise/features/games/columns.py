"""A game's value as the columns of its row."""

from functools import lru_cache
from typing import Any

from wallwise.play.game import Game, Result
from wallwise.play.history import LastMove
from wallwise.play.seat import Seat
from wallwise.walls import Position
from wallwise.walls.record import Record

NAMES = ("start", "entries", "position", "state", "times", "winner", "end_reason", "ended_at")
SHELF_STEP = 64


def to_shelve(game: Game) -> int:
    """How many entries are kept apart from the row, so that a move need not write them again."""
    return 0 if game.result else game.record.ply // SHELF_STEP * SHELF_STEP


def shelf(game: Game, shelved: int) -> dict[str, object]:
    return {"entries": " ".join(game.record.entries[:shelved]), "times": game.times[:shelved]}


def changing(game: Game, shelved: int) -> dict[str, object]:
    winner, end_reason, ended_at = game.result or (None, None, None)
    return {
        "entries": " ".join(game.record.entries[shelved:]),
        "position": spelled(game.record.position),
        # The tuples are stored as lists, so their fields may be added to but never reordered.
        "state": (game.seats, game.move_began, game.changed_at, game.recent),
        "times": game.times[shelved:],
        "winner": winner,
        "end_reason": end_reason,
        "ended_at": ended_at,
        "deadline": game.deadline,
    }


def to_game(*columns: Any) -> tuple[Game, int]:
    """From a shelf's entries and times and the columns of `NAMES`. With it, the shelf's size."""
    shelved_entries, shelved_times, start, entries, position, state, times, *result = columns
    if shelved_entries:
        entries, times = f"{shelved_entries} {entries}", shelved_times + times
    seats, move_began, changed_at, recent = state
    record = Record(_parsed(start), tuple(entries.split()), _parsed(position))
    game = Game(
        record,
        tuple(Seat(*seat) for seat in seats),
        move_began,
        changed_at,
        tuple(LastMove(*move) for move in recent),
        tuple(times) or (None,) * record.ply,
        None if result[-1] is None else Result(*result),
    )
    return game, len(shelved_times or ())


@lru_cache(maxsize=256)
def spelled(position: Position) -> str:
    """Once for the row and for all who watch."""
    return str(position)


@lru_cache(maxsize=256)
def _parsed(text: str) -> Position:
    """Starting or ending a game loads it several times."""
    return Position.parse(text)
