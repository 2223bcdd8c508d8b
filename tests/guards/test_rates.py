import re
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.guards import assert_too_many, refusal, socket_of, socket_refusal
from tests.support.server import Server
from wallwise.features.games import actions as games
from wallwise.features.games.api import LOCAL_GAME_QUOTA
from wallwise.lights.tutorial import LESSONS
from wallwise.node import limits as limits
from wallwise.play.errors import Refusal
from wallwise.web.allowances import Allowances

DUEL = {"mode": "duel"}
TINY = 0.005
LEVEL = LESSONS[0].level.code


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """Its address limits are met within a few calls."""
    folder = tmp_path_factory.mktemp("tiny")
    with Server(folder, limit_scale=TINY, trusted_proxies="127.0.0.1") as server:
        yield server
    assert "Traceback" not in server.log.read_text()


def behind(server, address):
    client = server.client()
    client.headers["X-Forwarded-For"] = address
    return client


def test_the_doc_states_every_limit():
    doc = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+)(?: in (\d+) (s|min))?", doc, re.MULTILINE)
    stated = {
        name: (int(most.replace(",", "")), int(window or 0) * (60 if unit == "min" else 1))
        for name, most, window, unit in rows
    }
    assert stated == {
        name: (limit.most, limit.seconds) if isinstance(limit, limits.Limit) else (limit, 0)
        for name, limit in vars(limits).items()
        if name.isupper() and name not in ("MINUTE", "HOUR", "SHORT_WAIT_SECONDS")
    }


def test_no_two_rates_share_a_counter_and_each_lifts_after_its_window(monkeypatch):
    rates = [one for one in vars(limits).values() if isinstance(one, limits.Limit) and one.seconds]
    allowances = Allowances(1e-6)
    assert all(allowances.count(rate, "someone") for rate in rates)
    assert not any(allowances.left(rate, "someone") for rate in rates)
    later = time.time() + limits.HOUR + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert all(allowances.left(rate, "someone") for rate in rates)


def test_new_guests_are_counted_by_address_and_by_ipv6_network(tiny):
    with tiny.client() as client:

        def guest(address):
            return client.post("/api/guests", headers={"X-Forwarded-For": address})

        for same in (
            ["2001:db8::1", "2001:db8::2", "2001:db8::ffff:3"],
            ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.99, 192.0.2.1"],
        ):
            assert [guest(address).status_code for address in same[:2]] == [200, 200]
            assert_too_many(guest(same[2]), limits.GUESTS_PER_ADDRESS)


def test_sockets_are_limited_by_address_and_by_node(tiny):
    per_address = limits.SOCKETS_PER_ADDRESS.scaled(TINY)
    with tiny.client() as client, ExitStack() as sockets:
        for number in range(limits.SOCKETS_PER_NODE.scaled(TINY)):
            headers = {"X-Forwarded-For": f"198.51.100.{number // per_address}"}
            sockets.enter_context(socket_of(client, headers=headers))
            if number == per_address - 1:
                assert socket_refusal(client, headers=headers) == (429, "too_many")
        assert socket_refusal(client) == (429, "too_many")


def test_a_players_sockets_are_limited_and_a_refused_one_holds_no_place(network):
    player = network(guest=True)
    for _ in range(limits.SOCKETS_PER_PLAYER.most):
        assert socket_refusal(player, "/api/games/none/ws") == (404, "not_found")
    with ExitStack() as sockets:
        for _ in range(limits.SOCKETS_PER_PLAYER.most):
            sockets.enter_context(socket_of(player))
        assert socket_refusal(player) == (429, "too_many")
        sockets.enter_context(socket_of(network(beside=player, guest=True)))


def test_waiting_rooms_and_starts_are_limited_for_a_player(network):
    player, friend = network(guest=True), network(guest=True)
    most = limits.ROOMS_PER_PLAYER.most
    codes = [player.post("/api/rooms", json=DUEL).json()["code"] for _ in range(most)]
    assert refusal(player.post("/api/rooms", json=DUEL)) == (409, "limit_reached")
    theirs = friend.post("/api/rooms", json=DUEL).json()["code"]
    assert refusal(player.post(f"/api/rooms/{theirs}/join")) == (409, "limit_reached")
    player.post(f"/api/rooms/{codes[0]}/join").raise_for_status()
    player.post(f"/api/rooms/{codes[0]}/leave").raise_for_status()
    player.post("/api/rooms", json=DUEL).raise_for_status()
    for _ in range(limits.STARTS_PER_PLAYER.most - most - 2):
        player.post("/api/games", json=DUEL).raise_for_status()
    for path in "/api/games", "/api/rooms", "/api/quick-play", "/api/games/any/rematch":
        assert_too_many(player.post(path, json=DUEL), limits.STARTS_PER_PLAYER)


def test_unfinished_games_are_limited_until_one_ends(site):
    player = site.guest()
    start = LOCAL_GAME_QUOTA.guarding(games.start_local, player.id, TINY)
    terms = player.id, games.start_position("duel", None), None
    game = site(start, *terms)
    with pytest.raises(Refusal, match="Finish or resign one"):
        site(start, *terms)
    site(games.resign, game.id, player.id)
    assert site(start, *terms).id != game.id


def test_a_guesser_of_codes_learns_nothing_more_but_members_keep_their_room(tiny):
    with behind(tiny, "192.0.2.20") as host, behind(tiny, "192.0.2.20") as guesser:
        host.post("/api/guests")
        code = host.post("/api/rooms", json=DUEL).json()["code"]
        guesser.post("/api/guests")
        assert guesser.get("/api/rooms/AAAAAA").status_code == 404
        for tried in "BBBBBB", code:
            assert_too_many(guesser.get(f"/api/rooms/{tried}"), limits.WRONG_CODES_PER_ADDRESS)
            for action in "join", "leave", "ai":
                assert guesser.post(f"/api/rooms/{tried}/{action}", json={}).status_code == 429
            assert "Retry-After" in guesser.get(f"/r/{tried}").headers
            assert socket_refusal(guesser, f"/api/rooms/{tried}/ws") == (429, "too_many")
        assert host.get(f"/api/rooms/{code}").json()["seated"]


def test_a_rooms_code_is_no_wrong_guess_at_an_events(tiny):
    with behind(tiny, "192.0.2.21") as player:
        player.post("/api/guests")
        code = player.post("/api/rooms", json=DUEL).json()["code"]
        for tried in code, code, "AAAAAA":
            assert player.get(f"/api/events/{tried}").status_code == 404
        for tried in "BBBBBB", code:
            assert_too_many(player.get(f"/api/events/{tried}"), limits.WRONG_CODES_PER_ADDRESS)


def test_exports_are_limited(network):
    player = network(guest=True)
    for _ in range(limits.EXPORTS_PER_PLAYER.most):
        player.get("/api/me/export").raise_for_status()
    assert_too_many(player.get("/api/me/export"), limits.EXPORTS_PER_PLAYER)


def test_every_way_to_the_workers_draws_on_one_allowance(tiny):
    with behind(tiny, "192.0.2.30") as client:
        for _ in range(limits.SEARCHES_PER_ADDRESS.scaled(TINY)):
            assert '"par"' in client.get(f"/lights/play/{LEVEL}").text
        for call in "solve", "hint", "levels":
            answer = client.post(f"/api/lights/{call}", json={"level": LEVEL})
            assert_too_many(answer, limits.SEARCHES_PER_ADDRESS)
        assert client.get("/lights/daily/2026-01-02").status_code == 429
        assert '"par"' not in client.get(f"/lights/play/{LEVEL}").raise_for_status().text
