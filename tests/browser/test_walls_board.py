"""Aiming at the board, what it says, and how it fits the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage

# Taps each wall's middle, missing it by `error` pixels in eight directions. Gives what went wrong.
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
      for (const type of ["pointerdown", "pointerup"]) {
        const event = new PointerEvent(type, { ...finger, bubbles: true });
        document.elementFromPoint(clientX, clientY).dispatchEvent(event);
      }
      const held = document.querySelector("[data-ghost]")?.dataset.ghost;
      if (held !== wall) missed.push(`${wall} gave ${held}`);
    }
  }
  return missed;
}"""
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
    for way in "hv":  # the second tap is on the wall in hand, and turns it
        walls.tap("c3h")
        expect(walls.ghost).to_have_attribute("data-ghost", f"c3{way}")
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
    for way in "hv":
        slots = [move for move in legal if move.endswith(way)]
        assert len(slots) == 100
        missed = walls.page.evaluate(TAP_EVERY_SLOT, {"walls": slots, "error": FINGERTIP_ERROR_PX})
        assert missed == []
        walls.button("Turn").tap()
    for square in ["f2", "f1"]:  # a square with a dot, and the pawn's own
        walls.tap("j10h")
        walls.tap(square)
        expect(walls.ghost).to_have_attribute("data-ghost", re.compile("^[ef][12]"))
    assert walls.game()["moves"] == []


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


def test_an_empty_stock_is_given_as_the_reason(open_page):
    walls = WallsPage.start(open_page)
    walls.play(*[f"{file}{rank}h" for rank in range(2, 7) for file in "aceg"])
    walls.button("Wall").click()
    expect(walls.note).to_contain_text("no walls", ignore_case=True)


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


def test_a_turned_board_is_played_as_it_is_seen(open_page):
    walls = WallsPage.start(open_page, mode="four", first=1)
    walls.button("Menu").click()
    walls.button("Turn board").click()
    assert walls.centre("a6")[1] > walls.centre("f6")[1] > walls.centre("k6")[1]
    walls.board.press("ArrowUp")
    walls.board.press("Enter")
    expect(walls.headline).to_have_text("Green to move")
    # Turned a quarter, a groove that looks upright holds an `h` wall.
    walls.click("c3v")
    expect(walls.walls).to_have_attribute("data-wall", "c3h")
    walls.expect_pawn(1, "b6")


@pytest.mark.parametrize("mode", ["race", "four"])
def test_the_largest_boards_fit_a_small_phone_either_way_up(open_page, mode):
    walls = WallsPage.start(open_page, "phone", mode=mode)
    walls.button("Wall").tap()
    parts = walls.page.locator(".frame, .seat, #note, #wall-controls button, #open-menu")
    for width, height, least_pitch in [(360, 640, 31), (640, 360, 26)]:
        walls.page.set_viewport_size({"width": width, "height": height})
        for part in parts.all():
            expect(part).to_be_in_viewport(ratio=0.99)
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert walls.page.evaluate(size) == [width, height]
        assert walls.centre("b1")[0] - walls.centre("a1")[0] >= least_pitch


@pytest.mark.parametrize(("device", "scheme"), [("phone", "light"), ("desktop", "dark")])
def test_a_table_marks_the_whole_round_and_axe_finds_nothing(open_page, device, scheme):
    options = {"color_scheme": scheme, "reduced_motion": "reduce"}
    walls = WallsPage.start(open_page, device, options, mode="four")
    walls.play("f2", "c3h", "h8v")
    expect(walls.board.locator(".trail, .wall.last .badge")).to_have_count(3)
    assert violations(walls.page) == []
    walls.button("Menu").click()
    assert violations(walls.page) == []
