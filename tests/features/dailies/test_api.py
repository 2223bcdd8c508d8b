"""The daily over HTTP: its links, and help that was taken on its board elsewhere."""

from contextlib import closing

import pytest

from tests.lights.samples import EXAMPLE
from tests.lights.turns import mirrored, recoloured, turned
from wallwise.lights import Level, solve

PAST = "2026-01-02"


@pytest.fixture
def player(server):
    with closing(server.guest()) as player:
        yield player


def daily_of(player, day="today"):
    return player.get(f"/api/lights/dailies/{day}").json()


def copy_of(daily):
    level = recoloured(mirrored(turned(daily["level"])))
    return level | {"title": "A copy", "par": None, "grade": None, "rooms": None}


@pytest.mark.parametrize(
    ("call", "taken"), [("solve", (False, True)), ("hint", (True, False)), ("check", None)]
)
def test_help_on_a_copy_of_the_daily_counts_but_a_verdict_does_not(player, call, taken):
    answer = player.post(f"/api/lights/{call}", json={"level": copy_of(daily_of(player))})
    assert answer.json()["verdict"] == "solvable"
    you = daily_of(player)["you"]
    assert (you and (you["hint"], you["solution"])) == taken


def test_a_check_gives_the_length_and_no_move(client):
    answer = client.post("/api/lights/check", json={"level": EXAMPLE}).json()
    assert answer == {"verdict": "solvable", "moves": 9, "shortest": True}


def test_help_counts_for_an_earlier_daily_that_was_begun_and_for_no_other(player):
    daily = player.post(f"/api/lights/dailies/{PAST}/play", json={}).json()
    player.post("/api/lights/solve", json={"level": EXAMPLE}).raise_for_status()
    assert not daily_of(player, PAST)["you"]["solution"]
    player.post("/api/lights/solve", json={"level": daily["code"]}).raise_for_status()
    assert daily_of(player, PAST)["you"]["solution"]
    assert daily_of(player)["you"] is None


def test_a_finished_daily_is_past_spoiling_and_its_page_holds_no_route(player):
    daily = daily_of(player)
    moves = solve(Level.parse(daily["code"])).solution
    assert player.post("/api/lights/read", content=daily["code"]).json()["daily"] == daily["day"]
    player.post("/api/lights/dailies/today/play", json={"moves": moves}).raise_for_status()
    assert player.post("/api/lights/read", content=daily["code"]).json()["daily"] is None
    player.post("/api/lights/solve", json={"level": daily["code"]}).raise_for_status()
    assert daily_of(player)["you"]["feeds_streak"]
    page = player.get(f"/lights/daily/{daily['day']}").text
    assert daily["code"] in page
    assert moves not in page


def test_the_daily_s_share_code_warns_of_what_the_solution_costs(client):
    assert "daily streak" in client.get(f"/lights/play/{daily_of(client)['code']}").text
    assert "daily streak" not in client.get(f"/lights/play/{Level.from_dict(EXAMPLE).code}").text


@pytest.mark.parametrize(
    ("pasted", "path"),
    [
        (f"https://example.org/lights/daily/{PAST}", f"/lights/daily/{PAST}"),
        (f"Lights daily {PAST}: 9 moves (http://a/lights/daily/{PAST}).", f"/lights/daily/{PAST}"),
        ("example.org/lights/daily", "/lights/daily"),
    ],
)
def test_the_hub_opens_a_daily_s_link(client, pasted, path):
    assert client.get("/lights/open", params={"level": pasted}).headers["location"] == path


def test_the_maker_imports_a_daily_s_link(client):
    answer = client.post("/api/lights/read", content=f"https://example.org/lights/daily/{PAST}")
    assert answer.json()["code"] == daily_of(client, PAST)["code"]


def test_a_daily_s_link_opens_whatever_a_chat_app_leaves_after_it(client):
    assert "2 Jan 2026" in client.get(f"/lights/daily/{PAST}).").text


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/lights/daily/2026-02-30", 404, "There is no such day."),
        ("/lights/daily/yesterday", 404, "There is no such day."),
        ("/lights/daily/9999-12-31", 404, "not out yet"),
        ("/lights/open?level=/lights/daily/2026-02-30", 400, "There is no such day."),
        ("/lights/dailies?month=2026-13", 400, "There is no such month."),
        ("/lights/tutorial?lesson=two", 404, "The tutorial has lessons 1 to"),
        ("/lights/new?size=5x9", 400, "a new puzzle has 4 to 8."),
        ("/lights/new?difficulty=brutal", 400, "choose easy, medium or hard."),
    ],
)
def test_a_wrong_address_is_explained_in_a_player_s_words(client, path, status, words):
    answer = client.get(path)
    assert answer.status_code == status
    assert words in answer.text
