from random import Random

import numpy as np
import pytest

from training import fitting, self_play
from wallwise.walls import MODES, Position
from wallwise.walls.engine.evaluation import INFINITE
from wallwise.walls.engine.features import FEATURES
from wallwise.walls.engine.memory import fresh_memory
from wallwise.walls.engine.network import ONE, OUTPUT_SHIFT, weights_for
from wallwise.walls.engine.search import search_from
from wallwise.walls.engine.thought import SCALE

WEIGHTS = fitting.as_integers(fitting.untrained(np.random.default_rng(0)))


def rows_and_plain_score(position):
    rows = np.zeros(fitting.MOST_ROWS, np.int16)
    plain = fitting.describe(position.words, rows)
    return sorted(rows[: list(rows).index(-1)]), round(plain * SCALE)


def from_scratch(position):
    rows, plain = rows_and_plain_score(position)
    hidden = WEIGHTS[rows].astype(int).sum(axis=0).clip(0, ONE)
    return plain + (int(hidden @ WEIGHTS[FEATURES]) >> OUTPUT_SHIFT)


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_sums_kept_move_by_move_equal_those_from_scratch(mode):
    walls = 0
    for seed in range(30):
        position, memory = self_play.opening(mode, Random(seed)), fresh_memory(WEIGHTS)
        memory["node_limit"] = 10_000
        score = search_from(memory, position.words, 0, 1, -INFINITE, INFINITE)
        move = self_play.move_names(mode)[memory["best_move"]]
        assert score == -from_scratch(position.play(move))
        walls += move.endswith(("h", "v"))
    assert walls


def test_both_seats_and_both_sides_of_the_board_look_alike():
    rows, _ = rows_and_plain_score(Position.parse("duel c3,g6 8,9 b3h,c2v,g6v 0"))
    assert rows_and_plain_score(Position.parse("duel g4,c7 9,8 b6h,c7v,g3v 1"))[0] == rows
    mirrored, _ = rows_and_plain_score(Position.parse("duel g3,c6 8,9 b6v,f2v,g3h 0"))
    assert sorted(fitting.mirrored_rows(MODES["duel"])[rows]) == mirrored


def test_the_network_beats_the_plain_score():
    players = fresh_memory(weights_for("duel")), fresh_memory(weights_for(None))
    share, margin = self_play.match("duel", *players, games=60, nodes=1000, seed=0)
    assert share - margin > 0.5
