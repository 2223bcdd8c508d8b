import json
import socket
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guards import assert_too_many, refusal, socket_of
from tests.support.sockets import next_message, receive_until
from wallwise.lights.tutorial import LESSONS
from wallwise.node import limits

JSON = {"Content-Type": "application/json"}


def raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        return connection.makefile("rb").readline()


def test_a_body_may_reach_its_limit_but_not_pass_it(server, client):
    body = b"{}".ljust(limits.BODY_BYTES)
    assert client.post("/api/guests", content=body, headers=JSON).status_code == 200
    for longer in body + b" ", iter([body, b" "]):
        assert refusal(client.post("/api/guests", content=longer)) == (413, "too_large")
    unsent = b"POST /api/guests HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000000\r\n\r\n"
    assert b" 413 " in raw(server, unsent)


def test_a_level_file_of_1_mb_is_read_but_only_so_often(network):
    client, file = network(), LESSONS[0].level.to_json().ljust(1_000_000, "\n")
    assert client.post("/api/lights/solve", json={"level": file}).json()["solution"]
    for _ in range(limits.LARGE_BODIES_PER_ADDRESS.most - 1):
        client.post("/api/lights/read", content=file).raise_for_status()
    assert_too_many(client.post("/api/lights/read", content=file), limits.LARGE_BODIES_PER_ADDRESS)
    client.post("/api/lights/read", content=file.strip()).raise_for_status()


def test_nesting_is_limited_and_brackets_in_text_do_not_count(client):
    def send(value):
        return client.post("/api/guests", content=f'{{"extra": {value}}}', headers=JSON)

    inner = limits.JSON_DEPTH - 1
    assert send("[" * inner + "]" * inner).status_code == 200
    assert send(json.dumps('\\"' + "[" * 99)).status_code == 200
    for depth in inner + 1, 30_000:
        assert "nested" in send("[" * depth + "]" * depth).json()["message"]


def test_addresses_and_headers_are_limited(server, client):
    assert refusal(client.get("/api/lobby?" + "a" * limits.URL_BYTES)) == (414, "url_too_long")
    assert "at most 8,000" in client.get("/r/" + "a" * limits.URL_BYTES).text
    endless = b"GET / HTTP/1.1\r\nFiller: ".ljust(limits.HEAD_BYTES, b"a")
    assert b" 400 " in raw(server, endless)
    assert b" 400 " in raw(server, endless + b"a" * 100 + b"\r\nHost: a\r\n\r\n")


@pytest.mark.parametrize(
    "target",
    [b"/r/%00", b"/r/%ff%ed%a0%80", b"/?\xff", b"/\xff", b"//[", b"/lights/open?level=%00%7b"],
)
def test_a_malformed_address_is_the_callers_fault(server, target):
    assert b" 4" in raw(server, b"GET " + target + b" HTTP/1.1\r\nHost: [\r\n\r\n")


def test_a_long_message_closes_its_socket(server):
    with closing(server.guest()) as player:
        game = player.post("/api/games", json={"mode": "duel"}).json()
        with socket_of(player, f"/api/games/{game['id']}/ws") as live:
            live.send("[" * limits.MESSAGE_BYTES)
            assert receive_until(live, lambda got: got["type"] == "error")["error"] == "invalid"
            live.send("[" * (limits.MESSAGE_BYTES + 1))
            with pytest.raises(ConnectionClosed) as closed:
                receive_until(live, lambda _: False)
    assert closed.value.rcvd.code == 1009


def test_a_flood_of_messages_gets_its_reason_and_a_close(network):
    with socket_of(network()) as live:
        next_message(live)
        for _ in range(limits.MESSAGES_PER_SOCKET.most + 1):
            live.send("{}")
        assert receive_until(live, lambda got: got["type"] == "error")["error"] == "too_many"
        with pytest.raises(ConnectionClosed) as closed:
            next_message(live)
    assert closed.value.rcvd.code == 1008
