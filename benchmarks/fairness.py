"""How long one player waits while another takes all the search time that the limits allow.

python -m benchmarks.fairness
"""

import http.client
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from tests.support.server import Server
from tests.support.sockets import game_socket, receive_until

TARGET_SECONDS = 2
LOADING_SECONDS = 300
TRIES = 3
GAMES = 30
SOLVES, ABANDONED_AFTER_SECONDS = 60, 9
HARD_LEVEL = (
    "L11PVuX2eP3ZIZrluNHn9KYJLtcn7St0UHUqJ9EZ0K6Y7HHDntLBWKMRBYkTPEcFQ49587oeNxvOAtioqYUKGNr"
)
"""Painted at random. The solver works on it for seconds."""


def main() -> None:
    print("| the other player's | beside | unloaded | loaded |\n| --- | --- | ---: | ---: |")
    if max(*_beside_games(), *_beside_solves()) >= TARGET_SECONDS:
        sys.exit(f"A quick search took {TARGET_SECONDS} seconds or more.")


def _beside_games() -> list[float]:
    with _site() as server, closing(server.guest()) as greedy:
        replies = {level: partial(_ai_reply, server, level) for level in (1, 5)}
        unloaded = {level: _slowest(reply) for level, reply in replies.items()}
        for _ in range(GAMES):
            game = {"mode": "four", "level": 5, "first": 1}
            greedy.post("/api/games", json=game).raise_for_status()
        loaded = {level: _slowest(reply) for level, reply in replies.items()}
    for level in replies:
        _row(f"reply at level {level}", f"{GAMES} games at level 5", unloaded[level], loaded[level])
    return [loaded[1]]


def _beside_solves() -> list[float]:
    """Nobody here has a player, so the site cannot tell the two visitors apart."""
    with _site() as server:
        puzzle, hint = partial(_easy_puzzle, server), partial(_walls_hint, server)
        unloaded, unloaded_hint = _slowest(puzzle), _slowest(hint)
        with ExitStack() as callers:
            for _ in range(SOLVES):
                caller = http.client.HTTPConnection("127.0.0.1", server.port)
                callers.enter_context(closing(caller))
                body = json.dumps({"level": HARD_LEVEL})
                caller.request(
                    "POST", "/api/lights/solve", body, {"Content-Type": "application/json"}
                )
            abandon_at = time.monotonic() + ABANDONED_AFTER_SECONDS
            during = _slowest(puzzle)
            time.sleep(max(0, abandon_at - time.monotonic()))
        after, hint_after = _slowest(puzzle), _slowest(hint)
    _row("easy puzzle", f"{SOLVES} hard solves", unloaded, during)
    _row("easy puzzle", "the same, abandoned", unloaded, after)
    _row("Walls hint", "the same, abandoned", unloaded_hint, hint_after)
    return [during, after]


@contextmanager
def _site() -> Iterator[Server]:
    settings = {
        "preload_searches": True,
        "limit_scale": 1,
        "search_processes": 2,
        "log_level": "debug",
    }
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **settings) as server:
        deadline = time.monotonic() + LOADING_SECONDS
        while "Every search process is loaded." not in server.log.read_text():
            if time.monotonic() > deadline:
                sys.exit("The search processes did not load.")
            time.sleep(0.2)
        yield server


def _ai_reply(server: Server, level: int) -> float:
    with closing(server.guest()) as player:
        game = player.post("/api/games", json={"mode": "duel", "level": level}).json()
        with game_socket(player, game) as socket:
            began = time.perf_counter()
            socket.send(json.dumps({"type": "move", "ply": 0, "move": "e2"}))
            receive_until(socket, lambda game: game["ply"] == 2)
            return time.perf_counter() - began


def _easy_puzzle(server: Server) -> float:
    """Generated, and then solved."""
    with server.client() as visitor:
        began = time.perf_counter()
        level = visitor.post("/api/lights/levels", json={}).raise_for_status().json()
        visitor.post("/api/lights/solve", json={"level": level["code"]}).raise_for_status()
        return time.perf_counter() - began


def _walls_hint(server: Server) -> float:
    with closing(server.guest()) as player:
        game = player.post("/api/games", json={"mode": "duel", "opponent": "device"}).json()
        began = time.perf_counter()
        player.post(f"/api/games/{game['id']}/hint", json={"ply": 0}).raise_for_status()
        return time.perf_counter() - began


def _slowest(wait: Callable[[], float]) -> float:
    return max(wait() for _ in range(TRIES))


def _row(what: str, beside: str, unloaded: float, loaded: float) -> None:
    print(f"| {what} | {beside} | {unloaded:.2f} s | {loaded:.2f} s |")


if __name__ == "__main__":
    main()
