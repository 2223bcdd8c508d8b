"""The call that reads a level, and the Level Maker's page, over HTTP."""

import json

import pytest

from wallwise.lights import Level

FILE = {
    "format": 1,
    "title": "</script> Zoë",
    "colors": "RYB",
    "tiles": ["R.", ".."],
    "start": [1, 0],
    "gates": [{"at": [0, 0], "side": "left", "on": "R"}],
}
LEVEL = Level.from_dict(FILE)


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + json.dumps(FILE), LEVEL.code, f"(https://example.org/lights/play/{LEVEL.code})."],
)
def test_every_spelling_reads_as_the_same_level(client, text):
    answer = client.post("/api/lights/read", content=text).json()
    assert (answer["code"], answer["level"]) == (LEVEL.code, LEVEL.to_dict())
    assert Level.parse(answer["file"]) == LEVEL


def test_a_link_into_the_journey_is_read_and_opened(client):
    level = client.get("/api/lights/journey").json()["chapters"][1]["levels"][9]
    link = "https://example.org/lights/journey/2/10."
    assert client.post("/api/lights/read", content=link).json()["code"] == level["code"]
    opened = client.get("/lights/open", params={"level": link})
    assert opened.headers["location"] == "/lights/journey/2/10"
    assert client.post("/api/lights/read", content="/lights/journey/2/11").status_code == 404


@pytest.mark.parametrize(
    ("cause", "body"),
    {
        "at least one gate": json.dumps(FILE | {"gates": []}),
        "2 to 12 rows, not 13": json.dumps(FILE | {"tiles": [".."] * 13}),
        "cut off": LEVEL.code[:-5],
        "UTF-8": json.dumps(FILE).encode("utf-16"),
        "not a text file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        "1 MB": b" " * 1_100_000,
    }.items(),
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_level_is_refused_with_the_cause(client, cause, body):
    answer = client.post("/api/lights/read", content=body)
    assert (answer.status_code, answer.json()["error"]) == (400, "invalid_level")
    assert cause in answer.json()["message"]


def test_the_page_carries_the_level_to_copy_as_data(client):
    page = client.get("/lights/maker", params={"from": LEVEL.code})
    assert '"R."' in page.text
    assert "</script> Zo" not in page.text
    assert "cut off" in client.get("/lights/maker", params={"from": LEVEL.code[:-5]}).text
