"""Whole games, and what keeps one going: undo, reloads and reconnects."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.walls_page import WallsPage
from wallwise.walls import best_move


@pytest.mark.parametrize(
    ("device", "by"),
    [("desktop", WallsPage.click), ("phone", WallsPage.touch), ("desktop", WallsPage.type)],
    ids=["mouse", "touch", "keyboard"],
)
def test_a_duel_against_the_ai_is_played_to_the_end(open_page, device, by):
    walls = WallsPage.start(open_page, device, opponent="ai", level=1)
    played = ["a3v"]
    walls.play("a3v", by=by)
    while not walls.game()["over"]:
        played.append(best_move(walls.position(), nodes=2000, seed=1))
        walls.play(played[-1], by=by)

    game = walls.game()
    assert game["moves"][::2] == played
    assert game["end_reason"] == "goal"
    title = "You win!" if game["winner"] == 0 else f"{game['seats'][1]['name']} wins"
    expect(walls.page.get_by_role("dialog", name=title)).to_be_visible()


@pytest.mark.parametrize(
    ("mode", "routes"),
    [
        ("duel", ["e2 e3 e4 e5 e6 e7 e8 e9", "d9 d8 d7 d6 d5 d4 a1h"]),
        ("race", ["c2 c3 c4 c5 c6 c7 c8 c9 c10 c11 c12 c13", "h12v g2 g3 g4 g5 g6 g7 g8 g9 h9 i9"]),
        ("four", ["f2 f3 f4 f5 f6", "b6 c6 d6 e6", "f10 f9 f8 f7", "j6 i6 h6 j10h"]),
    ],
)
def test_people_on_one_phone_play_every_mode_to_the_end(open_page, mode, routes):
    walls = WallsPage.start(open_page, "phone", mode=mode)
    routes = [route.split() for route in routes]
    rounds = zip(*routes, strict=False)
    walls.play(*[move for turns in rounds for move in turns], routes[0][-1], by=WallsPage.touch)

    result = walls.page.get_by_role("dialog", name="Blue wins")
    expect(result).to_contain_text("Blue reached the goal first.")
    finished = walls.page.url
    result.get_by_role("button", name="Play again").tap()
    expect(walls.page).not_to_have_url(finished)
    assert (walls.ready().game()["mode"], walls.game()["ply"]) == (mode, 0)


def test_a_reload_continues_the_game_and_undo_takes_back_one_move(open_page):
    walls = WallsPage.start(open_page)
    expect(walls.button("Undo")).to_be_disabled()
    walls.play("e2", "c3h")
    walls.page.reload()
    walls.ready().expect_pawn(0, "e2")
    expect(walls.board.locator(".wall.last")).to_have_attribute("data-wall", "c3h")
    expect(walls.page.locator(".seat .stock")).to_have_text(["10", "9"])

    walls.button("Undo").click()
    expect(walls.walls).to_have_count(0)
    expect(walls.page.locator(".seat .stock")).to_have_text(["10", "10"])
    expect(walls.headline).to_have_text("Orange to move")
    walls.expect_pawn(0, "e2")

    walls.button("Undo").click()
    expect(walls.button("Undo")).to_be_disabled()
    expect(walls.button("Undo")).to_be_focused()
    walls.play("d1")
    assert walls.game()["moves"] == ["d1"]


def test_the_replies_of_three_ais_are_all_marked_and_undone_together(open_page):
    walls = WallsPage.start(open_page, mode="four", opponent="ai", level=1)
    walls.play("f2")
    marks = walls.board.locator(".trail, .wall.last")
    assert sorted(mark.get_attribute("data-seat") for mark in marks.all()) == ["1", "2", "3"]
    walls.page.keyboard.press("u")
    walls.expect_pawn(0, "f1")
    expect(marks).to_have_count(0)
    expect(walls.headline).to_have_text("Your turn")


def test_a_forced_pass_is_shown_and_announced(open_page):
    walls = WallsPage.start(open_page, "phone", mode="four")
    hemming_blue_in = [
        "g1 f1 e1v f1v a10h c10h h10h j10h a8h",
        "a5 a4 a3 b3 c3 d3 e3 f3 f2",
        "f10 f9 f8 f7 e7 e6 e5 e4 f4",
        "k5 k4 k3 j3 i3 h3 g3 j8h f3",
    ]
    rounds = zip(*map(str.split, hemming_blue_in), strict=True)
    walls.play_by_api(*[move for turns in rounds for move in turns])
    told = "Violet moved to f3. Blue had no move and passed. Orange to move"
    expect(walls.page.get_by_role("log")).to_contain_text(told)
    expect(walls.note).to_contain_text("Blue had no move and passed.")
    walls.page.reload()
    expect(walls.note).to_contain_text("Blue had no move and passed.")


def test_resigning_asks_first(open_page):
    walls = WallsPage.start(open_page)
    for answer, over in [("Keep playing", False), ("Resign", True)]:
        walls.button("Menu").click()
        walls.button("Resign").click()
        question = walls.page.get_by_role("dialog", name="Resign for Blue?")
        question.get_by_role("button", name=answer).click()
        expect(walls.headline).to_have_text("Orange wins" if over else "Blue to move")
    expect(walls.page.get_by_role("dialog")).to_contain_text("Blue resigned.")


def intercepted(walls, on_message):
    """Reloads with the page's socket messages going to `on_message(page_end, server_end, text)`."""

    def route(page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: on_message(page_end, server_end, text))

    walls.page.route_web_socket(re.compile("/api/games/"), route)
    walls.page.reload()
    return walls.ready()


def test_a_move_is_drawn_at_once_and_taken_back_if_refused(open_page):
    held = []
    walls = intercepted(WallsPage.start(open_page), lambda _, end, text: held.append((end, text)))
    walls.click("e2")
    walls.expect_pawn(0, "e2")
    assert walls.game()["moves"] == []

    server_end, _ = held[0]
    server_end.send(json.dumps({"type": "move", "ply": 0, "move": "e5"}))
    walls.expect_pawn(0, "e1")
    expect(walls.note).to_contain_text("Your move e2 was taken back.")


def test_a_lost_connection_is_reported_and_mended(open_page):
    drops = []

    def drop_the_first_move(page_end, server_end, text):
        if '"move"' in text and not drops:
            drops.append(text)
            page_end.close()
        else:
            server_end.send(text)

    walls = intercepted(WallsPage.start(open_page), drop_the_first_move)
    walls.click("e2")
    expect(walls.page.get_by_role("log")).to_contain_text(re.compile("Connection lost.*Connected"))
    walls.ready().expect_pawn(0, "e1")
    walls.play("e2")
    assert walls.game()["moves"] == ["e2"]
