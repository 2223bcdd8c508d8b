from contextlib import closing
from importlib import import_module

import pytest

from tests.support.online import finish, start_game
from wallwise.features.calls import store as calls_store
from wallwise.features.games import actions as games
from wallwise.features.host import actions as admin
from wallwise.features.people import actions as people
from wallwise.features.people import store
from wallwise.features.players import actions as accounts
from wallwise.features.players.views import whole_export
from wallwise.play.errors import Refusal


def look(site, player, viewer=None):
    return site(people.look_at, player.id, viewer and viewer.id)


def listed(site, player, viewer=None):
    return [saved.id for _, saved in look(site, player, viewer).history.games]


def opponents(site, player):
    return [one.id for one in site(people.recent_opponents, player.id)]


def win(site, *players, **terms):
    site.wait(1)
    return site.win(*players, moves=0, **terms).id


def resign_to_the_ai(site, player):
    site.wait(1)
    game = site(games.start_local, player.id, games.start_position("duel", None), 1)
    site(games.resign, game.id, player.id)


def test_scores_and_opponents_follow_the_games_and_the_migration_finds_the_same(site):
    ann, ben, cy, di, stranger = site.guests(5)
    win(site, ann, ben)
    win(site, ann, ben, public=False, days=3)
    win(site, ben, ann, public=False)
    win(site, cy, ann, ben, di)
    site.beat("a")
    drawn = site.start([ann, di, cy, ben])
    for socket in [site.sit(drawn, seat) for seat in range(4)]:
        site.disconnect(socket)
    site.wait(31, nodes=["a"])
    assert site.game(drawn).game.result.winner is None
    win(site, di, ann)
    resign_to_the_ai(site, ann)
    site.start([ann, stranger])

    scores = [look(site, other, ann).score for other in (ben, cy, di, stranger, ann)]
    assert scores == [(2, 1, 1), (0, 1, 1), (0, 1, 1), None, None]
    assert look(site, ann, ben).score == (1, 2, 1)
    assert opponents(site, ann)[0] == di.id
    exported = site(whole_export, ann.id)["scores_against"]
    assert exported[ben.id] == {"wins": 2, "losses": 1, "draws": 1}

    site(accounts.delete, cy.id)
    site(admin.ban, di.id)
    assert opponents(site, ann) == [ben.id]
    for gone in (cy, di):
        with pytest.raises(Refusal, match="no such player"):
            look(site, gone)

    migration = import_module("wallwise.db.migrations.versions.0006_meetings")
    with site.database.writing() as connection:
        counted = sorted(connection.execute(store.meetings.select()))
        connection.execute(store.meetings.delete())
        connection.exec_driver_sql(migration.SUM_UP)
        assert sorted(connection.execute(store.meetings.select())) == counted
    assert len(counted) == 6


def test_only_ranked_games_are_named_to_those_who_did_not_play_them(site, monkeypatch):
    ann, ben, cy, di = site.guests(4)
    ranked = win(site, ann, ben)
    friendly = win(site, ann, ben, public=False)
    by_the_day = win(site, cy, ann, public=False, days=1)
    resign_to_the_ai(site, ann)
    assert listed(site, ann) == listed(site, ann, di) == [ranked]
    assert listed(site, ann, ben) == [friendly, ranked]
    assert listed(site, ann, ann) == [by_the_day, friendly, ranked]

    private = site.start([ann, ben], public=False)
    assert look(site, ann, di).ranked_game is None
    site(games.resign, private.id, ann.id)
    table = site.start([ann, ben, cy, di])
    assert look(site, ann).ranked_game == table.id
    site(games.resign, table.id, ann.id)
    assert (look(site, ann).ranked_game, listed(site, ann)) == (None, [ranked])

    monkeypatch.setattr(people, "GAMES_LOOKED_AT", 5)
    assert listed(site, ann) == []

    assert not look(site, ann).online
    site.beat("a")
    site.connect(ann.id, calls_store.topic(ann.id))
    assert look(site, ann).online


def test_the_calls_give_the_public_side_and_nothing_else(server, client):
    with closing(server.guest()) as ann, closing(server.guest()) as ben:
        game = finish(start_game(ann, ben, public=True), winner=ann)
        path, (ann_is, ben_is) = (
            f"/api/players/{ann.me['id']}",
            [{key: one.me[key] for key in ("id", "name")} for one in (ann, ben)],
        )
        seen = client.get(path).json()
        [past] = seen.pop("games")
        assert seen == {
            **ann_is,
            "bot": False,
            "rank": "Rookie",
            "points": 25,
            "record": {"wins": 1, "losses": 0, "draws": 0},
            "online": False,
            "you": False,
            "your_score": None,
            "live_game": None,
        }
        assert (past["id"], past["outcome"]) == (game["id"], "win")
        assert ben.get(path).json()["your_score"] == {"wins": 0, "losses": 1, "draws": 0}
        assert ann.get("/api/me/opponents").json() == {
            "opponents": [{**ben_is, "bot": False, "rank": "Rookie"}]
        }
        ann.delete("/api/me").raise_for_status()
        assert client.get(path).json()["error"] == "not_found"
        assert client.get(path.removeprefix("/api")).status_code == 404
        assert ben.get("/api/me/opponents").json() == {"opponents": []}
