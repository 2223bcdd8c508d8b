import json
import signal

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server import Server
from tests.support.sockets import game_socket, next_message, receive_until


def start(player, **options):
    return player.post("/api/games", json={"mode": "duel", **options}).raise_for_status().json()


def move(player, game, text):
    return player.post(f"/api/games/{game['id']}/moves", json={"ply": game["ply"], "move": text})


def undo(player, game):
    return player.post(f"/api/games/{game['id']}/undo", json={"ply": game["ply"]})


@pytest.mark.parametrize("mode", ["duel", "race", "four"])
def test_the_ai_answers_and_undo_takes_back_its_moves_too(server, mode):
    player = server.guest()
    game = start(player, mode=mode, level=1)
    with game_socket(player, game) as socket:
        socket.send(json.dumps({"type": "move", "ply": 0, "move": game["legal"][0]}))
        answered = receive_until(socket, lambda game: game["ply"] == len(game["seats"]))
    assert answered["turn"] == 0
    assert [seat["ai_level"] for seat in answered["seats"][:2]] == [None, 1]
    back = undo(player, answered).json()
    assert (back["position"], back["moves"], back["can_undo"]) == (game["position"], [], False)


def test_on_one_device_the_owner_plays_every_seat(server):
    player = server.guest()
    game = move(player, start(player, opponent="device"), "E2").json()
    assert game["you"] == 1
    game = move(player, game, "he4").json()
    assert game["moves"] == ["e2", "e4h"]
    assert game["last_move"] == {"seat": 1, "move": "e4h", "from": None}
    assert undo(player, game).json()["last_move"] == {"seat": 0, "move": "e2", "from": "e1"}


def test_a_repeated_move_is_harmless_and_a_stale_one_is_refused(server):
    player = server.guest()
    game = start(player, opponent="device")
    assert move(player, game, "e2").json() == move(player, game, "e2").json()
    stale = move(player, game, "d1")
    assert (stale.status_code, stale.json()["error"]) == (409, "stale_ply")


def test_only_its_owner_plays_a_seat(server, client):
    game = start(server.guest(), opponent="device")
    assert move(server.guest(), game, "e2").status_code == 403
    assert move(client, game, "e2").status_code == 401
    assert client.get(f"/api/games/{game['id']}").json()["you"] is None


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"type":"move"}', '{"type":"move","ply":0,"move":"e5"}']
)
def test_a_refused_message_gets_its_reason_and_then_the_game(server, text):
    player = server.guest()
    with game_socket(player, start(player, opponent="device")) as socket:
        next_message(socket)
        socket.send(text)
        assert next_message(socket).keys() == {"type", "error", "message"}
        assert next_message(socket)["ply"] == 0


@pytest.mark.parametrize("body", [{"mode": "chess"}, {"stock": 3}, {"first": 2}, {"level": 9}])
def test_a_game_that_cannot_be_set_up_is_refused(server, body):
    answer = server.guest().post("/api/games", json={"mode": "duel", **body})
    assert (answer.status_code, answer.json()["error"]) == (400, "invalid")


def test_the_socket_of_an_unknown_game_is_refused(server):
    with pytest.raises(InvalidStatus, match="404"), game_socket(server.guest(), {"id": "nothing"}):
        pass


def test_a_resigned_game_leaves_the_live_list_and_undo_brings_it_back(server):
    player = server.guest()
    game = start(player)
    over = player.post(f"/api/games/{game['id']}/resign").json()
    assert (over["winner"], over["end_reason"], over["legal"]) == (1, "resigned", [])
    assert player.get("/api/me/games/live").json()["games"] == []
    assert not undo(player, over).json()["over"]
    assert [live["id"] for live in player.get("/api/me/games/live").json()["games"]] == [game["id"]]


def test_the_ai_takes_its_turn_after_the_server_was_killed(tmp_path):
    with Server(tmp_path) as server:
        player = server.guest()
        game = move(player, start(player, level=1), "e2").json()
        server.stop(signal.SIGKILL)
        server.start()
        with game_socket(player, game) as socket:
            assert receive_until(socket, lambda game: game["ply"] == 2)["moves"][0] == "e2"
