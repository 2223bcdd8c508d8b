"""examples/bot.py, run as a user runs it."""

import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

BOT = Path(__file__).parents[1] / "examples/bot.py"


@contextmanager
def running_bot(*arguments):
    command = [sys.executable, BOT, *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def answers(client, path, seconds=60):
    """Polls, as a program without a socket does."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        yield client.get(path).raise_for_status().json()
        time.sleep(0.05)
    raise TimeoutError(path)


def shuffle_until_the_end(player, code):
    """Keeps the pawn on its first row, and places no wall."""
    room = next(room for room in answers(player, f"/api/rooms/{code}") if room["game"])
    path = f"/api/games/{room['game']}"
    for game in answers(player, path):
        if game["over"]:
            break
        if game["turn"] == game["you"]:
            steps = [move for move in game["legal"] if len(move) == 2]
            homeward = (min, max)[game["you"]](steps, key=lambda square: square[1])
            player.post(f"{path}/moves", json={"ply": game["ply"], "move": homeward})
    return game


def test_the_bot_opens_a_room_is_labelled_and_beats_a_player_who_stays_home(server):
    with running_bot(server.url) as bot, closing(server.guest()) as player:
        code = bot.stdout.readline().strip().rpartition("/")[2]
        room = player.post(f"/api/rooms/{code}/join").raise_for_status().json()
        assert [seat["bot"] for seat in room["seats"]] == [True, False]
        game = shuffle_until_the_end(player, code)
        assert (game["kind"], game["end_reason"]) == ("friend", "goal")
        assert game["winner"] != game["you"]
        assert bot.communicate(timeout=30)[0] == "I won.\n"
        assert player.get("/api/me").json()["streak"]["days"] == 0


def test_the_bot_joins_a_room_by_its_code_as_typed(server):
    with closing(server.guest()) as host:
        code = host.post("/api/rooms", json={"mode": "race"}).json()["code"]
        with running_bot(f"{server.url}/", f"{code[:3]} {code[3:]}".lower()) as bot:
            room = next(room for room in answers(host, f"/api/rooms/{code}") if room["game"])
            host.post(f"/api/games/{room['game']}/resign").raise_for_status()
            assert bot.communicate(timeout=30)[0].endswith(f"{code}\nI won.\n")
