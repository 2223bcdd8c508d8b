from sqlalchemy import select

from wallwise.features.games import actions as games
from wallwise.features.games import store
from wallwise.features.games.views import game_view
from wallwise.features.rooms import actions as rooms
from wallwise.features.rooms import store as rooms_store
from wallwise.walls import Position, Record


def test_a_finished_game_can_be_queried_and_keeps_each_moves_time(site):
    one, other = site.guests(2)
    game, began = site.start([one, other]), site.ms
    for seconds in 2, 3:
        site.wait(seconds)
        site.play(game)
    site.wait(4)
    site(games.resign, game.id, one.id)

    columns = store.games.c["mode", "scores", "end_reason", "ended_at"]
    won = select(*columns, store.seats.c.player_id).join(store.seats)
    won = won.where(store.seats.c.seat == store.games.c.winner)
    [row] = site(lambda db, _: db.execute(won).all())
    assert tuple(row) == ("duel", True, "resigned", began + 9000, other.id)
    assert [time - began for time in site.game(game).game.times] == [2000, 5000, 9000]


def test_undo_takes_back_the_times_too_and_no_view_replays_the_record(site, monkeypatch):
    player = site.guest()
    game = site.play(site(games.start_local, player.id, Position.start("four"), None), moves=7)
    site(games.undo, game.id, player.id, 7)
    monkeypatch.delattr(Record, "positions")
    view = game_view(site.game(game), player.id, site.ms)
    assert len(site.game(game).game.times) == 6
    assert ([move["seat"] for move in view["recent_moves"]], view["can_undo"]) == ([3, 0, 1], True)


def test_a_waiting_players_pong_reads_no_room_that_could_not_start_with_theirs(site, monkeypatch):
    site.beat("a")
    for mode in ["race", "duel"] * 3:  # these have other terms, or nobody listening
        site(rooms.create, site.guest(), mode, public=True)
    player = site.guest()
    room = site(rooms.create, player, "duel", public=True)
    site.connect(player.id, rooms_store.topic(room.code))

    read, as_rooms = set(), rooms_store._rooms

    def noting(rows):
        found = as_rooms(rows)
        read.update(one.code for one in found)
        return found

    monkeypatch.setattr(rooms_store, "_rooms", noting)
    site(rooms.check_in, room.code, player.id)
    assert read == {room.code}
