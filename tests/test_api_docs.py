"""docs/api.md and the /api/docs page say what the application does."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.routing import APIWebSocketRoute

from wallwise.app import FEATURES
from wallwise.web.errors import STATUSES

DOC = (Path(__file__).parents[1] / "docs/api.md").read_text(encoding="utf-8")


@pytest.fixture
def spec(client):
    return client.get("/api/openapi.json").json()


def calls(spec):
    return {(method.upper(), path) for path, methods in spec["paths"].items() for method in methods}


def sockets():
    routes = [route for one in FEATURES for router in one.routers for route in router.routes]
    return {("WS", route.path) for route in routes if isinstance(route, APIWebSocketRoute)}


def fields_under(heading):
    section = DOC.split(f"### {heading}\n")[1].split("\n#")[0]
    return set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|([^|]+)", section, re.MULTILINE))))


def test_the_doc_lists_every_call_and_socket_and_no_other(spec):
    listed = re.findall(r"^\| `([A-Z]+) (/\S*)`", DOC, re.MULTILINE)
    assert sorted(listed) == sorted(calls(spec) | sockets())


def test_the_doc_lists_every_error_code_with_its_status():
    listed = re.findall(r"^\| `(\w+)` \| (\d{3}) \|", DOC, re.MULTILINE)
    assert {code: int(status) for code, status in listed} == STATUSES


def test_the_doc_lists_every_field_of_a_player_room_game_and_seat(server):
    with closing(server.guest()) as player:
        me = player.get("/api/me").json()
        public = player.get(f"/api/players/{me['id']}").json()
        room = player.post("/api/rooms", json={"mode": "duel"}).json()
        game = player.post("/api/games", json={"mode": "duel", "opponent": "device"}).json()
    assert fields_under("The player") == set(me)
    assert fields_under("The room") == set(room)
    assert fields_under("The game") == set(game)
    assert fields_under("A seat") == set(game["seats"][0])
    assert fields_under("A player's public side") == set(public)


def test_the_page_shows_every_call_and_socket_and_links_only_to_what_is_there(client, spec):
    page = client.get("/api/docs").raise_for_status().text
    assert set(re.findall(r'"method">(\w+)</span> <code>(.+?)</code>', page)) == calls(spec)
    assert all(f"<code>{path}</code>" in page for _, path in sockets())
    addresses = re.findall(r'(?:href|src)="(.*?)"', page)
    assert all(re.match(r"#|/(?!/)", address) for address in addresses)
    anchors = {address[1:] for address in addresses if address.startswith("#")}
    assert "type-GameView" in anchors
    assert anchors <= set(re.findall(r' id="(.*?)"', page))
