"""Stars, the best result, help and its day, on a real database."""

from dataclasses import replace

import pytest

from wallwise.app import FEATURES
from wallwise.features.journey.actions import pars
from wallwise.features.lessons import actions as lessons
from wallwise.features.players import actions as accounts
from wallwise.features.players import expiry
from wallwise.features.results import actions
from wallwise.features.results.actions import Finish, Help
from wallwise.node import limits
from wallwise.node.feature import Attempt

HOUR = 3_600_000


def kept(site, player):
    exported = site(actions.export, player)["lights_results"]
    return {one["board"]: (one["stars"], one["moves"]) for one in exported}


@pytest.mark.parametrize(
    ("moves", "par", "help", "stars"),
    [
        (9, 9, Help(), 3),
        (11, 9, Help(), 2),
        (9, None, Help(), 2),
        (9, 9, Help(hint=True), 1),
        (9, 9, Help(solution=True), 1),
    ],
)
def test_stars(moves, par, help, stars):
    assert Finish("a", moves, par, help).stars == stars


def test_the_best_is_kept_by_stars_and_then_by_moves(site):
    player, other = site.guests(2)
    walks = [Finish("a", 13, 9), Finish("a", 9, 9, Help(hint=True)), Finish("a", 11, 9)]
    bests = [site(actions.record, player.id, walk) for walk in [*walks, walks[0]]]
    assert [(best.stars, best.moves) for best in bests] == [(2, 13), (2, 13), (2, 11), (2, 11)]
    assert (kept(site, player), kept(site, other)) == ({"a": (2, 11)}, {})


def test_help_counts_for_a_day_which_reporting_it_does_not_lengthen(site):
    player, token = site(accounts.create_guest)
    site(actions.count_help, token, "a", Help(solution=True))
    site.ms += 23 * HOUR
    site(actions.record, player.id, Finish("a", 9, 9, Help(solution=True)))
    assert site(actions.counted_help, player.id, "a") == Help(solution=True)
    assert site(actions.counted_help, player.id, "b") == Help()
    assert site(actions.forget_old_help, 25) == 0
    site.ms += HOUR
    assert site(actions.counted_help, player.id, "a") == Help()
    site(actions.count_help, token, "a", Help(hint=True))
    assert site(actions.counted_help, player.id, "a") == Help(hint=True)
    site.ms += 25 * HOUR
    assert site(actions.forget_old_help, 25) == 1


def test_a_walk_that_waited_meets_only_the_help_before_it(site):
    player, token = site(accounts.create_guest)
    site(actions.count_help, token, "a", Help(hint=True))
    site.ms += 2 * HOUR
    assert site(actions.counted_help, player.id, "a", HOUR) == Help(hint=True)
    assert site(actions.counted_help, player.id, "a", 3 * HOUR) == Help()
    site(actions.record, player.id, Finish("b", 9, 9, Help(hint=True), waited_ms=23 * HOUR))
    assert site(actions.counted_help, player.id, "b") == Help(hint=True)
    site.ms += HOUR
    assert site(actions.counted_help, player.id, "b") == Help()


def test_past_the_limit_the_oldest_goes_but_never_the_journey_s(site, monkeypatch):
    monkeypatch.setattr(limits, "RESULTS_PER_PLAYER", 3)
    player, other = site.guests(2)
    shipped, *_ = pars()
    site(actions.record, other.id, Finish("a", 9, 9))
    for board in [shipped, "a", "b", "c"]:
        site.ms += 1
        site(actions.record, player.id, Finish(board, 9, 9))
    assert (kept(site, player).keys(), kept(site, other).keys()) == ({shipped, "b", "c"}, {"a"})


def test_a_guest_with_a_result_does_not_expire(site):
    solver, idler = site.guests(2)
    site(actions.record, solver.id, Finish("a", 9, 9))
    site.ms += 2 * expiry.GUEST_MS
    assert site(expiry.empty_guests, [solver.id, idler.id]) == [idler.id]


def test_a_guest_who_signs_in_takes_results_and_lessons_along_but_an_account_does_not(site):
    (owner, owners_token), (guest, token) = site(accounts.create_guest), site(accounts.create_guest)
    third = site.guest()
    for player, name in (owner, "Ada"), (third, "Grace"):
        site(accounts.sign_up, player.id, name, "hash")
    for player, board, moves in (
        (owner, "a", 9),
        (owner, "b", 11),
        (guest, "a", 11),
        (guest, "b", 9),
    ):
        site(actions.record, player.id, Finish(board, moves, 9))
    site(lessons.note_done, guest.id, ["lights-3", "step"], "lights")
    site(actions.count_help, token, "c", Help(solution=True))
    site(accounts.sign_in, site(accounts.find, owner.id), token)
    assert site(actions.counted_help, owner.id, "c") == Help(solution=True)
    assert kept(site, owner) == {"a": (3, 9), "b": (3, 9)}
    assert site(lessons.furthest, owner.id, "lights") == 3
    assert site(lessons.done_by, owner.id, "walls") == []
    site(accounts.sign_in, site(accounts.find, third.id), owners_token)
    assert kept(site, third) == {}


def test_later_features_hear_of_each_try_and_walk_out(site):
    heard, player = [], site.guest()
    listener = replace(FEATURES[-1], on_attempt=lambda _db, _now, attempt: heard.append(attempt))
    with site.database.writing() as connection:
        now = site.now()._replace(features=(listener,))
        actions.begin(connection, now, player.id, "a")
        actions.record(connection, now, player.id, Finish("a", 11, 9))
    assert heard == [Attempt(player.id, "a"), Attempt(player.id, "a", 11, 2)]
