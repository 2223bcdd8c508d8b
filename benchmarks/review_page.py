"""How long the review page of a 60-move duel takes, in Chromium, from following its link.

    python -m benchmarks.review_page

The site has its default search processes, loaded. Each game is opened by two visitors in turn.
"""

import os
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.conftest import DEVICES, find_chromium
from tests.support.server import Server
from wallwise.walls import Position, Record, best_move

GAMES, MOVES, SKILL = 3, 60, 9
LOADING_SECONDS = 15


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), preload_searches=True) as server,
        sync_playwright() as playwright,
    ):
        games = [_stored(server, moves) for moves in _long_games()]
        time.sleep(LOADING_SECONDS)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        visits = [[_visit(browser, server, game) for _ in range(2)] for game in games]
    headings = "median, slowest", "first graph", "its CPU", "whole review", "its CPU"
    print("".join(f"{heading:>16}" for heading in headings))
    for name, own in zip(("first visit", "later visit"), zip(*visits, strict=True), strict=True):
        columns = zip(*own, strict=True)
        cells = [f"{statistics.median(each):.2f}, {max(each):.2f} s" for each in columns]
        print("".join(f"{cell:>16}" for cell in (name, *cells)))


def _long_games() -> list[tuple[str, ...]]:
    games: list[tuple[str, ...]] = []
    seed = 0
    while len(games) < GAMES:
        record, seed = Record.begin(Position.start("duel")), seed + 1
        while not record.over and record.ply < MOVES:
            record = record.play(best_move(record.position, skill=SKILL, seed=seed))
        if record.ply == MOVES:
            games.append(record.entries)
    return games


def _stored(server: Server, moves: tuple[str, ...]) -> str:
    player = server.guest()
    game: str = player.post("/api/games", json={"mode": "duel", "opponent": "device"}).json()["id"]
    for ply, move in enumerate(moves):
        player.post(f"/api/games/{game}/moves", json={"ply": ply, "move": move}).raise_for_status()
    player.post(f"/api/games/{game}/resign")
    return game


def _visit(browser: Browser, server: Server, game: str) -> list[float]:
    """With an empty cache: the seconds to each stage, and the site's CPU seconds."""
    with browser.new_context(**DEVICES["phone"]) as visitor:
        page = visitor.new_page()
        page.set_default_timeout(300_000)
        used, began = _cpu_seconds(server.process.pid), time.perf_counter()
        page.goto(f"{server.url}/games/{game}/review", wait_until="commit")
        shown = []
        for selector in (".graph .band", "#open-summary[aria-disabled=false]"):
            page.wait_for_function("(s) => document.querySelector(s)", arg=selector, polling=20)
            shown += [time.perf_counter() - began, _cpu_seconds(server.process.pid) - used]
        return shown


def _cpu_seconds(pid: int) -> float:
    """Of a process and its children, on Linux."""
    ticks = 0
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # it has ended
            _state, parent, *figures = file.read_text().rpartition(")")[2].split()
            if str(pid) in (file.parent.name, parent):
                ticks += int(figures[9]) + int(figures[10])
    return ticks / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    main()
