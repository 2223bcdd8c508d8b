from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from benchmarks.walls_skills import ai, match, walker
from wallwise.walls import MODES, Position, best_move
from wallwise.walls.engine.candidates import candidates
from wallwise.walls.engine.levels import LEVELS, SKILLS, at_a_table
from wallwise.walls.notation import is_wall

ALWAYS_LAPSING = replace(SKILLS[1], lapse=1)


@pytest.mark.parametrize("strengths", [SKILLS.values(), [*map(at_a_table, SKILLS.values())]])
def test_each_skill_sees_more_and_errs_less_than_the_one_below(strengths):
    for lower, higher in pairwise(strengths):
        assert lower.simulations <= higher.simulations
        assert lower.nodes < higher.nodes
        assert lower.attention <= higher.attention
        assert lower.noise > higher.noise
        assert lower.lapse >= higher.lapse
    assert (SKILLS[20].attention, SKILLS[20].lapse, SKILLS[20].whim) == (1, 0, 0)


def test_a_level_names_a_skill_and_a_skill_its_nearest_level():
    position = Position.parse("duel e4,e6 7,7 c3h,d6h 0")
    for level in 1, 2, 3:
        for seed in range(5):
            by_skill = best_move(position, skill=LEVELS[level].skill, seed=seed)
            assert best_move(position, level=level, seed=seed) == by_skill
    assert [strength.level for strength in LEVELS.values()] == list(LEVELS)
    assert (SKILLS[1].level, SKILLS[19].level, LEVELS[5].skill) == (1, 5, 20)


@pytest.mark.parametrize("mode", MODES)
def test_a_lapse_wastes_a_wall(mode):
    position = Position.start(mode)
    for seed in range(5):
        [wasted] = candidates(position, ALWAYS_LAPSING, Random(seed), ())
        assert is_wall(wasted.move)
        for rival in range(1, position.mode.seats):
            assert len(wasted.after.route(rival)) == len(position.route(rival))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("four f3,f4,f5,k6 7,6,6,7 e3v,f3v 0", "f6"),
        ("duel a7,e8 5,5 - 0", "a8"),
        ("duel e1,e9 5,0 - 0", "e2"),
        ("duel e1,e9 0,5 - 0", "e2"),
    ],
)
def test_no_lapse_near_the_goal_or_when_a_side_has_no_walls(text, move):
    weighed = candidates(Position.parse(text), ALWAYS_LAPSING, Random(0), ())
    assert move in [each.move for each in weighed]


def test_the_first_skill_loses_to_a_walker_with_one_wall():
    assert match("duel", walker, ai(1), games=30, seed=0).wins >= 24


@pytest.mark.parametrize("skill", [5, 9, 13])
def test_a_skill_beats_the_one_four_below(skill):
    assert match("duel", ai(skill), ai(skill - 4), games=16, seed=0).wins >= 12


def test_a_high_skill_varies_its_openings():
    position = Position.parse("duel e4,e6 10,10 - 0")
    assert len({best_move(position, skill=14, seed=seed) for seed in range(20)}) > 1
