"""A token acts for its player, and only for as long as it should."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from websockets import ConnectionClosed

from tests.support.command import succeeds
from tests.support.guards import refusal, socket_refusal
from tests.support.online import start_game
from tests.support.server import Server
from tests.support.sockets import game_socket, next_message, open_socket, receive_until
from wallwise.node.ids import new_id

PASSWORD = "correct horse"


def two_devices(server, other_node=None):
    first, second = server.guest(), (other_node or server).client()
    login = {"name": new_id(), "password": PASSWORD}
    first.post("/api/me/account", json=login).raise_for_status()
    token = second.post("/api/sessions", json=login).json()["token"]
    second.headers["Authorization"] = f"Bearer {token}"
    return first, second


def change_password(player):
    change = {"old_password": PASSWORD, "new_password": "battery staple"}
    player.put("/api/me/password", json=change).raise_for_status()


def assert_closes(socket):
    with pytest.raises(ConnectionClosed):
        receive_until(socket, lambda _: False)


def assert_plays(socket, game):
    socket.send('{"type": "move", "ply": 0, "move": "e2"}')
    assert receive_until(socket, lambda got: got["ply"] == 1)["id"] == game["id"]


@pytest.mark.parametrize("cause", ["sign-out", "password"])
def test_only_the_revoked_tokens_sockets_close(server, cause):
    kept, revoked = two_devices(server)
    game = kept.post("/api/games", json={"mode": "duel", "opponent": "device"}).json()
    with (
        game_socket(kept, game) as own,
        game_socket(revoked, game) as other,
        open_socket(revoked, "/api/lobby/ws") as lobby,
    ):
        next_message(other), next_message(lobby)
        change_password(kept) if cause == "password" else revoked.delete("/api/sessions")
        assert_closes(other)
        assert_closes(lobby)
        assert_plays(own, game)


def test_a_deletion_closes_sockets_on_another_node(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path / "a", database=url) as one, Server(tmp_path / "b", database=url) as two:
        here, there = two_devices(one, two)
        with game_socket(there, start_game(here, one.guest())) as socket:
            next_message(socket)
            here.delete("/api/me").raise_for_status()
            assert_closes(socket)
    assert "Traceback" not in two.log.read_text()


def test_calls_that_race_a_deletion_are_answered_or_refused(server):
    calls = [
        ("POST", "/api/rooms", {"mode": "duel"}),
        ("POST", "/api/quick-play", {"mode": "four"}),
        ("POST", "/api/games", {"mode": "duel"}),
        ("POST", "/api/lights/dailies/today/play", {}),
        ("POST", "/api/me/account", {"name": new_id(), "password": PASSWORD}),
    ]
    with ThreadPoolExecutor(2) as pool:
        for method, path, body in calls * 3:
            player = server.guest()
            deletion = pool.submit(player.delete, "/api/me")
            call = pool.submit(player.request, method, path, json=body)
            assert deletion.result().status_code == 204
            assert call.result().status_code in (200, 401)


def test_a_page_that_shows_another_player_is_refused(server):
    shown, signed_in = server.guest(), server.guest()
    page = {"Wallwise-Player": shown.me["id"]}
    for path in "/api/me", "/api/sessions":
        assert refusal(signed_in.delete(path, headers=page)) == (409, "other_player")
    assert signed_in.get("/api/me").status_code == 200
    assert refusal(server.client().get("/api/lobby", headers=page)) == (401, "no_token")
    lobby = f"/api/lobby/ws?player={shown.me['id']}"
    assert socket_refusal(signed_in, lobby) == (409, "other_player")
    assert socket_refusal(server.client(), lobby) == (401, "no_token")


def test_a_banned_player_exports_and_deletes_their_data_and_nothing_else(server):
    player = server.guest()
    succeeds("admin", "ban", player.me["id"], "--data", server.folder)
    assert refusal(player.patch("/api/me", json={"name": "Back again"})) == (403, "banned")
    assert player.get("/api/me/export").json()["player"]["id"] == player.me["id"]
    assert player.delete("/api/me").status_code == 204
    assert player.get("/api/me/export").status_code == 401


def test_two_sites_on_one_host_keep_their_own_cookies_and_those_of_the_first_release(
    server, tmp_path
):
    released = Path(__file__).parents[2] / "fixtures/0.1.0.db.gz"
    (tmp_path / "wallwise.db").write_bytes(gzip.decompress(released.read_bytes()))
    with Server(tmp_path) as old, httpx.Client(timeout=60) as browser:

        def name_on(site):
            return browser.get(f"{site.url}/api/me").json().get("name")

        browser.cookies.set("wallwise_token", "fixture-token", "127.0.0.1")
        assert "set-cookie" not in browser.get(server.url).headers
        guest = browser.post(f"{server.url}/api/guests").json()
        [ann] = (
            one.value for one in browser.get(old.url).cookies.jar if "wallwise_player" in one.name
        )
        assert browser.get(f"{old.url}/api/me").json()["id"] == ann
        assert (name_on(old), name_on(server)) == ("Ann", guest["name"])

        browser.delete(f"{server.url}/api/sessions")
        assert (name_on(old), name_on(server)) == ("Ann", None)

        revoked = httpx.get(old.url, headers={"Cookie": "wallwise_token=revoked"})
        assert list(revoked.cookies.values()) == ["lost"]


def test_a_mistyped_address_shows_no_validators_words(client):
    assert "This address is mistyped or cut off." in client.get("/games/no!such").text
