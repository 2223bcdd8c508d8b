"""What makes a solvable draft dull. A *trail* lists the tiles of a shortest solution."""

import itertools

from wallwise.lights.draft import Draft
from wallwise.lights.floor_plan import MIN_ROUTE_ROOMS
from wallwise.lights.parts import BLACK, WHITE, Grade, Place, lights_after
from wallwise.lights.route import span

LAST_TILES = 2  # Black or White this near the gate would make its pattern a gift


def count_flaws(draft: Draft, trail: list[Place], grade: Grade) -> int:
    plan, painted = draft.plan, set(draft.paint.values())
    flaws = sum(color not in painted for color in draft.colors)
    flaws += not draft.gate.on
    flaws += any(draft.paint[at] in (BLACK, WHITE) for at in trail[-LAST_TILES:])
    flaws += span(trail) < least_span(plan.rows, plan.columns)
    flaws += _idle_doorways(draft, trail)
    if grade != "easy":
        leaves_first_room, gets_out = _heading_straight(draft)
        flaws += gets_out
        # On Hard the obvious route has to look promising before it fails.
        flaws += grade == "hard" and not leaves_first_room
    return flaws


def least_span(rows: int, columns: int) -> int:
    """Over half of the way from corner to corner, so that no solution huddles in one of them."""
    return (rows + columns - 2) * 3 // 5


def _idle_doorways(draft: Draft, trail: list[Place]) -> int:
    """Doorways on the trail that stood open since the one before. A long route may have one."""
    idle, on, always_on = 0, "", set[str]()
    for here, beyond in itertools.pairwise(trail):
        always_on &= set(on)
        doorway = min(here, beyond), "right" if here[0] == beyond[0] else "down"
        if doorway in draft.doorways:
            idle += draft.doorways[doorway] in always_on
            always_on = set(on)
        on = lights_after(draft.paint[beyond], on, draft.colors)
    return max(0, idle - (len(draft.plan.route) > MIN_ROUTE_ROOMS))


def _heading_straight(draft: Draft) -> tuple[bool, bool]:
    """Of the walks whose every step nears the gate: whether any passes a doorway, and gets out."""
    distance = draft.plan.maze.distances_to(draft.gate.at)
    states, passed = {(draft.start, "")}, False
    for left in reversed(range(distance[draft.start])):
        onward = set()
        for at, on in states:
            for crossed, beyond in draft.plan.maze.exits[at]:
                color = draft.doorways.get(crossed)
                if distance[beyond] == left and (color is None or color in on):
                    passed = passed or color is not None
                    onward.add((beyond, lights_after(draft.paint[beyond], on, draft.colors)))
        states = onward
    return passed, (draft.gate.at, draft.gate.on) in states
