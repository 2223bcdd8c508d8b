"""A whole game explained from its looks: the marks, each seat's accuracy, the turning point."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wallwise.walls.explain.looks import Look
from wallwise.walls.explain.reason import Reason
from wallwise.walls.notation import seat_going_out
from wallwise.walls.record import Record

Mark = Literal["mistake", "blunder", "slide"]


@dataclass(frozen=True)
class Marked:
    ply: int
    """The move is `entries[ply - 1]`."""
    seat: int
    mark: Mark
    first: int
    last: int
    """A slide's first and last ply. Otherwise both are `ply`."""
    lost: float
    """The winning chances given away, by the whole of a slide."""
    better: str
    reason: Reason


@dataclass(frozen=True)
class Explained:
    marks: tuple[Marked, ...]
    accuracy: tuple[int | None, ...]
    """For each seat, from 0 to 100, or None if it never had a choice."""
    turning_point: int | None
    """The ply of the mark that did most to decide the game."""


def explain(record: Record, looks: Sequence[Look]) -> Explained:
    """`looks` has one look for each of `record.positions()`."""
    marks, losses = [], [[] for _ in range(record.start.mode.seats)]  # type: ignore[var-annotated]
    for ply, (before, move) in enumerate(zip(record.positions(), record.entries, strict=False), 1):
        seat, better = before.turn, looks[ply - 1].best
        if seat_going_out(move) is not None or better is None:
            continue
        lost = 0 if move == better else looks[ply - 1].chances[seat] - looks[ply].chances[seat]
        losses[seat].append(max(0, lost))
        if lost >= 0.15:
            line = looks[ply].lines[0].line if looks[ply].lines else ()
            reason = Reason("line", seat, before.play(move).turn, move, better, line, {})
            mark: Mark = "blunder" if lost >= 0.3 else "mistake"
            marks.append(Marked(ply, seat, mark, ply, ply, round(lost, 3), better, reason))
    accuracy = tuple(round(100 - 100 * sum(each) / len(each)) if each else None for each in losses)
    worst = max(marks, key=lambda each: each.lost, default=None)
    return Explained(tuple(marks), accuracy, worst.ply if worst else None)
