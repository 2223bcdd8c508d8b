"""Which chapters are open, and where the map says to go on."""

import asyncio
from unittest.mock import Mock

from wallwise.features.journey import FEATURE, actions
from wallwise.features.results import actions as results
from wallwise.features.results import par
from wallwise.features.results.actions import Finish
from wallwise.lights.journey import chapters


def solved(site, player, chapter, levels, over_par=0):
    with site.database.writing() as connection:
        for level in levels:
            stop = chapters()[chapter - 1].levels[level - 1]
            finish = Finish(stop.board, stop.par + over_par, stop.par)
            results.record(connection, site.now(), player.id, finish)
    return site(actions.progress, player.id)


def opened(progress):
    return [leg.number for leg in progress.legs if leg.open]


def test_any_seven_open_the_next_chapter(site):
    player = site.guest()
    six = solved(site, player, 1, [1, 2, 4, 5, 9, 10])
    assert (opened(six), six.next, six.stars) == ([1], (1, 3), 18)
    seven = solved(site, player, 1, [8], over_par=2)
    assert (opened(seven), seven.next, seven.stars) == ([1, 2], (2, 1), 20)


def test_a_skipped_level_and_a_shut_chapter_do_not_lead_astray(site):
    player = site.guest()
    assert solved(site, player, 1, [1, 3]).next == (1, 4)
    assert solved(site, player, 5, [2]).next == (1, 4)


def test_at_the_end_come_skipped_levels_and_then_missing_stars(site):
    player = site.guest()
    for chapter in range(1, 13):
        progress = solved(site, player, chapter, range(2 if chapter == 3 else 1, 11))
    assert progress.next == (3, 1)
    assert solved(site, player, 3, [1], over_par=2).next == (3, 1)
    whole = solved(site, player, 3, [1])
    assert (whole.next, whole.stars, whole.most_stars) == (None, 360, 360)


def test_a_journey_level_s_stars_wait_for_no_search(monkeypatch):
    monkeypatch.delattr(par.searches, "dear_search")
    request, stop = Mock(), chapters()[-1].levels[-1]
    request.app.state.node.features = [FEATURE]
    assert asyncio.run(par.measure(request, stop.level)) == stop.par
