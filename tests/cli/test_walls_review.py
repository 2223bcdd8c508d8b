"""`walls review` on what other commands print, and Ctrl+C."""

import json
import shlex
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.support.command import fails, succeeds
from wallwise.cli import app

START = "duel e1,e9 10,10 - 0"
# It gives no move, so each game ends with its opening.
IDLER = shlex.join([sys.executable, "-uc", "for _ in open(0): print('readyok\\nbestmove none')"])


def reviewed(tmp_path, *texts):
    files = [tmp_path / f"{number}.txt" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, encoding="utf-8")
    lines = succeeds("walls", "review", *files, "--json", "--nodes", 50).splitlines()
    return [json.loads(line) for line in lines]


def test_both_outputs_of_a_match_are_reviewed(tmp_path):
    match = ["walls", "match", IDLER, IDLER, "--games", 3]
    printed, as_json = succeeds(*match, "--show-moves"), succeeds(*match, "--json")
    played = [json.loads(line) for line in as_json.splitlines()]
    assert [game["won"] for game in played] == [False, True, False]
    assert (played[-1]["score"]["wins"], played[-1]["score"]["losses"]) == (1, 2)
    reviews = reviewed(tmp_path, printed, as_json)
    assert [review["moves"] for review in reviews] == [game["moves"] for game in played] * 2
    assert reviews[1]["title"].startswith("game 2: first won on seat 1 after 4 moves")
    assert [step["ply"] for step in reviews[0]["steps"]] == [0, 1, 2, 3, 4]


def test_every_game_of_an_export_is_reviewed(tmp_path, client):
    client.post("/api/guests", json={}).raise_for_status()
    for mode in ("duel", "race"):
        game = client.post("/api/games", json={"mode": mode, "opponent": "device"}).json()
        client.post(f"/api/games/{game['id']}/resign").raise_for_status()
    reviews = reviewed(tmp_path, client.get("/api/me/export").text)
    assert sorted((game["start"][:4], game["title"], game["winner"]) for game in reviews) == [
        ("duel", "Blue vs Orange", 1),
        ("race", "Blue vs Orange", 1),
    ]


def test_the_command_says_how_it_read_and_offers_the_other_reading():
    arguments = ["walls", "review", "-", "--nodes", "50", "--walls", "upper"]
    result = CliRunner().invoke(app, arguments, input="e8 e7h")
    assert result.stderr.splitlines()[:3] == [
        "The pawn on e9 moves first.",
        "Walls are named by their upper-left square.",
        "For another reading, use --walls lower.",
    ]
    assert "e6h" in result.stdout


def test_a_fault_names_its_game(tmp_path):
    file = tmp_path / "games.txt"
    file.write_text(f"position {START} moves e2\nposition {START} moves e5")
    assert "game 2: Line 1, move 1: 'e5' is illegal" in fails("walls", "review", file)


@pytest.mark.parametrize(
    ("arguments", "given"),
    [
        (["perft", START, "7"], ""),
        (["review", "-", "--nodes", str(10**12)], "e2"),
        (["engine"], f"position {START}\ngo nodes {10**12}\n"),
    ],
    ids=["perft", "review", "engine"],
)
def test_ctrl_c_is_left_to_the_system_which_needs_no_help_from_compiled_code(arguments, given):
    # The command imports Numba when its work begins, and is interrupted then.
    script = """
import os, signal, sys
from wallwise.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0].startswith("numba"):
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(interrupt)
main()
"""
    command = [sys.executable, "-c", script, "walls", *arguments]
    ended = subprocess.run(
        command, input=given, text=True, capture_output=True, timeout=120, check=False
    )
    assert (ended.returncode, ended.stderr) == (-signal.SIGINT, "")
