"""The choice of a move: glance at every candidate, search the best of them, and pick one."""

from math import inf, log
from random import Random
from time import monotonic

import numpy as np

from wallwise.walls.engine.candidates import Candidate, candidates
from wallwise.walls.engine.evaluation import WIN
from wallwise.walls.engine.levels import Strength, at_a_table
from wallwise.walls.engine.table.desk import Desk, fresh_desk, trained_weights
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.table.tree import ROOT, Tree, fresh_tree
from wallwise.walls.engine.thought import SCALE, Thought
from wallwise.walls.notation import is_wall, move_codes, move_names
from wallwise.walls.position import Position
from wallwise.walls.rules.board import MAX_SEATS

CHANCE_PER_HANDICAP = 1 / 1_600
"""The slope of a chance of one in four against its score."""
HOPELESS = 0.04
WALLS_SEARCHED = 24
FLAT_PRIOR = 0.6
"""The part of the root's curiosity that is shared evenly, since a glance can be wrong."""
BATCH = 500
"""The simulations between two looks at the clock: a few milliseconds."""


def think(
    position: Position, strength: Strength, random: Random, history: tuple[Position, ...] = ()
) -> Thought:
    """Search an unfinished position. Every candidate gets its glance, whatever the budget."""
    deadline = monotonic() + (strength.seconds or inf)
    strength = at_a_table(strength)
    weighed = candidates(position, strength, random, history)
    for each in weighed:
        if each.after.winner is not None:
            return Thought(each.move, WIN - 1, 1, 1, certain(position.turn))

    seat, nodes = position.turn, len(weighed)
    limit = min(strength.nodes, nodes + strength.simulations)
    desk, tree = fresh_desk(trained_weights()), fresh_tree(limit)
    moves = _glance(desk, tree, position, weighed)
    while nodes < limit and monotonic() < deadline and not _settled(moves, seat):
        batch = min(BATCH, limit - nodes)
        simulate(desk, tree, position.words, batch, False)
        nodes += batch

    chosen = tree[ROOT]["first"] + _choose(moves, seat, strength)
    best = tree[chosen]
    means = _means(best)
    if best["proved"] and best["victor"] == seat:
        score = WIN - 1 - int(best["plies"])
    elif moves["proved"].all() and tree[ROOT]["complete"]:
        score = 1 + int(moves["plies"].max()) - WIN
    else:
        chance = min(max(means[seat], 1e-4), 1 - 1e-4)
        score = round(SCALE * log(chance / (1 - chance)))
    move, *sequel = expected_line(tree, chosen, position)
    return Thought(move, score, int(desk["deepest"]), nodes, shares(best), tuple(sequel))


def expected_line(tree: Tree, index: int, position: Position) -> list[str]:
    """A node's move, and the favourite of each seat in turn after it."""
    names, line = move_names(position.mode.name), []
    # Deep in the tree, a pawn that is hemmed in passes even if it has walls.
    while (move := names[tree[index]["move"]]) in position.legal_moves():
        line.append(move)
        position, node = position.play(move), tree[index]
        visits = tree["visits"][node["first"] : node["first"] + node["children"]]
        if visits.max(initial=0) < 2:  # one visit is curiosity, and no choice
            break
        index = node["first"] + visits.argmax()
    return line


def shares(node: Tree) -> tuple[float, ...]:
    """Each seat's winning chance after a node's move."""
    return certain(int(node["victor"])) if node["proved"] else _means(node)


def _means(node: Tree) -> tuple[float, ...]:
    return tuple((node["totals"] / node["visits"]).tolist())


def certain(victor: int) -> tuple[float, ...]:
    return tuple(float(seat == victor) for seat in range(MAX_SEATS))


def _glance(desk: Desk, tree: Tree, position: Position, weighed: list[Candidate]) -> Tree:
    """Evaluate each candidate once, and keep the pawn moves and best walls under the root."""
    seat, codes = position.turn, move_codes(position.mode.name)
    root, moves = tree[ROOT], tree[1 : 1 + len(weighed)]
    moves["move"] = [codes[each.move] for each in weighed]
    moves["handicap"] = [each.handicap * CHANCE_PER_HANDICAP for each in weighed]
    root["first"], root["children"], desk["size"] = 1, len(moves), 1 + len(moves)
    simulate(desk, tree, position.words, len(moves), True)

    chances = moves["totals"][:, seat]
    ranked = np.argsort(moves["handicap"] - chances, kind="stable")
    walls = np.array([is_wall(each.move) for each in weighed])[ranked]
    kept = moves[ranked[~walls | (walls.cumsum() <= WALLS_SEARCHED)]]
    kept["prior"] = (1 - FLAT_PRIOR) * kept["prior"] / kept["prior"].sum() + FLAT_PRIOR / len(kept)
    none_unsolved_left_out = len(kept) == len(moves) or moves["proved"].all()
    root["complete"] = none_unsolved_left_out and len(moves) == len(position.legal_moves())
    moves[: len(kept)] = kept
    root["children"] = root["visits"] = len(kept)
    root["totals"] = kept["totals"].sum(axis=0)
    return moves[: len(kept)]


def _settled(moves: Tree, seat: int) -> bool:
    return bool(moves["proved"].all() or (moves["proved"] & (moves["victor"] == seat)).any())


def _choose(moves: Tree, seat: int, strength: Strength) -> int:
    """The quickest proved win, or else the best of the moves that were searched most."""
    wins = moves["proved"] & (moves["victor"] == seat)
    if wins.any():
        return int(np.where(wins, moves["plies"], inf).argmin())
    chances = moves["totals"][:, seat] / moves["visits"]
    visits = np.where(moves["proved"], 0, moves["visits"])
    trusted = 2 * visits >= visits.max()

    # A seat without hope neither walks away from the goal nor throws away a wall.
    natural = moves["handicap"] < (strength.noise + 1) * CHANCE_PER_HANDICAP
    if chances[trusted].max() < HOPELESS and natural.any():
        trusted = trusted & natural if (trusted & natural).any() else natural
    return int(np.where(trusted, chances - moves["handicap"], -inf).argmax())
