"""Any open page shows what waits elsewhere, and fetches a player whose room fills."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.lights_page import path_of, ready
from tests.browser.modules import with_load
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.regular import HIDE, Regular, room_of
from tests.support.online import play, start_game

INBOX_SOCKET = re.compile("/api/me/ws")
CONTROLS = """() => [...document.querySelectorAll("main :is(a, button, input, [role=application])")]
  .filter((one) => one.checkVisibility() && !one.closest(".sr-only"))
  .map((one) => one.getBoundingClientRect().toJSON())"""


def covered_controls(page):
    banner = page.locator("#banner").evaluate("(one) => one.getBoundingClientRect().toJSON()")
    assert 0 <= banner["left"] < banner["right"] <= 360
    assert banner["height"] >= 24
    return [
        box
        for box in page.evaluate(CONTROLS)
        if min(box["right"], banner["right"]) - max(box["left"], banner["left"]) > 1
        and min(box["bottom"], banner["bottom"]) - max(box["top"], banner["top"]) > 1
    ]


def seen(page):
    return page.expect_response("**/api/me/calls/seen")


def test_a_call_shows_on_every_device_until_it_is_dismissed_or_followed(open_page, server):
    phone, laptop = open_page("/healthz", "phone"), open_page("/healthz")
    with Regular(server, phone) as player:
        player.sign_in(laptop)
        ada, bo = player.person(), player.person("<b>")
        phone.goto(path_of())
        laptop.goto("/walls/rules")
        title, before = laptop.title(), ready(phone).evaluate(CONTROLS)
        with laptop.expect_websocket(lambda socket: "in_view=false" in socket.url):
            laptop.evaluate(HIDE, True)

        first = player.game_against(ada)
        turn = f"It is your turn against {ada.name}."
        expect(phone.locator("#banner")).to_contain_text(turn)
        expect(laptop).to_have_title(f"● {turn}")
        assert (phone.evaluate(CONTROLS), covered_controls(phone)) == (before, [])
        assert violations(phone) == []

        challenge = player.challenge_from(bo, days=1)
        expect(phone.locator("#banner a")).to_have_text(f"{bo.name} challenges you.+1")
        phone.locator("#banner a").tap()
        phone.wait_for_url(challenge)
        expect(laptop.locator("#banner a")).to_have_text(turn, use_inner_text=True)
        expect(laptop.locator("#announcer p").filter(has_text=turn)).to_have_count(1)
        with laptop.expect_websocket(lambda socket: "in_view=true" in socket.url):
            laptop.evaluate(HIDE, False)
        expect(laptop).to_have_title(title)
        assert violations(laptop) == []

        expect(phone.locator("#banner")).to_contain_text(turn)
        laptop.get_by_role("button", name="Dismiss").press("Enter")
        expect(laptop.get_by_role("heading", level=1)).to_be_focused()
        expect(phone.locator("#banner")).to_have_count(0)
        assert player.calls() == []

        laptop.goto("/healthz")
        with phone.expect_websocket(lambda socket: INBOX_SOCKET.search(socket.url)):
            phone.goto(first)
        phone.evaluate(HIDE, True)
        ada.post(f"/api{first}/resign").raise_for_status()
        expect(phone).to_have_title(f"● Your game against {ada.name} has ended.")
        assert player.calls() == [first]
        with seen(phone):
            phone.evaluate(HIDE, False)
        expect(phone.locator("#banner")).to_have_count(0)
        assert player.calls() == []


def test_the_banner_covers_no_control_and_fits_in_any_language(open_page, server):
    page = open_page("/healthz", "phone", **IN_PSEUDO)
    with Regular(server, page) as player:
        rival = player.person("Ш" * 24)
        local = player.own.post("/api/games", json={"mode": "duel", "opponent": "ai"}).json()["id"]
        over = play(start_game(rival, player.own), moves=2)["id"]
        rival.post(f"/api/games/{over}/resign").raise_for_status()
        player.challenge_from(rival, days=1)
        for path in (f"/games/{local}", f"/games/{over}/review", "/lights/maker", "/walls"):
            page.goto(path)
            expect(page.locator("#banner")).to_contain_text(rival.name)
            assert covered_controls(page) == [], path
        assert_translated_and_fits(page)


def test_a_player_who_waits_can_wander_and_is_fetched(open_page, server):
    page = open_page("/healthz", "phone")
    with Regular(server, page) as player:
        rival, banner = player.person(), page.locator("#banner")
        room = room_of(player.own, "race", public=True, stock=10)
        page.goto(path_of())
        puzzle = page.url
        expect(banner).to_contain_text("Looking for an opponent")
        assert covered_controls(ready(page)) == []
        player.own.post(f"/api/rooms/{room[3:]}/leave")
        expect(banner).to_contain_text("You lost your place")
        room = room_of(player.own, "race", public=True, stock=10)
        rival.post(f"/api/rooms/{room[3:]}/join").raise_for_status()
        page.wait_for_url("/games/*")
        game = page.url
        player.challenge_from(rival, days=1)

        page.go_back()
        assert page.url == puzzle
        banner.get_by_role("link", name="Your online game is on").tap()
        page.wait_for_url(game)
        expect(page.locator("#seats")).to_contain_text(rival.name)
        expect(banner).to_have_count(0)  # the challenge waits for the end of the game
        rival.post(f"/api/games/{game.rpartition('/')[2]}/resign").raise_for_status()
        expect(banner).to_contain_text("challenges you")


def test_a_hidden_tab_starts_no_clock_when_a_friend_comes(open_page, server):
    page, friend = open_page("/healthz", "phone"), open_page("/healthz")
    with Regular(server, page) as player:
        room = room_of(player.own)
        # Opening the room counts as being there for a while, until a socket of it closes.
        with page.expect_websocket(lambda socket: "/api/rooms/" in socket.url) as opened:
            page.goto(room)
        opened.value.wait_for_event("framereceived")
        page.goto("/leaderboards")
        expect(page.locator("#banner")).to_contain_text("Waiting for a friend")
        page.get_by_role("button", name="Dismiss").tap()
        page.evaluate(HIDE, True)

        friend.goto(room)
        friend.locator("#join").click()
        expect(page).to_have_title(re.compile("● .* has joined your room"))
        assert friend.request.get(f"/api/rooms/{room[3:]}").json()["game"] is None
        page.evaluate(HIDE, False)
        friend.wait_for_url("/games/*")
        page.wait_for_url(friend.url)


def test_a_visitor_gets_no_socket_until_they_are_a_player_and_polling_stands_in(open_page, server):
    page, tried = open_page("/healthz", "phone"), []
    page.clock.install()
    page.route_web_socket(INBOX_SOCKET, lambda socket: (tried.append(socket), socket.close()))
    page.goto("/walls/rules")
    page.clock.run_for(5000)
    assert (tried, page.context.cookies()) == ([], [])

    with page.expect_response("**/api/me/inbox"):
        page.evaluate(
            with_load("""async () => {
              await (await load("web/static/api.js")).ensurePlayer();
            }""")
        )
    with closing(server.guest()) as rival:
        room_of(rival, to=page.request.get("/api/me").json()["id"], days=1)
    page.clock.fast_forward(15_000)
    expect(page.locator("#banner")).to_contain_text("challenges you")

    page.context.set_offline(True)
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Dismiss").tap()
    page.clock.fast_forward(60_000)
    expect(page.locator("#banner, #toast *, dialog[open]")).to_have_count(0)
    with seen(page):
        page.context.set_offline(False)
    assert page.request.get("/api/me/inbox").json()["calls"] == []
