"""Every case of tests/cases/walls.json."""

import json
from pathlib import Path

import pytest

from wallwise.walls import IllegalMove, Position
from wallwise.walls.perft import perft

CASES = json.loads((Path(__file__).parents[1] / "cases" / "walls.json").read_text("utf-8"))
WALLS = [(case["position"], *each) for case in CASES["walls"] for each in case["refusals"].items()]


@pytest.mark.parametrize("case", CASES["pawn_moves"], ids=lambda case: case["name"])
def test_pawn_moves(case):
    moves = Position.parse(case["position"]).legal_moves()
    assert sorted(move for move in moves if move[-1].isdigit()) == case["moves"]


@pytest.mark.parametrize(("text", "wall", "cause"), WALLS)
def test_walls(text, wall, cause):
    position = Position.parse(text)
    assert (wall in position.legal_moves()) == (cause is None)
    if cause is None:
        assert wall in position.play(wall).walls
    else:
        with pytest.raises(IllegalMove) as refusal:
            position.play(wall)
        assert refusal.value.cause == cause.replace(" ", "_")


@pytest.mark.parametrize("case", CASES["plays"], ids=lambda case: case["after"])
def test_plays(case):
    after = Position.parse(case["position"]).play(case["move"])
    assert (str(after), after.winner) == (case["after"], case["winner"])


@pytest.mark.parametrize("case", CASES["perft"], ids=lambda case: str(case["count"]))
def test_perft(case):
    assert perft(Position.parse(case["position"]), case["depth"]) == case["count"]


def test_perft_four_deep_from_the_start_of_a_duel():
    assert perft(Position.start("duel"), 4) == 247_569_030
