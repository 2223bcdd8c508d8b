"""The PettingZoo environment, held to PettingZoo's own tests and to `Position`."""

import copy
import pickle
import re
import runpy
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from wallwise.walls import MODES, IllegalMove, Position
from wallwise.walls.env import env

EVERY_KIND = [*MODES, "duel-5x5", "duel-3x11", "duel-11x11"]


def play(game, moves):
    for move in moves.split():
        game.step(game.moves.index(move))


def results(game):
    """Each agent's last reward, termination and truncation, as it leaves."""
    ends = {}
    for agent in game.agent_iter():
        seen, *ends[agent], _ = game.last()
        assert not seen["action_mask"].any()
        game.step(None)
    return [tuple(ends[agent]) for agent in game.possible_agents]


def planes_of(position, observer):
    """As the manual describes them."""
    mode = position.mode

    def plane(squares):
        cells = np.zeros((mode.height, mode.width), np.int8)
        for square in squares:
            cells[int(square[1:]) - 1, ord(square[0]) - ord("a")] = 1
        return cells

    planes = [plane(wall[:-1] for wall in position.walls if wall[-1] == way) for way in "hv"]
    for seat in np.roll(range(mode.seats), -observer):
        planes += plane([position.pawns[seat]]), plane(mode.goals[seat])
        planes += plane([]) + position.stocks[seat], plane([]) + (seat == position.turn)
    return np.stack(planes, axis=-1)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # once a game is over
@pytest.mark.parametrize("mode", EVERY_KIND)
def test_pettingzoo_accepts_it(mode):
    api_test(env(mode=mode), num_cycles=200)
    seed_test(partial(env, mode=mode), num_cycles=50)


@pytest.mark.parametrize("mode", EVERY_KIND)
def test_the_planes_and_the_mask_show_the_position(mode):
    game, position, random = env(mode), Position.start(mode), Random(mode)
    for _ in range(60):
        for seat, agent in enumerate(game.agents):
            seen = game.observe(agent)
            allowed = [game.moves[action] for action in seen["action_mask"].nonzero()[0]]
            assert allowed == (position.legal_moves() if seat == position.turn else [])
            assert np.array_equal(seen["observation"], planes_of(position, seat))
        if position.winner is not None:
            break
        assert game.agent_selection == f"player_{position.turn}"
        move = random.choice(position.legal_moves())
        play(game, move)
        position = position.play(move)
    assert game.position == position


def test_a_seat_that_is_hemmed_in_can_only_pass(monkeypatch):
    hemmed_in = Position.parse("four a1,a2,a3,a4 0,0,0,0 a1v,a3v 0")
    monkeypatch.setattr(Position, "start", lambda *_: hemmed_in)
    game = env("four")
    [action] = game.last()[0]["action_mask"].nonzero()[0]
    game.step(action)
    assert (game.moves[action], game.agent_selection) == ("pass", "player_1")


@pytest.mark.parametrize(
    ("mode", "moves", "rewards"),
    [
        ("duel-3x3", "b2 b1", [-1, 1]),
        (
            "four",
            "f2 b6 f10 j6 f3 c6 f9 i6 f4 d6 f8 h6 f5 e6 f7 g6 f6",
            [1, -1 / 3, -1 / 3, -1 / 3],
        ),
    ],
)
def test_a_win_ends_the_game_for_all_and_the_rewards_add_up_to_nothing(mode, moves, rewards):
    game = env(mode)
    for _ in range(2):
        play(game, moves)
        with pytest.raises(IllegalMove, match="over"):
            game.step(0)
        assert results(game) == [(reward, True, False) for reward in rewards]
        game.reset()


def test_the_move_limit_truncates_a_game():
    game = env()
    play(game, "e2 e8 e1 e9 " * 250)
    assert results(game) == [(0, False, True)] * 2


def test_a_bad_action_is_refused_and_changes_nothing():
    game = env("duel-5x5", stock=0, render_mode="ansi")
    refused = [game.moves.index(move) for move in ("c3", "a1h", "pass", "")]
    for action in (*refused, len(game.moves), game.moves.index("c2") - len(game.moves)):
        with pytest.raises(IllegalMove):
            game.step(action)
    with pytest.raises(ValueError, match="player_0 is to move"):
        game.step(None)
    with pytest.raises(TypeError):
        game.step("c2")
    assert (game.render(), game.agent_selection) == ("duel-5x5 c1,c5 0,0 - 0", "player_0")


def test_a_copy_plays_on_by_itself():
    game = env("duel-5x5")
    play(game, "c2")
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        play(twin, "c4")
        assert twin.position == game.position.play("c4")


def test_the_example_learns_to_beat_random_play(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples/train.py"))
    shares = [int(a) / int(b) for a, b in re.findall(r"(\d+) of (\d+)", capsys.readouterr().out)]
    assert shares[0] < 0.6
    assert shares[-1] > 0.75
