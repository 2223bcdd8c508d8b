"""`wallwise walls bot` on a real site."""

import json
import signal
import stat
import sys
from contextlib import ExitStack
from secrets import token_hex

import pytest

from tests.bot.support import (
    RunningBot,
    awaited,
    challenge,
    eventually,
    game_of,
    is_running,
    lose_all,
    step_aside,
    walker,
)
from tests.support.command import fails
from tests.support.server import Server


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def guests(server, stack, count):
    players = [server.guest() for _ in range(count)]
    for player in players:
        stack.callback(player.close)
    return players


def listed(client):
    return {bot["id"]: bot["name"] for bot in client.get("/api/lobby").json()["bots"]}


def test_three_games_outlive_restarts_of_the_bot_its_engine_and_the_site(tmp_path, stack):
    site = stack.enter_context(Server(tmp_path / "site"))
    typed = f"LOCALHOST:{site.port}/Lobby/"
    bot = stack.enter_context(RunningBot(tmp_path / "bot", typed, "--name", "Walker"))
    bot_id = bot.listed_id()
    players = guests(site, stack, 3)
    assert listed(players[0]) == {bot_id: "Walker"}
    kept = bot.folder / "wallwise/bots.json"
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600

    terms = [{}, {"bank_seconds": 180}, {"days": 1}]
    codes = [challenge(player, bot_id, **one) for player, one in zip(players, terms, strict=True)]
    seats = [(player, game_of(player, code)) for player, code in zip(players, codes, strict=True)]
    assert all(step_aside(*seat) for seat in seats)
    bot.stop(signal.SIGKILL)
    bot.start()
    assert bot.listed_id() == bot_id
    assert all(step_aside(*seat) and awaited(*seat) for seat in seats)

    (bot.folder / "faults").write_text("crash cheat")
    assert all(step_aside(*seat) and awaited(*seat) for seat in seats)
    bot.says("The engine crashed or quit. Starting it again.")
    bot.says("The engine played 'A5', which is illegal. Starting it again.")

    site.stop(signal.SIGKILL)
    bot.says("The site does not answer")
    site.start()
    lose_all(seats)
    bot.says("Won against", times=3)

    [token] = json.loads(kept.read_text()).values()
    players[0].delete("/api/me", headers={"Authorization": f"Bearer {token}"}).raise_for_status()
    bot.says("The site has forgotten this bot")
    new_id = bot.listed_id(times=2)
    eventually(lambda: listed(players[0]) == {new_id: "Walker"})
    assert new_id != bot_id
    assert token not in kept.read_text()

    assert (bot.stop(), bot.errors) == (0, "")
    assert not is_running(bot.engine_log[-1][0])


def test_two_copies_serve_a_crowd_past_the_live_seats_and_give_rematches(server, tmp_path, stack):
    flags = "--token-file", str(tmp_path / "tokens"), "--go", "movetime 20000"
    bot, copy = (stack.enter_context(RunningBot(tmp_path / n, server.url, *flags)) for n in "ab")
    bot_id = bot.listed_id()
    assert copy.listed_id() == bot_id
    racer, ninth, *crowd = guests(server, stack, 10)

    code = challenge(racer, bot_id, mode="race")
    eventually(lambda: racer.get(f"/api/rooms/{code}").json()["declined"])

    seats = [(one, game_of(one, challenge(one, bot_id, bank_seconds=180))) for one in crowd]
    code = challenge(ninth, bot_id)
    bot.says("waits for a free seat")
    by_the_day = (racer, game_of(racer, challenge(racer, bot_id, days=3)))
    assert all(step_aside(*seat) and awaited(*seat) for seat in seats)
    last_go = [command for _, command in bot.engine_log if command.startswith("go")][-1]
    assert int(last_go.removeprefix("go movetime ")) <= (180_000 - 30_000) / 30 / 8
    for player, game_id in seats[:-1]:
        player.post(f"/api/games/{game_id}/resign").raise_for_status()
    lose_all([seats[-1], by_the_day, (ninth, game_of(ninth, code))])

    for player, game_id in (seats[-1], by_the_day):
        path = f"/api/games/{game_id}"
        player.post(f"{path}/rematch").raise_for_status()
        next_game = eventually(lambda: player.get(path).json()["next_game"])  # noqa: B023
        assert step_aside(player, next_game)
        assert not awaited(player, next_game)["over"]

    assert (bot.stop(signal.SIGINT), copy.stop(), bot.errors, copy.errors) == (0, 0, "", "")
    eventually(lambda: bot_id not in listed(racer))


