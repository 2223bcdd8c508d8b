"""The host's page and the password link, on a phone."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.site.test_profile import client_of
from tests.support.command import succeeds
from tests.support.hosts import new_host, sign_up
from tests.support.online import start_game


@pytest.fixture
def open_as_host(open_page, server):
    def open_as_host(**options):
        page = open_page("/profile", "phone", **options)
        expect(page.locator("#progress")).to_be_visible()
        expect(page.locator("#host-link")).to_be_hidden()
        with closing(client_of(server, page)) as client:
            me = sign_up(client)
        succeeds("admin", "grant", me["id"], "--data", server.folder)
        page.reload()
        page.locator("#host-link a").click()
        return page, me

    return open_as_host


def press(page, label):
    scope = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    scope.get_by_role("button", name=label, exact=True).press("Enter")


def test_a_host_finds_renames_locks_bans_and_unbans(open_as_host, open_page, server):
    pupil = open_page("/profile", "phone")
    expect(pupil.locator("#progress")).to_be_visible()
    pupil.request.patch("/api/me", data={"name": "<b>Inés</b> Núñez"})
    code = pupil.request.post("/api/events", data={"format": "swiss"}).json()["code"]
    pupil.request.post(f"/api/events/{code}/join", data={"name": "Stinker"})
    page, me = open_as_host()
    page.get_by_label("Find by name or id").fill("ines</b> nun")
    expect(page.locator("#found summary bdi")).to_have_text(["<b>Inés</b> Núñez", "Stinker"])

    press(page, "Rename")
    page.get_by_label("Name", exact=True).fill(me["name"])
    press(page, "Save name")
    expect(page.locator("#rename-name-error")).to_have_text("Someone already has that name.")
    page.get_by_label("Name", exact=True).fill("Pupil Nine")
    press(page, "Save name")
    expect(page.locator("#found summary")).to_be_focused()
    expect(page.locator("#found summary")).to_contain_text("Name locked")
    expect(page.locator("#found summary bdi")).to_have_text(["Pupil Nine"])
    renamed = page.locator("#log li").nth(1)
    expect(renamed).to_contain_text("<b>Inés</b> Núñez was renamed to Pupil Nine.")
    expect(renamed).to_contain_text(f"by {me['name']}")
    assert violations(page) == []

    pupil.reload()
    expect(pupil.locator("#progress [data-name-locked]")).to_be_visible()
    expect(pupil.get_by_role("button", name="Change name")).to_be_hidden()

    renamed.get_by_role("link").click()
    page.wait_for_url("**/host?text=*")
    press(page, "Ban")
    page.route("**/ban", lambda route: route.abort(), times=1)
    press(page, "Ban")
    expect(page.locator("#ban-error")).to_contain_text("can't be reached")
    press(page, "Ban")
    expect(page.locator("#found summary")).to_contain_text("Banned")
    assert pupil.request.get("/api/me").json()["error"] == "banned"
    press(page, "Unban")
    expect(page.locator("#log li").first).to_contain_text("Pupil Nine was unbanned.")

    succeeds("admin", "revoke", me["id"], "--data", server.folder)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#trouble")).to_contain_text("out of date. This is for the hosts")
    expect(page.locator("#verdict")).to_be_empty()


def test_a_player_who_forgot_their_password_gets_back_in(open_as_host, open_page, server):
    with closing(server.guest()) as forgetful:
        name = sign_up(forgetful, "Zoë & Ana+1")["name"]
    page, _ = open_as_host()
    page.get_by_label("Find by name or id").fill("zoe & ana")
    expect(page.locator("#found li")).to_have_count(1)
    press(page, "Password link")
    press(page, "Make link")
    expect(page.get_by_role("button", name="Copy link")).to_be_focused()
    link = page.locator("#link-address").input_value()

    phone = open_page("/profile#sign-in", "phone")
    expect(phone.locator("#sign-in")).to_contain_text("host of this site can reset your password")
    requests = []
    phone.on("request", note := lambda request: requests.append(request))
    phone.goto(link)
    expect(phone.locator("#choose-about")).to_contain_text(name)
    assert violations(phone) == []
    phone.get_by_label("New password").fill("a new password")
    press(phone, "Save password")
    phone.locator("#sign-in-link").click()
    expect(phone.locator("#sign-in-password")).to_be_focused()
    phone.remove_listener("request", note)
    sent = [request.url.split("#")[0] + request.headers.get("referer", "") for request in requests]
    assert sent
    assert link.split("#")[1] not in "".join(sent)
    phone.keyboard.type("a new password\n")
    expect(phone.get_by_role("heading", level=1)).to_have_text(name)

    phone.goto(link)
    expect(phone.locator("#problem")).to_contain_text("Ask the host for a new one.")
    expect(phone.locator("#choose")).to_be_hidden()


def test_both_pages_are_translated_and_fit_in_the_dark(open_as_host, server):
    guests = [server.guest() for _ in range(2)]
    with closing(guests[0]) as one, closing(guests[1]) as other, closing(new_host(server)) as host:
        game = start_game(one, other)
        code = one.post("/api/events", json={"format": "swiss"}).json()["code"]
        path = f"/api/host/players/{one.me['id']}"
        for letter in "ЖШЩЮФЫ":
            host.patch(path, json={"name": letter * 30, "name_locked": letter in "ШЮЫ"})
        host.patch(path, json={"name": "Ж" * 30})
        page, _ = open_as_host(color_scheme="dark", **IN_PSEUDO)
        expect(page.locator(f"#game-{game['id']}")).to_be_visible()
        expect(page.locator(f"#event-{code}")).to_be_visible()
        expect(page.locator("#log li")).to_have_count(10)
        page.locator("#older").click()
        expect(page.locator("#log li").nth(10).locator("a")).to_be_focused()
        one.post(f"/api/games/{game['id']}/resign")
        one.post(f"/api/events/{code}/end")

    page.locator("#search-text").fill("ж" * 30)
    expect(page.locator("#found .button")).to_have_count(4)
    assert_translated_and_fits(page)
    assert violations(page) == []
    for button, dialog in ((0, "rename"), (3, "ban"), (2, "give-link")):
        page.locator("#found .button").nth(button).press("Enter")
        expect(page.locator(f"#{dialog}")).to_be_visible()
        assert_translated_and_fits(page)
        if dialog != "give-link":
            page.keyboard.press("Escape")
    page.locator("#give-link [type=submit]").press("Enter")
    expect(page.locator("#link")).to_be_visible()
    assert_translated_and_fits(page)
    assert violations(page) == []

    page.goto(page.locator("#link-address").input_value())
    page.locator("#choose-password").fill("short")
    page.keyboard.press("Enter")
    expect(page.locator("#choose-password-error")).not_to_be_empty()
    assert_translated_and_fits(page)
