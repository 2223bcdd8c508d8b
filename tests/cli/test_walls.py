import json

import numba
import pytest
from typer.testing import CliRunner

from tests.walls.puzzles.rules import prove
from wallwise.cli import app, compiling
from wallwise.walls.puzzles import Puzzle

START = "duel e1,e9 10,10 - 0"


def perft(*arguments):
    return CliRunner().invoke(app, ["walls", "perft", *arguments])


@pytest.mark.parametrize(("depth", "count"), [("0", "1"), ("1", "131"), ("2", "16677")])
def test_perft_prints_the_count_as_its_last_line(depth, count):
    result = perft(START, depth)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, count)


@pytest.mark.parametrize(
    ("position", "depth", "cause"),
    [
        ("duel e1,e1 10,10 - 0", "1", "Two pawns stand on e1"),
        ("duel", "1", "five fields"),
        (START, "65", "depth is a number from 0 to 64"),
        (START, "-1", "depth is a number from 0 to 64"),
    ],
)
def test_perft_refuses_bad_input_in_one_line(position, depth, cause):
    result = perft(position, depth)
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert cause in line


def test_compiling_is_announced_once_and_a_warm_run_says_nothing(capsys):
    add_one, double = numba.njit(lambda x: x + 1), numba.njit(lambda x: 2 * x)
    for expected in ([compiling.MESSAGE], []):
        with compiling.announced():
            assert double(add_one(1)) == 4
        assert capsys.readouterr().err.splitlines() == expected


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["duel e8,a2 5,5 - 0"], "win e9"),
        (["--json", "duel e8,a2 5,5 - 0"], '{"verdict": "win", "move": "e9"}'),
        (["--nodes", "9", START], "unknown"),
        (["--nodes", "9", "--json", START], '{"verdict": "unknown", "move": null}'),
    ],
)
def test_solve_prints_the_verdict_and_the_move(arguments, printed):
    result = CliRunner().invoke(app, ["walls", "solve", *arguments])
    assert (result.exit_code, result.stdout) == (0, printed + "\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["duel"], "five fields"),
        (["four f1,a6,f11,k6 7,7,7,7 - 0"], "for two seats"),
        (["--nodes", "0", START], "nodes must be"),
    ],
)
def test_solve_refuses_bad_input_in_one_line(arguments, cause):
    result = CliRunner().invoke(app, ["walls", "solve", *arguments])
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert cause in line


def test_puzzles_mines_a_proved_one_and_its_seed_repeats():
    command = ["walls", "puzzles", "--count", "1", "--seed", "9100"]
    text, as_json = (CliRunner().invoke(app, command + flag).stdout for flag in ([], ["--json"]))
    [puzzle] = map(Puzzle.parse, text.splitlines())
    prove(puzzle)
    assert json.loads(as_json) == {
        "position": str(puzzle.position),
        "wins": list(puzzle.wins),
        "difficulty": puzzle.difficulty,
    }


@pytest.mark.parametrize("arguments", [[], ["--count", "0"], ["--count", "1", "--seed", "x"]])
def test_puzzles_refuses_bad_input(arguments):
    result = CliRunner().invoke(app, ["walls", "puzzles", *arguments])
    assert (result.exit_code, result.stdout) == (2, "")
