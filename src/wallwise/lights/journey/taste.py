"""What the search likes. A *fault* rules a level out; among the rest, the least dull wins."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import log2

import numpy as np

from wallwise.lights.graph import tile_number
from wallwise.lights.journey.aims import Aim
from wallwise.lights.journey.ideas import MOST_CONDITIONS
from wallwise.lights.journey.study import Study
from wallwise.lights.parts import BLACK, GRAY, WHITE
from wallwise.lights.search import PATTERNS

MAX_SOLUTIONS = 4
LEAST_DETOUR = 4
LONGEST_FORCED_RUN = 3
LEAST_SHARE_VISITED = 0.6
NO_STROLLS_FROM_BITS = 7
MOST_BITS_OFF = 0.6


def faults(study: Study) -> Iterator[bool]:
    level, tree, trail = study.level, study.tree, study.solutions[0]
    tiles, visited = "".join(level.tiles), {stand.at for stand in trail}
    yield len(study.solutions) > MAX_SOLUTIONS
    # Nothing is there for show.
    yield from (color not in tiles for color in level.colors)
    yield int(np.count_nonzero(np.bincount(tree.state // PATTERNS))) < len(tiles)
    crossed = int(np.bitwise_or.reduce(tree.used))
    for (row, column), side, color in level.walls:
        bit = 2 * (row * level.columns + column) + (side == "down")
        yield color != WHITE and not crossed >> bit & 1
    yield len(visited) < LEAST_SHARE_VISITED * len(tiles)
    yield len({row for row, _ in visited}) < level.rows
    yield len({column for _, column in visited}) < level.columns
    # Nothing is a gift.
    yield study.par - 1 - study.maze.distances_to(level.start)[study.gate.at] < LEAST_DETOUR
    yield any(level.tile(stand.at) in (BLACK, WHITE) for stand in trail[-2:])
    runs = groupby(stand.choices for stand in trail[:-1])
    yield any(choices == 1 and len(list(run)) > LONGEST_FORCED_RUN for choices, run in runs)
    yield not any(study.near_misses(study.gate))


def is_flat(study: Study, aim: Aim) -> bool:
    """Whether a solution is a stroll: by no doorway, Black or White, and by no tile twice.

    A chapter may open with a stroll, if it has to turn a light off and not just collect them.
    """
    for trail in study.solutions:
        route = [stand.at for stand in trail]
        resets = any(study.level.tile(at) in (BLACK, WHITE) for at in route)
        stroll = len(set(route)) == len(route) and not resets and not study.doorways(trail)
        collects = all(len(here.on) <= len(beyond.on) for here, beyond in pairwise(trail))
        if stroll and (collects or aim.bits >= NO_STROLLS_FROM_BITS):
            return True
    return False


def unproved(study: Study, aim: Aim) -> float:
    """From 0, when every idea is proved, up to 1 for each idea that is nowhere in sight."""
    short = 0.0
    for idea in aim.ideas:
        for met, holds in enumerate(idea(study)):
            if not holds:
                short += 1 - met / (2 * MOST_CONDITIONS)
                break
    return short


def bits_off(study: Study, aim: Aim) -> float:
    """How far the odds lie outside those that the aim allows."""
    return max(0, abs(log2(study.odds) - aim.bits) - MOST_BITS_OFF)


def dullness(study: Study) -> float:
    """Low when few pieces make many walks come to the gate, and hardly any of them gets out."""
    level, trail = study.level, study.solutions[0]
    gate_tile = tile_number(study.gate.at, level.columns)
    arrivals = int(np.count_nonzero(study.tree.state // PATTERNS == gate_tile))
    white_walls = sum(wall.color == WHITE for wall in level.walls)
    return (
        0.2 * white_walls
        + 0.1 * (len(level.walls) - white_walls)
        + 0.25 * sum(tile != GRAY for row in level.tiles for tile in row)
        + 0.2 * sum(stand.choices == 1 for stand in trail[:-1])
        + 0.3 * len(study.solutions)
        - 0.4 * min(len(study.doorways(trail)), 3)  # each is a foothold for reasoning
        - 0.6 * log2(arrivals / len(study.solutions))
    )
