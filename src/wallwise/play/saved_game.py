"""A game as the site keeps it: its terms, its state, and who sits where."""

from typing import NamedTuple

from wallwise.play.game import Game
from wallwise.play.seat import Millis
from wallwise.play.terms import Terms


class Occupant(NamedTuple):
    """Who sits in a seat."""

    player_id: str | None = None
    ai_skill: int | None = None
    name: str | None = None
    bot: bool | None = None
    points_at_start: int | None = None
    points_change: int | None = None
    points_reason: str | None = None
    """As `reasons.to_text` spells it."""
    points_after: int | None = None
    rematch_worth: int | None = None
    rematch_asked_at: Millis | None = None
    gone: bool | None = None
    """Their last socket closed. Unlike being away, this goes on after the game."""
    alias: str | None = None
    """The name that they chose for an event."""
    unaided: bool | None = None
    """They play the AI alone, from a fair start, and have had no help."""


class SavedGame(NamedTuple):
    id: str
    version: int
    terms: Terms
    started_at: Millis
    bank_seconds: int | None
    next_game: str | None
    game: Game
    occupants: tuple[Occupant, ...]
    next_room: str | None = None
    """The code of the room that was opened in place of a rematch."""
    event: str | None = None
    """The code of the event that it is part of."""
    shelved: int = 0
    """How many of its first entries are stored apart from the rest."""

    @property
    def ai_to_move(self) -> int | None:
        """The skill of the AI whose turn it is."""
        return None if self.game.over else self.occupants[self.game.turn].ai_skill

    @property
    def ai_skill(self) -> int | None:
        """All of a game's AIs have the same."""
        return next((one.ai_skill for one in self.occupants if one.ai_skill), None)

    @property
    def days(self) -> int | None:
        return self.game.seats[0].days

    @property
    def player_ids(self) -> set[str]:
        return {occupant.player_id for occupant in self.occupants if occupant.player_id}

    def opponent_of(self, seat: int) -> str | None:
        """With two seats, the player in the other."""
        return self.occupants[1 - seat].player_id

    def seats_of(self, player_id: str | None) -> list[int]:
        if player_id is None:
            return []
        return [
            seat for seat, occupant in enumerate(self.occupants) if occupant.player_id == player_id
        ]

    def seat_of(self, player_id: str | None) -> int | None:
        """The player's seat. On one device, where they hold them all, the seat to move."""
        turn = self.game.turn
        if player_id is not None and self.occupants[turn].player_id == player_id:
            return turn
        return next(iter(self.seats_of(player_id)), None)
