"""Every call in OpenAPI is someone's to make, and a part that is reserved is refused to all others.

A new call fails here until it is put in one of the three lists.
"""

from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from tests.support.gallery import published
from tests.support.hosts import new_host, sign_up

FOR_HOSTS = {
    "GET /api/host/overview": None,
    "GET /api/host/players": None,
    "GET /api/host/log": None,
    "GET /api/host/gallery": None,
    "PUT /api/host/gallery": {"on": True},
    "PUT /api/host/gallery/{level_id}/hidden": None,
    "DELETE /api/host/gallery/{level_id}/hidden": None,
    "DELETE /api/host/gallery/{level_id}/reports": None,
    "PATCH /api/host/players/{player_id}": {"name_locked": True},
    "PUT /api/host/players/{player_id}/ban": None,
    "DELETE /api/host/players/{player_id}/ban": None,
    "POST /api/host/players/{player_id}/password-link": None,
}
FOR_THE_ORGANISER = {
    "PATCH /api/events/{code}": {"open": False},
    "POST /api/events/{code}/start": {},
    "PATCH /api/events/{code}/players/{player_id}": {"name": "Renamed", "paused": True},
    "DELETE /api/events/{code}/players/{player_id}": None,
    "POST /api/events/{code}/end": None,
}
FOR_ANYBODY = {
    "/healthz": "GET",
    "/metrics": "GET",
    "/api/guests": "POST",
    "/api/sessions": "POST DELETE",
    "/api/password-link/check": "POST",
    "/api/password-link/use": "POST",
    "/api/me": "GET PATCH DELETE",
    "/api/me/account": "POST",
    "/api/me/password": "PUT",
    "/api/me/export": "GET",
    "/api/me/streak/restore": "POST",
    "/api/me/lessons": "POST",
    "/api/me/levels": "GET",
    "/api/me/levels/{level_id}": "GET PUT DELETE",
    "/api/me/games": "GET",
    "/api/me/games/live": "GET",
    "/api/me/inbox": "GET",
    "/api/me/calls/seen": "POST",
    "/api/me/opponents": "GET",
    "/api/me/challenges": "GET",
    "/api/me/refusals": "GET PUT",
    "/api/me/refusals/{player_id}": "PUT DELETE",
    "/api/me/dailies": "GET",
    "/api/me/push": "GET PUT DELETE",
    "/api/me/wanted": "GET PUT",
    "/api/leaderboards/{period}": "GET",
    "/api/players/{player_id}": "GET",
    "/api/lobby": "GET",
    "/api/quick-play": "POST",
    "/api/rooms": "POST",
    "/api/rooms/{code}": "GET",
    "/api/rooms/{code}/join": "POST",
    "/api/rooms/{code}/leave": "POST",
    "/api/rooms/{code}/decline": "POST",
    "/api/rooms/{code}/ai": "POST",
    "/api/games": "POST",
    "/api/games/{game_id}": "GET",
    "/api/games/{game_id}/moves": "POST",
    "/api/games/{game_id}/undo": "POST",
    "/api/games/{game_id}/redo": "POST",
    "/api/games/{game_id}/resign": "POST",
    "/api/games/{game_id}/rematch": "POST DELETE",
    "/api/games/{game_id}/room": "POST",
    "/api/games/{game_id}/positions": "GET",
    "/api/games/{game_id}/hint": "POST",
    "/api/games/{game_id}/routes": "GET",
    "/api/games/{game_id}/record": "GET",
    "/api/games/{game_id}/review": "GET",
    "/api/walls/import": "POST",
    "/api/walls/review": "POST",
    "/api/games/{game_id}/explanation": "GET",
    "/api/walls/explanation": "POST",
    "/api/walls/retry": "POST",
    "/api/walls/analysis": "POST",
    "/api/walls/line": "POST",
    "/api/walls/moves": "GET",
    "/api/walls/refusals": "GET",
    "/api/walls/puzzles/{puzzle_id}": "GET",
    "/api/walls/puzzles/{puzzle_id}/play": "POST",
    "/api/lights/dailies/{day}": "GET",
    "/api/lights/dailies/{day}/play": "POST",
    "/api/lights/results": "POST",
    "/api/lights/results/{board}": "GET",
    "/api/lights/journey": "GET",
    "/api/lights/gallery": "GET POST",
    "/api/lights/gallery/switch": "GET",
    "/api/lights/gallery/{level_id}": "GET DELETE",
    "/api/lights/gallery/{level_id}/like": "PUT DELETE",
    "/api/lights/gallery/{level_id}/report": "POST",
    "/api/lights/attempts": "POST",
    "/api/lights/levels": "POST",
    "/api/lights/read": "POST",
    "/api/lights/check": "POST",
    "/api/lights/inspect": "POST",
    "/api/lights/solve": "POST",
    "/api/lights/hint": "POST",
    "/api/events": "GET POST",
    "/api/events/{code}": "GET",
    "/api/events/{code}/join": "POST",
    "/api/events/{code}/leave": "POST",
    "/api/events/{code}/standings.csv": "GET",
    "/api/events/{code}/levels": "GET",
    "/api/events/{code}/levels/{number}": "GET",
    "/api/events/{code}/levels/{number}/solve": "POST",
    "/api/events/{code}/levels/{number}/skip": "POST",
}
ANYBODYS = [f"{verb} {path}" for path, verbs in FOR_ANYBODY.items() for verb in verbs.split()]


