"""The lessons, played by what is on screen."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.walls_page import WallsPage
from wallwise.walls.lessons.course import LESSONS

SAVE = "wallwise.walls.lessons"


def learn(open_page, number, device="phone", **options):
    return WallsPage(open_page(f"/walls/learn?lesson={number}", device, **options)).ready()


def win(walls, lesson, by=WallsPage.touch):
    for taught in lesson.taught:
        by(walls.ready(), taught.split()[0])
    expect(walls.note).to_have_text(lesson.moral)


def ticked(walls):
    walls.button("All lessons").click()
    return walls.page.locator("#lessons li:has(.done:visible) .number").all_inner_texts()


def test_a_visitor_taps_through_every_lesson_and_on_to_a_gentle_game(open_page):
    page = open_page("/walls", "phone")
    page.get_by_role("link", name="Learn", exact=True).tap()
    walls = WallsPage(page)
    for lesson in LESSONS:
        expect(page.locator("#task")).to_have_text(lesson.task)
        win(walls, lesson)
        assert page.evaluate("document.documentElement.scrollHeight") == 640
        if lesson != LESSONS[-1]:
            walls.finger.tap(walls.button("Next lesson"))
    expect(page.get_by_role("link", name="Solve puzzles")).to_have_attribute(
        "href", "/walls/puzzles"
    )
    assert page.context.cookies() == []

    with page.expect_request("**/api/me/lessons") as sent:
        walls.finger.tap(walls.button("Play a gentle AI"))
    assert sent.value.post_data_json == {
        "game": "walls",
        "done": [lesson.name for lesson in LESSONS],
    }
    page.wait_for_url("**/games/*")
    assert walls.ready().game()["seats"][1]["ai_skill"] == 2


def test_a_wrong_move_is_answered_and_taken_back_even_offline(open_page):
    walls = learn(open_page, 8)
    walls.page.context.set_offline(True)
    walls.touch("b1h")
    expect(walls.note).to_have_text("That wall slows Orange down, but not enough. Try again.")
    walls.expect_pawn(1, "a1")
    walls.ready().expect_pawn(1, "b2")
    expect(walls.walls).to_have_count(1)
    expect(walls.board.locator(".route")).to_have_count(2)
    expect(walls.button("Next lesson")).to_be_hidden()
    assert violations(walls.page) == []
    win(walls, LESSONS[7])


def test_by_keyboard_a_refused_wall_tells_its_cause_and_enter_goes_on(open_page):
    walls = learn(open_page, 5, "desktop")
    expect(walls.note).to_contain_text("would leave Orange no route")
    walls.board.press("Enter")
    expect(walls.walls).to_have_count(1)
    walls.board.press("ArrowUp")
    walls.board.press("Enter")
    expect(walls.page.locator("#announcer")).to_contain_text(LESSONS[4].moral)
    walls.page.keyboard.press("Enter")
    expect(walls.headline).to_have_text("Count the race")
    expect(walls.board).to_be_focused()
    walls.button("Hint").click()
    expect(walls.note).to_have_text("The star is on d2. Steps to go: you 3, Orange 3.")
    win(walls, LESSONS[5], by=WallsPage.type)


def test_lessons_done_as_a_visitor_follow_the_account_to_a_second_device(open_page):
    walls = learn(open_page, 2)
    page = walls.page
    page.evaluate(f"localStorage['{SAVE}'] = JSON.stringify({{done: ['step', 7, 'gone']}})")
    win(walls, LESSONS[1])
    page.goto("/profile")
    page.wait_for_function(f"() => JSON.parse(localStorage['{SAVE}']).sent")

    second = open_page("/healthz", "desktop")
    second.context.add_cookies(page.context.cookies())
    second.goto("/walls/learn")
    walls = WallsPage(second).ready()
    expect(walls.headline).to_have_text("Jump aside")
    assert ticked(walls) == ["1", "2"]
    assert violations(second) == []


def test_leaving_a_lesson_in_the_middle_of_an_answer_leaves_nothing_behind(open_page):
    walls = learn(open_page, 12, "desktop")
    walls.click("e5v")
    assert ticked(walls) == ["12"]
    walls.page.get_by_role("button", name="Step").click()
    expect(walls.board.locator(".pawn")).to_have_count(2)
    win(walls, LESSONS[0], by=WallsPage.click)
    assert walls.page.request.get("/walls/learn?lesson=13").status == 404


def test_the_lessons_are_translated_and_fit(open_page):
    walls = learn(open_page, 12, **IN_PSEUDO)
    assert_translated_and_fits(walls.page)
    walls.tap("e5v")
    walls.finger.tap(walls.page.locator("#place-wall"))
    expect(walls.page.locator("#play")).to_be_visible()
    assert_translated_and_fits(walls.page)
    walls.page.locator("#open-menu").tap()
    assert_translated_and_fits(walls.page)
