"""The pages of Walls in the pseudo-language: nothing stays English, and everything fits a phone."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.online_page import OVERFLOW, OnlinePage, in_turn
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.walls_page import WallsPage

ENGLISH = re.compile("[A-Za-z]{2}")


def check(walls):
    """The game page never scrolls, and its note has a fixed height."""
    assert_translated_and_fits(walls.page)
    assert walls.page.evaluate(OVERFLOW) == []
    assert walls.note.evaluate("note => note.scrollHeight <= note.clientHeight + 4")


def press(walls, *ids):
    for button in ids:
        walls.page.locator(f"#{button}").click()


def test_the_set_up_and_the_rules(open_page):
    page = open_page("/walls", "phone", **IN_PSEUDO)
    assert_translated_and_fits(page)
    page.locator("[value=race]").check()
    page.locator("[value=device]").check()
    assert_translated_and_fits(page)
    page.goto("/walls/rules")
    assert_translated_and_fits(page)


def test_a_game_against_the_ai_from_its_first_move_to_its_replay(open_page):
    walls = WallsPage.start(open_page, "phone", IN_PSEUDO, opponent="ai", level=1)
    expect(walls.page.locator(".seat bdi").last).not_to_have_text(ENGLISH)
    check(walls)
    walls.play_by_api("a1h")
    walls.ready().tap("a1v")
    expect(walls.note).to_have_class(re.compile("warning"))
    check(walls)
    press(walls, "drop-wall", "routes", "hint")
    expect(walls.board.locator(".suggestion")).to_be_visible()
    walls.board.press("ArrowLeft")
    check(walls)
    for button in ("open-menu", "ask-resign", "resign"):
        check(walls)
        press(walls, button)
    expect(walls.page.locator("#result")).to_be_visible()
    check(walls)
    walls.page.keyboard.press("Escape")
    press(walls, "step-back")
    expect(walls.page.locator("#step-on")).to_have_attribute("aria-disabled", "false")
    check(walls)


def test_four_on_one_device_go_by_translated_colours_except_in_the_export(open_page):
    walls = WallsPage.start(open_page, "phone", IN_PSEUDO, mode="four")
    walls.play_by_api("f2", "a1h", "c3v")
    press(walls, "open-menu", "ask-resign", "resign")
    expect(walls.page.locator(".seat.out")).to_be_visible()
    expect(walls.page.locator("#seats")).not_to_contain_text(re.compile("Blue|Violet"))
    check(walls)
    export = walls.page.request.get("/api/me/export", headers={"Wallwise-Language": "el"}).json()
    assert export["games"][0]["seats"] == ["Blue", "Orange", "Green", "Violet"]


def test_a_ranked_game_its_score_and_its_rematch(open_page):
    room = {"mode": "race", "public": True, "bank_seconds": 300}
    players = OnlinePage.table(partial(open_page, **IN_PSEUDO), "phone", "phone", **room)
    first, second = in_turn(players)
    press(second, "react")
    check(second)
    for player, wall in zip(
        [first, second] * 3, ["a1h", "a3h", "a5h", "a7h", "c1h", "c3h"], strict=True
    ):
        player.move_by_api(wall)
    press(second, "open-menu", "ask-resign")
    check(second)
    press(second, "resign")
    expect(first.page.locator("#rank")).to_be_visible()
    press(second, "result-again")
    expect(first.page.locator("#rematch-status")).not_to_be_empty()
    check(first)
    second.page.keyboard.press("Escape")
    check(second)
