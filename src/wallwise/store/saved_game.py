"""A game as it is stored: the arena's value, who sits where, and the columns that hold them."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from wallwise.arena.game import Game, Result
from wallwise.arena.history import LastMove
from wallwise.arena.seat import Millis, Seat
from wallwise.walls import Position
from wallwise.walls.record import Record

Kind = Literal["ai", "device", "friend", "public"]
LOCAL_KINDS: tuple[Kind, ...] = ("ai", "device")
ONLINE_KINDS: tuple[Kind, ...] = ("friend", "public")
_GAME_FIELDS = 5
"""How many items of the `state` column are the arena's. The next room, if any, follows them."""


class Sitter(NamedTuple):
    """Who sits in a seat."""

    player_id: str | None = None
    ai_level: int | None = None
    name: str | None = None
    bot: bool | None = None
    points_at_start: int | None = None
    points_change: int | None = None
    points_reason: str | None = None
    points_after: int | None = None
    rematch_worth: int | None = None
    rematch_asked_at: Millis | None = None
    gone: bool | None = None
    """Their last socket closed. Unlike being away, this goes on after the game."""


class SavedGame(NamedTuple):
    id: str
    version: int
    kind: Kind
    started_at: Millis
    bank_seconds: int | None
    next_game: str | None
    game: Game
    sitters: tuple[Sitter, ...]
    next_room: str | None = None
    """The code of the room that was opened in place of a rematch."""

    @property
    def online(self) -> bool:
        return self.kind in ONLINE_KINDS

    @property
    def ai_to_move(self) -> int | None:
        """The level of the AI whose turn it is."""
        return None if self.game.over else self.sitters[self.game.turn].ai_level

    def seats_of(self, player_id: str | None) -> list[int]:
        if player_id is None:
            return []
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.player_id == player_id]

    def seat_of(self, player_id: str | None) -> int | None:
        """The player's seat. On one device, where they hold them all, the seat to move."""
        seats = self.seats_of(player_id)
        return self.game.turn if self.game.turn in seats else next(iter(seats), None)


def game_columns(game: Game, next_room: str | None = None) -> dict[str, object]:
    # The tuples are stored as lists, so their fields may be added to but never reordered.
    state = (game.seats, game.move_began, game.changed_at, game.last_move, game.result)
    return {
        "entries": " ".join(game.record.entries),
        "position": str(game.record.position),
        "state": (*state, next_room) if next_room else state,
        "deadline": game.deadline,
    }


def game_from_columns(start: str, entries: str, position: str, state: list[Any]) -> Game:
    seats, move_began, changed_at, last_move, result = state[:_GAME_FIELDS]
    return Game(
        Record(_start_position(start), tuple(entries.split()), Position.parse(position)),
        tuple(Seat(*seat) for seat in seats),
        move_began,
        changed_at,
        LastMove(*last_move) if last_move else None,
        Result(*result) if result else None,
    )


def next_room_in(state: list[Any]) -> str | None:
    return next(iter(state[_GAME_FIELDS:]), None)


@lru_cache(maxsize=32)
def _start_position(text: str) -> Position:
    return Position.parse(text)
