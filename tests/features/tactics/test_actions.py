"""Tries, dailies and mining, on both databases."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from tests.support.loops import run_to_end
from tests.support.puzzles import long_puzzle
from wallwise.features.games import actions as games
from wallwise.features.players import expiry
from wallwise.features.tactics import actions, mining, store, trainer, views
from wallwise.node.settings import Settings
from wallwise.walls import Position
from wallwise.walls.puzzles import Answer, Puzzle, daily, shipped

FIRST, SECOND = date(2027, 3, 1), date(2027, 3, 2)
NEW = Puzzle(Position.parse("duel a2,i8 1,0 a7h 0"), ("a8h",), 1)


def move(site, player, task, outcome):
    tried = task.after(task.puzzle.wins[:1])
    return site(actions.note_move, player.id, task, tried, Answer(outcome))


def figures(site, player):
    return views.day_view(site(actions.own_attempts, player.id), site.now())["statistics"]


def test_a_daily_feeds_the_streak_if_opened_on_its_day_and_not_given_up(site):
    ada, bo, cy = site.guests(3)
    first = site(actions.keep_daily, FIRST)
    site(actions.open_daily, ada.id, first)
    move(site, bo, first, "solved")
    site.set_time("2027-03-02 00:05Z")
    second = site(actions.keep_daily, SECOND)
    move(site, ada, first, "lost")
    for player, task in [(ada, first), (ada, second), (cy, first)]:
        move(site, player, task, "solved")
    site(actions.give_up, bo.id, second, second.puzzle.wins[:1])
    assert figures(site, ada) == {"solved": 2, "at_first_try": 1, "streak": 2, "best_streak": 2}
    assert figures(site, cy) == {"solved": 1, "at_first_try": 1, "streak": 0, "best_streak": 0}
    site.set_time("2027-03-03 00:05Z")
    assert figures(site, bo) == {"solved": 1, "at_first_try": 1, "streak": 0, "best_streak": 1}


def test_a_stored_daily_outlasts_a_release_and_only_its_days_have_one(site, monkeypatch):
    assert site(actions.keep_daily, FIRST).puzzle == daily(FIRST)
    monkeypatch.setattr(actions, "daily", lambda _: NEW)
    assert site(actions.keep_daily, FIRST).puzzle == daily(FIRST)
    for day in (SECOND, date(2025, 12, 31)):
        assert site.refusal(actions.keep_daily, day) == "not_found"


def test_the_trainer_s_link_to_an_unfinished_daily_leads_to_that_daily(site):
    player, task = site.guest(), site(actions.keep_daily, FIRST)
    link = trainer.entry_of(task.puzzle).id
    assert site(actions.linked, link, None) == FIRST
    site(actions.open_daily, player.id, task)
    site.set_time("2027-03-02 12:00Z")
    assert site(actions.linked, link, player.id) == FIRST
    move(site, player, task, "solved")
    assert site(actions.linked, link, player.id).entry.id == link


def test_of_two_tabs_that_move_at_once_the_later_learns_nothing(site):
    player, task = site.guest(), site(actions.keep_daily, FIRST)
    move(site, player, task, "solved")
    tried = task.after(task.puzzle.wins[:1])
    assert site.refusal(actions.note_move, player.id, task, tried, Answer("lost")) == "stale_ply"
    assert site(actions.give_up, player.id, task, ()).at_first_try


@pytest.mark.parametrize("outcome", ["stalled", "unknown"])
def test_a_move_that_is_not_wrong_is_no_miss(site, outcome):
    attempt = move(site, site.guest(), site(actions.keep_daily, FIRST), outcome)
    assert (attempt.misses, attempt.moves, attempt.counted_at) == (0, (), None)


def test_nothing_is_told_or_counted_while_a_ranked_game_could_use_it(site):
    player, rival, other = site.guests(3)
    _, puzzle_id, line = long_puzzle()
    task = actions.Task(*trainer.shipped_by_id()[puzzle_id])
    site(actions.give_up, player.id, task, line)
    game = site.play(site.start([player, rival]), 8)
    assert site.refusal(actions.so_far, player.id, task) == "no_analysis"
    assert site.refusal(actions.to_move, rival.id, task, 0) == "no_analysis"
    assert site.refusal(actions.give_up, rival.id, task, line) == "no_analysis"

    position = game.game.record.position
    same = actions.Task(task.entry._replace(id="same"), replace(NEW, position=position))
    assert site.refusal(actions.to_move, other.id, same, 0) == "no_analysis"
    assert site.refusal(actions.to_move, other.id, task, 0) is None
    assert site(actions.own_attempts, rival.id) == []


def test_a_guest_with_a_result_is_kept(site):
    ids = [guest.id for guest in site.guests(2)]
    site(actions.open_daily, ids[0], site(actions.keep_daily, FIRST))
    site.set_time("2027-06-01 12:00Z")
    assert site(expiry.empty_guests, ids) == ids[1:]


def finished(site, plies):
    players = site.guests(2)
    game = site.play(site.start(players), plies)
    site.ms += 1000
    return site(games.resign, game.id, players[0].id).game.record


def test_each_game_of_some_length_is_claimed_once_when_it_has_settled(site):
    records = [finished(site, plies) for plies in (20, 4, 20)]
    site.start(site.guests(2))
    assert site(mining.waiting) == []
    site.ms += mining.SETTLING_MS
    claimed = [site(mining.claim, node=node) for node in "aba"]
    assert claimed == [records[0], records[2], None]
    assert site(mining.waiting) == []


def test_a_mined_puzzle_is_served_unless_it_is_a_twin_or_too_many(site, monkeypatch):
    mirrored = Puzzle(Position.parse("duel i2,a8 1,0 h7h 0"), ("h8h",), 1)
    site(mining.keep, [NEW, mirrored, shipped()[0]])
    monkeypatch.setattr(mining, "MINED_PUZZLES", 1)
    site(mining.keep, [replace(mirrored, wins=("c3v",))])
    [entry] = site(lambda db, _: store.mined(db))
    assert site(actions.linked, entry.id, None).puzzle == NEW

    monkeypatch.setattr(trainer, "shipped_by_id", dict)
    player = site.guest()
    assert site(actions.next_id, player.id) == entry.id
    site(actions.give_up, player.id, actions.Task(entry, NEW), NEW.wins)
    assert site.refusal(actions.next_id, player.id) == "not_found"


def test_a_node_mines_only_when_idle_and_allowed_and_else_writes_nothing(site):
    record, searched, writes = finished(site, 20), [], []
    site.ms += mining.SETTLING_MS

    async def read(use_case, *args):
        return site(use_case, *args)

    async def write(use_case, *args):
        writes.append(use_case)
        return site(use_case, *args)

    async def search(_asker, _lane, job):
        searched.append(job.args[0])
        return [NEW]

    node = SimpleNamespace(read=read, write=write, searches=SimpleNamespace(jobs=1, run=search))
    node.settings = Settings(mine_puzzles=False)
    assert mining.duties(node) == []
    node.settings = Settings()
    [duty] = mining.duties(node)
    for jobs, expected in [(1, []), (0, [record]), (0, [record])]:
        node.searches.jobs = jobs
        run_to_end(duty.run())
        assert searched == expected
    assert writes == [mining.claim, mining.keep]
