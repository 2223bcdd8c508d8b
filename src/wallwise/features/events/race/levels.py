"""Drawing a race's levels."""

from wallwise import lights
from wallwise.features.events.race.store import RaceLevel
from wallwise.lights.board import board_name

LADDER = [
    (size, grade)
    for grade, sizes in {"easy": (4, 5, 6), "medium": (5, 6, 7), "hard": (5, 6, 7, 8)}.items()
    for size in sizes
]
REACH = 3
"""How many rungs a race may leave out, so that a short one does not end on the hardest."""


def draw_levels(count: int, seed: int) -> list[RaceLevel]:
    top = min(count + REACH, len(LADDER)) - 1
    rungs = [LADDER[round(step * top / (count - 1))] for step in range(count)]
    levels = [
        lights.generate(rows=size, columns=size, difficulty=grade, seed=seed + step)
        for step, (size, grade) in enumerate(rungs)
    ]
    return [
        RaceLevel(number, level.code, level.par or 0, board_name(level))
        for number, level in enumerate(levels, 1)
    ]
