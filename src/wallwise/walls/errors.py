"""What Walls refuses, with a stable cause for programs and a sentence for players."""

from reprlib import repr as abridged
from typing import Self

EXPLANATIONS = {
    "game_over": "The game is over.",
    "no_walls_left": "You have no walls left.",
    "off_the_board": "That is off the board.",
    "overlap": "That wall would overlap another.",
    "crossing": "That wall would cross another.",
    "shuts_in": "That wall would shut in {whom}: every pawn must keep a route to its goal.",
    "unreachable": "Your pawn cannot reach that square.",
    "cannot_pass": "You may pass only when you have no other move.",
    "not_playing": "That seat is not in the game.",
}


class IllegalMove(ValueError):
    """A refused move. `seats` lists whom a wall would shut in."""

    def __init__(self, message: str, cause: str, seats: tuple[int, ...] = ()) -> None:
        super().__init__(message, cause, seats)  # all in `args`, so that it pickles
        self.cause = cause
        self.seats = seats

    def __str__(self) -> str:
        return str(self.args[0])

    @classmethod
    def because(cls, cause: str, seats: tuple[int, ...] = ()) -> Self:
        whom = " and ".join(f"player {seat + 1}" for seat in seats)
        return cls(EXPLANATIONS[cause].format(whom=whom), cause, seats)


class MalformedMove(IllegalMove):
    """Text that is not a move in any position."""

    @classmethod
    def of(cls, text: str) -> Self:
        hint = "write a square such as e2, or a wall such as e4h"
        return cls(f"{abridged(text)} is not a move: {hint}.", "malformed")


class InvalidPosition(ValueError):
    """Text that is not a position, or a position that the rules cannot produce."""
