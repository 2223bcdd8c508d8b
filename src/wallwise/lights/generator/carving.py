"""Carving a board into rooms. They grow in turns from single tiles, as halls or as corridors."""

from wallwise.lights.dice import Dice
from wallwise.lights.parts import Place
from wallwise.lights.plain_maze import inner_ways

SMALLEST_ROOM = 2


def carve(
    dice: Dice, rows: int, columns: int, paces: dict[str, int], corridors: set[str]
) -> dict[Place, str] | None:
    """Each tile's room, or None if one was left too small. A room's pace is its share of turns."""
    ways = inner_ways(rows, columns)
    room_of: dict[Place, str] = {}
    # For each room, how many of its tiles touch each free tile; the newest come last.
    fringes: dict[str, dict[Place, int]] = {room: {} for room in paces}

    def claim(room: str, at: Place) -> None:
        room_of[at], fringe = room, fringes[room]
        for _, beyond in ways[at]:
            if beyond in room_of:
                fringes[room_of[beyond]].pop(at, None)
            else:
                fringe[beyond] = fringe.get(beyond, 0) + 1

    tiles = list(ways)
    for room in paces:
        while (first := dice.pick(tiles)) in room_of:
            pass
        claim(room, first)
        for _ in range(SMALLEST_ROOM - 1):
            if not fringes[room]:
                return None
            claim(room, dice.pick(list(fringes[room])))
    turns = [room for room, pace in paces.items() for _ in range(pace)]
    while len(room_of) < len(tiles):
        room = dice.pick(turns)
        fringe = fringes[room]
        if not fringe:
            turns = [other for other in turns if other != room]
        elif room in corridors:
            tip = [at for at, touching in fringe.items() if touching == 1][-2:]
            claim(room, dice.pick(tip or list(fringe)))
        else:
            nooks = [at for at, touching in fringe.items() if touching > 1]
            claim(room, dice.pick(nooks or list(fringe)))
    return {at: room_of[at] for at in tiles}
