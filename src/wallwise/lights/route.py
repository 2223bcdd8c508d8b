"""A route: a walk through a floor plan, laid before there is any paint."""

from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.floor_plan import FloorPlan
from wallwise.lights.parts import Border, Place


class Route(NamedTuple):
    start: Place
    steps: list[tuple[Border, Place]]  # each step's border, and the tile that it arrives on
    gate: Border


def lay_route(dice: Dice, plan: FloorPlan, *, wander: int, nearest_of: int) -> Route:
    """A random walk to a gate that crosses no border twice, and backs out of dead ends.

    `wander` is the percentage of steps that head anywhere, rather than for the gate. Each end is
    the nearest to the other of `nearest_of` random picks, so more picks make a shorter route.
    """
    starts, slots = plan.tiles_in(plan.route[0]), plan.gate_slots()
    distance = distances_to(plan, starts[0])
    goal, side = min((dice.pick(slots) for _ in range(nearest_of)), key=lambda s: distance[s[0]])
    distance = distances_to(plan, goal)
    at = start = min((dice.pick(starts) for _ in range(nearest_of)), key=distance.__getitem__)
    steps: list[tuple[Border, Place]] = []
    tried: set[Border] = set()
    while at != goal:
        ways = [(crossed, beyond) for _, beyond, crossed in plan.exits[at] if crossed not in tried]
        if ways:
            nearer = [way for way in ways if distance[way[1]] < distance[at]]
            steps.append(dice.pick(ways if dice.percent(wander) else nearer or ways))
            tried.add(steps[-1][0])
        else:
            steps.pop()
        at = steps[-1][1] if steps else start
    return Route(start, steps, (goal, side))


def route_odds(plan: FloorPlan, route: Route) -> int:
    """The odds against guessing this route, if every doorway stood open."""
    odds, here, used = 1, route.start, set()
    for crossed, at in route.steps:
        odds *= sum(way not in used for _, _, way in plan.exits[here])
        used.add(crossed)
        here = at
    return odds * (1 + sum(way not in used for _, _, way in plan.exits[here]))


def distances_to(plan: FloorPlan, goal: Place) -> dict[Place, int]:
    """How many steps each tile is from one tile, if every doorway stood open."""
    distance, queue = {goal: 0}, [goal]
    for at in queue:
        for _, beyond, _ in plan.exits[at]:
            if beyond not in distance:
                distance[beyond] = distance[at] + 1
                queue.append(beyond)
    return distance
