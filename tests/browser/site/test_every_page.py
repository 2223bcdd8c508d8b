"""Each page as it opens on a phone. A new page fails here until it can be reached."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.support.gallery import published
from tests.support.hosts import PASSWORD, new_host
from tests.support.race import Race
from wallwise.app import FEATURES

NO_PAGE_OF_THEIR_OWN = {
    "/lights/daily",
    "/lights/journey/next",
    "/lights/open",
    "/service-worker.js",
    "/walls/daily",
    "/walls/puzzles",
}
ROUTES = [route for feature in FEATURES for router in feature.routers for route in router.routes]
# Pages are the routes that OpenAPI leaves out.
PAGES = {route.path for route in ROUTES if not getattr(route, "include_in_schema", True)}
SLOW_CALL = "**/api/lights/levels"


@pytest.fixture(scope="module")
def host(server):
    with closing(new_host(server)) as host:
        yield host


@pytest.fixture(scope="module")
def addresses(server, host):
    """For the pages whose path is not enough."""
    game = host.post("/api/games", json={"mode": "duel-5x5", "opponent": "ai"}).json()["id"]
    host.post(f"/api/games/{game}/resign").raise_for_status()
    room = host.post("/api/rooms", json={"mode": "duel", "days": 3}).json()["code"]
    swiss = host.post("/api/events", json={"format": "swiss"}).json()["code"]
    level = published(host)
    with Race(server) as race:
        host.post(f"{race.api}/join").raise_for_status()
        race.order("start")
        yield {
            "/e/{code}": f"/e/{swiss}",
            "/e/{code}/race": f"{race.path}/race",
            "/e/{code}/screen": f"{race.path}/screen",
            "/games/{game_id}": f"/games/{game}",
            "/games/{game_id}/review": f"/games/{game}/review",
            "/lights/daily/{day}": "/lights/daily",
            "/lights/gallery/{link_end}": f"/lights/gallery/{level['id']}",
            "/lights/journey/{chapter}/{level}": "/lights/journey/next",
            "/lights/play/{code}": f"/lights/play/{level['code']}",
            "/players/{player_id}": f"/players/{host.me['id']}",
            "/r/{code}": f"/r/{room}",
            "/walls/daily/{day}": "/walls/daily",
            "/walls/puzzles/{puzzle_id}": "/walls/puzzles",
            "/walls/review": "/walls/review#game=e2+e8",
        }
    host.post(f"/api/events/{swiss}/end").raise_for_status()


@pytest.mark.parametrize("path", sorted(PAGES - NO_PAGE_OF_THEIR_OWN))
def test_a_page_fits_leads_back_and_passes_axe_light_and_dark(open_page, host, addresses, path):
    page = open_page("/healthz", "phone")
    page.request.post("/api/sessions", data={"name": host.me["name"], "password": PASSWORD})
    if path == "/lights/new":  # which would leave as soon as it has its puzzle
        page.route(SLOW_CALL, lambda _: None)
    assert page.goto(addresses.get(path, path)).ok
    expect(page).to_have_url(re.compile(re.sub(r"{\w+}", "[^/]+", path) + "([?#].*)?$"))
    expect(page.locator("[aria-busy=true]")).to_have_count(0)

    way_back = page.locator(".brand, main a:visible").first.bounding_box()
    assert max(way_back["x"], way_back["y"]) < 44, "the way back is in the top left corner"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []


@pytest.mark.parametrize("game", ["Walls", "Lights"])
def test_both_games_have_the_same_ways_and_the_header_leads_back(open_page, game):
    page = open_page(f"/{game.lower()}", "phone")
    ways = page.get_by_role("navigation", name=game).get_by_role("link")
    expect(ways).to_have_text(["Learn", "Daily puzzle", *[re.compile(".")] * 3, "Rules"])
    ways.last.tap()
    expect(page.locator("h1")).to_have_text(f"Rules of {game}")
    expect(page.locator("header [aria-current]")).to_have_text(game)
