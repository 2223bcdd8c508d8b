"""A route: a walk through a floor plan, laid before there is any paint.

It is steered by its odds, which are those of the grade if every doorway stood open.
"""

import heapq
from collections.abc import Iterable
from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.generator.floor_plan import FloorPlan
from wallwise.lights.parts import Border, Place

WALKS_PER_PLAN = 4


class Route(NamedTuple):
    start: Place
    steps: list[tuple[Border, Place]]  # each step's border, and the tile that it arrives on
    gate: Border


class Course(NamedTuple):
    """What a route should be like."""

    lowest_odds: float
    highest_odds: float
    wander: int  # the percentage of steps that head anywhere, while the odds are too low
    span: int


def lay_route(dice: Dice, plan: FloorPlan, course: Course) -> Route | None:
    """A route on that course, or None if a few random walks found none."""
    odds_left = _lowest_odds_out(plan)
    starts = [at for at in plan.tiles_in(plan.route[0]) if odds_left[at] < course.highest_odds]
    for _ in range(WALKS_PER_PLAN if starts else 0):
        if route := _walk(dice, plan, course, dice.pick(starts), odds_left):
            return route
    return None


def span(trail: Iterable[Place]) -> int:
    """How much of the board a trail covers: its height plus its width, in steps."""
    rows, columns = zip(*trail, strict=True)
    return int(max(rows) - min(rows) + max(columns) - min(columns))


def _walk(
    dice: Dice, plan: FloorPlan, course: Course, start: Place, odds_left: dict[Place, int]
) -> Route | None:
    """A random walk that crosses no border twice, and backs out of where it cannot go on."""
    steps: list[tuple[Border, Place]] = []
    trail, odds_so_far = [start], [1]
    used: set[Border] = set()
    tried: set[Border] = set()
    while True:
        at, odds = trail[-1], odds_so_far[-1]
        legal = [way for way in plan.maze.exits[at] if way[0] not in used]
        if (
            at in plan.gate_sides
            and odds * (len(legal) + 1) >= course.lowest_odds
            and span(trail) >= course.span
        ):
            return Route(start, steps, (at, dice.pick(plan.gate_sides[at])))
        odds *= len(legal)
        ways = [
            (crossed, beyond)
            for crossed, beyond in legal
            if crossed not in tried and odds * odds_left[beyond] <= course.highest_odds
        ]
        if not ways:
            if not steps:
                return None
            used.remove(steps.pop()[0])
            del trail[-1], odds_so_far[-1]
            continue
        if len(ways) > 1:
            if odds * odds_left[at] < course.lowest_odds and dice.percent(course.wander):
                ways = [way for way in ways if way[0] not in plan.doorways] or ways
            else:
                ways = [way for way in ways if odds_left[way[1]] <= odds_left[at]] or ways
        crossed, beyond = dice.pick(ways)
        steps.append((crossed, beyond))
        trail.append(beyond)
        odds_so_far.append(odds)
        used.add(crossed)
        tried.add(crossed)


def _lowest_odds_out(plan: FloorPlan) -> dict[Place, int]:
    """For a player who has just arrived on each tile, the odds of the plainest way out."""
    odds_left: dict[Place, int] = {}
    queue = sorted((len(plan.maze.exits[at]), at) for at in plan.gate_sides)
    while queue:
        odds, at = heapq.heappop(queue)
        if at not in odds_left:
            odds_left[at] = odds
            for _, before in plan.maze.exits[at]:
                if before not in odds_left:
                    heapq.heappush(queue, (odds * max(1, len(plan.maze.exits[before]) - 1), before))
    return odds_left
