"""While the database fails, the site says so. Afterwards it goes on by itself, charging nobody."""

import json
import resource
import time
from contextlib import closing, contextmanager
from zoneinfo import ZoneInfo

import psycopg
import pytest

from tests.support.online import play, start_game
from tests.support.server import Server
from tests.support.sockets import game_socket, receive_until
from wallwise.app import FEATURES
from wallwise.db.database import SITE_LOCK, Database
from wallwise.features.games import actions as games
from wallwise.node.now import Now, wall_clock


@pytest.fixture(scope="module")
def postgres_node(postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    with Server(folder, database=postgres.new_database(), search_processes=1) as node:
        yield node
    assert "Traceback" not in node.log.read_text()


def eventually(condition):
    end = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)


def await_health(client, status):
    eventually(lambda: client.get("/healthz").status_code == status)


@contextmanager
def full_disk(node):
    """The system refuses the server's writes past the start of a file. Its short log still fits."""
    before = resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (16_000, before[1]))
    try:
        yield
    finally:
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


def check_outage(node, outage):
    game = play(start_game(node.guest(), node.guest(), public=True), moves=2)
    mover, path = game["players"][game["turn"]], f"/api/games/{game['id']}"
    move = {"ply": 2, "move": game["legal"][0]}
    with game_socket(mover, game) as socket:
        node.shift_clocks(game["id"], 20)
        receive_until(socket, lambda state: state["move_ms"] <= 10_000)
        with outage:
            await_health(mover, 503)
            assert mover.get("/healthz").json()["error"] == "unavailable"
            refused = mover.post(f"{path}/moves", json=move)
            assert (refused.status_code, refused.json()["error"]) == (503, "unavailable")
            socket.send(json.dumps({"type": "move", **move}))
            error = receive_until(socket, lambda message: message["type"] == "error")
            assert "database" in error["message"]
            assert "The database cannot be written: " in node.log.read_text()
        await_health(mover, 200)

        again = receive_until(socket, lambda state: state.get("move_ms", 0) > 10_000)
        assert again["moves"] == game["moves"]
        assert not any(seat["away"] for seat in again["seats"])
        socket.send(json.dumps({"type": "move", **move}))
        assert receive_until(socket, lambda state: state["ply"] == 3)["moves"][2] == move["move"]
    assert "The database is back." in node.log.read_text()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="prlimit is Linux's")
def test_a_full_disk(node):
    check_outage(node, full_disk(node))


def test_an_unreachable_database(postgres, postgres_node):
    check_outage(postgres_node, stopped(postgres))


def test_a_database_that_hangs_fails_the_health_check(postgres_node):
    with postgres_node.client() as client:
        with psycopg.connect(postgres_node.database_url) as blocker:
            blocker.execute(f"SELECT pg_advisory_xact_lock({SITE_LOCK})")
            await_health(client, 503)
        await_health(client, 200)


def test_a_move_whose_notice_was_lost_still_reaches_the_opponent(postgres_node):
    node = postgres_node
    game = start_game(node.guest(), node.guest())
    mover, opponent = game["players"][game["turn"]], game["players"][1 - game["turn"]]
    with game_socket(opponent, game) as socket:
        receive_until(socket, lambda state: state["ply"] == 0)
        # As from a node that dies between its commit and its NOTIFY.
        with closing(Database(node.database_url)) as database, database.writing() as connection:
            now = Now(wall_clock(), ZoneInfo("UTC"), "another", FEATURES)
            games.move(connection, now, game["id"], mover.me["id"], 0, game["legal"][0])
        assert receive_until(socket, lambda state: state["ply"])["moves"] == game["legal"][:1]


def test_a_listener_that_was_cut_off_listens_again(postgres_node):
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    with psycopg.connect(postgres_node.database_url, autocommit=True) as connection:

        def listening():
            return set(connection.execute(f"SELECT pid {listeners}"))

        eventually(listening)
        before = listening()
        connection.execute(f"SELECT pg_terminate_backend(pid) {listeners}")
        eventually(lambda: listening() - before)
