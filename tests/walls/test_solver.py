"""The solver against a plain backward solution, and what its moves promise."""

import signal
import sys
import threading
from functools import cache
from itertools import count
from random import Random

import pytest

from tests.walls.backward import plies_backwards, solved_backwards
from wallwise.walls import Position, solve
from wallwise.walls.engine.races import Race
from wallwise.walls.notation import is_wall
from wallwise.walls.solver import lengths, memory, verdict_of, winning_moves

OPPOSITE = {"win": "loss", "loss": "win", "draw": "draw"}
WHOLE_BOARDS = ["duel-3x3 b1,b3 2,2 - 0", "duel-4x4 b1,b4 1,1 - 0"]
WITH_DRAWS = ["duel-4x5 b1,b5 1,1 a2v,b2h,b3v 0", "duel-4x4 a1,c2 2,1 b1h,b3v 0"]
ENDINGS = [
    "duel h6,b5 1,2 a1h,a5v,a7h,b4h,b6v,c7h,d4h,d8h,e5h,e7h,f4h,f6v,f8h,g6v,g7h,h4h,h8h 0",
    "duel c4,c2 2,1 a5h,b7v,c1h,c5v,c6h,c8h,d5h,e2v,e4v,e6v,e8h,f4h,f7h,g5v,g6h,g8h,h7h 1",
]


@cache
def verdicts_from(text):
    return solved_backwards(Position.parse(text))


def check(position, verdicts):
    verdict, move, _ = solve(position)
    assert verdict == verdicts[position] == verdict_of(position), position
    assert verdicts[position.play(move)] == OPPOSITE[verdict], position


@pytest.mark.parametrize("start", WHOLE_BOARDS + WITH_DRAWS)
def test_verdicts_and_moves_equal_the_backward_solution(start):
    verdicts, random = verdicts_from(start), Random(start)
    open_games = [position for position in verdicts if position.winner is None]
    for stocks in {position.stocks for position in open_games}:
        alike = [position for position in open_games if position.stocks == stocks]
        for position in random.sample(alike, min(len(alike), 30)):
            check(position, verdicts)


@pytest.mark.parametrize("start", WITH_DRAWS)
def test_every_draw_and_every_way_out_of_one(start):
    verdicts = verdicts_from(start)
    draws = [position for position in verdicts if verdicts[position] == "draw"]
    assert draws
    for position in {*draws, *(draw.play(move) for draw in draws for move in draw.legal_moves())}:
        check(position, verdicts)


def test_the_winning_moves_are_all_that_win():
    verdicts = verdicts_from(WITH_DRAWS[0])
    near_start = list(verdicts)[:60]
    assert {verdicts[position] for position in near_start} == set(OPPOSITE)
    for position in near_start:
        wins = [move for move in position.legal_moves() if verdicts[position.play(move)] == "loss"]
        assert winning_moves(position) == wins, position
        assert winning_moves(position, among=position.legal_moves()[::-1], most=1) == wins[-1:]


def test_a_store_that_forgets_is_still_right(monkeypatch):
    monkeypatch.setattr(memory, "_MOST_BYTES", 10_000)  # six layouts
    verdicts = verdicts_from(WITH_DRAWS[1])
    for position in list(verdicts)[:40]:
        check(position, verdicts)


@pytest.mark.parametrize("text", ENDINGS)
def test_on_a_large_board_a_verdict_follows_from_those_after_each_move(text):
    """Here most walls are never tried, since they lie outside the zone of a proof."""
    position = Position.parse(text)
    verdict, move, _ = solve(position)
    wins = winning_moves(position)
    assert (verdict, len(wins)) == ("win", 2)
    assert move in wins
    after = position.play(move)
    assert (solve(after).verdict, winning_moves(after)) == ("loss", [])


