"""Origins, proxies, tokens, cookies and seats."""

import hashlib
import json
from http.cookies import SimpleCookie

import pytest

from tests.support.guards import refusal, socket_of, socket_refusal
from tests.support.online import start_game
from tests.support.sockets import next_message, receive_until
from wallwise.web.rendering import STATIC_PREFIX

HTTPS = {"X-Forwarded-Proto": "https"}


def cookies_of(answer):
    return SimpleCookie("; ".join(answer.headers.get_list("Set-Cookie")))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://other.example", "X-Forwarded-Host": "other.example"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Mode": "no-cors"},
    ],
)
def test_another_origin_is_refused(network, headers):
    client = network(guest=True)
    for method in "GET", "DELETE", "OPTIONS":
        assert refusal(client.request(method, "/api/me", headers=headers)) == (403, "other_origin")
    assert socket_refusal(client, headers=headers) == (403, "other_origin")


@pytest.mark.parametrize(
    ("origin", "host", "extra", "status"),
    [
        ("http://192.168.1.5:8000", "192.168.1.5:8000", {}, 200),
        ("http://[fd00::5]:8000", "[fd00::5]:8000", {}, 200),
        ("https://walls.example", "Walls.example:443", HTTPS, 200),
        ("https://walls.example", "walls.example", {}, 200),
        ("https://walls.example", "backend:8000", {"Sec-Fetch-Site": "same-origin"}, 200),
        ("http://walls.example", "walls.example", HTTPS, 403),
        ("https://walls.example.other.example", "walls.example", HTTPS, 403),
    ],
)
def test_the_sites_own_pages_call_it_on_a_lan_and_by_proxy(network, origin, host, extra, status):
    headers = {"Origin": origin, "Host": host, **extra}
    assert network().post("/api/guests", headers=headers).status_code == status


def test_a_link_from_another_site_opens_but_its_form_does_not_post(strict, network):
    client, headers = network(), {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert client.get("/lights", headers=headers).status_code == 200
    assert client.post("/api/guests", headers=headers).status_code == 403
    with socket_of(client, headers={"Origin": strict.url}) as lobby:
        assert next_message(lobby)["type"] == "lobby"
    assert socket_refusal(client, f"{STATIC_PREFIX}/ws") == (404, "not_found")


def test_forwarded_headers_count_for_nothing_by_default(client):
    cookies = cookies_of(client.post("/api/guests", headers=HTTPS))
    assert [one["secure"] for one in cookies.values()] == ["", ""]


@pytest.mark.parametrize("secure", [False, True])
def test_cookie_flags_and_hashed_secrets(strict, network, secure):
    client, login = network(guest=True), {"name": f"Alan {secure}", "password": "correct horse"}
    client.post("/api/me/account", json=login).raise_for_status()
    answer = client.post("/api/sessions", json=login, headers=HTTPS if secure else {})
    cookies = cookies_of(answer)
    assert {(bool(one["secure"]), one["samesite"]) for one in cookies.values()} == {(secure, "lax")}
    readable = [one.value for one in cookies.values() if not one["httponly"]]
    assert (len(cookies), readable) == (3, [client.me["id"]])

    token = answer.json()["token"].encode()
    stored = b"".join(file.read_bytes() for file in strict.folder.iterdir() if file.is_file())
    digest = hashlib.sha256(token).hexdigest()
    assert digest.encode() in stored
    assert token not in stored
    assert b"correct horse" not in stored
    assert client.get("/api/me", headers={"Authorization": f"Bearer {digest}"}).status_code == 401


@pytest.mark.parametrize(
    "path", ["/", "/nothing", "/api/lobby", "/api/docs", "/?" + "a" * 9000], ids=len
)
def test_every_answer_carries_a_strict_policy(client, path):
    policy = dict(
        rule.split(maxsplit=1)
        for rule in client.get(path).headers["Content-Security-Policy"].split(";")
    )
    assert set(policy.values()) == {"'self'", "'none'"}
    assert policy["default-src"] == "'self'"
    assert policy["frame-ancestors"] == policy["base-uri"] == "'none'"


def test_only_a_seats_owner_acts_for_it(network):
    game = start_game(network(guest=True), network(guest=True))
    path, move = f"/api/games/{game['id']}", {"ply": 0, "move": game["legal"][0], "seat": 0}
    stranger, nobody = network(guest=True), network()
    actions = [("POST", "moves"), ("POST", "undo"), ("POST", "resign")]
    for method, action in [*actions, ("POST", "rematch"), ("DELETE", "rematch")]:
        call = {"method": method, "url": f"{path}/{action}", "json": move}
        assert refusal(stranger.request(**call)) == (403, "not_your_seat")
        assert refusal(nobody.request(**call)) == (401, "no_token")
    opponent = next(one for one in game["players"] if one.get(path).json()["you"] != game["turn"])
    assert refusal(opponent.post(f"{path}/moves", json=move)) == (409, "not_your_turn")
    for client, code in (
        (stranger, "not_your_seat"),
        (nobody, "not_your_seat"),
        (opponent, "not_your_turn"),
    ):
        with socket_of(client, f"{path}/ws") as live:
            live.send(json.dumps({"type": "move", **move}))
            assert receive_until(live, lambda got: got["type"] == "error")["error"] == code
    with socket_of(stranger, f"{path}/ws") as live:
        live.send('{"type": "react", "emoji": "👍"}')
        assert receive_until(live, lambda got: got["type"] != "game")["error"] == "not_your_seat"
    after = nobody.get(path).json()
    assert (after["ply"], after["over"]) == (0, False)
