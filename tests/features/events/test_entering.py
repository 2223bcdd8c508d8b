import pytest

from tests.support.events import Tournament
from wallwise.features.events import entering, lifecycle, personal
from wallwise.features.games.views import seat_name
from wallwise.features.players import store as players_store
from wallwise.features.players.views import whole_export


def names(event):
    return [row["name"] for row in event.view()["standings"]]


@pytest.mark.parametrize("twin", ["Anna", " anna ", "Аnna"])
def test_a_name_is_unique_only_within_its_event(site, twin):
    one, other = Tournament(site, "swiss"), Tournament(site, "swiss")
    one.join(name="Anna")
    other.join(name="Anna")
    assert site.refusal(entering.join, one.code, site.guest(), twin) == "name_taken"
    assert names(one) == names(other) == ["Anna"]


def test_a_replaced_name_stays_replaced_in_the_standings_and_on_the_boards(site):
    event = Tournament(site, "swiss", 1)
    rude = event.join(name="Rude")
    game = site.game(event.start()["games"][0]["id"])
    site(entering.amend, event.code, rude.id, "Ruth")
    site(entering.leave, event.code, rude.id)
    event.join(rude, "Rude")
    assert names(event)[1] == seat_name(site.game(game), game.seat_of(rude.id)) == "Ruth"
    assert site.game(game).version > game.version


def test_a_name_that_the_host_locked_holds_in_events_too(site):
    event, player = Tournament(site, "swiss"), site.guest()
    site(lambda db, _: players_store.update(db, player.id, name_locked=True))
    event.join(site.profile(player).player, "Rude")
    other = Tournament(site, "swiss")
    other.join(name=player.name)
    other.join(site.profile(player).player)
    assert (names(event), names(other)) == ([player.name], [player.name, "#2"])


def test_a_removed_player_loses_their_game_and_cannot_come_back(site):
    event = Tournament(site, "swiss", 3)
    rude = event.join(name="Rude")
    event.start()
    site(entering.remove, event.code, rude.id)
    view = event.view()
    assert "Rude" not in str(view)
    assert ([row["score"] for row in view["standings"]], event.status(rude)) == (
        [1, 0, 0],
        "removed",
    )
    assert site.refusal(entering.join, event.code, rude, None) == "removed"


def test_a_closed_or_full_event_takes_back_only_its_own_players(site, monkeypatch):
    event = Tournament(site, "arena", 2)
    assert site.refusal(entering.join, event.code, site.guest(bot=True), None) == "no_bots"
    monkeypatch.setattr(entering, "PLAYERS_PER_EVENT", 2)
    assert site.refusal(entering.join, event.code, site.guest(), None) == "event_full"
    site(lifecycle.adjust, event.code, {"open": False})
    assert site.refusal(entering.join, event.code, site.guest(), None) == "joining_closed"
    site(entering.amend, event.code, event.players[0].id, paused=True)
    assert event.status(event.join(event.players[0])) == "waiting_for_start"


def test_organisers_and_entrants_are_kept_and_their_part_is_exported(site):
    event, stranger = Tournament(site, "swiss"), site.guest()
    player = event.join(name="Anna")
    ids = [event.organiser.id, player.id, stranger.id]
    assert set(site(personal.keeps, ids)) == set(ids[:2])
    assert "Anna" in str(site(whole_export, player.id))
    assert event.code in str(site(whole_export, event.organiser.id))
