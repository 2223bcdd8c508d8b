"""A page never acts as somebody else, and says so when a call fails."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.modules import with_load
from tests.browser.online_page import OnlinePage
from tests.browser.site.test_profile import PASSWORD, client_of, open_profile, send
from tests.support.command import succeeds
from tests.support.online import start_game
from wallwise.node.ids import new_id


def sign_up(page):
    login = {"name": new_id(), "password": PASSWORD}
    assert page.request.post("/api/me/account", data=login).ok
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(login["name"])
    return login


def sign_out_elsewhere(server, login):
    """Returns the device that changed the password."""
    other = server.client()
    other.post("/api/sessions", json=login).raise_for_status()
    change = {"old_password": PASSWORD, "new_password": PASSWORD}
    other.put("/api/me/password", json=change).raise_for_status()
    return other


def signed_out(page):
    return page.get_by_role("dialog", name="You were signed out")


def guests_made(page):
    made = []
    page.on("request", lambda request: request.url.endswith("/api/guests") and made.append(1))
    return made


def test_a_browser_that_was_signed_out_deletes_nobody_and_is_offered_sign_in(open_page, server):
    page = open_profile(open_page)
    login, guests = sign_up(page), guests_made(page)
    other = sign_out_elsewhere(server, login)

    send(page, "Delete my data")
    expect(signed_out(page)).to_be_visible()
    assert violations(page) == []
    assert other.get("/api/me").json()["name"] == login["name"]

    signed_out(page).get_by_role("link", name="Sign in").click()
    expect(page.get_by_role("dialog", name="Sign in")).to_be_visible()
    with page.expect_navigation():
        send(page, "Sign in", **login)
    expect(page.get_by_role("heading", level=1)).to_have_text(login["name"])
    assert guests == []


def test_a_signed_out_browser_becomes_a_guest_only_by_asking(open_page, server):
    page = open_profile(open_page)
    login, guests = sign_up(page), guests_made(page)
    sign_out_elsewhere(server, login)
    for path in "/", "/profile", "/walls/online":
        page.goto(path)
        expect(signed_out(page)).to_be_visible()
    assert guests == []
    page.get_by_role("button", name="Go on as a new guest").click()
    expect(page.locator("#online[data-live]")).to_be_visible()
    assert page.request.get("/api/me").json()["guest"]


def test_a_game_page_is_told_that_it_was_signed_out(open_page, server):
    player, _ = OnlinePage.table(open_page, "phone", "phone", mode="duel")
    login = {"name": new_id(), "password": PASSWORD}
    player.page.request.post("/api/me/account", data=login)
    sign_out_elsewhere(server, login)
    expect(signed_out(player.page)).to_be_visible()


def test_a_tab_does_not_act_for_whoever_signed_in_on_another(open_page, server):
    page = open_profile(open_page)
    login = {"name": new_id(), "password": PASSWORD}
    account = server.guest()
    account.post("/api/me/account", json=login).raise_for_status()
    page.request.post("/api/sessions", data=login)

    send(page, "Delete my data")
    expect(signed_out(page)).to_contain_text("Somebody else has signed in")
    assert account.get("/api/me").status_code == 200
    page.get_by_role("button", name="Reload the page").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(login["name"])


@pytest.mark.parametrize("way", ["Sign in", "Sign out"])
def test_changing_players_during_a_live_game_warns_first(open_page, server, way):
    page = open_profile(open_page)
    if way == "Sign out":
        sign_up(page)
    with closing(client_of(server, page)) as player:
        game = start_game(player, server.guest())
    page.get_by_role("button", name=way).click()
    expect(page.get_by_role("dialog")).to_contain_text("You are in a live game.")
    page.get_by_role("dialog").get_by_role("link", name="Back to the game").click()
    page.wait_for_url(f"/games/{game['id']}")
    assert OnlinePage(page).seat is not None


def test_a_banned_player_exports_and_deletes_and_a_refused_export_says_why(open_page, server):
    page = open_profile(open_page)
    player_id = page.request.get("/api/me").json()["id"]
    succeeds("admin", "ban", player_id, "--data", server.folder)
    page.reload()
    export = page.get_by_role("link", name="Export my data")
    expect(page.locator("#problem")).to_contain_text("banned")

    refused = {"error": "too_many", "message": "Too many exports."}
    page.route("**/export", lambda route: route.fulfill(status=429, json=refused), times=1)
    export.click()
    expect(page.locator("#toast")).to_have_text("Too many exports.")
    with page.expect_download() as download:
        export.click()
    assert json.loads(download.value.path().read_bytes())["player"]["id"] == player_id
    send(page, "Delete my data")
    page.wait_for_url("/")


def test_with_cookies_blocked_the_page_says_so_and_makes_no_guest(open_page):
    page = open_page("/", "phone")
    page.evaluate("Object.defineProperty(document, 'cookie', {get: () => '', set() {}}) && 0")
    guests = guests_made(page)
    page.get_by_role("button", name="Play the AI").click()
    expect(page.locator("#toast")).to_contain_text("blocks the site's cookie")
    assert guests == []


def test_a_call_that_hangs_gives_up(open_page):
    page = open_page("/healthz", "phone")
    page.clock.install()
    page.goto("/")
    page.route("**/api/games", lambda route: None)
    with page.expect_request("**/api/games"):
        page.get_by_role("button", name="Play the AI").click()
    page.clock.fast_forward(11_000)
    expect(page.locator("#toast")).to_contain_text("did not answer in time")
    expect(page.get_by_role("button", name="Play the AI")).to_be_enabled()


def test_the_home_page_asks_again_after_midnight(open_page):
    page = open_profile(open_page)
    page.clock.install()
    page.goto("/")
    expect(page.locator("#standing")).to_contain_text("Play online to light it")
    me = page.request.get("/api/me").json()
    me["streak"]["days"] = 3
    page.route("**/api/me", lambda route: route.fulfill(json=me))
    page.clock.fast_forward("24:00:00")
    expect(page.locator("#standing")).to_contain_text("3-day Walls streak Play today to keep it")


def test_a_failed_share_sheet_copies_the_text_too(open_page):
    page = open_page("/healthz", "phone", permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = () => Promise.reject(new Error('no sheet'))")
    page.goto("/")
    page.evaluate(
        with_load("""async () => {
          const { share } = await load("web/static/share.js");
          await share({ text: "Solved in 12", url: "https://example.org/" });
        }""")
    )
    assert page.evaluate("navigator.clipboard.readText()") == "Solved in 12\nhttps://example.org/"


def test_without_sockets_a_room_fills_and_its_game_is_played_and_the_host_is_told_once(
    open_page, server
):
    page = open_profile(open_page)
    page.route_web_socket(re.compile("/ws"), lambda socket: socket.close())
    code = page.request.post("/api/rooms", data={"mode": "duel"}).json()["code"]
    page.goto(f"/r/{code}")
    rival = server.guest()
    game = rival.post(f"/api/rooms/{code}/join").json()["game"]
    page.wait_for_url(f"/games/{game}")

    def rival_moves(move):
        state = rival.get(f"/api/games/{game}").json()
        if state["turn"] == state["you"]:
            rival.post(f"/api/games/{game}/moves", json={"ply": state["ply"], "move": move})

    player = OnlinePage(page)
    rival_moves("a1h")
    player.move("e2")
    rival_moves("g1h")
    player.move("e3")
    assert [move for move in player.game()["moves"] if move[0] == "e"] == ["e2", "e3"]

    for _ in range(2):
        with page.expect_response(lambda got: "wallwise-polling" in got.request.headers):
            pass
    assert server.log.read_text().count("plays on by polling") == 1
