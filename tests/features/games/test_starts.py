"""Games on other boards and from given positions, alone and in rooms."""

from contextlib import ExitStack, closing

import pytest

from tests.support.online import finish, play, start_game
from wallwise.features.games.fair_play import OPENING_PLIES

HANDICAP = "duel e1,e9 4,10 - 1"
ENDING = "duel-5x5 a3,e3 1,0 b2h 1"


@pytest.fixture
def guest(server):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(server.guest()))


def post(player, path, **body):
    return player.post(f"/api{path}", json=body).json()


def test_a_local_game_starts_on_any_board_or_position_and_the_history_says_which(guest):
    player = guest()
    for choices, start, kind in [
        ({"mode": "duel-4x7", "stock": 0, "first": 1}, "duel-4x7 b1,b7 0,0 - 1", None),
        ({"mode": "duel-9x9"}, "duel e1,e9 10,10 - 0", None),
        ({"mode": "Duel", "start": HANDICAP.upper(), "first": 1}, HANDICAP, "handicap"),
        ({"start": ENDING}, ENDING, "position"),
    ]:
        game = post(player, "/games", opponent="device", **choices)
        assert (game["start"], game["position"], game["mode"]) == (start, start, start.split()[0])
        post(player, f"/games/{game['id']}/resign")
        [past] = [g for g in player.get("/api/me/games").json()["games"] if g["id"] == game["id"]]
        assert past["given_start"] == kind


@pytest.mark.parametrize("path", ["/games", "/rooms"])
def test_a_start_that_cannot_be_played_or_is_contradicted_is_refused(guest, path):
    player = guest()
    for choices, cause in [
        ({}, "mode"),
        ({"mode": "duel-2x5"}, "not a mode"),
        ({"start": ""}, "five fields"),
        ({"start": "duel e9,e8 1,1 - 1"}, "already won"),
        ({"start": "four f1,-,f11,k6 7,7,7,7 - 0"}, "a pawn for every seat"),
        ({"start": ENDING, "mode": "duel"}, "another mode"),
        ({"start": HANDICAP, "stock": 10}, "another mode, stock"),
    ]:
        answer = post(player, path, **choices)
        assert (answer["error"], cause in answer["message"]) == ("invalid", True), answer


def test_other_boards_and_given_positions_are_never_public(guest):
    player = guest()
    for path, choices in [
        ("/quick-play", {"mode": "duel-5x5"}),
        ("/rooms", {"mode": "duel-5x5", "public": True}),
        ("/rooms", {"mode": "duel-5x5", "public": True, "days": 1}),
        ("/rooms", {"start": HANDICAP, "public": True}),
    ]:
        assert "friend rooms" in post(player, path, **choices)["message"]


@pytest.mark.parametrize("days", [None, 1])
def test_a_rematch_keeps_a_given_position_and_its_sides(guest, days):
    host, friend = guest(), guest()
    game = start_game(host, friend, start=HANDICAP, days=days)
    assert (game["start"], game["you"], game["terms"]["scores"]) == (HANDICAP, 0, False)
    finish(game, host)
    post(friend, f"/games/{game['id']}/rematch")
    rematch = post(host, f"/games/{game['id']}/rematch")["next_game"]
    rematch = host.get(f"/api/games/{rematch}").json()
    assert (rematch["start"], rematch["you"]) == (HANDICAP, 0)
    post(host, f"/games/{rematch['id']}/resign")


def test_a_challenge_and_a_new_room_keep_the_board_and_the_start(guest):
    host, friend = guest(), guest()
    to = friend.get("/api/me").json()["id"]
    room = post(host, "/rooms", start=ENDING, to=to)
    assert (room["mode"], room["start"]) == ("duel-5x5", ENDING)
    assert "Duel 5×5" in friend.get(f"/r/{room['code']}").text
    assert post(host, "/rooms", mode="duel-5x5", stock=1, to=to)["error"] == "limit_reached"
    game = post(friend, f"/rooms/{room['code']}/join")["game"]
    post(host, f"/games/{game}/resign")
    assert post(host, f"/games/{game}/room")["start"] == ENDING


def test_the_ai_cannot_be_set_to_play_a_guarded_position(guest):
    player, helper = guest(), guest()
    game = start_game(player, guest(), public=True)
    # Only seat 1's turn is of use, since the AI sits there.
    before = play(game, OPENING_PLIES + 2 + game["turn"])
    move = before["legal"][0]
    guarded = post(player, "/games", opponent="device", start=before["position"])
    guarded = post(player, f"/games/{guarded['id']}/moves", ply=0, move=move)["position"]
    assert post(player, "/games", start=ENDING)["error"] == "no_analysis"
    assert "id" in post(player, "/games", start=HANDICAP)

    room = post(helper, "/rooms", start=guarded)
    post(player, f"/games/{game['id']}/moves", ply=before["ply"], move=move)
    short = post(helper, "/games", start=before["position"])
    answers = [
        post(helper, "/games", start=guarded),
        post(helper, "/rooms", start=guarded),
        post(helper, f"/rooms/{room['code']}/ai"),
        post(helper, f"/games/{short['id']}/moves", ply=0, move=move),
        post(helper, f"/games/{short['id']}/redo", ply=0, moves=[move]),
    ]
    assert [answer.get("error") for answer in answers] == ["no_analysis"] * 5
    post(player, f"/games/{game['id']}/resign")
    assert post(helper, f"/games/{short['id']}/moves", ply=0, move=move)["ply"] >= 1


def test_an_event_plays_on_another_board(guest):
    organiser, players = guest(), [guest(), guest()]
    code = post(organiser, "/events", format="swiss", mode="duel-5x7")["code"]
    for number, player in enumerate(players):
        post(player, f"/events/{code}/join", name=f"Pupil {number}")
    post(organiser, f"/events/{code}/start")
    [game] = players[0].get("/api/me/games/live").json()["games"]
    assert game["position"] == "duel-5x7 c1,c7 4,4 - 0"
    assert organiser.get(f"/e/{code}/screen").is_success
    post(organiser, f"/events/{code}/end")
