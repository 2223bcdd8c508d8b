"""What one wall can do if its owner waits for the best moment.

A wall costs a pawn more the nearer it has come, and nothing once it is past. So the race is
followed turn by turn, and at each turn the mover tries every wall of the survey's batch.
"""

from wallwise.walls.engine.table.batches import Batch, batch, larger, smaller, store
from wallwise.walls.engine.table.desk import DIGITS, RANKS, Desk
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.state import OUT, State, pawn, stock

BEST_OWN, BEST_GIFT, WORST, HARM = range(4)
"""What is kept for each seat and wall: its best lead if it places the wall, its best and its worst
if a rival does, and the most turns that the wall then costs it."""
LEVEL = 1 << 14
"""Stands for a lead of 0 among unsigned numbers. The worst lead is taken from it, not added."""
_CUT_OFF = 15
"""The bit of a delay which says that the pawn has no route left."""


@compiled
def delays_at(desk: Desk, square: int, steps: int) -> Batch:
    """The turns that each wall of the batch adds to a pawn that had so many steps to go."""
    rank, file = divmod(square, RANKS)
    length = digit = batch(desk.reached[rank]) & 0
    for place in range(DIGITS - 1, -1, -1):
        digit = digit ^ batch(desk.digits[place, rank])
        length = length + length + (digit >> file & 1)
    cut_off = batch(desk.reached[rank]) >> file ^ 1
    delays: Batch = (length - steps) * MAX_SEATS | cut_off << _CUT_OFF
    return delays


@compiled
def _arrival(desk: Desk, seat: int, placer: int) -> Batch:
    unhindered: int = desk.arrivals[seat] + MAX_SEATS * (seat == placer)
    return batch(desk.late[seat]) + unhindered


@compiled
def _keep(desk: Desk, kind: int, seat: int, values: Batch) -> None:
    store(desk.ambushes[kind, seat], larger(batch(desk.ambushes[kind, seat]), values))


@compiled
def shuts_in(late: int) -> int:
    return late >> _CUT_OFF


@compiled
def _place(desk: Desk, placer: int) -> None:
    late = batch(desk.late[0]) | batch(desk.late[1]) | batch(desk.late[2]) | batch(desk.late[3])
    legal = late >> _CUT_OFF ^ 1
    for seat in range(MAX_SEATS):
        first = _arrival(desk, (seat + 1) % MAX_SEATS, placer)
        for later in range(2, MAX_SEATS):
            first = smaller(first, _arrival(desk, (seat + later) % MAX_SEATS, placer))
        own = _arrival(desk, seat, placer)
        _keep(desk, BEST_OWN if seat == placer else BEST_GIFT, seat, (first - own + LEVEL) * legal)
        if seat != placer:
            _keep(desk, WORST, seat, (own - first + LEVEL) * legal)
            _keep(desk, HARM, seat, batch(desk.late[seat]) * legal)


@compiled
def start_race(desk: Desk, state: State) -> None:
    blank = batch(desk.late[0]) & 0
    for seat in range(MAX_SEATS):
        square = pawn(state, seat)
        store(
            desk.late[seat], blank if square == OUT else delays_at(desk, square, desk.steps[seat])
        )
        for kind in range(HARM + 1):
            store(desk.ambushes[kind, seat], blank)


@compiled
def follow_race(desk: Desk, state: State) -> None:
    for turn in range(desk.race_length):
        seat = desk.race[turn, 0]
        if stock(state, seat):
            _place(desk, seat)
        store(desk.late[seat], delays_at(desk, desk.race[turn, 1], desk.race[turn, 2]))
