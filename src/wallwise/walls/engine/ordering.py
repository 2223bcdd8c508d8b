"""Which moves a node tries, in what order, and how deeply.

A move's doubt is how much less appeal it has than the best-looking one. The greater it is, the
less deep is its first search, and near the horizon it is not tried at all. A queue entry is one
integer, so that the greatest is the next to try: its priority, whether it cuts, and its move.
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

_LATENESS = (16 * np.outer(np.log1p(np.arange(32)), np.log1p(np.arange(64)))).astype(np.int64)
"""By depth, and by the moves tried before."""

_MERIT_SHIFT, _APPEAL_SHIFT = 9, 36
_FIRST = 2**20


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
    """Queues the moves. Gives the number of last resorts, of all, and the greatest appeal."""
    listed, queue, top = memory.listed, memory.queues[ply], -_FIRST
    size = list_sorts(listed, state, maze, ours, theirs, ply == 0 or depth >= memory.tune[3])
    killer = memory.killers[ply]
    for index in range(size):
        move = listed[index, MOVE]
        if ply or memory.handicaps[move] != LEFT_OUT:
            queue[index] = appeal(memory, state, move, listed[index, SORT])
            top = max(top, queue[index])
    least = top - memory.tune[0] - memory.tune[1] * depth - (0 if ply else memory.tune[8])
    if ply == 0 and depth == 1:
        least = -_FIRST
    queued = resorts = 0
    for index in range(size):
        move, liked = listed[index, MOVE], queue[index]
        if ply == 0 and memory.handicaps[move] == LEFT_OUT:
            continue
        liked += _FIRST * (move == remembered) + memory.tune[5] * (move == killer)
        merit = min(memory.merit[state.turn, move], (1 << _APPEAL_SHIFT - _MERIT_SHIFT) - 1)
        if memory.tune[10]:
            liked += min(merit, 255) * memory.tune[10] >> 8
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
def reduction(memory: Memory, doubt: int, depth: int, tried: int, gain: int, narrow: bool) -> int:
    """By how many turns a move's first search is shortened. `gain` is in steps of lead."""
    if tried == 0 or depth < 2:
        return 0
    lateness: int = _LATENESS[min(depth, 31), min(tried, 63)] * memory.tune[9] // 16
    plies = (
        max(doubt, 0) * 16 // memory.tune[2]
        + lateness
        + memory.tune[11]
        - memory.tune[12] * (gain >= 2)
        - memory.tune[13] * (not narrow)
    ) // 16
    return max(0, min(plies, depth - 1))
