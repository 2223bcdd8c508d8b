import numba
import pytest
from typer.testing import CliRunner

from wallwise.cli import app, compiling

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
