"""Pages that lose the network, or sleep through a night."""

from datetime import date, timedelta

import pytest

from tests.support.server import Server
from wallwise.lights import Level, solve

IS_KEPT = "return caches.match(location.href, {ignoreVary: true}).then(Boolean)"
IS_SERVED = "return navigator.serviceWorker.ready.then(({active}) => active.state === 'activated')"
# Their clocks show the same time, a day apart.
A_DAY_BEHIND, A_DAY_AHEAD = "Etc/GMT+12", "Etc/GMT-12"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, trusted_proxies="127.0.0.1", time_zone=A_DAY_BEHIND) as server:
        yield server


def open_daily(tab):
    """Its day and its solution."""
    tab.open("/lights/daily")
    tab.find("#board .lights-player")
    daily = tab.api("GET", "/api/lights/dailies/today")
    return daily["day"], solve(Level.parse(daily["code"])).solution


def test_a_daily_is_finished_offline_and_its_result_is_sent_later(tab, network):
    day, solution = open_daily(tab)
    tab.until(lambda: tab.run(IS_KEPT) and tab.run(IS_SERVED), "the page to be kept")
    tab.press(*solution[:2])
    tab.find("#moves", "2")

    network.unplug()
    tab.open("/")
    tab.find("h1", "The site can’t be reached")
    tab.click("#kept-puzzles a", "Daily")
    tab.find("#moves", "2")
    tab.press(*solution[2:])
    tab.find("#daily-own", "will be sent")

    network.mend()
    tab.open("/leaderboards")

    def recorded():
        return (tab.api("GET", f"/api/lights/dailies/{day}")["you"] or {}).get("moves")

    assert tab.until(recorded, "the result to arrive") == solution


def test_a_tab_that_wakes_the_next_day_shows_that_day(tab, server):
    day, solution = open_daily(tab)
    tab.press(*solution)
    tab.find("#figure-solved", "1")
    tab.open("/lights/dailies")
    tab.find("a", "See today’s result")

    with tab.in_background():
        server.stop()
        server.environment["WALLWISE_TIME_ZONE"] = A_DAY_AHEAD
        server.start()

    tomorrow = date.fromisoformat(day) + timedelta(days=1)
    tab.find(f"[aria-current=date][href$='{tomorrow}']")
    tab.click("a", "Play today’s daily")
    tab.find("#moves", "0")
    assert tab.driver.current_url.endswith(f"/lights/daily/{tomorrow}")
