"""Games that begin from a given position. A handicap is the opening with other stocks."""

from typing import Literal

from wallwise.play.errors import Refusal
from wallwise.walls import Position
from wallwise.words import tr

GivenStart = Literal["handicap", "position"]


def given_position(text: str, mode: str | None, stock: int | None, first: int | None) -> Position:
    """The position says all that the other choices could, so they may only repeat it."""
    try:
        start = Position.parse(text)
        agrees = (
            (mode is None or Position.start(mode).mode == start.mode)
            and (stock is None or set(start.stocks) == {stock})
            and first in (None, start.turn)
        )
    except ValueError as error:
        raise Refusal("invalid", str(error)) from error
    if not agrees:
        message = tr("The start position has another mode, stock or first seat than was chosen.")
        raise Refusal("invalid", message)
    if start.winner is not None:
        raise Refusal("invalid", tr("A game cannot start from a position that is already won."))
    if None in start.pawns:
        raise Refusal("invalid", tr("A game starts with a pawn for every seat."))
    return start


def given_kind(start: Position) -> GivenStart | None:
    """None for a start that a mode, a stock and a first seat describe."""
    mode, stocks = start.mode, start.stocks
    if start.walls or start.pawns != mode.starts:
        return "position"
    return None if len(set(stocks)) == 1 and stocks[0] in mode.stocks else "handicap"
