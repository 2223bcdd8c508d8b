"""Train the evaluation of `four` on the engine's own games, and rewrite its weights.

    python -m benchmarks.four.train

Each generation plays quick games with the weights so far, then fits them to the recent games.
A position's target blends what the searches after it believed with who won in the end.
"""

import json
import sys
from pathlib import Path
from random import Random

import numpy as np

from wallwise.walls import Position
from wallwise.walls.engine import table
from wallwise.walls.engine.table.desk import FEATURES, HIDDEN, fresh_desk
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.table.tree import ROOT, fresh_tree
from wallwise.walls.notation import move_names

GENERATIONS = ((200, 40), (400, 60), (500, 80), (600, 100))
"""The games of each, and the simulations for a move."""
GENERATIONS_KEPT = 3
TRACE = 0.85
"""How much of a target comes from the next position's target, and not from its own search."""
STRAY_MOVES, SEAT_OUT = 0.04, 0.002
MAX_TURNS = 200
STEPS, BATCH, RATE = 3_000, 256, 0.01


def first_weights():
    """Random, but for one unit which likes a short route and a large stock."""
    normal = np.random.default_rng(0).normal
    inward, bias, outward = normal(0, 0.3, (FEATURES, HIDDEN)), np.zeros(HIDDEN), np.zeros(HIDDEN)
    inward[:, 0] = 0
    inward[0, 0], inward[7, 0], bias[0], outward[0] = -1.6, 0.8, 6, 2
    return {"inward": inward, "bias": bias, "outward": outward}


def self_play(weights, simulations, random):
    """One game, as (features, who is in, target) for each position."""
    position, desk = Position.start("four", first=random.randrange(4)), fresh_desk(weights)
    names, notes = move_names("four"), []
    while position.winner is None and len(notes) < MAX_TURNS:
        tree, desk["size"] = fresh_tree(simulations), 1
        simulate(desk, tree, position.words, 1, False)
        if tree[ROOT]["proved"]:
            break
        features = desk["features"].copy()
        simulate(desk, tree, position.words, simulations, False)
        children = tree[1 : 1 + tree[ROOT]["children"]]
        best = children[children["visits"].argmax()]
        move, legal = names[best["move"]], position.legal_moves()
        strays = random.random() < STRAY_MOVES or move not in legal
        if strays:
            move = random.choice(legal)
        elif random.random() < 4 * STRAY_MOVES:
            move = names[random.choices(children["move"], children["visits"])[0]]
        playing = [square is not None for square in position.pawns]
        position = position.play(move if move in legal else legal[0])
        if position.winner is None and all(playing) and random.random() < SEAT_OUT:
            position, strays = position.without(random.randrange(4)), True
        notes.append((features, playing, best["totals"] / best["visits"], strays))

    target = np.eye(4)[position.turn] if len(notes) < MAX_TURNS else notes[-1][2]
    for features, playing, believed, strayed in reversed(notes):
        target = believed if strayed else TRACE * target + (1 - TRACE) * believed
        target = target * playing / (target * playing).sum()
        yield features, playing, target


def fit(weights, examples):
    """Minimise the cross-entropy with Adam. Return the new weights and their loss."""
    features, playing, targets = (np.array(column) for column in zip(*examples, strict=True))
    weights = {name: values.astype(float) for name, values in weights.items()}
    mean, square = dict.fromkeys(weights, 0.0), dict.fromkeys(weights, 0.0)
    random, losses = np.random.default_rng(0), []
    for step in range(STEPS):
        rows = random.integers(len(targets), size=BATCH)
        inputs = features[rows].reshape(-1, FEATURES)
        hidden = np.maximum(inputs @ weights["inward"] + weights["bias"], 0)
        odds = np.exp(hidden @ weights["outward"]).reshape(BATCH, -1) * playing[rows]
        chances = odds / odds.sum(axis=1, keepdims=True)
        losses.append(-(targets[rows] * np.log(chances + 1e-9)).sum() / BATCH)
        error = (chances - targets[rows]).reshape(-1) / BATCH
        inner = np.outer(error, weights["outward"]) * (hidden > 0)
        slopes = {"inward": inputs.T @ inner, "bias": inner.sum(axis=0), "outward": error @ hidden}
        for name, slope in slopes.items():
            slope += 1e-4 * weights[name]
            mean[name] = 0.9 * mean[name] + 0.1 * slope
            square[name] = 0.99 * square[name] + 0.01 * slope**2
            weights[name] -= RATE * (1 - step / STEPS) * mean[name] / (np.sqrt(square[name]) + 1e-8)
    return weights, np.mean(losses[-200:])


def main(path):
    weights, random, recent = first_weights(), Random(0), []
    for games, simulations in GENERATIONS:
        examples = [each for _ in range(games) for each in self_play(weights, simulations, random)]
        recent = [*recent, examples][-GENERATIONS_KEPT:]
        weights, loss = fit(weights, [each for generation in recent for each in generation])
        layers = {name: values.round(4).tolist() for name, values in weights.items()}
        path.write_text(json.dumps(layers) + "\n")
        print(f"{games} games, {len(examples)} positions, loss {loss:.3f}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(table.__file__).with_name("weights.json"))
