"""The call that inspects a level for its maker, over HTTP."""

from contextlib import closing

import pytest

from tests.lights.samples import EXAMPLE
from wallwise.lights import Level, replay
from wallwise.node import limits

PATH = "/api/lights/inspect"


def test_walks_are_given_only_when_asked_for(client):
    asked = {"level": EXAMPLE, "needed": [{"at": [0, 3], "side": "up"}, {"at": [0, 0]}]}
    plain = client.post(PATH, json=asked).json()
    assert (plain["verdict"], plain["moves"], plain["settled"]) == ("solvable", 9, True)
    assert (plain["solutions"], bool(plain["grade"])) == ([], True)
    assert [(need["verdict"], need["walk"]) for need in plain["needed"]] == [
        ("needed", None),
        ("skipped", None),
    ]
    shown = client.post(PATH, json=asked | {"walks": True, "thorough": True}).json()
    walks = [*shown["solutions"], shown["needed"][1]["walk"]]
    assert len(shown["solutions"]) > 1
    assert all(replay(Level.from_dict(EXAMPLE), moves).escaped for moves in walks)


def test_a_daily_s_walks_wait_for_consent_and_then_count(server):
    with closing(server.guest()) as player:

        def daily():
            return player.get("/api/lights/dailies/today").json()

        level, day = Level.parse(daily()["code"]), daily()["day"]
        needed = [{"at": [0, column]} for column in range(level.columns)]
        asked = {"level": level.code, "needed": [*needed, {"at": level.start}], "walks": True}
        for spoil in None, "2026-01-01":
            held = player.post(PATH, json=asked | {"spoil": spoil}).json()
            assert (held["daily"], held["moves"], held["solutions"]) == (day, level.par, [])
            assert not any(need["walk"] for need in held["needed"])
        assert daily()["you"] is None
        assert player.post(PATH, json=asked | {"spoil": day}).json()["solutions"]
        assert daily()["you"]["solution"]


@pytest.mark.parametrize(
    "needed",
    [
        [{"at": [0, 4]}],
        [{"at": [-1, 0]}],
        [{"at": [0, 0], "side": "in"}],
        [{"at": [0, 0]}] * (limits.NEEDED_PIECES + 1),
    ],
)
def test_wrong_marks_are_refused(client, needed):
    answer = client.post(PATH, json={"level": EXAMPLE, "needed": needed})
    assert (answer.status_code, answer.json()["error"]) == (400, "invalid")
