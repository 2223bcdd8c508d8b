from tests.support.events import Tournament
from wallwise.features.events import rounds
from wallwise.features.games import actions as games


def test_in_an_arena_of_three_nobody_waits_twice_in_a_row(site):
    event = Tournament(site, "arena", 3)
    event.start()
    waiting = []
    for _ in range(5):
        waiting += [one.id for one in event.players if event.status(one) != "playing"]
        event.finish_games()
        event.wait(2)
    assert len(waiting) == 5
    assert all(waiting[turn] != waiting[turn + 1] for turn in range(4))


def test_two_who_have_just_met_wait_30_seconds_while_others_play(site):
    event = Tournament(site, "arena", 4, move_seconds=120)
    first, _ = event.start()["games"]
    event.lose(first["players"][0])
    event.wait(25)
    assert len(event.view()["games"]) == 1
    event.wait(7)
    assert len(event.view()["games"]) == 2


def test_resigning_early_pauses_and_a_second_early_win_is_worth_nothing(site):
    event = Tournament(site, "arena", 2)
    giver, taker = event.players
    event.start()
    for _ in range(2):
        event.lose(giver.id, moves=5)
        assert event.view(giver)["you"]["pause_reason"] == "early_resign"
        event.join(giver)
        event.wait(2)
    event.lose(giver.id, moves=6)
    assert (event.status(giver), event.scores()[taker.id]) == ("waiting_for_opponent", 4)


def test_a_player_in_another_game_is_paired_once_it_has_ended(site):
    event = Tournament(site, "arena", 2)
    busy = event.players[0]
    other_game = site.start([busy, site.guest()])
    assert (event.start()["games"], event.status(busy)) == ([], "in_other_game")
    site(games.resign, other_game.id, busy.id)
    event.wait(1)
    assert event.status(busy) == "playing"


def test_two_nodes_that_pair_at_once_start_each_game_once(site):
    event = Tournament(site, "arena", 4)
    pairs = [(1, 3), (2, 4)]
    event.node.while_pairing.append(
        lambda: site(rounds.begin_arena_games, event.code, 0, pairs, set())
    )
    assert [game["entrants"] for game in event.start()["games"]] == pairs


def test_an_outage_lengthens_it_and_the_last_games_are_played_out(site):
    event = Tournament(site, "arena", 2, minutes=5, move_seconds=120)
    site.beat("a")
    event.start()
    site.ms += 3_600_000
    site.beat("a")
    event.wait(0)
    assert event.view()["ends_ms"] == 300_000
    for _ in range(3):
        site.play(event.view()["games"][0]["id"])
        event.wait(100)
    assert (event.view()["state"], event.view()["final"]) == ("over", False)
    event.lose(event.players[0].id)
    event.wait(5)
    assert (event.view()["final"], event.scores()[event.players[1].id]) == (True, 2)
