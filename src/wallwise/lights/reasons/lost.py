"""Why there is no way out from a position. The plainest cause is tried first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from wallwise.lights.level import tiles_of
from wallwise.lights.parts import BLACK, WHITE, Border, Gate, neighbor, steps_apart
from wallwise.lights.plain_maze import PlainMaze
from wallwise.lights.reasons.reason import Reason
from wallwise.lights.reasons.ways import Ways
from wallwise.lights.walk import Walk

MOST_LIGHTS_NAMED = 3


def why_lost(ways: Ways) -> Reason | None:
    return _cut_off(ways) or _shut_doorways(ways) or _spent(ways) or _wrong_lights(ways)


def lasting(reason: Reason) -> Reason | None:
    """The part of a reason that stays true, however the walk goes on."""
    match reason.kind:
        case "cut_off":
            return None
        case "turned_off":
            return replace(reason, kind="doorway")
        case "spent":
            return replace(reason, kind="lights", tiles=())
    return reason


def doorways(ways: Ways) -> list[Border]:
    """The coloured walls that have not been crossed, the farthest from the player first."""
    walls = [(at, side) for at, side, color in ways.walk.level.walls if color != WHITE]
    unused = [wall for wall in walls if wall not in ways.walk.used]
    return sorted(unused, key=lambda wall: -steps_apart(wall[0], ways.at))


def changes_needed(walk: Walk) -> Iterator[Reason]:
    """Each light that is wrong for a level's only gate, with the tiles that could set it right."""
    gate, *others = walk.level.gates
    for color in walk.level.colors:
        needs = _needs(gate, color)
        if not others and bool(needs.on) != (color in walk.on):
            switches = tiles_of(walk.level, color + (WHITE if needs.on else BLACK))
            yield replace(needs, kind="change", tiles=switches)


def _cut_off(ways: Ways) -> Reason | None:
    level = ways.walk.level
    within = PlainMaze.of(level, ways.walk.used).distances_to(ways.at)
    if any(gate.at in within for gate in level.gates):
        return None
    fence = [
        (at, side)
        for at, side in sorted(ways.walk.used)
        if (at in within) != (neighbor(at, side) in within)
    ]
    return Reason("cut_off", tuple(gate.at for gate in level.gates), tuple(fence))


def _shut_doorways(ways: Ways) -> Reason | None:
    plain, level = ways.plain, ways.walk.level
    shut = [door for door in doorways(ways) if ways.cannot_take(ways.crossing(door))]
    if not shut or not plain.all_take(plain.crossing(*shut)):
        return None
    for door in list(shut):
        others = [other for other in shut if other != door]
        if others and plain.all_take(plain.crossing(*others)):
            shut = others
    needed = "".join(color for color in level.colors if color in map(level.wall_color, shut))
    is_on_now = len(shut) == 1 and needed in ways.walk.on
    return Reason("turned_off" if is_on_now else "doorway", borders=tuple(shut), on=needed)


def _spent(ways: Ways) -> Reason | None:
    for change in changes_needed(ways.walk):
        if ways.plain.none_take(ways.plain.onto(*change.tiles)):
            return replace(change, kind="spent")
    return None


def _wrong_lights(ways: Ways) -> Reason | None:
    """The fewest lights that cannot be right at a gate. Naming all of three would say nothing."""
    level = ways.walk.level
    most = min(max(len(level.colors) - 1, 2), MOST_LIGHTS_NAMED)
    for count in range(1, most + 1):
        for colors in map("".join, combinations(level.colors, count)):
            if _cannot_match(ways, colors):
                if len(level.gates) == 1:
                    return _needs(level.gates[0], colors)
                gates = tuple((gate.at, gate.side) for gate in level.gates)
                return Reason("lights", borders=gates, on=colors)
    return None


def _cannot_match(ways: Ways, colors: str) -> bool:
    arrivals = np.zeros_like(ways.inner)
    for gate in ways.walk.level.gates:
        needs = _needs(gate, colors)
        if gate.at == ways.at and set(colors) & set(ways.walk.on) == set(needs.on):
            return False
        arrivals |= ways.onto(gate.at, on=needs.on, off=needs.off)
    return ways.cannot_take(arrivals)


def _needs(gate: Gate, colors: str) -> Reason:
    on = "".join(color for color in colors if color in gate.on)
    off = "".join(color for color in colors if color not in gate.on)
    return Reason("lights", borders=((gate.at, gate.side),), on=on, off=off)
