"""Redo, hints and the solution, and what the result says of them."""

from playwright.sync_api import expect

from tests.browser.lights_page import moves_made, path_of, press, ready

# Its one shortest solution is DRRUR.
LOOP = {
    "colors": "R",
    "tiles": [".RR", "..."],
    "start": [0, 0],
    "walls": [],
    "gates": [{"at": [0, 2], "side": "right", "on": "R"}],
}


def test_redo_retraces_undone_moves_until_another_way_is_taken(open_page):
    page = ready(open_page(path_of(**LOOP)))
    redo = page.get_by_role("button", name="Redo")
    expect(redo).to_be_disabled()
    press(page, "DRRZZZ")
    redo.click()
    press(page, "LR")  # Neither a bump nor the same move again forgets the rest.
    page.keyboard.press("Control+Shift+Z")
    assert moves_made(page) == 3
    page.locator("#reset").dblclick()
    press(page, "YYU")
    assert moves_made(page) == 3
    expect(redo).to_be_disabled()


def test_a_stuck_player_is_hinted_back_and_out_and_the_result_says_so(open_page):
    page = ready(open_page(path_of(**LOOP), device="phone"))
    status = page.locator("#status")
    press(page, "DRURDL")
    expect(status).to_contain_text("No move is left")
    page.get_by_role("button", name="Hint").tap()
    expect(status).to_have_text("You can no longer reach the gate with red on, as it needs.")
    page.get_by_role("button", name="Hint").tap()
    expect(status).to_contain_text("Undo 4 moves, then go right")
    press(page, "ZZZ")
    expect(status).to_contain_text("Undo 1 move, then go right")
    press(page, "Z")
    expect(status).to_have_text("Go right. You can be out in 3 moves.")
    expect(page.locator(".lights-hint [data-side=right]")).to_be_visible()
    press(page, "R")
    expect(page.locator(".lights-hint *")).to_have_count(0)
    press(page, "H")
    expect(page.locator("#hint-again")).to_be_visible()
    press(page, "H")
    expect(status).to_contain_text("Go up")

    page.locator("#reset").dblclick()
    page.reload()
    press(ready(page), "DRRUR")
    expect(page.locator("#result")).to_contain_text("Hint used")
    expect(page.locator("#result")).not_to_contain_text("Perfect")


def test_a_reason_is_drawn_and_spoken_holds_the_move_back_and_counts_as_a_hint(open_page):
    page = ready(open_page(path_of(**LOOP)))
    press(page, "DH")
    expect(page.locator("#status")).to_contain_text("must come from this tile")
    expect(page.locator(".lights-reason [data-at='1,2']")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Tile: row 2, column 3.")
    expect(page.locator(".lights-hint *")).to_have_count(0)
    press(page, "R")
    expect(page.locator(".lights-reason *")).to_have_count(0)
    expect(page.locator("#hint-again")).to_be_hidden()
    press(page, "RUR")
    expect(page.locator("#result")).to_contain_text("Hint used")


def test_the_solution_is_asked_for_then_walked_and_leaves_the_players_moves(open_page):
    page = ready(open_page(path_of(**LOOP)))
    page.clock.install(time=0)
    page.clock.pause_at(60)
    press(page, "D")
    page.get_by_role("button", name="Solution").click()
    page.get_by_role("button", name="Show it").click()
    shown = page.locator("#solution-moves")
    expect(shown).to_have_text("0 / 5")
    page.clock.run_for(2000)
    expect(shown).to_have_text("2 / 5")
    page.clock.run_for(5000)
    expect(page.locator("#solution-caption")).to_have_text("Move 5: right. Out!")
    press(page, "LZ")
    expect(shown).to_have_text("4 / 5")
    page.get_by_role("button", name="Back to my moves").click()
    assert moves_made(page) == 1
    expect(page.locator("#result")).to_be_hidden()
    press(page, "RRUR")
    expect(page.locator("#result")).to_contain_text("Solution seen")


def test_help_declined_or_taken_afterwards_does_not_count(open_page):
    page = ready(open_page(path_of(**LOOP), reduced_motion="reduce"))
    page.get_by_role("button", name="Solution").click()
    page.get_by_role("button", name="Not yet").click()
    press(page, "DRRUR")
    page.get_by_role("button", name="Menu").click()
    code = page.url.rpartition("/")[2]
    copy = page.get_by_role("link", name="Edit a copy")
    expect(copy).to_have_attribute("href", f"/lights/maker?from={code}")
    page.get_by_role("button", name="Show the solution").click()
    page.get_by_role("button", name="Show it").click()
    # With reduced motion, it waits to be stepped through.
    expect(page.locator("#solution")).to_be_visible()
    expect(page.locator("#solution-run")).to_have_text("Play")
    page.reload()
    expect(page.locator("#result")).to_contain_text("Perfect!")
    expect(page.locator("#result")).to_contain_text("No help used")


def test_when_no_hint_can_be_given_the_player_is_told_why(open_page):
    page = ready(open_page(path_of(**LOOP | {"tiles": ["...", "..."]})))
    press(page, "H")
    expect(page.locator("#status")).to_have_text("This level has no solution.")
    page.context.set_offline(True)
    press(page, "H")
    expect(page.locator("#status")).to_contain_text("Check your connection")


def show_from_here(page):
    page.get_by_role("button", name="Solution").click()
    page.get_by_label("From where I stand").check()
    page.get_by_role("button", name="Show it").click()
    return page.locator("#solution-caption")


def test_the_solution_plays_from_where_the_player_stands(open_page):
    page = ready(open_page(path_of(**LOOP), reduced_motion="reduce"))
    press(page, "DR")
    expect(show_from_here(page)).to_contain_text("from where you stand, in 3 moves")
    expect(page.locator("#solution-moves")).to_have_text("2 / 5")
    press(page, "R")
    expect(page.locator("#solution-caption")).to_contain_text("Move 3: right")
    page.get_by_role("button", name="Back to my moves").click()
    press(page, "URDL")
    expect(show_from_here(page)).to_contain_text("No way out from where you stand")
    expect(page.locator("#solution-moves")).to_have_text("0 / 5")


def test_the_solution_of_a_copy_counts_for_the_puzzle(open_page):
    page = ready(open_page(path_of(**LOOP)))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Edit a copy").click()
    expect(page.locator("#status")).to_contain_text("paint tiles")
    page.get_by_role("button", name="Check Solvability").click()
    expect(page.locator("#status")).to_contain_text("Solvable in 5 moves")
    page.go_back()
    press(ready(page), "DRRUR")
    expect(page.locator("#result")).to_contain_text("Solution seen")
