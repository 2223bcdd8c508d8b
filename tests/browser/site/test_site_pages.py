"""The home, set-up, rules and error pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage


def test_one_tap_starts_a_duel_on_plain_http_and_home_leads_back_to_it(open_page):
    page = open_page("/", "phone", lan=True)
    page.get_by_role("button", name="Play the AI").tap()
    walls = WallsPage(page).ready()
    expect(walls.headline).to_have_text("Your turn")
    walls.play("e2", by=WallsPage.touch)

    page.get_by_role("link", name="Wallwise home").tap()
    page.get_by_role("link", name="Duel against the AI").tap()
    walls.ready().expect_pawn(0, "e2")


def test_both_games_are_on_the_first_screen_of_a_small_phone(open_page):
    page = open_page("/", "phone")
    expect(page.get_by_role("button", name="Play the AI")).to_be_in_viewport(ratio=1)
    lights = page.get_by_role("link", name="Play Lights")
    expect(lights).to_be_in_viewport(ratio=1)
    lights.tap()
    expect(page).to_have_title(re.compile("5 × 5 · Easy · Lights"))


def test_set_up_starts_the_chosen_game_and_remembers_it(open_page):
    page = open_page("/walls", "phone")
    expect(page.get_by_label("10 walls")).to_be_hidden()
    for choice in ["Race", "10 walls", "Friends"]:
        page.get_by_role("radio", name=choice).check()
    page.get_by_role("group", name="First move").get_by_role("radio", name="Orange").check()
    expect(page.get_by_role("group", name="AI skill")).to_be_hidden()
    page.get_by_role("button", name="Start game").tap()
    game = WallsPage(page).ready().game()
    assert (game["kind"], game["position"]) == ("device", "race c1,g1 10,10 - 1")

    page.goto("/walls")
    expect(page.get_by_role("radio", name="10 walls")).to_be_checked()


def test_a_start_that_fails_says_so_and_can_be_tried_again(open_page):
    page = open_page("/")
    page.context.set_offline(True)
    page.get_by_role("button", name="Play the AI").click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    page.context.set_offline(False)
    page.get_by_role("button", name="Play the AI").click()
    WallsPage(page).ready()


@pytest.mark.parametrize("path", ["/", "/walls", "/walls/online", "/walls/rules", "/games/none"])
def test_a_page_draws_its_pictures_fits_a_phone_and_passes_axe(open_page, path):
    page = open_page(path, "phone")
    expect(page.locator("walls-diagram svg").first).to_be_visible()
    expect(page.locator("walls-diagram:empty")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []
