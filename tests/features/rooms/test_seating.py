"""Who is seated in a new game, when its clock starts, and the room that replaces a rematch."""

import pytest

from wallwise.features.games import actions as games
from wallwise.features.games.views import game_view
from wallwise.features.host import actions as admin
from wallwise.features.players import actions as accounts
from wallwise.features.players import store as players_store
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import rematches
from wallwise.play.errors import Refusal


def refusal(site, *call):
    with pytest.raises(Refusal) as refused:
        site(*call)
    return refused.value.code


def test_the_first_clock_starts_with_its_movers_socket_and_nobody_elses(site):
    site.beat("a")
    saved = site.start(site.guests(2), bank_seconds=180)
    mover = saved.game.turn

    def clocks():
        view = game_view(site.game(saved), None, site.ms)
        return view["clock_starts_ms"], view["move_ms"], view["seats"][mover]["bank_ms"]

    site.sit(saved, 1 - mover)
    site.wait(4)
    assert clocks() == (6_000, 30_000, 180_000)
    site.sit(saved, mover)
    site.wait(2)
    site.sit(saved, mover)
    assert clocks() == (0, 28_000, 178_000)


@pytest.mark.parametrize("removal", [admin.ban, accounts.delete])
def test_a_standing_request_for_a_rematch_lapses_with_its_player(site, removal):
    site.beat("a")
    removed, other = site.guests(2)
    game = site.win(removed, other)
    site.sit(game, 0)
    site(rematches.ask, game.id, removed.id)
    site(removal, removed.id)
    asked = site(rematches.ask, game.id, other.id)
    assert (asked.next_game, asked.occupants[0].rematch_asked_at) == (None, None)


@pytest.mark.parametrize(
    ("removal", "code"), [(admin.ban, "banned"), (accounts.delete, "no_token")]
)
def test_a_request_that_was_overtaken_by_a_ban_or_a_deletion_seats_nobody(site, removal, code):
    site.beat("a")
    removed, other = site.guests(2)
    game = site.win(removed, other)
    site(rematches.ask, game.id, other.id)
    room = site(rooms.quick_play, other, "duel")
    site(removal, removed.id)
    for call in [
        (rooms.join, removed, room.code),
        (rooms.quick_play, removed, "duel"),
        (rooms.create, removed, "duel"),
        (games.start_local, removed.id, games.start_position("duel", None), 1),
    ]:
        assert refusal(site, *call) == code
    assert refusal(site, rematches.ask, game.id, removed.id) in (code, "not_your_seat")
    assert refusal(site, rematches.regroup, game.id, removed) in (code, "not_your_seat")
    assert site(games.live_games, other.id) == []


def test_a_room_does_not_start_with_a_banned_player_in_it(site):
    host, friend = site.guests(2)
    room = site(rooms.create, host, "duel")
    site(lambda connection, _now: players_store.update(connection, host.id, banned=True))
    assert site(rooms.join, friend, room.code).game_id is None


@pytest.mark.parametrize("public", [True, False])
def test_three_who_stay_meet_in_one_room_with_the_fourth_seat_open(site, public):
    *stayers, _ = table = site.guests(4)
    game = site.win(*table, moves=0, public=public)
    *_, room = answers = [site(rematches.regroup, game.id, one) for one in [stayers[0], *stayers]]
    assert {answer.code for answer in answers} == {room.code}
    assert [member.player_id for member in room.members] == [one.id for one in stayers]
    assert (room.mode, room.public, room.bank_seconds, room.waiting) == ("four", public, 300, True)

    stranger = site.guest()
    shown = [game_view(site.game(game), one.id, site.ms) for one in (stayers[1], stranger)]
    assert [view["next_room"] for view in shown] == [room.code, None]
    assert site.game(game).game == game.game
    assert refusal(site, rematches.regroup, game.id, stranger) == "not_your_seat"
    next_game = site(rooms.join, stranger, room.code).game_id
    assert refusal(site, rematches.regroup, next_game, stranger) == "no_rematch"


def test_another_room_is_opened_when_the_first_has_closed(site):
    one, other = site.guests(2)
    game = site.win(one, other, moves=0, bank_seconds=180)
    closed = site(rooms.leave, one.id, site(rematches.regroup, game.id, one).code)
    room = site(rematches.regroup, game.id, other)
    assert (room.waiting, room.bank_seconds) == (True, 180)
    assert site.game(game).next_room == room.code != closed.code
