"""Quick games of the table's search against itself, as positions to learn from."""

from random import Random, random, seed

import numpy as np
from numba import types
from numpy.typing import NDArray

from wallwise.walls import Position
from wallwise.walls.engine.match import openings
from wallwise.walls.engine.table.desk import DESK, Desk, Weights, fresh_desk
from wallwise.walls.engine.table.running import steps_after
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.table.tree import ROOT, TREE, Tree, fresh_tree
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import only
from wallwise.walls.rules.board import MAX_SEATS, Integers
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.moves import MAX_MOVES, list_moves
from wallwise.walls.rules.state import OUT, WORDS, State, Words, after, pawn, to_state, to_words
from wallwise.walls.rules.walls import loose

Samples = NDArray[np.void]

SAMPLE = np.dtype(
    [
        ("words", np.int64, 8),
        ("searched", np.float32, MAX_SEATS),  # the chances that the search found
        ("label", np.float32, MAX_SEATS),
        ("best", np.int32),
        ("strayed", np.int32),  # whether another move was played
    ]
)
HINDSIGHT = 0.88
"""How much a position's label owes to the next one's, rather than to its own search."""
STRAYS = 0.03
SEAT_OUT, UNEVEN_STOCKS = 0.06, 0.06
"""The shares of the games that start so."""
CLOSING_WALLS, OTHER_WALLS = 0.5, 0.08
"""The shares of the walls that delay nobody which get a glance: those that close a loop, or not."""
NOISE, IDLE = 0.006, 0.012
"""The handicaps at the root: of any move, and of one that neither advances nor delays."""
DECIDED = 0.9
"""From this chance on, a position gets a quarter of the search."""
LONGEST_GAME = 240


@compiled
def _offer_moves(desk: Desk, tree: Tree, state: State, legal: Integers, count: int) -> None:
    """Give the root its children. The desk must hold the evaluation of its state."""
    steps, harmless = desk.steps[state.turn], loose(state)
    for move in legal[:count]:
        useful, noticed = False, 1.0
        if move < HORIZONTAL:
            useful = steps_after(desk, only(move), steps) < steps
        elif count > 1:
            for wall in range(desk.wall_count):
                useful |= desk.walls[wall] == move
            is_loose = harmless[0 if move < VERTICAL else 1] & only(move & SQUARE_MASK)
            noticed = 1.0 if useful else OTHER_WALLS if is_loose else CLOSING_WALLS
        if random() < noticed or desk.size == 1:
            tree[desk.size].move = move
            tree[desk.size].handicap = NOISE * random() + IDLE * (not useful)
            desk.size += 1
    tree[ROOT].first, tree[ROOT].children = 1, desk.size - 1


@compiled
def _best(tree: Tree, mover: int) -> int:
    most, best, best_chance = 0, 1, -1.0
    for index in range(1, 1 + tree[ROOT].children):
        most = max(most, tree[index].visits)
    for index in range(1, 1 + tree[ROOT].children):
        child = tree[index]
        chance = child.totals[mover] / child.visits - child.handicap
        if 2 * child.visits >= most and chance > best_chance:
            best, best_chance = index, chance
    return best


@compiled
def _clear(desk: Desk, tree: Tree) -> None:
    for index in range(desk.size):
        node = tree[index]
        node.totals[:] = 0
        node.visits = node.children = node.handicap = node.proved = node.complete = 0
    desk.size = 1


_SAMPLES, _MOVES = np.zeros(1, SAMPLE), np.zeros(1, np.int64)


@searching(types.int64(DESK, TREE, WORDS, types.int64, types.int64, _SAMPLES, _MOVES))
def _game(
    desk: Desk,
    tree: Tree,
    words: Words,
    simulations: int,
    dice: int,
    samples: Samples,
    legal: Integers,
) -> int:
    """Write one game's positions, and count them. A label blends what later searches found."""
    seed(dice)
    turns = 0
    while turns < LONGEST_GAME:
        state, sample = to_state(words), samples[turns]
        _clear(desk, tree)
        simulate(desk, tree, words, 1, False)
        if tree[ROOT].proved:
            break
        count = list_moves(state, legal)
        is_open = max(desk.chances[0], desk.chances[1], desk.chances[2], desk.chances[3]) < DECIDED
        is_rich = is_open and desk.wall_count > 0
        _offer_moves(desk, tree, state, legal, count)
        simulate(desk, tree, words, tree[ROOT].children, True)
        simulate(desk, tree, words, simulations if is_rich else simulations // 4, False)

        best = tree[_best(tree, state.turn)]
        move = best.move
        if random() < STRAYS:
            move = tree[1 + int(random() * tree[ROOT].children)].move
        for index in range(len(words)):
            sample.words[index] = words[index]
        for seat in range(MAX_SEATS):
            sample.searched[seat] = best.totals[seat] / best.visits * (pawn(state, seat) != OUT)
        sample.best, sample.strayed = best.move, move != best.move
        words, turns = to_words(after(state, move)), turns + 1

    for seat in range(MAX_SEATS):
        label = 1.0 * (seat == words[1]) if tree[ROOT].proved else samples[turns - 1].searched[seat]
        for turn in range(turns - 1, -1, -1):
            hindsight = 0.0 if samples[turn].strayed else HINDSIGHT
            label = hindsight * label + (1 - hindsight) * samples[turn].searched[seat]
            samples[turn].label[seat] = label
    return turns


def _opening(dice: Random) -> Position:
    start = Position.start("four")
    if dice.random() < UNEVEN_STOCKS:
        stocks = ",".join(str(dice.randint(0, stock)) for stock in start.stocks)
        start = Position.parse(f"four {','.join(start.mode.starts)} {stocks} - 0")
    position = next(openings(start, dice.choice((1, 2)), dice.getrandbits(30))).position
    if dice.random() < SEAT_OUT:
        for seat in dice.sample(range(MAX_SEATS), dice.choice((1, 2))):
            position = position.without(seat)
    return position


def play(weights: Weights, games: int, simulations: int, dice: Random) -> Samples:
    desk, tree = fresh_desk(weights), fresh_tree(simulations)
    samples, legal = np.zeros(LONGEST_GAME, SAMPLE), np.zeros(MAX_MOVES, np.int64)
    played = []
    for _ in range(games):
        words = _opening(dice).words
        turns = _game(desk, tree, words, simulations, dice.getrandbits(30), samples, legal)
        played.append(samples[:turns].copy())
    return np.concatenate(played)
