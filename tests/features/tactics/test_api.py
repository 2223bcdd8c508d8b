"""Playing a puzzle over HTTP."""

from contextlib import closing
from datetime import date

import pytest

from tests.support.puzzles import long_puzzle, wrong_move
from wallwise.walls.puzzles import daily


@pytest.fixture
def player(server):
    with closing(server.guest()) as player:
        player.play = lambda **body: player.post(
            f"/api/walls/puzzles/{long_puzzle()[1]}/play", json=body
        ).json()
        yield player


def play_out(player):
    play, line = player.play(), long_puzzle()[2]
    while play["you"]["state"] == "open":
        assert (play["wins"], play["routes"]) == ([], [])
        ply = len(play["moves"])
        play = player.play(move=f" {line[ply].upper()} ", ply=ply)
    return play


def test_a_first_try_that_solves_it_raises_the_level(player):
    puzzle, _, line = long_puzzle()
    play = play_out(player)
    assert (play["moves"], play["wins"]) == (list(line), list(puzzle.wins))
    assert (play["level"], play["you"]["misses"], play["answer"]["outcome"]) == (2, 0, "solved")
    [exported] = player.get("/api/me/export").json()["walls_puzzles"]
    assert (exported["state"], exported["moves"]) == ("solved", list(line))


def test_a_wrong_move_is_refuted_and_counts_for_good(player):
    puzzle = long_puzzle()[0]
    play = player.play(move=wrong_move(puzzle))
    assert play["answer"]["line"][0] in puzzle.position.play(wrong_move(puzzle)).legal_moves()
    assert (play["position"], play["moves"]) == (str(puzzle.position), [])
    play = play_out(player)
    assert (play["level"], play["you"]["misses"]) == (1, 1)


def test_giving_up_shows_the_rest_and_ends_it(player):
    line = long_puzzle()[2]
    player.play(move=line[0])
    assert player.play(move=line[0])["error"] == "stale_ply"
    assert player.play(move="z99", ply=2)["error"] == "illegal_move"
    play = player.play(give_up=True)
    assert play["moves"] == list(line)
    assert play["you"] == {"state": "shown", "misses": 0, "feeds_streak": False}
    assert player.play(move=line[2], ply=len(line))["error"] == "stale_ply"


def test_a_page_is_the_same_whatever_the_answer(client):
    """It lists the legal moves, the winners among them, and names no move anywhere else."""
    puzzle, puzzle_id, _ = long_puzzle()
    page = client.get(f"/walls/puzzles/{puzzle_id.upper()}).").raise_for_status().text
    legal = str(puzzle.position.legal_moves()).replace("'", '"')
    assert legal in page
    assert not any(f'"{move}"' in page.replace(legal, "") for move in puzzle.wins)
    fields = {"id", "start", "difficulty", "level", "you", "daily"}
    assert set(client.get(f"/api/walls/puzzles/{puzzle_id}").json()) == fields


def test_the_trainer_serves_one_puzzle_until_it_is_tried(player):
    link = player.get("/walls/puzzles").headers["location"]
    assert link == f"/walls/puzzles/{player.get('/api/walls/puzzles/next').json()['id']}"
    player.post(f"/api{link}/play", json={"give_up": True}).raise_for_status()
    assert player.get("/walls/puzzles").headers["location"] != link


def test_a_past_daily_is_that_of_its_date(client):
    puzzle = client.get("/api/walls/puzzles/2026-01-02").json()
    assert (puzzle["id"], puzzle["start"]) == ("2026-01-02", str(daily(date(2026, 1, 2)).position))


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/walls/daily/2026-02-30", 404, "There is no such day."),
        ("/walls/daily/9999-12-31", 404, "not out yet"),
        ("/walls/puzzles/0123", 404, "no such puzzle"),
        ("/walls/puzzles/%00", 404, "no such puzzle"),
        ("/walls/dailies?month=2026-13", 400, "There is no such month."),
    ],
)
def test_a_wrong_address_is_explained(client, path, status, words):
    answer = client.get(path)
    assert (answer.status_code, words in answer.text) == (status, True)
