"""Forty pupils behind one address meet no limit, on a host with one search process."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.support.guards import socket_of
from tests.support.sockets import receive_until

PUPILS = 40


def test_a_class_signs_up_plays_solves_and_reconnects_at_once(network):
    school, bell, codes = network(), Barrier(PUPILS, timeout=200), {}

    def lesson(number, client):
        def call(method, path, **body):
            return client.request(method, path, json=body or None).raise_for_status().json()

        login = {"name": f"Pupil {number}", "password": "a long password"}
        client.headers["Authorization"] = f"Bearer {call('POST', '/api/guests')['token']}"
        call("POST", "/api/me/account", **login)
        assert client.get("/api/rooms/AAAAAA").status_code == 404
        if number % 2 == 0:
            codes[number] = call("POST", "/api/rooms", mode="duel")["code"]
        bell.wait()
        room = f"/api/rooms/{codes[number - number % 2]}"
        with socket_of(client), socket_of(client, f"{room}/ws") as waiting:
            call("POST", f"{room}/join")
            game_id = receive_until(waiting, lambda room: room["game"])["game"]
        for ply in range(2):  # everybody's connection drops between the moves
            bell.wait()
            with socket_of(client, f"/api/games/{game_id}/ws") as live:
                game = receive_until(live, lambda game: "legal" in game)
                if (game["turn"], game["ply"]) == (game["you"], ply):
                    live.send(f'{{"type": "move", "ply": {ply}, "move": "{game["legal"][0]}"}}')
                while game["ply"] == ply:
                    game = receive_until(live, lambda _: True)
                    assert game["type"] == "game"
        bell.wait()
        call("GET", "/api/lights/dailies/today")
        level = call("POST", "/api/lights/levels", seed=number)["code"]
        assert '"par"' in client.get(f"/lights/play/{level}").text
        assert call("POST", "/api/lights/hint", level=level)["move"]
        assert call("POST", "/api/lights/solve", level=level)["solution"]
        call("GET", "/api/me/export")
        client.cookies.clear()
        return call("POST", "/api/sessions", **login)["name"]

    def attend(number, client):
        try:
            return lesson(number, client)
        except BaseException:
            bell.abort()
            raise

    clients = [network(beside=school) for _ in range(PUPILS)]
    with ThreadPoolExecutor(PUPILS) as pool:
        lessons = [pool.submit(attend, *pupil) for pupil in enumerate(clients)]
    assert {repr(done.exception()) for done in lessons} == {"None"}
    assert len({done.result() for done in lessons}) == PUPILS
