from dataclasses import replace
from random import Random

import pytest

from tests.lights.samples import EXAMPLE, painted_at_random
from wallwise.lights import InvalidLevel, Level

EXTRAS = {"title": "Zoë 王", "rooms": ["AABB", "AABB", "CCCB", "CCCB"], "par": 9, "grade": "hard"}

# People hold codes like these. They must open in every release: never edit them.
CODE = "L10R9SmdKfAu6nmX7CN3axlWdMd"
CODE_WITH_EXTRAS = "L10kWiW85zFZFss4tLkhEOpVP5pN344HGvtc0wSYBEON8B"


@pytest.mark.parametrize(("code", "file"), [(CODE, EXAMPLE), (CODE_WITH_EXTRAS, EXAMPLE | EXTRAS)])
def test_version_1_codes_keep_their_meaning(code, file):
    assert Level.parse(code).to_dict() == file
    assert Level.from_dict(file).code == code


def test_a_code_carries_the_whole_level():
    random = Random(1)
    for _ in range(100):
        level = painted_at_random(random, random.randint(2, 12), random.randint(2, 12))
        level = replace(level, title="🙂" * random.choice([0, 1, 100]), par=random.randint(1, 265))
        code = level.code
        assert code.isascii()
        assert code.isalnum()
        assert Level.parse(code) == level


@pytest.mark.parametrize(
    "text",
    [
        f" {CODE}\r\n",
        f"{CODE}.",
        f"({CODE})",
        f"{CODE[:15]}\n{CODE[15:]}",
        f"https://example.org/lights/play/{CODE}).",
        f"Try this: <http://club.example:8000/games/lights/play/{CODE}/?from=chat#top>!",
    ],
)
def test_what_a_chat_app_adds_is_ignored(text):
    assert Level.parse(text) == Level.from_dict(EXAMPLE)


def test_a_code_cut_off_anywhere_says_so():
    for length in range(len(CODE)):
        with pytest.raises(InvalidLevel, match="cut off"):
            Level.parse(f"https://example.org/lights/play/{CODE[:length]}")


def test_a_mistyped_character_never_opens_another_level():
    for index, character in enumerate(CODE):
        with pytest.raises(InvalidLevel, match="share code"):
            Level.parse(CODE[:index] + ("7" if character != "7" else "8") + CODE[index + 1 :])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("L2" + CODE[2:], "reads version 1, not 2"),
        (CODE + "x", "damaged"),
        (CODE.lower(), "capital"),
        (CODE.upper(), "capital"),
        ("hello", "not a Lights code"),
    ],
)
def test_a_wrong_code_is_refused_with_the_cause(text, message):
    with pytest.raises(InvalidLevel, match=message):
        Level.parse(text)
