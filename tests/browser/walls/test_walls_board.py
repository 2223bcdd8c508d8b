"""Aiming at the board, what it says, and how it fits the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage

# Taps each wall's middle, missing it by `error` pixels in eight directions. Gives what went wrong.
# A miss that lands squarely in a groove lays the wall along that groove. Any other keeps its way.
TAP_EVERY_SLOT = """({ walls, error }) => {
  const centre = (file, rank) => {
    const square = String.fromCharCode(file) + rank;
    const box = document.querySelector(`[data-square=${square}] .tile`).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const missed = [];
  for (let eighth = 0; eighth < 8; eighth++) {
    for (const wall of walls) {
      const [file, rank] = [wall.charCodeAt(0), parseInt(wall.slice(1))];
      const [one, other] = [centre(file, rank), centre(file + 1, rank + 1)];
      const clientX = (one.x + other.x) / 2 + error * Math.cos((eighth * Math.PI) / 4);
      const clientY = (one.y + other.y) / 2 + error * Math.sin((eighth * Math.PI) / 4);
      const finger = { clientX, clientY, pointerType: "touch", pointerId: 1, isPrimary: true };
      const lay = document.querySelector("[data-ghost]").dataset.ghost.at(-1);
      const wanted = wall.slice(0, -1) + (eighth % 2 ? lay : "hv"[(eighth / 2) % 2]);
      for (const type of ["pointerdown", "pointerup"]) {
        const event = new PointerEvent(type, { ...finger, bubbles: true });
        document.elementFromPoint(clientX, clientY).dispatchEvent(event);
      }
      const held = document.querySelector("[data-ghost]")?.dataset.ghost;
      if (held !== wanted) missed.push(`${wanted} gave ${held}`);
    }
  }
  return missed;
}"""
CUT_SHORT = """() => [...document.querySelectorAll(".seat :is(bdi, .standing), .toolbar .button")]
  .filter((part) => part.scrollWidth > part.clientWidth)
  .map((part) => part.textContent)"""
FINGERTIP_ERROR_PX = 14  # about 2.5 mm on a phone


def test_a_mouse_previews_a_wall_and_the_moves_are_marked(open_page):
    walls = WallsPage.start(open_page)
    for wall in ["c3h", "c3v", "h8h"]:
        walls.page.mouse.move(*walls.point(wall))
        expect(walls.ghost).to_have_attribute("data-ghost", wall)
    walls.page.mouse.move(*walls.point("c5"))
    expect(walls.ghost).to_have_count(0)
    assert walls.game()["moves"] == []

    walls.play("e2", "e2h")
    marked = [mark.get_attribute("data-target") for mark in walls.page.locator(".target").all()]
    assert sorted(marked) == ["d2", "e1", "f2"]
    expect(walls.board.locator(".wall.last")).to_have_attribute("data-seat", "1")
    expect(walls.page.locator(".seat[aria-current] .name")).to_have_text("Blue")


def test_a_finger_places_a_wall_drags_a_pawn_and_chooses_from_a_list(open_page):
    walls = WallsPage.start(open_page, "phone", mode="four")
    walls.tap("c3h")
    expect(walls.ghost).to_have_attribute("data-ghost", "c3h")
    walls.finger.tap(walls.ghost)  # on its middle
    expect(walls.ghost).to_have_attribute("data-ghost", "c3v")
    walls.button("Cancel").tap()
    expect(walls.ghost).to_have_count(0)

    walls.drag("c3h", "e5h", "j10v")
    expect(walls.ghost).to_have_attribute("data-ghost", "j10h")
    walls.button("Turn").tap()
    expect(walls.ghost).to_have_attribute("data-ghost", "j10v")
    assert walls.game()["moves"] == []

    walls.button("Place").tap()
    expect(walls.headline).to_have_text("Orange to move")

    walls.drag("a6", "b6", "d6")
    walls.drag("a6", "a7")
    expect(walls.headline).to_have_text("Green to move")
    walls.button("Menu").tap()
    walls.page.get_by_label("Choose a move from a list").select_option("b2v")
    walls.button("Play").tap()
    expect(walls.headline).to_have_text("Violet to move")
    assert walls.game()["moves"] == ["j10v", "a7", "b2v"]


def test_with_a_wall_in_hand_a_fingertip_hits_every_slot_of_the_largest_board(open_page):
    walls = WallsPage.start(open_page, "phone", mode="four")
    legal = walls.game()["legal"]
    walls.button("Wall").tap()
    slots = [move for move in legal if move.endswith("h")]
    assert len(slots) == 100
    assert walls.page.evaluate(TAP_EVERY_SLOT, {"walls": slots, "error": FINGERTIP_ERROR_PX}) == []
    for square in ["f2", "f1"]:  # a square with a dot, and the pawn's own
        walls.tap("j10h")
        walls.tap(square)
        expect(walls.ghost).to_have_attribute("data-ghost", re.compile("^[ef][12]"))
    assert walls.game()["moves"] == []


def test_a_wall_in_hand_lies_along_the_groove_that_is_tapped_and_a_drag_keeps_its_way(open_page):
    walls = WallsPage.start(open_page, "phone")
    walls.button("Wall").tap()
    for wall in ["c3v", "c3v", "c3h", "g6v", "b7h"]:
        walls.tap(wall)
        expect(walls.ghost).to_have_attribute("data-ghost", wall)
    walls.drag("c3v", "f6v")
    expect(walls.ghost).to_have_attribute("data-ghost", "f6h")


def test_a_right_click_cancels_a_drag(open_page):
    walls = WallsPage.start(open_page)
    mouse = walls.page.mouse
    for start, end in [("e1", "e2"), ("c3h", "c3h")]:
        mouse.move(*walls.point(start))
        mouse.down()
        mouse.move(*walls.point(end), steps=3)
        expect(walls.board.locator(".aim > g")).not_to_have_count(0)
        mouse.down(button="right")
        mouse.up(button="right")
        mouse.up()
    walls.play("d1")
    assert walls.game()["moves"] == ["d1"]


def test_a_refused_wall_says_why(open_page):
    walls = WallsPage.start(open_page, "phone")
    walls.play("d1v", "e1v", "a5h", by=WallsPage.touch)
    reasons = {"a5h": "overlap", "a5v": "cross", "e2h": "leave Blue no route"}
    for wall, reason in reasons.items():
        walls.tap(wall)
        expect(walls.note).to_contain_text(reason)
        expect(walls.page.get_by_role("log")).to_contain_text(reason)
        expect(walls.button("Place")).to_be_disabled()
        walls.button("Cancel").tap()


@pytest.mark.parametrize(
    "reach",
    [
        lambda walls: walls.button("Wall").tap(),
        lambda walls: walls.tap("c7h"),
        lambda walls: (walls.drag("c7h", "f7h"), walls.tap("c7h")),
    ],
    ids=["button", "tap", "drag"],
)
def test_an_empty_stock_is_given_as_the_reason_and_the_pawn_still_steps(open_page, reach):
    walls = WallsPage.start(open_page, "phone")
    walls.play_by_api(*[f"{file}{rank}h" for rank in range(2, 7) for file in "aceg"])
    reach(walls)
    expect(walls.note).to_contain_text("no walls", ignore_case=True)
    walls.tap("e2")
    walls.expect_pawn(0, "e2")


def test_the_keyboard_cursor_describes_squares_aloud(open_page):
    walls = WallsPage.start(open_page)
    walls.play("e2h", "e8", by=WallsPage.type)
    log = walls.page.get_by_role("log")
    expect(log).to_contain_text("Orange moved to e8. Blue to move")
    walls.page.keyboard.press("ArrowUp")
    expect(log).to_contain_text("e2, wall up, you can move here")
    walls.page.keyboard.press("ArrowUp")
    walls.page.keyboard.press("Enter")
    expect(log).to_contain_text("The pawn can't reach e3")


def test_a_turned_board_outlasts_a_reload_and_is_played_as_it_is_seen(open_page):
    walls = WallsPage.start(open_page, mode="four", first=1)
    walls.button("Menu").click()
    walls.button("Turn the board").click()
    walls.page.reload()
    assert walls.ready().centre("a6")[1] > walls.centre("f6")[1] > walls.centre("k6")[1]
    walls.board.press("ArrowUp")
    walls.board.press("Enter")
    expect(walls.headline).to_have_text("Green to move")
    # Turned a quarter, a groove that looks upright holds an `h` wall.
    walls.click("c3v")
    expect(walls.walls).to_have_attribute("data-wall", "c3h")
    walls.expect_pawn(1, "b6")


@pytest.mark.parametrize(("mode", "pitch"), [("duel", 39), ("race", 36), ("four", 32)])
def test_every_board_fills_a_small_phone_either_way_up(open_page, mode, pitch):
    walls = WallsPage.start(open_page, "phone", mode=mode, opponent="ai")
    walls.button("Wall").tap()
    parts = walls.page.locator(".frame, .seat, #note, .toolbar button:visible, #open-menu")
    for width, height, least_pitch in [(360, 640, pitch), (640, 360, 26)]:
        walls.page.set_viewport_size({"width": width, "height": height})
        for part in parts.all():
            expect(part).to_be_in_viewport(ratio=0.99)
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert walls.page.evaluate(size) == [width, height]
        assert walls.centre("b1")[0] - walls.centre("a1")[0] >= least_pitch
        assert walls.page.evaluate(CUT_SHORT) == []


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_no_button_moves_when_a_wall_is_taken_in_hand(open_page, mode):
    walls = WallsPage.start(open_page, "phone", mode=mode)
    names = ["Undo", "Redo", "Hint", "Routes", "Wall", "Turn", "Place", "Cancel"]
    boxes = [walls.button(name).bounding_box() for name in names]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    walls.tap("c3h")
    expect(walls.button("Place")).to_be_enabled()
    assert [walls.button(name).bounding_box() for name in names] == boxes


@pytest.mark.parametrize(("device", "scheme"), [("phone", "light"), ("desktop", "dark")])
def test_a_table_marks_the_whole_round_and_axe_finds_nothing(open_page, device, scheme):
    options = {"color_scheme": scheme, "reduced_motion": "reduce"}
    walls = WallsPage.start(open_page, device, options, mode="four")
    walls.play("f2", "c3h", "h8v")
    expect(walls.board.locator(".trail, .wall.last .badge")).to_have_count(3)
    assert violations(walls.page) == []
    walls.button("Menu").click()
    assert violations(walls.page) == []
