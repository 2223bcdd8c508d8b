"""The journey's pages, and progress that follows the player."""

import json

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lights_page import EXAMPLE, path_of, press, ready
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from wallwise.lights import Level, solve
from wallwise.lights.journey import chapters

RESULTS = "**/api/lights/results"
LEVEL = Level.from_dict(EXAMPLE)
FIRST = chapters()[0].levels


def way_out(level):
    return solve(level).solution


def expect_stars(locator, count):
    expect(locator).to_have_attribute("data-stars", str(count))


def solved_elsewhere(page, stops):
    assert page.request.post("/api/guests", data={}).ok
    for stop in stops:
        walk = {"level": stop.code, "moves": way_out(stop.level)}
        assert page.request.post("/api/lights/results", data=walk).ok


def second_device(open_page, page, path):
    second = open_page("/healthz")
    second.context.add_cookies(page.context.cookies())
    second.goto(path)
    return second


def test_a_visitor_begins_and_their_stars_reach_a_second_device(open_page):
    page = open_page("/", "phone")
    page.get_by_role("link", name="Journey").tap()
    begin = page.get_by_role("link", name="Begin")
    expect(begin).to_be_in_viewport(ratio=1)
    begin.tap()
    with page.expect_response(RESULTS):
        press(ready(page), way_out(FIRST[0].level))
    expect_stars(page.locator("#earned-stars"), 3)
    assert violations(page) == []
    page.get_by_role("link", name="Next level").tap()
    expect(page.locator("h1")).to_contain_text("Level 2 of 10")

    second = second_device(open_page, page, "/lights/journey")
    expect(second.get_by_role("link", name="Go on")).to_contain_text("level 2")
    assert violations(second) == []
    second.get_by_role("link", name="1 3 stars of 3").click()
    expect(second.get_by_role("img", name="Your best: 3 stars of 3")).to_be_visible()


def test_the_seventh_opens_the_next_chapter_and_leads_there(open_page):
    page = open_page("/healthz", "phone")
    solved_elsewhere(page, FIRST[:6])
    with page.expect_response("**/api/lights/journey"):
        page.goto("/lights/journey/1/10")
    press(ready(page), way_out(FIRST[9].level))
    expect(page.locator("#toast")).to_contain_text("A new chapter is open")
    page.get_by_role("link", name="Next chapter").tap()
    expect(page.locator("h1")).to_contain_text(chapters()[1].title)


def test_a_result_made_offline_waits_and_later_help_does_not_spoil_it(open_page):
    page = open_page("/healthz", "phone")
    solved_elsewhere(page, [])
    page.goto("/lights/journey/1/1")
    ready(page)
    page.route(RESULTS, lambda route: route.abort())
    moves = way_out(FIRST[0].level)
    press(page, moves)
    expect(page.locator("#result-note")).to_contain_text("will be sent")
    press(page, "Z")
    with page.expect_response("**/api/lights/hint"):
        press(page, "H")
    expect(page.locator("#hint")).to_have_attribute("aria-busy", "false")
    press(page, moves[-1])
    expect_stars(page.locator("#earned-stars"), 1)
    expect_stars(page.locator("#best-stars"), 3)
    page.get_by_role("link", name="Back to the map").tap()
    expect(page.locator("#unsent")).to_contain_text("not shown yet")
    page.unroute(RESULTS)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_stars(page.locator("#level-1-1 .stars"), 3)
    expect(page.locator("#unsent")).to_be_empty()


def test_help_from_another_device_is_named_in_the_result(open_page):
    page = open_page("/healthz")
    solved_elsewhere(page, [])
    assert page.request.post("/api/lights/solve", data={"level": LEVEL.code}).ok
    page.goto(path_of())
    press(ready(page), way_out(LEVEL))
    expect(page.locator("#result-text")).to_contain_text("Solution seen.")
    expect_stars(page.locator("#earned-stars"), 1)
    expect(page.locator("#result-note")).to_contain_text("after a day")


def test_the_first_release_s_results_and_lessons_are_taken_over(open_page):
    page = open_page("/healthz")
    hinted, other = {"hint": True, "solution": False}, FIRST[0]
    solved = {"name": "Old", "solved": True}
    puzzles = [
        solved | {"code": "L1damaged", "moves": "U"},
        solved
        | {"code": LEVEL.code, "moves": way_out(LEVEL), "help": hinted, "solvedWith": hinted},
        solved | {"code": other.code, "moves": way_out(other.level)},
    ]
    save = json.dumps({"version": 1, "puzzles": puzzles, "lesson": 3})
    page.evaluate("save => { localStorage['wallwise.lights'] = save }", save)
    page.goto("/lights")
    page.wait_for_function("""() => localStorage["wallwise.lights.lessons"]?.includes("true")
      && !Object.keys(localStorage).some((key) => key.includes(".result."))""")
    export = page.request.get("/api/me/export").json()
    assert sorted(result["stars"] for result in export["lights_results"]) == [1, 3]
    assert export["lights_help"] == []
    assert export["lights_lessons_done"] == ["lights-3"]


def test_the_tutorial_goes_on_where_another_device_left_it(open_page):
    page = open_page("/healthz")
    solved_elsewhere(page, [])
    page.goto("/lights/tutorial")
    with page.expect_response("**/api/me/lessons"):
        press(ready(page), "DRRR")
    expect(second_device(open_page, page, "/lights").locator("#learn")).to_contain_text("lesson 2")


def test_the_browser_forgets_help_after_a_day(open_page):
    page = ready(open_page(path_of()))
    press(page, "H")
    page.wait_for_function("() => JSON.parse(localStorage['wallwise.lights']).boards.length")
    page.evaluate("""() => {
      const save = JSON.parse(localStorage["wallwise.lights"]);
      save.boards[0].at -= 24 * 3600 * 1000;
      localStorage["wallwise.lights"] = JSON.stringify(save);
    }""")
    with page.expect_response(RESULTS) as sent:
        press(page, way_out(LEVEL))
    assert sent.value.json()["stars"] == 3


def test_the_map_and_a_level_are_translated_and_fit(open_page):
    page = open_page("/lights/journey", "phone", **IN_PSEUDO)
    assert_translated_and_fits(page)
    page.goto("/lights/journey/1/10")
    with page.expect_response(RESULTS):
        press(ready(page), way_out(FIRST[9].level))
    assert_translated_and_fits(page)
