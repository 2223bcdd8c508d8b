"""A played move beside a better one, and the measures by which the two differ."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from wallwise.walls.errors import InvalidPosition
from wallwise.walls.explain.looks import DIGITS, Look, glance, look, proof, share_of
from wallwise.walls.explain.reason import Detour, Ghost, Kind, Reason
from wallwise.walls.position import Position, steps

PROOF_EFFORT = 10
"""How much harder the solver tries where only one of the two moves has a proved result."""


class Finding(NamedTuple):
    weight: float
    """Roughly, how many steps of the difference between the two moves this accounts for."""
    reason: Reason


@dataclass(frozen=True)
class Choice:
    before: Position
    played: str
    better: str
    outcome: Look
    """At `after`."""
    promise: Look
    """At `instead`."""

    @cached_property
    def after(self) -> Position:
        return self.before.play(self.played)

    @cached_property
    def instead(self) -> Position:
        return self.before.play(self.better)

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def rival(self) -> int:
        """At a table, the one who gains most."""
        rivals = (seat for seat, at in enumerate(self.before.pawns) if at and seat != self.seat)
        return max(rivals, key=lambda seat: self.outcome.chances[seat] - self.promise.chances[seat])

    def reason(
        self,
        kind: Kind,
        ghosts: Iterable[Ghost] = (),
        detour: Detour | None = None,
        rival: int | None = None,
        **numbers: int,
    ) -> Reason:
        moves = self.played, self.better, self.outcome.line
        rival = self.rival if rival is None else rival
        return Reason(
            kind, self.seat, rival, *moves, numbers, tuple(ghosts), detour, self._let_go()
        )

    def _let_go(self) -> Literal["win", "draw"] | None:
        kept, left = self.promise.proved, self.outcome.proved
        if kept is None or left is None or share_of(kept, self.seat) <= share_of(left, self.seat):
            return None
        return "draw" if kept == "draw" else "win"


def compared(
    before: Position, played: str, better: str, outcome: Look, nodes: int
) -> tuple[Choice, float]:
    """The two moves, and the chances that the played one loses. `outcome` is the look after it.

    Beside a proof, a mere estimate would make a lost cause seem alive, or a sure win in doubt.
    """
    instead, seat = before.play(better), before.turn
    promise = look(instead, nodes)
    if outcome.proved is not None:
        promise = _pressed(instead, promise, nodes)
    elif promise.proved is not None:
        outcome = _pressed(before.play(played), outcome, nodes)
    only_promise_is_proved = outcome.proved is None and promise.proved is not None
    hoped = promise.chances[seat]
    if only_promise_is_proved:
        hoped = min(hoped, glance(instead, nodes).chances[seat])
    lost = round(hoped - outcome.chances[seat], DIGITS)
    return Choice(before, played, better, outcome, promise), lost


def _pressed(position: Position, found: Look, nodes: int) -> Look:
    if found.proved is not None or (proved := proof(position, PROOF_EFFORT * nodes)[0]) is None:
        return found
    return Look((share_of(proved, 0), share_of(proved, 1)), found.lines, proved)


def detour(seat: int, before: Position, after: Position) -> Detour:
    return Detour(seat, before.route(seat), after.route(seat))


def added(seat: int, before: Position, after: Position) -> int:
    """How much longer a seat's route has become."""
    return steps(after, seat) - steps(before, seat)


def with_walls(position: Position, walls: Iterable[str]) -> Position | None:
    """The same position with more walls, whoever's turn it is. None if they may not stand there."""
    mode, pawns, stocks, _, turn = str(position).split()
    standing = ",".join([*position.walls, *walls]) or "-"
    try:
        return Position.parse(f"{mode} {pawns} {stocks} {standing} {turn}")
    except InvalidPosition:
        return None


def walls_across(route: Sequence[str]) -> Iterator[str]:
    """The two walls that would cut each step of a route. At the edge, one is off the board."""
    for one, other in pairwise(route):
        file, rank = min(one[0], other[0]), min(int(one[1:]), int(other[1:]))
        if one[0] == other[0]:
            yield from (f"{file}{rank}h", f"{chr(ord(file) - 1)}{rank}h")
        else:
            yield from (f"{file}{rank}v", f"{file}{rank - 1}v")


def worst_wall(position: Position, seat: int) -> tuple[int, str | None]:
    """The most that one more wall can add to a seat's route, and that wall."""
    costs = (
        (added(seat, position, walled), wall)
        for wall in walls_across(position.route(seat))
        if (walled := with_walls(position, [wall]))
    )
    return max(costs, default=(0, None))


def clash(one: str, other: str) -> bool:
    """Whether two walls overlap or cross."""
    files, ranks = abs(ord(one[0]) - ord(other[0])), abs(int(one[1:-1]) - int(other[1:-1]))
    along, across = (files, ranks) if one.endswith("h") else (ranks, files)
    return across == 0 and along <= (one[-1] == other[-1])


def by_seat(position: Position, line: Iterable[str]) -> Iterator[Ghost]:
    """Each move of a line, with who plays it."""
    for move in line:
        yield Ghost(move, position.turn)
        position = position.play(move)
