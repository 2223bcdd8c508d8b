"""From a walk to the graph that the compiled searches read."""

from functools import cache

import numpy as np

from wallwise.lights import search
from wallwise.lights.parts import (
    BLACK,
    COLORS,
    GRAY,
    SIDES,
    WHITE,
    Place,
    neighbor,
    on_board,
    places,
)
from wallwise.lights.search import NEVER, NONE, SIDE_COUNT, Board, Graph
from wallwise.lights.walk import Walk

BITS = {color: 1 << index for index, color in enumerate(COLORS)}
WALL_NEEDS = BITS | {WHITE: NEVER}
UP, RIGHT, DOWN, LEFT = range(SIDE_COUNT)


def graph_of(walk: Walk) -> Graph:
    """Everything that can follow a walk."""
    assert walk.at is not None
    board = board_of(walk)
    tile = tile_number(walk.at, board.columns)
    target, border = search.explore(board, tile, pattern_of(walk.on))
    return Graph(target, border, search.distances(target), border_count=2 * len(board.keeps))


def board_of(walk: Walk) -> Board:
    """A walk's level as arrays. The borders that it has used become white walls."""
    level, columns = walk.level, walk.level.columns
    needs = list(_edges(level.rows, columns))
    for (row, column), side, color in (*level.walls, *((*used, WHITE) for used in walk.used)):
        tile = row * columns + column
        near, beyond, far = (
            (RIGHT, tile + 1, LEFT) if side == "right" else (DOWN, tile + columns, UP)
        )
        needs[SIDE_COUNT * tile + near] = needs[SIDE_COUNT * beyond + far] = WALL_NEEDS[color]
    gates = np.full(len(needs), NONE, np.int64)
    for (row, column), side, on in level.gates:
        gates[SIDE_COUNT * (row * columns + column) + SIDES.index(side)] = pattern_of(on)

    tiles, every_light = "".join(level.tiles), pattern_of(level.colors)
    flips = BITS | {GRAY: 0, BLACK: 0, WHITE: every_light}
    return Board(
        columns,
        keeps=np.array([0 if tile in (BLACK, WHITE) else every_light for tile in tiles], np.int64),
        flips=np.array([flips[tile] for tile in tiles], np.int64),
        needs=np.array(needs, np.int64),
        gates=gates,
    )


def tile_number(at: Place, columns: int) -> int:
    return at[0] * columns + at[1]


def lights_in(pattern: int) -> str:
    return "".join(color for color, bit in BITS.items() if pattern & bit)


def pattern_of(on: str) -> int:
    return sum(BITS[color] for color in on)


@cache
def _edges(rows: int, columns: int) -> tuple[int, ...]:
    return tuple(
        0 if on_board(neighbor(at, side), rows, columns) else NEVER
        for at in places(rows, columns)
        for side in SIDES
    )
