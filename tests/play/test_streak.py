from datetime import date

import pytest

from wallwise.play.streak import DAY, Streak

FIRST = date(2027, 1, 1)


def calendar(marks):
    """One letter a day, ending today: Played, Bridged, or a dot."""
    days = {FIRST + number * DAY: mark for number, mark in enumerate(marks)}
    played, bridged = (frozenset(day for day in days if days[day] == mark) for mark in "PB")
    return Streak(played, bridged, local_day=max(days))


@pytest.mark.parametrize(
    ("marks", "days", "lit", "restored"),
    [
        (".", 0, False, None),
        ("PPP", 3, True, None),
        ("PPP.", 3, False, None),
        ("PPP..", 0, False, 3),
        ("PPBB.", 2, False, None),
        ("PPBB..", 0, False, 2),
        ("PP" + "." * 8, 0, False, 2),  # L+8
        ("PP" + "." * 9, 0, False, None),  # L+9
        ("PPBB" + "." * 8, 0, False, 2),  # L+8, where L was bridged
        ("PPBB" + "." * 9, 0, False, None),
        ("P" + "B" * 9 + ".P", 1, True, 2),
        ("B..", 0, False, None),  # nothing to get back
        ("P" * 12 + ".PPP", 3, True, 15),  # story 18
        ("PP.P..P", 1, True, 4),  # from the earliest break
        ("PP.PPPPP..P", 1, True, 6),  # the first break is over a week old
    ],
)
def test_the_chain_and_getting_it_back(marks, days, lit, restored):
    streak = calendar(marks)
    assert (streak.days, streak.lit) == (days, lit)
    assert (streak.restored().days if streak.to_bridge else None) == restored
    assert streak.restored().lit == lit
    assert not streak.restored().to_bridge


def test_the_flame_has_seven_looks():
    lengths = (6, 7, 29, 30, 50, 100, 200, 364, 365)
    assert [calendar("P" * days).look for days in lengths] == [0, 1, 1, 2, 3, 4, 5, 5, 6]
