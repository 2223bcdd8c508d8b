"""What Walls refuses, with a stable cause for programs and a sentence for players."""

from functools import reduce
from reprlib import repr as abridged
from typing import Self

from wallwise.words import tr, trc

EXPLANATIONS = {
    "game_over": tr("The game is over."),
    "no_walls_left": tr("You have no walls left."),
    "off_the_board": tr("That is off the board."),
    "overlap": tr("That wall would overlap another."),
    "crossing": tr("That wall would cross another."),
    "unreachable": tr("Your pawn cannot reach that square."),
    "cannot_pass": tr("You may pass only when you have no other move."),
    "not_playing": tr("That seat is not in the game."),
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
        return cls(_shuts_in(seats) if cause == "shuts_in" else EXPLANATIONS[cause], cause, seats)


class MalformedMove(IllegalMove):
    """Text that is not a move in any position."""

    @classmethod
    def of(cls, text: str) -> Self:
        message = tr(
            "{text} is not a move: write a square such as e2, or a wall such as e4h.",
            text=abridged(text),
        )
        return cls(message, "malformed")


class InvalidPosition(ValueError):
    """Text that is not a position, or a position that the rules cannot produce."""

    shut_in: int | None = None
    """The seat that has no route, if that is the cause."""


def _shuts_in(seats: tuple[int, ...]) -> str:
    players = (trc("whom a wall shuts in", "player {number}", number=seat + 1) for seat in seats)
    whom = reduce(lambda one, other: tr("{one} and {other}", one=one, other=other), players)
    return tr(
        "That wall would shut in {whom}: every pawn must keep a route to its goal.", whom=whom
    )
