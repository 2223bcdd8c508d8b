"""A game record: a start position and a list of entries (moves, `pass` and `out2`)."""

from dataclasses import dataclass
from itertools import accumulate
from sys import intern

from wallwise.walls.errors import IllegalMove
from wallwise.walls.notation import normal_form, out_entry, seat_going_out
from wallwise.walls.position import Position

MOVE_LIMIT = 1000


@dataclass(frozen=True)
class Record:
    """`position` is what the entries lead to. The constructor takes that on trust."""

    start: Position
    entries: tuple[str, ...]
    position: Position

    @classmethod
    def begin(cls, start: Position) -> "Record":
        return cls(start, (), start)._with_forced_passes()

    @property
    def ply(self) -> int:
        return len(self.entries)

    @property
    def move_count(self) -> int:
        """The turns taken, without passes and seats going out."""
        text = " ".join(self.entries)  # quicker than asking each entry
        return self.ply - text.count("pass") - text.count("out")

    @property
    def winner(self) -> int | None:
        return self.position.winner

    @property
    def over(self) -> bool:
        return self.winner is not None or (self.ply >= MOVE_LIMIT and self.move_count >= MOVE_LIMIT)

    def play(self, move: str) -> "Record":
        """The record after a move, and after the passes that it forces."""
        entry = normal_form(move)
        return self._with(entry, self._live_position().play(entry))._with_forced_passes()

    def with_out(self, seat: int) -> "Record":
        """The record after a seat goes out, and after the passes that this forces."""
        return self._with(
            out_entry(seat), self._live_position().without(seat)
        )._with_forced_passes()

    def rewound(self, ply: int) -> "Record":
        """The record as it was after its first `ply` entries."""
        if not 0 <= ply <= self.ply:
            raise ValueError(f"This record has plies 0 to {self.ply}, not {ply}.")
        return Record(self.start, self.entries[:ply], self.positions()[ply])

    def positions(self) -> tuple[Position, ...]:
        """The start, and the position after each entry."""
        return tuple(accumulate(self.entries, after_entry, initial=self.start))

    def _live_position(self) -> Position:
        if self.over:
            raise IllegalMove.because("game_over")
        return self.position

    def _with(self, entry: str, position: Position) -> "Record":
        return Record(self.start, self.entries + (intern(entry),), position)  # noqa: RUF005 - one copy

    def _with_forced_passes(self) -> "Record":
        # This ends within a round: where all share a goal, the pawn nearest to it has an empty
        # square ahead, and two pawns with opposite goals always have room to step or jump.
        record = self
        while record.position.must_pass() and not record.over:
            record = record._with("pass", record.position.play("pass"))
        return record


def after_entry(position: Position, entry: str) -> Position:
    seat = seat_going_out(entry)
    return position.play(entry) if seat is None else position.without(seat)
