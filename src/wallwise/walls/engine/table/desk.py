"""The scratch space of one search, as a NumPy record that compiled code holds by pointer."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Protocol, TypeAlias, cast

import numba
import numpy as np
from numpy.typing import NDArray

from wallwise.walls.rules.board import MAX_SEATS, Integers
from wallwise.walls.rules.moves import MAX_MOVES

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]

FEATURES, HIDDEN = 16, 24
MAX_LINE = 128
"""The most turns that a simulation looks ahead."""


class Desk(Protocol):
    """Compiled code reads the fields as attributes, and Python as items."""

    inward: Floats
    """The network's weights from each feature to each hidden unit."""
    bias: Floats
    outward: Floats
    hidden: Floats
    features: Floats
    """For each seat of the state last evaluated."""
    chances: Floats
    """Each seat's winning chance in that state."""
    walls: Integers
    """The legal walls there that delay somebody. There are `wall_count` of them."""
    delays: Integers
    """For each of those walls, the steps that it adds to the routes, one byte a seat."""
    wall_count: int
    gains: Floats
    """For each of those walls, what it does for the seat to move."""
    line: Integers
    """The current simulation, from the root down: each node times MAX_SEATS, plus its mover."""
    size: int
    """How many nodes the tree has."""
    deepest: int

    def __getitem__(self, field: str) -> Any: ...
    def __setitem__(self, field: str, value: object) -> None: ...


_LAYOUT = np.dtype(
    [
        ("inward", np.float32, (FEATURES, HIDDEN)),
        ("bias", np.float32, (HIDDEN,)),
        ("outward", np.float32, (HIDDEN,)),
        ("hidden", np.float32, (HIDDEN,)),
        ("features", np.float32, (MAX_SEATS, FEATURES)),
        ("chances", np.float32, (MAX_SEATS,)),
        ("walls", np.int64, (MAX_MOVES,)),
        ("delays", np.int64, (MAX_MOVES,)),
        ("wall_count", np.int64),
        ("gains", np.float32, (MAX_MOVES,)),
        ("line", np.int64, (MAX_LINE + 1,)),
        ("size", np.int64),
        ("deepest", np.int64),
    ],
    align=True,
)
DESK = numba.typeof(np.zeros(1, _LAYOUT)[0])


@cache
def trained_weights() -> Weights:
    """What `training.four` wrote."""
    layers = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return {name: np.array(values, np.float32) for name, values in layers.items()}


def fresh_desk(weights: Weights) -> Desk:
    desk = cast(Desk, np.zeros(1, _LAYOUT)[0])
    for name, values in weights.items():
        desk[name] = values
    return desk
