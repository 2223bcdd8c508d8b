from itertools import combinations

import pytest

from tests.support.events import Tournament
from wallwise.features.events import entering, lifecycle, rounds
from wallwise.features.games import actions as games
from wallwise.features.games.fair_play import check_fair
from wallwise.features.players import actions as accounts
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import rematches
from wallwise.play.errors import Refusal


def refusal_of(action):
    with pytest.raises(Refusal) as refused:
        action()
    return refused.value.code


@pytest.mark.parametrize(("players", "played"), [(2, 1), (3, 3), (5, 5), (6, 5)])
def test_the_rounds_are_cut_so_that_everyone_meets_everyone_once(site, players, played):
    event, met = Tournament(site, "swiss", players, rounds=15), []
    for _ in range(played):
        met += [frozenset(game["players"]) for game in event.start()["games"]]
        event.finish_games()
    everyone = combinations((player.id for player in event.players), 2)
    assert sorted(met, key=sorted) == sorted(map(frozenset, everyone), key=sorted)
    view = event.view()
    assert (view["state"], view["final"], view["rounds"]) == ("over", True, played)


def test_a_game_has_the_events_terms_and_names(site):
    event = Tournament(site, "swiss", mode="race", move_seconds=120, bank_seconds=600)
    anna, ben = event.join(name="Anna"), event.join(name="Ben")
    site(rooms.quick_play, anna, "duel")
    event.start()
    game = site.game(event.view(anna)["your_game"])
    assert {one.alias for one in game.occupants} == {"Anna", "Ben"}
    assert (game.event, game.game.record.start.mode.name) == (event.code, "race")
    assert (game.game.seats[0].move_ms, game.game.seats[0].bank_ms) == (120_000, 600_000)
    assert site.calls(ben) == {f"game:{game.id}": "round"}
    assert (site.profile(anna).live_game, site.profile(anna).rooms) == (game.id, [])
    position = site.play(game, 8).game.record.position
    assert site.refusal(check_fair, None, [position]) == "no_analysis"
    assert site.refusal(check_fair, ben.id, []) == "no_analysis"
    event.lose(ben.id)
    assert (site.ledger(anna), site.profile(anna).streak.days, site.calls(ben)) == ([], 1, {})
    assert site.refusal(rematches.ask, game.id, anna.id) == "no_rematch"
    assert site.refusal(rematches.regroup, game.id, anna) == "no_rematch"


def test_two_presses_start_one_round(site):
    event = Tournament(site, "swiss", 4)
    pairs = [(1, 2), (3, 4)]
    event.node.while_pairing.append(lambda: site(rounds.begin_round, event.code, 1, 3, pairs))
    assert [game["entrants"] for game in event.start()["games"]] == pairs
    assert refusal_of(event.start) == "not_finished"
    event.finish_games()
    event.run(rounds.start_round(event.node, event.code, 0))
    assert event.view()["round"] == 1


def test_whoever_comes_or_goes_during_the_pairing_is_paired_as_they_then_are(site):
    event = Tournament(site, "swiss", 4)
    leaver = event.players[0]
    event.node.while_pairing += [event.join, lambda: site(entering.leave, event.code, leaver.id)]
    assert {one for game in event.start()["games"] for one in game["entrants"]} == {2, 3, 4, 5}


def test_the_paused_the_late_and_those_in_another_game_are_told_why_they_wait(site):
    event = Tournament(site, "swiss", 5)
    paused, elsewhere, *others = event.players
    assert event.status(paused) == "waiting_for_start"
    site(entering.leave, event.code, paused.id)
    site.start([elsewhere, site.guest()])
    event.start()
    late = event.join()
    statuses = [event.status(one) for one in (paused, elsewhere, late)]
    assert statuses == ["paused", "in_other_game", "next_round"]
    assert sorted(map(event.status, others)) == ["bye", "playing", "playing"]
    event.finish_games()
    assert sorted(map(event.status, others)) == ["bye", "round_done", "round_done"]


def test_missing_a_round_gains_no_point_and_no_bye(site):
    event = Tournament(site, "swiss", 5)
    dodger = event.players[-1]
    site(entering.leave, event.code, dodger.id)
    event.start()
    event.finish_games()
    event.join(dodger)
    event.start()
    assert (event.scores()[dodger.id], event.status(dodger)) == (0, "playing")


def test_whoever_lets_the_first_move_run_out_loses_and_is_paused(site):
    event = Tournament(site, "swiss", 4)
    unplayed, begun = event.start()["games"]
    site.play(begun["id"], 2)
    event.wait(41)
    paused = [row["id"] for row in event.view()["standings"] if row["paused"]]
    assert paused == unplayed["players"][:1]
    assert [game["winner"] for game in event.view()["games"]] == [1, 1]


def test_auto_starts_a_round_20_seconds_after_the_last_and_afresh_after_an_outage(site):
    event = Tournament(site, "swiss", 4, auto=True)
    site.beat("a")
    event.start()
    event.finish_games()
    site.ms += 60_000
    site.beat("a")
    event.wait(19)
    assert (event.view()["round"], event.view()["next_round_ms"]) == (1, 1000)
    event.wait(1)
    assert (event.view()["round"], event.view()["next_round_ms"]) == (2, None)


def test_auto_waits_for_enough_players(site):
    event = Tournament(site, "swiss", 3, auto=True)
    event.start()
    event.finish_games()
    for player in event.players[:2]:
        site(entering.leave, event.code, player.id)
    event.wait(25)
    assert (event.view()["round"], refusal_of(event.start)) == (1, "too_few_players")
    event.join(event.players[0])
    event.wait(20)
    assert event.view()["round"] == 2


def test_a_deleted_players_opponents_keep_their_scores_and_tie_breaks(site):
    event = Tournament(site, "swiss", 4)
    event.start()
    event.finish_games()
    top, other = event.start()["games"]
    event.lose(other["players"][0])
    site(accounts.delete, top["players"][0])
    table = event.view()["standings"]
    assert [row["score"] for row in table] == [2, 1, 1, 0]
    assert sum(row["tie_break"] for row in table) == 2 * (2 + 1 + 1 + 0)
    assert [row["name"] for row in table if row["id"] is None] == ["Deleted player"]
    assert site.game(top["id"]).occupants[0].alias is None


def test_without_its_organiser_a_waiting_event_is_cancelled_and_a_running_one_finishes(site):
    waiting, running = Tournament(site, "swiss", 2), Tournament(site, "swiss", 4, rounds=2)
    running.start()
    for event in (waiting, running):
        site(accounts.delete, event.organiser.id)
    running.finish_games()
    running.wait(20)
    running.finish_games()
    assert (waiting.view()["cancelled"], running.view()["round"]) == (True, 2)
    assert running.view()["final"]


def test_games_that_began_before_the_end_count(site):
    event = Tournament(site, "swiss", 4)
    game = event.start()["games"][0]
    site(lifecycle.end, event.code)
    assert (event.view()["state"], event.view()["final"]) == ("over", False)
    site(games.resign, game["id"], game["players"][0])
    event.finish_games()
    assert (event.view()["final"], event.scores()[game["players"][1]]) == (True, 1)
    assert refusal_of(event.start) == refusal_of(event.join) == "event_over"


def test_an_event_waits_30_days_for_its_start(site):
    event = Tournament(site, "swiss", 2)
    event.wait(30 * 86_400 - 1)
    assert event.view()["state"] == "waiting"
    event.wait(1)
    assert event.view()["cancelled"]
