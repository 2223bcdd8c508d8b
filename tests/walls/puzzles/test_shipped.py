"""`python -m benchmarks.walls_puzzles` proves them all."""

from collections import Counter
from datetime import date, timedelta

import pytest

from tests.walls.puzzles.rules import prove, prove_a_refutation
from wallwise.walls.puzzles import DIFFICULTIES, Puzzle, daily, shipped
from wallwise.walls.puzzles.collection import DAILY_DIFFICULTIES


@pytest.mark.parametrize("puzzle", shipped()[::61], ids=lambda puzzle: puzzle.key)
def test_a_sample_is_proved_again(puzzle):
    prove(puzzle)
    prove_a_refutation(puzzle)


def test_there_are_enough_of_each_kind():
    modes = Counter(puzzle.position.mode.name for puzzle in shipped())
    small = [each for each in shipped() if sum(each.position.stocks) <= 2]
    assert len(shipped()) >= 600
    assert modes["race"] >= 100
    assert 3 * sum(each.position.mode.name == "duel" for each in small) >= len(shipped())


def test_the_difficulties_are_spread():
    difficulties = Counter(puzzle.difficulty for puzzle in shipped())
    assert set(difficulties) <= set(DIFFICULTIES)
    assert all(difficulties[difficulty] >= 10 for difficulty in range(1, 16))
    assert sum(difficulties[easy] for easy in range(1, 6)) >= 150


def test_none_is_a_twin_or_shares_its_walls():
    assert len({puzzle.key for puzzle in shipped()}) == len(shipped())
    assert len({puzzle.position.walls for puzzle in shipped()}) == len(shipped())


def test_a_puzzle_survives_its_text():
    assert all(Puzzle.parse(str(puzzle)) == puzzle for puzzle in shipped())


def test_a_year_of_dailies_is_fair_and_has_no_repeat():
    year = [daily(date(2027, 1, 1) + timedelta(days)) for days in range(366)]
    assert len(set(year)) == 366
    assert {puzzle.difficulty for puzzle in year} == set(DAILY_DIFFICULTIES)


def test_the_dailies_stay_as_they_are():
    """Sites on different releases must agree."""
    assert [daily(date(2027, month, 1)).key for month in (1, 7)] == ["f32bdf8d1d30", "4a789096634f"]
