"""The AI for `four`. What it shares with the two-seat AI is tested in test_engine.py."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.walls.games import play_out
from wallwise.walls import MODES, Position, best_move
from wallwise.walls.engine import LEVELS
from wallwise.walls.engine.evaluation import PROVEN
from wallwise.walls.engine.root import think
from wallwise.walls.engine.table import tree
from wallwise.walls.engine.table.ambush import HARM
from wallwise.walls.engine.table.desk import RANKS, fresh_desk, trained_weights
from wallwise.walls.engine.table.search import simulate
from wallwise.walls.engine.thought import chance
from wallwise.walls.notation import is_wall, move_names

MIDDLE_GAME = "four f3,c6,f9,i6 6,5,6,6 c6v,e3h,f8h,h5v,h7h 0"


def thought_on(text, nodes=3000):
    return think(Position.parse(text), replace(LEVELS[5], nodes=nodes, seconds=None), Random(0))


def steps(position):
    return [max(len(position.route(seat)) - 1, 0) for seat in range(4)]


def evaluated(position):
    desk = fresh_desk(trained_weights())
    simulate(desk, tree.fresh_tree(1), position.words, 1, False)
    return desk


def test_every_table_has_one_goal_and_the_size_that_the_survey_assumes():
    tables = [mode for mode in MODES.values() if mode.seats > 2]
    assert {(len(set(mode.goals)), mode.width, mode.height) for mode in tables} == {
        (1, RANKS, RANKS)
    }


@pytest.mark.parametrize("out", [(), (1,), (0, 3)])
def test_the_survey_finds_exactly_the_legal_walls_that_delay_somebody(out):
    random, position = Random(len(out)), Position.start("four")
    for seat in out:
        position = position.without(seat)
    while position.stocks[position.turn]:
        desk = evaluated(position)
        walls = [move_names("four")[wall] for wall in desk["walls"][: desk["wall_count"]]]
        surveyed = dict(zip(walls, desk["delays"].tolist(), strict=False))
        before, expected = steps(position), {}
        for wall in filter(is_wall, position.legal_moves()):
            delays = [
                new - old for new, old in zip(steps(position.play(wall)), before, strict=True)
            ]
            if any(delays):
                expected[wall] = delays
        assert surveyed == expected
        assert desk["chances"].sum() == pytest.approx(1)
        assert (desk["chances"][list(out)] < 0.001).all()
        position = position.play(random.choice(list(expected or position.legal_moves())))


def test_a_wall_costs_most_just_before_a_pawn_passes():
    desk = evaluated(Position.parse("four f3,-,f11,- 7,0,7,0 d4h,h4h 0"))
    walls = [move_names("four")[wall] for wall in desk["walls"][: desk["wall_count"]]]
    now, later = desk["delays"][walls.index("f4h"), 0], desk["detours"][walls.index("f4h")]
    assert (now, later) == (6, 6)
    desk = evaluated(Position.parse("four f1,-,a11,- 7,0,7,0 d4h,h4h 0"))
    walls = [move_names("four")[wall] for wall in desk["walls"][: desk["wall_count"]]]
    assert desk["detours"][walls.index("f4h")] == 6


@pytest.mark.parametrize("seed", range(3))
def test_the_worst_ambush_is_that_of_trying_every_wall_at_every_turn(seed):
    random, position = Random(seed), Position.start("four")
    while sum(position.stocks) > 3:
        position = position.play(random.choice(list(filter(is_wall, position.legal_moves()))))
    desk, harms = evaluated(position), [0] * 4
    for placer, square, _ in desk["race"][: desk["race_length"]]:
        before = steps(position)
        for wall in filter(is_wall, position.legal_moves()):
            for seat, new in enumerate(steps(position.play(wall))):
                harms[seat] = max(harms[seat], (new - before[seat]) * (seat != placer))
        position = position.play(move_names("four")[square])
    assert any(harms)
    assert (desk["outlook"][HARM, :, 0] // 4).tolist() == harms


def test_the_race_is_played_out_with_its_jumps():
    """The pawn behind jumps, is jumped, and jumps onto the goal."""
    desk = evaluated(Position.parse("four f3,f2,-,- 0,0,0,0 - 1"))
    assert desk["steps"][:2].tolist() == [3, 4]
    assert desk["arrivals"].argmin() == 1


def test_the_compiled_networks_are_the_plain_products_of_their_weights():
    weights, position = trained_weights(), Position.parse(MIDDLE_GAME)
    desk = evaluated(position)
    hidden = (desk["features"] @ weights["seat_inward"]).clip(0) @ weights["seat_middle"]
    odds = np.exp(hidden.clip(0) @ weights["seat_outward"])
    assert desk["chances"] == pytest.approx(odds / odds.sum(), abs=1e-4)


def test_a_fixed_search_gives_a_fixed_thought():
    """A change that should leave play alone must leave this alone."""
    assert thought_on(MIDDLE_GAME)[:4] == ("f7h", -249, 10, 3000)


def test_the_score_is_a_winning_chance():
    assert 0.15 < chance(thought_on(str(Position.start("four"))).score) < 0.35
    assert chance(thought_on("four f2,a1,a11,k1 7,0,0,0 - 0").score) > 0.9
    assert chance(thought_on("four a1,c6,f9,i6 0,1,0,0 - 0").score) < 0.1


def test_the_whole_table_has_chances_and_the_score_is_the_mover_s():
    thought = thought_on(MIDDLE_GAME)
    assert sum(thought.table) == pytest.approx(1)
    assert thought.table[0] == pytest.approx(chance(thought.score), abs=0.001)
    assert thought_on("four a1,e6,a11,k1 0,0,0,0 - 0").table == (0, 1, 0, 0)


def test_it_proves_a_win_and_a_loss_and_then_stops():
    won, lost = (
        thought_on("four f4,a1,a11,k1 0,0,0,0 - 0"),
        thought_on("four a1,e6,a11,k1 0,0,0,0 - 0"),
    )
    assert (won.move, won.score >= PROVEN) == ("f5", True)
    assert lost.score <= -PROVEN
    assert max(won.nodes, lost.nodes) < 3000


def test_a_lead_that_a_wall_can_stop_is_no_proof():
    assert thought_on("four f4,a1,a11,k1 0,0,0,1 - 0").score < PROVEN


def test_it_walls_the_last_seat_when_those_between_cannot():
    position = Position.parse("four f2,a6,f11,g6 3,0,0,0 - 0")
    assert steps(position.play(thought_on(str(position)).move))[3] > 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_won_game_is_finished_and_a_lost_one_is_still_run(level):
    start = Position.parse("four f2,a1,a11,k1 5,0,0,0 - 0")
    for seed in range(10):
        record = play_out(start, [{"level": level, "nodes": 2000}] * 4, seed)
        assert record.entries[::4] == ("f3", "f4", "f5", "f6")
        assert steps(record.position) == [0, 7, 7, 7]


def test_a_search_goes_on_in_a_full_tree(monkeypatch):
    monkeypatch.setattr(tree, "_MAX_NODES", 400)
    thought = thought_on(MIDDLE_GAME)
    assert thought.nodes == 3000
    assert thought.move in Position.parse(MIDDLE_GAME).legal_moves()


@pytest.mark.parametrize("budget", [{"nodes": 1}, {"seconds": 1e-6}])
def test_the_smallest_budgets_still_stop_a_win(budget):
    position = Position.parse("four f3,e6,f11,k6 7,7,7,7 - 0")
    assert steps(position.play(best_move(position, seed=0, **budget)))[1] > 1


def test_a_seed_repeats_a_game_and_other_seeds_vary_it():
    games = [play_out(Position.start("four"), [{"level": 3}] * 4, seed) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_a_high_level_wins_twice_its_share_against_three_of_the_first():
    """An equal player would get this far less than once in a hundred tries."""
    wins, high, low = 0, {"level": 4, "nodes": 500}, {"level": 1}
    for game in range(24):
        players = [high if seat == game % 4 else low for seat in range(4)]
        wins += play_out(Position.start("four"), players, game).position.winner == game % 4
    assert wins >= 12
