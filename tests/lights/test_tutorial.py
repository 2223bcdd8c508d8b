"""Each lesson can be solved at its par, and teaches the rule it is named for."""

import pytest

from wallwise.lights import Level, replay, solve
from wallwise.lights.tutorial import LESSONS

LEVELS = {lesson.title: lesson.level for lesson in LESSONS}


@pytest.mark.parametrize("title", LEVELS)
def test_a_lesson_is_a_valid_level_with_its_true_par(title):
    level = LEVELS[title]
    assert Level.parse(level.code) == level
    assert len(solve(level).solution) == level.par


@pytest.mark.parametrize(
    ("title", "obvious", "then", "bump"),
    [
        ("Tiles flip lights", "RR", "R", "gate"),
        ("An exact match", "RRD", "R", "gate"),
        ("Each border once", "R", "L", "used"),
        ("Walls and doorways", "R", "R", "wall"),
        ("Walls and doorways", "DR", "R", "wall"),
        ("White: all on", "RDRU", "R", "gate"),
        ("Black: all off", "RR", "R", "gate"),
    ],
)
def test_the_obvious_way_runs_into_the_rule(title, obvious, then, bump):
    assert replay(LEVELS[title], obvious).bump(then) == bump
