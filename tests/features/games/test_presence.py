import pytest

from wallwise.features.games import actions as games
from wallwise.node import heartbeat
from wallwise.play.errors import Refusal


@pytest.fixture
def table(site):
    site.beat("a")
    site.beat("b")
    return site.start(site.guests(4))


def test_story_3_a_game_that_everyone_left_ends_and_is_scored_once(site):
    site.beat("a")
    players = [site.guest(rating=200), site.guest(rating=200)]
    game = site.play(site.start(players), moves=6)
    for seat in (0, 1):
        site.disconnect(site.sit(game, seat))
    site.wait(31, nodes="a")
    site(games.fire_deadline, game.id)
    assert site.game(game).game.result.reason == "time"
    assert sorted(site.ledger(player) for player in players) == [[200, -10], [200, 25]]


def test_story_9_a_resync_leaves_the_countdown_running(site, table):
    site.disconnect(site.sit(table, 2))
    site.wait(12, nodes="ab")
    site.disconnect(site.sit(table, 1))
    site.sit(table, 1)
    assert site.game(table).game.away_time_left(2, site.ms) == 18_000


def test_story_10_two_tabs_on_two_nodes(site, table):
    seat, player = table.game.turn, site.mover(table)
    site.sit(table, seat, node="a")
    site.disconnect(site.sit(table, seat, node="b"))
    assert not site.game(table).game.seats[seat].away
    for node in "ab":
        saved = site(games.move, table.id, player, 0, "a1h", node=node)
    assert saved.game.record.entries == ("a1h",)


def test_story_11_a_move_made_offline_is_stale(site):
    game = site.start(site.guests(2))
    player = site.mover(game)
    site.play(game, moves=2)
    with pytest.raises(Refusal) as refused:
        site(games.move, game.id, player, 0, "a1h")
    assert (refused.value.code, site.game(game).game.record.ply) == ("stale_ply", 2)


@pytest.mark.parametrize("graceful", [True, False])
def test_story_20_two_minutes_down_cost_nobody(site, graceful):
    site.beat("old")
    game = site.start(site.guests(2), bank_seconds=180)
    site.sit(game, 1 - game.game.turn, node="old")
    site.wait(10, nodes=["old"])
    if graceful:
        site(heartbeat.retire, ["old"])
    site.ms += 120_000
    site.beat("a")
    site.wait(1, nodes="a")
    after = site.game(game).game
    assert (after.move_time_left(site.ms), after.bank_left(after.turn, site.ms)) == (
        29_000,
        179_000,
    )


def test_a_deadline_waits_until_a_silent_node_is_found_dead(site, table):
    mover = table.game.turn
    site.sit(table, mover, node="b")
    site.wait(29, nodes="ab")
    site.wait(3, nodes="a")
    with pytest.raises(heartbeat.DeadlineUncertain):
        site(games.resign, table.id, table.occupants[mover - 1].player_id)
    site.wait(2, nodes="a")
    game = site.game(table).game
    assert (game.seats[mover].out, game.move_time_left(site.ms)) == (None, 30_000)
    assert game.away_time_left(mover, site.ms) == 30_000


def test_a_dead_node_gives_nothing_to_seats_on_other_nodes(site, table):
    site.sit(table, table.game.turn, node="a")
    site.wait(10, nodes="a")
    assert site.game(table).game.move_time_left(site.ms) == 20_000


def test_a_short_database_outage_reaches_seats_without_sockets(site, table):
    site.wait(29, nodes="ab")
    site.ms += 2000
    site.beat("a", interrupted=True)
    assert site(games.past_deadline) == []
    site.beat("b", interrupted=True)
    assert site.game(table).game.move_time_left(site.ms) == 30_000


def test_a_node_that_was_given_up_brings_its_sockets_back(site, table):
    site.sit(table, 0, node="b")
    site.wait(6, nodes="a")
    assert site.game(table).game.seats[0].away
    site.beat("b")
    assert not site.game(table).game.seats[0].away


def test_a_socket_that_is_behind_still_gets_the_stored_games_answer(site, table):
    mover = site.mover(table)
    site.disconnect(site.sit(table, table.game.turn - 1 if table.game.turn else 3))
    saved = site(games.move_as_seen, table, mover, 0, "a1h")
    assert (saved.game.record.ply, any(seat.away for seat in saved.game.seats)) == (1, True)
    assert site(games.move_as_seen, table, site.mover(table), 1, "c1h").game.record.ply == 2
    with pytest.raises(Refusal, match="moved on"):
        site(games.move_as_seen, table, mover, 0, "e1h")
