"""`wallwise walls bot` as a real process, and people who play it."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

WALKER = Path(__file__).with_name("walker.py")


def walker(folder):
    return shlex.join([sys.executable, str(WALKER), str(folder)])


def eventually(look, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class RunningBot:
    """Its state folder, its output and its engine's log are all in `folder`."""

    def __init__(self, folder, url, *flags, own_engine=False):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        engine = [] if own_engine else ["--engine", walker(folder)]
        self.command = [sys.executable, "-m", "wallwise", "walls", "bot", url, *engine, *flags]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        print(self.said, self.errors)  # shown if the test fails

    def start(self):
        environment = os.environ | {"XDG_STATE_HOME": str(self.folder)}
        with (self.folder / "out").open("w") as out, (self.folder / "err").open("w") as err:
            self.process = subprocess.Popen(self.command, stdout=out, stderr=err, env=environment)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)

    @property
    def said(self):
        return (self.folder / "out").read_text()

    @property
    def errors(self):
        return (self.folder / "err").read_text()

    @property
    def engine_log(self):
        """Each command that an engine got, with that engine's process id."""
        lines = (self.folder / "log").read_text().splitlines()
        return [(int(line.split()[0]), line.partition(" ")[2]) for line in lines]

    def says(self, text, times=1):
        """The latest line with that text, once there are so many."""

        def lines():
            ended = self.process.poll() is not None
            found = [line for line in self.said.splitlines() if text in line]
            assert len(found) >= times or not ended
            return found[times - 1 :]

        return eventually(lines)[-1]

    def listed_id(self, times=1):
        return self.says("Listed as", times).rpartition("/")[2]


def challenge(player, bot_id, **terms):
    body = {"mode": "duel", "to": bot_id} | terms
    return player.post("/api/rooms", json=body).raise_for_status().json()["code"]


def game_of(player, code):
    return eventually(lambda: player.get(f"/api/rooms/{code}").json()["game"])


def awaited(player, game_id):
    """The game, once it is over or the player is to move."""

    def look():
        game = player.get(f"/api/games/{game_id}").raise_for_status().json()
        return (game["over"] or game["turn"] == game["you"]) and game

    return eventually(look)


def step_aside(player, game_id):
    """Shuffles along the first row, off the walker's file. False once the game is over."""
    game = awaited(player, game_id)
    if not game["over"]:
        home = "19"[game["you"]]
        move = min(move for move in game["legal"] if move[1:] == home)
        body = {"ply": game["ply"], "move": move}
        player.post(f"/api/games/{game_id}/moves", json=body).raise_for_status()
    return not game["over"]


def lose_all(seats):
    """Plays each (player, game id) in turn, until the bot has walked home in all of them."""
    while [seat for seat in seats if step_aside(*seat)]:
        pass
    for game in (awaited(*seat) for seat in seats):
        assert (game["end_reason"], game["winner"]) == ("goal", 1 - game["you"])
