"""The level follows first tries, and the trainer follows the level."""

from datetime import date

import pytest

from wallwise.features.tactics.store import Attempt, Entry
from wallwise.features.tactics.trainer import choose, level_after, shipped_by_id
from wallwise.walls.puzzles import shipped

POOL = [Entry(f"{d}{n}", f"key{d}{n}", d) for d in range(1, 21) for n in "abcdefgh"]


def tried(*results):
    """Each is a difficulty, made negative if the first try failed."""
    return [
        Attempt(Entry(str(at), str(at), abs(one)), state="solved", misses=one < 0, counted_at=at)
        for at, one in enumerate(results)
    ]


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ((), 1),
        ((1, 2, 3, 4), 5),
        ((1, 2, 3, 4, -5), 3),
        ((-1, -1), 1),
        ((1, 2, 3, 4, 1), 5),
        ((1, 2, 3, 4, -9), 5),
        ((*range(1, 21), 20), 20),
    ],
)
def test_the_level_follows_the_first_tries_that_say_something(results, level):
    assert level_after(tried(*results)) == level_after(reversed(tried(*results))) == level


def test_a_daily_leaves_the_level_alone():
    daily = Entry("2027-03-01", "key", 1, date(2027, 3, 1))
    assert level_after([Attempt(daily, state="solved", counted_at=1)]) == 1


def test_a_player_is_led_to_their_limit_and_meets_no_puzzle_twice():
    attempts = []
    while entry := choose(POOL, attempts, (), "ada"):
        state = "solved" if entry.difficulty <= 8 else "shown"
        attempts.append(Attempt(entry, state=state, counted_at=len(attempts)))
    served = [attempt.entry for attempt in attempts]
    assert [entry.difficulty for entry in served[:13]] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 7, 8, 9, 7]
    assert sorted(served) == sorted(POOL)


def test_a_first_try_under_way_comes_back_and_a_coming_daily_comes_last():
    assert choose(POOL, [Attempt(POOL[-1], moves=("e4h", "e5"))], (), "ada") == POOL[-1]
    easy, hard = POOL[0], POOL[-1]
    assert choose([easy, hard], [], {easy.key}, "ada") == hard
    assert choose([easy], [], {easy.key}, "ada") == easy


def test_every_shipped_puzzle_has_a_link_of_its_own():
    assert len(shipped_by_id()) == len(shipped())
