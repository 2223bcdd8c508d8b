import json

import pytest
from typer.testing import CliRunner

from tests.lights.samples import CASES, EXAMPLE
from wallwise.cli import app
from wallwise.lights import Level, generate, replay

LEVEL = Level.from_dict(EXAMPLE)


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, ["lights", *map(str, arguments)], input=stdin)


def objects(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_solve_reads_files_codes_links_and_stdin(tmp_path):
    file = tmp_path / "level.json"
    file.write_text(json.dumps(EXAMPLE), encoding="utf-8-sig")
    long_code = Level.from_dict(EXAMPLE | {"title": "王" * 100}).code
    link = f"https://example.org/lights/play/{LEVEL.code})."
    first, *others = objects(run("solve", "--json", file, long_code, link, "-", stdin=LEVEL.code))
    assert others == [first] * 3
    assert first == {"verdict": "solvable", "solution": first["solution"], "shortest": True}
    assert replay(LEVEL, first["solution"]).escaped


@pytest.mark.parametrize(("nodes", "verdict"), [(5, "inconclusive"), (10**12, "unsolvable")])
def test_any_verdict_exits_0(nodes, verdict):
    code = Level.from_dict(CASES["verdicts"][16]["level"]).code
    result = run("solve", "--json", "--nodes", nodes, code)
    assert objects(result) == [{"verdict": verdict, "solution": None, "shortest": False}]


def test_solve_draws_the_level():
    level = EXAMPLE | {
        "title": "Tiny",
        "tiles": [".R", "K."],
        "start": [0, 0],
        "walls": [
            {"at": [0, 0], "side": "down", "color": "W"},
            {"at": [0, 1], "side": "down", "color": "R"},
        ],
        "gates": [{"at": [1, 1], "side": "right", "on": "R"}],
    }
    assert run("solve", Level.from_dict(level).code).stdout.splitlines() == [
        "Tiny",
        "+---+---+",
        "|( )  R |",
        "+---+ r +",
        "| K     >",
        "+---+---+",
        "gate > at [1, 1] opens with only R on",
        "solvable in 3 (the shortest): RDR",
        "",
    ]


def test_generate_counts_seeds_up():
    result = run("generate", "--size=5X6", "--difficulty=Hard", "--seed=7", "--count=2", "--json")
    expected = [generate(rows=5, columns=6, difficulty="hard", seed=seed) for seed in (7, 8)]
    assert objects(result) == [level.to_dict() for level in expected]


def test_generate_shows_the_seed_that_it_picked():
    heading, *_, code, _ = run("generate").stdout.splitlines()
    assert code == f"code {generate(seed=int(heading.split()[-1])).code}"


def assert_fails(result, message):
    assert (result.exit_code, result.stdout) == (2, "")
    assert len(result.stderr.splitlines()) == 1
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", LEVEL.code, LEVEL.code[:-5]], "cut off"),
        (["solve", "missing.json"], "'missing.json': No such file"),
        (["solve", "."], "directory"),
        (["solve", "--nodes=0", LEVEL.code], "--nodes must be at least 1"),
        (["generate", "--size=big"], "--size must be rows x columns"),
        (["generate", "--size=9x9"], "size must be 4 to 8"),
        (["generate", "--difficulty=evil"], "easy, medium or hard"),
        (["generate", "--count=0"], "--count must be at least 1"),
    ],
)
def test_an_error_is_one_line_and_status_2(arguments, message):
    assert_fails(run(*arguments), message)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b" " * 1_000_001, "1 MB"), (LEVEL.to_json().encode("utf-16"), "not UTF-8")],
    ids=["large", "utf-16"],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, content, message):
    (tmp_path / "level.json").write_bytes(content)
    assert_fails(run("solve", tmp_path / "level.json"), message)
