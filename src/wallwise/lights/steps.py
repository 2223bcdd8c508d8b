"""Sets of a graph's steps, named by tiles, borders and lights. Proofs alter the graph by them."""

import numpy as np
from numpy.typing import NDArray

from wallwise.lights.graph import DOWN, LEFT, RIGHT, UP, board_of, graph_of, pattern_of, tile_number
from wallwise.lights.parts import SIDES, Border, Place, neighbor, on_board
from wallwise.lights.search import BUMP, SIDE_COUNT, Ints
from wallwise.lights.walk import Walk

Steps = NDArray[np.bool_]


class StepSets:
    """The steps on from a walk that is still inside. `lights` has those that each begins with."""

    def __init__(self, walk: Walk) -> None:
        assert walk.at is not None
        self.walk, self.at, self.graph = walk, walk.at, graph_of(walk)
        self._side = np.arange(len(self.graph.target)) % SIDE_COUNT
        self._tile, self.lights = self._label_steps()
        self.inner: Steps = self.graph.target >= 0

    def on_tile(self, at: Place) -> Steps:
        """The steps that begin there, bumps too."""
        return np.equal(self._tile, tile_number(at, self.walk.level.columns))

    def leaving(self, at: Place, side: str) -> Steps:
        there = self.on_tile(at) & (self._side == SIDES.index(side))
        steps: Steps = there & (self.graph.target != BUMP)
        return steps

    def crossing(self, *borders: Border) -> Steps:
        """The steps over any of these borders, in either direction, or out by their gates."""
        steps, level = np.zeros_like(self.inner), self.walk.level
        for at, side in borders:
            steps |= self.leaving(at, side)
            if on_board(beyond := neighbor(at, side), level.rows, level.columns):
                steps |= self.leaving(beyond, SIDES[SIDES.index(side) - 2])
        return steps

    def onto(self, *tiles: Place, on: str = "", off: str = "") -> Steps:
        """The steps that arrive on any of these tiles, and leave these lights on and off."""
        numbers = [tile_number(at, self.walk.level.columns) for at in tiles]
        there = np.isin(self._tile, numbers) & self.lit(on, off)
        steps: Steps = self.inner & there[SIDE_COUNT * self.graph.target.clip(0)]
        return steps

    def lit(self, on: str = "", off: str = "") -> Steps:
        """The steps that begin with these lights on and off."""
        steps: Steps = self.lights & (pattern_of(on) | pattern_of(off)) == pattern_of(on)
        return steps

    def _label_steps(self) -> tuple[Ints, Ints]:
        """Each state follows from the first step into it, which leaves an earlier state."""
        board = board_of(self.walk)
        keeps, flips = board.keeps.tolist(), board.flips.tolist()
        offsets = {UP: -board.columns, RIGHT: 1, DOWN: board.columns, LEFT: -1}
        targets, first_steps = np.unique(self.graph.target, return_index=True)
        tiles, lights = [tile_number(self.at, board.columns)], [pattern_of(self.walk.on)]
        for step in first_steps[targets > 0].tolist():
            before, side = divmod(step, SIDE_COUNT)
            tile = tiles[before] + offsets[side]
            tiles.append(tile)
            lights.append(lights[before] & keeps[tile] ^ flips[tile])
        return np.repeat(tiles, SIDE_COUNT), np.repeat(lights, SIDE_COUNT)
