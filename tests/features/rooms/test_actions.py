import pytest

from wallwise.features.games import actions as games
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import lobby, rematches
from wallwise.features.rooms.store import topic
from wallwise.play.errors import Refusal


def refusal(site, *call):
    with pytest.raises(Refusal) as refused:
        site(*call)
    return refused.value.code


def test_a_code_is_read_as_people_type_it(site):
    room = site(rooms.create, site.guest(), "race", stock=10)
    typed = f" {room.code[:3].lower()} – {room.code[3:]}\n"
    assert site(rooms.find, typed).stock == 10
    assert refusal(site, rooms.find, "ABC10O") == "not_found"


def test_four_always_has_five_minutes(site):
    assert site(rooms.create, site.guest(), "four", bank_seconds=180).bank_seconds == 300


def test_quick_play_joins_the_oldest_room_of_its_mode_and_never_oneself(site):
    first, second, racer, newcomer = site.guests(4)
    site(rooms.quick_play, racer, "race")
    oldest = site(rooms.quick_play, first, "duel")
    assert site(rooms.quick_play, first, "duel").members == oldest.members
    site.wait(1)
    site(rooms.create, second, "duel", public=True)
    joined = site(rooms.quick_play, newcomer, "duel")
    assert (joined.code, site.game(joined.game_id).terms.kind) == (oldest.code, "public")
    assert [room.members[0].player_id for room in site(lobby.look).rooms] == [racer.id, second.id]


def test_someone_who_has_gone_is_not_seated_and_their_room_leaves_the_lobby(site):
    site.beat("a")
    gone, stays, newcomer = site.guests(3)
    room = site(rooms.quick_play, gone, "duel")
    site.connect(stays.id, topic(site(rooms.quick_play, stays, "race").code))
    site.disconnect(site.connect(gone.id, topic(room.code)))
    site.wait(29)
    assert site(rooms.quick_play, newcomer, "duel").game_id is None
    site.connect(newcomer.id, topic(room.code))
    site(rooms.leave, newcomer.id, room.code)
    site.wait(1)
    assert [room.mode for room in site(lobby.look).rooms] == ["race"]
    assert site(lobby.look).online == 2


@pytest.mark.parametrize("noticed", [True, False])
def test_story_6_no_clock_runs_until_the_host_is_back(site, noticed):
    site.beat("a")
    host, friend = site.guests(2)
    room = site(rooms.create, host, "duel")
    socket = site.connect(host.id, topic(room.code))
    if noticed:
        site.disconnect(socket)
    site.wait(6)
    assert site(rooms.join, friend, room.code).game_id is None
    site.wait(5)
    site.connect(host.id, topic(room.code))
    game = site.game(site(rooms.find, room.code).game_id).game
    assert game.move_time_left(site.ms) == 30_000


def test_a_friend_room_waits_a_day(site):
    room = site(rooms.create, site.guest(), "four")
    site.wait(24 * 3600 - 1)
    assert site(rooms.join, site.guest(), room.code).waiting
    site.wait(1)
    assert refusal(site, rooms.join, site.guest(), room.code) == "room_closed"


def test_a_player_holds_one_live_seat(site):
    host, friend, rival = site.guests(3)
    room = site(rooms.create, host, "duel")
    site(rooms.quick_play, host, "race")
    site.start([host, rival], public=False)
    assert site(lobby.look).rooms == []
    assert refusal(site, rooms.quick_play, host, "duel") == "already_playing"
    assert site(rooms.join, friend, room.code).game_id is None


def test_bots_sit_only_in_friend_rooms(site):
    bot, person = site.guest(bot=True), site.guest()
    public = site(rooms.quick_play, person, "duel")
    assert refusal(site, rooms.join, bot, public.code) == "bots_not_ranked"
    site.win(person, bot, public=False)
    assert site.profile(person).streak.days == 0


