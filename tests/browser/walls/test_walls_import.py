"""Importing another program's game, and the ways out of a review."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage


def test_the_import_says_how_it_read_and_the_review_keeps_that_reading(open_page):
    page = open_page("/walls/import", "phone")
    notes = page.get_by_label("How the text was read")
    page.get_by_label("The moves").fill("e8 e2 e7h")
    picture = {"name": "board", "mimeType": "", "buffer": b"\x89PNG\r\n\x1a\n\0" * 50_000}
    expect(notes).to_contain_text("The pawn on e9 moves first.")
    expect(notes).to_contain_text("Another reading is legal too.")
    page.set_input_files("#file", picture)
    expect(page.locator("#problem")).to_contain_text("not plain text")
    page.get_by_label("A wall is named by").select_option("upper")
    expect(notes).to_contain_text("upper-left")
    assert violations(page) == []

    page.get_by_role("button", name="Review").tap()
    page.wait_for_url("**/review#*")
    with page.expect_request("**/api/walls/explanation") as piece:
        page.reload()
    assert piece.value.post_data_json["text"].endswith("- 1\n1. e8 2. e2 3. e6h\n")
    expect(page.locator("#record")).to_contain_text("e6h")
    expect(page.locator("#note")).to_contain_text("upper-left")
    expect(page.locator("#result")).to_have_text("These moves do not finish the game.")

    page.get_by_role("link", name="Text").tap()
    expect(page.get_by_label("The moves")).to_have_value("e8 e2 e7h")
    expect(notes).to_contain_text("upper-left")
    page.get_by_label("Who moves first").select_option("0")
    expect(page.locator("#problem")).to_contain_text("legal if the pawn on e9 moved first")


def test_a_review_names_the_winner_fits_large_text_and_leads_back(open_page):
    page = WallsPage.start(open_page, "phone").page
    game = page.url
    page.request.post(game.replace("/games/", "/api/games/") + "/resign")
    page.goto(f"{game}/review")
    expect(page.locator("#result")).to_have_text("Orange won. Blue resigned.")
    expect(page.get_by_role("link", name="New game")).to_have_attribute("href", "/walls")
    expect(page.locator("#progress")).to_have_text("No mistakes found")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="Game", exact=True).tap()
    page.wait_for_url(game)
