import json
import pickle
import re
import subprocess
import sys

import pytest

from tests.lights.samples import EXAMPLE
from wallwise.lights import InvalidLevel, Level

LEVEL = Level.from_dict(EXAMPLE)
WALL, GATE = EXAMPLE["walls"][0], EXAMPLE["gates"][0]
NINE_GATES = [
    {"at": at, "side": side, "on": ""}
    for index in range(3)
    for at, side in [([0, index], "up"), ([3, index], "down"), ([index, 0], "left")]
]


def test_a_normal_level_file_is_written_back_as_it_was():
    full = EXAMPLE | {"title": "Zoë 王", "rooms": ["AABB"] * 4, "par": 9, "grade": "easy"}
    assert LEVEL.to_dict() == EXAMPLE
    assert json.loads(Level.from_dict(full).to_json()) == full


def test_a_level_is_a_value():
    assert pickle.loads(pickle.dumps(LEVEL)) == LEVEL
    assert hash(Level.from_dict(EXAMPLE)) == hash(LEVEL)
    with pytest.raises(AttributeError):
        LEVEL.par = 1


def test_reading_and_walking_need_no_numba():
    program = "import sys, wallwise.cli.lights, wallwise.lights; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(EXAMPLE).lower(),
        json.dumps(EXAMPLE).upper(),
        json.dumps(EXAMPLE | {"format": "1", "start": ["3", "0"], "rating": float("nan")}),
        "\ufeff\r\n" + json.dumps(EXAMPLE, indent=2).replace("\n", "\r\n"),
        json.dumps(EXAMPLE | {"author": {"name": "me"}, "title": None, "start": [3.0, 0]}),
        json.dumps(
            EXAMPLE | {"colors": "B, Y, R", "tiles": [". . R .", *EXAMPLE["tiles"][1:], ""]}
        ),
        json.dumps(EXAMPLE | {"walls": [*EXAMPLE["walls"], WALL | {"at": [0, 2], "side": "left"}]}),
        json.dumps(EXAMPLE | {"walls": [{"at": [2, 2], "side": "up", "color": "R"}, WALL]}),
    ],
)
def test_other_spellings_are_the_same_level(text):
    assert Level.parse(text) == LEVEL


def test_walls_may_be_left_out():
    assert Level.from_dict({key: EXAMPLE[key] for key in EXAMPLE if key != "walls"}).walls == ()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format: this release reads format 1, not 2"),
        ({"format": True}, "format: this release reads format 1, not true"),
        ({"colors": ""}, "colors: a level needs at least one"),
        ({"colors": "RYBX"}, 'colors: "X" is not one of the colours'),
        ({"colors": "RYBR"}, "colors: R is listed twice"),
        ({"colors": "RY"}, "tile [1, 3]: B is not one of the level's colours"),
        ({"tiles": "...."}, "tiles: must be a list"),
        ({"tiles": ["..", 7]}, "tiles[1]: must be text"),
        ({"tiles": ["..", ".x"]}, 'tile [1, 1]: "X" is not a tile'),
        ({"tiles": ["..", "..."]}, "tiles: row 1 is 3 long, but row 0 is 2 long"),
        ({"tiles": ["." * 13] * 4}, "tiles: a board has 2 to 12 columns, not 13"),
        ({"tiles": ["...."]}, "tiles: a board has 2 to 12 rows, not 1"),
        ({"start": [4, 0]}, "start: [4, 0] is off the 4 × 4 board"),
        ({"start": [-1, 0]}, "start: [-1, 0] is off"),
        ({"start": [1.5, 0]}, "start: must be [row, column]"),
        ({"walls": [WALL | {"side": "up"}]}, "walls[0]: the up side of [0, 1] is the board's edge"),
        ({"walls": [WALL | {"side": "east"}]}, 'walls[0].side: "east" is not one of'),
        ({"walls": [WALL | {"color": "G"}]}, 'walls[0].color: "G" is not one of R, Y, B, W'),
        ({"walls": [WALL, WALL | {"color": "R"}]}, "walls[1]: the right side of [0, 1] already"),
        ({"walls": [{"at": [0, 0]}]}, 'walls[0]: "side" is missing'),
        ({"gates": []}, "gates: a level needs at least one gate"),
        ({"gates": NINE_GATES}, "gates: a level has at most 8 gates, not 9"),
        ({"gates": [GATE | {"side": "down"}]}, "gates[0]: the down side of [0, 3] is not on"),
        ({"gates": [GATE | {"on": "G"}]}, 'gates[0].on: "G" is not one of the colours RYB'),
        ({"gates": [GATE, GATE | {"on": ""}]}, "gates[1]: the up side of [0, 3] already has"),
        ({"title": "x" * 101}, "title: at most 100 characters"),
        ({"title": "\x1b[2J"}, "title: U+001B is not a printable character"),
        ({"title": "\ud800"}, "title: U+D800"),
        ({"rooms": ["AB", "AB"]}, "rooms: must be 4 rows of 4 letters"),
        ({"rooms": ["AAB1"] * 4}, 'room [0, 3]: "1" is not a letter'),
        ({"par": 0}, "par: must be a whole number from 1"),
        ({"grade": "evil"}, 'grade: "evil" is not one of easy, medium, hard'),
    ],
)
def test_a_wrong_field_is_named_with_the_cause(change, message):
    with pytest.raises(InvalidLevel, match=re.escape(message)):
        Level.parse(json.dumps(EXAMPLE | change))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ('{"format": 1,\n "colors" "R"}', "line 2, column 11: not valid JSON"),
        ("[{}]", "must be a JSON object"),
        ("{}", '"format" is missing'),
        ('{"format": 1, "format": 2}', '"format" is given twice'),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"format": ' + "9" * 5000 + "}", "too many digits"),
        ("{" + " " * 1_000_000, "1 MB"),
        ("https://example.org/walls", "not a level file, a share code or a /lights/play/ link"),
    ],
    ids=lambda value: value[:20],
)
def test_text_that_is_no_level_is_refused(text, message):
    with pytest.raises(InvalidLevel, match=re.escape(message)):
        Level.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('// mine\n{"format": 1}', "line 1, column 1: .*remove the comment"),
        ('```json\n{"format": 1}\n```', "remove the backticks"),
        ("{“format”: 1}", "straight double quotes"),
        ('{"format": 1,\n}', "remove the comma"),
        ('{"start": [3, 0, ]}', "remove the comma"),
        ('{"format": 1, "tiles": [', "cut off"),
    ],
)
def test_common_slips_in_json_are_named(text, cause):
    with pytest.raises(InvalidLevel, match=cause):
        Level.parse(text)
