"""Claims on the parts of a stored review, on both databases."""

from wallwise.features.games import store as games_store
from wallwise.features.review import shelves
from wallwise.features.review.shelves import CLAIM_MS, claim, look_up, renew, settle, stamp_of
from wallwise.features.review.store import Key
from wallwise.walls import game_text


def finished(site):
    return Key(site.win(*site.guests(2), moves=0).id, "looks 0", "now")


def test_a_part_is_one_callers_to_make_until_they_give_up_or_their_node_dies(site):
    key = finished(site)
    assert [site(claim, key), site(claim, key, node="b")] == [True, False]
    site.ms += CLAIM_MS - 1
    site(renew, key)
    site.ms += CLAIM_MS - 1
    assert not site(claim, key, node="b")
    site.ms += 1
    assert site(claim, key, node="b")
    site(settle, key, None)
    assert site(claim, key)

    site(settle, key, "[1]")
    site(settle, key, None, node="b")
    site.ms += 2 * CLAIM_MS
    assert (site(claim, key), site(look_up, key).content) == (False, "[1]")


def test_another_method_replaces_the_whole_review_and_a_deleted_game_takes_it_along(site):
    old = finished(site)
    new = old._replace(name="looks 6", stamp="later")
    site(claim, old)
    site(settle, old, "[1]")
    assert site(look_up, old._replace(stamp="later")).content is None
    assert site(claim, new)
    assert site(look_up, old).content is None

    site(settle, new, "[2]")
    site(lambda db, _: db.execute(games_store.games.delete()))
    site(settle, new, "[3]")
    assert site(look_up, new).content is None
    assert site.refusal(claim, new) == "not_found"


def test_the_stamp_changes_with_the_moves_and_with_the_method(monkeypatch):
    stamps = {stamp_of(game_text.explain(text).record) for text in ("e2 e8", "1. E2 e8", "e2 d9")}
    monkeypatch.setattr(shelves, "METHOD", b"a later release")
    assert len(stamps) == 2
    assert stamp_of(game_text.explain("e2 e8").record) not in stamps
