import json
from pathlib import Path

import pytest

from wallwise.play.points import Standing, resign_cost, scores
from wallwise.play.ranks import next_rank, rank_of

CASES = json.loads((Path(__file__).parents[1] / "cases" / "points.json").read_text())["games"]
RANKED = [case for case in CASES if case["public"]]  # the others are in tests/site/test_points.py


@pytest.mark.parametrize("case", RANKED, ids=lambda case: case["name"])
def test_case(case):
    standings = [
        Standing(points, points, run, won, walked_out=seat in case["walked_out"])
        for seat, (points, run, won) in enumerate(
            zip(case["points"], case["game_in_run"], case["won_today"], strict=True)
        )
    ]
    found = scores(standings, case["moves"], case["winner"])
    assert [score.change for score in found] == case["change"]


def test_a_score_says_why():
    won, lost = scores([Standing(200, 200, game_in_run=4), Standing(200, 4)], 30, winner=0)
    assert (won.change, won.reason) == (13, "fourth game in a row against this opponent")
    assert (lost.change, lost.reason) == (-4, "a loss, but points stop at 0")


def test_what_resigning_costs():
    duel, table = [Standing(600, 600), Standing(0, 0)], [Standing(600, 600)] * 4
    assert [resign_cost(duel, 0, moves) for moves in (5, 6)] == [0, 20]
    assert resign_cost(table, 0, moves=3) == 25


def test_ranks_begin_at_their_points():
    assert [rank_of(points).name for points in (99, 100, 20_000)] == [
        "Rookie",
        "Student",
        "GOAT 🐐",
    ]
    assert (next_rank(100).points, next_rank(20_000)) == (500, None)
