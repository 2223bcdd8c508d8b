"""What each move of a game gave away, and which moves that marks.

A ply's mark depends only on the plies near it. So a review is the same whole or in pieces.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from wallwise.walls.explain.choice import Choice, compared
from wallwise.walls.explain.looks import DIGITS, Look, level, look
from wallwise.walls.notation import seat_going_out
from wallwise.walls.record import Record

Mark = Literal["mistake", "blunder", "slide"]

BLUNDER, MISTAKE, SLIDE = 0.30, 0.15, 0.12
"""The winning chances that one move, or for a slide several, give away."""
NOTICED = 0.05
"""A smaller loss is not checked, and is never the worst move of a slide."""
SLIP = 0.03
"""A slide begins and ends with a move that loses this much."""
REACH = 3
"""How many of a seat's moves a slide may stretch either way from its worst."""


class Loss(NamedTuple):
    lost: float
    choice: Choice | None = None
    """Unless the loss was too small to check."""


class Fault(NamedTuple):
    mark: Mark
    first: int
    last: int
    lost: float
    choice: Choice


class Losses:
    """A game's moves, weighed when first asked for. Ply 1 is the first entry."""

    def __init__(self, record: Record, nodes: int, given: Callable[[int], Look] | None = None):
        self.record, self.positions, self._nodes = record, record.positions(), nodes
        searched = cache(lambda position: look(position, nodes))
        self._look = given or (lambda ply: searched(self.positions[ply]))
        self.loss = cache(self._loss)

    def look(self, ply: int) -> Look:
        if ply == self.record.ply and self.record.over and self.record.winner is None:
            return level(self.positions[ply])
        return self._look(ply)

    def mover(self, ply: int) -> int | None:
        """The seat that made this entry, if it had a choice."""
        before = self.positions[ply - 1]
        is_move = seat_going_out(self.record.entries[ply - 1]) is None
        return before.turn if is_move and len(before.legal_moves()) > 1 else None

    def fault(self, ply: int) -> Fault | None:
        lost, choice = self.loss(ply)
        if choice is None or lost < NOTICED:
            return None
        if lost >= MISTAKE:
            mark: Mark = "blunder" if lost >= BLUNDER else "mistake"
            return Fault(mark, ply, ply, lost, choice)
        near = sorted([*self._neighbours(ply, -1), ply, *self._neighbours(ply, 1)])
        if max(near, key=lambda each: self.loss(each).lost) != ply:
            return None
        slips = [each for each in near if self.loss(each).lost >= SLIP]
        spans = [(first, last) for first, last in combinations(slips, 2) if first <= ply <= last]

        def slid(span: tuple[int, int]) -> float:
            """No more than the graph shows, and no more than the seat's own moves explain."""
            own = sum(self.loss(each).lost for each in near if span[0] <= each <= span[1])
            return min(self._fall(*span), round(own, DIGITS))

        if not spans or slid(span := max(spans, key=slid)) < SLIDE:
            return None
        return Fault("slide", *span, slid(span), choice)

    def _loss(self, ply: int) -> Loss:
        seat = self.mover(ply)
        if seat is None:
            return Loss(0)
        move, before, after = self.record.entries[ply - 1], self._look(ply - 1), self._look(ply)
        if move == before.best:
            return Loss(0)
        fall = self._fall(ply, ply)
        if fall < NOTICED:
            return Loss(max(0, fall))
        # Chances also fall when a search sees one turn further. That is no fault of the move, so
        # another must hold up when it is looked at from just as near.
        worst = Loss(0)
        for line in before.lines:
            if line.move == move or worst.lost >= fall / 2 or (worst.choice and fall < MISTAKE):
                break
            choice, lost = compared(self.positions[ply - 1], move, line.move, after, self._nodes)
            if min(fall, lost) > worst.lost or worst.choice is None:
                worst = Loss(max(0, min(fall, lost)), choice)
        return worst

    def _fall(self, first: int, last: int) -> float:
        """In the chances of the seat that moved at `first`, from before it until after `last`."""
        seat = self.positions[first - 1].turn
        return round(self._look(first - 1).chances[seat] - self._look(last).chances[seat], DIGITS)

    def _neighbours(self, ply: int, way: int) -> Iterator[int]:
        """The same seat's moves, outwards, until a mistake of its own or a seat's leaving."""
        seat, reach = self.mover(ply), REACH * self.record.start.mode.seats
        for each in range(ply + way, ply + way * (reach + 1), way):
            if not 1 <= each <= self.record.ply:
                return
            if seat_going_out(self.record.entries[each - 1]) is not None:
                return
            if self.mover(each) == seat:
                if self.loss(each).lost >= MISTAKE:
                    return
                yield each
