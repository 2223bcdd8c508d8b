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
from tests.support.guards import socket_of
from tests.support.server import Server
from tests.support.sockets import next_message, receive_until
from wallwise.lights.tutorial import LESSONS

LEVEL = LESSONS[0].level
LOGIN = {"name": "Fuzz", "password": "correct horse"}
BODIES = {
    "POST /api/guests": {"bot": False},
    "POST /api/sessions": LOGIN,
    "PATCH /api/me": {"name": "Fuzz"},
    "POST /api/me/account": LOGIN,
    "PUT /api/me/password": {"old_password": "wrong", "new_password": "other horse"},
    "POST /api/games": {"mode": "duel", "opponent": "ai", "level": 1, "stock": None, "first": 0},
    "POST /api/games/{game}/moves": {"ply": 0, "move": "e2"},
    "POST /api/games/{game}/undo": {"ply": 0},
    "POST /api/games/{game}/redo": {"ply": 0, "moves": ["e2", "e8"]},
    "POST /api/walls/review": {"text": "e2 e5", "first": 0},
    "POST /api/walls/analysis": {"position": "duel e9,e8 0,0 - 1", "move": None},
    "POST /api/rooms": {"mode": "duel", "bank_seconds": None, "stock": None},
    "POST /api/quick-play": {"mode": "duel"},
    "POST /api/lights/levels": {"rows": 99, "difficulty": "easy", "seed": 1},
    "POST /api/lights/hint": {"level": LEVEL.code, "after": "?"},
    "POST /api/lights/dailies/today/play": {"moves": None},
}
ADDRESSES = {
    "/api/rooms/": "K7M2QX",
    "/r/": "k7m-2qx",
    "/api/games/": "abc123",
    "/api/me/games?before=": "999999999999999-abc",
    "/api/walls/refusals?position=": "duel e1,e9 10,10 - 0",
    "/api/lights/dailies/": "2025-12-31",
    "/lights/dailies?month=": "2026-01",
    "/lights/tutorial?lesson=": "1",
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


def test_hostile_values_in_every_field(player):
    failures = []
    for call, body in BODIES.items():
        method, path = call.format(game=player.game["id"]).split()
        for sent in [json.dumps(body | {key: bad}) for key in body for bad in hostile.VALUES]:
            headers = {"Content-Type": "application/json"}
            answer = player.request(method, path, content=sent, headers=headers)
            if answer.status_code >= 500:
                failures.append((call, sent[:200]))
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
        "--max-examples": examples or "2",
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
