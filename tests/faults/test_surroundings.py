"""A real server among monitors, proxies, dead peers and careless hosts."""

import shutil
import socket
from contextlib import closing

import pytest

from tests.support.online import start_game
from tests.support.server import Server
from tests.support.sockets import game_socket, receive_until


def test_a_site_whose_folder_is_deleted_acknowledges_nothing_and_says_why(tmp_path):
    server = Server(tmp_path / "data")
    server.log = tmp_path / "server.log"
    with server, closing(server.guest()) as player:
        game = player.post("/api/games", json={"mode": "duel"}).json()
        shutil.rmtree(server.folder)
        move = {"ply": 0, "move": game["legal"][0]}
        assert player.post(f"/api/games/{game['id']}/moves", json=move).status_code == 503
        assert player.get("/healthz").status_code == 503
    assert server.log.read_text().count("wallwise.db was deleted or moved") == 1
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("path", ["/healthz", "/", "/api/lobby", "/api/openapi.json", "/nowhere"])
def test_head_is_answered_as_get_is_without_the_body(node, path):
    with node.client() as client:
        head, get = client.head(path), client.get(path)  # a stray body would spoil the second
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["Content-Type"] == get.headers["Content-Type"]
    assert head.headers.keys() == get.headers.keys()


def test_head_changes_nothing_and_is_not_in_the_api(node):
    with node.client() as client:
        assert client.head("/api/guests").status_code == 405
        paths = client.get("/api/openapi.json").json()["paths"]
    assert not any("head" in methods for methods in paths.values())


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_an_ipv4_proxy_is_trusted_by_a_server_on_ipv6(tmp_path):
    server = Server(tmp_path, "--host", "::", trusted_proxies="127.0.0.0/8")
    with server, server.client() as client:
        made = client.post("/api/guests", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in made.headers["Set-Cookie"]


def test_a_quiet_socket_that_answers_pings_outlives_one_that_does_not(node):
    game = start_game(node.guest(), node.guest())
    quiet, dead = game["players"]
    handshake = (
        f"GET /api/games/{game['id']}/ws HTTP/1.1\r\nHost: site\r\n"
        f"Authorization: {dead.headers['Authorization']}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    with (
        game_socket(quiet, game) as live,
        socket.create_connection(("127.0.0.1", node.port)) as raw,
    ):
        raw.sendall(handshake.encode())
        assert b" 101 " in raw.recv(20)
        seen = receive_until(live, lambda state: state["seats"][1]["away"] or state["over"])
    assert [seat["away"] for seat in seen["seats"]] == [False, True]
