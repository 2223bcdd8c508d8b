"""Fitting a network to labelled positions and their best moves, by stochastic gradient descent."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wallwise.walls.engine.evaluation import plain_score
from wallwise.walls.engine.features import (
    MOST_ROWS,
    OWN_STOCK,
    SQUARES,
    STOCKS,
    add_each,
    changing_rows,
    output_of,
)
from wallwise.walls.engine.lanes import NARROW, ONE, WIDE
from wallwise.walls.engine.memory import SHAPES, Weights
from wallwise.walls.engine.move_features import MOVE, NAT, PRIOR, SORT, list_sorts, move_rows
from wallwise.walls.engine.network import OUTPUT_ONE
from wallwise.walls.engine.thought import SCALE
from wallwise.walls.engine.ways import ways_of
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import WIDTH
from wallwise.walls.rules.jit import compiled, load_numba
from wallwise.walls.rules.maze import maze_of
from wallwise.walls.rules.moves import MAX_MOVES
from wallwise.walls.rules.state import State, pawn, to_state

Floats = NDArray[np.float32]

SAMPLE = np.dtype([("words", np.int64, 8), ("label", np.float32), ("best", np.int32)])
SHRINKING = 1e-3
POLICY_SHARE = 0.15
"""How much the moves count in the hidden layer, beside the chances."""
NEGLIGIBLE = 0.004
"""A move with less of an error teaches nothing, and most have."""

_njit = load_numba().njit(fastmath=True, error_model="numpy")


class Net(NamedTuple):
    inward: Floats
    outward: Floats
    policy: Floats


def untrained(dice: np.random.Generator) -> Net:
    inward = np.zeros(SHAPES["inward"], np.float32)
    inward[:] = dice.normal(0, 0.02, inward.shape)
    inward[OWN_STOCK : OWN_STOCK + STOCKS] += 0.3  # one is always on: it is the bias
    outward = np.zeros(SHAPES["outward"], np.float32)
    outward[:] = dice.normal(0, 0.3, WIDE)
    return Net(inward, outward, np.zeros(SHAPES["policy"], np.float32))


def as_integers(net: Net) -> Weights:
    scales = (ONE, OUTPUT_ONE, OUTPUT_ONE)
    return {
        name: np.round(values * scale).clip(-8000, 8000).astype(np.int16)
        for name, values, scale in zip(Net._fields, net, scales, strict=True)
    }


@compiled
def _twin(mode: int, move: int) -> int:
    file = (move & SQUARE_MASK) % WIDTH[mode]
    return move + WIDTH[mode] - 1 - (move >= HORIZONTAL) - 2 * file


@compiled
def _twins(mode: int, walls: int) -> int:
    twins = nothing()
    while walls:
        twins |= only(_twin(mode, HORIZONTAL + lowest(walls)) - HORIZONTAL)
        walls = without_lowest(walls)
    return twins


@compiled
def mirrored(state: State) -> State:
    """With left and right exchanged, which is the same game."""
    mode, turn, _, stocks, horizontal, vertical = state
    pawns = _twin(mode, pawn(state, 0)) | _twin(mode, pawn(state, 1)) << 8
    return State(mode, turn, pawns, stocks, _twins(mode, horizontal), _twins(mode, vertical))


@compiled
def _unsigned(rows: tuple[int, int, int, int]) -> tuple[np.uint16, ...]:
    return np.uint16(rows[0]), np.uint16(rows[1]), np.uint16(rows[2]), np.uint16(rows[3])


load_numba()


@_njit
def fit(
    net: Net,
    samples: NDArray[np.void],
    picks: NDArray[np.int64],
    first_rate: float,
    last_rate: float,
) -> tuple[float, float]:
    """One step for each pick, every other one mirrored. Gives the errors of chances and moves."""
    inward, outward, policy = net
    levels, hidden, slopes = (
        np.empty(WIDE, np.float32),
        np.empty(WIDE, np.float32),
        np.empty(WIDE, np.float32),
    )
    rows, layers = np.empty(MOST_ROWS, np.int16), np.empty((SQUARES, 2), np.int64)
    listed, odds = np.empty((MAX_MOVES, 2), np.int16), np.empty(MAX_MOVES, np.float32)
    zero, one = np.float32(0), np.float32(1)
    squared_errors = surprise = 0.0
    for number, pick in enumerate(picks):
        sample = samples[pick]
        words, best = sample.words, np.int64(sample.best)
        state = to_state(
            (words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7])
        )
        if number % 2:
            state, best = mirrored(state), _twin(state.mode, best)
        maze, seat = maze_of(state), state.turn
        ours, theirs = ways_of(layers, state, maze, seat), ways_of(layers, state, maze, 1 - seat)
        count = changing_rows(rows, state, maze, ours, theirs)
        count = add_each(rows, count, state, 0, HORIZONTAL, state.horizontal)
        count = add_each(rows, count, state, 0, VERTICAL, state.vertical)
        pace = first_rate + (last_rate - first_rate) * number / len(picks)

        levels[:] = 0
        for index in range(count):
            row = np.uint16(rows[index])
            for unit in range(WIDE):
                levels[unit] += inward[row, unit]
        output = np.uint16(output_of(state))
        logit = np.float32(plain_score(state, ours.length, theirs.length) / SCALE)
        for unit in range(WIDE):
            hidden[unit] = min(max(levels[unit], zero), one) ** 2
            logit += hidden[unit] * outward[output, unit]
        error = 1 / (1 + np.exp(-logit)) - sample.label
        squared_errors += error**2
        push = np.float32(pace * error)
        for unit in range(WIDE):
            slopes[unit] = push * outward[output, unit]
            outward[output, unit] -= push * hidden[unit]

        size, total = list_sorts(listed, state, maze, ours, theirs, True), zero
        for index in range(size):
            a, b, c, d = _unsigned(move_rows(state, listed[index, MOVE], listed[index, SORT]))
            logit = np.float32(PRIOR[listed[index, SORT]] / NAT)
            for unit in range(NARROW):
                weight = policy[a, unit] + policy[b, unit] + policy[c, unit] + policy[d, unit]
                logit += hidden[unit] * weight
            odds[index] = np.exp(min(logit, np.float32(60)))
            total += odds[index]
        for index in range(size):
            is_best = listed[index, MOVE] == best
            surprise -= np.log(odds[index] / total + 1e-9) if is_best else 0
            miss = odds[index] / total - is_best
            if abs(miss) < NEGLIGIBLE:
                # Seen now and then, and then for all the times that it was not.
                if (number + index) % 16:
                    continue
                miss *= 16
            a, b, c, d = _unsigned(move_rows(state, listed[index, MOVE], listed[index, SORT]))
            push, share = np.float32(pace * miss), np.float32(POLICY_SHARE)
            for row in (a, b, c, d):
                for unit in range(NARROW):
                    slopes[unit] += share * push * policy[row, unit]
                    policy[row, unit] -= push * hidden[unit]

        keep = np.float32(1 - pace * SHRINKING)
        for unit in range(WIDE):
            slopes[unit] *= 2 * levels[unit] if zero < levels[unit] < one else zero
        for index in range(count):
            row = np.uint16(rows[index])
            for unit in range(WIDE):
                inward[row, unit] = keep * inward[row, unit] - slopes[unit]
    return np.sqrt(squared_errors / len(picks)), surprise / len(picks)
