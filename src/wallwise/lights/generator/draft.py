"""A draft: a floor plan with paint, a start and a gate. It is laid along a route, then adjusted."""

from dataclasses import dataclass, replace

from wallwise.lights.dice import Dice
from wallwise.lights.generator.floor_plan import FloorPlan
from wallwise.lights.generator.route import Route
from wallwise.lights.level import Level
from wallwise.lights.parts import (
    BLACK,
    GRAY,
    WHITE,
    Border,
    Gate,
    Place,
    Wall,
    lights_after,
)

COLORED_PERCENT, BLACK_PERCENT, WHITE_PERCENT = 42, 4, 3
CHANGES = (
    (38, "tile on the trail"),
    (50, "any tile"),
    (65, "doorway"),
    (82, "gate's pattern"),
    (91, "gate's place"),
    (100, "start"),
)
"""What an adjustment changes, by the roll out of 100 that it must be under."""


@dataclass(frozen=True)
class Draft:
    plan: FloorPlan
    colors: str
    paint: dict[Place, str]
    doorways: dict[Border, str]
    start: Place
    gate: Gate

    def level(self) -> Level:
        walls = [Wall(at, side, WHITE) for at, side in self.plan.white_walls]
        walls += [Wall(at, side, color) for (at, side), color in self.doorways.items()]
        tiles, rooms = self._rows(self.paint), self._rows(self.plan.room_of)
        return Level(self.colors, tiles, self.start, tuple(sorted(walls)), (self.gate,), "", rooms)

    def _rows(self, letters: dict[Place, str]) -> tuple[str, ...]:
        line, columns = "".join(letters.values()), self.plan.columns
        return tuple(line[first : first + columns] for first in range(0, len(line), columns))


def first_draft(dice: Dice, plan: FloorPlan, route: Route, colors: str) -> Draft | None:
    """Paint the tiles, then fit the doorways and the gate to the lights along the route."""
    start = route.start
    paint = {at: _any_tile(dice, colors) for at in plan.room_of} | {start: GRAY}
    for color, at in zip(colors, dice.shuffled(at for at in paint if at != start), strict=False):
        paint[at] = color
    doorways = {doorway: dice.pick(colors) for doorway in plan.doorways}

    on = on_entering = ""
    here, visits = start, [start]
    for crossed, at in route.steps:
        if crossed in doorways:
            if not on:
                # Repainting the last tile shuts no earlier doorway, if it is new to the route.
                if here in visits[:-1] or here == start:
                    return None
                paint[here] = dice.pick(colors)
                on = _lights_along(paint, visits[1:], colors)
                if not on:
                    return None
            doorways[crossed] = dice.pick([new for new in on if new not in on_entering] or on)
            on_entering = on
        on, here = lights_after(paint[at], on, colors), at
        visits.append(at)
    on_route = {crossed for crossed, _ in route.steps}
    for doorway, twin in plan.doorways.items():
        if twin and doorway not in on_route and doorways[doorway] == doorways[twin]:
            doorways[doorway] = _other_color(dice, colors, doorways[twin])
    return Draft(plan, colors, paint, doorways, start, Gate(*route.gate, on))


def adjusted(dice: Dice, draft: Draft, trail: list[Place]) -> Draft:
    """The draft with one thing changed. Only tiles on the solution's trail tend to matter."""
    roll, plan = dice.below(100), draft.plan
    change = next(change for below, change in CHANGES if roll < below)
    if change in ("tile on the trail", "any tile"):
        at = dice.pick(trail if change == "tile on the trail" else list(draft.paint))
        tile = _any_tile(dice, draft.colors)
        if tile == draft.paint[at]:
            tile = dice.pick(draft.colors.replace(tile, "") or GRAY)
        return draft if at == draft.start else replace(draft, paint=draft.paint | {at: tile})
    if change == "doorway":
        doorway, twin = dice.pick(list(plan.doorways.items()))
        color = _other_color(dice, draft.colors, draft.doorways[twin or doorway])
        return replace(draft, doorways=draft.doorways | {doorway: color})
    if change == "gate's pattern":
        on = lights_after(dice.pick(draft.colors), draft.gate.on, draft.colors)
        return replace(draft, gate=draft.gate._replace(on=on))
    if change == "gate's place":
        at, sides = dice.pick(list(plan.gate_sides.items()))
        return replace(draft, gate=Gate(at, dice.pick(sides), draft.gate.on))
    start = dice.pick(plan.tiles_in(plan.route[0]))
    swapped = {draft.start: draft.paint[start], start: GRAY}
    return replace(draft, start=start, paint=draft.paint | swapped)


def _other_color(dice: Dice, colors: str, color: str) -> str:
    return dice.pick(colors.replace(color, "") or colors)


def _lights_along(paint: dict[Place, str], tiles: list[Place], colors: str) -> str:
    on = ""
    for at in tiles:
        on = lights_after(paint[at], on, colors)
    return on


def _any_tile(dice: Dice, colors: str) -> str:
    roll = dice.below(100)
    if roll < BLACK_PERCENT + WHITE_PERCENT:
        return BLACK if roll < BLACK_PERCENT else WHITE
    return dice.pick(colors) if roll >= 100 - COLORED_PERCENT else GRAY
