import pytest
from hypothesis import given
from hypothesis import strategies as st

from wallwise.play import standings
from wallwise.play.standings import Meeting, Solve


def rows(table):
    return [(one.entrant, one.place, one.score, *one.tie_breaks) for one in table]


def test_a_swiss_counts_wins_halves_and_byes_and_a_bye_adds_nothing_to_a_tie_break():
    meetings = [
        Meeting(1, 1, 2, winner=1),
        Meeting(1, 3, 4),
        Meeting(1, 5, None),
        Meeting(2, 5, 1, winner=1),
        Meeting(2, 2, 3, winner=2),
        Meeting(2, 4, None),
        Meeting(3, 1, 4, finished=False),
    ]
    assert rows(standings.swiss(range(1, 6), meetings)) == [
        (1, 1, 2, 2, 2),
        (4, 2, 1.5, 0.5, 0),
        (2, 3, 1, 2.5, 1),
        (5, 4, 1, 2, 0),
        (3, 5, 0.5, 2.5, 0),
    ]


def test_those_who_are_level_share_a_place_and_the_next_one_is_left_out():
    meetings = [Meeting(1, 1, 2, winner=1), Meeting(1, 3, 4, winner=3)]
    assert [one.place for one in standings.swiss(range(1, 5), meetings)] == [1, 1, 3, 3]


def test_someone_who_takes_no_place_still_counts_as_an_opponent():
    meetings = [Meeting(1, 1, 2, winner=1), Meeting(2, 1, 3, winner=1)]
    assert rows(standings.swiss([2, 3], meetings)) == [(2, 1, 0, 2, 0), (3, 1, 0, 2, 0)]


@pytest.mark.parametrize(
    ("results", "score"),
    [
        ("W W W W", 12),
        ("W W L W", 6),
        ("W W D W", 7),
        ("E E", 2),
        ("E W W", 6),
        ("W W E W", 10),
        ("W E W W", 10),
    ],
)
def test_an_arena_doubles_a_row_of_wins_and_early_wins_stay_out_of_it(results, score):
    winners = {"W": 1, "E": 1, "L": 2, "D": None}
    meetings = [Meeting(0, 1, 2, winners[one], early=one == "E") for one in results.split()]
    assert standings.arena([1], meetings)[0].score == score


def test_an_early_win_counts_once_against_each_opponent():
    meetings = [Meeting(0, 1, other, 1, early=True) for other in (2, 3, 2)]
    assert standings.arena([1], meetings)[0].score == 4


def test_ties_in_an_arena_go_by_wins_and_then_by_fewer_games():
    draws = [Meeting(0, 1, 9), Meeting(0, 1, 9)]
    wins = [Meeting(0, 2, 9, 2), Meeting(0, 2, 9, 9), Meeting(0, 3, 9, 3)]
    assert [one.entrant for one in standings.arena([1, 2, 3], draws + wins)] == [3, 2, 1]


def test_a_race_goes_by_levels_then_moves_over_par_then_time():
    solves = [Solve(1, 0, 10), Solve(2, 9, 50), Solve(2, 9, 90), Solve(3, 2, 5), Solve(4, 0, 9)]
    table = standings.race(range(1, 7), solves)
    assert [one[:2] for one in table] == [(2, 1), (4, 2), (1, 3), (3, 4), (5, 5), (6, 5)]


@given(st.lists(st.tuples(st.permutations(range(1, 7)), st.sampled_from([0, 1, None]))))
def test_each_swiss_game_gives_one_point_in_any_order(games):
    meetings = [
        Meeting(1, first, second, None if seat is None else (first, second)[seat])
        for (first, second, *_), seat in games
    ]
    table = standings.swiss(range(1, 7), meetings)
    assert sum(one.score for one in table) == len(meetings)
    assert table == standings.swiss(range(1, 7), meetings[::-1])
