"""Quick games of the table's search against itself, as positions to learn from."""

from math import exp
from random import Random, random, seed

import numpy as np
from numba import types
from numpy.typing import NDArray

from wallwise.walls import Position
from wallwise.walls.engine.match import openings
from wallwise.walls.engine.table.desk import DESK, Desk, Weights, fresh_desk
from wallwise.walls.engine.table.policy import rate_moves
from wallwise.walls.engine.table.running import steps_after
from wallwise.walls.engine.table.search import appeal, simulate
from wallwise.walls.engine.table.tree import ROOT, TREE, Tree, fresh_tree
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import only
from wallwise.walls.rules.board import MAX_SEATS, Integers
from wallwise.walls.rules.jit import compiled, searching
from wallwise.walls.rules.maze import maze_of
from wallwise.walls.rules.moves import MAX_MOVES, list_moves
from wallwise.walls.rules.state import OUT, WORDS, State, Words, after, pawn, to_state, to_words
from wallwise.walls.rules.walls import loose

Samples = NDArray[np.void]

SAMPLE = np.dtype(
    [
        ("words", np.int64, 8),
        ("searched", np.float32, MAX_SEATS),  # the chances that the search found
        ("label", np.float32, MAX_SEATS),
        ("effort", np.float32),
        ("best", np.int32),
        ("strayed", np.int32),  # whether another move was played
    ]
)
HINDSIGHT_OVER_WALL, HINDSIGHT_OVER_STEP = 0.85, 0.985
"""How much a position's label owes to the next one's, rather than to its own search.

A game has up to a hundred steps in a row, and what comes of them must reach back to the walls.
"""
STRAYS = 0.04
"""The share of the lively turns that get a random move."""
SEAT_OUT, UNEVEN_STOCKS = 0.06, 0.06
"""The shares of the games that start so."""
LIKELY = 0.02
"""From this prior on, a move always gets a glance."""
OTHER_MOVES, CLOSING_WALLS, OTHER_WALLS = 0.35, 0.25, 0.03
"""The shares of the rest that do: of the walls that delay nobody, some close a loop."""
QUIET, QUIET_SHARE = 5, 0.35
"""So many turns after the last wall, a position gets only this share of that, and of the search."""
NOISE, IDLE = 0.006, 0.012
"""The handicaps at the root: of any move, and of one that neither advances nor delays."""
HOPELESS = 0.1
"""Below this chance, a move is trusted however little it was searched."""
LONGEST_GAME = 240


@compiled
def _offer_moves(desk: Desk, tree: Tree, state: State, legal: Integers, effort: float) -> None:
    """Give the root its children. The desk must hold the evaluation of its state."""
    steps, harmless = desk.steps[state.turn], loose(state)
    rated, odds = rate_moves(desk, state, maze_of(state)), 0.0
    for index in range(rated):
        odds += exp(desk.ratings[index])
    for move in legal[: list_moves(state, legal)]:
        is_loose = harmless[0 if move < VERTICAL else 1] & only(move & SQUARE_MASK)
        useful, noticed = False, effort * (OTHER_WALLS if is_loose else CLOSING_WALLS)
        for index in range(rated):
            if desk.moves[index] == move:
                useful = move >= HORIZONTAL or steps_after(desk, only(move), steps) < steps
                is_likely = exp(desk.ratings[index]) > LIKELY * odds
                noticed = 1 if is_likely or (useful and move < HORIZONTAL) else effort * OTHER_MOVES
        if random() < noticed:
            tree[desk.size].move = move
            tree[desk.size].handicap = NOISE * random() + IDLE * (not useful)
            desk.size += 1
    if desk.size == 1:
        tree[1].move, desk.size = legal[0], 2
    tree[ROOT].first, tree[ROOT].children = 1, desk.size - 1


@compiled
def _best(tree: Tree, mover: int, spite: float) -> int:
    """`spite` is the share of the search's own that this seat feels."""
    most, best, best_worth = 0, 1, -1.0
    for index in range(1, 1 + tree[ROOT].children):
        most = max(most, tree[index].visits)
    for index in range(1, 1 + tree[ROOT].children):
        child = tree[index]
        chance = child.totals[mover] / child.visits
        worth = chance + spite * (appeal(tree, ROOT, index, mover) - chance) - child.handicap
        if (2 * child.visits >= most or chance < HOPELESS) and worth > best_worth:
            best, best_worth = index, worth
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
    turns = since_wall = 0
    while turns < LONGEST_GAME:
        state, sample = to_state(words), samples[turns]
        _clear(desk, tree)
        simulate(desk, tree, words, 1, False)
        if tree[ROOT].proved:
            break
        effort = 1.0 if since_wall < QUIET and state.stocks else QUIET_SHARE
        _offer_moves(desk, tree, state, legal, effort)
        simulate(desk, tree, words, tree[ROOT].children, True)
        if tree[ROOT].children > 1:
            simulate(desk, tree, words, int(effort * simulations), False)

        best = tree[_best(tree, state.turn, 2 * random() ** 2)]
        move = best.move
        if effort == 1 and random() < STRAYS:
            move = tree[1 + int(random() * tree[ROOT].children)].move
        for index in range(len(words)):
            sample.words[index] = words[index]
        for seat in range(MAX_SEATS):
            sample.searched[seat] = best.totals[seat] / best.visits * (pawn(state, seat) != OUT)
        sample.best, sample.strayed = best.move, move != best.move
        sample.effort, since_wall = effort, since_wall + 1 if move < HORIZONTAL else 0
        words, turns = to_words(after(state, move)), turns + 1

    for seat in range(MAX_SEATS):
        label = 1.0 * (seat == words[1]) if tree[ROOT].proved else samples[turns - 1].searched[seat]
        for turn in range(turns - 1, -1, -1):
            is_step = samples[turn].best < HORIZONTAL
            hindsight = HINDSIGHT_OVER_STEP if is_step else HINDSIGHT_OVER_WALL
            hindsight *= 1 - samples[turn].strayed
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
    positions = np.concatenate(played)
    # Quiet positions in a row are much alike.
    lots = np.random.default_rng(dice.getrandbits(30)).random(len(positions))
    return positions[lots < positions["effort"]]
