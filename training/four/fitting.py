"""Fitting the table's networks, by minimising the cross-entropy with Adam.

Both rate the members of a set, seats or moves, and a softmax follows. So they are fitted alike.
"""

from collections.abc import Iterator

import numpy as np
from numba import types

from training.four.self_play import SAMPLE, Samples
from wallwise.walls.engine.table.chances import PLAYING, STEPS, STOCK
from wallwise.walls.engine.table.desk import DESK, SHAPES, Desk, Floats, Weights, fresh_desk
from wallwise.walls.engine.table.policy import describe_moves
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.table.tree import ROOT, TREE, Tree, fresh_tree
from wallwise.walls.rules.board import MAX_SEATS
from wallwise.walls.rules.jit import searching
from wallwise.walls.rules.maze import maze_of
from wallwise.walls.rules.state import to_state

Lesson = tuple[Floats, Floats, Floats]
"""For some sets: each member's features, whether it is there, and its share."""

BATCH, MOST_MOVES = 128, 40
RATE, DECAY = 0.003, 0.05


def untrained() -> Weights:
    """Random, but for one path of units which likes a short route and a large stock."""
    dice = np.random.default_rng(0)
    weights = {
        name: dice.normal(0, shape[0] ** -0.5 if len(shape) > 1 else 0.01, shape).astype(np.float32)
        for name, shape in SHAPES.items()
    }
    weights["seat_inward"][:, 0] = weights["seat_middle"][:, 0] = 0
    weights["seat_inward"][[PLAYING, STEPS, STOCK], 0] = 4, -1.5, 0.5
    weights["seat_middle"][0, 0], weights["seat_outward"][0] = 2, 2
    return weights


_SETS, _SHARES = np.zeros((1, 1, 1), np.float32), np.zeros((1, 1), np.float32)


@searching(types.void(DESK, TREE, np.zeros(1, SAMPLE), types.boolean, _SETS, _SHARES, _SHARES))
def _describe(
    desk: Desk,
    tree: Tree,
    samples: Samples,
    of_moves: bool,
    features: Floats,
    present: Floats,
    shares: Floats,
) -> None:
    for index in range(len(samples)):
        sample, w = samples[index], samples[index].words
        words = w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]
        tree[ROOT].visits = 0
        simulate(desk, tree, words, 1, False)
        state = to_state(words)
        count = describe_moves(desk, state, maze_of(state)) if of_moves else MAX_SEATS
        for member in range(min(count, features.shape[1])):
            row = desk.move_features[member] if of_moves else desk.features[member]
            for place in range(len(row)):
                features[index, member, place] = row[place]
            present[index, member] = 1 if of_moves else row[PLAYING]
            is_best = 1.0 * (desk.moves[member] == sample.best)
            shares[index, member] = is_best if of_moves else sample.label[member]


def lessons(weights: Weights, network: str, samples: Samples) -> Iterator[Lesson]:
    """For the network of a "seat" or of a "move"."""
    desk, tree, of_moves = fresh_desk(weights), fresh_tree(1), network == "move"
    members, inputs = MOST_MOVES if of_moves else MAX_SEATS, SHAPES[f"{network}_inward"][0]
    features = np.zeros((BATCH, members, inputs), np.float32)
    for first in range(0, len(samples) - BATCH + 1, BATCH):
        present, shares = np.zeros((2, BATCH, members), np.float32)
        _describe(desk, tree, samples[first : first + BATCH], of_moves, features, present, shares)
        yield features, present, shares


def _slopes(layers: list[Floats], lesson: Lesson) -> tuple[list[Floats], float]:
    features, present, shares = lesson
    there = present > 0
    levels = [features[there]]
    for layer in layers[:-1]:
        levels.append(np.maximum(levels[-1] @ layer, 0))
    ratings = np.full(present.shape, -1e9, np.float32)
    ratings[there] = levels[-1] @ layers[-1]
    odds = np.exp(ratings - ratings.max(axis=1, keepdims=True))
    chances = odds / odds.sum(axis=1, keepdims=True)
    loss = (shares * np.log((shares + 1e-9) / (chances + 1e-9))).sum() / BATCH

    error = (chances * shares.sum(axis=1, keepdims=True) - shares)[there] / BATCH
    slopes, inner = [error @ levels[-1]], np.outer(error, layers[-1])
    for depth in reversed(range(len(layers) - 1)):
        inner *= levels[depth + 1] > 0
        slopes.insert(0, levels[depth].T @ inner)
        if depth:
            inner = inner @ layers[depth].T
    return slopes, float(loss)


def fit(weights: Weights, network: str, samples: Samples, rate: float = RATE) -> float:
    """Go over the samples once, changing the weights in place. Gives the mean loss."""
    layers = [values for name, values in weights.items() if name.startswith(network)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    steps, losses = len(samples) // BATCH, []
    for step, lesson in enumerate(lessons(weights, network, samples)):
        slopes, loss = _slopes(layers, lesson)
        losses.append(loss)
        pace = rate * min(step / 50, 1 - step / steps)
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean) + 1e-20  # which keeps a dead unit's from going subnormal
            square += 0.01 * (slope * slope + 1e-16 - square)
            layer -= pace * (mean / np.sqrt(square) + DECAY * layer)
    return float(np.mean(losses))