def test_two_bots_play_a_series_and_names_stay_text(server, tmp_path, stack):
    name = f"Bot\u200d {token_hex(4)}"
    host = stack.enter_context(RunningBot(tmp_path / "host", server.url, "--name", name))
    flags = "--challenge", name.upper(), "--games", "3", "--mode", "Duel"
    guest = stack.enter_context(RunningBot(tmp_path / "guest", server.url, *flags))
    assert guest.process.wait(90) == 0
    won, shown = guest.said.count("Won against"), ascii(name.upper())[1:-1]
    assert guest.said.endswith(f"Against {shown}: won {won}, lost {3 - won}, drew 0.\n")
    assert guest.said.count("Lost against") == 3 - won
    host.says(" against ", times=6)
    assert (host.said.count("Playing duel"), host.said.count("Lost against")) == (3, won)


def test_without_an_engine_it_plays_with_ours(server, tmp_path, stack):
    bot = stack.enter_context(RunningBot(tmp_path, server.url, "--go", "level 1", own_engine=True))
    [player] = guests(server, stack, 1)
    game_id = game_of(player, challenge(player, bot.listed_id(), mode="race", stock=10))
    assert step_aside(player, game_id)
    assert awaited(player, game_id)["ply"] >= 2
    player.post(f"/api/games/{game_id}/resign").raise_for_status()
    bot.says("Won by resignation against")
    challenge(player, bot.listed_id(), mode="duel-5x5", start="duel-5x5 c1,c2 0,0 - 1")
    bot.says("Won against")
    assert (bot.stop(signal.SIGINT), "decline" in bot.said) == (0, False)


def test_an_engine_that_hangs_is_replaced_and_one_that_keeps_failing_ends_the_bot(
    server, tmp_path, stack
):
    bot = stack.enter_context(RunningBot(tmp_path, server.url, "--go", "movetime 1"))
    [player] = guests(server, stack, 1)
    game_id = game_of(player, challenge(player, bot.listed_id(), days=1))
    awaited(player, game_id)
    (tmp_path / "faults").write_text("hang crash cheat")
    step_aside(player, game_id)
    assert bot.process.wait(60) == 2
    assert "The engine was silent" in bot.said
    position = player.get(f"/api/games/{game_id}").json()["position"]
    cause = "it played 'A5', which is illegal"
    assert bot.errors == f"wallwise: The engine failed 3 times in {position}: {cause}.\n"
    assert not any(is_running(pid) for pid, _ in bot.engine_log)


def test_what_its_owner_got_wrong_is_one_line(server, tmp_path, stack, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr("wallwise.bot.series.LISTING_SECONDS", 0)
    [player] = guests(server, stack, 1)
    notes = tmp_path / "notes"
    notes.write_text("my notes")
    name = f"Bot {token_hex(4)}"
    for flags, cause in [
        (["--engine", "no-such-engine"], "The engine could not be started"),
        (["--engine", f"{sys.executable} -c pass"], "The engine crashed or quit"),
        (["--engine", " "], "cannot be empty"),
        (["--name", player.me["name"]], "cannot be called"),
        (["--name", ""], "cannot be called"),
        (["--token-file", notes], "is not a file of tokens"),
        (["--token-file", tmp_path], "is not a file"),
        (["--token-file", notes / "tokens"], "cannot be written"),
        (["--games", "2"], "go with --challenge"),
        (["--challenge", "x", "--mode", "four"], "is duel or race"),
        (["--challenge", "x", "--mode", "race"], "cannot play race"),
        (["--challenge", "\x1b[2J"], "No bot '\\x1b[2J' is listed"),
        (["--challenge", name, "--name", name], "cannot challenge itself"),
    ]:
        assert cause in fails("walls", "bot", server.url, "--engine", walker(tmp_path), *flags)
    assert notes.read_text() == "my notes"
    (tmp_path / "faults").write_text("cheat cheat")
    assert "can play no mode" in fails("walls", "bot", server.url, "--engine", walker(tmp_path))
