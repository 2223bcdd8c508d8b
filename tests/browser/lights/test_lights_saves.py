"""Whose saves a page opens, and what two tabs make of them."""

import json

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.daily_page import ask_site, open_daily
from tests.browser.lights_page import moves_made, path_of, press, ready
from tests.browser.modules import with_load

REPORTS = "**/api/lights/dailies/*/play"
DRAFT = {
    "title": "Old hall",
    "colors": "RYB",
    "rows": 2,
    "columns": 2,
    "tiles": ["R" + "." * 11] * 12,
    "start": [1, 1],
    "walls": [],
    "gates": [{"side": "left", "index": 0, "on": "R"}],
}


def become(page, cookies=None):
    """Makes the browser a new guest's, or an earlier player's. Gives that player's cookies."""
    page.goto("about:blank")
    page.context.clear_cookies()
    if cookies:
        page.context.add_cookies(cookies)
    else:
        assert page.request.post("/api/guests", data={}).ok
    return page.context.cookies()


def moves_at(page, path):
    page.goto(path)
    return moves_made(ready(page))


def own_levels(page):
    page.goto("/lights/maker")
    page.get_by_role("button", name="My levels").click()
    return page.locator("#levels .maker-open span")


def test_the_next_player_gets_neither_the_route_nor_the_waiting_finish(open_page, client):
    page, _, solution = open_daily(open_page, client)
    first = page.context.cookies()
    page.route(REPORTS, lambda route: route.abort())
    press(page, solution)
    expect(page.locator("#daily-own")).to_contain_text("will be sent")

    become(page)
    page.unroute(REPORTS)
    assert moves_at(page, "/lights/daily") == 0
    expect(page.locator("#everyone-title")).to_contain_text("Everyone")
    assert ask_site(page)["you"]["moves"] is None

    become(page, first)
    assert moves_at(page, "/lights/daily") == len(solution)
    expect(page.locator("#figure-solved")).to_have_text("1")


def test_a_visitor_s_saves_stay_theirs_as_a_guest_and_go_no_further(open_page):
    page = ready(open_page(path_of()))
    press(page, "UU")
    become(page)
    assert moves_at(page, path_of()) == 2
    page.context.clear_cookies()
    assert moves_at(page, path_of()) == 0
    press(page, "U")
    become(page)
    assert moves_at(page, path_of()) == 1


def test_saves_of_the_first_release_open_whole(open_page, client):
    _, daily, solution = open_daily(open_page, client)
    page = open_page("/lights/rules")
    puzzle = {"code": path_of().rpartition("/")[2], "moves": "UU", "name": "Old", "solved": False}
    saves = {
        "wallwise.lights": {"version": 1, "puzzles": [puzzle], "lesson": 3},
        "wallwise.maker.abc": {"version": 1, "savedAt": 1, "draft": DRAFT},
        f"wallwise.daily.{daily['day']}": {"version": 1, "moves": solution, "hint": True},
    }
    texts = {key: json.dumps(save) for key, save in saves.items()}
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)
    become(page)
    with page.expect_response(REPORTS) as sent:
        page.goto("/lights")
    assert (sent.value.json()["you"]["moves"], sent.value.json()["you"]["hint"]) == (solution, True)
    expect(page.locator("#continue")).to_contain_text("Old · 2 moves in")
    expect(page.locator("#learn")).to_contain_text("lesson 4")
    expect(own_levels(page)).to_have_text(["Old hall"])


def test_an_earlier_player_s_level_is_set_apart_and_can_be_copied(open_page):
    page = open_page("about:blank", "phone")
    become(page)
    page.goto("/lights/maker")
    page.get_by_label("Title", exact=True).fill("The guest’s")
    become(page)
    expect(own_levels(page)).to_have_count(0)
    expect(page.locator("#title")).to_have_value("")
    page.get_by_text("Made here as another player").tap()
    assert violations(page) == []
    page.get_by_role("button", name="The guest’s").tap()
    expect(own_levels(page)).to_have_text(["The guest’s"])


def test_forgetting_takes_one_player_s_saves_and_leaves_the_rest(open_page):
    page = open_page("about:blank")
    first = become(page)
    page.goto(path_of())
    press(ready(page), "UU")
    page.goto("/lights/maker")
    page.get_by_label("Title", exact=True).fill("Mine")
    page.evaluate("localStorage['wallwise.muted'] = 'true'")
    become(page)
    moves_at(page, path_of())
    press(page, "U")

    become(page, first)
    page.goto("/lights/rules")
    page.evaluate(
        with_load("""async () => {
      (await load("web/static/storage.js")).forgetSaves();
    }""")
    )
    keys = page.evaluate("Object.keys(localStorage)")
    assert sorted(keys) == ["wallwise.1.lights", "wallwise.muted", "wallwise.players"]


def test_two_tabs_on_one_puzzle_keep_one_walk(open_page):
    page = ready(open_page(path_of()))
    other = page.context.new_page()
    other.goto(path_of())
    press(ready(other), "UUR")
    expect(page.locator("#moves")).to_have_text("3")
    press(page, "Z")
    expect(other.locator("#moves")).to_have_text("2")
    other.reload()
    assert moves_made(ready(other)) == 2
