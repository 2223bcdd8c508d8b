"""The gallery's rules, on a real database."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from sqlalchemy import event

from tests.support.gallery import fresh_level
from wallwise.features.gallery import actions, personal, plays, store, views
from wallwise.features.gallery.entry import Bookmark, Choice
from wallwise.features.host import actions as hosts
from wallwise.features.host import gallery as hosting
from wallwise.features.host.views import log_view
from wallwise.features.players import actions as accounts
from wallwise.features.players import expiry
from wallwise.features.players import store as players_store
from wallwise.features.results import actions as results
from wallwise.lights.board import board_name
from wallwise.play.seat import DAY_MS


def publish(site, maker, level=None, title="A level"):
    level = replace(level or fresh_level(), title=title)
    return site(actions.publish, maker.id, level, board_name(level))


def solve(site, player, board, moves=3):
    site(results.record, player.id, results.Finish(board, moves, 3))


def figures(site, entry):
    entry = site(actions.find, entry.id)
    return entry.tried, entry.solved, entry.likes


def listed(site, choice=None, viewer=None, mine=False):
    """The ids on every page."""
    choice = choice or Choice()
    page = site(views.page, choice, viewer, mine)
    ids = [level["id"] for level in page["levels"]]
    after = page["next"] and Bookmark.read(page["next"])
    return ids + (listed(site, choice._replace(after=after), viewer, mine) if after else [])


@pytest.fixture
def host(site):
    host = site.guest()
    site(lambda db, _: players_store.update(db, host.id, host=True))
    return host


def test_each_player_counts_once_with_their_fewest_moves_and_the_maker_never(site):
    maker, quitter, slow, quick = site.guests(4)
    entry = publish(site, maker)
    for player in (maker, quitter, quitter, slow):
        site(results.begin, player.id, entry.board)
    for player, moves in ((maker, 3), (slow, 5), (quick, 7), (quick, 3), (quick, 5)):
        solve(site, player, entry.board, moves)
    site(results.begin, quick.id, entry.board)
    assert figures(site, entry) == (3, 2, 0)
    solvers = site(views.opened, entry.id, maker.id)["solvers"]
    assert solvers == [{"moves": 3, "players": 1}, {"moves": 5, "players": 1}]
    assert site(views.opened, entry.id, quick.id)["solvers"] is None


def test_only_a_solver_likes_and_once_even_if_they_solved_it_before_it_was_published(site):
    maker, friend, quitter = site.guests(3)
    level = fresh_level()
    for player in (maker, friend):
        solve(site, player, board_name(level))
    entry = publish(site, maker, level)
    site(results.begin, quitter.id, entry.board)
    assert site.refusal(plays.like, quitter.id, entry.id, True) == "not_solved"
    assert site.refusal(plays.like, maker.id, entry.id, True) == "own_level"
    for liked, likes in ((True, 1), (True, 1), (False, 0), (False, 0)):
        site(plays.like, friend.id, entry.id, liked)
        assert figures(site, entry) == (2, 1, likes)
        assert site(views.opened, entry.id, friend.id)["liked"] == liked


def test_every_choice_lists_each_of_its_levels_once_and_in_order(site, monkeypatch):
    monkeypatch.setattr(views, "PAGE_LENGTH", 4)
    random, fans, entries = Random(1), site.guests(2), []
    for maker in site.guests(2) * 9:
        site.ms += random.randrange(2)
        level = replace(fresh_level(random.choice([5, 9])), grade=random.choice(["easy", "hard"]))
        entry = publish(site, maker, level)
        for fan in fans[: random.randrange(3)]:
            solve(site, fan, entry.board)
            site(plays.like, fan.id, entry.id, True)
        entries.append(site(actions.find, entry.id))
    for order, size, grade in product(store.ORDERS, (None, "medium"), (None, "hard")):
        wanted = {e.id: e for e in entries if size in (None, e.size) and grade in (None, e.grade)}
        found = listed(site, Choice(order, size, grade))
        ranks = [(wanted[one].likes * (order == "liked"), wanted[one].at) for one in found]
        assert sorted(found) == sorted(wanted) != []
        assert ranks == sorted(ranks, reverse=True)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("order", store.ORDERS)
def test_a_page_is_one_stretch_of_an_index(database, order):
    queries = []
    with database.reading() as connection:
        event.listen(connection, "before_cursor_execute", lambda *call: queries.append(call[2:4]))
        for size, grade in product((None, "small"), (None, "easy")):
            store.page(connection, Choice(order, size, grade, Bookmark(1, 1, "a")), 25)
            query, values = queries[-1]
            steps = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)
            levels, makers = (step.detail for step in steps)  # a sort would be a third
            assert f"({','.join(store.ORDERS[order])})<" in levels
            assert ("size=?" in levels, "grade=?" in levels) == (bool(size), bool(grade))
            assert makers.startswith("SEARCH players")


def test_twenty_a_day_and_withdrawing_makes_no_room(site):
    maker = site.guest()
    entries = [publish(site, maker) for _ in range(20)]
    site(actions.withdraw, maker.id, entries[0].id)
    site.ms += DAY_MS - 1
    assert site.refusal(actions.check_may_publish, maker.id, "new") == "limit_reached"
    site.ms += 1
    assert site.refusal(actions.check_may_publish, maker.id, entries[0].board) is None


def test_a_banned_makers_levels_leave_and_return_unless_another_took_the_board(site):
    maker, other = site.guests(2)
    level = fresh_level()
    kept, _ = publish(site, maker), publish(site, maker, level)
    site(hosts.ban, maker.id)
    assert listed(site) == []
    assert site.refusal(views.opened, kept.id, other.id) == "not_found"
    taken = publish(site, other, level)
    site(hosts.unban, maker.id)
    assert sorted(listed(site)) == sorted([kept.id, taken.id])


def test_a_deleted_player_takes_their_levels_walks_likes_and_reports(site, host):
    maker, fan, quitter = site.guests(3)
    entry, fans_own = publish(site, maker), publish(site, fan, title="Rude")
    solve(site, fan, entry.board)
    site(plays.like, fan.id, entry.id, True)
    site(actions.report, fan.id, entry.id, "Dull")
    site(results.begin, quitter.id, entry.board)
    for hidden in (True, False):
        site(hosting.set_hidden, fans_own.id, hidden, host.id)
    assert [len(rows) for rows in site(personal.export, fan).values()] == [1, 1, 1]
    site.ms += 31 * DAY_MS
    assert site(expiry.forget_guests, [maker.id, quitter.id]) == 1
    site(accounts.delete, fan.id)
    assert (listed(site), figures(site, entry)) == ([entry.id], (1, 0, 0))
    assert site(hosting.look)["reported"] == []
    assert [one.title for one in site(hosts.read_log, None, 9)] == [None, None]


def test_a_guest_who_signs_in_keeps_their_levels_and_counts_once(site):
    guest, account, other = site.guests(3)
    entries = [publish(site, maker) for maker in (guest, account, other)]
    for entry, player in product(entries, (guest, account)):
        solve(site, player, entry.board, 3 if player is guest else 5)
        if player.id != entry.player_id:
            site(plays.like, player.id, entry.id, True)
    site(personal.take_along, guest, account)
    assert [figures(site, entry) for entry in entries] == [(0, 0, 0), (0, 0, 0), (1, 1, 1)]
    assert site(views.opened, entries[2].id, other.id)["solvers"] == [{"moves": 3, "players": 1}]
    assert set(listed(site, viewer=account.id, mine=True)) == {entries[0].id, entries[1].id}


def test_a_host_sees_reports_and_hides_or_keeps_each_level_which_is_logged_once(site, host):
    maker, one, two = site.guests(3)
    fine, rude = publish(site, maker, title="Fine"), publish(site, maker, title="Rude")
    for player, entry, reason in (
        (one, fine, ""),
        (one, rude, "a"),
        (one, rude, "b"),
        (two, rude, ""),
    ):
        site(actions.report, player.id, entry.id, reason)
    reported = site(hosting.look)["reported"]
    assert [(r["title"], r["reports"], r["reasons"]) for r in reported] == [
        ("Rude", 2, ["b"]),
        ("Fine", 1, []),
    ]
    for _ in range(2):
        site(hosting.set_hidden, rude.id, True, host.id)
        site(hosting.dismiss_reports, fine.id, host.id)
    assert (site(hosting.look)["reported"], listed(site)) == ([], [fine.id])
    assert site(views.opened, rude.id, maker.id)["state"] == "hidden"
    assert site.refusal(actions.withdraw, maker.id, rude.id) == "level_hidden"
    assert site.refusal(actions.check_may_publish, two.id, rude.board) == "level_hidden"
    log = log_view(site(hosts.read_log, None, 9))["entries"]
    assert [(e["action"], e["title"], e["by"]["id"], e["player"]["id"]) for e in log] == [
        ("keep_level", "Fine", host.id, maker.id),
        ("hide_level", "Rude", host.id, maker.id),
    ]


def test_a_host_can_page_to_every_hidden_level_and_none_opens_by_its_link(site, host, monkeypatch):
    monkeypatch.setattr(hosting, "LEVELS_SHOWN", 2)
    entries = [publish(site, maker) for maker in site.guests(4)]
    for entry in entries:
        site(hosting.set_hidden, entry.id, True, host.id)
    first = site(hosting.look)
    last = site(hosting.look, first["older"])
    assert {one["id"] for one in first["hidden"] + last["hidden"]} == {one.id for one in entries}
    assert last["older"] is None
    assert site.refusal(actions.linked_level, entries[0].path) == "not_found"


def test_switched_off_it_shows_and_takes_nothing_and_loses_nothing(site, host):
    maker, player = site.guests(2)
    entry = publish(site, maker)
    site(hosting.switch, False, host.id)
    refusals = {
        site.refusal(views.page, Choice(), None),
        site.refusal(views.opened, entry.id, None),
        site.refusal(actions.publish, maker.id, fresh_level(), "new"),
        site.refusal(plays.like, player.id, entry.id, True),
        site.refusal(actions.report, player.id, entry.id, ""),
    }
    assert refusals == {"gallery_off"}
    site(hosting.switch, True, host.id)
    assert listed(site) == [entry.id]
    log = log_view(site(hosts.read_log, None, 9))["entries"]
    assert [(e["action"], e["player"]) for e in log] == [
        ("gallery_on", None),
        ("gallery_off", None),
    ]
