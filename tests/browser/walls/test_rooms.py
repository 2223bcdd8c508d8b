"""From the lobby, through a waiting room, into a game."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.axe import violations
from wallwise.db.database import Database
from wallwise.features.players import store as players_store

GAME = re.compile("/games/")
ROOM = re.compile("/r/[A-Z2-9]{6}$")
# Keeps a tab in the background, and counts the notes that it plays.
BACKGROUND = """() => {
  Object.defineProperty(document, "hidden", {value: true});
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
    start.call(this, when);
  };
  const keep = () => { sessionStorage.title = document.title; };
  new MutationObserver(keep).observe(document.querySelector("title"), {childList: true});
}"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def headline(page):
    return page.get_by_role("heading", level=1)


def room_code(page):
    expect(page).to_have_url(ROOM)
    return page.url[-6:]


def invite(page, *choices):
    press(page, "Invite a friend")
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    press(page, "Create room")
    return room_code(page)


def game_of(page):
    expect(page).to_have_url(GAME)
    return page.evaluate("fetch('/api' + location.pathname).then((answer) => answer.json())")


def test_a_friend_gets_in_while_the_host_is_off_sending_the_link(open_page, client):
    """Online story 6, on plain HTTP."""
    host = open_page("/walls/online", "phone", lan=True)
    code = invite(host, "Race", "10 walls", "3 min")
    expect(host.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(host.locator("#reach, #own-link").filter(visible=True)).to_have_count(0)
    assert violations(host) == []
    press(host, "Copy link")
    expect(host.get_by_role("alert")).to_have_text("Link copied")
    host.goto("/walls/online")
    host.get_by_label("Room or event code").press("ControlOrMeta+v")
    link = host.get_by_label("Room or event code").input_value()
    assert re.fullmatch(rf"http://wallwise\.test:\d+/r/{code}", link)
    host.goto("about:blank")

    friend = open_page(f"{link}).", "phone", lan=True)
    preview = friend.locator("meta[property='og:title']")
    expect(preview).to_have_attribute("content", re.compile(". invites you to Walls: Race"))
    press(friend, "Take a seat")
    expect(friend.locator("#detail")).to_have_text("No clock runs until everyone is here.")
    expect(headline(friend)).to_be_focused()
    expect(friend.get_by_role("button", name="Copy link")).to_be_hidden()
    expect(friend.locator("#seats li")).to_contain_text(["Away", "You"])
    assert client.get(f"/api/rooms/{code}").json()["game"] is None

    third = open_page(link, lan=True)
    expect(headline(third)).to_have_text("This room is full")
    host.goto(link)
    game = game_of(host)
    assert (game["kind"], game["bank_seconds"], game["ply"]) == ("friend", 180, 0)
    assert game["position"].startswith("race c1,g1 10,10")
    assert game["move_ms"] > 20_000
    expect(friend).to_have_url(host.url)
    third.get_by_role("link", name="Watch the game").click()
    assert game_of(third)["you"] is None

    host.goto("/")
    host.get_by_role("link", name="Back to the game").click()
    expect(host).to_have_url(friend.url)


def test_playing_the_ai_in_the_queue_leads_into_the_real_game(open_page):
    rival = open_page("/walls/online")
    first = open_page("/", "phone")
    first.get_by_role("link", name="Play online").click()
    press(first, "Quick play: Duel")
    code = room_code(first)
    expect(rival.locator(f"#room-{code}")).to_contain_text("1 of 2")
    expect(rival.locator("#online")).to_have_text(re.compile(r"^([2-9]|\d\d+) online"))

    first.go_back()
    first.get_by_role("link", name="Looking for an opponent").click()
    press(first, "Play the AI while you wait")
    expect(first.get_by_role("complementary")).to_contain_text("Looking for an opponent")
    expect(first.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    assert violations(first) == []
    first.locator("#note").click()
    first.evaluate(BACKGROUND)
    rival.locator(f"[aria-describedby=room-{code}]").click()

    assert game_of(rival)["kind"] == "public"
    expect(first).to_have_url(rival.url)
    assert first.evaluate("sessionStorage.title") == "▶ Your game has started!"
    assert first.evaluate("Number(sessionStorage.notes)") >= 3


def test_a_host_on_localhost_is_told_how_to_share_and_can_seat_the_ai(open_page):
    host = open_page("/walls/online")
    code = invite(host, "Four")
    expect(host.locator("#reach")).to_contain_text("wallwise serve --host 0.0.0.0")
    expect(host.get_by_role("img", name="QR code")).to_have_count(0)
    host.goto(f"/r/{code.lower()}")
    expect(host.locator("#own-link")).to_be_visible()

    friend = open_page("/walls/online", "phone")
    for typed, problem in [("ABC", "This has 3"), ("000000", "code")]:
        friend.get_by_label("Room or event code").fill(typed)
        press(friend, "Join by code")
        expect(friend.locator("#code-error")).to_contain_text(problem)
        expect(friend.get_by_label("Room or event code")).to_be_focused()
    friend.get_by_label("Room or event code").fill(f" {code[:3].lower()} - {code[3:]}")
    press(friend, "Join by code")
    expect(headline(host)).to_have_text("Waiting for 2 more")
    expect(headline(friend)).to_have_text("Waiting for 2 more")
    expect(friend.get_by_role("button", name="Fill with the AI")).to_be_hidden()

    against_the_ai = friend.context.new_page()
    against_the_ai.goto("/")
    press(against_the_ai, "Play the AI")
    press(against_the_ai, "Stop waiting")
    expect(against_the_ai.get_by_role("complementary")).to_have_count(0)
    expect(headline(friend)).to_have_text("You lost your place")
    press(friend, "Take a seat")
    expect(headline(friend)).to_have_text("Waiting for 2 more")

    press(host, "Fill with the AI")
    press(host, "Seat the AI")
    assert sum("AI" in seat["name"] for seat in game_of(friend)["seats"]) == 2
    expect(host).to_have_url(friend.url)


def test_open_tabs_learn_that_a_room_was_left_and_that_a_player_was_banned(open_page, server):
    page = open_page("/walls/online")
    press(page, "Open a public room")
    page.get_by_role("radio", name="Race").check()
    press(page, "Create room")
    code = room_code(page)
    lobby, second_tab = open_page("/walls/online"), page.context.new_page()
    second_tab.goto(page.url)
    expect(lobby.locator(f"#room-{code}")).to_be_visible()

    press(page, "Leave room")
    expect(headline(page)).to_have_text("Play online")
    expect(lobby.locator(f"#room-{code}")).to_have_count(0)
    expect(headline(second_tab)).to_have_text("You lost your place")
    second_tab.reload()
    expect(headline(second_tab)).to_have_text("This room has closed")
    expect(second_tab.get_by_role("link", name="Find another game")).to_be_visible()

    player_id = lobby.request.get("/api/me").json()["id"]
    with closing(Database(server.database_url)) as database, database.writing() as connection:
        players_store.update(connection, player_id, banned=True)
    expect(lobby.get_by_text("The host of this site has banned you.")).to_be_visible()
    lobby.goto("/profile")
    expect(lobby.locator("#problem")).to_contain_text("banned")
    expect(lobby.get_by_role("button", name="Sign in to an account")).to_be_visible()
