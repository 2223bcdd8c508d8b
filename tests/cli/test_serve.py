import os
import re
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from ipaddress import IPv4Address
from threading import Barrier

import pytest
from alembic.runtime.migration import HeadMaintainer
from prometheus_client.parser import text_string_to_metric_families

from tests.support.command import fails
from tests.support.online import play, start_game
from tests.support.server import Server
from tests.support.sockets import game_socket
from wallwise.db import opening
from wallwise.node import logs as logs
from wallwise.web import addresses as addresses
from wallwise.web import listening
from wallwise.web.supervisor import shares


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "start", lambda level: None)
    return lambda *flags: fails("serve", "--data", tmp_path, "--port", 0, *flags)


def test_a_busy_port_gets_one_clear_line(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port}: address already in use" in refusal("--port", port)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("time_zone", "Mars/Olympus"),
        ("time_zone", "Europe"),
        ("log_level", "loud"),
        ("search_processes", "0"),
        ("workers", "many"),
    ],
)
def test_a_bad_setting_gets_one_clear_line(refusal, monkeypatch, name, value):
    monkeypatch.setenv(f"WALLWISE_{name.upper()}", value)
    assert "bad setting" in (line := refusal())
    assert name in line or value in line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port eighty", "--port"),
        ("--port 70000", "port"),
        ("--colour", "--colour"),
        ("--workers 2", "SQLite takes one worker"),
        ("--database mysql://me:hunter2@127.0.0.1/site", "postgresql://"),
        ("--database postgresql://me:hunter2@127.0.0.1:x/site", "cannot be read"),
        ("--database postgresql://me:a@hunter2@127.0.0.1/site", "%40"),
        ("postgresql://me:hunter2@127.0.0.1/site", "me:***@"),
    ],
)
def test_a_bad_flag_gets_one_clear_line_without_the_password(refusal, flags, cause):
    assert cause in (line := refusal(*flags.split()))
    assert "hunter2" not in line


def test_a_missing_database_is_named_without_the_password(refusal, postgres):
    line = refusal("--database", postgres.new_database().replace("@", ":hunter2@") + "_typo")
    assert "does not exist" in line
    assert "hunter2" not in line


def test_a_missing_driver_says_how_to_install_it(refusal, monkeypatch, postgres):
    url = postgres.new_database()
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert ".[postgres]" in refusal("--database", url)


def test_a_database_from_a_newer_release_is_refused(refusal, database, database_url):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in refusal("--database", database_url)


def test_a_second_server_on_one_file_is_refused(refusal, server, tmp_path):
    (tmp_path / "wallwise.db").symlink_to(server.folder / "wallwise.db")
    assert "another Wallwise is running" in refusal()


def test_nodes_that_start_together_migrate_once(postgres, monkeypatch):
    url, together, steps = postgres.new_database(), Barrier(4), []
    step = HeadMaintainer.update_to_step
    monkeypatch.setattr(
        HeadMaintainer, "update_to_step", lambda *args: steps.append(str(args[1])) or step(*args)
    )

    def start(_):
        together.wait()
        with opening.open_exclusively(url) as database, database.reading() as connection:
            return opening.holds_a_site(connection)

    with ThreadPoolExecutor(4) as nodes:
        assert all(nodes.map(start, range(4)))
    assert steps
    assert len(steps) == len(set(steps))


def test_the_greeting_has_a_qr_code_only_for_a_network(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "_network_addresses", lambda: [IPv4Address("192.168.1.7")])
    listening.greet("0.0.0.0", 8000)
    first, second, *code = capsys.readouterr().out.splitlines()
    assert "http://0.0.0.0:8000" in first
    assert "http://192.168.1.7:8000" in second
    assert sum("█" in row for row in code) > 10
    listening.greet("::1", 8000)
    assert capsys.readouterr().out == "Wallwise is at http://[::1]:8000\n"


def test_search_processes_are_divided_among_workers():
    assert shares(5, workers=2) == [3, 2]
    assert shares(2, workers=3) == [1, 1, 1]


class FreshServer(Server):
    """The command as a host runs it: every process loads for itself."""

    forked = False


def test_the_command_starts_searches_and_stops(tmp_path):
    with FreshServer(tmp_path, search_processes=1) as server, server.client() as client:
        assert client.post("/api/lights/levels", json={"seed": 1}).json()["code"]
        assert client.get("/").is_success
    assert "is stopping" in server.log.read_text()
    assert "Traceback" not in server.log.read_text()


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_workers_add_up_their_metrics_and_a_dead_one_is_replaced(postgres, tmp_path):
    def workers():
        return [int(pid) for pid in re.findall(r"\[(\d+)\] Node \S+ of", server.log.read_text())]

    def figure(name):
        with server.client() as client:
            families = text_string_to_metric_families(client.get("/metrics").text)
        return {one.name: one.value for f in families for one in f.samples}[f"wallwise_{name}"]

    server = FreshServer(
        tmp_path, "--workers", "2", database=postgres.new_database(), search_processes=2
    )
    with server, closing(server.guest()) as ann, closing(server.guest()) as bob:
        eventually(lambda: len(workers()) == 2)
        game = play(start_game(ann, bob), moves=4)
        with ExitStack() as sockets:
            for player in (ann, bob, ann):
                sockets.enter_context(game_socket(player, game))
            eventually(lambda: figure("sockets") == 3)
        os.kill(workers()[0], signal.SIGKILL)
        eventually(lambda: len(workers()) == 3)
        assert (figure("moves_total"), figure("move_seconds_count")) == (4, 4)
        assert figure("live_games") == 1
        eventually(lambda: figure("sockets") == 0)
    assert server.process.returncode == 0
    for pid in workers():
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
