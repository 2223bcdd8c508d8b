"""The Lights pages and the call that makes a level, over HTTP."""

import json
import re

import pytest

from wallwise.lights import Level, generate

COMPILING_SECONDS = 120
TINY = {
    "format": 1,
    "colors": "RYB",
    "tiles": ["R.", ".."],
    "start": [1, 0],
    "gates": [{"at": [0, 0], "side": "left", "on": "R"}],
}
CODE = Level.from_dict(TINY).code


def make_level(client, **options):
    return client.post("/api/lights/levels", json=options, timeout=COMPILING_SECONDS)


def page_data(client, path):
    page = client.get(path, timeout=COMPILING_SECONDS).text
    return json.loads(re.search(r'id="page-data">(.*?)</script>', page)[1])


def test_a_seed_gives_the_same_level_as_the_library(client):
    options = {"rows": 4, "columns": 7, "difficulty": "hard", "seed": 0}
    level = generate(**options)
    assert make_level(client, **options).json() == {"code": level.code, "level": level.to_dict()}


def test_without_a_seed_each_level_is_new(client):
    assert make_level(client).json()["code"] != make_level(client).json()["code"]


@pytest.mark.parametrize(
    ("name", "value"), [("rows", 3), ("columns", 9), ("difficulty", "brutal"), ("seed", 2**64)]
)
def test_a_bad_option_is_refused_by_name(client, name, value):
    answer = make_level(client, **{name: value})
    assert (answer.status_code, answer.json()["error"]) == (400, "invalid")
    assert answer.json()["message"].startswith(name)


@pytest.mark.parametrize("size", ["4x6", "4X6", "4 × 6"])
def test_a_new_puzzle_link_is_read_as_people_type_it(client, size):
    options = page_data(client, f"/lights/new?size={size}&difficulty=Hard")
    assert options == {"rows": 4, "columns": 6, "difficulty": "hard"}


@pytest.mark.parametrize(
    ("query", "cause"),
    [("size=big", "such as 5x5"), ("size=9x9", "rows:"), ("difficulty=brutal", "difficulty:")],
)
def test_a_wrong_new_puzzle_link_says_why(client, query, cause):
    answer = client.get(f"/lights/new?{query}")
    assert answer.status_code == 400
    assert cause in answer.text


@pytest.mark.parametrize("ending", ["", ".", ")"])
def test_a_link_opens_whatever_a_chat_app_leaves_after_it(client, ending):
    assert page_data(client, f"/lights/play/{CODE}{ending}")["code"] == CODE


def test_a_cut_off_link_says_so(client):
    answer = client.get(f"/lights/play/{CODE[:-5]}")
    assert answer.status_code == 400
    assert "cut off" in answer.text


def test_a_level_that_came_without_a_par_is_given_one(client):
    assert page_data(client, f"/lights/play/{CODE}")["level"]["par"] == 2


def test_a_title_stays_text(client):
    title = '"></script><img src=x>'
    path = f"/lights/play/{Level.from_dict(TINY | {'title': title, 'par': 2}).code}"
    assert page_data(client, path)["name"] == title
    assert "<img src=x>" not in client.get(path).text
