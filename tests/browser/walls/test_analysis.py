"""The analysis board, and the rooms that begin from a given position."""

import re
from contextlib import closing
from urllib.parse import parse_qs, quote, urlsplit

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.modules import with_load
from tests.browser.online_page import OVERFLOW
from tests.browser.pseudo import IN_PSEUDO, assert_translated_and_fits
from tests.browser.walls_page import WallsPage
from tests.support.online import play, start_game
from wallwise.features.games.fair_play import OPENING_PLIES
from wallwise.walls import Position

ENDGAME = "duel c7,g3 0,1 c7h,f5v 1"


def address(position):
    return f"/walls/analysis#position={quote(position)}"


def open_board(open_page, position, device="phone", **options):
    return WallsPage(open_page(address(position), device, **options)).ready()


def expect_link(page, **fields):
    def matches(url):
        linked = parse_qs(urlsplit(url).fragment)
        return all(linked.get(name, [None]) == [value] for name, value in fields.items())

    page.wait_for_url(matches, wait_until="commit")


def test_a_finger_sets_up_a_position_and_mends_it_without_losing_any(open_page):
    walls = WallsPage(open_page("/walls/analysis", "phone")).ready()
    page = walls.page
    walls.finger.tap(walls.button("Set up"))
    walls.tap("c5")
    walls.drag("e9", "c9", "a9")
    walls.finger.tap(page.get_by_role("radio", name="Walls"))
    walls.touch("a8h")
    walls.touch("b8v")
    page.get_by_label("Walls left for Blue").select_option("2")
    page.get_by_label("To move").select_option("Orange")
    expect(walls.note).to_contain_text("Orange is shut in")
    walls.finger.tap(walls.button("Analyse"))
    expect(page.get_by_role("alert")).to_contain_text("Orange is shut in")
    assert (page.evaluate(OVERFLOW), violations(page)) == ([], [])
    expect_link(page, draft="duel c5,a9 2,10 a8h,b8v 1")

    page.reload()
    expect(walls.note).to_contain_text("Orange is shut in")
    walls.tap("b8v")
    walls.finger.tap(walls.button("Remove"))
    expect(page.get_by_role("log")).to_contain_text("The position is legal.")
    walls.tap("c8h")
    walls.tap("b8h")
    expect(walls.note).to_have_text("That wall would overlap a8h.")
    walls.finger.tap(walls.button("Cancel"))
    walls.finger.tap(walls.button("Analyse"))
    expect(page.locator(".route-length")).to_have_text(["4", "10"])
    expect_link(page, position="duel c5,a9 2,10 a8h 1", draft=None)
    page.go_back()
    walls.expect_pawn(0, "e1")


def test_keys_a_list_and_a_text_set_up_any_board(open_page):
    walls = open_board(open_page, ENDGAME, "desktop")
    page, press = walls.page, walls.page.keyboard.press
    walls.button("Set up").press("Enter")
    walls.button("New board").press("Enter")
    page.get_by_role("radio", name="Other size").check()
    page.get_by_label("Height").select_option("4")
    walls.button("Use this board").press("Enter")
    walls.board.focus()
    for key in ["ArrowLeft", "Enter", "w", "Enter"]:
        press(key)
    expect_link(page, draft="duel-5x4 c1,b4 2,2 b3h 0")
    walls.button("Menu").press("Enter")
    page.get_by_label("Choose a move from a list").select_option(label="Remove wall b3h")
    walls.button("Choose").press("Enter")
    expect(walls.walls).to_have_count(0)

    walls.button("Text").press("Enter")
    field = page.get_by_role("textbox")
    field.fill("four f1,a6 7,7 - 0")
    field.press("Enter")
    expect(page.locator("#text-problem")).to_have_text("A four position has 4 pawns, not 2.")
    expect(field).to_have_value("four f1,a6 7,7 - 0")
    field.fill(" FOUR f2, a6,f11,k6 7,7,7,7 HE4 1")
    field.press("Enter")
    expect(walls.walls).to_have_count(1)
    page.get_by_label("Walls left for Orange").select_option("out")
    expect_link(page, draft="four f2,-,f11,k6 7,7,7,7 e4h 2")
    walls.button("Undo").press("Enter")
    walls.button("Undo").press("Enter")
    expect_link(page, draft="duel-5x4 c1,b4 2,2 - 0")
    walls.button("Discard").press("Enter")
    expect_link(page, position=ENDGAME, draft=None)
    walls.expect_pawn(1, "g3")

    page.goto(address("chess?"))
    expect(field).to_have_value("chess?")
    expect(page.locator("#text-problem")).to_contain_text("five fields")


def test_lines_are_tried_stepped_through_and_shared_over_plain_http(open_page):
    walls = open_board(open_page, ENDGAME, lan=True)
    page = walls.page
    expect(walls.note).to_have_text("Orange is to move. Proved: Orange can force a win.")
    expect(page.locator("#shares b")).to_have_text(["0%", "100%"])
    expect(page.locator("#best-moves b")).to_have_count(3)
    assert (page.evaluate(OVERFLOW), violations(page)) == ([], [])
    for move, played in [("g2", "Orange played g2"), ("b7", "Blue played b7")]:
        walls.ready().tap(move)
        expect(walls.note).to_contain_text(played)
    walls.finger.tap(walls.button("First position"))
    walls.ready().touch("a7h")
    expect(walls.note).to_contain_text("Orange played wall a7h")
    walls.finger.tap(walls.button("Previous move"))
    page.evaluate("addEventListener('copy', (event) => (window.copied = event.target.value))")
    walls.finger.tap(walls.button("Share"))
    expect(page.get_by_role("alert")).to_have_text("Link copied")

    friend = WallsPage(open_page(page.evaluate("copied"))).ready()
    friend.button("Your other line: g2").click()
    expect(friend.page.locator("#record li")).to_have_text(["1. g2", "2. b7"])
    friend.page.keyboard.press("End")
    friend.expect_pawn(0, "b7")
    friend.page.route("**/api/walls/*", lambda route: route.abort())
    friend.page.reload()
    expect(friend.note).to_contain_text("can't be reached")
    friend.page.unroute_all()
    friend.button("Try again").click()
    friend.expect_pawn(0, "b7")


