"""Readers that stall, and a server that is asked to stop."""

import json
import signal
import socket
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.online import play, start_game
from tests.support.sockets import game_socket, receive_until


@contextmanager
def stalled_socket(node, client, game):
    """Never read from, and sent so much that the server's own buffers for it are full."""
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # keeps those buffers small
        narrow.connect(("127.0.0.1", node.port))
        with connect(
            f"ws://127.0.0.1:{node.port}/api/games/{game['id']}/ws",
            sock=narrow,
            additional_headers={"Authorization": client.headers["Authorization"]},
            max_queue=1,
            ping_interval=None,
            close_timeout=0,
        ) as stalled:
            for _ in range(250):  # each is answered with an error and the whole game
                stalled.send(json.dumps({"type": "x" * 3000}))
                time.sleep(0.001)
            yield


def test_stalled_readers_delay_no_move_and_a_stalled_seat_goes_away(node):
    game = start_game(node.guest(), node.guest())
    reader, stalled = game["players"]
    with (
        stalled_socket(node, node.guest(), game),
        stalled_socket(node, stalled, game),
        game_socket(reader, game) as live,
    ):
        for ply in range(1, 5):
            game = play(game)
            seen = receive_until(live, lambda state, ply=ply: state["ply"] == ply)
        assert not seen["seats"][1]["away"], "the moves waited until the stall was over"

        seen = receive_until(live, lambda state: state["seats"][1]["away"] or state["over"])
        assert not seen["over"]


def test_sigterm_answers_requests_closes_sockets_and_charges_nobody(node):
    pressed, other = (start_game(node.guest(), node.guest(), bank_seconds=180) for _ in range(2))
    mover = pressed["players"][pressed["turn"]]
    body = json.dumps({"ply": 0, "move": other["legal"][0]}).encode()
    request = HTTPConnection("127.0.0.1", node.port, timeout=30)
    request.putrequest("POST", f"/api/games/{other['id']}/moves")
    request.putheader("Authorization", other["players"][other["turn"]].headers["Authorization"])
    request.putheader("Content-Type", "application/json")
    request.putheader("Content-Length", len(body))

    with stalled_socket(node, node.guest(), other), game_socket(mover, pressed) as live:
        request.endheaders(body[:5])
        mover.get("/healthz")  # answered after the server has seen that request begin
        node.process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed) as closed:
            receive_until(live, lambda _: False)
        assert closed.value.rcvd.code == 1012  # service restart

        node.shift_clocks(pressed["id"], 31)  # while the request keeps the server from stopping
        time.sleep(1)  # several rounds of the timer that flags
        request.send(body[5:])
        assert json.load(request.getresponse())["ply"] == 1
        request.close()
        node.process.wait(timeout=30)
    node.stop()
    assert "graceful shutdown exceeded" not in node.log.read_text()

    node.start()
    assert mover.get(f"/api/games/{other['id']}").json()["moves"] == other["legal"][:1]
    after = mover.get(f"/api/games/{pressed['id']}").json()
    assert not after["over"]
    assert after["seats"][after["turn"]]["bank_ms"] > 160_000
