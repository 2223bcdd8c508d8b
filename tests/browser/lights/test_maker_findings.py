"""What the Level Maker finds out by itself, and its ways to reshape a level, in a real browser."""

from playwright.sync_api import expect

from tests.browser import lights_page
from tests.browser.axe import violations
from tests.browser.daily_page import ask_site
from tests.browser.lights.test_maker import COPY, ORIGINAL, exported, press, stroke
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from wallwise.lights import Level
from wallwise.lights.board import board_name

INSPECT = "**/api/lights/inspect"
SHOW = "Keep the solution on the board"
LOOP = {
    "format": 1,
    "colors": "RY",
    "tiles": [".R.", ".Y."],
    "start": [0, 0],
    "walls": [{"at": [row, 1], "side": "right", "color": "W"} for row in (0, 1)],
    "gates": [{"at": [1, 1], "side": "down", "on": ""}],
}
UNSOLVABLE = f"/lights/maker?from={Level.from_dict(LOOP).code}"


def drawn(page):
    """The walk on the board."""
    heads = page.locator("#canvas .lights-arrowhead")
    return heads.evaluate_all("all => all.map(one => one.dataset.side[0].toUpperCase()).join('')")


def test_an_unsolvable_level_is_explained_and_mended_by_a_tap(open_page):
    page = open_page(UNSOLVABLE, "phone")
    detail = page.locator("#verdict-detail")
    expect(detail).to_have_text("2 tiles can’t be reached.")
    expect(page.locator(".maker-unreached")).to_have_count(2)
    press(page, "Patterns")
    expect(page.locator("#patterns button")).to_have_count(2)
    assert violations(page) == []
    page.get_by_role("button", name="Lights on: yellow. 3 moves").tap()
    expect(page.locator("#verdict")).to_have_text("Solvable · par 3 · Easy")
    expect(page.locator("#announcer")).to_contain_text("Solvable · par 3 · Easy")
    expect(page.locator(".maker-unreached")).to_have_count(0)
    assert drawn(page) == ""
    press(page, SHOW)
    expect(detail).to_have_text("This is the only solution.")
    assert drawn(page) == "DRD"

    stroke(page, (0.5, 1.5))  # rubs out the red tile, which opens a second way
    expect(detail).to_have_text("Solution 1 of 2: 3 moves.")
    first = drawn(page)
    press(page, "Next solution")
    assert {first, drawn(page)} == {"DRD", "RDD"}

    page.get_by_label("Needed").check()
    stroke(page, (1.5, 1.5))
    expect(detail).to_have_text("No walk can skip a marked piece.")
    stroke(page, (1.5, 0.5))
    expect(detail).to_have_text("A walk can skip the tile at row 2, column 1.")
    assert drawn(page) == "RDD"
    assert violations(page) == []
    page.reload()
    expect(detail).to_have_text("A walk can skip the tile at row 2, column 1.")
    assert drawn(page) == ""


def test_a_late_answer_is_never_shown_and_a_lost_one_is_asked_for_again(open_page):
    page = open_page(UNSOLVABLE)
    verdict, held = page.locator("#verdict"), []
    expect(verdict).to_have_text("Unsolvable")
    page.route(INSPECT, lambda route: held.append(route))
    with page.expect_request(INSPECT):
        press(page, "More rows")
    expect(verdict).to_have_text("Checking…")
    expect(page.locator(".maker-unreached")).to_have_count(0)
    press(page, *["More columns"] * 5)
    assert len(held) == 1
    with page.expect_request(INSPECT):
        held[0].continue_()
    expect(verdict).to_have_text("Checking…")
    held[1].abort()
    expect(page.locator("#verdict-detail")).to_contain_text("can't be reached. Check your")
    page.unroute(INSPECT)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(verdict).to_contain_text("par")


def test_the_focus_stays_on_its_pattern_when_a_longer_search_answers(open_page):
    page, held = open_page("about:blank"), []

    def unsettle(route):
        if route.request.post_data_json["thorough"]:
            held.append(route)
        else:
            route.fulfill(json=route.fetch().json() | {"settled": False, "unreached": []})

    page.route(INSPECT, unsettle)
    with page.expect_request(lambda asked: '"thorough":true' in (asked.post_data or "")):
        page.goto(UNSOLVABLE)
    press(page, "Patterns")
    pattern = page.locator("#patterns button").last
    pattern.focus()
    held[0].continue_()
    expect(page.locator(".maker-unreached")).to_have_count(2)
    expect(pattern).to_be_focused()


def test_a_route_is_walked_and_gets_its_gate(open_page):
    page = open_page("/lights/maker")
    page.locator("#canvas").focus()
    lights_page.press(page, "DDD")
    page.keyboard.press("Enter")
    press(page, "Walk a route")
    lights_page.press(page, "UR")
    page.locator("#gate-here").press("Enter")
    expect(page.locator("#toast")).to_contain_text("A gate goes on the rim")
    lights_page.press(page, "DRRR")
    press(page, "Put a gate here")
    expect(page.locator("#verdict")).to_contain_text("par 7")
    assert exported(page).gates == (((4, 4), "right", "R"),)


def test_turning_and_mirroring_keep_the_work_the_marks_and_what_is_cut_off(open_page):
    page = open_page(COPY)
    page.locator("#canvas").focus()
    keys = "n ArrowDown ArrowRight ArrowRight Shift+ArrowDown ArrowDown Enter ArrowRight Enter"
    for key in keys.split():
        page.keyboard.press(key)
    marks = page.locator(".maker-need")
    expect(page.locator("#verdict-detail")).to_contain_text("skip the wall below row 2, column 3")
    press(page, "Turn")
    expect(page.locator("#verdict-detail")).to_contain_text("the wall right of row 3, column 1")
    expect(marks.and_(page.locator("[data-verdict=needed]"))).to_have_count(2)
    turned = exported(page)
    assert (turned.tiles, board_name(turned)) == (("..R", "...", "Y.B"), board_name(ORIGINAL))
    press(page, "Mirror")
    mirrored = exported(page)
    assert (mirrored.tiles, board_name(mirrored)) == (("R..", "...", "B.Y"), board_name(ORIGINAL))
    press(page, "Undo", "Undo", "Fewer columns", "Mirror", *["Turn"] * 4, "Mirror", "More columns")
    assert exported(page).to_dict() == ORIGINAL.to_dict() | {"title": "<b>Hall</b> (copy)"}
    expect(marks).to_have_count(3)


def test_a_daily_s_solution_is_shown_only_after_asking(open_page, client):
    daily = client.get("/api/lights/dailies/today").json()
    page = open_page("/lights/maker")
    page.request.post("/api/guests", data={})
    page.goto(f"/lights/maker?from={daily['code']}")
    expect(page.locator("#verdict")).to_contain_text(f"par {daily['level']['par']}")
    press(page, SHOW, "Only check it")
    assert (drawn(page), ask_site(page)["you"]) == ("", None)
    press(page, SHOW, "Show it")
    expect(page.locator("#canvas .lights-arrowhead")).to_have_count(daily["level"]["par"])
    assert ask_site(page)["you"]["solution"]


def test_the_findings_are_translated_and_fit(open_page):
    page = open_page(UNSOLVABLE, "phone", **IN_PSEUDO)
    page.locator("#open-patterns").tap()
    assert_translated_and_fits(page)
    page.locator("#patterns button").first.tap()
    page.locator(".tool-needed").tap()
    stroke(page, (0.5, 2.5))
    expect(page.locator("#next-walk")).to_be_visible()
    assert_translated_and_fits(page)
