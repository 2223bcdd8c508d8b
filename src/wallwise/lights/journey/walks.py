"""Every walk of a small board, of any length, from one compiled pass.

The walks form a tree, listed shortest first. A walk's *state* is `PATTERNS * tile + lights`. Gates
play no part in the tree, so one pass solves the board for every gate that it could have.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wallwise.lights.graph import board_of, lights_in, pattern_of, tile_number
from wallwise.lights.jit import compiled
from wallwise.lights.level import Level
from wallwise.lights.parts import Gate, Place
from wallwise.lights.search import NONE, PATTERNS, SIDE_COUNT, Board, Ints
from wallwise.lights.walk import Walk

MAX_TILES = 31  # two bits a tile must fit in `used`


class Tree(NamedTuple):
    """One entry a walk."""

    parent: Ints
    state: Ints
    used: Ints  # a bit for each border crossed, numbered as in `Graph`
    choices: Ints  # how many steps can follow
    chance: NDArray[np.float64]  # that steps picked at random make this walk


class Stand(NamedTuple):
    """Where a walk is after a step, the lights there, and how many steps are open."""

    at: Place
    on: str
    choices: int


Trail = list[Stand]


def tree_of(level: Level, limit: int) -> Tree | None:
    """None if the board has more walks than the limit."""
    assert level.rows * level.columns <= MAX_TILES
    start = tile_number(level.start, level.columns)
    tree = Tree(*_grow(board_of(Walk.start(level)), start, limit))
    return tree if len(tree.state) <= limit else None


def state_of(gate: Gate, columns: int) -> int:
    """The state that opens a gate."""
    return PATTERNS * tile_number(gate.at, columns) + pattern_of(gate.on)


@cache
def place_and_lights(state: int, columns: int) -> tuple[Place, str]:
    return divmod(state // PATTERNS, columns), lights_in(state % PATTERNS)


def ways_out(tree: Tree, level: Level) -> list[int]:
    """The walks that end at an open gate, shortest first."""
    ends = (tree.state == state_of(gate, level.columns) for gate in level.gates)
    return sorted(walk for end in ends for walk in end.nonzero()[0].tolist())


def trails(tree: Tree, walks: list[int], columns: int) -> Iterator[Trail]:
    for walk in walks:
        trail = []
        while walk != NONE:
            at, on = place_and_lights(tree.state.item(walk), columns)
            trail.append(Stand(at, on, tree.choices.item(walk)))
            walk = tree.parent.item(walk)
        yield trail[::-1]


@compiled
def _grow(
    board: Board, start: int, limit: int
) -> tuple[Ints, Ints, Ints, Ints, NDArray[np.float64]]:
    room = limit + SIDE_COUNT
    parent, state = np.empty(room, np.int64), np.empty(room, np.int64)
    used, choices = np.empty(room, np.int64), np.empty(room, np.int64)
    chance = np.empty(room, np.float64)
    parent[0], state[0], used[0], chance[0] = NONE, PATTERNS * start, 0, 1.0
    offsets = (-board.columns, 1, board.columns, -1)
    walk, count = 0, 1
    while walk < count <= limit:
        tile, lights, first = state[walk] // PATTERNS, state[walk] % PATTERNS, count
        for side in range(SIDE_COUNT):
            if board.needs[SIDE_COUNT * tile + side] & ~lights:
                continue
            beyond = tile + offsets[side]
            crossed = 1 << (2 * min(tile, beyond) + (side + 1) % 2)
            if not used[walk] & crossed:
                after = lights & board.keeps[beyond] ^ board.flips[beyond]
                parent[count], state[count] = walk, PATTERNS * beyond + after
                used[count] = used[walk] | crossed
                count += 1
        choices[walk] = count - first
        for onward in range(first, count):
            chance[onward] = chance[walk] / choices[walk]
        walk += 1
    return parent[:count], state[:count], used[:count], choices[:count], chance[:count]
