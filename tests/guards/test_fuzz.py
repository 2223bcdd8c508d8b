"""No input reaches a 5xx or a traceback, on either database.

FUZZ_EXAMPLES sets how many cases Schemathesis tries on each call.
"""

import json
import os
import subprocess
import sys
from contextlib import closing
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import hostile
from tests.support.gallery import published
from tests.support.guards import socket_of
from tests.support.server import Server
from tests.support.sockets import next_message, receive_until
from wallwise.lights.tutorial import LESSONS

LEVEL = LESSONS[0].level
# For the fields and paths of which OpenAPI gives no example or default.
SAMPLES = {"name": "Fuzz", "level": LEVEL.code, "ply": 0, "day": "today", "puzzle_id": "today"}
ANY_OTHER_TEXT = "correct horse"
ADDRESSES = {
    "/api/rooms/": "K7M2QX",
    "/r/": "k7m-2qx",
    "/api/games/": "abc123",
    "/players/": "abc123",
    "/api/me/games?before=": "999999999999999-abc",
    "/api/walls/refusals?position=": "duel e1,e9 10,10 - 0",
    "/walls/puzzles/": "0123456789ab",
    "/walls/daily/": "2026-01-31",
    "/api/lights/dailies/": "2025-12-31",
    "/api/lights/results/": "0123456789abcdef",
    "/lights/gallery/": "abc123",
    "/lights/gallery?order=liked&after=": "999999999-999999999999999-abc",
    "/lights/journey/1/": "10",
    "/lights/dailies?month=": "2026-01",
    "/lights/tutorial?lesson=": "1",
    "/walls/learn?lesson=": "1",
    "/lights/new?size=": "5x5",
    "/lights/open?level=": LEVEL.code,
    "/lights/maker?from=": LEVEL.to_json(),
}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def target(request, tmp_path_factory):
    options = {"search_processes": 1}
    if request.param == "postgres":
        options["database"] = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("fuzz"), **options) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def player(target):
    with closing(target.guest()) as player:
        player.game = player.post("/api/games", json={"mode": "duel", "opponent": "device"}).json()
        yield player


def sample(name, field):
    kinds = [kind.get("type") for kind in field.get("anyOf", [])]
    otherwise = None if "null" in kinds else SAMPLES.get(name, ANY_OTHER_TEXT)
    return field.get("examples", [field.get("default", otherwise)])[0]


def calls_with_bodies(api):
    """Each call that takes JSON, with a body that it accepts."""
    for path, calls in api["paths"].items():
        for method, call in calls.items():
            if body := call.get("requestBody", {}).get("content", {}).get("application/json"):
                model = body["schema"].get("anyOf", [body["schema"]])[0]["$ref"].split("/")[-1]
                fields = api["components"]["schemas"][model]["properties"]
                yield method, path, {name: sample(name, field) for name, field in fields.items()}


def joined_event(player, format):
    code = player.post("/api/events", json={"format": format, "levels": 3}).json()["code"]
    player.post(f"/api/events/{code}/join").raise_for_status()
    return code


def test_hostile_values_in_every_field(player):
    def status(method, path, body):
        headers = {"Content-Type": "application/json"}
        return player.request(method, path, content=json.dumps(body), headers=headers).status_code

    calls = list(calls_with_bodies(player.get("/api/openapi.json").json()))
    assert calls
    failures = []
    for method, template, body in calls:
        known = SAMPLES | {"player_id": player.me["id"], "number": 1, "level_id": "a"}
        if "{game_id}" in template:
            game = player.post("/api/games", json={"mode": "duel", "opponent": "device"})
            known["game_id"] = game.json()["id"]
        if template.startswith("/api/lights/gallery/"):
            known["level_id"] = published(player)["id"]
        if template.startswith("/api/events/"):
            known["code"] = joined_event(player, "lights" if "/levels" in template else "swiss")
        elif "{code}" in template:
            known["code"] = player.post("/api/rooms", json={"mode": "duel"}).json()["code"]
        path = template.format_map(known)
        for sent in [body | {key: bad} for key in body for bad in hostile.VALUES]:
            if status(method, path, sent) >= 500:
                failures.append((method, path, ascii(sent)[:200]))
        # Or each of those was turned away for some other field than its hostile one.
        if (plain := status(method, path, body)) in (404, 422) or plain >= 500:
            failures.append((method, path, body, plain))
    assert not failures


def test_room_codes_cursors_and_all_else_in_an_address(player):
    @given(st.sampled_from(list(ADDRESSES)), st.data())
    def check(start, data):
        text = data.draw(hostile.damaged(ADDRESSES[start]))
        answer = player.get(start + quote(text, safe="", errors="surrogatepass"))
        assert answer.status_code < 500

    check()


def test_a_socket_answers_any_message_and_lives_on(player):
    kinds = st.sampled_from(["move", "react", "pong"]) | hostile.values
    fields = {"ply": st.just(0) | hostile.values, "move": hostile.values, "emoji": hostile.values}
    messages = st.fixed_dictionaries({"type": kinds, **fields}) | hostile.values
    sample = '{"type": "move", "ply": 0, "move": "e2"}'
    frames = messages.map(json.dumps) | st.binary() | hostile.damaged(sample)

    with socket_of(player, f"/api/games/{player.game['id']}/ws") as live:
        next_message(live)

        @settings(max_examples=150)
        @given(frames)
        def check(frame):
            live.send(frame.encode(errors="surrogatepass")[:4000] if type(frame) is str else frame)
            live.send('{"type": "still there?"}')
            assert receive_until(live, lambda got: "still there?" in got.get("message", ""))

        check()


def test_schemathesis_finds_no_server_error(target, player, tmp_path):
    room = player.post("/api/rooms", json={"mode": "four"}).json()
    known = f'[parameters]\ngame_id = "{player.game["id"]}"\ncode = "{room["code"]}"\n'
    (tmp_path / "schemathesis.toml").write_text(known)
    examples = os.environ.get("FUZZ_EXAMPLES")
    options = {
        "--header": f"Authorization: {player.headers['Authorization']}",
        "--checks": "not_a_server_error,response_schema_conformance",
        "--phases": "examples,coverage,fuzzing" if examples else "fuzzing",
        "--max-examples": examples or "4",
        "--seed": "1",
        "--request-timeout": "120",
        "--suppress-health-check": "all",
        # These two would end the token for the calls after them.
        "--exclude-operation-id-regex": "^(delete_me|sign_out)_",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{target.url}/api/openapi.json"]
    command += [f"{flag}={value}" for flag, value in options.items()]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    print(run.stdout)
    assert run.returncode == 0, run.stderr
    assert " passed" in run.stdout
    assert player.get("/api/me").status_code == 200
