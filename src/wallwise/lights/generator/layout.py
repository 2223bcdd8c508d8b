"""Which floor plans suit a size and a grade."""

from wallwise.lights.dice import Dice
from wallwise.lights.generator.floor_plan import MIN_ROUTE_ROOMS, Layout
from wallwise.lights.parts import GRADES, Grade

SECOND_DOORWAY_PERCENT = 70  # they make the loops that detours and knots need
CORRIDOR_PERCENT = {"easy": 35, "medium": 30, "hard": 15}  # forced steps lengthen an easy route
SMALL_BOARD_TILES = 20  # up to here, only a great hall and second doorways leave choice for Hard


def draw_layout(dice: Dice, tiles: int, grade: Grade, dead_ends: bool) -> Layout:
    counts = _room_counts(dice, tiles, grade, dead_ends)
    if tiles > SMALL_BOARD_TILES or grade == "easy":
        return Layout(*counts, SECOND_DOORWAY_PERCENT, CORRIDOR_PERCENT[grade], False)
    second_doorways = 100 if grade == "hard" else SECOND_DOORWAY_PERCENT
    return Layout(*counts, second_doorways, corridors=0, great_hall=grade == "hard")


def _room_counts(dice: Dice, tiles: int, grade: Grade, dead_ends: bool) -> tuple[int, int]:
    """How many rooms to carve, and how many of them lie on the route."""
    rooms = MIN_ROUTE_ROOMS + tiles // 20 + dice.below(2 if tiles >= 30 else 1)
    longest = MIN_ROUTE_ROOMS + GRADES.index(grade)
    if not dead_ends:
        rooms = max(MIN_ROUTE_ROOMS, min(rooms - 1, longest))
        return rooms, rooms
    rooms = max(rooms, MIN_ROUTE_ROOMS + 1)
    return rooms, max(MIN_ROUTE_ROOMS, min(rooms - 1, longest) - dice.below(2))
