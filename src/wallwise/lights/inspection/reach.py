"""Where a walk can get to, and with which lights, when it crosses each border once."""

from functools import partial
from typing import NamedTuple

from wallwise.lights.graph import lights_in
from wallwise.lights.inspection.searches import Searches
from wallwise.lights.parts import (
    Gate,
    Place,
    places,
    steps_apart,
    tiles_along,
)


class Reach(NamedTuple):
    unreached: list[Place]
    unsettled: list[Place]


class Pattern(NamedTuple):
    """`moves` is the length of a way out through a gate with these lights on."""

    on: str
    moves: int


class Patterns(NamedTuple):
    """A pattern that is in neither list is proved not to work."""

    possible: list[Pattern]
    unsettled: list[str]


def reach(searches: Searches) -> Reach:
    level = searches.level
    found, reached = Reach([], []), {level.start}
    # The farthest first, since a walk there settles every tile on its way.
    distance = partial(steps_apart, level.start)
    for at in sorted(places(level.rows, level.columns), key=distance, reverse=True):
        if at in reached:
            continue
        result = searches.to(searches.on_tile(at))
        if result.solution:
            reached.update(tiles_along(level.start, result.solution[:-1]))
        else:
            (found.unreached if result.verdict == "unsolvable" else found.unsettled).append(at)
    return Reach(sorted(found.unreached), sorted(set(found.unsettled) - reached))


def patterns(searches: Searches, gate: Gate) -> Patterns:
    """The other patterns that would let a walk out through this gate, the longest way first."""
    found, there = Patterns([], []), searches.on_tile(gate.at)
    for lights in sorted(set(searches.lights[there].tolist())):
        if lights_in(lights) == gate.on:
            continue
        result = searches.to(there & (searches.lights == lights))
        if result.solution:
            found.possible.append(Pattern(lights_in(lights), len(result.solution)))
        elif result.verdict == "inconclusive":
            found.unsettled.append(lights_in(lights))
    found.possible.sort(key=lambda pattern: -pattern.moves)
    return found
