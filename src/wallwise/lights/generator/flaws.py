"""What makes a solvable draft dull. A *trail* lists the tiles of a shortest solution."""

import itertools

from wallwise.lights.generator.draft import Draft
from wallwise.lights.generator.floor_plan import MIN_ROUTE_ROOMS
from wallwise.lights.generator.route import span
from wallwise.lights.level import Level
from wallwise.lights.parts import BLACK, WHITE, Grade, Place, between, lights_after
from wallwise.lights.qualities import heading_straight

GIFTS = BLACK, WHITE  # on the last two tiles, these would give the gate's pattern away
SCENERY_FLAWS = 2  # too much scenery counts as so many flaws


def count_flaws(draft: Draft, level: Level, trail: list[Place], grade: Grade) -> int:
    plan, painted = draft.plan, set(draft.paint.values())
    flaws = sum(color not in painted for color in draft.colors)
    flaws += not draft.gate.on
    flaws += count_gate_flaws(draft, draft.gate.at)
    flaws += draft.paint[trail[-2]] in GIFTS
    flaws += span(trail) < least_span(plan.rows, plan.columns)
    flaws += _idle_doorways(draft, trail)
    if grade == "hard":  # the obvious route has to look promising before it fails
        lured = heading_straight(level, plan.maze, draft.gate.at)
        flaws += all(plan.room_of[at] == plan.route[0] for at, _ in lured)
    return flaws


def count_gate_flaws(draft: Draft, at: Place) -> int:
    """The flaws of any gate on that tile, whatever its pattern and its solution."""
    scenery = SCENERY_FLAWS * draft.plan.has_much_scenery(draft.start, at)
    return scenery + (draft.paint[at] in GIFTS)


def least_span(rows: int, columns: int) -> int:
    """Over half of the way from corner to corner, so that no solution huddles in one of them."""
    return (rows + columns - 2) * 3 // 5


def _idle_doorways(draft: Draft, trail: list[Place]) -> int:
    """Doorways on the trail that stood open since the one before. A long route may have one."""
    idle, on, always_on = 0, "", set[str]()
    for here, beyond in itertools.pairwise(trail):
        always_on &= set(on)
        doorway = between(here, beyond)
        if doorway in draft.doorways:
            idle += draft.doorways[doorway] in always_on
            always_on = set(on)
        on = lights_after(draft.paint[beyond], on, draft.colors)
    return max(0, idle - (len(draft.plan.route) > MIN_ROUTE_ROOMS))
