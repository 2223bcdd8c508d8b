from playwright.sync_api import expect

from tests.support.words import PSEUDO


def test_the_menu_overrides_the_browser_on_every_page(open_page):
    page = open_page("/", "phone", locale="en-GB")
    page.get_by_role("combobox", name="Language").select_option(PSEUDO)
    expect(page.locator("html")).to_have_attribute("lang", PSEUDO)
    page.goto("/leaderboards")
    expect(page.locator("html")).to_have_attribute("lang", PSEUDO)
    page.goto("/")
    page.locator("#language").select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", "en-GB")
