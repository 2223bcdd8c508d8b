"""The best few moves at a table: one tree, whose root is equally curious about each of them."""

from math import inf, log
from time import monotonic

import numpy as np

from wallwise.walls.engine.evaluation import WIN
from wallwise.walls.engine.levels import Strength
from wallwise.walls.engine.table.desk import fresh_desk, trained_weights
from wallwise.walls.engine.table.root import BATCH, WALLS_SEARCHED, certain, expected_line, shares
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.table.tree import ROOT, Tree, fresh_tree
from wallwise.walls.engine.thought import SCALE, Thought
from wallwise.walls.notation import HORIZONTAL, move_codes
from wallwise.walls.position import Position

LEAST_CHANCE = 1e-4


def survey(position: Position, strength: Strength, lines: int) -> list[Thought]:
    """At least `lines` moves, in no order. Each legal one gets a glance, whatever the budget."""
    deadline, codes = monotonic() + (strength.seconds or inf), move_codes(position.mode.name)
    legal = position.legal_moves()
    # The tree never holds a finished state.
    wins = [move for move in legal if position.play(move).winner is not None]
    others = [codes[move] for move in legal if move not in wins]
    desk, tree = fresh_desk(trained_weights()), fresh_tree(strength.nodes)
    root, moves = tree[ROOT], tree[1 : 1 + len(others)]
    moves["move"] = others
    root["first"], root["children"], desk["size"] = 1, len(moves), 1 + len(moves)
    simulate(desk, tree, position.words, len(moves), True)

    ranked = moves[np.argsort(-moves["totals"][:, position.turn], kind="stable")]
    walls = ranked["move"] >= HORIZONTAL
    kept = ranked[~walls | (walls.cumsum() <= max(lines, WALLS_SEARCHED))]
    kept["prior"] = 1 / max(1, len(kept))
    moves[: len(kept)], root["children"] = kept, len(kept)
    moves, nodes = moves[: len(kept)], len(legal)
    while nodes < strength.nodes and monotonic() < deadline and not moves["proved"].all():
        batch = min(BATCH, strength.nodes - nodes)
        simulate(desk, tree, position.words, batch, False)
        nodes += batch

    thoughts = [Thought(move, WIN - 1, 1, nodes, certain(position.turn)) for move in wins]
    for index in range(1, 1 + len(moves)):
        move, *sequel = expected_line(tree, index, position)
        score, table = _score(tree, index, position.turn), shares(tree[index])
        thoughts.append(Thought(move, score, int(desk["deepest"]), nodes, table, tuple(sequel)))
    return thoughts


def _score(tree: Tree, index: int, seat: int) -> int:
    node = tree[index]
    if node["proved"]:
        return (WIN - 1 - int(node["plies"])) * (1 if node["victor"] == seat else -1)
    chance = min(max(node["totals"][seat] / node["visits"], LEAST_CHANCE), 1 - LEAST_CHANCE)
    return round(SCALE * log(chance / (1 - chance)))
