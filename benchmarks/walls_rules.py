"""The rules of Walls beside OpenSpiel's: the same moves, the same perft, and how much faster.

Times are this process's CPU time. The two sides take turns, and each keeps its best time.
"""

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random

import pyspiel

from benchmarks.openspiel_game import GAME, state_after
from benchmarks.walls_agreement import compare, crowded_game
from wallwise.walls import MODES, Position
from wallwise.walls.perft import perft

PERFT = (131, 16_677, 2_062_264, 247_569_030)
SPEED_DEPTH = 3
MIDDLE_GAMES = 10
ROUNDS = 5
GAMES = 300


def table(*rows: tuple[object, ...]) -> None:
    for row in (rows[0], ("---",) * len(rows[0]), *rows[1:]):
        print("|", " | ".join(f"{c:,}" if isinstance(c, int) else str(c) for c in row), "|")
    print(flush=True)


def race(ours: Callable[[], int], theirs: Callable[[], int]) -> list[tuple[int, float]]:
    """What each side counted, and its best time."""
    runs: tuple[list[tuple[int, float]], ...] = ([], [])
    for _ in range(ROUNDS):
        for work, results in zip((ours, theirs), runs, strict=True):
            started = time.process_time()
            results.append((work(), time.process_time() - started))
    return [min(results) for results in runs]


def openspiel_perft(state: pyspiel.State, depth: int) -> int:
    """Like ours, it counts the last moves without playing them."""
    actions = state.legal_actions()
    if depth == 1:
        return len(actions)
    if depth == 2:
        return sum([len(state.child(action).legal_actions()) for action in actions])
    return sum(openspiel_perft(state.child(action), depth - 1) for action in actions)


def check_moves(positions: int) -> bool:
    tallies = {mode: compare(mode, positions) for mode in MODES}
    columns = ("with walls in stock", "walls that shut in", "naive", "OpenSpiel", "different")
    rows = [(mode, positions, *(tally[c] for c in columns)) for mode, tally in tallies.items()]
    table(("mode", "positions", *columns), *rows)
    return not any(tally["different"] for tally in tallies.values())


def check_perft() -> bool:
    counts = tuple(perft(Position.start("duel"), depth + 1) for depth in range(len(PERFT)))
    table(("depth", "known", "counted"), *zip(range(1, 5), PERFT, counts, strict=True))
    return counts == PERFT


def time_perft() -> bool:
    random = Random("middle games")
    lines = [[]] + [
        [move for _, move in islice(crowded_game("duel", random), 10 + index)]
        for index in range(MIDDLE_GAMES)
    ]
    rows, agreed = [], True
    for line in lines:
        position = Position.start("duel")
        for move in line:
            position = position.play(move)
        (count, ours), (their_count, theirs) = race(
            partial(perft, position, SPEED_DEPTH),
            partial(openspiel_perft, state_after(line), SPEED_DEPTH),
        )
        agreed &= count == their_count
        times = f"{1000 * ours:.2f}", f"{1000 * theirs:.1f}", f"{theirs / ours:.0f} ×"
        rows.append((f"`{position}`", count, their_count, *times))
    table(("position", "perft 3", "OpenSpiel's", "ms", "OpenSpiel ms", "ratio"), *rows)
    return agreed


def our_games(most_moves: int) -> int:
    random, start, played = Random(0).random, Position.start("duel"), 0
    for _ in range(GAMES):
        position = start
        for _ in range(most_moves):
            if not (moves := position.legal_moves()):
                break
            position = position.play(moves[int(random() * len(moves))])
            played += 1
    return played


def openspiel_games(most_moves: int) -> int:
    random, played = Random(0).random, 0
    for _ in range(GAMES):
        state = GAME.new_initial_state()
        for _ in range(most_moves):
            if not (actions := state.legal_actions()):
                break
            state.apply_action(actions[int(random() * len(actions))])
            played += 1
    return played


def time_games() -> bool:
    rows = []
    for name, most in (("whole games", GAME.max_game_length()), ("the first 20 moves", 20)):
        results = race(partial(our_games, most), partial(openspiel_games, most))
        ours, theirs = (1e6 * seconds / moves for moves, seconds in results)
        rows.append((name, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.2f} ×"))
    table(("random play", "µs a move", "OpenSpiel µs", "ratio"), *rows)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("moves", "perft", "speed", "games"), action="append")
    parser.add_argument("--positions", type=int, default=20_000, help="in each mode")
    arguments = parser.parse_args()
    parts = {
        "moves": partial(check_moves, arguments.positions),
        "perft": check_perft,
        "speed": time_perft,
        "games": time_games,
    }
    if not all([parts[name]() for name in arguments.only or parts]):  # noqa: C419 (run them all)
        sys.exit("A peer disagrees.")


if __name__ == "__main__":
    main()
