"""Hints, routes, and the review of a game."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage
from tests.support.study import thrown


def test_a_hint_and_the_routes_help_a_game_that_is_then_reviewed(open_page):
    walls = WallsPage.start(open_page, "phone")
    page = walls.page
    suggestion, routes = page.locator("[data-suggestion]"), page.locator(".route")
    walls.button("Routes").tap()
    expect(routes).to_have_count(2)
    expect(page.locator(".route-length")).to_have_text(["8", "8"])
    before = routes.first.get_attribute("points")
    walls.button("Hint").tap()
    hint = suggestion.get_attribute("data-suggestion")
    assert hint in walls.game()["legal"]
    expect(walls.note).to_contain_text(hint)
    expect(page.get_by_role("log")).to_contain_text(hint)
    walls.play("e2", by=WallsPage.touch)
    expect(suggestion).to_have_count(0)
    expect(routes.first).to_have_attribute("points", before.partition(" ")[2])
    walls.button("Routes").tap()
    expect(routes).to_have_count(0)

    page.request.post(page.url.replace("/games/", "/api/games/") + "/resign")
    page.route(
        "**/explanation?*", lambda route: route.fulfill(status=429, json={"message": "Busy."})
    )
    page.get_by_role("dialog").get_by_role("link", name="Review").tap()
    expect(walls.note).to_have_text("Busy.")
    page.unroute_all()
    walls.button("Try again").tap()
    walls.button("Last position").tap()
    expect(walls.note).to_have_text("2. Orange went out.")
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"out\. It took [\d.]+ sec\."))
    expect(page.locator("#shares b")).to_have_text(["100%", "0%"])


def test_an_imported_game_shows_its_blunder_and_other_lines_can_be_tried(open_page):
    page = open_page("/walls/rules", "phone", lan=True)
    walls = WallsPage(page)
    expect(page.locator(".figures td").first).to_have_text("+25")
    expect(page.get_by_role("article")).to_contain_text("half from game 4, and nothing from game 7")
    page.get_by_role("link", name="Play Walls").tap()
    page.get_by_role("link", name="Review a game").tap()
    page.wait_for_url("**/import")
    page.goto("/walls/review#game=e2+e8+e5", wait_until="commit")
    expect(page.get_by_label("The moves")).to_have_value("e2 e8 e5")
    expect(page.locator("#problem")).to_contain_text("move 3: 'e5' is illegal")
    page.get_by_label("The moves").fill("e2 e5")
    walls.button("Review").tap()
    expect(page.locator("#problem")).to_contain_text("move 2: 'e5' is illegal")
    assert violations(page) == []
    content = f"\ufeff<b>Final</b>\r\n{thrown('duel')}".encode()
    page.set_input_files("#file", {"name": "game.txt", "mimeType": "text/plain", "buffer": content})

    expect(page.locator("#progress")).to_have_text("1 blunder")
    graph, suggestion = page.get_by_role("slider"), page.locator("[data-suggestion]")
    expect(graph.locator(".blunder")).to_have_text("??")
    graph.tap()
    expect(walls.note).to_contain_text("Blue played d8, a blunder.")
    expect(walls.note).to_contain_text("e9")
    expect(suggestion).to_have_attribute("data-suggestion", "e9")
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    assert violations(page) == []
    assert graph.get_attribute("aria-valuetext").endswith("Chances: Blue 0%, Orange 100%.")
    expect(suggestion).to_have_attribute("data-seat", "0")
    walls.ready().tap("e9")
    expect(walls.note).to_have_text("Trying e9. Blue wins.")

    walls.button("Back to game").tap()
    for key, ply in [("End", 2), ("ArrowLeft", 1), ("Home", 0), ("m", 1), ("ArrowLeft", 0)]:
        page.keyboard.press(key)
        expect(graph).to_have_attribute("aria-valuenow", str(ply))
    walls.ready().tap("f8")
    expect(suggestion).to_have_attribute("data-suggestion", "a1")
    walls.button("Play a1").tap()
    expect(walls.note).to_have_text("Trying a1. Orange wins.")

    page.reload()
    walls.button("Export").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    assert Path(download.value.path()).read_text() == (
        "Format: Walls 1\nTitle: <b>Final</b>\nStart: duel e8,a2 0,0 - 0\n1. d8 2. a1\n"
    )
