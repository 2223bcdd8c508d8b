import pytest

from wallwise.db.batch import commit_together
from wallwise.db.errors import Conflict
from wallwise.db.notices import Notice, notify
from wallwise.features.players import store as players_store
from wallwise.play.errors import Refusal
from wallwise.play.player import Player


def adding(name, then_raise=None):
    def work(connection):
        players_store.add(connection, Player(name, name, name, bot=False, created_at=0))
        notify(connection, name)
        if then_raise:
            raise then_raise
        return name

    return work


def refusing(_connection):
    raise Refusal("invalid", "No.")


def stored(database, *names):
    with database.reading() as connection:
        return [name for name in names if players_store.by_name(connection, name)]


def test_a_refusal_leaves_the_rest_of_the_batch_alone(database):
    first, refused, last = commit_together(database, [adding("a"), refusing, adding("b")])
    assert (first.value, refused.error.code, last.value) == ("a", "invalid", "b")
    assert stored(database, "a", "b") == ["a", "b"]


@pytest.mark.parametrize("error", [ZeroDivisionError(), Conflict()])
def test_work_that_fails_is_rolled_back_with_its_notices_and_the_rest_commits(database, error):
    outcomes = commit_together(database, [adding("a"), adding("bad", error), adding("b")])
    assert [outcome.error for outcome in outcomes] == [None, error, None]
    assert [list(outcome.notices) for outcome in outcomes] == [[Notice("a")], [], [Notice("b")]]
    assert stored(database, "a", "bad", "b") == ["a", "b"]
