"""What a page shows when its moves arrive late, or its network goes."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.online_page import OnlinePage, in_turn
from tests.browser.proxy import Proxy
from tests.browser.walls_page import WallsPage

NOTICED_WITHIN_SECONDS = 10


def delay_moves(player):
    """Reloads with the page's moves held up on the way. Returns what lets the oldest arrive."""
    held = []

    def route(page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(
            lambda text: (
                held.append((server_end, text)) if "move" in text else server_end.send(text)
            )
        )

    def deliver():
        server_end, text = held.pop(0)
        server_end.send(text)

    player.page.route_web_socket(re.compile("/api/games/"), route)
    player.page.reload()
    return deliver


def test_a_stale_move_and_a_late_one_leave_the_board_with_the_reason(open_page, server):
    player, opponent = in_turn(OnlinePage.table(open_page, "phone", "phone", mode="duel"))
    deliver = delay_moves(player)
    wall = player.page.locator("[data-wall=a3h]")

    player.ready().click("a3h")
    expect(wall).to_be_attached()
    player.move_by_api("c3h")  # as from a second device
    opponent.move("g6h")
    deliver()
    expect(player.note).to_have_text(
        "Your move a3h was taken back. The game had moved on before that arrived."
    )
    expect(wall).to_have_count(0)
    server.shift_clocks(player.game_id, player.number(player.move_clock) - 10)
    expect(player.note).to_have_text(re.compile(r"Hurry: \d+ s left. Your move a3h was taken"))

    player.ready().click("a3h")
    expect(wall).to_be_attached()
    server.shift_clocks(player.game_id, 31)
    expect(player.page.get_by_role("dialog")).to_contain_text("You ran out of time.")
    deliver()
    expect(player.result).to_contain_text("a3h was taken back. That move came too late")
    expect(wall).to_have_count(0)
    assert opponent.game()["moves"] == ["c3h", "g6h", f"out{player.seat}"]


def test_a_socket_that_dies_silently_is_noticed_by_both_sides_and_replaced(open_page, server):
    phone, opponent = in_turn(OnlinePage.table(open_page, "phone", "phone", mode="duel"))
    away = opponent.card(phone.seat).locator(".away")
    with Proxy(server.port) as network:
        phone.page.goto(f"{network.url}/games/{phone.game_id}")
        phone.move("a3h")
        expect(away).to_be_hidden()

        network.cut()
        deadline = time.monotonic() + NOTICED_WITHIN_SECONDS
        opponent.move("g6h")
        for sign, text in [(phone.note, "Connection lost. Reconnecting"), (away, "Away")]:
            expect(sign).to_contain_text(text, timeout=max(1, 1000 * (deadline - time.monotonic())))

        network.mend()
        expect(phone.headline).to_have_text("Your turn")
        expect(phone.walls).to_have_count(2)
        expect(away).to_be_hidden()

        # The move clock ran all the while, and a reload does not wind it back.
        server.shift_clocks(phone.game_id, 20 - (30 - phone.number(phone.move_clock)))
        phone.page.goto(opponent.page.url)
        expect(phone.note).to_contain_text(re.compile(r"Hurry: (10|\d) s left to move"))
        expect(opponent.move_clock).to_have_class(re.compile("low"))


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_move_made_before_the_socket_opens_is_sent_if_the_position_stands(open_page, overtaken):
    player, opening = WallsPage.start(open_page), []
    player.play_by_api("e2")
    player.page.route_web_socket(re.compile("/api/games/"), lambda route: opening.append(route))
    player.page.clock.install()
    player.page.clock.pause_at(time.time() + 60)  # or the page would turn to polling
    player.page.reload()
    player.click("a3h")
    expect(player.walls).to_have_count(1)
    if overtaken:  # the same ply, but another position
        api = player.page.url.replace("/games/", "/api/games/")
        assert player.page.request.post(f"{api}/undo", data={"ply": 1}).ok
        assert player.page.request.post(f"{api}/moves", data={"ply": 0, "move": "d1"}).ok
    opening[0].connect_to_server()
    if overtaken:
        expect(player.note).to_have_text("Your move a3h was taken back. The game had moved on.")
    else:
        expect(player.board).to_have_attribute("data-ply", "2")
    assert player.game()["moves"] == (["d1"] if overtaken else ["e2", "a3h"])


def test_a_page_that_misses_a_change_asks_for_the_whole_game(open_page):
    player, opponent = in_turn(OnlinePage.table(open_page, "phone", "phone", mode="duel"))
    lost, sockets = [], []

    def lose_the_third_move(page_end):
        def pass_on(text):
            if '"added":["c3h"]' in text:
                lost.append(text)
            else:
                page_end.send(text)

        sockets.append(page_end)
        page_end.connect_to_server().on_message(pass_on)

    player.page.route_web_socket(re.compile("/api/games/"), lose_the_third_move)
    player.page.reload()
    player.move("a3h")
    opponent.move("g6h")
    expect(player.walls).to_have_count(2)
    player.ready().click("c3h")
    expect(opponent.walls).to_have_count(3)
    opponent.move("e6h")
    expect(player.walls).to_have_count(4)
    expect(player.headline).to_have_text("Your turn")
    expect(player.note).not_to_contain_text("taken back")
    assert (len(lost), len(sockets)) == (1, 2)
