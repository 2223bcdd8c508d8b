from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.online import play, start_game
from tests.support.sockets import next_message, open_socket, receive_until


@pytest.fixture
def players(server):
    with closing(server.guest()) as first, closing(server.guest()) as second:
        yield first, second


def test_the_socket_follows_a_challenge_from_sending_to_the_games_end(players):
    sender, invited = players
    with open_socket(invited, "/api/me/ws") as socket:
        empty = {"challenges": [], "rooms": [], "games": [], "calls": []}
        assert next_message(socket) == {"type": "inbox", **empty}
        terms = {"mode": "race", "days": 3, "to": invited.me["id"]}
        room = sender.post("/api/rooms", json=terms).raise_for_status().json()
        assert (room["days"], room["to"]["name"], room["invited"]) == (3, invited.me["name"], False)

        inbox = next_message(socket)
        [challenge], [call] = inbox["challenges"], inbox["calls"]
        assert (challenge["code"], challenge["invited"]) == (room["code"], True)
        assert (call["text"], call["path"]) == (
            f"{sender.me['name']} challenges you.",
            f"/r/{room['code']}",
        )
        assert invited.get("/api/me/challenges").json()["rooms"][0]["code"] == room["code"]
        invited.post("/api/me/calls/seen", json=call).raise_for_status()
        assert next_message(socket)["calls"] == []

        game_id = invited.post(f"/api/rooms/{room['code']}/join").json()["game"]
        [listed] = receive_until(socket, lambda inbox: inbox["games"])["games"]
        assert listed["opponents"] == [{"id": sender.me["id"], "name": sender.me["name"]}]
        game = invited.get(f"/api/games/{game_id}").json() | {"players": players}
        assert (game["kind"], game["days"], game["terms"]["pace"]) == ("days", 3, "days")
        play(game)
        moved = receive_until(socket, lambda inbox: inbox["games"][0]["ply"] == 1)
        assert moved["games"][0]["your_turn"] is not listed["your_turn"]

        sender.post(f"/api/games/{game_id}/resign")
        [ended] = receive_until(socket, lambda inbox: not inbox["games"])["calls"]
        assert (ended["kind"], ended["path"]) == ("ended", f"/games/{game_id}")
    assert invited.get("/api/me/inbox").json() == empty | {"calls": [ended]}


def test_a_hidden_page_hears_of_each_turn_of_a_live_game(players):
    with open_socket(players[0], "/api/me/ws?in_view=false") as socket:
        next_message(socket)
        game = start_game(*players, public=True)
        receive_until(socket, lambda inbox: inbox["games"])
        for ply in (1, 2, 3):
            game = play(game)
            [listed] = next_message(socket)["games"]
            assert (listed["ply"], listed["your_turn"]) == (ply, game["turn"] == 0)
        players[1].post(f"/api/games/{game['id']}/resign")
        assert next_message(socket)["games"] == []


def test_it_needs_a_token_and_a_challenge_cannot_be_public(client, players):
    with pytest.raises(InvalidStatus):
        open_socket(client, "/api/me/ws").__enter__()
    terms = {"mode": "duel", "public": True, "to": players[1].me["id"]}
    assert players[0].post("/api/rooms", json=terms).json()["error"] == "invalid"


def test_refusals_are_kept(players):
    player, pest = players
    named = [{"id": pest.me["id"], "name": pest.me["name"]}]
    assert player.put(f"/api/me/refusals/{pest.me['id']}").json()["senders"] == named
    assert player.put("/api/me/refusals", json={"everyone": True}).json()["everyone"]
    room = pest.post("/api/rooms", json={"mode": "duel", "to": player.me["id"]}).json()
    assert (room["closed"], room["declined"]) == (True, True)
    player.delete(f"/api/me/refusals/{pest.me['id']}").raise_for_status()
    assert player.get("/api/me/refusals").json() == {"everyone": True, "senders": []}


def test_a_socket_that_wants_no_moves_still_hears_of_a_live_games_end(players):
    game = start_game(*players)
    with (
        open_socket(players[0], "/api/me/ws") as usual,
        open_socket(players[0], "/api/me/ws?moves=false") as spared,
    ):
        assert [len(next_message(socket)["games"]) for socket in (usual, spared)] == [1, 1]
        play(game)
        receive_until(usual, lambda inbox: inbox["games"][0]["ply"] == 1)
        players[0].post(f"/api/games/{game['id']}/resign")
        assert next_message(spared)["games"] == []
