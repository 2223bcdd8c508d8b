from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.daily_page import ask_site, open_daily
from tests.browser.lights_page import press, ready

NOTE_COPIES = "addEventListener('copy', (event) => { window.copied = event.target.value })"


def test_story_7_the_daily_is_solved_and_shared_on_plain_http(open_page, client):
    page, daily, solution = open_daily(open_page, client, lan=True)
    press(page, solution)
    expect(page.locator("#daily-result")).to_be_visible()
    expect(page.locator("#figure-streak")).to_have_text("1")
    expect(page.locator("#everyone .own")).to_contain_text("Par")
    assert violations(page) == []

    assert page.evaluate("navigator.clipboard") is None
    page.evaluate(NOTE_COPIES)
    page.locator("#daily-share").tap()
    text = page.wait_for_function("window.copied").json_value()
    expect(page.locator("#daily-result #toast")).to_have_text("Result copied")
    assert text == f"Lights daily {daily['day']}: {len(solution)} moves, par ⭐\n{page.url}"

    # As on another device: the result is the player's, not the browser's.
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("#daily-own")).to_contain_text(f"{len(solution)} moves")
    for button in "Close", "Menu", "Result":
        page.get_by_role("button", name=button).tap()
    page.get_by_role("link", name="Calendar", exact=True).tap()
    expect(page.locator('[aria-current="date"]')).to_contain_text("solved at par")
    expect(page.locator("#countdown")).to_contain_text(":")
    assert violations(page) == []


def test_a_result_made_offline_is_sent_later(open_page, client):
    page, _, solution = open_daily(open_page, client)
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    press(page, solution)
    expect(page.locator("#daily-own")).to_contain_text("will be sent")
    page.context.set_offline(False)
    expect(page.locator("#figure-solved")).to_have_text("1")


def check_a_copy(page, answer):
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Edit a copy").tap()
    expect(page.locator("#status")).to_contain_text("paint tiles")
    page.get_by_role("button", name="Check Solvability").click()
    page.get_by_role("button", name=answer).click()
    expect(page.locator("#status")).to_contain_text("Solvable in")


def test_the_solution_of_a_copy_counts_as_seen(open_page, client):
    page, _, solution = open_daily(open_page, client)
    check_a_copy(page, "Show it")
    assert ask_site(page)["you"]["solution"]
    page.go_back()
    press(ready(page), solution)
    expect(page.locator("#result")).to_contain_text("Solution seen")
    expect(page.locator("#daily-own")).to_contain_text("doesn’t feed your daily streak")


def test_a_copy_is_checked_and_shared_without_spoiling_the_daily(open_page, client):
    page, _, solution = open_daily(open_page, client)
    check_a_copy(page, "Only check it")
    expect(page.locator("#trial-board")).to_be_hidden()
    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.locator("#share-verdict")).to_contain_text(f"Solvable in {len(solution)} moves")
    page.go_back()
    press(ready(page), solution)
    expect(page.locator("#result")).to_contain_text("No help used")
    expect(page.locator("#figure-streak")).to_have_text("1")


def test_help_taken_on_another_device_is_named_in_the_result(open_page, client):
    page, _, solution = open_daily(open_page, client)
    assert page.request.post("/api/lights/dailies/today/play", data={"hint": True}).ok
    press(page, solution)
    expect(page.locator("#result")).to_contain_text("Hint used")
