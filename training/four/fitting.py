"""Fitting the table's network to examples, by minimising the cross-entropy with Adam."""

import numpy as np

from training.four.self_play import Example
from wallwise.walls.engine.table.desk import FEATURES, HIDDEN, Weights

STEPS, BATCH, RATE = 3_000, 256, 0.01
STEPS_FEATURE, STOCK_FEATURE = 0, 7


def untrained() -> Weights:
    """Random, but for one unit which likes a short route and a large stock."""
    inward = np.random.default_rng(0).normal(0, 0.3, (FEATURES, HIDDEN))
    bias, outward = np.zeros(HIDDEN), np.zeros(HIDDEN)
    inward[:, 0] = 0
    inward[STEPS_FEATURE, 0], inward[STOCK_FEATURE, 0], bias[0], outward[0] = -1.6, 0.8, 6, 2
    return {"inward": inward, "bias": bias, "outward": outward}


def fit(weights: Weights, examples: list[Example]) -> tuple[Weights, float]:
    """The new weights, and their loss."""
    features, playing, labels = (np.array(column) for column in zip(*examples, strict=True))
    weights = {name: values.astype(float) for name, values in weights.items()}
    mean, square = dict.fromkeys(weights, 0.0), dict.fromkeys(weights, 0.0)
    random, losses = np.random.default_rng(0), []
    for step in range(STEPS):
        rows = random.integers(len(labels), size=BATCH)
        inputs = features[rows].reshape(-1, FEATURES)
        hidden = np.maximum(inputs @ weights["inward"] + weights["bias"], 0)
        odds = np.exp(hidden @ weights["outward"]).reshape(BATCH, -1) * playing[rows]
        chances = odds / odds.sum(axis=1, keepdims=True)
        losses.append(-(labels[rows] * np.log(chances + 1e-9)).sum() / BATCH)
        error = (chances - labels[rows]).reshape(-1) / BATCH
        inner = np.outer(error, weights["outward"]) * (hidden > 0)
        slopes = {"inward": inputs.T @ inner, "bias": inner.sum(axis=0), "outward": error @ hidden}
        for name, slope in slopes.items():
            slope += 1e-4 * weights[name]
            mean[name] = 0.9 * mean[name] + 0.1 * slope
            square[name] = 0.99 * square[name] + 0.01 * slope**2
            weights[name] -= RATE * (1 - step / STEPS) * mean[name] / (np.sqrt(square[name]) + 1e-8)
    return weights, float(np.mean(losses[-200:]))
