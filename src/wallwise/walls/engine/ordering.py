"""Which moves a node tries, in what order, and how deeply.

A move's doubt is how much less appeal it has than the best-looking one. The greater it is, the
less deep is its first search, and past a limit that grows with the depth it is not tried at all.
A queue entry is one integer, so that the greatest is the next to try: appeal, merit and move.
"""

import numpy as np

from wallwise.walls.engine.memory import LEFT_OUT, Memory
from wallwise.walls.engine.move_features import MOVE, SORT, cuts_rival, list_sorts
from wallwise.walls.engine.network import appeal
from wallwise.walls.engine.ways import Ways
from wallwise.walls.notation import HORIZONTAL
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import Maze
from wallwise.walls.rules.state import State

MOST_DOUBT, MORE_FOR_DEPTH, MORE_AT_ROOT = 38, 8, 32
DOUBT_PER_PLY = 20
KILLER_APPEAL, MOST_MERIT_APPEAL = 28, 16
QUIET_FROM_DEPTH = 3
"""Nearer the horizon, only the walls across the rival's ways are rated."""

_LATENESS = (7 * np.outer(np.log1p(np.arange(32)), np.log1p(np.arange(64)))).astype(np.int64)
"""More doubt, by depth and by the moves tried before."""

_MERIT_SHIFT, _APPEAL_SHIFT = 9, 36
_MOST_MERIT = 2 ** (_APPEAL_SHIFT - _MERIT_SHIFT) - 1
_BEYOND = 2**20


@compiled
def move_of(entry: int) -> int:
    return entry & (1 << _MERIT_SHIFT) - 1


@compiled
def appeal_of(entry: int) -> int:
    return entry >> _APPEAL_SHIFT


@compiled
def fill_queue(
    memory: Memory,
    state: State,
    maze: Maze,
    ours: Ways,
    theirs: Ways,
    ply: int,
    depth: int,
    remembered: int,
) -> tuple[int, int, int]:
    """Queues the moves. Gives the number of last resorts, that of all, and the greatest appeal.

    The last resorts stand first: too doubtful to try, unless all else loses.
    """
    listed, queue, top = memory.listed, memory.queues[ply], -_BEYOND
    size = list_sorts(listed, state, maze, ours, theirs, ply == 0 or depth >= QUIET_FROM_DEPTH)
    for index in range(size):
        move = listed[index, MOVE]
        if ply or memory.handicaps[move] != LEFT_OUT:
            queue[index] = appeal(memory, state, move, listed[index, SORT])
            top = max(top, queue[index])

    least = top - MOST_DOUBT - MORE_FOR_DEPTH * depth
    if ply == 0:
        least = -_BEYOND if depth == 1 else least - MORE_AT_ROOT
    killer = memory.killers[ply]
    queued = resorts = 0
    for index in range(size):
        move = listed[index, MOVE]
        if ply == 0 and memory.handicaps[move] == LEFT_OUT:
            continue
        merit = min(memory.merit[state.turn, move], _MOST_MERIT)
        liked = queue[index] + min(merit >> 4, MOST_MERIT_APPEAL)
        liked += _BEYOND * (move == remembered) + KILLER_APPEAL * (move == killer)
        entry = liked << _APPEAL_SHIFT | merit << _MERIT_SHIFT | move
        if liked >= least:
            queue[queued] = entry
            queued += 1
        elif move < HORIZONTAL or cuts_rival(listed[index, SORT]):
            queue[queued] = queue[resorts]
            queue[resorts] = entry
            queued, resorts = queued + 1, resorts + 1
    return resorts, queued, top


@compiled
def take_best(memory: Memory, ply: int, first: int, size: int) -> int:
    """Remove and return the best of the entries from `first` up to `size`."""
    best = size - 1
    for index in range(first, size - 1):
        if memory.queues[ply, index] > memory.queues[ply, best]:
            best = index
    entry: int = memory.queues[ply, best]
    memory.queues[ply, best] = memory.queues[ply, size - 1]
    return entry


@compiled
def reduction(doubt: int, depth: int, tried: int) -> int:
    """By how many turns a move's first search is shortened."""
    if tried == 0:
        return 0
    lateness: int = _LATENESS[min(depth, 31), min(tried, 63)]
    return min((max(doubt, 0) + lateness) // DOUBT_PER_PLY, depth - 1)
