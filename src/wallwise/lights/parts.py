"""What a level is made of: colours, places, sides, walls and gates."""

import re
from functools import cache
from itertools import accumulate, product
from typing import Literal, NamedTuple

COLORS = "RYBGO"
GRAY, BLACK, WHITE = ".", "K", "W"
TILE_KINDS = GRAY + COLORS + BLACK + WHITE

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")

# Clockwise, so that the opposite of a side is two further on.
SIDES = ("up", "right", "down", "left")
MOVES = "URDL"
SIDE_OF_MOVE = dict(zip(MOVES, SIDES, strict=True))
OFFSETS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
SYMMETRIES = tuple(product((False, True), repeat=3))

MIN_SIZE, MAX_SIZE = 2, 12
MAX_GATES = 8
MAX_TITLE_LENGTH = 100
MAX_PAR = 2 * MAX_SIZE * (MAX_SIZE - 1) + 1  # every inner border, then a gate
MAX_FILE_BYTES = 1_000_000

Place = tuple[int, int]
Border = tuple[Place, str]


class InvalidLevel(ValueError):
    """A level file, share code or link that cannot be read. The message names place and cause."""


class Wall(NamedTuple):
    """A wall on the right or down side of a tile. Its colour is a light's, or W for white."""

    at: Place
    side: str
    color: str


class Gate(NamedTuple):
    """A way out, open while exactly the lights in `on` are on."""

    at: Place
    side: str
    on: str


def read_size(text: str) -> tuple[int, int] | None:
    """The rows and columns of a size as people type it, such as `6x6`."""
    sides = re.fullmatch(r"\s*(\d{1,4})\s*[xX×*,]\s*(\d{1,4})\s*", text)
    return (int(sides[1]), int(sides[2])) if sides else None


def neighbor(at: Place, side: str) -> Place:
    """The place across one side of a tile. It may lie off the board."""
    down, right = OFFSETS[side]
    return at[0] + down, at[1] + right


def on_board(at: Place, rows: int, columns: int) -> bool:
    return 0 <= at[0] < rows and 0 <= at[1] < columns


def border(at: Place, side: str) -> Border:
    """The one name of a border: as the right or down side of a tile."""
    if side == "left":
        return neighbor(at, side), "right"
    if side == "up":
        return neighbor(at, side), "down"
    return at, side


def between(one: Place, other: Place) -> Border:
    """The border of two tiles that touch."""
    return min(one, other), "right" if one[0] == other[0] else "down"


def steps_apart(one: Place, other: Place) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def tiles_along(start: Place, moves: str) -> list[Place]:
    """The start, and the tile after each move."""
    return list(accumulate((SIDE_OF_MOVE[move] for move in moves), neighbor, initial=start))


def turned(point: Place, upturned: bool, mirrored: bool, transposed: bool) -> Place:
    """By one of the `SYMMETRIES`, around (0, 0)."""
    y, x = -point[0] if upturned else point[0], -point[1] if mirrored else point[1]
    return (x, y) if transposed else (y, x)


def places(rows: int, columns: int) -> list[Place]:
    """Every tile's place, in reading order."""
    return [(row, column) for row in range(rows) for column in range(columns)]


def inner_borders(rows: int, columns: int) -> list[Border]:
    """Every border between two tiles, in reading order, right before down."""
    return [
        (at, side)
        for at in places(rows, columns)
        for side in ("right", "down")
        if on_board(neighbor(at, side), rows, columns)
    ]


@cache
def outer_sides(rows: int, columns: int) -> dict[Place, list[str]]:
    """For each tile on the rim: its sides that face outward."""
    return {
        at: sides
        for at in places(rows, columns)
        if (sides := [side for side in SIDES if not on_board(neighbor(at, side), rows, columns)])
    }


def in_order(lights: str) -> str:
    """A set of colours in its one spelling: each letter once, in the order RYBGO."""
    return "".join(color for color in COLORS if color in lights)


def lights_after(tile: str, on: str, colors: str) -> str:
    """The lights that are on after arriving on a tile."""
    if tile == GRAY:
        return on
    if tile == BLACK:
        return ""
    if tile == WHITE:
        return colors
    return on.replace(tile, "") if tile in on else in_order(on + tile)
