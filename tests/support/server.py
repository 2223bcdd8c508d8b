"""A real `wallwise serve` process on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import httpx

from wallwise.db.database import Database
from wallwise.features.games import store as games_store

ROOT = Path(__file__).parents[2]
LAUNCHER = "tests.support.launcher"


class Server:
    module = "wallwise"
    forked = False
    """Skips the loading (see `forks.py`). Tests do, but for those of the start itself."""

    def __init__(self, folder, *flags, movable_clock=False, **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.arguments = ["serve", "--data", str(folder), *flags]
        self.folder = folder
        self.database_url = settings.get("database", f"sqlite:///{folder / 'wallwise.db'}")
        self.log = folder / "server.log"
        # Every test comes from one address, and most servers never search.
        usual = {"limit_scale": 1000, "preload_searches": False, "mine_puzzles": False}
        settings = usual | settings
        named = {f"WALLWISE_{name.upper()}": str(value) for name, value in settings.items()}
        self.environment = os.environ | named
        self.port = 0
        self.process = None
        if movable_clock:
            self.module = LAUNCHER
            self.environment["CLOCK_SHIFT_FILE"] = str(folder / "clock-shift")
            self._write_clock_shift(0)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """A restart uses the same port, so that open pages find the site again."""
        self.process = self._run([*self.arguments, "--port", str(self.port)])
        greeting = self.process.stdout.readline()
        assert "http://" in greeting, self.log.read_text()
        self.port = int(re.search(r":(\d+)", greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self._wait_until_healthy()

    def _run(self, arguments):
        with self.log.open("a") as log:
            if self.forked:
                from tests.support.forks import ForkedCommand  # which benchmarks must not feel

                return ForkedCommand(arguments, self.environment, ROOT, self.log)
            return subprocess.Popen(
                [sys.executable, "-m", self.module, *arguments],
                cwd=ROOT,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def _wait_until_healthy(self):
        with self.client() as client:
            for _ in range(100):  # on a crowded machine the first heartbeat can be late
                if (health := client.get("/healthz")).is_success:
                    return
                time.sleep(0.2)
        self.stop()
        health.raise_for_status()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(timeout=30)
        self.process.stdout.close()

    def set_clock(self, iso_time):
        """The wall clock runs on from this instant (UTC, unless it names a zone), across restarts.

        To the site a jump ahead is an outage. So to see a deadline pass, jump to just before it.
        """
        instant = datetime.fromisoformat(iso_time)
        instant = instant.replace(tzinfo=instant.tzinfo or UTC)
        self._write_clock_shift(round(instant.timestamp() * 1e9) - time.time_ns())
        if self.process and self.process.poll() is None:
            self._wait_until_healthy()

    def _write_clock_shift(self, nanoseconds):
        draft = self.folder / "clock-shift.new"
        draft.write_text(str(nanoseconds))
        draft.replace(self.environment["CLOCK_SHIFT_FILE"])

    def shift_clocks(self, game_id, seconds):
        """Ages a game's clocks and countdowns, as if that much time had passed."""
        shift = round(seconds * 1000)
        with closing(Database(self.database_url)) as database, database.writing() as connection:
            saved = games_store.load(connection, game_id)
            seats = tuple(
                seat._replace(away_since=seat.away_since - shift) if seat.away else seat
                for seat in saved.game.seats
            )
            game = saved.game._replace(seats=seats, move_began=saved.game.move_began - shift)
            games_store.save(connection, saved._replace(game=game))

    def client(self):
        # This is plain HTTP, and loading certificates would take each client a tenth of a second.
        return httpx.Client(base_url=self.url, timeout=120, verify=False)

    def guest(self, **body):
        """A client that carries a new guest's token."""
        client = self.client()
        client.me = client.post("/api/guests", json=body).raise_for_status().json()
        client.cookies.clear()
        client.headers["Authorization"] = f"Bearer {client.me['token']}"
        return client
