"""The hash by which the engine and the solver find what they remember."""

import numpy as np

from wallwise.walls.rules.jit import compiled

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


@compiled
def key_of(words: tuple[int, ...]) -> int:
    key = np.uint64(1)
    for word in words:
        key = (key ^ np.uint64(word)) * _MIXER
        key ^= key >> _HALF
    return int(np.int64(key))
