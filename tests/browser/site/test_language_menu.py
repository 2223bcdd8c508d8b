import pytest
from playwright.sync_api import expect

from tests.browser.pseudo import SPILLING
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


@pytest.mark.parametrize(
    ("browsers", "your_turn", "translated_by"),
    [
        ("de-AT", "Du bist dran", "Von einer KI übersetzt"),
        ("zh-CN", "轮到你了", "由 AI 模型翻译"),
    ],
)
def test_a_shipped_language_owns_up_to_its_translator_and_fits_a_phone(
    open_page, browsers, your_turn, translated_by
):
    page = open_page("/", "phone", locale=browsers)
    expect(page.locator("#translated-by")).to_have_text(translated_by)
    for path in ["/", "/lights", "/lights/tutorial", "/lights/maker", "/events/new", "/walls"]:
        assert page.goto(path).ok
        assert page.evaluate(SPILLING) == [], path
    page.locator("#start").click()
    expect(page.locator("#headline")).to_have_text(your_turn)
    assert page.evaluate(SPILLING) == []
