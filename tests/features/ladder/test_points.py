import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier
from zoneinfo import ZoneInfo

from wallwise.db.batch import commit_together
from wallwise.db.database import Database
from wallwise.features.games import actions as games
from wallwise.features.games import history
from wallwise.features.ladder import actions as ladder
from wallwise.features.ladder import store as ladder_store
from wallwise.features.players import actions as accounts

CASES = json.loads((Path(__file__).parents[2] / "cases" / "points.json").read_text())["games"]


def changes(game):
    return [occupant.points_change for occupant in game.occupants]


def test_case_friend_room(site):
    [case] = [case for case in CASES if not case["public"]]
    players = [site.guest(rating) for rating in case["points"]]
    site.win(*players, public=False)
    gained = [site.profile(player).player.points - 200 for player in players]
    assert gained == case["change"]
    assert site.profile(players[0]).player.wins == 1


def test_a_run_wears_down_survives_a_short_game_and_ends_with_another_opponent(site):
    one, other, third = (site.guest(rating=600) for _ in range(3))
    played = [site.win(one, other, moves=6) for _ in range(3)]
    assert played[-1].occupants[0].rematch_worth == 13
    assert changes(site.win(one, third, moves=5)) == [0, 0]
    assert changes(site.win(one, other, moves=6)) == [13, -10]
    site.win(one, third, moves=6)
    assert changes(site.win(one, other, moves=6)) == [25, -10]
    assert changes(site.win(other, one, moves=6)) == [13, -10]


def test_the_taper_and_the_leaderboards_go_by_the_site_day(site):
    site.zone = ZoneInfo("Asia/Tokyo")
    site.set_time("2027-03-01 14:50Z")
    winner, loser = site.guest(rating=4000), site.guest(rating=4000)
    for game_id, change in (("won", 1500), ("lost", -1000)):
        entry = ladder_store.Entry(winner.id, game_id, change, at=0)
        site(
            lambda connection, now, entry=entry: ladder_store.record(
                connection, entry, now.site_day
            )
        )
    assert changes(site.win(winner, loser)) == [13, -10]
    site.set_time("2027-03-01 15:00Z")
    assert changes(site.win(winner, loser)) == [25, -10]
    boards = [site(ladder.leaderboard, period, loser) for period in ("today", "week", "all")]
    assert [[one.points for one in board.leaders] for board in boards] == [
        [25],
        [538],
        [4538, 3980],
    ]
    assert [board.own_points for board in boards[:2]] == [-10, -20]


def test_deleting_an_account_is_a_walk_out_that_still_pays_the_winner(site):
    leaver, stayer = site.guests(2)
    game = site.play(site.start([leaver, stayer]), moves=6)
    site(accounts.delete, leaver.id)
    assert site.ledger(stayer) == [25]
    assert site.game(game).occupants[0].name is None


def test_story_12_two_games_of_one_player_end_at_the_same_moment(site, database_url):
    player, rival, *others = (site.guest(rating=200) for _ in range(5))
    table = site.play(site.start([player, *others]), moves=16)
    for leaver in (player, *others[:1]):
        site(games.resign, table.id, leaver.id)
    duel = site.play(site.start([player, rival]), moves=6)
    together = Barrier(2)

    def end(game, loser):
        def work(connection):
            return games.resign(connection, site.now(), game.id, loser.id)

        with closing(Database(database_url)) as node:
            together.wait()
            return commit_together(node, [work], alone=False)[0].error

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(end, (table, duel), (others[1], rival))) == [None, None]
    assert sorted(site.ledger(player)) == [-25, 25, 200]
    assert site.profile(player).player.points == 200


def test_history_comes_in_pages_newest_first(site, monkeypatch):
    monkeypatch.setattr(history, "HISTORY_PAGE", 2)
    one, other = site.guests(2)
    played = []
    for _ in range(5):
        played.insert(0, site.win(one, other, moves=0).id)
        site.wait(1)
    pages = [site(history.history_page, one.id, None)]
    while pages[-1].next:
        pages.append(site(history.history_page, one.id, pages[-1].next))
    assert [saved.id for page in pages for _, saved in page.games] == played
    assert len(pages) == 3
