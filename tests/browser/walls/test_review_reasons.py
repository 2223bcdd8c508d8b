"""A review's reasons, lines, summary and Retry."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.walls_page import WallsPage

# Each is one step from home and steps aside, until Blue goes home. Orange is the reader.
START, MOVES = "duel e8,a2 0,0 - 0", ["d8", "b2", "c8", "c2", "c9"]


def test_the_reader_comes_first_and_retries_each_mistake_unspoiled(open_page):
    page = open_page("/healthz", "phone")
    page.request.post("/api/guests")
    game = page.request.post("/api/games", data={"start": START, "opponent": "device"}).json()
    for ply, move in enumerate(MOVES):
        page.request.post(f"/api/games/{game['id']}/moves", data={"ply": ply, "move": move})

    def as_orange(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace('"you": null', '"you": 1'))

    page.route("**/review", as_orange)
    page.goto(f"/games/{game['id']}/review")
    walls, graph = WallsPage(page), page.get_by_role("slider")
    suggestion = page.locator("[data-suggestion]")
    expect(page.locator("#progress")).to_have_text("2 mistakes of yours")
    expect(walls.note).to_contain_text("Accuracy: Blue")
    expect(page.locator(".route")).to_have_count(2)
    expect(page.locator("#record .took")).to_have_count(len(MOVES))
    expect(graph.locator(".slip.theirs")).to_have_count(2)
    for ply in (2, 4, 1, 3, 2):
        page.keyboard.press("m")
        expect(graph).to_have_attribute("aria-valuenow", str(ply))
    expect(walls.note).to_contain_text("2. You played b2, a blunder.")
    expect(walls.note).to_contain_text("Proved: Blue can force a win.")

    walls.button("Summary").tap()
    expect(page.locator("#summary h3 bdi")).to_have_text(["You", "Blue"])
    assert violations(page) == []
    walls.button("Retry move 2").tap()
    expect(walls.note).to_have_text("You played b2 here. Find a better move.")
    expect(walls.board).to_be_focused()
    walls.ready().tap("a3")
    expect(walls.note).to_have_class("note warning")
    walls.ready().expect_pawn(1, "a2")
    expect(suggestion).to_have_count(0)
    assert "a1" not in page.locator(".study").aria_snapshot()
    assert violations(page) == []
    walls.tap("a1")
    expect(walls.note).to_have_text("Yes: a1 is best.")
    walls.button("Retry the next").tap()
    expect(walls.note).to_contain_text("You played c2 here.")
    walls.finger.tap(walls.button("Show the move"))
    walls.expect_pawn(1, "b1")
    walls.finger.tap(walls.button("Back to game"))
    expect(suggestion).to_have_attribute("data-suggestion", "b1")

    walls.button("Best moves").tap()
    expect(page.locator("#lines-title")).to_have_text("Instead of c2")
    assert violations(page) == []
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    page.locator("#lines button").nth(1).tap()
    expect(walls.note).to_contain_text("c9 (★)")
    walls.button("Next move").tap()
    expect(walls.note).to_have_text("Trying c9. Blue wins.")
    walls.finger.tap(walls.button("Previous move"))
    page.get_by_role("link", name="Analysis board").tap()
    page.wait_for_url("**/walls/analysis*")
    walls.expect_pawn(0, "c8")


def test_a_slide_is_drawn_on_the_graph_and_its_reason_on_the_board(open_page):
    """The findings are given, since a search that finds a slide takes seconds."""
    page = open_page("/healthz", "phone")
    detour = {"seat": 0, "before": ["e2", "e3"], "after": ["e2", "d2", "c2", "c3"]}
    reason = {"text": "<b>Why</b>.", "ghosts": [{"move": "d2h", "seat": 1}], "detour": detour}
    slide = {"ply": 1, "seat": 0, "mark": "slide", "first": 1, "last": 3, "lost": 0.2}
    marks = [slide | {"better": "d1", "reason": reason}]
    look = {"chances": [0.5, 0.5], "lines": [], "routes": [], "proved": None}
    looks = [look | {"ply": ply} for ply in range(4)]
    summary = {"marks": marks, "accuracy": [70, None], "turning_point": 1}
    found = {"looks": looks, "pieces": 1, "summary": summary}
    page.route("**/explanation", lambda route: route.fulfill(json=found))
    page.goto("/walls/review#game=e2+e8+e3")
    walls = WallsPage(page)
    expect(page.locator(".graph .slope")).to_have_count(1)
    walls.button("Summary").tap()
    walls.button("Turning point: move 1").tap()
    expect(walls.note).to_have_text("1. Blue slid over moves 1 to 3, most with e2. <b>Why</b>.")
    expect(page.locator("[data-threat]")).to_have_attribute("data-threat", "d2h")
    expect(page.locator(".former-route")).to_have_count(1)
    expect(page.locator(".route-length")).to_have_text(["3"])


def test_a_lost_piece_can_be_asked_for_again_once_the_others_have_come(open_page):
    page, asked, held = open_page("/healthz", "phone"), [], []

    def flaky(route):
        asked.append(part := route.request.post_data_json["part"])
        if asked.count(part) > 1 or part not in (0, 1):
            route.continue_()
        elif part == 0:
            held.append(route)
        else:
            route.abort()

    page.route("**/explanation", flaky)
    with page.expect_event("requestfailed"):
        page.goto("/walls/review#game=duel-3x3+a1,c3+0,0+-+0%0Ab1+b3+a1+c3+b1+b3")
    expect(page.locator("#progress")).to_have_text("Looking at every move…")
    held[0].continue_()
    WallsPage(page).button("Try again").tap()
    expect(page.locator("#open-summary")).to_have_attribute("aria-disabled", "false")
    assert asked[3:] == [1, "whole"]
