"""The scratch space of one search, as a NumPy record that compiled code holds by pointer."""

from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeAlias, cast

import numba
import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.table.batches import BATCH
from wallwise.walls.rules.board import MAX_SEATS, Integers
from wallwise.walls.rules.moves import MAX_MOVES

Floats: TypeAlias = NDArray[np.float32]
Ranks: TypeAlias = NDArray[np.uint16]
Weights: TypeAlias = dict[str, Floats]

WEIGHTS = Path(__file__).with_name("weights.npz")
FEATURES, MOVE_FEATURES, HIDDEN = 56, 24, 2 * BATCH
RANKS, SQUARES = 11, 121
DIGITS = 7
"""The binary ones of the longest route."""
LONGEST_RACE = 256
"""In turns. Pawns that hem each other in might never arrive."""
MAX_LINE = 128
"""The most turns that a simulation looks ahead."""


class Desk(Protocol):
    """Compiled code reads the fields as attributes, and Python as items.

    Most of them describe the state last evaluated.
    """

    seat_inward: Floats
    """The three layers of the network that rates a seat."""
    seat_middle: Floats
    seat_outward: Floats
    move_inward: Floats
    """The two layers of the network that rates a move."""
    move_outward: Floats
    hidden: Floats
    features: Floats
    """Of each seat and then of those after it, in turn order."""
    move_features: Floats
    ratings: Floats
    chances: Floats
    """Each seat's winning chance."""

    up: Ranks
    """A batch of mazes, rank by rank, each with one more wall. See `Maze`."""
    right: Ranks
    reached: Ranks
    digits: Ranks
    """Each square's steps to the goal in those mazes, one digit of a Gray code at a time."""
    late: Ranks
    """The turns that each seat loses in them."""
    ambushes: Ranks
    tried: Integers
    """Those walls."""

    within: Integers
    """For each number of steps, the squares that are no further from the goal, as two words."""
    farthest: int
    routes: Integers
    """The squares of one shortest route for each seat, as two words."""
    steps: Integers
    left: Integers
    arrivals: Integers
    """In how many turns of the table each seat would arrive, if all of them only ran."""
    race: Integers
    """Each of those turns but the last: the seat, its new square, and its steps from there."""
    race_length: int
    outlook: Integers
    """For each kind of ambush and each seat: the extreme of all walls, and how many pass 0."""
    walls: Integers
    """The legal walls that delay somebody. There are `wall_count` of them."""
    delays: Integers
    """For each of those walls, the steps that it adds to each seat's route."""
    detours: Integers
    """For each, the most steps that it could cost anybody later in the race."""
    wall_count: int
    shields: Integers
    """How many walls fit, but would shut each seat in."""
    moves: Integers
    """Those that were rated."""

    line: Integers
    """The current simulation, from the root down: each node times MAX_SEATS, plus its mover."""
    size: int
    """How many nodes the tree has."""
    deepest: int

    def __getitem__(self, field: str) -> Any: ...
    def __setitem__(self, field: str, value: object) -> None: ...


SHAPES = {
    "seat_inward": (MAX_SEATS * FEATURES, HIDDEN),
    "seat_middle": (HIDDEN, BATCH),
    "seat_outward": (BATCH,),
    "move_inward": (MOVE_FEATURES, BATCH),
    "move_outward": (BATCH,),
}
_LAYOUT = np.dtype(
    [
        *((name, np.float32, shape) for name, shape in SHAPES.items()),
        ("hidden", np.float32, (2, MAX_SEATS, HIDDEN)),
        ("features", np.float32, (MAX_SEATS, MAX_SEATS * FEATURES)),
        ("move_features", np.float32, (MAX_MOVES, MOVE_FEATURES)),
        ("ratings", np.float32, (MAX_MOVES,)),
        *((name, np.uint16, (RANKS + 1, BATCH)) for name in ("up", "right", "reached")),
        ("digits", np.uint16, (DIGITS, RANKS, BATCH)),
        ("late", np.uint16, (MAX_SEATS, BATCH)),
        ("ambushes", np.uint16, (4, MAX_SEATS, BATCH)),
        ("tried", np.int64, (BATCH,)),
        ("chances", np.float32, (MAX_SEATS,)),
        ("within", np.int64, (SQUARES, 2)),
        ("routes", np.int64, (MAX_SEATS, 2)),
        *((name, np.int64, (MAX_SEATS,)) for name in ("steps", "left", "arrivals", "shields")),
        *((name, np.int64, (MAX_MOVES,)) for name in ("walls", "detours", "moves")),
        ("delays", np.int64, (MAX_MOVES, MAX_SEATS)),
        ("race", np.int64, (LONGEST_RACE, 3)),
        ("outlook", np.int64, (4, MAX_SEATS, 2)),
        ("line", np.int64, (MAX_LINE + 1,)),
        *(
            (name, np.int64)
            for name in ("farthest", "race_length", "wall_count", "size", "deepest")
        ),
    ],
    align=True,
)
DESK = numba.typeof(np.zeros(1, _LAYOUT)[0])
_CACHE_LINE = 64


@cache
def trained_weights() -> Weights:
    """What `training.four` wrote."""
    return dict(np.load(WEIGHTS))


def fresh_desk(weights: Weights) -> Desk:
    # A batch that straddles two cache lines is read at half the speed.
    space = np.zeros(_LAYOUT.itemsize + _CACHE_LINE, np.uint8)
    desk = cast(Desk, np.frombuffer(space.data, _LAYOUT, 1, -space.ctypes.data % _CACHE_LINE)[0])
    for name, values in weights.items():
        desk[name] = values
    return desk
