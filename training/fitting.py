"""Fitting a network to labelled positions, by stochastic gradient descent."""

import numpy as np
from numpy.typing import NDArray

from wallwise.walls import Mode
from wallwise.walls.engine import features
from wallwise.walls.engine.evaluation import plain_score
from wallwise.walls.engine.features import FEATURES, VIEW, changing_rows
from wallwise.walls.engine.memory import HIDDEN
from wallwise.walls.engine.network import ONE, OUTPUT_SHIFT, Weights
from wallwise.walls.engine.thought import SCALE
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import lowest, without_lowest
from wallwise.walls.rules.board import goal
from wallwise.walls.rules.jit import load_numba
from wallwise.walls.rules.maze import distance, maze_of
from wallwise.walls.rules.state import Words, pawn, to_state

Floats = NDArray[np.float32]
Rows = NDArray[np.int16]

MOST_ROWS = 40
SAMPLE = np.dtype([("rows", np.int16, MOST_ROWS), ("plain", np.float32), ("label", np.float32)])
"""`rows` ends with -1. `plain` is the plain score, as the logarithm of the odds."""
SHRINKING = 2e-3


def untrained(dice: np.random.Generator) -> Floats:
    weights = dice.normal(0, 0.03, (FEATURES + 1, HIDDEN)).astype(np.float32)
    weights[features.OWN_STOCK : features.OTHER_STOCK] += 0.3  # one is always on: it is the bias
    weights[FEATURES] = dice.normal(0, 0.3, HIDDEN)
    return weights


def as_integers(weights: Floats) -> Weights:
    scaled = weights * ONE
    scaled[FEATURES] = weights[FEATURES] * SCALE * 2**OUTPUT_SHIFT / ONE
    return np.clip(np.round(scaled), -32767, 32767).astype(np.int16)


def mirrored_rows(mode: Mode) -> Rows:
    """Each row's twin on a board with left and right exchanged, which is the same game."""
    twins = np.arange(FEATURES)
    for row in range(features.OWN_STEPS):
        files = mode.width - (HORIZONTAL <= row < features.OTHER_PAWN)
        file = (row & SQUARE_MASK) % mode.width
        twins[row] += files - 1 - 2 * file
    for row in range(features.OWN_EXITS, features.LEAD):
        left, right = divmod((row - features.OWN_EXITS) % features.EXITS // 4, 2)[::-1]
        twins[row] += 4 * (left - right)
    return twins.astype(np.int16)


@load_numba().njit
def describe(words: Words, rows: Rows) -> float:
    """Writes a position's rows, and gives its plain score."""
    state = to_state(words)
    maze, mode, seat = maze_of(state), state.mode, state.turn
    own = distance(maze, pawn(state, seat), goal(mode, seat))
    other = distance(maze, pawn(state, 1 - seat), goal(mode, 1 - seat))
    count = 0
    for row in changing_rows(state, maze, own, other):
        rows[count] = row
        count += 1
    for kind in (HORIZONTAL, VERTICAL):
        walls = state.horizontal if kind == HORIZONTAL else state.vertical
        while walls:
            rows[count] = VIEW[mode, seat, kind + lowest(walls)]
            count += 1
            walls = without_lowest(walls)
    rows[count] = -1
    return plain_score(state, own, other) / SCALE


@load_numba().njit(fastmath=True)
def fit(
    weights: Floats, samples: NDArray[np.void], picks: NDArray[np.int64], twins: Rows, rate: float
) -> float:
    """One step for each pick, every other one mirrored, at a falling rate. Gives the mean error."""
    levels, slopes = np.empty(HIDDEN, np.float32), np.empty(HIDDEN, np.float32)
    rows, output, error_sum = np.empty(MOST_ROWS, np.int64), weights[FEATURES], 0.0
    for number, pick in enumerate(picks):
        sample, count = samples[pick], 0
        levels[:] = 0
        while sample.rows[count] >= 0:
            row = sample.rows[count]
            rows[count] = twins[row] if number % 2 else row
            active = weights[rows[count]]
            for unit in range(HIDDEN):
                levels[unit] += active[unit]
            count += 1
        odds = sample.plain
        for unit in range(HIDDEN):
            odds += min(max(levels[unit], np.float32(0)), np.float32(1)) * output[unit]
        error = 1 / (1 + np.exp(-odds)) - sample.label
        error_sum += error**2

        pace = rate * (1 - number / len(picks))
        push, keep = np.float32(pace * error), np.float32(1 - pace * SHRINKING)
        for unit in range(HIDDEN):
            slopes[unit] = push * output[unit] if 0 < levels[unit] < 1 else 0
            output[unit] -= push * min(max(levels[unit], np.float32(0)), np.float32(1))
        for index in range(count):
            active = weights[rows[index]]
            for unit in range(HIDDEN):
                active[unit] = keep * active[unit] - slopes[unit]
    return float(np.sqrt(error_sum / len(picks)))
