"""Importing and reviewing a game, in a language whose words are longer."""

from playwright.sync_api import expect

from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.support.study import thrown


def look(page, *taps, until=None):
    for selector in taps:
        page.locator(selector).tap()
    if until:
        expect(page.locator(until).first).to_be_visible()
    assert_translated_and_fits(page)


def test_an_imported_game_is_translated_and_fits(open_page):
    page = open_page("/walls/import", "phone", **IN_PSEUDO)
    page.fill("#game-text", "e2 e8 e9h")
    look(page, "#submit", until="#problem:not(:empty)")
    page.fill("#game-text", "e2 e8 e3h 1-0")
    look(page, until="#notes li")

    page.fill("#game-text", thrown("four"))
    look(page, "#submit", until="#graph .blunder")
    look(page, "#next-mistake")
    look(page, "#open-summary", until="#summary")
    look(page, "#summary li > :last-child", until="#give-up")
    look(page, "#give-up", until="#next-retry")
    look(page, "#leave-line", "#show-lines", until="#lines b")
    look(page, "#lines > :first-child", until="#shares b:has-text('100')")
    look(page, "#leave-line", "#to-end")
    look(page, "#open-menu", until="#menu")


def test_the_review_of_ones_own_game_is_translated_and_fits(open_page):
    page = open_page("/walls/import", "phone", **IN_PSEUDO)
    page.request.post("/api/guests")
    game = page.request.post("/api/games", data={"mode": "duel", "opponent": "ai"}).json()
    page.request.post(f"/api/games/{game['id']}/resign")
    page.goto(f"/games/{game['id']}/review")
    look(page, until="#graph .band")
    look(page, "#to-end")
