import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.sockets import open_socket, receive_until


def new_event(organiser, **options):
    return "/api/events/" + organiser.post("/api/events", json=options).json()["code"]


def test_a_swiss_from_its_code_to_its_result(server):
    organiser, anna, ben = (server.guest() for _ in range(3))
    path = new_event(organiser, format="swiss", title=" Class\n7b ")
    code = path.rpartition("/")[2]
    anna.post(f"/api/events/{code[:3].lower()}-{code[3:]}/join", json={"name": "Anna"})
    assert organiser.post(f"{path}/start").json()["error"] == "too_few_players"
    assert ben.post(f"{path}/join").json()["title"] == "Class 7b"
    with open_socket(anna, f"{path}/ws") as socket, ThreadPoolExecutor() as threads:
        presses = threads.map(lambda _: organiser.post(f"{path}/start", json={"round": 0}), "ab")
        assert [press.json()["round"] for press in presses] == [1, 1]
        game = receive_until(socket, lambda event: event["your_game"])["your_game"]
        resigned = ben.post(f"/api/games/{game}/resign").json()
        assert (resigned["kind"], resigned["event"]) == ("event", code)
        winner = receive_until(socket, lambda event: event["final"])["standings"][0]
    assert [winner[key] for key in ("name", "place", "score", "tie_break")] == ["Anna", 1, 1, 0]


def test_only_a_listed_event_is_shown_to_strangers(server, client):
    organiser = server.guest()
    path = new_event(organiser, format="arena")

    def listed():
        return path[-6:] in [one["code"] for one in client.get("/api/events").json()["listed"]]

    assert (listed(), client.get(path).json()["may_organise"]) == (False, False)
    organiser.patch(path, json={"listed": True})
    assert listed()
    organiser.post(f"{path}/end")
    assert not listed()
    assert [one["state"] for one in organiser.get("/api/events").json()["yours"]] == ["over"]


@pytest.mark.parametrize(
    "options",
    [
        {"format": "swiss", "rounds": 16},
        {"format": "swiss", "mode": "four"},
        {"format": "swiss", "move_seconds": 45},
        {"format": "arena", "minutes": 4},
        {"format": "arena", "title": "x" * 61},
        {"format": "arena", "title": "a\0b"},
        {"format": "lights", "minutes": 61},
    ],
)
def test_terms_that_the_rules_do_not_allow_are_refused(server, options):
    assert server.guest().post("/api/events", json=options).json()["error"] == "invalid"


@pytest.mark.parametrize(("separator", "delimiter"), [("comma", ","), ("semicolon", ";")])
def test_every_name_stays_text_in_a_spreadsheet(server, separator, delimiter):
    cells = {
        "Inés": "Inés",
        "=1+1": "'=1+1",
        "@me": "'@me",
        "-2": "'-2",
        "007": "'007",
        "1/2": "'1/2",
        'Jo "J", 7b': 'Jo "J", 7b',
        "a;=1+1": "a;'=1+1",
    }
    organiser = server.guest()
    path = new_event(organiser, format="swiss")
    for name in cells:
        server.guest().post(f"{path}/join", json={"name": name})
    answer = organiser.get(f"{path}/standings.csv", params={"separator": separator})
    assert answer.content.startswith(b"\xef\xbb\xbfPlace")
    rows = list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=delimiter))
    assert rows[1:] == [["1", cell, "0", "0", "0"] for cell in cells.values()]
