import time

import pytest

from wallwise.node.limits import Limit, TooMany
from wallwise.web.allowances import Allowances

BRIEF, LONG = Limit(2, "tries", 10), Limit(2, "tries", 1000)


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def test_a_window_opens_with_its_first_use_and_refusals_do_not_prolong_it(clock):
    allowances = Allowances(1)
    for clock[0] in (3, 4):
        allowances.spend(BRIEF, "ann")
    clock[0] = 9
    with pytest.raises(TooMany, match="in 4 s"):
        allowances.spend(BRIEF, "ann")
    clock[0] = 13
    assert allowances.count(BRIEF, "ann")


def test_only_windows_that_have_ended_are_swept_away(clock):
    allowances = Allowances(1)
    for name in ("ann", "bob"):
        allowances.count(BRIEF, name)
        allowances.count(LONG, "cat")
    clock[0] = 100
    allowances.count(BRIEF, "dan")
    assert set(allowances._windows) == {(LONG, ("cat",)), (BRIEF, ("dan",))}
    assert not allowances.left(LONG, "cat")
