from uuid import uuid4

import pytest

from tests.support.online import finish, start_game

PASSWORD = "correct horse"


def unique(name):
    return f"{name}{uuid4().hex[:6]}"


def sign_in(client, name, password=PASSWORD):
    return client.post("/api/sessions", json={"name": name, "password": password})


def test_story_15_a_guest_signs_up_and_keeps_everything(server, client):
    player, rival = server.guest(), server.guest()
    finish(start_game(player, rival, public=True), winner=player)
    before, name = player.get("/api/me").json(), unique("Zoë")
    after = player.post("/api/me/account", json={"name": name, "password": PASSWORD}).json()
    assert after == before | {"name": name, "guest": False}
    assert (after["points"], after["streak"]["days"], after["streak"]["lit"]) == (25, 1, True)
    assert sign_in(client, name, "wrong password").status_code == 403
    sign_in(client, f" {name.upper()} ").raise_for_status()
    assert client.get("/api/me").json() == after
    client.delete("/api/sessions")
    assert (client.get("/api/me").status_code, player.get("/api/me").status_code) == (401, 200)


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "=1+1", "Zoë 王", "می\u200cخواهم"]
)
def test_story_21_a_name_is_kept_as_typed(server, name):
    player = server.guest()
    assert player.patch("/api/me", json={"name": name}).json()["name"] == name
    player.delete("/api/me")


@pytest.mark.parametrize("name", ["", " \u3164", "x" * 31, "a\0b", "\u202eevil", "AI"])
def test_a_name_that_cannot_be_shown_is_refused_with_the_cause(server, name):
    answer = server.guest().patch("/api/me", json={"name": name})
    assert answer.json()["error"] in ("bad_name", "name_taken")


def test_names_are_unique_whatever_their_case_or_spelling(server):
    tail = unique(" ")
    server.guest().patch("/api/me", json={"name": f"Straße É{tail}"}).raise_for_status()
    answer = server.guest().patch("/api/me", json={"name": f"STRASSE  e\u0301\u200d{tail}"})
    assert (answer.status_code, answer.json()["error"]) == (409, "name_taken")


def test_a_new_password_signs_other_devices_out(server, client):
    player, name = server.guest(), unique("Ada")
    player.post("/api/me/account", json={"name": name, "password": PASSWORD})
    sign_in(client, name)
    change = {"old_password": "not the one", "new_password": "battery staple"}
    assert player.put("/api/me/password", json=change).status_code == 403
    assert player.put("/api/me/password", json=change | {"old_password": PASSWORD}).is_success
    assert (client.get("/api/me").status_code, player.get("/api/me").status_code) == (401, 200)
    assert sign_in(client, name, "battery staple").is_success


def test_export_and_delete(server):
    player, rival = server.guest(), server.guest()
    game = finish(start_game(player, rival, public=True), winner=player)
    local = player.post("/api/games", json={"mode": "duel"}).json()
    export = player.get("/api/me/export").json()
    assert [entry["change"] for entry in export["ledger"]] == [25]
    assert [past["moves"] for past in export["games"]] == [game["moves"], []]
    assert player.delete("/api/me").status_code == 204
    assert player.get("/api/me").status_code == 401
    assert rival.get(f"/api/games/{local['id']}").status_code == 404
    [past] = rival.get("/api/me/games").json()["games"]
    assert (past["outcome"], past["opponents"]) == ("loss", ["Deleted player"])
