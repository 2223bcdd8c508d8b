"""Start-up with a warm cache, and a human game's moves beside eight games of the top AI.

python -m benchmarks.start_up
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from tests.support.online import play, start_game
from tests.support.server import Server
from tests.support.sockets import game_socket, receive_until

AI_GAMES = 8
GAMES, MOVES_A_GAME = 5, 20


def main() -> None:
    bare = _median_seconds(lambda: _run("-c", "pass"))
    helped = _median_seconds(lambda: _run("-m", "wallwise", "--help"))
    print(f"wallwise --help: {helped:.2f} s, beside {bare:.2f} s for a bare Python")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), preload_searches=True) as server,
    ):
        starts = []
        for _ in range(3):
            server.stop()
            starts.append(_seconds(server.start))
        print(f"site ready: {statistics.median(starts):.2f} s")
        time.sleep(5)  # the search processes load
        print("a move, alone:", _latencies(server))
        done = Event()
        with ThreadPoolExecutor(AI_GAMES) as threads:
            games = [threads.submit(_keep_the_ai_busy, server, done) for _ in range(AI_GAMES)]
            try:
                time.sleep(1)
                print(f"a move, beside {AI_GAMES} games of level 5:", _latencies(server))
            finally:
                done.set()
        print(f"AI moves meanwhile: {sum(game.result() for game in games)}")


def _latencies(server: Server) -> str:
    times = []
    for _ in range(GAMES):
        game = start_game(server.guest(), server.guest())
        for _ in range(MOVES_A_GAME):
            time.sleep(0.05)
            began = time.perf_counter()
            game = play(game)
            times.append(1000 * (time.perf_counter() - began))
    cuts = statistics.quantiles(times, n=20)
    return f"median {cuts[9]:.1f} ms, 95% {cuts[18]:.1f} ms"


def _keep_the_ai_busy(server: Server, done: Event) -> int:
    player, moves = server.guest(), 0
    while not done.is_set():
        game = player.post("/api/games", json={"mode": "duel", "level": 5, "first": 1}).json()
        with game_socket(player, game) as socket:
            receive_until(socket, lambda game: game["ply"] == 1)
        moves += 1
    return moves


def _run(*arguments: str) -> None:
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def _seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def _median_seconds(action: Callable[[], object]) -> float:
    return statistics.median(_seconds(action) for _ in range(5))


if __name__ == "__main__":
    main()
