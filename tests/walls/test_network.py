from random import Random

import numpy as np
import pytest

from training import fitting, self_play
from wallwise.walls import Position
from wallwise.walls.engine import lanes
from wallwise.walls.engine.evaluation import plain_score
from wallwise.walls.engine.features import MOST_ROWS, SQUARES, add_each, changing_rows, output_of
from wallwise.walls.engine.memory import LEFT_OUT, NO_MOVE, fresh_memory
from wallwise.walls.engine.network import OUTPUT_ONE, weights_for
from wallwise.walls.engine.search import search_from
from wallwise.walls.engine.thought import SCALE
from wallwise.walls.engine.ways import cutting_all, cutting_some, ways_of
from wallwise.walls.notation import HORIZONTAL, SQUARE_MASK, VERTICAL, is_wall, move_codes
from wallwise.walls.rules.bitboard import only
from wallwise.walls.rules.jit import load_numba
from wallwise.walls.rules.maze import maze_of
from wallwise.walls.rules.state import to_state, to_words


@load_numba().njit
def seen(words, layers, rows, wall):
    """Writes the rows. Gives their number, the plain score, the output, and what the wall cuts."""
    state = to_state(words)
    maze = maze_of(state)
    ours = ways_of(layers, state, maze, state.turn)
    theirs = ways_of(layers, state, maze, 1 - state.turn)
    size = changing_rows(rows, state, maze, ours, theirs)
    size = add_each(rows, size, state, 0, HORIZONTAL, state.horizontal)
    size = add_each(rows, size, state, 0, VERTICAL, state.vertical)
    slot, upright = only(wall & SQUARE_MASK), int(wall >= VERTICAL)
    some, every = slot & cutting_some(ours, maze)[upright], slot & cutting_all(ours, maze)[upright]
    plain = plain_score(state, ours.length, theirs.length)
    return size, plain, output_of(state), bool(some), bool(every)


def look(position, wall="a1h"):
    layers, rows = np.zeros((SQUARES, 2), np.int64), np.zeros(MOST_ROWS, np.int16)
    size, *rest = seen(position.words, layers, rows, move_codes(position.mode.name)[wall])
    return sorted(rows[:size]), *rest


def from_scratch(position):
    weights, (rows, plain, output, *_) = weights_for(position.mode.name), look(position)
    hidden = lanes.activated(weights["inward"][rows].sum(axis=0))
    total = lanes.dot(hidden, weights["outward"][output])
    return plain + total * SCALE // (lanes.ACTIVE * OUTPUT_ONE)


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_vectors_and_sums_kept_move_by_move_equal_plain_sums_from_scratch(mode):
    for seed in range(30):
        dice = Random(seed)
        position, memory = self_play.opening(mode, dice), fresh_memory(weights_for(mode))
        move = dice.choice(position.legal_moves())
        if min(position.play(move).stocks):
            memory["node_limit"], memory["handicaps"], memory["best_move"] = 9, LEFT_OUT, NO_MOVE
            memory["handicaps"][move_codes(mode)[move]] = 0
            assert search_from(memory, position.words, 1) == -from_scratch(position.play(move))


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_only_a_wall_that_cuts_some_ways_delays_and_one_that_cuts_all_does(mode):
    sure = 0
    for seed in range(20):
        position = self_play.opening(mode, Random(seed))
        seat = position.turn
        for wall in filter(is_wall, position.legal_moves()):
            *_, some, every = look(position, wall)
            delays = len(position.play(wall).route(seat)) > len(position.route(seat))
            assert every <= delays <= some
            sure += every
    assert sure


def test_both_seats_see_the_board_alike():
    position = Position.parse("duel c3,g6 8,9 b3h,c2v,g6v 0")
    assert look(Position.parse("duel g4,c7 9,8 b6h,c7v,g3v 1"))[0] == look(position)[0]


def test_training_mirrors_a_position_left_to_right():
    mirrored = load_numba().njit(lambda words: to_words(fitting.mirrored(to_state(words))))
    position = Position.parse("duel c3,g6 8,9 b3h,c2v,g6v 0")
    assert mirrored(position.words) == Position.parse("duel g3,c6 8,9 b6v,f2v,g3h 0").words


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_the_network_beats_the_plain_score(mode):
    players = fresh_memory(weights_for(mode)), fresh_memory(weights_for(None))
    share, margin = self_play.match(mode, *players, games=40, nodes=500, seed=0)
    assert share - margin > 0.5