def test_a_winner_who_needs_a_wall_heads_for_the_nearest_and_so_never_goes_in_circles():
    verdicts = verdicts_from(WITH_DRAWS[1])

    @cache
    def is_near(position, moves):
        wins = [move for move in position.legal_moves() if verdicts[position.play(move)] == "loss"]
        return moves > 0 and any(leads_near(position, move, moves) for move in wins)

    def leads_near(position, move, moves):
        after = position.play(move)
        replies = map(after.play, after.legal_moves())
        return is_wall(move) or all(is_near(reply, moves - 1) for reply in replies)

    def needs_a_wall(position):
        mode, pawns, _, walls, turn = str(position).split()
        return solve(Position.parse(f"{mode} {pawns} 0,0 {walls} {turn}")).verdict != "win"

    wins = [each for each in verdicts if each.stocks == (2, 0) and each.turn == 0]
    wins = [each for each in Random(0).sample(wins, 300) if verdicts[each] == "win"]
    for position in filter(needs_a_wall, wins):
        nearest = next(moves for moves in count(1) if is_near(position, moves))
        assert leads_near(position, solve(position).move, nearest), position


@pytest.mark.parametrize("mode", ["duel", "race", "duel-11x11", "duel-3x11"])
def test_without_walls_the_winner_is_quickest_and_the_loser_slowest(mode):
    random, position = Random(mode), Position.start(mode)
    while any(position.stocks):
        position = position.play(random.choice(position.legal_moves()))
    race = Race.solved(position)
    while position.winner is None:
        plies, (verdict, move, _) = race.plies_left(position), solve(position)
        assert verdict == ("win" if plies % 2 else "loss")
        position = position.play(move)
        assert race.plies_left(position) == plies - 1


@pytest.mark.parametrize("start", WITH_DRAWS)
def test_with_walls_too_the_winner_is_quickest_and_the_loser_slowest(start):
    plies = plies_backwards(Position.parse(start))
    decided = [position for position in plies if plies[position]]
    for position in decided[:30] + Random(start).sample(decided, 150):
        is_won = plies[position] % 2
        move = lengths.quickest_win(position) if is_won else solve(position).move
        assert plies[position.play(move)] == plies[position] - 1, position
        winner = position.turn if is_won else 1 - position.turn
        for move, needed in lengths.moves_to_win(position, winner).items():
            left = plies[position.play(move)]
            wins = left is not None and left % 2 != is_won
            assert needed == ((left + 1) // 2 if wins else lengths.NEVER), (position, move)


def test_a_loser_with_too_many_walls_to_count_still_places_the_one_that_delays_most():
    position = Position.parse("duel a8,i9 0,9 b7v,c8h 1")
    assert not lengths.is_countable(position)
    assert lengths.longest_defence(position, nodes=1) == "a8h"


def test_walls_that_would_shut_a_pawn_in_count_against_the_budget():
    corridor = Position.parse("duel-3x11 a1,a11 15,15 a1v,a3v,a5v,a7v,a9v,b10h 0")
    assert not lengths.is_countable(corridor)


def test_the_budget_bounds_the_work_and_a_finished_game_needs_none():
    start = Position.start("race")
    verdict, move, nodes = solve(start, nodes=500)
    assert (verdict, move) == ("unknown", None)
    assert 500 < nodes < 600
    assert winning_moves(start, nodes=500) is None
    assert solve(Position.parse("duel e8,a2 10,10 - 0"), nodes=1)[:2] == ("win", "e9")
    assert solve(Position.parse("duel e9,a2 10,10 - 1")) == ("loss", None, 0)


def test_ctrl_c_stops_a_search():
    from wallwise.walls.solver import root

    def press_once_searching(frame, event, _):
        if event == "call" and frame.f_code.co_name == "result":
            signal.raise_signal(signal.SIGINT)

    threads, handler = threading.active_count(), signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.setprofile(press_once_searching)
    try:
        with pytest.raises(KeyboardInterrupt):
            root.prove(Position.start("duel"), 2**62)
    finally:
        sys.setprofile(None)
        signal.signal(signal.SIGINT, handler)
    assert threading.active_count() <= threads
