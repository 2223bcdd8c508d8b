"""Redo hands the server the entries that an undo took off."""

import pytest

from tests.features.games.test_api import move, start, undo


def redo(player, game, moves):
    return player.post(f"/api/games/{game['id']}/redo", json={"ply": game["ply"], "moves": moves})


def test_the_ai_s_reply_comes_back_with_the_move_in_one_change(server):
    player = server.guest()
    game = start(player, level=1)
    again = redo(player, game, ["e2", "a1h"]).json()
    assert (again["moves"], again["turn"]) == (["e2", "a1h"], 0)
    assert again["version"] == game["version"] + 1


def test_a_resignation_is_undone_and_redone(server):
    player = server.guest()
    game = move(player, start(player, opponent="device"), "e2").json()
    ended = player.post(f"/api/games/{game['id']}/resign").json()
    again = redo(player, undo(player, ended).json(), ["out1"]).json()
    assert (again["moves"], again["winner"], again["end_reason"]) == (["e2", "out1"], 0, "resigned")
    assert player.get("/api/me/games/live").json()["games"] == []


@pytest.mark.parametrize(
    ("ply", "moves", "error"),
    [
        (0, ["e2", "e5"], "illegal_move"),
        (0, ["e2", "out1"], "illegal_move"),
        (0, ["out0", "e8"], "game_over"),
        (1, ["e2"], "stale_ply"),
        (0, [], "invalid"),
    ],
)
def test_a_refused_redo_plays_nothing(server, ply, moves, error):
    player = server.guest()
    game = start(player, level=1)
    assert redo(player, game | {"ply": ply}, moves).json()["error"] == error
    assert player.get(f"/api/games/{game['id']}").json()["version"] == game["version"]


def test_only_the_game_s_player_may_redo(server):
    game = start(server.guest(), opponent="device")
    assert redo(server.guest(), game, ["e2"]).json()["error"] == "not_your_seat"
