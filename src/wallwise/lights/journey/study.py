"""A level with all of its walks, and what the ideas and the taste ask about them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, takewhile

import numpy as np

from wallwise.lights.journey.walks import Trail, Tree, state_of, trails, tree_of, ways_out
from wallwise.lights.level import Level, tiles_of
from wallwise.lights.parts import BLACK, GRAY, WHITE, Border, Gate, Place, between
from wallwise.lights.plain_maze import PlainMaze
from wallwise.lights.search import PATTERNS

MAX_WALKS = 8_000  # keeps a level small enough to think through, and to prove quickly
MAX_WALKS_OF_A_VARIANT = 60_000
ONE_LIGHT = np.array([pattern.bit_count() == 1 for pattern in range(PATTERNS)])


class Study:
    """`solutions` holds every solution, shortest first, each without its step through the gate."""

    def __init__(self, level: Level, tree: Tree) -> None:
        self.level, self.tree = level, tree
        self.ends = ways_out(tree, level)
        self.solutions = list(trails(tree, self.ends, level.columns))
        self.par = len(self.solutions[0])
        self.gate = next(gate for gate in level.gates if gate.at == self.solutions[0][-1].at)
        self.odds = 1 / sum(map(tree.chance.item, self.ends))

    def near_misses(self, gate: Gate) -> Iterator[Trail]:
        """The walks that come to a gate in fewer moves than par takes, with one light wrong."""
        wrong = self.tree.state ^ state_of(gate, self.level.columns)
        walks = ((wrong < PATTERNS) & ONE_LIGHT[wrong % PATTERNS]).nonzero()[0].tolist()
        found = trails(self.tree, walks, self.level.columns)
        return takewhile(lambda trail: len(trail) < self.par, found)

    def doorways(self, trail: Trail) -> list[tuple[Border, str]]:
        """Those that a trail passes, in order, each with the lights that it is passed with."""
        steps = ((between(here.at, beyond.at), here.on) for here, beyond in pairwise(trail))
        return [(crossed, on) for crossed, on in steps if self.level.wall_color(crossed)]

    @cached_property
    def maze(self) -> PlainMaze:
        return PlainMaze.of(self.level)

    def idle_pieces(self) -> Iterator[bool]:
        """For each wall and painted tile: whether it can go, and leave the same solutions.

        A piece without which there are too many walks to tell counts as idle.
        """
        level, solutions = self.level, self.tree.used[self.ends].tolist()
        for variant in (
            *(replace(level, walls=tuple(set(level.walls) - {wall})) for wall in level.walls),
            *(painted(level, GRAY, at) for at in tiles_of(level, level.colors + BLACK + WHITE)),
        ):
            tree = tree_of(variant, MAX_WALKS_OF_A_VARIANT)
            yield tree is None or tree.used[ways_out(tree, variant)].tolist() == solutions


def painted(level: Level, kind: str, *where: Place) -> Level:
    tiles = list(level.tiles)
    for row, column in where:
        tiles[row] = tiles[row][:column] + kind + tiles[row][column + 1 :]
    return replace(level, tiles=tuple(tiles))
