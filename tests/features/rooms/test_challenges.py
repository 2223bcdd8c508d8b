import pytest

from wallwise.features.calls.store import hidden_topic
from wallwise.features.calls.store import topic as inbox_topic
from wallwise.features.games import actions as games
from wallwise.features.players import actions as accounts
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import lobby, rematches
from wallwise.features.rooms.challenges import actions as challenges
from wallwise.features.rooms.store import topic
from wallwise.features.rooms.views import room_view

ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def challenge(site, sender, invited, **terms):
    return site(challenges.send, sender, invited.id, "duel", **terms)


def test_only_the_named_player_can_answer_and_a_live_one_waits_for_both(site):
    sender, invited, stranger = site.guests(3)
    room = challenge(site, sender, invited)
    assert site.calls(invited) == {topic(room.code): "challenge"}
    assert [one.code for one in site(challenges.unanswered, invited.id)] == [room.code]
    assert site.refusal(rooms.join, stranger, room.code) == "not_invited"
    for other in (stranger, sender):
        assert site.refusal(challenges.decline, other.id, room.code) == "not_invited"
    assert site.refusal(rooms.fill_with_ai, sender.id, room.code, 1) == "not_host"

    site.wait(3600)
    assert site(rooms.join, invited, room.code).game_id is None
    assert (site.calls(sender), site.calls(invited)) == ({topic(room.code): "filled"}, {})
    assert site(challenges.unanswered, invited.id) == []
    game = site.game(site(rooms.check_in, room.code, sender.id).game_id)
    assert (game.terms.kind, site.calls(sender)) == ("friend", {})
    assert site.refusal(challenges.decline, invited.id, room.code) == "room_closed"


@pytest.mark.parametrize(
    ("end", "why"),
    [
        (lambda site, room: site(challenges.decline, room.invited_id, room.code), "declined"),
        (lambda site, room: site(rooms.leave, room.host_id, room.code), None),
        (lambda site, room: site(accounts.delete, room.host_id), None),
        (lambda site, room: site.wait(7 * 24 * 3600), "lapsed"),
    ],
)
@ON_SQLITE
def test_a_challenge_that_ends_leaves_nothing_behind(site, end, why):
    sender, invited = site.guests(2)
    room = challenge(site, sender, invited, days=1)
    end(site, room)
    ended = site(rooms.find, room.code)
    assert not ended.waiting
    assert (ended.declined, ended.lapsed) == (why == "declined", why == "lapsed")
    assert (site.calls(invited), site(challenges.unanswered, invited.id)) == ({}, [])
    assert site.refusal(rooms.join, invited, room.code) == "room_closed"


def test_a_deleted_player_declines_and_is_named_no_more(site):
    sender, invited = site.guests(2)
    room = challenge(site, sender, invited)
    site(accounts.delete, invited.id)
    ended = site(rooms.find, room.code)
    assert (ended.waiting, ended.invited_id) == (False, None)
    assert site.refusal(challenges.send, sender, invited.id, "duel") == "not_found"


@ON_SQLITE
def test_one_for_each_opponent_and_twenty_in_all(site):
    sender, first = site.guests(2)
    room = challenge(site, sender, first)
    assert challenge(site, sender, first).code == room.code
    assert site.refusal(challenges.send, sender, first.id, "race") == "limit_reached"
    assert site.refusal(challenges.send, sender, sender.id, "duel") == "invalid"
    assert site.refusal(challenges.send, first, sender.id, "four") == "invalid"
    for other in site.guests(19):
        challenge(site, sender, other)
    last = site.guest()
    assert site.refusal(challenges.send, sender, last.id, "duel") == "limit_reached"
    site(challenges.decline, first.id, room.code)
    assert challenge(site, sender, last).waiting


def test_a_refusal_looks_like_a_decline_and_calls_nobody(site):
    pest, friend, player = site.guests(3)

    def as_sender_sees(room):
        return room_view(site(rooms.find, room.code), pest.id, site.ms) | {"code": ""}

    declined = site(challenges.decline, player.id, challenge(site, pest, player).code)
    waiting, welcome = challenge(site, pest, player), challenge(site, friend, player)
    assert site(challenges.refuse, player.id, pest.id) == (False, {pest.id: pest.name})
    refused = challenge(site, pest, player)
    assert as_sender_sees(waiting) == as_sender_sees(refused) == as_sender_sees(declined)
    assert list(site.calls(player)) == [topic(welcome.code)]

    site(challenges.refuse, player.id, None)
    assert challenge(site, friend, player).declined
    assert site.calls(player) == {}
    site(challenges.allow, player.id, None)
    assert (challenge(site, friend, player).waiting, challenge(site, pest, player).waiting) == (
        True,
        False,
    )


def test_a_bot_is_listed_while_its_inbox_is_open_and_holds_eight_live_seats(site):
    bot, person = site.guest(bot=True), site.guest()
    site.beat("a")
    site.connect(person.id, inbox_topic(person.id))
    socket = site.connect(bot.id, inbox_topic(bot.id))
    assert site(lobby.look).bots == [(bot.id, bot.name)]
    site.disconnect(socket)
    assert site(lobby.look).bots == []

    played = [
        site(rooms.join, bot, challenge(site, one, bot).code).game_id for one in site.guests(8)
    ]
    assert all(played)
    ninth = challenge(site, person, bot)
    assert site.refusal(rooms.join, bot, ninth.code) == "already_playing"
    site(games.resign, played[0], bot.id)
    assert site(rooms.join, bot, ninth.code).game_id


@ON_SQLITE
def test_the_inbox_holds_no_place_in_a_public_room_and_a_hidden_page_is_not_online(site):
    player = site.guest()
    site.beat("a")
    site.connect(player.id, hidden_topic(player.id))
    in_view = site.connect(player.id, inbox_topic(player.id))
    site(rooms.quick_play, player, "duel")
    site.wait(31)
    assert (site.profile(player).rooms, site(lobby.look).online) == ([], 1)
    site.disconnect(in_view)
    site.wait(31)
    assert site(lobby.look).online == 0


def test_the_lobby_lists_only_live_ranked_games(site):
    ranked = site.start(site.guests(2))
    site.start(site.guests(2), public=False)
    site.start(site.guests(2), days=1)
    site.win(*site.guests(2), moves=0)
    assert [game.id for game in site(lobby.look).games] == [ranked.id]


@pytest.mark.parametrize("asker", [0, 1])
def test_a_rematch_by_the_day_waits_as_a_challenge_and_the_other_moves_first(site, asker):
    players = site.guests(2)
    game = site.start(players, public=False, days=3)
    began = site.mover(game)
    site(games.resign, game.id, began)
    asking, asked = players[asker], players[1 - asker]

    def asks():
        return [one.rematch_asked_at is not None for one in site.game(game).occupants]

    site(rematches.ask, game.id, asking.id)
    site(rematches.withdraw, game.id, asking.id)
    assert (asks(), site(challenges.unanswered, asked.id)) == ([False, False], [])
    site(rematches.ask, game.id, asking.id)
    site(rematches.ask, game.id, asking.id)
    site.wait(2 * 24 * 3600)
    assert asks()[asker]
    [room] = site(challenges.unanswered, asked.id)
    if asker:
        site(rooms.join, asked, room.code)
    following = site.game(site(rematches.ask, game.id, asked.id).next_game)
    assert (following.days, following.player_ids) == (3, game.player_ids)
    assert site.mover(following) != began
