"""Pencil marks: by finger, mouse and keyboard, and how they are kept."""

import json

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.daily_page import open_daily
from tests.browser.lights_page import (
    drag_finger,
    moves_made,
    path_of,
    points_along,
    press,
    ready,
)

LARGE = {"tiles": ["..R....."] * 8, "start": [3, 0], "par": None}
MARKS = """() => Object.fromEntries([...document.querySelectorAll("#board .lights-pencil-mark")]
  .map(({dataset}) => [dataset.border, dataset.mark]))"""


def marks(page):
    return page.evaluate(MARKS)


def middle(page, start, move, off=0):
    (x, y), (next_x, next_y) = points_along(page, start, move)
    return (x + next_x) / 2 + off, (y + next_y) / 2 + off


def test_a_finger_marks_a_large_board_and_never_walks(open_page):
    page = ready(open_page(path_of(**LARGE), "phone"))
    page.get_by_role("button", name="Pencil").tap()
    beside_the_player = middle(page, (3, 0), "R", off=7)
    for expected in {"6,1": "must"}, {"6,1": "never"}, {}:
        page.touchscreen.tap(*beside_the_player)
        assert marks(page) == expected
    drag_finger(page, [middle(page, (5, 5), "R", off) for off in (-6, 0, 6)])
    assert marks(page) == {"10,11": "must"}
    drag_finger(page, points_along(page, (3, 0), "URR"))
    assert marks(page) == dict.fromkeys(["10,11", "5,0", "4,1", "4,3"], "must")
    drag_finger(page, points_along(page, (2, 2), "L"))
    assert "4,3" not in marks(page)
    page.touchscreen.tap(*middle(page, (0, 1), "R"))
    expect(page.locator("#status")).to_have_text("A white wall always blocks.")
    assert violations(page) == []

    for _ in range(2):
        page.get_by_role("button", name="Undo").tap()
    assert (marks(page), moves_made(page)) == ({"10,11": "must"}, 0)
    page.get_by_role("button", name="Pencil").tap()
    drag_finger(page, points_along(page, (3, 0), "U"))
    assert (marks(page), moves_made(page)) == ({"10,11": "must"}, 1)


def test_the_keyboard_marks_and_each_mark_is_spoken(open_page):
    page = ready(open_page(path_of()))
    spoken = page.locator("#announcer")
    press(page, "RPU")
    expect(spoken).to_contain_text("Pencil on gray, row 3, column 2.")
    for _ in range(2):
        page.keyboard.press("Shift+ArrowDown")
    expect(spoken).to_contain_text("Below row 3, column 2: never cross.")
    expect(page.locator("#marks-in-words")).to_have_text("Below row 3, column 2: never cross.")
    page.get_by_role("button", name="Erase").dblclick()
    assert (marks(page), moves_made(page)) == ({}, 1)
    press(page, "Z")
    page.keyboard.press("Escape")
    press(page, "ZR")
    expect(spoken).to_contain_text("Marked up: never cross.")
    press(page, "U")
    assert moves_made(page) == 2
    expect(page.locator("#status")).to_contain_text("You had marked that border as never")


def test_marks_outlast_a_reset_and_a_reload_and_follow_other_tabs(open_page):
    page = ready(open_page(path_of()))
    other = page.context.new_page()
    other.goto(page.url)
    ready(other)
    page.mouse.click(*middle(page, (3, 0), "R"), button="right")
    expect(other.locator("#board [data-mark=must]")).to_have_count(1)
    press(other, "U")
    expect(page.locator("#moves")).to_have_text("1")
    other.close()
    page.locator("#reset").dblclick()
    page.reload()
    assert (marks(ready(page)), moves_made(page)) == ({"6,1": "must"}, 0)


def test_the_tools_stay_in_one_row_while_reset_waits(open_page):
    page = ready(open_page(path_of(), "phone"))
    press(page, "U")
    page.locator("#reset").tap()
    tools = page.locator(".lights-tools > .button").all()
    assert len({tool.bounding_box()["y"] for tool in tools}) == 1


def test_a_save_without_marks_or_with_senseless_ones_opens(open_page):
    page = ready(open_page(path_of()))
    puzzle = {"code": page.url.rpartition("/")[2], "moves": "U", "name": "Old", "solved": False}
    senseless = dict.fromkeys(["x", "2,2", "1,1", "-1,0", "99,0", "0,3"], "must") | {"1,0": 7}
    for saved, kept in (
        ({}, {}),
        ({"marks": "must"}, {}),
        ({"marks": senseless | {"6,1": "never"}}, {"6,1": "never"}),
    ):
        save = json.dumps({"version": 1, "puzzles": [puzzle | saved]})
        page.evaluate("save => localStorage['wallwise.lights'] = save", save)
        page.reload()
        assert (marks(ready(page)), moves_made(page)) == (kept, 1)


def test_marks_in_the_daily_are_kept_and_are_no_help(open_page, client):
    page, _, solution = open_daily(open_page, client)
    press(page, "P")
    page.locator(f"#mark-{solution[0]}").press("Enter")
    page.reload()
    assert list(marks(ready(page)).values()) == ["must"]
    press(page, solution)
    expect(page.locator("#result")).to_contain_text("No help used")
