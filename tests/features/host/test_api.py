import json
from contextlib import closing

import pytest

from tests.support import hostile
from tests.support.hosts import PASSWORD, new_host, sign_up
from tests.support.online import start_game


@pytest.fixture(scope="module")
def host(server):
    with closing(new_host(server)) as host:
        yield host


@pytest.fixture
def player(server):
    with closing(server.guest()) as player:
        player.path = f"/api/host/players/{player.me['id']}"
        yield player


def test_a_link_sets_a_password_once_and_is_stored_nowhere(server, client, host, player):
    name = sign_up(player)["name"]
    page, token = host.post(f"{player.path}/password-link").json()["path"].split("#")
    assert client.get(page).status_code == 200
    assert player.get("/api/me").status_code == 200

    def use(password):
        return client.post("/api/password-link/use", json={"token": token, "password": password})

    def signs_in(password):
        return client.post("/api/sessions", json={"name": name, "password": password}).is_success

    assert use("short").json()["error"] == "bad_password"
    assert client.post("/api/password-link/check", json={"token": token}).json() == {"name": name}
    stored = b"".join(file.read_bytes() for file in server.folder.glob("wallwise.db*"))
    assert name.encode() in stored
    assert token.encode() not in stored + server.log.read_bytes()

    assert use("a new password").json() == {"name": name}
    assert use("another password").json()["error"] == "bad_link"
    assert player.get("/api/me").status_code == 401
    assert (signs_in(PASSWORD), signs_in("a new password")) == (False, True)
    entries = host.get("/api/host/log").json()["entries"][:2]
    assert [(one["action"], one["by"]["id"]) for one in entries] == [
        ("use_link", host.me["id"]),
        ("give_link", host.me["id"]),
    ]


def test_the_overview_has_a_friends_game_and_an_unlisted_event(server, host, player):
    with closing(server.guest()) as friend:
        game = start_game(player, friend)
        code = friend.post("/api/events", json={"format": "arena"}).json()["code"]
        overview = host.get("/api/host/overview").json()
        assert overview["games"][0]["id"] == game["id"]
        assert code in [event["code"] for event in overview["events"]]
        health = overview["health"]
        assert (health["ready"], health["nodes"], health["database"]) == (True, 1, "SQLite")
        assert health["players"] >= health["online"] >= 3

        host.put(f"{player.path}/ban").raise_for_status()
        friend.post(f"/api/events/{code}/end").raise_for_status()
        overview = host.get("/api/host/overview").json()
        assert game["id"] not in [one["id"] for one in overview["games"]]
        assert code not in [event["code"] for event in overview["events"]]
    assert host.post(f"{player.path}/password-link").json()["error"] == "is_banned"


def test_a_name_chosen_in_an_event_is_found_and_a_locked_one_replaces_it(server, host, player):
    def names(code):
        return [row["name"] for row in host.get(f"/api/events/{code}").json()["standings"]]

    codes = [host.post("/api/events", json={"format": "swiss"}).json()["code"] for _ in range(2)]
    for code in codes:
        player.post(f"/api/events/{code}/join", json={"name": "Rudíssimo"}).raise_for_status()
    host.post(f"/api/events/{codes[1]}/join", json={"name": "Pupil Four"}).raise_for_status()
    [found] = host.get("/api/host/players", params={"text": "rudissimo"}).json()["players"]
    assert (found["name"], found["event_names"]) == (player.me["name"], ["Rudíssimo"])
    host.patch(player.path, json={"name": "Pupil Four", "name_locked": True}).raise_for_status()
    player.post(f"/api/events/{codes[0]}/join", json={"name": "Rudíssimo"}).raise_for_status()
    assert [names(code) for code in codes] == [["Pupil Four"], ["#1", "Pupil Four"]]


def test_hostile_values_from_a_host_are_refused_or_taken(host, player):
    """The fuzzer is no host, so it gets no further than the door."""
    as_json = {"Content-Type": "application/json"}
    for value in hostile.VALUES:
        answers = [
            host.patch(player.path, content=json.dumps({field: value}), headers=as_json)
            for field in ("name", "name_locked")
        ]
        text = str(value).encode(errors="replace").decode()[:600]
        answers.append(host.get("/api/host/players", params={"text": text}))
        answers.append(host.get("/api/host/log", params={"before": text}))
        assert all(answer.status_code < 500 for answer in answers), ascii(value)[:100]
