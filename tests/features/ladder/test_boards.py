from contextlib import closing
from types import SimpleNamespace

from tests.support.online import finish, start_game
from tests.support.sockets import next_message, open_socket, receive_until
from wallwise.db.notices import take_notices
from wallwise.features.games import actions as games
from wallwise.features.ladder import boards, store

TOPICS = [store.topic(period) for period in store.PERIODS]


def test_one_read_has_each_watchers_points_and_the_day_turns(site):
    winner, loser, idle, absent = (site.guest(rating=200) for _ in range(4))
    site.beat("a")
    for watcher in (loser, idle):
        for topic in TOPICS:
            site.connect(watcher.id, topic)
    game = site.play(site.start([winner, loser]), moves=6)

    def resign(connection, now):
        games.resign(connection, now, game.id, loser.id)
        return {notice.topic for notice in take_notices(connection)}

    def seen_by(viewer):
        seen = [notice.value.seen_by(viewer.id) for notice in site(boards.read_topics, TOPICS)]
        return [board and (len(board.leaders), board.own_points) for board in seen]

    assert site(resign) >= set(TOPICS)
    assert seen_by(loser) == [(1, -10), (1, -10), (4, 190)]
    assert seen_by(idle) == [(1, 0), (1, 0), (4, 200)]
    assert seen_by(SimpleNamespace(id=None)) == [(1, None), (1, None), (4, None)]
    assert seen_by(absent) == [None, None, None]
    site.set_time("2027-03-02 00:00Z")
    assert seen_by(loser) == [(0, 0), (1, -10), (4, 190)]


def test_the_socket_follows_a_game_and_a_change_that_sends_no_notice(server):
    with (
        closing(server.guest()) as winner,
        closing(server.guest()) as loser,
        open_socket(winner, "/api/leaderboards/all/ws") as socket,
    ):

        def own(board):
            return [(one["id"], one["name"]) for one in board["entries"] if one["you"]]

        assert next_message(socket)["your_points"] == 0
        for _ in range(3):  # enough to stand above what other tests have left here
            finish(start_game(winner, loser, public=True), winner)
        receive_until(socket, lambda board: board["your_points"] == 75)
        winner.patch("/api/me", json={"name": "Top of the board"}).raise_for_status()
        board = receive_until(socket, lambda b: own(b) == [(winner.me["id"], "Top of the board")])
        assert board == {"type": "leaderboard", **winner.get("/api/leaderboards/all").json()}
        winner.delete("/api/me").raise_for_status()
