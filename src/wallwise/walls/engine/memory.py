"""All that one search remembers, as a single NumPy record that compiled code holds by pointer.

The transposition table keeps one entry for each slot, and the newest wins.
"""

from collections.abc import Mapping
from typing import Any, Protocol, cast

import numba
import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.evaluation import PROVEN
from wallwise.walls.engine.features import FEATURES, MOST_ROWS, OUTPUTS, SQUARES, Rows
from wallwise.walls.engine.lanes import NARROW, WIDE, Lanes
from wallwise.walls.engine.levels import MAX_DEPTH
from wallwise.walls.engine.move_features import MOVE_FEATURES
from wallwise.walls.notation import MOVE_CODES
from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.moves import MAX_MOVES

NO_MOVE = -1
AT_LEAST, AT_MOST, EXACT = 1, 2, 3
"""How a stored score bounds the true one, as bits."""

LEFT_OUT = -1

Weights = Mapping[str, Lanes]
SHAPES = {"inward": (FEATURES, WIDE), "outward": (OUTPUTS, WIDE), "policy": (MOVE_FEATURES, NARROW)}

_CACHE_LINE = 64
_MOST_WALLS = 30
_SLOTS = 2**18


class Memory(Protocol):
    """Compiled code reads the fields as attributes, and Python as items."""

    best_move: int
    """At ply 0."""
    handicaps: Integers
    """For each move at ply 0, what is taken off its score, or LEFT_OUT."""
    nodes: int
    node_limit: int
    """The search unwinds once it passes this, so another thread stops it by lowering it."""
    keys: Integers
    entries: NDArray[np.int16]
    """For each key: the best move, score, depth and bound."""
    merit: Integers
    """For each seat and move, how often it has refuted something."""
    killers: Integers
    """For each ply, the last move that refuted something there."""
    queues: Integers
    """For each ply, the moves still to try."""
    inward: Lanes
    outward: Lanes
    policy: Lanes
    hidden: Lanes
    """The units of the position last evaluated."""
    layers: Integers
    rows: Rows
    listed: Rows
    """These three are scratch space for flood fills, features and moves."""
    sums: Lanes
    """For each number of walls left in stock and each seat's view, the walls' rows added up."""

    def __getitem__(self, field: str) -> Any: ...
    def __setitem__(self, field: str, value: object) -> None: ...


_LAYOUT = np.dtype(
    [
        *((name, np.int16, shape) for name, shape in SHAPES.items()),
        ("sums", np.int16, (_MOST_WALLS + 1, 2, WIDE)),
        ("hidden", np.int16, (WIDE,)),
        ("rows", np.int16, (MOST_ROWS,)),
        ("listed", np.int16, (MAX_MOVES, 2)),
        ("layers", np.int64, (SQUARES, 2)),
        ("handicaps", np.int64, (MOVE_CODES,)),
        ("best_move", np.int64),
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("keys", np.int64, (_SLOTS,)),
        ("entries", np.int16, (_SLOTS, 4)),
        ("merit", np.int64, (2, MOVE_CODES)),
        ("killers", np.int64, (MAX_DEPTH + 1,)),
        ("queues", np.int64, (MAX_DEPTH + 1, MAX_MOVES)),
    ],
    align=True,
)
MEMORY = numba.typeof(np.zeros(1, _LAYOUT)[0])


def fresh_memory(weights: Weights) -> Memory:
    # A row that straddles cache lines takes twice the loads.
    space = np.zeros(_LAYOUT.itemsize + _CACHE_LINE, np.uint8)
    start = -space.ctypes.data % _CACHE_LINE
    memory = cast(Memory, space[start : start + _LAYOUT.itemsize].view(_LAYOUT)[0])
    for name, values in weights.items():
        memory[name] = values
    return memory


@compiled
def _shifted(score: int, plies: int) -> int:
    """Wins are stored as counted from their own position, and used as counted from the root."""
    if score >= PROVEN:
        return score + plies
    return score - plies if score <= -PROVEN else score


@compiled
def recall(memory: Memory, key: int, ply: int) -> tuple[int, int, int, int]:
    """The move, score, depth and bound stored for a key. The bound is 0 if there are none."""
    slot = key & _SLOTS - 1
    if memory.keys[slot] != key:
        return NO_MOVE, 0, 0, 0
    entry = memory.entries[slot]
    return entry[0], _shifted(entry[1], -ply), entry[2], entry[3]


@compiled
def store(memory: Memory, key: int, ply: int, found: tuple[int, int, int, int]) -> None:
    move, score, depth, bound = found
    slot = key & _SLOTS - 1
    memory.keys[slot] = key
    entry = memory.entries[slot]
    entry[0], entry[1], entry[2], entry[3] = move, _shifted(score, ply), depth, bound
