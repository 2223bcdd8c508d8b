import pytest

from wallwise.features.games import actions as games
from wallwise.features.games import store as games_store
from wallwise.features.players import expiry
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import lobby, presence

DAY = 24 * 3600


def offer(site, player, days=1, mode="duel"):
    return site(rooms.create, player, mode, public=True, days=days)


def test_an_offer_waits_a_week_with_nobody_connected_and_so_does_a_friend_room(site):
    host = site.guest()
    offered = [offer(site, host, days) for days in (7, 1)]
    friendly = site(rooms.create, host, "race", days=3)
    site.wait(7 * DAY - 1)
    seen = site(lobby.look)
    assert ({room.code for room in seen.offers}, seen.rooms) == ({r.code for r in offered}, [])
    assert site(rooms.find, friendly.code).waiting
    site.ms += 1000  # even before the sweep
    assert site.refusal(rooms.join, site.guest(), friendly.code) == "room_closed"
    site.wait(0)
    assert site(lobby.look).offers == site.profile(host).rooms == []


def test_story_4_one_taker_starts_the_game_and_the_host_is_called(site):
    host, first, second = site.guests(3)
    room = offer(site, host)
    site.wait(DAY)
    game = site.game(site(rooms.join, first, room.code).game_id)
    assert site.refusal(rooms.join, second, room.code) == "room_full"
    assert site(rooms.join, first, room.code).game_id == game.id
    called = "turn" if site.mover(game) == host.id else "filled"
    assert site.calls(host) == {games_store.topic(game.id): called}


def test_offers_never_merge_and_outlive_live_games_and_quick_play_takes_none(site):
    first, second, quick = site.guests(3)
    site.beat("a")
    for player in (first, second):
        site.connect(player.id, f"room:{offer(site, player).code}")
    queue = site(rooms.quick_play, quick, "duel")
    assert (queue.days, len(queue.members)) == (None, 1)
    assert site(rooms.quick_play, first, "duel").game_id
    assert len(site(lobby.look).offers) == 2


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_three_offers_and_fifty_in_all(site):
    keen, friend = site.guests(2)
    friendly = site(rooms.create, keen, "duel", days=1)
    offers = [offer(site, keen) for _ in range(3)]
    assert site.refusal(rooms.create, keen, "duel", public=True, days=3) == "limit_reached"
    played = [site.start([site.guest(), keen], public=False, days=1) for _ in range(47)]
    assert site.refusal(rooms.create, keen, "duel", days=1) == "limit_reached"
    assert site.refusal(rooms.join, keen, offer(site, friend).code) == "limit_reached"
    assert site.refusal(rooms.join, friend, friendly.code) == "limit_reached"
    assert site(rooms.join, friend, offers[0].code).game_id
    site(games.resign, played[0].id, keen.id)
    assert site(rooms.join, friend, friendly.code).game_id


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_terms_that_make_no_game_by_the_day(site):
    player = site.guest()
    assert site.refusal(rooms.create, player, "four", days=1) == "invalid"
    assert site.refusal(rooms.create, player, "duel", bank_seconds=180, days=1) == "invalid"
    assert (
        site.refusal(rooms.join, site.guest(bot=True), offer(site, player).code)
        == "bots_not_ranked"
    )


def test_story_2_nothing_is_cleaned_up_while_an_offer_or_a_game_needs_it(site, monkeypatch):
    monkeypatch.setattr(expiry, "GUEST_MS", 1000)
    host, idle, taker = site.guests(3)
    room = offer(site, host, days=7)
    site.wait(6 * DAY)
    assert site(expiry.empty_guests, [host.id, idle.id]) == [idle.id]
    game = site(rooms.join, taker, room.code).game_id
    for _ in range(4):
        site.wait(6 * DAY)
        site.play(game)
    assert site(presence.forget_closed, 10) == 0
    site(games.resign, game, host.id)
    site.wait(7 * DAY)
    assert site(presence.forget_closed, 10) == 0
    site.wait(1)
    assert site(presence.forget_closed, 10) == 1
