"""The page of a game by the day."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.days_page import DaysPage, new_player, start_game
from tests.browser.modules import with_load
from tests.browser.online_page import OnlinePage
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits

TIMES_LEFT = with_load("""async (minutes) => {
  const { timeLeftText } = await load("features/games/static/days/time-left.js");
  return minutes.map((count) => timeLeftText(count * 60000));
}""")


def test_a_move_waits_until_it_is_sent_by_touch_mouse_or_keyboard(open_page):
    ann, bo = new_player(open_page), new_player(open_page, "desktop")
    game_id = start_game(ann, bo)
    phone, desk = DaysPage.open(ann, game_id).ready(), DaysPage.open(bo, game_id)
    before = phone.game()["moves"]
    expect(phone.move_clock).to_have_text("3 days left")
    assert ann.evaluate(TIMES_LEFT, [0, 119, 120, 2879, 2880]) == [
        *("1 minute left", "119 minutes left", "2 hours left", "47 hours left", "2 days left")
    ]

    step = phone.a_step()
    phone.tap(step)
    expect(phone.note).to_contain_text(f"Not sent yet: {step}")
    expect(phone.board.locator(f"[data-on={step}]")).to_have_count(0)
    assert violations(ann) == []
    phone.finger.tap(phone.button("Cancel"))
    expect(phone.pending).to_have_count(0)
    phone.tap(step)
    phone.tap("a1h")  # A wall in hand takes the step's place, and one press sends it.
    expect(phone.pending).to_have_count(0)
    assert phone.game()["moves"] == before
    phone.finger.tap(phone.button("Send"))
    expect(phone.onward).to_contain_text("No other game waits for you")
    phone.expect_to_fit_a_phone()

    desk.ready().click("c1h")
    desk.click("a3h")
    bo.mouse.move(*desk.point("c7v"))
    expect(desk.pending).to_have_attribute("data-pending", "a3h")
    bo.context.set_offline(True)
    expect(desk.button("Send")).to_have_attribute("aria-disabled", "true")
    bo.context.set_offline(False)
    desk.ready().button("Send").click()
    phone.ready().send("a5h")

    desk.ready().board.press("w")
    bo.keyboard.down("Enter")
    bo.keyboard.down("Enter")  # held down
    bo.keyboard.up("Enter")
    expect(desk.note).to_contain_text("Not sent yet")
    bo.keyboard.press("Escape")
    expect(desk.pending).to_have_count(0)
    bo.keyboard.press("ArrowLeft")
    bo.keyboard.press("Enter")
    aside = desk.pending.get_attribute("data-pending")
    bo.keyboard.press("Enter")
    assert phone.ready().game()["moves"] == [*before, "a1h", "a3h", "a5h", aside]


def test_a_move_that_does_not_arrive_never_looks_sent(open_page):
    ann, bo = new_player(open_page), new_player(open_page)
    sockets = []

    def swallow_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: '"move"' in text or server.send(text))
        sockets.append(socket)

    ann.route_web_socket(re.compile("/api/games/"), swallow_moves)
    walls = DaysPage.open(ann, start_game(ann, bo)).ready()
    walls.touch(step := walls.a_step())
    walls.button("Send").click()
    expect(walls.note).to_have_text(f"Sending {step}…")
    expect(walls.board.locator(f"[data-on={step}]")).to_have_count(0)
    expect(walls.onward).to_be_hidden()
    sockets[0].close()
    expect(walls.note).to_contain_text(f"Your move {step} was taken back.")
    expect(walls.headline).to_have_text("Your turn")
    expect(walls.pending).to_have_count(0)


def test_games_are_played_off_by_urgency_and_a_rematch_outlives_its_page(open_page):
    ann, bo = new_player(open_page), new_player(open_page)
    first, slow, urgent = (start_game(ann, bo, days=days) for days in (3, 7, 1))
    walls = DaysPage.open(ann, first)
    for title, game_id in [("Next of 2 games", urgent), ("Next game", slow)]:
        walls.send("a1h")
        expect(walls.onward).to_contain_text(f"{title} {bo.me['name']}")
        walls.onward.click()
        expect(ann).to_have_url(re.compile(game_id))
    walls.send("a1h")
    expect(walls.onward).to_contain_text("No other game waits for you")
    DaysPage.open(bo, first).send("a3h")
    expect(walls.onward).to_have_attribute("href", f"/games/{first}")

    walls.ask_to_resign().get_by_role("button", name="Resign").click()
    expect(walls.result).to_contain_text("Games by the day score no points.")
    expect(walls.result.get_by_role("link", name="Next game")).to_be_visible()
    walls.result.get_by_role("button", name="Rematch").click()
    expect(walls.result).to_contain_text("Cancel rematch")
    [challenge] = bo.request.get("/api/me/challenges").json()["rooms"]
    bo.request.post(f"/api/rooms/{challenge['code']}/decline")
    expect(walls.result).to_contain_text("has ended without a game")
    walls.result.get_by_role("button", name="Rematch").click()
    expect(walls.result).to_contain_text("has your challenge. You can close this page.")
    assert violations(ann) == []
    walls.expect_to_fit_a_phone()
    ann.goto("/healthz")
    rival = DaysPage.open(bo, slow)
    rival.button("Accept rematch").click()
    expect(bo).not_to_have_url(re.compile(slow))
    assert (rival.game()["days"], rival.game()["ply"]) == (7, 0)


def test_a_guest_is_asked_once_for_a_password_in_any_language(open_page):
    ann, bo = (new_player(open_page, guest=True, **IN_PSEUDO) for _ in range(2))
    game_id, other_id = start_game(ann, bo, mode="race"), start_game(ann, bo)
    walls = DaysPage.open(ann, game_id)
    expect(ann.locator("#keep")).to_be_visible()
    assert violations(ann) == []
    assert_translated_and_fits(ann)
    ann.locator("#keep [data-closes]").click()
    walls.ready().tap("a1h")
    assert_translated_and_fits(ann)
    ann.locator("#place-wall").click()
    expect(walls.onward).to_have_attribute("href", f"/games/{other_id}")
    assert_translated_and_fits(ann)
    walls.onward.click()
    walls.send("a1h")  # The question would lie over the board.
    assert_translated_and_fits(ann)

    bo.goto(f"/games/{game_id}")
    bo.locator("#keep-name").fill(f"Bo {bo.me['id'][:6]}")
    for password in ("short", "a long enough password"):
        bo.locator("#keep-password").fill(password)
        bo.locator("#keep-password").press("Enter")
        if password == "short":
            expect(bo.locator("#keep-password-error")).not_to_be_empty()
    expect(bo.locator("#keep")).to_be_hidden()
    assert not bo.request.get("/api/me").json()["guest"]


def test_a_live_game_is_found_and_shared_and_a_name_asks_before_it_leads_away(open_page):
    player, rival = OnlinePage.table(open_page, "phone", "phone", mode="duel", public=True)
    rival_page = re.compile(f"/players/{player.game()['seats'][1]['id']}$")
    player.card(1).get_by_role("link").tap()
    player.button("Keep playing").tap()
    assert (len(player.page.context.pages), player.game_id) == (1, rival.game_id)
    player.card(1).get_by_role("link").tap()
    with player.page.expect_popup() as opened:
        player.page.get_by_role("link", name="Open the page").tap()
    expect(opened.value).to_have_url(rival_page)

    watcher = open_page("/walls/online", permissions=["clipboard-read", "clipboard-write"])
    watcher.locator(f"[aria-describedby=game-{player.game_id}]").dispatch_event("click")
    watcher.get_by_role("button", name="Share").click()
    expect(watcher.get_by_role("alert")).to_have_text("Link copied")
    assert watcher.evaluate("navigator.clipboard.readText()") == player.page.url
    watcher.locator(".seat[data-seat='1'] a").click()
    expect(watcher).to_have_url(rival_page)
