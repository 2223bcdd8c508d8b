"""The second half of a double tap does nothing new, and a repeat that is meant still counts."""

import pytest
from playwright.sync_api import expect

from tests.browser import lights_page
from tests.browser.finger import Finger, middle
from tests.browser.walls_page import WallsPage

STILL = {"reduced_motion": "reduce"}
# Listens on the document, so it hears a press if the page's own controls can.
COUNT_PRESSES = """() => {
  window.presses = 0;
  for (const type of ["pointerdown", "click"]) {
    document.addEventListener(type, () => window.presses++, true);
  }
}"""


def second_tap_is_heard(page, finger):
    page.evaluate(COUNT_PRESSES)
    finger.tap_again()
    return page.evaluate("presses") > 0


@pytest.fixture
def walls(open_page):
    return WallsPage.start(open_page, "phone", STILL)


def test_the_wall_s_buttons_do_one_thing_each(walls):
    walls.play("e2", by=WallsPage.touch)
    for name, held in [("Wall", 1), ("Cancel", 0), ("Wall", 1), ("Place", 0)]:
        walls.finger.tap(walls.button(name))
        walls.finger.tap_again()
        expect(walls.ghost).to_have_count(held)
    expect(walls.headline).to_have_text("Blue to move")
    assert walls.game()["moves"] == ["e2", "e5h"]
    expect(walls.button("Routes")).to_have_attribute("aria-pressed", "false")


def test_a_switch_is_not_switched_back(walls):
    routes = walls.button("Routes")
    walls.finger.tap(routes)
    expect(routes).to_have_attribute("aria-pressed", "true")
    for _ in range(4):
        assert not second_tap_is_heard(walls.page, walls.finger)
    walls.finger.tap(routes)
    expect(routes).to_have_attribute("aria-pressed", "false")


def test_a_step_does_not_also_take_a_wall_for_the_next_player(walls):
    walls.play("e2", by=WallsPage.touch)
    assert not second_tap_is_heard(walls.page, walls.finger)
    expect(walls.ghost).to_have_count(0)


def test_a_double_click_does_not_play_for_two_seats(open_page):
    walls = WallsPage.start(open_page)
    mouse = walls.page.context.new_cdp_session(walls.page)
    (x, y), began = walls.point("e2"), walls.page.evaluate("Date.now() / 1000")
    near_the_edge = {"x": x + (walls.centre("f2")[0] - x) * 0.36, "y": y, "button": "left"}
    for count in 1, 2:
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "clickCount": count, "timestamp": began + count / 10}
            mouse.send("Input.dispatchMouseEvent", near_the_edge | event)
        expect(walls.headline).to_have_text("Orange to move")
    walls.play("e8")
    assert walls.game()["moves"] == ["e2", "e8"]


def test_a_dialog_that_opens_or_closes_under_the_finger_takes_no_second_tap(walls):
    page, finger = walls.page, walls.finger
    walls.button("Menu").tap()
    finger.tap(walls.button("Resign"))
    expect(page.get_by_role("dialog", name="Resign for Blue?")).to_be_visible()
    assert not second_tap_is_heard(page, finger)
    finger.tap(walls.button("Keep playing"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not second_tap_is_heard(page, finger)
    expect(walls.ghost).to_have_count(0)


def test_the_keyboard_is_heard_straight_after_a_dropped_tap(walls):
    walls.finger.tap(walls.button("Routes"))
    expect(walls.button("Routes")).to_have_attribute("aria-pressed", "true")
    walls.finger.tap_again()
    walls.button("Routes").press("Enter")
    expect(walls.button("Routes")).to_have_attribute("aria-pressed", "false")


def test_undo_takes_every_tap_even_before_the_server_has_answered(walls):
    walls.play_by_api("e2", "e8", "e3", "e7")
    held = []
    walls.page.route("**/undo", lambda route: held.append(route), times=1)
    with walls.page.expect_request("**/undo"):
        walls.finger.tap(walls.button("Undo"))
    assert second_tap_is_heard(walls.page, walls.finger)
    walls.finger.tap_again()
    held[0].continue_()
    expect(walls.board).to_have_attribute("data-ply", "1")


def test_a_page_takes_no_tap_that_was_meant_for_the_one_before(open_page):
    page = open_page("/", "phone")
    finger = Finger(page)
    finger.tap(page.get_by_role("link", name="More of Walls"))
    page.wait_for_url("**/walls")
    assert not second_tap_is_heard(page, finger)
    finger.tap(page.get_by_role("link", name="Wallwise"))
    expect(page).to_have_url("/")


def test_a_list_that_shifts_does_not_lose_its_next_row(open_page):
    page = open_page("/walls/rules", "phone")
    page.locator("main").evaluate("""(main) => {
      main.innerHTML = '<p><button class="button">Remove</button></p>'.repeat(3);
      main.onclick = ({ target }) => target.closest("p").remove();
    }""")
    finger, rows = Finger(page), page.get_by_role("button", name="Remove")
    finger.tap(rows.first)
    expect(rows).to_have_count(2)
    assert not second_tap_is_heard(page, finger)


def test_lights_is_walked_and_undone_as_fast_as_a_finger_can(open_page):
    page = lights_page.ready(open_page(lights_page.path_of(), "phone", **STILL))
    finger, moves = Finger(page), page.locator("#moves")
    _, first, second = lights_page.points_along(page, lights_page.EXAMPLE["start"], "UR")
    finger.tap(first)
    assert second_tap_is_heard(page, finger)
    finger.tap(second)
    expect(moves).to_have_text("2")
    finger.tap(page.get_by_role("button", name="Undo"))
    finger.tap_again()
    expect(moves).to_have_text("0")


def test_the_level_maker_does_not_erase_what_it_has_just_painted(open_page):
    page = open_page("/lights/maker", "phone", **STILL)
    finger, undo = Finger(page), page.get_by_role("button", name="Undo")
    finger.tap(middle(page.locator('#canvas .lights-tile[data-at="1,1"]')))
    expect(undo).to_be_enabled()
    finger.tap_again()
    finger.tap(undo)
    expect(undo).to_be_disabled()
