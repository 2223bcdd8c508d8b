"""Quick games of the table's search against itself, as examples to learn from."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from wallwise.walls import Position
from wallwise.walls.engine.table.desk import Floats, Weights, fresh_desk
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.table.tree import ROOT, fresh_tree
from wallwise.walls.notation import move_names

HINDSIGHT = 0.85
"""How much a position's label owes to the next one's, rather than to its own search."""
STRAY_MOVES, SEAT_OUT = 0.04, 0.002
LONGEST_GAME = 200


class Example(NamedTuple):
    features: Floats
    playing: list[bool]
    chances: Floats


def play(weights: Weights, simulations: int, random: Random) -> Iterator[Example]:
    """One game. A label blends what the later searches believed with who won in the end."""
    position, desk = Position.start("four", first=random.randrange(4)), fresh_desk(weights)
    names = move_names("four")
    turns: list[tuple[Example, bool]] = []
    while position.winner is None and len(turns) < LONGEST_GAME:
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
        turns.append((Example(features, playing, best["totals"] / best["visits"]), strays))

    label = np.eye(4)[position.turn] if len(turns) < LONGEST_GAME else turns[-1][0].chances
    for seen, strayed in reversed(turns):
        label = seen.chances if strayed else HINDSIGHT * label + (1 - HINDSIGHT) * seen.chances
        label = label * seen.playing / (label * seen.playing).sum()
        yield seen._replace(chances=label)
