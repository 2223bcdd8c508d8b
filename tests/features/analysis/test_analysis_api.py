from contextlib import closing

import pytest

from tests.support.online import play, start_game
from wallwise.features.analysis.actions import follow
from wallwise.features.games.fair_play import OPENING_PLIES
from wallwise.node.limits import MOVES_PER_LINE
from wallwise.walls import Position

OPENING = "duel e1,e9 10,10 - 0"


def line(caller, position, *moves):
    return caller.post("/api/walls/line", json={"position": position, "moves": moves}).json()


def test_an_analysis_has_three_lines_both_routes_and_a_proof_where_there_is_one(client):
    race = client.post("/api/walls/analysis", json={"position": "duel e7,a4 0,0 - 0"}).json()
    assert (race["proved"], race["chances"], race["best"]) == (0, [1, 0], "e8")
    assert race["routes"] == [["e7", "e8", "e9"], ["a4", "a3", "a2", "a1"]]
    opening = client.post("/api/walls/analysis", json={"position": OPENING}).json()
    assert opening["proved"] is None
    assert len({good["move"] for good in opening["lines"]}) == 3
    for good in opening["lines"]:
        assert line(client, OPENING, *good["line"])["moves"][0] == good["move"]


def test_a_line_is_read_in_any_spelling_and_kept_as_far_as_it_is_legal(client):
    answer = line(client, " DUEL-9x9  E1, E9 10,10 - 0", "E2", "he2", "e3", "d2")
    assert answer["moves"] == ["e2", "e2h"]
    assert answer["positions"] == [OPENING, "duel e2,e9 10,10 - 1", "duel e2,e9 10,9 e2h 0"]
    assert {"d2", "f2"} <= set(answer["legal"])
    cause = "The line stops before move 3, e3. Your pawn cannot reach that square."
    assert answer["refused"] == cause
    assert "is not a move" in line(client, OPENING, "\0<b>")["refused"]


def test_a_line_comes_back_the_same_with_its_forced_passes(client):
    hemmed_in = "four a1,a2,a3,a4 0,0,0,0 a1v,a3v 0"
    answer = line(client, hemmed_in)
    answer = line(client, hemmed_in, answer["legal"][0])
    assert answer["moves"][0] == "pass"
    assert line(client, answer["positions"][0], *answer["moves"]) == answer


def test_a_line_stops_at_its_limit():
    record, refused = follow(Position.parse(OPENING), ["e2", "e8", "e1", "e9"] * MOVES_PER_LINE)
    assert (record.ply, refused) == (MOVES_PER_LINE, "A line has at most 300 moves.")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("duel e1,a9 10,10 a8h,b8v 0", "Orange is shut in"),
        ("duel e9,e1 10,10 - 0", "Two pawns stand on their goals"),
        ("duel e1,e9 10,10 a1h,b1h 0", "overlaps another"),
        ("duel e1,e9", "five fields"),
    ],
)
def test_a_position_that_is_not_legal_is_refused_with_its_cause(client, position, cause):
    answer = line(client, position)
    assert answer["error"] == "invalid_position"
    assert cause in answer["message"]


def test_a_live_ranked_game_closes_the_board_to_its_players_alone(server, client):
    with closing(server.guest()) as player, closing(server.guest()) as rival:
        game = play(start_game(player, rival, public=True), OPENING_PLIES + 1)
        assert line(player, OPENING)["error"] == "no_analysis"
        assert line(client, game["position"])["legal"] == game["legal"]
        player.post(f"/api/games/{game['id']}/resign").raise_for_status()
        assert line(player, OPENING)["positions"] == [OPENING]
