"""A floor plan: rooms, and the doorways that join them into a tree around the gate's room."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from wallwise.lights.dice import Dice
from wallwise.lights.generator.carving import carve
from wallwise.lights.parts import Border, Place, outer_sides
from wallwise.lights.plain_maze import PlainMaze, inner_ways

MIN_ROUTE_ROOMS = 3
OPEN_DEAD_END_PERCENT = 80  # with two doorways, so that a player can come out again
FASTEST_PACE = 3
GREAT_HALL_PACE = 20
JOINS_PER_CARVING = 3


class Layout(NamedTuple):
    """What a plan should be like."""

    rooms: int
    route_rooms: int
    second_doorways: int  # the percentage of the route's rooms with two doorways to the next
    corridors: int  # the percentage of rooms that are one tile wide
    great_hall: bool  # one room takes most of the board


@dataclass(frozen=True)
class FloorPlan:
    rows: int
    columns: int
    room_of: dict[Place, str]
    route: str  # the rooms from the start's to the gate's
    doorways: dict[Border, Border | None]  # each with its twin between the same rooms, if any
    white_walls: tuple[Border, ...]
    maze: PlainMaze
    gate_sides: dict[Place, list[str]]  # where the gate may go
    _scenery: dict[tuple[Place, Place], int] = field(default_factory=dict)

    def tiles_in(self, room: str) -> list[Place]:
        return [at for at, its_room in self.room_of.items() if its_room == room]

    def plain_par(self, start: Place, gate: Place) -> int:
        """The moves out, if every doorway stood open."""
        return self.maze.distances_to(start)[gate] + 1

    def has_much_scenery(self, start: Place, gate: Place) -> bool:
        """Whether over a third of the board is scenery."""
        if (start, gate) not in self._scenery:
            self._scenery[start, gate] = len(self.maze.scenery(start, [gate]))
        return 3 * self._scenery[start, gate] > len(self.room_of)


def draw_plan(dice: Dice, rows: int, columns: int, layout: Layout) -> FloorPlan | None:
    """A plan with that layout, or None if this try gave none."""
    names = ascii_uppercase[: layout.rooms]
    corridors = {room for room in names if dice.percent(layout.corridors)}
    paces = {room: 1 + dice.below(FASTEST_PACE) for room in names}
    if layout.great_hall:
        paces[names[0]] = GREAT_HALL_PACE
    room_of = carve(dice, rows, columns, paces, corridors)
    if room_of is None:
        return None
    ways, rim = inner_ways(rows, columns), outer_sides(rows, columns)
    shared: dict[str, dict[str, list[Border]]] = {room: {} for room in names}
    for at, room in room_of.items():
        for between, beyond in ways[at]:
            if room != room_of[beyond]:
                shared[room].setdefault(room_of[beyond], []).append(between)

    for _ in range(JOINS_PER_CARVING):
        if tree := _join(dice, shared, room_of[dice.pick(list(rim))], layout.route_rooms):
            break
    else:
        return None
    route, parent_of = tree
    doorways: dict[Border, Border | None] = {}
    for room, parent in parent_of.items():
        first, *others = dice.shuffled(shared[room][parent])
        doorways[first] = None
        twins = max(layout.second_doorways, 0 if room in route else OPEN_DEAD_END_PERCENT)
        if others and dice.percent(twins):
            doorways[first], doorways[others[0]] = others[0], first
    between_rooms = {wall for room in shared.values() for walls in room.values() for wall in walls}
    white = between_rooms.difference(doorways)
    maze = PlainMaze(rows, columns, white)
    gate_sides = {at: sides for at, sides in rim.items() if room_of[at] == route[-1]}
    return FloorPlan(
        rows, columns, room_of, route, doorways, tuple(sorted(white)), maze, gate_sides
    )


def _join(
    dice: Dice, shared: dict[str, dict[str, list[Border]]], gate_room: str, route_rooms: int
) -> tuple[str, dict[str, str]] | None:
    """The route's rooms, and for each room the next one towards the gate's."""
    route, parent_of, depth = gate_room, {}, {gate_room: 0}
    while len(route) < route_rooms:
        onward = [room for room in shared[route[0]] if room not in route]
        if not onward:
            return None
        room = dice.pick(onward)
        parent_of[room], depth[room], route = route[0], len(route), room + route
    while len(depth) < len(shared):
        # No dead end may lie more doorways from the gate's room than the start's room does.
        joins = [
            (room, parent)
            for parent in depth
            for room in shared[parent]
            if room not in depth and depth[parent] < depth[route[0]]
        ]
        if not joins:
            return None
        room, parent = dice.pick(joins)
        parent_of[room], depth[room] = parent, depth[parent] + 1
    return route, parent_of
