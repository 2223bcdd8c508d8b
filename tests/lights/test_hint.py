"""A hint names a good move, and undoes no more than it must."""

from random import Random

import pytest

from tests.lights.samples import EXAMPLE, painted_at_random, shortest_by_brute_force
from wallwise.lights import InvalidMoves, Level, Walk, generate, replay
from wallwise.lights.hint import Hint, hint

LOOP = Level.from_dict(
    {
        "format": 1,
        "colors": "R",
        "tiles": [".RR", "..."],
        "start": [0, 0],
        "gates": [{"at": [0, 2], "side": "right", "on": "R"}],
    }
)


def wander(level, random, steps):
    walk = Walk.start(level)
    while len(walk.moves) < steps and (legal := walk.legal_moves()):
        walk = walk.step(random.choice(legal))
    return walk


def test_on_a_good_way_the_hint_is_the_next_move():
    assert hint(LOOP) == Hint("solvable", undo=0, move="D", moves_left=5)
    assert hint(LOOP, "d, r") == Hint("solvable", undo=0, move="R", moves_left=3)


def test_after_a_wrong_turn_it_says_how_far_to_undo():
    assert hint(LOOP, "DRURD") == Hint("solvable", undo=3, move="R", moves_left=3)


def test_there_is_no_move_once_out_or_in_an_unsolvable_level():
    assert hint(LOOP, "DRRUR") == Hint("solvable")
    no_red = Level.from_dict(LOOP.to_dict() | {"tiles": ["...", "..."]})
    assert hint(no_red) == hint(no_red, "RRD") == Hint("unsolvable")


def test_a_search_that_runs_out_claims_nothing():
    assert hint(Level.from_dict(EXAMPLE), "R", nodes=1) == Hint("inconclusive", proved=False)


def test_moves_that_bump_are_refused():
    with pytest.raises(InvalidMoves, match="move 2"):
        hint(LOOP, "RL")


def test_hints_agree_with_brute_force():
    random, undos = Random(4), set()
    for _ in range(300):
        level = painted_at_random(random, 3, 3)
        moves = wander(level, random, random.randrange(9)).moves
        given = hint(level, moves)
        for undo in range(len(moves) + 1):
            kept = moves[: len(moves) - undo]
            if ways := shortest_by_brute_force(replay(level, kept)):
                assert (given.undo, given.moves_left) == (undo, len(ways[0][0]) - len(kept))
                assert any(way.startswith(kept + (given.move or "")) for way, _ in ways)
                undos.add(undo)
                break
        else:
            assert given == Hint("unsolvable")
    assert undos >= {0, 1, 2, 3, 4}


@pytest.mark.parametrize("seed", range(5))
def test_following_hints_leads_out_with_only_one_retreat(seed):
    level = generate(rows=6, columns=6, difficulty="hard", seed=seed)
    moves = wander(level, Random(seed), 12).moves
    moves = moves[: len(moves) - hint(level, moves).undo]
    while (given := hint(level, moves)).move:
        assert given.undo == 0
        moves += given.move
    assert replay(level, moves).escaped
