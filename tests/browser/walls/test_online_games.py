"""Whole online games between real pages."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.online_page import WAIT_IN_ROOM, OnlinePage, in_turn

# By seat: a route to the goal, and for a duel's loser one that keeps out of its way.
DUEL_WINS = ["e2 e3 e4 e5 e6 e7 e8 e9", "e8 e7 e6 e5 e4 e3 e2 e1"]
DUEL_LOSSES = ["d1 d2 d3 d4 d5 d6 a1h", "d9 d8 d7 d6 d5 d4 a1h"]
FOUR_ROUTES = ["f2 f3 f4 f5 f6", "b6 c6 d6 e6 f6", "f10 f9 f8 f7 f6", "j6 i6 h6 g6 f6"]


def test_two_pages_play_a_ranked_duel_and_then_a_rematch(open_page):
    room = {"mode": "duel", "public": True, "bank_seconds": 300}
    first, second = in_turn(OnlinePage.table(open_page, "phone", "phone", **room))
    expect(first.page).to_have_title(re.compile("^Your turn"))
    names = [player.name for player in sorted([first, second], key=lambda player: player.seat)]
    title = f"{' vs '.join(names)} · Duel · Walls · Wallwise"
    expect(second.page).to_have_title(f"{first.name} to move · {title}")
    expect(second.page.locator("[property='og:title']")).to_have_attribute("content", title)
    expect(first.page.locator("#terms")).to_have_text("Ranked · 5 min each")
    expect(first.card(second.seat)).to_contain_text(f"{second.name}Rookie5:00")
    expect(first.card(first.seat).locator(".bank")).to_have_text(re.compile(r"4:\d\d"))
    for player in (first, second):
        own, other = ("e1", "e9") if player.seat == 0 else ("e9", "e1")
        assert player.centre(own)[1] > player.centre(other)[1]

    *wins, last = DUEL_WINS[first.seat].split()
    for win, loss in zip(wins, DUEL_LOSSES[second.seat].split(), strict=True):
        first.move(win)
        second.move(loss)
    expect(second.ask_to_resign()).to_contain_text("You lose the game, but no points.")
    first.move(last)

    expect(first.result).to_contain_text("You win!")
    expect(first.result.locator("#score-change")).to_have_text("+25")
    expect(first.result).to_contain_text("Rookie · 25 points")
    expect(first.result).to_contain_text("75 to Student")
    expect(first.result).to_contain_text("A win in a rematch is worth +25.")
    expect(second.page.get_by_role("dialog")).to_contain_text(f"{first.name} wins")
    expect(second.result.locator("#score-change")).to_have_text("0")  # a rating stops at 0
    assert violations(first.page) == []
    first.expect_to_fit_a_phone()

    finished, names = first.page.url, (first.name, second.name)
    first.result.get_by_role("button", name="Rematch").dblclick()
    expect(first.result).to_contain_text(f"Waiting for {names[1]} to accept.")
    expect(second.result).to_contain_text(f"{names[0]} wants a rematch.")
    second.result.get_by_role("button", name="Accept rematch").click()
    expect(first.page).not_to_have_url(finished)
    expect(second.page).to_have_url(first.page.url)
    expect(second.ready().page.locator(".seat .stock")).to_have_text(["10", "10"])
    expect(second.walls).to_have_count(0)

    question = first.ask_to_resign()
    expect(question).to_contain_text("but no points")
    for player, wall in zip(
        [second, first] * 3, ["a1h", "a3h", "a5h", "a7h", "c1h", "c3h"], strict=True
    ):
        player.move_by_api(wall)
    expect(question).to_contain_text("It counts as a loss, and costs 10 points.")
    question.get_by_role("button", name="Resign").click()
    expect(first.result.locator("#score-change")).to_have_text("−10")
    expect(first.result).to_contain_text("Rookie · 15 points")


def test_a_table_of_four_survives_a_drop_and_a_flag(open_page, server):
    players = OnlinePage.table(open_page, *["phone"] * 4, mode="four", public=True)
    winner, slow, dropper, last = order = in_turn(players)
    routes = {player: FOUR_ROUTES[player.seat].split() for player in players}
    for player in order * 3 + [winner]:
        player.move(routes[player].pop(0))
    winner.expect_to_fit_a_phone()
    assert violations(winner.page) == []

    # A page that resyncs sees the countdown go on from where it was.
    game_id, address, mark = winner.game_id, winner.page.url, last.card(dropper.seat)
    countdown = mark.locator(".away")
    dropper.page.goto("/healthz")
    expect(countdown).to_have_text(re.compile(r"Away (30|2\d) s"))
    server.shift_clocks(game_id, 10)
    last.page.reload()
    expect(countdown).to_be_visible()
    assert 0 < last.number(countdown) <= 20
    dropper.page.goto(address)
    expect(countdown).to_be_hidden()

    slow.button("Wall").click()
    slow.button("Turn").focus()
    server.shift_clocks(game_id, 31)
    expect(slow.board).to_be_focused()
    expect(slow.note).to_contain_text("You ran out of time. Watch the rest")
    expect(slow.page.get_by_role("link", name="New game")).to_be_visible()
    expect(winner.card(slow.seat)).to_contain_text("Out of time")
    news = winner.page.get_by_role("log").get_by_text("ran out of time")
    expect(news).to_have_text(f"{slow.name} ran out of time. {dropper.name} to move")
    expect(last.ask_to_resign()).to_contain_text(re.compile("costs 25 points.*under 16 moves"))
    last.button("Keep playing").click()
    for player in (dropper, last, winner):
        player.move(routes[player].pop(0))

    expect(winner.result.locator("#score-change")).to_have_text("+40")
    for player in (slow, dropper, last):
        expect(player.page.get_by_role("dialog", name=f"{winner.name} wins")).to_be_visible()
    winner.button("See the board").click()
    winner.expect_to_fit_a_phone()


def test_a_watcher_follows_a_race_and_then_steps_through_it(open_page):
    names = ["<img src=x onerror=alert(1)>", "Zoë 王"]
    players = OnlinePage.table(open_page, "phone", "phone", names=names, mode="race")
    first, second = in_turn(players)
    watcher = OnlinePage(open_page(first.page.url))
    expect(watcher.page.locator(".seat bdi")).to_have_text([player.name for player in players])
    expect(watcher.page.locator(".seat img")).to_have_count(0)
    expect(watcher.button("Wall")).to_be_hidden()
    first.move("a3h")
    expect(watcher.note).to_have_text(
        re.compile(r"You are watching\. .{5,14} placed a wall at a3h")
    )
    second.move("c7h")
    first.expect_to_fit_a_phone()

    second.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('Full'); }; }")
    second.button("Reactions").click()
    second.page.get_by_label("Mute reactions").check()
    first.button("Reactions").click()
    emoji = first.page.locator("#emojis button").first
    sent = emoji.inner_text()
    emoji.click()
    expect(watcher.page.get_by_role("log")).to_contain_text(f"{first.name} sent {sent}")

    first.ask_to_resign().get_by_role("button", name="Resign").click()
    expect(second.result).to_contain_text("Unranked games score no points.")
    expect(second.page.get_by_role("dialog", name="You win!")).to_be_visible()
    assert sent not in second.page.locator("#announcer").text_content()
    expect(watcher.result).to_contain_text(f"{first.name} resigned.")
    expect(watcher.button("Rematch")).to_have_count(0)
    watcher.button("See the board").click()

    watcher.button("First position").click()
    expect(watcher.walls).to_have_count(0)
    watcher.page.keyboard.press("ArrowRight")
    expect(watcher.note).to_have_text(f"Move 1 of 3: {first.name} placed a wall at a3h.")
    expect(watcher.walls).to_have_count(1)
    watcher.button("2. c7h").click()
    expect(watcher.board.locator(".wall.last")).to_have_attribute("data-wall", "c7h")
    assert violations(watcher.page) == []
    watcher.page.keyboard.press("End")
    expect(watcher.note).to_have_text(f"{first.name} resigned.")


def test_bots_and_the_ai_are_labelled(open_page, server):
    page = open_page("/healthz", "phone")
    page.request.post("/api/guests", data={})
    code = page.request.post("/api/rooms", data={"mode": "four"}).json()["code"]
    page.evaluate(WAIT_IN_ROOM, code)
    with closing(server.guest(bot=True)) as bot:
        bot.post(f"/api/rooms/{code}/join").raise_for_status()
    assert page.request.post(f"/api/rooms/{code}/ai", data={"skill": 1}).ok
    page.goto(f"/games/{page.evaluate('started')}")

    expect(page.locator(".seat").filter(has_text=bot.me["name"]).locator(".tag")).to_have_text(
        "Bot"
    )
    computers = page.locator(".seat").filter(has_text=re.compile(r"AI\s*skill 1"))
    expect(computers.locator(".bank")).to_have_text(["", ""])
