"""Questions about who did what, answered from a game's record."""

from collections.abc import Iterator
from typing import NamedTuple

from wallwise.play.events import Moved
from wallwise.walls import IllegalMove, Position
from wallwise.walls.notation import is_wall, normal_form, out_entry, seat_going_out
from wallwise.walls.record import Record


class LastMove(NamedTuple):
    seat: int
    move: str
    origin: str | None
    """Where the pawn stood; None for a wall."""

    @classmethod
    def made_in(cls, position: Position, move: str) -> "LastMove":
        return cls(position.turn, move, None if is_wall(move) else position.pawns[position.turn])


def moves_of(record: Record) -> Iterator[tuple[int, Position, str]]:
    """Each move's ply, position and text, without passes and `out` entries."""
    for ply, (position, entry) in enumerate(zip(record.positions(), record.entries, strict=False)):
        if entry != "pass" and seat_going_out(entry) is None:
            yield ply, position, entry


def last_turn_of(record: Record, seats: frozenset[int]) -> int | None:
    """The ply at which one of these seats last moved or resigned."""
    moves = [ply for ply, position, _ in moves_of(record) if position.turn in seats]
    outs = [record.entries.index(out) for out in map(out_entry, seats) if out in record.entries]
    return max(moves + outs, default=None)


def is_repeat(record: Record, moved: Moved) -> bool:
    """Whether this very move already stands, as when a request is sent twice."""
    if not 0 <= moved.ply < record.ply:
        return False
    try:
        same_move = record.entries[moved.ply] == normal_form(moved.move)
    except IllegalMove:
        return False
    return same_move and record.rewound(moved.ply).position.turn == moved.seat
