"""Reading what stands on the analysis board."""

from collections.abc import Iterable

from wallwise.node.limits import MOVES_PER_LINE
from wallwise.play.errors import Refusal
from wallwise.play.names import PAWN_COLOURS
from wallwise.walls import IllegalMove, InvalidPosition, Position, Record
from wallwise.words import tr


def set_up(text: str) -> Position:
    """On a board, a pawn goes by its colour and not by its seat's number."""
    try:
        return Position.parse(text)
    except InvalidPosition as error:
        if error.shut_in is None:
            raise
        message = tr(
            "{name} is shut in: every pawn must have a route to its goal.",
            name=PAWN_COLOURS[error.shut_in],
        )
        raise Refusal("invalid_position", message) from error


def follow(start: Position, moves: Iterable[str]) -> tuple[Record, str | None]:
    """The record as far as the moves can be played, and why it stops short, if it does."""
    record = Record.begin(start)
    for move in moves:
        if move.strip().lower() == "pass":  # the record plays the forced ones by itself
            continue
        if record.move_count == MOVES_PER_LINE:
            return record, tr("A line has at most {most} moves.", most=MOVES_PER_LINE)
        try:
            record = record.play(move)
        except IllegalMove as illegal:
            return record, tr(
                "The line stops before move {number}, {move}. {cause}",
                number=record.ply + 1,
                move=move,
                cause=str(illegal),
            )
    return record, None
