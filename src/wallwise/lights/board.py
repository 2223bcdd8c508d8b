"""What makes two levels the same puzzle: one board, however turned, mirrored or coloured.

Tiles and borders are points on a grid of half tiles, so that one transform moves both. A colour
is known by the points that have it, and not by its letter.
"""

import hashlib
from collections import defaultdict

from wallwise.lights.level import Level
from wallwise.lights.parts import COLORS, OFFSETS, SYMMETRIES, Place, places, turned

NAME_LENGTH = 16


def board_name(level: Level) -> str:
    """The same for levels that differ only in title, claims, turn, mirroring or colours."""
    views = (_view(level, *turn) for turn in SYMMETRIES)
    return hashlib.sha256(repr(min(views)).encode()).hexdigest()[:NAME_LENGTH]


def _view(level: Level, *turn: bool) -> list[tuple[str, list[Place]]]:
    def point(at: Place, side: str = "") -> Place:
        """Counted from the board's centre."""
        down, right = OFFSETS.get(side, (0, 0))
        y, x = 2 * at[0] + 1 + down - level.rows, 2 * at[1] + 1 + right - level.columns
        return turned((y, x), *turn)

    points: defaultdict[str, list[Place]] = defaultdict(list)
    points["start"].append(point(level.start))
    for at in places(level.rows, level.columns):
        points[level.tile(at)].append(point(at))
    for wall in level.walls:
        points[wall.color].append(point(wall.at, wall.side))
    for gate in level.gates:
        for kind in ("gate", *gate.on):
            points[kind].append(point(gate.at, gate.side))
    return sorted(("light" if kind in COLORS else kind, sorted(at)) for kind, at in points.items())
