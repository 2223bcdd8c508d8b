import pytest

from wallwise.features.games import actions as games
from wallwise.features.players import presence
from wallwise.features.streaks import actions as streaks

NEW_YORK, LOS_ANGELES, SYDNEY = "America/New_York", "America/Los_Angeles", "Australia/Sydney"


def play_at(site, player, time, zone):
    site.set_time(time)
    site(presence.note_request, player.id, zone)
    site.win(player, site.guest(), moves=2, public=False)
    return site.profile(player).streak.days


@pytest.mark.parametrize(
    "diary",
    [
        {"03-13 23:59-05": 1, "03-14 00:01-05": 2, "03-14 23:59-04": 2, "03-15 00:01-04": 3},
        {"11-06 23:59-04": 1, "11-07 00:01-04": 2, "11-07 23:59-05": 2, "11-08 00:01-05": 3},
    ],
    ids=["spring", "autumn"],
)
def test_story_16_the_nights_when_daylight_saving_changes(site, diary):
    player = site.guest(zone=NEW_YORK)
    assert {time: play_at(site, player, f"2027-{time}", NEW_YORK) for time in diary} == diary


@pytest.mark.parametrize(
    "diary",
    [
        [("06-01 09:00-04", NEW_YORK, 1), ("06-02 23:00+01", "Europe/London", 2)],
        [("06-02 00:30+01", "Europe/London", 1), ("06-02 09:00-04", NEW_YORK, 1)],
        # Across the date line, 2 June never happens, and then 3 June happens twice.
        [
            ("06-01 20:00-07", LOS_ANGELES, 1),
            ("06-03 22:00+10", SYDNEY, 2),
            ("06-04 00:10+10", SYDNEY, 3),
            ("06-03 22:00-07", LOS_ANGELES, 3),
            ("06-04 12:00-07", LOS_ANGELES, 3),
            ("06-05 12:00-07", LOS_ANGELES, 4),
        ],
    ],
    ids=["east", "west", "date line"],
)
def test_story_16_flying(site, diary):
    player = site.guest(zone=diary[0][1])
    counted = [play_at(site, player, f"2027-{time}", zone) for time, zone, _ in diary]
    assert counted == [days for *_, days in diary]


def test_a_game_across_midnight_marks_both_days_for_those_who_moved(site):
    site.set_time("2027-03-01 23:59:50Z")
    players = site.guests(2)
    game = site.start(players)
    first = game.game.turn
    site.play(game)
    site.wait(20)
    site(games.resign, game.id, players[0].id)
    assert [site.profile(players[seat]).streak.days for seat in (first, 1 - first)] == [2, 0]


def test_story_17_a_streak_that_was_got_back_stays_back(site):
    player, forgetful = site.guests(2)
    site.win(player, forgetful)
    site.wait(3 * 86400)
    for _ in range(2):
        site(streaks.restore, player)
        streak = site.profile(player).streak
        assert (streak.days, streak.lit, len(streak.bridged), streak.to_bridge) == (
            1,
            False,
            2,
            set(),
        )
    site.wait(5 * 86400)
    assert site.profile(forgetful).streak.to_bridge
    site.wait(86400)
    assert not site.profile(forgetful).streak.to_bridge
