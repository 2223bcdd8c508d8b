"""Choosing, playing, solving and coming back to a puzzle."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.lights_page import (
    EXAMPLE,
    drag_finger,
    drag_mouse,
    lights_on,
    moves_made,
    path_of,
    points_along,
    press,
    ready,
    swipe,
)
from wallwise.lights import Level, solve

COMPILING_MS = 120_000


def generated_level(page):
    page.wait_for_url("**/lights/play/*", timeout=COMPILING_MS)
    return Level.parse(ready(page).url)


def by_mouse(page, level, moves):
    drag_mouse(page, points_along(page, level.start, moves))


def by_dragging(page, level, moves):
    drag_finger(page, points_along(page, level.start, moves))


def by_keyboard(page, level, moves):
    press(page, moves)


@pytest.mark.parametrize(
    ("device", "play"), [("desktop", by_mouse), ("phone", by_dragging), ("desktop", by_keyboard)]
)
def test_a_generated_level_is_solved_to_the_end(open_page, device, play):
    page = open_page("/lights/new?size=5x6&difficulty=medium", device=device)
    level = generated_level(page)
    expect(page.locator("#result")).to_be_hidden()

    play(page, level, solve(level).solution)

    expect(page.locator("#result")).to_contain_text(f"{level.par} moves: that is par")
    page.get_by_role("link", name="Next puzzle").click()
    page.wait_for_url(lambda url: "/play/" in url and level.code not in url)
    following = generated_level(page)
    assert (following.rows, following.columns, moves_made(page)) == (5, 6, 0)


def test_the_next_puzzle_is_fetched_ahead_and_made_on_demand_if_that_failed(open_page):
    page = ready(open_page(path_of(), device="phone"))
    link = page.locator("#next-puzzle")
    expect(link).to_have_attribute("href", re.compile("/lights/play/"), timeout=COMPILING_MS)
    fetched = Level.parse(link.get_attribute("href"))
    page.route("**/api/lights/levels", lambda route: route.abort())
    example = Level.from_dict(EXAMPLE)
    by_keyboard(page, example, solve(example).solution)

    with page.expect_event("requestfailed"):
        link.tap()
    assert generated_level(page) == fetched

    page.unroute("**/api/lights/levels")
    by_keyboard(page, fetched, solve(fetched).solution)
    with page.expect_request("**/lights/new?*"):
        link.tap()
    page.wait_for_url(lambda url: "/play/" in url and fetched.code not in url)
    assert generated_level(page).grade == fetched.grade


def test_swipes_solve_a_level_and_a_long_way_is_shown_against_par(open_page):
    page = ready(open_page(path_of(), device="phone"))
    for move in "UURDRRULURU":
        swipe(page, move)
    expect(page.locator("#result")).to_contain_text("11 moves, 2 over par")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_focused()
    press(page, "Z")
    expect(page.locator("#board")).to_be_focused()


def test_swiping_or_dragging_back_undoes_but_the_arrow_key_only_bumps(open_page):
    page = ready(open_page(path_of(), device="phone"))
    drag_finger(page, points_along(page, EXAMPLE["start"], "UUD"))
    assert (moves_made(page), lights_on(page)) == (1, "RYB")
    press(page, "D")
    assert moves_made(page) == 1
    expect(page.locator("#status")).to_contain_text("only once")
    swipe(page, "D")
    assert (moves_made(page), lights_on(page)) == (0, "")


def test_a_tap_steps_only_to_a_tile_beside_the_player(open_page):
    page = ready(open_page(path_of(), device="phone"))
    _, near, far = points_along(page, EXAMPLE["start"], "UU")
    page.touchscreen.tap(*far)
    assert moves_made(page) == 0
    page.touchscreen.tap(*near)
    assert moves_made(page) == 1


def test_walls_gates_and_the_trail_show_the_walk(open_page):
    page = ready(open_page(path_of()))
    expect(page.locator(".lights-wall.open, .lights-gate.open")).to_have_count(0)
    press(page, "U")
    expect(page.locator(".lights-wall.open")).to_have_count(1)
    expect(page.locator(".lights-gate.open")).to_have_count(0)
    press(page, "U")
    expect(page.locator(".lights-gate.open .lights-arrow")).to_be_visible()
    expect(page.locator(".lights-trail").first).to_have_attribute("d", "M50 350L50 300")
    expect(page.locator(".lights-trail").last).to_have_attribute("d", "M50 200L50 150")
    expect(page.locator(".lights-arrowhead[data-side=up]")).to_have_count(2)
    expect(page.locator("#announcer")).to_contain_text("Lights on: red and blue. The gate is open.")


def test_progress_survives_a_reload_and_is_offered_again(open_page):
    page = ready(open_page(path_of()))
    press(page, "UUR")
    page.reload()
    assert (moves_made(ready(page)), lights_on(page)) == (3, "")
    page.get_by_role("link", name="Back to Lights").click()
    page.get_by_role("link", name="Continue").click()
    press(ready(page), "Z")
    assert (moves_made(page), lights_on(page)) == (2, "RB")


@pytest.mark.parametrize(
    ("save", "moves"),
    [
        ('{"version":1,"puzzles":[{"code":CODE,"moves":"UU","name":"4 × 4","solved":false}]}', 2),
        ('{"version":1,"puzzles":[null,{"code":CODE,"moves":"UDR"}]}', 1),
        ('{"version":1,"puzz', 0),
    ],
    ids=["version 1", "an illegal move", "cut off"],
)
def test_a_save_opens_as_far_as_it_makes_sense(open_page, save, moves):
    page = ready(open_page(path_of()))
    text = save.replace("CODE", json.dumps(path_of().rpartition("/")[2]))
    page.evaluate("text => localStorage.setItem('wallwise.lights', text)", text)
    page.reload()
    assert moves_made(ready(page)) == moves


def test_the_chosen_size_and_difficulty_are_used_and_remembered(open_page):
    page = open_page("/lights", device="phone")
    expect(page.get_by_role("link", name="Continue")).to_be_hidden()
    page.get_by_role("group", name="Rows").get_by_label("8").check()
    page.get_by_role("group", name="Columns").get_by_label("4").check()
    page.get_by_label("Medium").check()
    page.get_by_role("button", name="New puzzle").click()
    level = generated_level(page)
    assert (level.rows, level.columns) == (8, 4)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="New puzzle").click()
    expect(page.get_by_label("Medium")).to_be_checked()
    expect(page.get_by_role("group", name="Rows").get_by_label("8")).to_be_checked()
