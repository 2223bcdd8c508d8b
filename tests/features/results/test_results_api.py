"""Reporting a walk out to a running site."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.lights.samples import EXAMPLE, longer_way
from wallwise.lights import Level, solve
from wallwise.lights.board import board_name
from wallwise.lights.journey import chapters

LEVEL = Level.from_dict(EXAMPLE)
SOLUTION = solve(LEVEL).solution


@pytest.fixture
def player(server):
    with closing(server.guest()) as player:
        yield player


def report(player, level=LEVEL, moves=SOLUTION, **help):
    return player.post("/api/lights/results", json={"level": level.code, "moves": moves, **help})


def best(player):
    return player.get(f"/api/lights/results/{board_name(LEVEL)}").json()


def test_the_site_measures_par_itself_and_knows_a_level_by_its_board(player):
    longer = longer_way(LEVEL)
    assert report(player, replace(LEVEL, par=len(longer)), longer).json()["stars"] == 2
    spaced = " ".join(SOLUTION.lower())
    assert report(player, replace(LEVEL, title="Copy", par=1), spaced).json()["stars"] == 3
    answer = report(player, moves=longer).json()
    assert (answer["stars"], answer["earned"]) == (3, 2)
    assert best(player) == {"stars": 3, "moves": len(SOLUTION)}


@pytest.mark.parametrize(("call", "stars"), [("hint", 1), ("solve", 1), ("check", 3)])
def test_help_from_the_site_counts_unreported(player, call, stars):
    copy = replace(LEVEL, title="Copy")
    player.post(f"/api/lights/{call}", json={"level": copy.code}).raise_for_status()
    assert report(player).json()["stars"] == stars


def test_reported_help_counts_for_the_next_walk_too(player):
    assert report(player, hint=True).json()["stars"] == 1
    answer = report(player).json()
    assert (answer["stars"], answer["hint"], answer["solution"]) == (1, True, False)


def test_what_is_no_walk_out_stores_nothing(player, client):
    for moves in ["", SOLUTION[:-1], SOLUTION + "U", "X"]:
        assert report(player, moves=moves).json()["error"] == "not_a_solution"
    damaged = player.post("/api/lights/results", json={"level": "L1", "moves": SOLUTION})
    assert damaged.json()["error"] == "invalid_level"
    assert report(client).json()["error"] == "no_token"
    assert best(player) == {"stars": 0, "moves": None}


def test_the_map_shows_where_stars_of_a_shut_chapter_lie(player):
    stop = chapters()[4].levels[0]
    report(player, stop.level, solve(stop.level).solution).raise_for_status()
    shown = player.get("/lights/journey").text
    assert "3 stars of 360" in shown
    assert "3 stars of 30" in shown


def test_the_journey_shows_the_caller_s_stars_and_every_chapter_to_anybody(player, client):
    stop = chapters()[0].levels[1]
    report(player, stop.level, solve(stop.level).solution).raise_for_status()
    own, plain = (one.get("/api/lights/journey").json()["chapters"] for one in (player, client))
    assert own[0]["levels"][1] == {"code": stop.code, "par": stop.par, "stars": 3}
    assert [chapter["open"] for chapter in plain] == [True] + 11 * [False]
    assert [level["stars"] for chapter in plain for level in chapter["levels"]] == 120 * [0]
    onward = [one.get("/lights/journey/next").headers["location"] for one in (player, client)]
    assert onward == ["/lights/journey/1/3", "/lights/journey/1/1"]
    for path in ["0/1", "13/1", "1/11", "1/x"]:
        assert client.get(f"/lights/journey/{path}").status_code == 404
