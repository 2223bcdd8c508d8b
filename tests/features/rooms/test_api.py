import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.online import play, start_game
from tests.support.server import Server
from tests.support.sockets import game_socket, next_message, open_socket, receive_until
from wallwise.db.database import Database
from wallwise.features.rooms import store as rooms_store


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    url = postgres.new_database()
    with (
        Server(tmp_path_factory.mktemp("one"), database=url) as one,
        Server(tmp_path_factory.mktemp("other"), database=url) as other,
    ):
        yield one, other


def send(socket, **message):
    socket.send(json.dumps(message))


def test_a_ranked_game_between_two_nodes(nodes):
    host, guest = players = [node.guest() for node in nodes]
    with open_socket(guest, "/api/lobby/ws") as lobby:
        code = host.post("/api/quick-play", json={"mode": "duel"}).json()["code"]
        with open_socket(host, f"/api/rooms/{code}/ws") as room:
            listed = receive_until(lobby, lambda lobby: lobby["rooms"])
            assert (listed["online"], listed["rooms"][0]["code"]) == (2, code)
            assert guest.post("/api/quick-play", json={"mode": "duel"}).json()["code"] == code
            game = {"id": receive_until(room, lambda room: room["game"])["game"]}
    with game_socket(host, game) as first, game_socket(guest, game) as second:
        sockets = [first, second]
        send(first, type="react", emoji="👋")
        assert receive_until(second, lambda heard: heard["type"] == "reaction")["seat"] == 0
        routes = [iter([f"e{rank}" for rank in range(2, 10)]), iter(["d9", "c9"] * 4)]
        game = host.get(f"/api/games/{game['id']}").json()
        while not game["over"]:
            seat, ply = game["turn"], game["ply"]
            send(sockets[seat], type="move", ply=ply, move=next(routes[seat]))
            game = receive_until(sockets[1 - seat], lambda game, ply=ply: game.get("ply", 0) > ply)
    assert [seat["points_change"] for seat in game["seats"]] == [25, 0]
    assert [player.get("/api/me").json()["points"] for player in players] == [25, 0]


def test_a_pong_starts_a_game_for_two_public_rooms_that_each_lack_a_player(server):
    one, other = players = server.guest(), server.guest()
    terms = {"mode": "duel", "public": True, "bank_seconds": 180}
    older, newer = (player.post("/api/rooms", json=terms).json()["code"] for player in players)
    with open_socket(one, f"/api/rooms/{older}/ws") as first:
        first.recv()
        with closing(Database(server.database_url)) as database, database.writing() as connection:
            rooms_store.mark_here(connection, older, one.me["id"], until=0)  # quiet for a while
        with open_socket(other, f"/api/rooms/{newer}/ws") as second:
            assert json.loads(second.recv())["game"] is None
            send(first, type="pong")
            seen = [receive_until(each, lambda room: room["game"]) for each in (first, second)]
    assert seen[0]["game"] == seen[1]["game"] == one.get("/api/me").json()["live_game"]


def test_story_14_three_people_take_the_last_seat_at_once(nodes):
    code = nodes[0].guest().post("/api/rooms", json={"mode": "duel"}).json()["code"]
    rivals = [nodes[number % 2].guest() for number in range(3)]
    with ThreadPoolExecutor() as threads:
        answers = threads.map(lambda rival: rival.post(f"/api/rooms/{code}/join").json(), rivals)
    assert sorted(answer.get("error", "") for answer in answers) == ["", "room_full", "room_full"]


def test_story_19_a_class_behind_one_address_all_play(server):
    def pupil(_):
        player = server.guest()
        return player, player.post("/api/quick-play", json={"mode": "race"}).json()["code"]

    with ThreadPoolExecutor(10) as threads:
        seated = list(threads.map(pupil, range(40)))
    games = [player.get(f"/api/rooms/{code}").json()["game"] for player, code in seated]
    assert all(games.count(game) == 2 for game in games if game)
    assert games.count(None) <= 1  # another test's player may have been waiting


def test_stories_1_and_2_the_server_flags_by_itself_and_refuses_the_late_move(server):
    players = server.guest(), server.guest()
    game = start_game(*players)
    late = game["turn"]
    with game_socket(players[late], game) as own, game_socket(server.client(), game) as watcher:
        server.shift_clocks(game["id"], 31)
        seen = [receive_until(socket, lambda game: game["over"]) for socket in (own, watcher)]
        send(own, type="move", ply=0, move=game["legal"][0])
        assert receive_until(own, lambda heard: "error" in heard)["error"] == "too_late"
        assert next_message(own)["moves"] == [f"out{late}"]
    assert [(one["winner"], one["end_reason"]) for one in seen] == [(1 - late, "time")] * 2
    assert [one["you"] for one in seen] == [late, None]


def test_the_others_see_a_seat_go_away_and_come_back(server):
    players = [server.guest() for _ in range(4)]
    game = start_game(*players)
    assert not any(seat["away"] for seat in game["seats"])
    with game_socket(players[0], game) as socket:
        with game_socket(players[1], game) as dropping:
            next_message(dropping)
        away = receive_until(socket, lambda game: game["seats"][1]["away"])["seats"][1]
        assert 0 < away["away_ms"] <= 30_000
        with game_socket(players[1], game):
            receive_until(socket, lambda game: not game["seats"][1]["away"])


def test_an_online_game_has_no_undo_and_a_watcher_cannot_act(server):
    players = server.guest(), server.guest()
    game = play(start_game(*players), moves=2)
    assert players[0].post(f"/api/games/{game['id']}/undo", json={"ply": 2}).status_code == 409
    redo = players[0].post(f"/api/games/{game['id']}/redo", json={"ply": 2, "moves": ["a1h"]})
    assert redo.json()["error"] == "no_undo"
    with game_socket(server.guest(), game) as watcher:
        send(watcher, type="move", ply=2, move=game["legal"][0])
        send(watcher, type="react", emoji="👍")
        for _ in range(2):
            assert (
                receive_until(watcher, lambda heard: "error" in heard)["error"] == "not_your_seat"
            )
