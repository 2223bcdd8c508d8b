"""The Lights pages and calls, over HTTP."""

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


def test_a_false_par_or_grade_is_replaced_by_the_true_one(client):
    boastful = Level.from_dict(TINY | {"par": 40, "grade": "hard"}).code
    data = page_data(client, f"/lights/play/{boastful}")
    assert (data["level"]["par"], data["name"], data["code"]) == (2, "2 × 2 · Easy", boastful)


def test_an_unsolvable_level_shows_no_par_or_grade(client):
    code = Level.from_dict(TINY | {"tiles": ["..", ".."], "par": 2, "grade": "easy"}).code
    assert not {"par", "grade"} & page_data(client, f"/lights/play/{code}")["level"].keys()


def test_a_generated_level_keeps_its_par_and_grade(client):
    level = generate(rows=8, columns=8, difficulty="hard", seed=1)
    assert page_data(client, f"/lights/play/{level.code}")["level"] == level.to_dict()


@pytest.mark.parametrize(
    ("question", "verdict", "solution"),
    [
        ({"level": CODE}, "solvable", "UL"),
        ({"level": TINY, "after": "r, u"}, "solvable", "LL"),
        ({"level": TINY, "after": "UR"}, "unsolvable", None),
    ],
)
def test_a_code_or_a_file_is_solved_from_where_the_player_stands(
    client, question, verdict, solution
):
    answer = client.post("/api/lights/solve", json=question, timeout=COMPILING_SECONDS).json()
    assert answer == {"verdict": verdict, "solution": solution, "shortest": bool(solution)}


def test_a_hint_says_how_far_to_undo(client):
    question = {"level": CODE, "after": "URD"}
    answer = client.post("/api/lights/hint", json=question, timeout=COMPILING_SECONDS).json()
    assert answer.pop("reason")["kind"] == "cut_off"
    assert answer == {
        "verdict": "solvable",
        "undo": 2,
        "move": "L",
        "moves_left": 1,
        "proved": True,
    }


@pytest.mark.parametrize("call", ["solve", "hint"])
@pytest.mark.parametrize(
    ("question", "error", "cause"),
    [
        ({"level": CODE[:-5]}, "invalid_level", "cut off"),
        ({"level": TINY | {"gates": []}}, "invalid_level", "gate"),
        ({"level": CODE, "after": "UU"}, "illegal_move", "move 2 (U)"),
        ({"level": CODE, "after": "U" * 1001}, "invalid", "after"),
        ({}, "invalid", "level"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(client, call, question, error, cause):
    answer = client.post(f"/api/lights/{call}", json=question)
    assert (answer.status_code, answer.json()["error"]) == (400, error)
    assert cause in answer.json()["message"]


@pytest.mark.parametrize("pasted", [f" {CODE} ", f"Try (https://example.org/lights/play/{CODE})."])
def test_a_pasted_code_or_link_opens_on_this_site(client, pasted):
    answer = client.get("/lights/open", params={"level": pasted}, follow_redirects=False)
    assert answer.headers["location"] == f"/lights/play/{CODE}"


@pytest.mark.parametrize("lesson", [0, 99])
def test_a_lesson_that_does_not_exist_is_not_found(client, lesson):
    assert client.get(f"/lights/tutorial?lesson={lesson}").status_code == 404


def test_a_title_stays_text(client):
    title = '"></script><img src=x>'
    path = f"/lights/play/{Level.from_dict(TINY | {'title': title, 'par': 2}).code}"
    assert page_data(client, path)["name"] == title
    assert "<img src=x>" not in client.get(path).text
