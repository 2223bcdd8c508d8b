"""Offers, challenges and bots, from the lobby and the room's page."""

import re

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.axe import violations
from tests.browser.days_page import new_player
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.walls.test_rooms import game_of, headline, press, room_code


def open_room(page, **room):
    return page.request.post("/api/rooms", data={"mode": "duel"} | room).json()["code"]


def row_button(page, row):
    """Other tests' rows may come first."""
    expect(page.locator(f"#{row}")).to_be_attached()
    for more in page.locator(f"ul:has(#{row}) + .more:visible").all():
        more.click()
    return page.locator(f"[aria-describedby={row}]")


def test_an_offer_waits_with_nobody_there_and_is_taken_by_a_tap(open_page, client):
    host = open_page("/walls/online", "phone")
    press(host, "Invite a friend")
    host.get_by_role("radio", name="Four").check()
    press(host, "Cancel")
    press(host, "Leave an offer by the day")
    expect(host.get_by_role("radio", name="Duel")).to_be_checked()
    host.get_by_role("radio", name="7 days").check()
    assert violations(host) == []
    press(host, "Create room")
    code = room_code(host)
    press(host, "Not now")
    expect(host.locator("#detail")).to_contain_text("You can close this page.")
    expect(host.locator("#lapse")).to_contain_text("lapses in 7 days")
    assert violations(host) == []

    spare = open_room(host, public=True, days=1)
    host.goto("/walls/online")
    row_button(host, f"room-{spare}").click()
    expect(host.locator(f"#room-{spare}")).to_have_count(0)
    host.goto(f"/r/{spare}")
    expect(headline(host)).to_have_text("This offer was withdrawn")
    host.goto("/healthz")

    curious = open_page(f"/r/{code}", "phone")
    expect(headline(curious)).to_contain_text("offers a game")
    expect(curious.get_by_role("button", name="Take the offer")).to_be_visible()
    assert client.get(f"/api/rooms/{code}").json()["game"] is None
    taker = open_page("/walls/online", "phone")
    take = row_button(taker, f"room-{code}")
    assert violations(taker) == []
    take.click()
    game = game_of(taker)
    assert (game["kind"], game["days"]) == ("days", 7)
    expect(taker.get_by_role("dialog", name="Add a password?")).to_be_visible()
    expect(headline(curious)).to_have_text("This game has started")
    host.goto(f"/r/{code}")
    expect(host).to_have_url(taker.url)


def test_a_challenge_is_withdrawn_declined_accepted_and_refused(open_page):
    sender, invited = new_player(open_page), new_player(open_page)

    def challenge(**terms):
        code = open_room(sender, to=invited.me["id"], **terms)
        for page in (sender, invited):
            page.goto(f"/r/{code}")

    challenge(days=3)
    expect(headline(sender)).to_have_text(f"You challenged {invited.me['name']}")
    expect(headline(invited)).to_have_text(f"{sender.me['name']} challenges you")
    sender_page = f"/players/{sender.me['id']}"
    expect(invited.locator("#seats a").first).to_have_attribute("href", sender_page)
    stranger = open_page(sender.url, "phone")
    expect(headline(stranger)).to_have_text(f"A challenge for {invited.me['name']}")
    expect(stranger.locator("main").get_by_role("button")).to_have_count(0)
    assert violations(sender) == violations(invited) == violations(stranger) == []
    press(sender, "Withdraw")
    for page in (sender, invited):
        expect(headline(page)).to_have_text("This challenge was withdrawn")

    challenge()
    invited.locator("#decline").click()
    expect(headline(invited)).to_have_text("You declined")
    expect(headline(sender)).to_have_text(f"{invited.me['name']} declined")

    challenge()
    invited.locator("#join").click()
    assert game_of(invited)["kind"] == "friend"
    expect(sender).to_have_url(invited.url)
    assert sender.request.post(f"{sender.url.replace('/games/', '/api/games/')}/resign").ok

    challenge(days=1)
    press(invited, "Decline, and refuse")
    expect(headline(sender)).to_have_text(f"{invited.me['name']} declined")
    refused = invited.request.get("/api/me/refusals").json()["senders"]
    assert [one["id"] for one in refused] == [sender.me["id"]]


def test_someone_alone_in_a_public_room_is_offered_a_bot_or_an_offer(open_page, server):
    page, bot = new_player(open_page, **IN_PSEUDO), server.guest(bot=True)
    page.clock.install()

    def check_words():
        assert_translated_and_fits(page, page.url[-6:], bot.me["name"])

    def wait_alone():
        code = open_room(page, mode="race", stock=10, public=True, bank_seconds=180)
        page.goto(f"/r/{code}")
        expect(page.locator("#leave")).to_be_visible()
        expect(page.locator("#alone")).to_be_hidden()
        page.clock.fast_forward(20_000)
        return code

    def moved_from(code):
        expect(page).not_to_have_url(re.compile(code))
        assert page.request.get(f"/api/rooms/{code}").json()["closed"]
        expect(page.locator("#leave")).to_be_visible()
        check_words()
        return page.request.get(f"/api/rooms/{room_code(page)}").json()

    own_socket = f"ws://127.0.0.1:{server.port}/api/me/ws"
    with connect(own_socket, additional_headers={"Authorization": bot.headers["Authorization"]}):
        page.goto("/walls/online")
        listed = row_button(page, f"bot-{bot.me['id']}")
        expect(listed).to_have_attribute("href", f"/players/{bot.me['id']}#challenge")
        code = wait_alone()
        challenge = row_button(page, f"bot-{bot.me['id']}")
        assert violations(page) == []
        check_words()
        challenge.click()
        assert moved_from(code)["to"]["id"] == bot.me["id"]

    code = wait_alone()
    page.locator("#leave-offer").click()
    offer = moved_from(code)
    assert (offer["public"], offer["days"], offer["mode"], offer["stock"]) == (True, 3, "race", 10)

    page.goto("/walls/online#offer")
    expect(page.locator(f"#room-{offer['code']}")).to_be_attached()
    expect(page.locator("[name=days]:checked")).to_be_visible()
    check_words()
    sent = bot.post("/api/rooms", json={"mode": "duel", "days": 1, "to": page.me["id"]}).json()
    page.goto(f"/r/{sent['code']}")
    expect(page.locator("#refuse")).to_be_visible()
    check_words()
