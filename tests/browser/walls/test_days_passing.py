"""Games by the day as the days pass, on a server whose clock is handed in."""

import re
import time
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.days_page import DaysPage, new_player
from tests.browser.walls.test_offers import open_room
from tests.browser.walls.test_rooms import game_of, headline, press, room_code
from tests.support.server import Server

# As the seat at the bottom would play them, one a day.
WINNERS_MOVES = "d1 c1 b1 a1 c6h a2 a3 a4 f6v a5 a6 a7 a8 a9"
LOSERS_MOVES = "f1 g1 h1 i1 i2 d7h i3 i4 i5 f7v i6 i7 i8"
COUNT_CALLS = """document.addEventListener("wallwise:inbox", ({ detail }) => {
  document.documentElement.dataset.calls = detail.calls.length;
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("days"), movable_clock=True) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def as_seat(seat, moves):
    def from_the_top(move):
        ranks = 9 if move[2:] else 10
        return f"{move[0]}{ranks - int(move[1])}{move[2:]}"

    return [from_the_top(move) if seat else move for move in moves.split()]


def meet_by_an_offer(open_page):
    """Two players who have left again, the first mover first, and their game."""
    host, taker = (new_player(open_page, timezone_id="UTC") for _ in range(2))
    host.goto("/walls/online#offer")
    press(host, "Create room")
    code = room_code(host)
    host.goto("about:blank")
    taker.goto("/walls/online")
    taker.locator(f"[aria-describedby=room-{code}]").click()
    game = game_of(taker)
    taker.goto("about:blank")
    return (taker, host, game) if game["you"] == game["turn"] else (host, taker, game)


def test_two_who_are_never_there_together_finish_a_game_and_keep_their_streaks(open_page, server):
    server.set_clock("2031-03-01T12:00")
    winner, loser, game = meet_by_an_offer(open_page)
    plans = {
        winner: as_seat(game["turn"], WINNERS_MOVES),
        loser: as_seat(1 - game["turn"], LOSERS_MOVES),
    }
    for day in range(1, 15):
        server.set_clock(f"2031-03-{day:02}T13:00")
        for page, plan in plans.items():
            walls = DaysPage.open(page, game["id"])
            if plan:
                walls.send(plan.pop(0))
                streak = page.request.get("/api/me").json()["streak"]
                assert (streak["days"], streak["lit"]) == (day, True)
            if day == 14:
                verdict = "You win!" if page is winner else f"{winner.me['name']} wins"
                expect(walls.headline).to_have_text(verdict)
            page.goto("about:blank")

    # The day on which a game ends counts only for the player who moved in it.
    streak = loser.request.get("/api/me").json()["streak"]
    assert (streak["days"], streak["lit"]) == (13, False)
    assert winner.request.get("/api/me").json()["points"] == 0


def test_one_who_stops_loses_at_the_deadline_and_both_are_told_once(open_page, server):
    server.set_clock("2031-04-01T12:00")
    stayer, quitter, game = meet_by_an_offer(open_page)
    DaysPage.open(stayer, game["id"]).send("a1h")
    stayer.goto("about:blank")

    last_hour = datetime.fromisoformat("2031-04-04T11:00")
    server.set_clock(last_hour.isoformat())
    left = quitter.request.get(f"/api/games/{game['id']}").json()["move_ms"]
    walls = DaysPage.open(quitter, game["id"])
    expect(walls.move_clock).to_have_text(re.compile(r"^6\d minutes left"))
    quitter.goto("about:blank")

    # A jump is an outage, so it has to be over before the deadline comes.
    server.set_clock((last_hour + timedelta(milliseconds=left, seconds=-5)).isoformat())
    for _ in range(150):  # Asking for the history leaves the game alone.
        if stayer.request.get("/api/me/games").json()["games"]:
            break
        time.sleep(0.2)

    for page, other, ending in [
        (stayer, quitter, f"{quitter.me['name']} ran out of time."),
        (quitter, stayer, "You ran out of time."),
    ]:
        calls = page.request.get("/api/me/inbox").json()["calls"]
        assert [call["kind"] for call in calls] == ["ended"]
        page.goto("/walls/rules")
        told = page.get_by_role("link", name=f"Your game against {other.me['name']} has ended.")
        with page.expect_request("**/api/me/calls/seen"):
            told.click()
        expect(DaysPage(page).note).to_have_text(ending)
        page.add_init_script(COUNT_CALLS)
        page.goto("/walls/rules")
        page.wait_for_selector("html[data-calls='0']")
        expect(told).to_have_count(0)
        page.goto("about:blank")


def test_an_offer_and_a_challenge_lapse_after_a_week(open_page, server):
    server.set_clock("2031-05-01T12:00")
    page, invited = new_player(open_page), new_player(open_page)
    offer = open_room(page, days=1, public=True)
    challenge = open_room(page, days=1, to=invited.me["id"])
    server.set_clock("2031-05-08T13:00")
    invited.goto(f"/r/{offer}")
    expect(headline(invited)).to_have_text("This offer has lapsed")
    invited.goto(f"/r/{challenge}")
    expect(headline(invited)).to_have_text("This challenge has lapsed")
    expect(invited.locator("#join")).to_be_hidden()
