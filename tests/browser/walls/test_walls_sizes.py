"""Boards of other sizes, and handicaps, from the forms to the review."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.modules import with_load
from tests.browser.online_page import OVERFLOW
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.walls_page import WallsPage
from wallwise.features.games.views import board_view
from wallwise.walls.modes import ALL_MODES, MODES


def choose_size(page, width, height):
    page.locator("[value=sized]").check()
    page.locator("#width").select_option(str(width))
    page.locator("#height").select_option(str(height))


def test_a_small_board_with_a_handicap_is_set_up_played_again_and_reviewed(open_page):
    page = open_page("/walls", "phone")
    choose_size(page, 9, 9)
    expect(page.get_by_label("Walls each").last).to_be_disabled()
    choose_size(page, 6, 4)
    expect(page.locator("#stock-sized :checked")).to_have_text("3 (usual)")
    page.locator("[value=device]").check()
    page.locator("[name=handicap][value='1']").check()
    page.get_by_label("Walls for that side").select_option(label="0 of 3")
    page.reload()
    expect(page.locator("#handicap-stock :checked")).to_have_text("0 of 3")
    assert violations(page) == []
    page.locator("#start").click()

    walls, start = WallsPage(page).ready(), "duel-6x4 c1,c4 3,0 - 0"
    assert walls.game()["start"] == start
    walls.play("e3h", "b4", "c2", "a4", "c3", "a3", "c4", by=WallsPage.touch)
    finished = page.url
    page.locator("#result-again").click()
    expect(page).not_to_have_url(finished)
    assert walls.ready().game()["start"] == start

    page.goto(f"{finished}/review")
    expect(page.locator("#board [data-square]")).to_have_count(24)
    page.goto("/profile")
    expect(page.locator(".past-game")).to_contain_text("Duel 6×4 · with a handicap")
    page.goto("/")
    expect(page.locator(".picture [data-square]")).to_have_count(24)


@pytest.mark.parametrize("mode", ["duel-3x3", "duel-3x11", "duel-11x3", "duel-11x11"])
def test_the_extreme_boards_fit_a_phone_and_take_a_wall_in_the_far_corner(open_page, mode):
    walls, board = WallsPage.start(open_page, "phone", mode=mode, stock=15), ALL_MODES[mode]
    corner = f"{chr(ord('a') + board.width - 2)}{board.height - 1}h"
    walls.play(corner, by=WallsPage.touch)
    assert walls.position().walls == (corner,)
    assert walls.page.evaluate(OVERFLOW) == []


def test_the_forms_offer_sizes_and_the_browser_lays_each_out_as_the_server_does(open_page):
    page = open_page("/walls", "phone", **IN_PSEUDO)
    choose_size(page, 11, 11)
    page.locator("[name=handicap][value='0']").check()
    assert_translated_and_fits(page)
    sizes = {name: board_view(mode) for name, mode in ALL_MODES.items() if name not in MODES}
    layouts = page.evaluate(
        with_load("""async (names) => {
            const { layoutOf } = await load("features/games/static/board/sizes.js");
            return JSON.stringify(Object.fromEntries(names.map((name) => [name, layoutOf(name)])));
        }"""),
        list(sizes),
    )
    assert json.loads(layouts) == json.loads(json.dumps(sizes))

    page.goto("/walls/online#invite")
    choose_size(page, 4, 7)
    page.locator("#stock-sized").select_option("0")
    assert_translated_and_fits(page)
    page.locator("[name=who][value=public]").check()
    expect(page.locator("[name=mode][value=duel]")).to_be_checked()
    page.locator("[name=who][value=friend]").check()
    page.locator("[value=sized]").check()
    page.locator("#create-room").click()
    page.wait_for_url("**/r/*")
    room = page.request.get(page.url.replace("/r/", "/api/rooms/")).json()
    assert (room["mode"], room["stock"]) == ("duel-4x7", 0)

    page.goto("/events/new")
    page.locator("#more summary").click()
    choose_size(page, 5, 7)
    assert_translated_and_fits(page)
    with page.expect_request("**/api/events") as asked:
        page.locator("#create").click()
    assert asked.value.post_data_json["mode"] == "duel-5x7"
