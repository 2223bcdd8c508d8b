"""The trainer and the daily puzzle, as a player meets them."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.regular import HIDE
from tests.browser.walls_page import WallsPage
from tests.support.puzzles import long_puzzle, wrong_move
from wallwise.walls import Position
from wallwise.walls.puzzles import solution

SHARING = "navigator.share = async (content) => { window.shared = content }"


def play(table, moves, by=WallsPage.touch):
    for move in moves:
        with table.page.expect_response("**/play"):
            by(table.ready(), move)


def test_a_wrong_move_is_taken_back_and_no_reload_or_tab_forgets_it(open_page):
    puzzle, puzzle_id, line = long_puzzle()
    page = open_page(f"/walls/puzzles/{puzzle_id}", "phone")
    table = WallsPage(page).ready()
    assert (violations(page), page.context.cookies()) == ([], [])
    play(table, [wrong_move(puzzle)])
    expect(table.note).to_contain_text("That l")
    expect(table.board.locator(".route")).to_have_count(2)
    table.ready()
    expect(table.walls).to_have_count(len(puzzle.position.walls))
    page.reload()
    expect(table.note).to_contain_text("You have tried this one before")

    play(table, line[:1])
    expect(table.note).to_contain_text("Right!")
    page.reload()
    expect(table.note).to_contain_text("Go on from here")
    for ply in range(2, len(line), 2):  # as from another tab
        page.request.post(
            f"/api/walls/puzzles/{puzzle_id}/play", data={"move": line[ply], "ply": ply}
        )
    page.evaluate(HIDE, False)
    expect(table.note).to_contain_text("Solved after 1 wrong move.")
    expect(page.locator("#level")).to_have_text("Your level: 1")
    expect(page.locator("#task")).to_contain_text(puzzle.wins[0])
    assert violations(page) == []
    page.get_by_role("link", name="Next").tap()
    page.wait_for_url(lambda url: puzzle_id not in url)
    table.ready()


def test_a_lost_network_loses_nothing_and_giving_up_shows_the_solution(open_page):
    puzzle, puzzle_id, line = long_puzzle()
    page = open_page(f"/walls/puzzles/{puzzle_id}", "phone", **IN_PSEUDO)
    table = WallsPage(page).ready()
    page.route("**/play", lambda route: route.abort(), times=1)
    table.board.focus()
    with page.expect_event("requestfailed"):
        table.type(line[0])
    expect(table.note).to_have_class("note warning")
    table.ready().page.keyboard.press("w")
    assert_translated_and_fits(page)
    page.keyboard.press("Escape")
    page.locator("#give-up").press("Enter")
    page.locator("#give-up").press("Enter")
    expect(page.locator("#onward")).to_be_focused()
    assert_translated_and_fits(page)
    for _ in line:
        page.locator("#step-back").press("Enter")
    expect(table.walls).to_have_count(len(puzzle.position.walls))
    expect(page.locator("#step-back")).to_have_attribute("aria-disabled", "true")
    for path in ("/walls/daily", "/walls/dailies"):
        page.goto(path)
        assert_translated_and_fits(page)


def test_a_visitor_solves_the_daily_and_shares_it_without_a_move(open_page, client):
    today = client.get("/api/walls/puzzles/today").json()
    page = open_page("/", "phone")
    with page.expect_response("**/play"):
        page.get_by_role("link", name="Walls · Daily puzzle").tap()
    table = WallsPage(page)
    play(table, solution(Position.parse(today["start"]))[::2])
    expect(page.get_by_role("dialog")).to_contain_text("Solved at the first try!")
    expect(page.locator("#figure-streak")).to_have_text("1")
    expect(page.get_by_role("timer")).to_be_visible()
    assert violations(page) == []
    page.evaluate(f"() => {{ {SHARING} }}")
    table.button("Share").tap()
    text = f"Walls daily {today['id']}: solved at the first try ⭐"
    assert page.evaluate("shared") == {"text": text, "url": page.url}

    page.goto("/walls/dailies")
    expect(page.locator("[aria-current=date]")).to_contain_text("solved at the first try")
    assert violations(page) == []
    page.goto("/")
    expect(page.locator("#walls-daily")).to_contain_text("✓")
