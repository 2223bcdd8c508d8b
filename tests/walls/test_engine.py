from dataclasses import replace
from random import Random

import pytest

from tests.walls.games import play_out
from wallwise.walls import MODES, IllegalMove, Position, best_move
from wallwise.walls.engine import LEVELS
from wallwise.walls.engine.root import think
from wallwise.walls.notation import is_wall

QUICK = {"nodes": 5000}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("duel e8,a2 5,5 - 0", "e9"),
        ("race c12,g12 5,5 - 1", "g13"),
        ("four f3,f4,f5,k6 7,6,6,7 e3v,f3v 0", "f6"),
    ],
)
def test_every_level_takes_a_win(text, move, level):
    assert best_move(Position.parse(text), level=level, seed=level) == move


@pytest.mark.parametrize(
    "text", ["duel a6,e2 5,0 - 0", "race a9,e12 5,0 - 0", "four f3,e6,f11,k6 7,7,7,7 - 0"]
)
def test_it_walls_a_rival_who_is_about_to_win(text):
    position = Position.parse(text)
    after = position.play(best_move(position, seed=0, **QUICK))
    assert len(after.route(1)) > len(position.route(1))


def test_it_sees_that_stepping_up_to_a_pawn_gives_away_a_jump():
    # Both have five steps left. After e5, the jump to e4 wins the race by one turn.
    position = Position.parse("duel e4,e6 0,0 - 0")
    assert play_out(position, [QUICK, QUICK]).winner == 1
    assert play_out(Position.parse("duel e4,d6 0,0 - 0"), [QUICK, QUICK]).winner == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_won_race_is_finished_and_a_lost_one_is_still_run(level):
    player = {"level": level, **QUICK}
    record = play_out(Position.parse("duel a5,i9 0,0 - 0"), [player, player])
    assert record.entries == ("a6", "i8", "a7", "i7", "a8", "i6", "a9")


def test_it_does_not_shuffle_in_a_stand_off():
    # Whoever steps next to the centre first may be jumped, so waiting looks best to everyone.
    record = play_out(Position.parse("four f3,c6,f9,i6 0,0,0,0 - 0"), [QUICK] * 4)
    assert record.winner is not None
    assert record.ply < 40


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("level", [1, 3, 5])
def test_its_games_end_with_a_winner(mode, level):
    record = play_out(Position.start(mode), [{"level": level, **QUICK}] * 4)
    assert record.winner is not None
    assert record.ply < 200


@pytest.mark.parametrize("mode", ["duel", "race"])
def test_looking_ahead_beats_the_first_level_from_behind(mode):
    head_start = Position.start(mode).play({"duel": "e2", "race": "c2"}[mode])
    behind = Position.parse(str(head_start).removesuffix("1") + "0")
    for seed in range(3):
        record = play_out(behind, [{"level": 1}, {"nodes": 20_000}], seed)
        assert record.winner == 1
        assert any(map(is_wall, record.entries[1::2]))


def test_it_plays_on_after_a_seat_has_gone_out():
    assert play_out(Position.start("four").without(1), [QUICK] * 4).winner in (0, 2, 3)


def test_a_seed_repeats_a_game_and_other_seeds_vary_it():
    games = [play_out(Position.start("duel"), [{"level": 2}] * 2, seed) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_weak_level_does_not_always_open_alike(level):
    position = Position.parse("duel e3,e8 10,10 - 1")
    assert len({best_move(position, level=level, seed=seed) for seed in range(60)}) > 1


def test_a_fixed_search_visits_a_fixed_number_of_nodes():
    """A change that should leave play alone must leave this alone."""
    position = Position.parse("duel e4,e6 7,7 c3h,c5v,d6h,e3h,f6h,g3h 0")
    thought = think(position, replace(LEVELS[5], depth=6, seconds=None), Random(0))
    assert (thought.move, thought.nodes) == ("d4", 680)


@pytest.mark.parametrize("budget", [{"nodes": 1}, {"seconds": 1e-6}, {"seconds": 0.02}])
def test_the_smallest_budgets_still_give_a_sensible_move(budget):
    assert best_move(Position.start("duel"), seed=0, **budget) == "e2"


def test_a_seat_that_can_only_pass_passes():
    assert best_move(Position.parse("four f1,f2,f3,f4 0,6,6,7 e1v,f1v 0")) == "pass"


def test_a_finished_position_has_no_best_move():
    with pytest.raises(IllegalMove, match="over"):
        best_move(Position.parse("duel e9,a5 0,0 - 1"))


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("level", 0),
        ("level", 6),
        ("skill", 0),
        ("skill", 21),
        ("nodes", 0),
        ("seconds", 0),
        ("seconds", float("nan")),
    ],
)
def test_a_senseless_budget_is_refused(option, value):
    with pytest.raises(ValueError, match=option):
        best_move(Position.start("duel"), **{option: value})