def test_either_side_is_played_on_against_the_ai_or_a_friend(open_page):
    walls = open_board(open_page, ENDGAME)
    page = walls.page
    walls.button("Play from here").tap()
    expect(page.get_by_role("radio", name="Orange")).to_be_checked()
    page.get_by_role("slider").fill("3")
    assert (page.evaluate(OVERFLOW), violations(page)) == ([], [])
    walls.button("Start game").tap()
    page.wait_for_url("**/games/*")
    game = walls.game()
    assert (game["start"], game["seats"][1]["ai_skill"]) == ("duel c7,g3 1,0 c4v,f2h 0", 3)

    page.go_back()
    walls.ready().finger.tap(walls.button("Play from here"))
    page.get_by_role("radio", name="A friend").check()
    page.get_by_role("radio", name="Blue").check()
    walls.button("Start game").tap()
    expect(page.locator("#given")).to_contain_text("starts from this position")
    friend = open_page("/walls/online", "phone")
    friend.get_by_label("Room or event code").fill(page.url)
    friend.get_by_role("button", name="Join by code").tap()
    given = friend.locator("#given")
    expect(given.locator("[data-wall]")).to_have_count(2)
    own = ["Blue has 0 walls.", "Orange has 1 wall. That is you."]
    expect(given.locator("li")).to_have_text(own, use_inner_text=True)
    assert violations(friend) == []
    WallsPage(friend).finger.tap(friend.get_by_role("button", name="Take a seat"))
    friend.wait_for_url("**/games/*")
    game = WallsPage(friend).game()
    assert (game["start"], game["you"]) == (ENDGAME, 1)


def test_a_position_is_the_same_game_from_every_side(open_page):
    texts = ["four f3,b6,f9,j7 7,5,6,4 c6v,e5h,g7h 2", "race c3,g5 9,4 c4h 0", ENDGAME]
    texts.append("duel-4x7 a2,d5 1,2 a3h,b2v,c4h 1")
    turned = open_page("/walls/analysis").evaluate(
        with_load("""async (texts) => {
            const { seenBy, setupOf, textOf } = await load("features/analysis/static/boards.js");
            const views = (one) => one.pawns.map((_, seat) => textOf(seenBy(one, seat)));
            return texts.map(setupOf).map(views);
        }"""),
        texts,
    )

    def facts(position, first):
        count = position.mode.seats
        seats = [(first + place) % count for place in range(count)]
        each = [(len(position.route(seat)), position.stocks[seat]) for seat in seats]
        return each, seats.index(position.turn), len(position.legal_moves())

    for text, views in zip(texts, turned, strict=True):
        assert views[0] == text
        for seat, view in enumerate(views):
            assert facts(Position.parse(view), 0) == facts(Position.parse(text), seat)


def test_a_live_ranked_games_position_is_neither_analysed_nor_played_on(open_page, server):
    with closing(server.guest()) as player, closing(server.guest()) as rival:
        game = play(start_game(player, rival, public=True), OPENING_PLIES + 1)
        walls = open_board(open_page, game["position"])
        expect(walls.note).to_contain_text("A live game is in this position")
        walls.button("Play from here").tap()
        for side in ("Blue", "Orange"):
            walls.page.get_by_role("radio", name=side).check()
            with walls.page.expect_response(lambda answer: answer.status == 403):
                walls.button("Start game").click()
            expect(walls.page.locator("#play-problem")).to_contain_text("A live game")
        player.post(f"/api/games/{game['id']}/resign").raise_for_status()
    walls.button("Cancel").click()
    walls.button("Try again").click()
    expect(walls.page.locator(".route")).to_have_count(2)


def test_a_friend_room_takes_a_handicap(open_page):
    page = open_page("/walls/online#invite", "phone")
    page.get_by_role("radio", name="Race").check()
    page.locator("[name=handicap][value='1']").check()
    page.get_by_label("Walls for that side").select_option("4")
    expect(page.get_by_role("button", name="Create room")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    page.get_by_role("button", name="Create room").tap()
    expect(page.locator("#given")).to_contain_text("The game has a handicap.")
    room = page.request.get(page.url.replace("/r/", "/api/rooms/")).json()
    assert re.fullmatch("race c1,g1 15,4 - [01]", room["start"])


def test_the_board_and_its_room_are_translated(open_page):
    walls = open_board(open_page, "four f3,b6,f9,j7 7,5,6,4 c6v,e5h 2", **IN_PSEUDO)
    page, example = walls.page, "duel e3,e7 9,9 d6h,e4v 0"
    expect(page.locator(".route")).to_have_count(4)
    assert_translated_and_fits(page, example)
    page.locator("#set-up").click()
    assert_translated_and_fits(page, example)
    page.go_back()
    walls.ready().finger.tap(page.locator("#play-on"))
    page.locator("[name=opponent][value=friend]").check()
    assert_translated_and_fits(page, example)
    page.locator("#start").click()
    expect(page.locator("#given")).to_be_visible()
    page.wait_for_selector("#seats li")
    assert_translated_and_fits(page, "four", page.url.rpartition("/")[2])
