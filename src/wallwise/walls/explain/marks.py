"""A whole game explained from its looks: the marks, each seat's accuracy, the turning point."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from wallwise.walls.explain.findings import reason_for
from wallwise.walls.explain.looks import NODES, Look
from wallwise.walls.explain.losses import Losses, Mark
from wallwise.walls.explain.reason import Reason
from wallwise.walls.record import Record

__all__ = ["Explained", "Mark", "Marked", "explain", "explained", "marked"]

HALVING = 0.10
"""A move that gives away this much is half as accurate as the best."""
UNDECIDED = (0.03, 0.97)
"""Outside these chances there is little left to lose, so a move says nothing of its player."""
IN_THE_GAME = 0.7
"""A seat is still in the game with this much of an even share of the chances."""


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


def explain(record: Record, looks: Sequence[Look], nodes: int = NODES) -> Explained:
    """`looks` has one look for each of `record.positions()`. Doubtful moves are searched again."""
    if len(looks) != record.ply + 1:
        raise ValueError(f"This record needs {record.ply + 1} looks, not {len(looks)}.")
    return explained(Losses(record, nodes, looks.__getitem__))


def explained(losses: Losses) -> Explained:
    plies = range(1, losses.record.ply + 1)
    marks = tuple(mark for ply in plies if (mark := marked(losses, ply)))
    accuracy = tuple(
        _accuracy(losses, seat, [ply for ply in plies if losses.mover(ply) == seat])
        for seat in range(losses.record.start.mode.seats)
    )
    return Explained(marks, accuracy, _turning_point(losses, marks))


def marked(losses: Losses, ply: int) -> Marked | None:
    if (fault := losses.fault(ply)) is None:
        return None
    mark, first, last, lost, choice = fault
    return Marked(ply, choice.seat, mark, first, last, lost, choice.better, reason_for(choice))


def _accuracy(losses: Losses, seat: int, plies: Sequence[int]) -> int | None:
    def mattered(ply: int) -> bool:
        before, after = (losses.look(each).chances[seat] for each in (ply - 1, ply))
        return before > UNDECIDED[0] and min(before, after) < UNDECIDED[1]

    counted = list(filter(mattered, plies)) or plies
    if not counted:
        return None
    return round(100 * fmean(0.5 ** (losses.loss(ply).lost / HALVING) for ply in counted))


def _turning_point(losses: Losses, marks: Sequence[Marked]) -> int | None:
    """The mark that put a seat out of the game for good, or else the dearest that lasted."""
    line = IN_THE_GAME / losses.record.start.mode.seats

    def weight(mark: Marked) -> tuple[bool, float]:
        had = losses.look(mark.first - 1).chances[mark.seat]
        later = range(mark.last, losses.record.ply + 1)
        most = max(losses.look(ply).chances[mark.seat] for ply in later)
        return had >= line > most, min(mark.lost, had - most)

    worst = max(marks, key=weight, default=None)
    return worst.ply if worst and weight(worst)[1] > 0 else None
