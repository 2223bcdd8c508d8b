"""What a bot decides by itself: addresses, the time for a move, and whose turn comes first."""

import asyncio
import shlex

import pytest

from tests.bot.support import walker
from wallwise.bot import pace
from wallwise.bot.address import origin_of
from wallwise.bot.challenges import Challenges
from wallwise.bot.engine import Engine
from wallwise.bot.errors import Failure

START = "duel e1,e9 10,10 - 0"


def game(move_ms=30_000, bank_ms=None, moves=()):
    view = {"start": START, "moves": moves, "legal": ["e2", "e8"], "you": 0, "move_ms": move_ms}
    return view | {"seats": [{"bank_ms": bank_ms}]}


def test_an_address_is_read_as_people_type_it():
    for typed, origin in {
        " HTTP://LocalHost:8000/ ": "http://localhost:8000",
        "127.0.0.1:8000/r/K7M2QX?next=http://x": "http://127.0.0.1:8000",
        "192.168.1.5": "http://192.168.1.5",
        "[::1]:8000": "http://[::1]:8000",
        "pi.local/lobby": "http://pi.local",
        "Walls.Example.org/players/7#challenge": "https://walls.example.org",
        "walls.example.org:443": "https://walls.example.org",
        "walls.example.org:8000": "http://walls.example.org:8000",
        "http://walls.example.org:80": "http://walls.example.org",
    }.items():
        assert origin_of(typed) == origin
    for typed in [
        "",
        "http://",
        "ftp://host",
        "host:port",
        "host:99999",
        "a b",
        "a..b",
        "u:p@host",
    ]:
        with pytest.raises(Failure):
            origin_of(typed)


def test_eight_long_games_on_one_engine_keep_within_the_shortest_bank():
    bank_ms, network_ms = 180_000, 100
    for _ in range(150):
        turns_ms = [pace.turn_ms(game(bank_ms=bank_ms)), *[pace.turn_ms(game())] * 7]
        turn_ms = 8 * pace.thinking_ms(turns_ms, 30_000) + network_ms
        assert turn_ms < 30_000
        bank_ms -= turn_ms
    assert bank_ms > 0


@pytest.mark.parametrize(
    ("go", "sent"),
    [
        ("movetime 500", ["movetime 200", "movetime 500", "movetime 500"]),
        ("movetime 60000", ["movetime 200", "movetime 2000", "movetime 10000"]),
        ("nodes 9", ["nodes 9 movetime 200", "nodes 9 movetime 2000", "nodes 9 movetime 10000"]),
        ("level 4", ["level 4 movetime 200", "level 4", "level 4"]),
    ],
)
def test_the_most_urgent_move_comes_first_and_go_is_cut_to_fit(go, sent, tmp_path, monkeypatch):
    engine = Engine(shlex.split(walker(tmp_path)), go, print)
    games = game(86_400_000), game(4_000, moves=["d1"]), game(bank_ms=400, moves=["f1"])
    monkeypatch.setattr("wallwise.bot.engine.time", type("Stopped", (), {"monotonic": lambda: 0}))

    async def ask_together():
        moves = asyncio.gather(*(engine.move(one, 0) for one in games))
        thinking = asyncio.create_task(engine.run())
        await asyncio.wait([moves, thinking], return_when=asyncio.FIRST_COMPLETED)
        return moves.result()

    try:
        assert asyncio.run(ask_together()) == ["e2", "e8", "e8"]
    finally:
        engine.stop()
    log = (tmp_path / "log").read_text().splitlines()
    assert [line.split()[-1] for line in log if "position" in line] == ["f1", "d1", "0"]
    assert [line.partition(" go ")[2] for line in log if " go " in line] == sent


def test_senders_who_are_away_never_take_all_of_the_bots_rooms():
    class Site:
        async def call(self, method, path):
            calls.append(f"{method} {path}")
            return {"game": None}

    def room(code, there):
        seats = [{"name": "Ann", "you": False, "there": there}]
        terms = {"mode": "duel", "stock": 10, "days": None}
        return {"code": code, "seats": seats} | terms

    calls = []
    joined = [room(f"OLD{number}", there=number == 3) for number in range(9)]
    new = [room("AWAY1", there=False), room("AWAY2", there=False), room("HERE", there=True)]
    engine = Engine(["unused"], "nodes 1", print)
    engine.plays.add(("duel", 10))
    answering = Challenges(Site(), engine, print).answer({"rooms": joined, "challenges": new})
    asyncio.run(answering)
    assert calls == ["GET /rooms/OLD3", "POST /rooms/AWAY1/join", "POST /rooms/HERE/join"]


def test_a_new_board_or_a_given_position_is_tried_before_it_is_accepted(tmp_path):
    class Site:
        async def call(self, method, path):
            calls.append(path)
            return {"game": "G", "legal": ["e3"]}

    def room(code, mode, start=None):
        terms = {"mode": mode, "stock": 3, "start": start, "days": 1}
        return {"code": code, "seats": [{"name": "Ann"}]} | terms

    calls, engine = [], Engine(shlex.split(walker(tmp_path)), "nodes 1", print)
    rooms = [room("SMALL", "duel-5x5"), room("GIVEN", "duel", "duel e2,e9 3,0 - 0")]
    try:
        asyncio.run(Challenges(Site(), engine, print).answer({"rooms": [], "challenges": rooms}))
    finally:
        engine.stop()
    assert calls == [
        "/walls/moves?position=duel-5x5 c1,c5 3,3 - 0",
        "/rooms/SMALL/decline",
        "/walls/moves?position=duel e2,e9 3,0 - 0",
        "/rooms/GIVEN/join",
    ]
