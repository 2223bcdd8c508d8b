from contextlib import closing

import pytest
from websockets import ConnectionClosed

from tests.support.command import fails, succeeds
from tests.support.hosts import sign_up
from tests.support.online import start_game
from tests.support.sockets import game_socket, next_message, receive_until
from wallwise.db import opening
from wallwise.features.host import actions as admin
from wallwise.features.ladder import actions as ladder
from wallwise.features.rooms import actions as rooms


def test_a_host_renames_resets_bans_and_unbans_while_a_game_goes_on(server, client):
    def host(*arguments):
        return succeeds("admin", *arguments, "--data", server.folder)

    with closing(server.guest()) as rude, closing(server.guest()) as other:
        assert host("rename", rude.me["id"], "[red]Ru\u200dde") == "Renamed to [red]Ru\\u200dde.\n"
        game = start_game(rude, other)
        with game_socket(rude, game) as own, game_socket(other, game) as opposite:
            next_message(own)
            host("ban", "[RED]rude")
            ended = receive_until(opposite, lambda message: message["over"])
            assert ended["winner"] == ended["you"]
            with pytest.raises(ConnectionClosed):
                receive_until(own, lambda _: False)
        assert rude.post("/api/rooms", json={"mode": "duel"}).json()["error"] == "banned"
        host("unban", "[red]rude")
        assert rude.get("/api/me").status_code == 200

        login = {"name": "[red]rude", "password": host("reset-password", "[red]rude").split()[-1]}
        assert rude.get("/api/me").status_code == 401
        assert client.post("/api/sessions", json=login).status_code == 200
        host("ban", "[red]rude")
        assert client.post("/api/sessions", json=login).json()["error"] == "banned"


def test_an_unknown_name_is_shown_as_text(server):
    assert fails("admin", "ban", "\x1b[2J", "--data", server.folder).endswith("id \\x1b[2J")
    assert "UTF-8" in fails("admin", "ban", "\udcff", "--data", server.folder)


def test_a_command_leaves_checkpoints_to_the_server(server):
    with opening.open_existing(server.database_url) as database, database.writing() as connection:
        assert connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0


def test_a_banned_player_leaves_rooms_and_leaderboards(site):
    def listed():
        boards = (site(ladder.leaderboard, period, None) for period in ("today", "week", "all"))
        return [len(board.leaders) for board in boards]

    winner, loser = site.guests(2)
    site.win(winner, loser)
    room = site(rooms.create, winner, "duel")
    site(admin.ban, winner.id)
    assert listed() == [0, 0, 0]
    assert not site(rooms.find, room.code).members
    site(admin.unban, winner.id)
    assert listed() == [1, 1, 1]


def test_a_ban_on_a_stopped_site_does_not_flag_the_opponent(site):
    site.beat("a")
    game = site.start(site.guests(2))
    to_move = game.game.turn
    site.ms += 3600_000
    site(admin.ban, game.occupants[1 - to_move].player_id)
    assert site.game(game).game.result.winner == to_move


def test_hosts_are_granted_listed_and_revoked_and_every_command_is_logged(server):
    def run(*arguments):
        return succeeds("admin", *arguments, "--data", server.folder)

    with closing(server.guest()) as teacher, closing(server.guest()) as pupil:
        own, other = teacher.me["id"], pupil.me["id"]
        assert "only an account" in fails("admin", "grant", own, "--data", server.folder)
        sign_up(teacher, "Señora Ibáñez")
        run("grant", "señora ibáñez")
        assert run("list", "IBANEZ").split() == [own, "account,host", "Señora", "Ibáñez"]
        assert run("list", "nobody at all") == ""

        assert run("rename", other, "Pupil\u200d 7", "--lock").endswith(", and locked.\n")
        assert run("list", other).split() == [other, "guest,locked", "Pupil\\u200d", "7"]
        assert pupil.patch("/api/me", json={"name": "Rude"}).json()["error"] == "name_locked"
        commands = ["unlock", "ban", "unban", "reset-password"]
        for command in commands:
            run(command, other)
        entries = teacher.get("/api/host/log").json()["entries"][:7]
        assert [(entry["action"].replace("_", "-"), entry["by"]) for entry in entries[::-1]] == [
            (action, None) for action in ["grant", "rename", "lock", *commands]
        ]

        run("revoke", own)
        assert teacher.get("/host").status_code == 403
        assert "not a host" in fails("admin", "revoke", own, "--data", server.folder)
