"""The layers of the table's networks. They take four rows at a time, which share their loads."""

from wallwise.walls.engine.table.batches import BATCH, batch, larger, store, total
from wallwise.walls.engine.table.desk import Floats
from wallwise.walls.rules.jit import compiled

ROWS = 4


@compiled
def layer(inputs: Floats, first: int, weights: Floats, outputs: Floats) -> None:
    """Multiply the rows from `first` on by the weights, and keep what is positive."""
    for unit in range(0, weights.shape[1], BATCH):
        a = b = c = d = batch(weights[0]) * 0
        for index in range(weights.shape[0]):
            row = batch(weights[index, unit:])
            a = a + row * inputs[first, index]
            b = b + row * inputs[first + 1, index]
            c = c + row * inputs[first + 2, index]
            d = d + row * inputs[first + 3, index]
        store(outputs[0, unit:], larger(a, 0))
        store(outputs[1, unit:], larger(b, 0))
        store(outputs[2, unit:], larger(c, 0))
        store(outputs[3, unit:], larger(d, 0))


@compiled
def rating(hidden: Floats, weights: Floats) -> float:
    """The logarithm of some odds, within what `exp` can take."""
    return max(-60.0, min(total(batch(hidden) * batch(weights)), 60.0))
