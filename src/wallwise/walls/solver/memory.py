"""All that a solver remembers: one record for its work, and a bounded store of findings.

A layout is the walls on the board with both stocks. What is found of one holds whatever the way
there, since no layout comes twice in a game. The oldest findings make room for new ones.
"""

from math import prod
from mmap import ACCESS_COPY, mmap
from typing import Any, Protocol, cast

import numba
import numpy as np

from wallwise.walls.modes import MOST_WALLS, Mode
from wallwise.walls.notation import SQUARE_MASK
from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.hashing import key_of
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.moves import MAX_MOVES
from wallwise.walls.rules.state import State, to_words
from wallwise.walls.solver.pairs import clear

EXITS, STOPPED, SAFE = range(3)
"""The findings for each seat: the pairs where it has a wall that succeeds, and, with its rival to
move, those where the rival has one and those where the rival has none."""
BLANK = 0
"""The slot of a layout of which nothing is known."""
FROM, OVER, TO, ROUND = range(4)
"""A step of a plan. OVER is the square that it jumps, or FROM again."""

_MOST_BYTES = 2**28
_MOST_SLOTS = 2**17
_SQUARES = SQUARE_MASK + 1
_LEVELS = 2 * MOST_WALLS + 1


class Memory(Protocol):
    """Compiled code reads the fields as attributes, and Python as items."""

    squares: int
    favoured: int
    """The seat that succeeds in a draw. Its rival has to win."""
    nodes: int
    node_limit: int
    """The search unwinds once it passes this, so another thread stops it by lowering it."""
    slot: int
    """That of the layout last settled."""
    walls: Integers
    """For each seat, the one that succeeds at the root, if that pair is an exit."""
    doubted: Integers
    """More pairs at which the root's walls are to be tried, as the waiting seat sees them."""

    # For each level of the search.
    asked: Integers
    """Pairs of the seat to move."""
    answer: Integers
    """Those of them where it succeeds."""
    zones: Integers
    """For each seat, the walls that could spoil its part of the answer."""
    on_trial: Integers
    """The pairs at which walls are being tried."""
    quiet: Integers
    """Those of them where a wall thrown away does not help."""
    queues: Integers
    hasty: Integers

    # For each seat, in the layout last planned.
    wanted: Integers
    moving: Integers
    """The pairs where it succeeds with the move."""
    waiting: Integers
    steps: Integers
    """Its plan, the steps nearest the end first."""
    step_rivals: Integers
    """For each step, the rival's squares against which it is taken."""
    step_count: Integers
    unproved: Integers
    """The pairs that its plan meets, at which the rival's walls are still to be tried."""
    scratch: Integers

    # The store.
    index: Integers
    """For each hash of a layout, its slot."""
    keys: Integers
    slot_zones: Integers
    """For each slot and seat, the walls that could spoil a finding."""
    busy: Integers
    """The slots that a level of the search is still using."""
    newest: int

    def __getitem__(self, field: str) -> Any: ...
    def __setitem__(self, field: str, value: object) -> None: ...


_PAIRS, _ZONES = (_SQUARES, 2), (2, 2, 2)
_SHAPES = {
    **dict.fromkeys(("squares", "favoured", "nodes", "node_limit", "slot", "newest"), ()),
    **dict.fromkeys(("walls", "step_count"), (2,)),
    **dict.fromkeys(("doubted", "scratch"), _PAIRS),
    **dict.fromkeys(("asked", "answer", "on_trial", "quiet"), (_LEVELS, *_PAIRS)),
    "zones": (_LEVELS, *_ZONES),
    "hasty": (_LEVELS,),
    "queues": (_LEVELS, MAX_MOVES),
    **dict.fromkeys(("wanted", "moving", "waiting", "unproved"), (2, *_PAIRS)),
    "steps": (2, _SQUARES**2, 4),
    "step_rivals": (2, _SQUARES**2, 2),
    "index": (2 * _MOST_SLOTS,),
    "keys": (_MOST_SLOTS, 6),
    "slot_zones": (_MOST_SLOTS, *_ZONES),
    "busy": (_MOST_SLOTS,),
}
_LAYOUT = np.dtype([(name, np.int64, shape) for name, shape in _SHAPES.items()])
MEMORY = numba.typeof(np.zeros(1, _LAYOUT)[0])
FINDINGS = numba.types.int64[:, :, :, :, ::1]
"""By slot, seat and kind, a set of pairs."""


def fresh_memory(mode: Mode, nodes: int) -> tuple[Memory, Integers]:
    """The record and the findings. The system lends their pages only as they are used."""
    space = mmap(-1, _LAYOUT.itemsize, access=ACCESS_COPY)  # NumPy would ask for huge pages
    memory, squares = cast(Memory, np.frombuffer(space, _LAYOUT)[0]), mode.width * mode.height
    memory["squares"], memory["node_limit"] = squares, nodes
    shape = (2, 3, squares, 2)
    slots = min(_MOST_BYTES // (8 * prod(shape)), _MOST_SLOTS, nodes + _LEVELS + 1)
    findings = np.empty((slots, *shape), np.int64)
    findings[BLANK] = 0
    return memory, findings


@compiled
def _key(memory: Memory, state: State) -> tuple[int, int, int, int, int, int]:
    return (memory.favoured, *to_words(state)[3:])


@compiled
def _place(key: tuple[int, ...]) -> int:
    return key_of(key) & 2 * _MOST_SLOTS - 1


@compiled
def find_slot(memory: Memory, state: State) -> int:
    """Whole keys are compared, so no layout is ever taken for another."""
    if not state.stocks:
        return BLANK
    key = _key(memory, state)
    slot: int = memory.index[_place(key)]
    for at in range(len(key)):
        if memory.keys[slot, at] != key[at]:
            return BLANK
    return slot


@compiled
def claim_slot(memory: Memory, findings: Integers, state: State) -> int:
    slot = memory.newest % (len(findings) - 1) + 1
    while memory.busy[slot]:
        slot = slot % (len(findings) - 1) + 1
    key = _key(memory, state)
    memory.newest = memory.index[_place(key)] = slot
    for at in range(len(key)):
        memory.keys[slot, at] = key[at]
    for seat in range(2):
        clear(memory.slot_zones[slot, seat], 2)
        for kind in range(3):
            clear(findings[slot, seat, kind], memory.squares)
    return slot