@pytest.fixture
def scene(server, client):
    """An event that waits with three players, and everyone who might want a say in it."""
    with ExitStack() as clients:
        organiser, rival, member, stranger, *entrants = (
            clients.enter_context(closing(server.guest())) for _ in range(7)
        )
        host = clients.enter_context(closing(new_host(server)))
        sign_up(member)
        rival.post("/api/events", json={"format": "swiss"}).raise_for_status()
        code = organiser.post("/api/events", json={"format": "swiss"}).json()["code"]
        for entrant in entrants:
            entrant.post(f"/api/events/{code}/join", json={}).raise_for_status()
        known = {"code": code, "player_id": entrants[0].me["id"], "game_id": "none"}
        known["level_id"] = published(member)["id"]
        known["board"] = "0" * 16
        known |= {"period": "all", "day": "2020-01-01", "number": 1, "puzzle_id": "today"}

        def ask(caller, call, body):
            method, path = call.split()
            answer = caller.request(method, path.format_map(known), json=body)
            return "done" if answer.is_success else answer.json()["error"]

        def state():
            event = client.get(f"/api/events/{code}").json()
            own = entrants[0].get("/api/me").json()
            return event | {"version": 0, "standings": event["standings"][:3]}, own

        powerless = [stranger, member, rival, *entrants[:2]]
        yield SimpleNamespace(
            organiser=organiser, host=host, powerless=powerless, ask=ask, state=state
        )


def test_every_call_is_in_one_list(client):
    paths = client.get("/api/openapi.json").json()["paths"]
    calls = [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods]
    assert sorted(calls) == sorted([*FOR_HOSTS, *FOR_THE_ORGANISER, *ANYBODYS])


def test_only_a_host_does_a_hosts_part(scene, client):
    before, others = scene.state(), [*scene.powerless, scene.organiser]
    for call, body in FOR_HOSTS.items():
        assert scene.ask(client, call, body) == "no_token", call
        assert {scene.ask(other, call, body) for other in others} == {"hosts_only"}, call
    assert {other.get("/host").status_code for other in [client, *others]} == {403}
    assert scene.state() == before
    for call, body in FOR_HOSTS.items():
        assert scene.ask(scene.host, call, body) == "done", call


@pytest.mark.parametrize("allowed", ["organiser", "host"])
def test_only_its_organiser_or_a_host_runs_an_event(scene, client, allowed):
    for call, body in FOR_THE_ORGANISER.items():
        before = scene.state()
        assert scene.ask(client, call, body) == "no_token", call
        assert {scene.ask(one, call, body) for one in scene.powerless} == {"not_organiser"}, call
        assert scene.state() == before, call
        assert scene.ask(getattr(scene, allowed), call, body) == "done", call


def test_no_other_call_is_reserved_or_has_power_over_an_event_or_a_player(scene, client):
    before = scene.state()
    body = {"open": False, "paused": True, "rows": 0}
    for call in ANYBODYS:
        token = client.post("/api/guests").json()["token"]  # since some calls end theirs
        client.headers["Authorization"] = f"Bearer {token}"
        answer = scene.ask(client, call, {**body, "name": token[:20]})
        assert answer not in ("hosts_only", "not_organiser", "no_token", "server_error"), call
    assert scene.state() == before
