"""A Lights race on a phone. The organiser and the other racers use the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.daily_page import wake
from tests.browser.lights_page import moves_made, press, ready
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.support.race import Race
from wallwise.lights import Level, solve

SOLUTIONS = "**/levels/*/solve"


@pytest.fixture
def race(server):
    with Race(server, title="<i>4B</i>") as race:
        yield race


@pytest.fixture
def enter(open_page, race):
    def enter(**options):
        page = open_page("/healthz", "phone", **options)
        page.request.post("/api/guests", data={})
        assert page.request.post(f"{race.api}/join", data={"name": "Anna"}).ok
        race.order("start")
        page.goto(f"{race.path}/race")
        return at_level(page, 1)

    return enter


def at_level(page, number):
    page.wait_for_url(f"**/race?level={number}")
    return ready(page)


def level_of(page):
    return Level.parse(page.evaluate("JSON.parse(window['page-data'].textContent).code"))


def way_out(page):
    return solve(level_of(page)).solution


def test_a_race_from_the_code_to_the_podium(open_page, race):
    rival = race.join("Ben")
    page = open_page(race.path, "phone")
    page.get_by_label("Your name", exact=True).fill("Anna")
    page.get_by_role("button", name="Join", exact=True).tap()
    expect(page.locator("#standings")).to_contain_text("Anna")
    race.order("start")

    expect(at_level(page, 1).locator("h1")).to_have_text("<i>4B</i> Level 1 of 3")
    expect(page.locator("#race-time")).to_have_text(re.compile(r"1[0-5]:\d\d"))
    expect(page.locator("#hint, [data-asks-solution], #edit-copy")).to_have_count(0)
    first = way_out(page)
    press(page, "P")
    page.locator(f"#mark-{first[0]}").press("Enter")
    press(page, "P")
    expect(page.locator("#board [data-mark=must]")).to_have_count(1)
    press(page, first[:2] + "H")
    page.reload()
    assert moves_made(ready(page)) == 2
    page.get_by_role("button", name="Skip").tap()

    expect(at_level(page, 2).locator("#status")).to_contain_text("Level 1 is skipped.")
    second = way_out(page)
    press(page, second)
    expect(at_level(page, 3).locator("#status")).to_contain_text(
        f"Level 2 is solved, in {len(second)} moves"
    )
    expect(page.locator("#race-place")).to_have_text("1 of 2")
    race.solve(rival, 1), race.solve(rival, 2)
    expect(page.locator("#race-place")).to_have_text("2 of 2")
    expect(page.locator("#banner")).to_have_count(0)
    assert violations(page) == []

    page.get_by_role("button", name="Levels").tap()
    assert violations(page) == []
    page.get_by_role("link", name="Level 1 Skipped").tap()
    assert moves_made(at_level(page, 1)) == 2
    press(page, first[2:])
    expect(at_level(page, 3).locator("#race-solved")).to_have_text("2")
    expect(page.locator("#skip")).to_be_hidden()
    third = way_out(page)
    press(page, third[0])
    page.go_back()  # to level 3, from which level 1 was taken up
    at_level(page, 3).go_back()
    page.get_by_role("link", name="Go to your level").click()
    assert moves_made(at_level(page, 3)) == 1

    race.order("end")
    expect(page.locator("#podium")).to_contain_text("Anna")
    page.get_by_role("link", name="Play the levels").click()
    expect(ready(page).locator("#race-over")).to_contain_text("this level did not count for you")
    assert moves_made(page) == 1
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#hint-again")).to_be_visible()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#status")).to_contain_text(f"You can be out in {len(third) - 1} moves.")
    assert violations(page) == []


def test_a_solution_is_kept_and_sent_until_the_site_has_it(enter, race):
    page = enter()
    page.route(SOLUTIONS, lambda route: route.abort())
    solution = way_out(page)
    press(page, solution)
    expect(page.locator("#race-notice")).to_contain_text("is not confirmed yet")
    press(page, "Z")
    page.reload()
    expect(page.locator("#race-notice")).to_contain_text("is not confirmed yet")
    assert race.standings()["Anna"]["score"] == 0
    page.unroute(SOLUTIONS)
    expect(at_level(page, 2).locator("#race-solved")).to_have_text("1")

    page.route(SOLUTIONS, lambda route: route.fulfill(status=502))
    press(page, way_out(page))
    expect(page.locator("#race-notice")).to_contain_text("is not confirmed yet")
    race.order("end")
    page.unroute(SOLUTIONS)
    wake(page)
    expect(page.locator("#race-notice")).to_contain_text("so it does not count")
    assert violations(page) == []
    page.get_by_role("link", name="Standings", exact=True).tap()
    page.wait_for_url(f"**{race.path}")
    assert race.standings()["Anna"]["score"] == 1


def test_a_solution_whose_answer_was_lost_is_not_called_too_late(enter, race):
    page = enter()
    page.route(SOLUTIONS, lambda route: route.fetch() and route.abort())
    press(page, way_out(page))
    expect(page.locator("#race-notice")).to_contain_text("is not confirmed yet")
    race.order("end")
    page.unroute(SOLUTIONS)
    wake(page)
    page.wait_for_url(f"**{race.path}")
    assert race.standings()["Anna"]["score"] == 1


def test_the_page_follows_the_network_another_device_and_a_pause(enter, race):
    page = enter()
    page.context.set_offline(True)
    expect(page.locator("#race-offline")).to_be_visible()
    page.locator("#skip").tap()
    expect(page.locator("#status")).to_contain_text("can't be reached")
    page.context.set_offline(False)
    expect(page.locator("#race-offline")).to_be_hidden()

    page.request.post(f"{race.api}/levels/1/solve", data={"moves": way_out(page)})
    wake(page)
    at_level(page, 2)
    page.request.post(f"{race.api}/leave")
    page.wait_for_url(f"**{race.path}")


def test_the_race_is_translated_and_fits(enter, race):
    page = enter(color_scheme="dark", **IN_PSEUDO)
    page.locator("#skip").tap()
    assert_translated_and_fits(at_level(page, 2))
    page.route(SOLUTIONS, lambda route: route.abort())
    press(page, way_out(page))
    expect(page.locator("#race-notice")).not_to_be_empty()
    assert_translated_and_fits(page)
    page.unroute(SOLUTIONS)
    wake(page)
    at_level(page, 3).locator("#open-menu").click()
    assert_translated_and_fits(page)
    assert violations(page) == []
    race.order("end")
    page.wait_for_url(f"**{race.path}")
    page.goto(f"{race.path}/race?level=2")
    assert_translated_and_fits(ready(page), "<i>4B</i>")


def test_the_other_lights_pages_say_why_the_solver_refuses(open_page, race):
    racer = race.join("Ben")
    race.order("start")
    code, why = race.level(racer, 1).code, "This level is part of a race."
    page = ready(open_page(f"/lights/play/{code}", "phone"))
    page.locator("#hint").tap()
    expect(page.locator("#status")).to_contain_text(why)
    page.get_by_role("button", name="Solution", exact=True).tap()
    page.locator("#confirm-solution").tap()
    expect(page.locator("#toast")).to_contain_text(why)
    press(page, solve(Level.parse(code)).solution)
    expect(page.locator("#result-text")).to_contain_text("No help used.")

    page.goto(f"/lights/maker?from={code}")
    page.locator("#canvas .lights-gate").wait_for()
    page.locator("#check").click()
    expect(page.locator("#status")).to_contain_text(why)
    page.locator("#share").click()
    expect(page.locator("#ask-text")).to_contain_text(why)
