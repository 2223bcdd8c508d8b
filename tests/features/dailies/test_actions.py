from dataclasses import replace
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from wallwise.features.dailies import actions as dailies
from wallwise.features.dailies.days import time_until_next
from wallwise.lights import Level
from wallwise.lights.daily import daily_level
from wallwise.play.errors import Refusal
from wallwise.play.streak import DAY

MONDAY = date(2027, 3, 1)
LEVEL = Level.from_dict(
    {
        "format": 1,
        "colors": "RYB",
        "tiles": ["R.", ".."],
        "start": [1, 0],
        "gates": [{"at": [0, 0], "side": "up", "on": "R"}],
        "par": 2,
    }
)
PAR, LONGER = "UU", "RULU"


def report(site, player, day, **what):
    site(dailies.keep, day, LEVEL)
    site(dailies.report, player.id, day, **what)
    return site(dailies.look, day, player.id)


def test_size_and_colours_change_from_day_to_day_and_a_date_gives_one_level():
    week = [daily_level(MONDAY + number * DAY) for number in range(8)]
    for one, next_one in pairwise(week):
        assert (one.rows, one.columns) != (next_one.rows, next_one.columns)
        assert one.colors != next_one.colors
    assert {level.grade for level in week} == {"medium"}
    daily_level.cache_clear()  # so that it is generated again
    assert daily_level(MONDAY) == week[0]


def test_story_2_opened_at_23_58_and_solved_at_00_03(site):
    player, latecomer = site.guests(2)
    site.set_time("2027-03-01 23:58Z")
    report(site, player, MONDAY)
    site.set_time("2027-03-02 00:03Z")
    assert report(site, player, MONDAY, moves=PAR).own_statistics.streak == 1
    assert report(site, player, MONDAY + DAY, moves=PAR).own_statistics.streak == 2
    late = report(site, latecomer, MONDAY, moves=PAR).own_statistics
    assert (late.solved, late.streak) == (1, 0)


@pytest.mark.parametrize(("midnight", "hours"), [("03-28 00:00+01", 23), ("10-31 00:00+02", 25)])
def test_story_3_the_date_does_not_slip_and_tomorrow_is_not_served(site, midnight, hours):
    site.zone = ZoneInfo("Europe/Berlin")
    site.set_time(f"2027-{midnight}")
    tomorrow = date.fromisoformat(f"2027-{midnight[:5]}") + DAY
    assert site(lambda _, now: time_until_next(now)) == hours * 3600 * 1000
    site.wait(hours * 3600 - 1)
    with pytest.raises(Refusal, match="not out yet"):
        site(dailies.stored_level, tomorrow)
    site.wait(1)
    assert site(dailies.stored_level, tomorrow) is None


def test_story_3_another_generator_leaves_a_stored_daily_alone(site):
    site(dailies.keep, MONDAY, LEVEL)
    site(dailies.keep, MONDAY, replace(LEVEL, tiles=("RB", "..")))
    assert site(dailies.stored_level, MONDAY) == LEVEL


def test_the_first_finish_counts_and_the_solution_feeds_no_streak(site):
    honest, shown = site.guests(2)
    report(site, honest, MONDAY, moves=LONGER, hint=True)
    report(site, honest, MONDAY, moves=PAR, solution_shown=True)
    report(site, shown, MONDAY, solution_shown=True)
    daily = report(site, shown, MONDAY, moves=PAR)
    assert (daily.solvers_by_length, daily.own_statistics.streak) == ({4: 1}, 0)
    assert site(dailies.look, MONDAY, honest.id).own_statistics == (1, 1, 0, 1, 1)


@pytest.mark.parametrize("moves", ["", "U", "LL", "UUU", "X"])
def test_moves_are_replayed_before_they_are_accepted(site, moves):
    with pytest.raises(Refusal) as refused:
        report(site, site.guest(), MONDAY, moves=moves)
    assert refused.value.code == "not_a_solution"


def test_a_missed_day_ends_the_streak_but_not_the_best_one(site):
    player = site.guest()
    for number in (0, 1, 2, 4):
        site.set_time(f"{MONDAY + number * DAY} 12:00Z")
        statistics = report(site, player, MONDAY + number * DAY, moves=PAR).own_statistics
    assert (statistics.streak, statistics.best_streak, statistics.at_par) == (1, 3, 4)
