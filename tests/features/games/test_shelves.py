"""A long game's earlier entries are stored apart while it is played, and nobody can tell."""

from sqlalchemy import select

from wallwise.features.games import actions as games
from wallwise.features.games import fair_play, store
from wallwise.features.games.columns import SHELF_STEP
from wallwise.walls import Position

SHUFFLES = (("d1", "e1"), ("d9", "e9"))


def shuffle(connection, now, saved, moves):
    for _ in range(moves):
        ply, seat = saved.game.record.ply, saved.game.turn
        mover, then = saved.occupants[seat].player_id, now._replace(ms=now.ms + ply)
        saved = games.move_as_seen(
            connection, then, saved, mover, ply, SHUFFLES[seat][ply // 2 % 2]
        )
        assert store.load(connection, saved.id) == saved
    return saved


def in_the_row(site):
    return len(site(lambda db, _: db.scalar(select(store.games.c.entries))).split())


def test_the_row_stays_short_in_play_and_holds_everything_at_the_end(site):
    player = site.guest()
    saved = site(games.start_local, player.id, Position.start("duel"), None)
    saved = site(shuffle, saved, 2 * SHELF_STEP)
    assert in_the_row(site) == 0

    undone = site(games.undo, saved.id, player.id, 2 * SHELF_STEP)
    assert undone.game.record.entries == saved.game.record.entries[:-1]
    saved = site(games.move, saved.id, player.id, 2 * SHELF_STEP - 1, "a1h")
    assert site.game(saved).game.record.entries == (*undone.game.record.entries, "a1h")

    ended = site(games.resign, saved.id, player.id)
    assert ended.game.times[:-1] == saved.game.times
    assert in_the_row(site) == ended.game.record.ply == 2 * SHELF_STEP + 1
    assert site(lambda db, _: db.execute(store.shelves.select()).all()) == []


def test_a_ranked_game_with_a_shelf_is_still_guarded(site):
    saved = site(shuffle, site.start(site.guests(2)), SHELF_STEP)
    assert site.refusal(fair_play.check_fair, None, [saved.game.record.position]) == "no_analysis"
