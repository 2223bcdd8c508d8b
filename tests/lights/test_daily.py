from datetime import date, timedelta

import pytest

from wallwise.lights.daily import daily_level
from wallwise.lights.grade import measure
from wallwise.lights.qualities import count_solutions, detour, scenery


@pytest.mark.parametrize("monday", [date(2026, 12, 28), date(2027, 1, 4)])
def test_a_week_of_dailies_rises_within_medium_and_each_has_a_knot_and_few_solutions(monday):
    week = [daily_level(monday + timedelta(days)) for days in range(7)]
    measures = [measure(level) for level in week]
    for level, measured in zip(week, measures, strict=True):
        assert (level.par, level.grade) == (measured.par, measured.grade)
        assert (measured.grade, measured.knot) == ("medium", True)
        assert count_solutions(level) <= 6
        assert detour(level, level.par) >= 4
        assert 3 * len(scenery(level)) <= level.rows * level.columns
    odds = [measured.odds for measured in measures]
    assert odds == sorted(set(odds))
    assert week[0].par < week[3].par < week[6].par
