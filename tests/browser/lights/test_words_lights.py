"""The Lights pages in another language, and their dates in another region."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lights_page import path_of, press, ready
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.lights.samples import longer_way
from wallwise.lights import Level, solve
from wallwise.lights.tutorial import LESSONS

TITLE = "My own"


def tap_and_check(page, control, shown, *typed):
    page.locator(control).tap()
    expect(page.locator(shown).first).to_be_attached()
    assert_translated_and_fits(page, *typed)


def test_a_puzzle_is_played_with_help(open_page):
    page = ready(open_page(path_of(title=TITLE), "phone", **IN_PSEUDO))
    assert_translated_and_fits(page, TITLE)
    for key in "LRLZ":  # the edge, a step, a used border, undo
        press(page, key)
        assert_translated_and_fits(page, TITLE)
    tap_and_check(page, "#hint", "#hint-again:not([hidden])", TITLE)
    tap_and_check(page, "#hint", ".lights-hint g", TITLE)
    tap_and_check(page, "#pencil", ".pencilling", TITLE)
    page.keyboard.press("Shift+ArrowUp")
    tap_and_check(page, "#pencil", ".lights-pencil-mark", TITLE)
    press(page, "R")
    tap_and_check(page, "#reset", "#reset.armed", TITLE)
    tap_and_check(page, "#open-menu", "#menu[open]", TITLE)
    tap_and_check(page, "#menu [data-asks-solution]", "#solution-question[open]", TITLE)
    tap_and_check(page, "#confirm-solution", "#solution[open]", TITLE)
    tap_and_check(page, "#solution-forward", "#solution-caption[aria-live=polite]", TITLE)
    page.keyboard.press("Escape")
    press(page, "URRULURU")
    expect(page.locator("#result")).to_be_visible()
    assert_translated_and_fits(page, TITLE)


def test_the_hub_translates_a_name_that_is_saved_in_english(open_page):
    page = open_page("/lights/rules", "phone", **IN_PSEUDO)
    assert_translated_and_fits(page)
    page.route("**/api/lights/levels", lambda route: route.abort(), times=1)
    page.goto("/lights/new?size=4x4&difficulty=medium")
    expect(page.locator("#failed")).to_be_visible()
    assert_translated_and_fits(page)
    page.locator("#retry").tap()
    assert_translated_and_fits(ready(page))
    name = page.locator("h1").inner_text()
    assert "4 × 4 · Medium" in page.evaluate("Object.values(localStorage).join()")

    page.goto("/lights/open?level=/lights/daily/soon")
    expect(page.locator("#continue-detail")).to_contain_text(name)
    expect(page.locator("#problem")).to_be_visible()
    assert_translated_and_fits(page)


def test_the_lesson_with_the_longest_title(open_page):
    lesson = max(LESSONS, key=lambda lesson: len(lesson.title))
    path = f"/lights/tutorial?lesson={LESSONS.index(lesson) + 1}"
    page = ready(open_page(path, "phone", **IN_PSEUDO))
    assert_translated_and_fits(page)
    press(page, solve(lesson.level).solution)
    expect(page.locator("#result")).to_be_visible()
    assert_translated_and_fits(page)


def test_a_past_daily_and_its_calendar(open_page, client):
    daily = client.get("/api/lights/dailies/2026-02-03").json()
    page = ready(open_page("/lights/daily/2026-02-03", "phone", **IN_PSEUDO))
    expect(page.locator("#everyone tr")).to_have_count(4)
    tap_and_check(page, "#hint", "#hint-again:not([hidden])")
    press(page, longer_way(Level.parse(daily["code"])))
    expect(page.locator("#everyone .own")).to_be_visible()
    assert_translated_and_fits(page)

    page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    page.locator("#daily-share").tap()
    assert re.fullmatch("[^A-Za-z]+2026-02-03[^A-Za-z]+", page.evaluate("window.shared"))

    page.goto("/lights/dailies?month=2026-02")
    expect(page.locator("a.solved")).to_be_visible()
    assert_translated_and_fits(page)


@pytest.mark.parametrize(
    ("region", "first_weekday", "name"),
    [
        ("en", "Mon", "Daily · 17 Feb 2026"),
        ("en-GB", "Mon", "Daily · 17 Feb 2026"),
        ("en-US", "Sun", "Daily · Feb 17, 2026"),
    ],
)
def test_dates_are_written_as_the_region_does(client, region, first_weekday, name):
    headers = {"Accept-Language": region}
    calendar = client.get("/lights/dailies?month=2026-02", headers=headers).text
    assert re.findall(r'<th scope="col">(\w+)', calendar)[0] == first_weekday
    assert f"<h1>{name}</h1>" in client.get("/lights/daily/2026-02-17", headers=headers).text
