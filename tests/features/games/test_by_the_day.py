import pytest

from wallwise.features.calls import actions as calls
from wallwise.features.games import actions as games
from wallwise.features.games.fair_play import check_fair
from wallwise.features.games.store import topic
from wallwise.features.players import actions as accounts
from wallwise.features.review import actions as review
from wallwise.features.rooms import actions as rooms
from wallwise.node import heartbeat
from wallwise.play.events import Dropped

HOUR = 3600
DAY = 24 * HOUR
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def started(site, days=1, **options):
    """The game, its mover and the other player."""
    players = [site.guest(), site.guest(**options)]
    game = site.start(players, public=False, days=days)
    return game, players[game.game.turn], players[1 - game.game.turn]


def hours_left(site, game):
    return site.game(game).game.move_time_left(site.ms) / 1000 / HOUR


def test_story_1_it_ends_at_its_deadline_before_the_first_move_and_both_are_told(site):
    game, mover, other = started(site, days=3)
    assert (game.terms.kind, game.days, hours_left(site, game)) == ("days", 3, 72)
    site.wait(3 * DAY)
    assert not site.game(game).game.over
    site.wait(1)
    result = site.game(game).game.result
    assert (result.winner, result.reason) == (1 - game.game.turn, "time")
    assert site.calls(mover) == site.calls(other) == {topic(game.id): "ended"}
    assert site.ledger(other) == []
    assert site.profile(other).player.wins == 1


def test_the_mover_is_called_and_once_more_with_a_quarter_of_the_time_left(site):
    game, mover, other = started(site)
    about = topic(game.id)
    assert site.calls(mover) == {about: "turn"}
    site(calls.mark_seen, mover.id, about, site.ms)
    site.wait(18 * HOUR - 1)
    assert site.calls(mover) == {}
    site.wait(1)
    assert site.calls(mover) == {about: "reminder"}
    site(calls.mark_seen, mover.id, about, game.started_at)  # the older call, from a stale tab
    assert site.calls(mover) == {about: "reminder"}
    site(calls.mark_seen, mover.id, about, site.ms)
    site.wait(HOUR)
    assert site.calls(mover) == {}

    site.play(game)
    assert (site.calls(mover), site.calls(other)) == ({}, {about: "turn"})
    site.wait(HOUR)
    site.play(game)  # story 6: no reminder for a move that was made
    site(calls.mark_seen, mover.id, about, site.ms)
    site.wait(17.5 * HOUR)
    assert site.calls(mover) == site.calls(other) == {}


def test_story_3_only_an_outage_across_the_deadline_moves_it(site):
    game, _, _ = started(site)
    site.ms += 23 * HOUR * 1000
    site(heartbeat.retire_all)
    assert site.game(game) == game
    site.ms += 5 * HOUR * 1000
    site(heartbeat.retire_all)
    assert hours_left(site, game) == 12
    site.wait(HOUR)
    site(heartbeat.retire_all)
    assert hours_left(site, game) == 11
    site.play(game)
    assert hours_left(site, game) == 24


@ON_SQLITE
def test_the_death_of_one_node_of_two_is_no_outage_for_it(site):
    game, _, _ = started(site)
    site.ms += (DAY - 2) * 1000
    site.wait(1, nodes="ab")
    site.wait(8, nodes="a")
    assert site.game(game).game.result.reason == "time"


@ON_SQLITE
def test_it_leaves_the_live_seat_and_the_place_in_a_public_room_alone(site):
    player, friend = site.guests(2)
    queue = site(rooms.quick_play, player, "duel")
    game = site.start([player, friend], public=False, days=7)
    assert site.profile(player).live_game is None
    live = site(rooms.join, site.guest(), queue.code).game_id
    assert site.profile(player).live_game == live
    assert site.start([player, friend], public=True, days=1).days == 1
    assert game.game.after(Dropped(0), site.ms) == game.game


@ON_SQLITE
def test_it_neither_extends_nor_ends_a_run(site):
    winner, loser = site.guests(2)
    for _ in range(3):
        site.win(winner, loser)
    site.win(winner, site.guest(), days=1)
    site.win(winner, loser, days=1)
    site.win(winner, loser)
    assert sorted(site.ledger(winner)) == [13, 25, 25, 25]


def test_only_the_days_of_a_players_own_moves_against_a_person_are_played(site):
    game, first, second = started(site, days=3)
    against_bot, _, _ = started(site, days=7, bot=True)
    for _ in range(3):
        site.wait(DAY)
        site.play(game)
        site.play(against_bot)
    site.wait(DAY)
    site(games.resign, game.id, second.id)

    def played(player_id):
        return sorted(day.day for day in site.profile(site(accounts.find, player_id)).streak.played)

    assert (played(first.id), played(second.id)) == ([2, 4], [3])
    assert [played(one) for one in against_bot.player_ids] == [[], []]


def test_its_players_get_no_help_with_it_but_may_analyse_anything_else(site):
    game, mover, other = started(site)
    opening = site.play(game, moves=6).game.record.position
    assert site.refusal(check_fair, mover.id, [opening]) is None
    current = site.play(game).game.record.position
    for player in (mover, other):
        assert site.refusal(check_fair, player.id, [opening, current]) == "no_analysis"
        assert site.refusal(check_fair, player.id, [opening]) is None
    assert site.refusal(check_fair, site.guest().id, [current]) is None
    assert site.refusal(review.game_to_help, game.id, mover.id) == "no_hint"
    assert site.refusal(review.finished_game, game.id) == "not_finished"
    assert site.refusal(games.undo, game.id, mover.id, 7) == "no_undo"
    site(games.resign, game.id, mover.id)
    assert site.refusal(check_fair, mover.id, [current]) is None


def test_deleting_an_account_resigns_and_leaves_no_name_in_the_others_call(site):
    game, mover, other = started(site)
    site(accounts.delete, mover.id)
    assert site.game(game).game.result.reason == "resigned"
    [call] = site(lambda db, _: calls.store.unseen(db, other.id))
    assert (call.kind, call.other_name) == ("ended", None)
