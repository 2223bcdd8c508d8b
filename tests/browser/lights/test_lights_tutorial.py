"""A newcomer's way through the tutorial."""

from playwright.sync_api import expect

from tests.browser.lights_page import press, ready
from wallwise.lights import solve
from wallwise.lights.tutorial import LESSONS


def test_a_newcomer_is_led_through_every_lesson_and_can_leave_halfway(open_page):
    page = open_page("/lights", device="phone")
    invitation = page.get_by_role("link", name="Learn by playing")
    expect(invitation).to_be_in_viewport()
    invitation.tap()
    for number, lesson in enumerate(LESSONS, start=1):
        expect(page.locator("h1")).to_contain_text(lesson.title)
        expect(page.get_by_text(lesson.task)).to_be_in_viewport(ratio=0.999)
        press(ready(page), solve(lesson.level).solution)
        expect(page.get_by_text(lesson.moral)).to_be_visible()
        if number == 2:
            page.get_by_role("link", name="Back to Lights").tap()
            invitation.tap()
        elif number < len(LESSONS):
            page.get_by_role("link", name="Next lesson").tap()
    expect(page.get_by_role("link", name="Play a real puzzle")).to_be_focused()
    page.goto("/lights")
    expect(page.get_by_role("link", name="Learn", exact=True)).to_be_visible()
    expect(invitation).to_be_hidden()
    expect(page.get_by_role("link", name="Continue")).to_be_hidden()
