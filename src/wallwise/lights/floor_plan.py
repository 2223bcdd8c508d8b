"""A floor plan: rooms, and the doorways that join them into a tree around the gate's room."""

from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase

from wallwise.lights.dice import Dice
from wallwise.lights.parts import SIDES, Border, Place, border, neighbor, on_board, places

SMALLEST_ROOM = 2
MIN_ROUTE_ROOMS = 3
OPEN_DEAD_END_PERCENT = 70  # with two doorways, so that a player can come out again


@dataclass(frozen=True)
class FloorPlan:
    rows: int
    columns: int
    room_of: dict[Place, str]
    route: str  # the rooms from the start's to the gate's
    doorways: tuple[Border, ...]
    white_walls: tuple[Border, ...]
    exits: dict[Place, list[tuple[str, Place, Border]]]  # each side without a white wall or edge

    def tiles_in(self, room: str) -> list[Place]:
        return [at for at, its_room in self.room_of.items() if its_room == room]

    def gate_slots(self) -> list[Border]:
        return [
            (at, side)
            for at in self.tiles_in(self.route[-1])
            for side in SIDES
            if neighbor(at, side) not in self.room_of
        ]


def draw_plan(
    dice: Dice, rows: int, columns: int, *, rooms: int, route_rooms: int, second_doorways: int
) -> FloorPlan | None:
    """A plan with that many rooms, and that many on the route; None if this try gave none.

    `second_doorways` is the percentage of the route's rooms that have two doorways to the next.
    """
    room_of = _carve(dice, rows, columns, ascii_uppercase[:rooms])
    if room_of is None:
        return None
    shared: dict[str, dict[str, list[Border]]] = {room: {} for room in ascii_uppercase[:rooms]}
    for at, sides in _sides(rows, columns).items():
        for _, beyond, between in sides:
            if room_of[at] != room_of[beyond]:
                shared[room_of[at]].setdefault(room_of[beyond], []).append(between)

    rim = [at for at, sides in _sides(rows, columns).items() if len(sides) < len(SIDES)]
    tree = _join(dice, shared, room_of[dice.pick(rim)], route_rooms)
    if tree is None:
        return None
    route, parent_of = tree
    doorways: list[Border] = []
    for room, parent in parent_of.items():
        second = dice.percent(max(second_doorways, 0 if room in route else OPEN_DEAD_END_PERCENT))
        doorways += dice.shuffled(shared[room][parent])[: 1 + second]
    between_rooms = {wall for room in shared.values() for walls in room.values() for wall in walls}
    white = between_rooms.difference(doorways)
    exits = {
        at: [way for way in sides if way[2] not in white]
        for at, sides in _sides(rows, columns).items()
    }
    return FloorPlan(rows, columns, room_of, route, tuple(doorways), tuple(sorted(white)), exits)


def _carve(dice: Dice, rows: int, columns: int, names: str) -> dict[Place, str] | None:
    """Grow rooms from single tiles. They fill their own nooks first, which keeps them compact."""
    sides = _sides(rows, columns)
    room_of: dict[Place, str] = {}
    # A free tile is listed once for each of the room's tiles that it touches.
    fringes: dict[str, list[Place]] = {room: [] for room in names}

    def claim(room: str, at: Place) -> None:
        room_of[at] = room
        fringes[room] += [beyond for _, beyond, _ in sides[at]]

    for room, at in zip(names, dice.shuffled(sides), strict=False):
        claim(room, at)
    turns = [room for room in names for _ in range(1 + dice.below(3))]
    while len(room_of) < len(sides):
        room = dice.pick(turns)
        fringe = fringes[room] = [at for at in fringes[room] if at not in room_of]
        if fringe:
            claim(room, dice.pick([at for at in fringe if fringe.count(at) > 1] or fringe))
        else:
            turns = [other for other in turns if other != room]
    in_rooms = list(room_of.values())
    if any(in_rooms.count(room) < SMALLEST_ROOM for room in names):
        return None
    return {at: room_of[at] for at in sides}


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


@cache
def _sides(rows: int, columns: int) -> dict[Place, list[tuple[str, Place, Border]]]:
    """For each tile: its inner sides, with the tile beyond and the border between."""
    return {
        at: [
            (side, neighbor(at, side), border(at, side))
            for side in SIDES
            if on_board(neighbor(at, side), rows, columns)
        ]
        for at in places(rows, columns)
    }
