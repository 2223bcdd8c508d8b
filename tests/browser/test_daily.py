from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lights_page import press, ready
from wallwise.lights import Level, solve

NOTE_COPIES = "addEventListener('copy', (event) => { window.copied = event.target.value })"


def open_daily(open_page, client, **options):
    daily = client.get("/api/lights/dailies/today").json()
    page = ready(open_page("/lights/daily", "phone", **options))
    return page, daily, solve(Level.parse(daily["code"])).solution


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
    for button in "Close", "Menu", "Result and statistics":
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
