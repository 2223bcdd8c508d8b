"""What is worth knowing while there is still a way out.

One known way out suggests the guesses, since what all ways do, it does too. They are ranked by how
soon they matter, and the first that is proved wins. A truth is no clue if the plain maze
shows it, or if the player could not do otherwise.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from wallwise.lights.level import tiles_of
from wallwise.lights.parts import (
    BLACK,
    GRAY,
    SIDE_OF_MOVE,
    WHITE,
    Border,
    Place,
    border,
    neighbor,
    steps_apart,
)
from wallwise.lights.reasons.lost import changes_needed, doorways, why_lost
from wallwise.lights.reasons.reason import ClueKind, Reason
from wallwise.lights.reasons.ways import Ways
from wallwise.lights.walk import Walk

# Added to the number of moves until a clue matters. Those that ask for thought come first.
HANDICAPS: dict[ClueKind, float] = {
    "gate": 0,
    "back": 0,
    "twice": 0,
    "carry": 0.5,
    "fetch": 1.5,
    "last": 2,
    "decoy": 3,
    "trap": 4.5,
    "visit": 4,
    "avoid": 5,
    "cross": 5,
}
UNEXPLAINED = 20  # for a trap without a cause
NEARBY = 3


class Step(NamedTuple):
    """A move of the known way, with the lights before it and the number of legal moves."""

    at: Place
    side: str
    on: str
    choices: int

    @property
    def onto(self) -> Place:
        return neighbor(self.at, self.side)


Guess = tuple[float, Callable[[], Reason | None]]


def best_clue(ways: Ways, way_out: str) -> Reason | None:
    walks = accumulate(way_out, Walk.step, initial=ways.walk)
    way = [
        Step(walk.at, SIDE_OF_MOVE[move], walk.on, len(walk.legal_moves()))
        for walk, move in zip(walks, way_out, strict=False)
        if walk.at
    ]
    if len(way) == 1:
        return Reason("open", borders=((way[0].at, way[0].side),))
    guesses = sorted(_guesses(ways, way), key=lambda guess: guess[0])
    return next(filter(None, (prove() for _, prove in guesses)), None) or _plain_fact(ways.walk)


def _plain_fact(walk: Walk) -> Reason | None:
    """What takes no search to see, for want of a clue. The scarcest light makes the best one."""
    if len(walk.legal_moves()) == 1:
        return Reason("forced")
    return min(changes_needed(walk), key=lambda change: len(change.tiles), default=None)


def _guesses(ways: Ways, way: list[Step]) -> Iterator[Guess]:
    def guess(
        kind: ClueKind, moves: float, prove: Callable[..., Reason | None], *of: object
    ) -> Guess:
        return moves + HANDICAPS[kind], partial(prove, ways, *of)

    level, (*inside, out) = ways.walk.level, way
    tiles = [step.onto for step in inside]
    forced = next((moves for moves, step in enumerate(way) if step.choices > 1), len(way))
    if len(level.gates) > 1:
        yield guess("gate", len(inside) / 2, _gate, out)
    elif forced < len(inside):
        yield guess("last", len(inside), _last, inside[-1])
    if ways.at in tiles:
        yield guess("back", 0, _back)
    for moves, step in enumerate(inside):
        if step.onto in tiles[moves + 1 :]:
            yield guess("twice", moves, _twice, step.onto)
        if moves < forced:
            continue
        if level.wall_color(border(step.at, step.side)):
            yield guess("carry", moves, _carry, step)
            yield guess("fetch", moves, _fetch, step, tiles[:moves])
        if level.tile(step.onto) != GRAY:
            yield guess("visit", moves, _visit, step.onto)
        if moves and step.choices > 1:
            yield guess("cross", moves, _cross, step)

    crossed = {border(step.at, step.side) for step in inside}
    for door in doorways(ways):
        moves = min(steps_apart(at, ways.at) for at in (door[0], neighbor(*door)))
        is_open = level.wall_color(door) in set(ways.walk.on)
        if is_open and door not in crossed and moves <= NEARBY:
            yield guess("decoy", moves, _decoy, door)
    for at in tiles_of(level, level.colors + BLACK + WHITE):
        if at not in tiles and 0 < steps_apart(at, ways.at) <= NEARBY:
            yield guess("avoid", steps_apart(at, ways.at), _avoid, at)
    for move in ways.walk.legal_moves():
        if SIDE_OF_MOVE[move] != way[0].side:
            yield guess("trap", 0, _trap, move, True)
            yield guess("trap", UNEXPLAINED, _trap, move, False)


def _gate(ways: Ways, out: Step) -> Reason | None:
    proved = ways.all_take(ways.leaving(out.at, out.side))
    return Reason("gate", borders=((out.at, out.side),)) if proved else None


def _last(ways: Ways, step: Step) -> Reason | None:
    def holds(of: Ways) -> bool:
        return of.all_end_with(of.leaving(step.at, step.side))

    return _unless_plain(ways, holds, Reason("last", (step.at,), ((step.at, step.side),)))


def _back(ways: Ways) -> Reason | None:
    return Reason("back", (ways.at,)) if ways.all_take(ways.onto(ways.at)) else None


def _twice(ways: Ways, at: Place) -> Reason | None:
    return Reason("twice", (at,)) if ways.all_take_twice(ways.onto(at)) else None


def _carry(ways: Ways, step: Step) -> Reason | None:
    """The lights that a doorway must be passed with, if one besides its own has yet to change."""
    level, through = ways.walk.level, ways.leaving(step.at, step.side)
    on = "".join(color for color in step.on if ways.all_take(through & ways.lit(on=color)))
    dark = [color for color in level.colors if color not in step.on]
    off = "".join(color for color in dark if on and ways.all_take(through & ways.lit(off=color)))
    to_change = set(on) - set(ways.walk.on) | set(off) & set(ways.walk.on)
    if not to_change - {level.wall_color(border(step.at, step.side))}:
        return None
    if ways.cannot_take(through & ~ways.lit(on, off)):
        return None
    return Reason("carry", borders=((step.at, step.side),), on=on, off=off)


def _fetch(ways: Ways, step: Step, before: list[Place]) -> Reason | None:
    level, door = ways.walk.level, (step.at, step.side)
    color = level.wall_color(border(*door)) or ""
    if color in ways.walk.on or not ways.all_take(ways.crossing(door)):
        return None

    def opens(at: Place, of: Ways) -> bool:
        return of.cannot_take(of.crossing(door), without=of.onto(at))

    for at in before:
        if level.tile(at) in (color, WHITE) and opens(at, ways) and not opens(at, ways.plain):
            return Reason("fetch", (at,), (door,), on=color)
    return None


def _visit(ways: Ways, at: Place) -> Reason | None:
    return _unless_plain(ways, lambda of: of.all_take(of.onto(at)), Reason("visit", (at,)))


def _cross(ways: Ways, step: Step) -> Reason | None:
    reason = Reason("cross", borders=((step.at, step.side),))
    return _unless_plain(ways, lambda of: of.all_take(of.leaving(step.at, step.side)), reason)


def _decoy(ways: Ways, door: Border) -> Reason | None:
    reason = Reason("decoy", borders=(door,))
    if ways.cannot_take(ways.crossing(door)):
        return None
    return _unless_plain(ways, lambda of: of.none_take(of.crossing(door)), reason)


def _avoid(ways: Ways, at: Place) -> Reason | None:
    if ways.cannot_take(ways.onto(at)):
        return None
    return _unless_plain(ways, lambda of: of.none_take(of.onto(at)), Reason("avoid", (at,)))


def _trap(ways: Ways, move: str, with_cause: bool) -> Reason | None:
    after = ways.walk.step(move)
    if after.escaped or not (beyond := Ways(after, ways.budget)).none_lead_out():
        return None
    cause = why_lost(beyond)
    if with_cause and (cause is None or cause.kind == "cut_off"):
        return None
    return Reason("trap", borders=((ways.at, SIDE_OF_MOVE[move]),), because=cause)


def _unless_plain(ways: Ways, holds: Callable[[Ways], bool], reason: Reason) -> Reason | None:
    return reason if holds(ways) and not holds(ways.plain) else None
