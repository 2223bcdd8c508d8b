"""Players' pages, challenging from them, and the leaderboards as they change."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.site.test_profile import assert_fits_and_passes_axe, client_of
from tests.support.online import finish, start_game
from tests.support.sockets import next_message, open_socket

MARKUP = "<img src=x onerror=alert(2)>"


def new_player(open_page, server, **options):
    page = open_page("/healthz", "phone", **options)
    page.request.post("/api/guests")
    client = client_of(server, page)
    client.me = client.get("/api/me").json()
    return page, client


def challenges(player):
    return player.get("/api/me/challenges").json()["rooms"]


def test_a_visitor_challenges_finds_it_waiting_and_withdraws(open_page, server):
    with closing(server.guest()) as rival:
        rival.patch("/api/me", json={"name": MARKUP}).raise_for_status()
        path = f"/players/{rival.me['id']}"
        page = open_page(f"{path}#challenge", "phone")
        form = page.get_by_role("dialog", name=f"Challenge {MARKUP}")
        expect(form.get_by_role("radio", name="By the day")).to_be_checked()
        assert_fits_and_passes_axe(page, "dark")
        assert page.context.cookies() == []

        for choice in ("Live", "Race", "10 walls", "3 min"):
            form.get_by_role("radio", name=choice).check()
        expect(form.get_by_text("They are not online just now")).to_be_visible()
        expect(form.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
        page.context.set_offline(True)
        form.get_by_role("button", name="Send").click()
        expect(form).to_contain_text("can't be reached")
        page.context.set_offline(False)
        page.keyboard.press("Enter")
        page.wait_for_url("/r/*")
        [room] = challenges(rival)
        terms = [room[term] for term in ("mode", "stock", "bank_seconds", "days")]
        assert terms == ["race", 10, 180, None]

        page.goto(f"{path}#challenge")
        expect(page.locator("#between")).to_contain_text("Your challenge is waiting")
        expect(form).to_be_hidden()
        page.get_by_role("button", name="Withdraw").click()
        expect(page.locator("#between")).to_be_hidden()
        assert challenges(rival) == []

        with open_socket(rival, "/api/me/ws") as inbox:
            next_message(inbox)
            page.reload()
        expect(page.get_by_text("Online now")).to_be_visible()
        page.get_by_role("button", name="Challenge", exact=True).click()
        expect(form.get_by_role("radio", name="Live")).to_be_checked()
        expect(form.get_by_role("radio", name="Race")).to_be_checked()


def test_a_past_opponent_is_found_refused_allowed_again_and_played(open_page, server):
    page, own = new_player(open_page, server)
    with closing(own), closing(server.guest()) as rival:
        name = rival.me["name"]

        def challenge():
            terms = {"mode": "duel", "days": 3, "to": own.me["id"]}
            return rival.post("/api/rooms", json=terms).raise_for_status().json()

        game = finish(start_game(own, rival), winner=own)
        page.goto("/walls/online")
        page.get_by_role("link", name=f"Challenge {name}").click()
        page.get_by_role("button", name="Cancel").click()
        expect(page.locator("#score dd")).to_have_text(["1", "0", "0"])
        expect(page.locator("#history li")).to_have_text(re.compile(f"Lost {own.me['name']} Duel"))
        expect(page.locator(".past-game")).to_have_attribute("href", f"/games/{game['id']}")

        between = page.get_by_role("region", name="Between you two")
        challenge()
        expect(between).to_contain_text("They challenge you")
        assert violations(page) == []
        page.get_by_role("button", name="Refuse their challenges").click()
        expect(between).to_be_hidden()
        assert challenge()["declined"]

        page.goto("/profile")
        everyone = page.get_by_role("checkbox", name="Refuse all challenges")
        everyone.check()
        expect(page.locator("#refused")).to_contain_text(name)
        assert_fits_and_passes_axe(page)
        page.get_by_role("button", name=f"Allow {name}").click()
        expect(page.locator("#refused")).to_be_hidden()
        assert own.get("/api/me/refusals").json() == {"everyone": True, "senders": []}
        page.route("**/api/me/refusals", lambda route: route.abort(), times=1)
        everyone.press("Space")
        expect(page.locator("#refusals-error")).to_contain_text("can't be reached")
        expect(everyone).to_be_checked()
        with page.expect_response("**/api/me/refusals"):
            everyone.press("Space")

        page.locator("#history").get_by_role("link", name=name).click()
        challenge()
        between.get_by_role("button", name="Accept").click()
        page.wait_for_url("/games/*")
        page.go_back()
        expect(between.get_by_role("link", name="Go to the game")).to_be_visible()


def test_a_players_page_and_ones_own_in_the_pseudo_language(open_page, server):
    page, own = new_player(open_page, server, **IN_PSEUDO)
    with closing(own), closing(server.guest()) as rival:
        rival.patch("/api/me", json={"name": "Ш" * 30}).raise_for_status()
        finish(start_game(own, rival, days=1), winner=own)
        start_game(own, rival, days=7)
        rival.post("/api/rooms", json={"mode": "duel", "to": own.me["id"]}).raise_for_status()
        page.goto(f"/players/{rival.me['id']}")
        expect(page.locator("#between li")).to_have_count(2)
        page.locator("#open-challenge").click()
        assert_translated_and_fits(page)
        own.put(f"/api/me/refusals/{rival.me['id']}").raise_for_status()
    page.goto("/profile")
    expect(page.locator(".people li")).to_have_count(2)
    assert_translated_and_fits(page)
    page.locator("#public-page").click()
    expect(page.locator("#share")).to_be_visible()
    expect(page.locator("#open-challenge")).to_have_count(0)
    assert_translated_and_fits(page)


def test_the_leaderboard_changes_under_a_reader_who_keeps_their_place(open_page, server):
    with closing(server.guest()) as first, closing(server.guest()) as second:
        ours = re.compile(f"{first.me['name']}|{second.me['name']}")
        finish(start_game(first, second, public=True), winner=first)
        page, polling = open_page("/leaderboards", "phone"), open_page("/healthz")
        polling.route_web_socket("**/ws*", lambda socket: socket.close())
        polling.goto("/leaderboards?period=week")
        link = page.get_by_role("link", name=first.me["name"])
        link.focus()
        for _ in range(2):
            finish(start_game(first, second, public=True), winner=second)
        for reader in (page, polling):
            in_order = [second.me["name"], first.me["name"]]
            expect(reader.get_by_role("link", name=ours)).to_have_text(in_order)
        expect(link).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", level=1)).to_have_text(first.me["name"])
