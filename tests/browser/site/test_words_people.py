"""The home page, the profile, the leaderboards and the rooms, in the pseudo-language."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.site.test_profile import NOON_ZONE, PASSWORD, mark_played, win_a_ranked_duel
from tests.support.words import PSEUDO


def check_dialog(page, opener, *typed):
    page.locator(opener).filter(visible=True).first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_translated_and_fits(page, *typed)
    page.keyboard.press("Escape")


def test_the_profile_with_its_dialogs_and_refusals(open_page, server):
    page = open_page("/profile", "phone", timezone_id=NOON_ZONE, **IN_PSEUDO)
    expect(page.locator("#no-games")).to_be_visible()
    check_dialog(page, "[data-opens=sign-in]")

    page.goto("/healthz")  # an open page would be fetched to the game
    win_a_ranked_duel(server, page, "Ольга")
    mark_played(server, page, [2, 3])
    page.goto("/profile")
    expect(page.locator("#history li")).to_be_visible()
    expect(page.locator(".standing-offer")).to_be_visible()
    check_dialog(page, "[data-opens=sign-in]")

    page.locator("[data-opens=sign-up]").click()
    page.locator("#sign-up-name").fill("Ольга")
    for password, culprit in (("short", "password"), (PASSWORD, "name")):
        page.locator("#sign-up-password").fill(password)
        page.keyboard.press("Enter")
        expect(page.locator(f"#sign-up-{culprit}-error")).not_to_be_empty()
        assert_translated_and_fits(page)
    page.locator("#sign-up-name").fill("Иван")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).not_to_be_empty()
    for dialog in ("rename", "new-password", "delete"):
        check_dialog(page, f"[data-opens={dialog}]")

    page.goto("/leaderboards")
    expect(page.locator("#entries [aria-current]")).to_be_visible()
    assert_translated_and_fits(page)


def test_the_lobby_a_room_and_the_ways_back_to_it(open_page, server):
    with closing(server.guest()) as rival:
        listed = rival.post("/api/rooms", json={"mode": "four", "public": True}).json()["code"]
    page = open_page("/walls/online", "phone", **IN_PSEUDO)
    expect(page.locator(f"#room-{listed}")).to_be_visible()
    page.locator("#code").fill("222222")
    page.keyboard.press("Enter")
    expect(page.locator("#code-error")).not_to_be_empty()
    check_dialog(page, "[data-open-room=public]")

    page.goto(f"/r/{listed}")
    expect(page.locator("#join")).to_be_visible()
    assert_translated_and_fits(page, listed)
    assert page.request.post(f"/api/rooms/{listed}/join").ok
    page.goto("/walls/online")
    expect(page.locator(".banner-stop")).to_be_visible()
    assert_translated_and_fits(page)
    page.locator(".banner-stop").click()
    expect(page.locator("#banner")).to_have_count(0)

    own = page.request.post("/api/rooms", data={"mode": "duel"}).json()["code"]
    page.goto(f"/r/{own}")
    check_dialog(page, "#ask-fill", own)

    assert page.request.post("/api/games", data={"mode": "duel", "opponent": "ai"}).ok
    page.goto("/")
    expect(page.locator("#agenda .step")).to_have_count(4)
    expect(page.locator("#standing")).to_be_visible()
    assert_translated_and_fits(page)


def test_the_pages_that_say_what_went_wrong(open_page):
    page = open_page("/nowhere", "phone", **IN_PSEUDO)
    assert_translated_and_fits(page)
    page.goto("/offline")
    assert_translated_and_fits(page)


def test_the_menus_override_the_browsers_language(open_page):
    page = open_page("/", "phone")
    page.get_by_role("combobox", name="Language").select_option(PSEUDO)
    expect(page.locator("html")).to_have_attribute("lang", PSEUDO)
    page.goto("/profile")
    expect(page.locator("#language")).to_have_value(PSEUDO)
    page.locator("#language").select_option("en")
    expect(page.locator("#to-next")).to_have_text("100 points to Student")