def test_the_ai_fills_a_friend_room_and_only_people_have_clocks(site):
    host, friend = site.guests(2)
    room = site(rooms.create, host, "four")
    site(rooms.join, friend, room.code)
    assert refusal(site, rooms.fill_with_ai, friend.id, room.code, 1) == "not_host"
    saved = site.game(site(rooms.fill_with_ai, host.id, room.code, 3).game_id)
    assert [occupant.ai_skill for occupant in saved.occupants] == [None, None, 3, 3]
    assert [seat.bank_ms for seat in saved.game.seats] == [300_000, 300_000, None, None]


def test_story_13_both_press_rematch_twice(site):
    one, other = site.guests(2)
    first = site.win(one, other, bank_seconds=180)
    asked = [site(rematches.ask, first.id, player.id) for player in (one, one, other, other)]
    assert [game.next_game for game in asked[:3]] == [None, None, asked[3].next_game]
    [second] = site(games.live_games, one.id)
    position = second.game.record.position
    assert (second.id, second.bank_seconds) == (asked[3].next_game, 180)
    assert (position.walls, position.stocks) == ((), (10, 10))
    assert position.turn == 1 - first.game.record.start.turn


def test_no_rematch_starts_against_someone_who_asked_and_left(site):
    site.beat("a")
    one, other = site.guests(2)
    game = site.win(one, other)
    socket = site.sit(game, 0)
    site(rematches.ask, game.id, one.id)
    site.disconnect(socket)
    asked = site(rematches.ask, game.id, other.id)
    assert (asked.next_game, asked.occupants[0].gone) == (None, True)
    site.wait(30)
    assert site(rematches.ask, game.id, one.id).next_game is None


def test_a_host_who_is_alone_with_the_ai_plays_a_plain_game_against_it(site):
    host = site.guest()
    room = site(rooms.fill_with_ai, host.id, site(rooms.create, host, "four").code, 3)
    assert (site.game(room.game_id).terms.kind, site.profile(host).live_game) == ("ai", None)


def test_quick_play_prefers_a_room_whose_people_are_there(site):
    site.beat("a")
    left, present, newcomer = site.guests(3)
    site.disconnect(site.connect(left.id, topic(site(rooms.quick_play, left, "duel").code)))
    site.wait(1)
    room = site(rooms.create, present, "duel", public=True)
    assert site(rooms.quick_play, newcomer, "duel").code == room.code


def wait_in_public(site, players, mode, **terms):
    """A room of their own, in which each of them has a socket."""
    room = site(rooms.create, players[0], mode, public=True, **terms)
    for player in players:
        site(rooms.join, player, room.code)
    for player in players:
        site.connect(player.id, topic(room.code))
    return room.code


def test_public_rooms_with_the_same_terms_fill_one_game_once_everyone_answers(site):
    site.beat("a")
    pair, other_pair, alone = site.guests(2), site.guests(2), site.guests(1)
    left_out = wait_in_public(site, alone, "four")
    codes = [wait_in_public(site, pair, "four")]
    site.wait(5)
    codes.append(wait_in_public(site, other_pair, "four"))
    site(rooms.check_in, left_out, alone[0].id)
    assert site(rooms.check_in, codes[0], pair[0].id).game_id is None
    game = site.game(site(rooms.check_in, codes[0], pair[1].id).game_id)
    assert {one.player_id for one in game.occupants} == {one.id for one in pair + other_pair}
    assert [site(rooms.find, code).game_id for code in codes] == [game.id, game.id]
    assert refusal(site, rooms.join, alone[0], codes[1]) == "room_full"
    assert [room.code for room in site(lobby.look).rooms] == [left_out]

    site(rooms.create, site.guest(), "duel", public=True)  # no socket
    wait_in_public(site, site.guests(1), "duel", bank_seconds=180)
    first = wait_in_public(site, site.guests(1), "duel")
    assert site(rooms.find, first).waiting
    wait_in_public(site, site.guests(1), "duel")
    assert site.game(site(rooms.find, first).game_id).terms.kind == "public"
