"""The Walls solver's speed, in CPU time: on endings of `duel`, and on small boards from the start.

For each won ending from the engine's games, it also asks whether the engine alone keeps the win.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from math import inf
from random import Random
from statistics import median
from time import process_time

from wallwise.walls import Position, Record, best_move, solve
from wallwise.walls.solver import NODES, Solution

ENGINE_NODES = 15_000
ENDING_NODES = 500_000
"""About as many as fit into the five seconds of the target."""
RANDOM_OPENING = 4
BOARDS = {"duel-3x5": 4, "duel-4x5": 4, "duel-5x5": 3}

Timed = tuple[Solution, float]


def engine_game(seed: int) -> Iterator[Position]:
    random, record, history = Random(seed), Record.begin(Position.start("duel")), []
    while not record.over and any((position := record.position).stocks):
        yield position
        if record.ply < RANDOM_OPENING:
            move = random.choice(position.legal_moves())
        else:
            move = best_move(position, nodes=ENGINE_NODES, seed=seed, history=history)
        history.append(position)
        record = record.play(move)


def set_up(random: Random) -> Position:
    """Up to 18 walls and both pawns anywhere, with one or two walls in stock."""
    position = Position.start("duel")
    for _ in range(random.randint(0, 18)):
        position = position.play(random.choice(position.legal_moves()[5:]))
    stocks = random.choice(["1,0", "0,1", "1,1", "2,0", "0,2"])
    while True:
        pawns = ",".join(f"{random.choice('abcdefghi')}{random.randint(2, 8)}" for _ in range(2))
        try:
            return Position.parse(f"duel {pawns} {stocks} {','.join(position.walls) or '-'} 0")
        except ValueError:
            continue


def timed(position: Position, nodes: int = ENDING_NODES) -> Timed:
    began = process_time()
    return solve(position, nodes), process_time() - began


def report(name: str, results: list[Timed], is_fast: Callable[[list[float]], bool]) -> bool:
    """Print a row, and return whether it met its target."""
    verdicts = Counter(solution.verdict for solution, _ in results)
    seconds = sorted(seconds for _, seconds in results)
    is_met = is_fast([inf if found.verdict == "unknown" else took for found, took in results])
    tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    figures = (median(seconds), seconds[len(seconds) * 95 // 100], seconds[-1])
    times = " | ".join(f"{1000 * each:,.0f}" for each in figures)
    nodes = max(solution.nodes for solution, _ in results)
    print(
        f"| {name} | {tally} | {times} | {nodes:,} | {'met' if is_met else 'missed'} |", flush=True
    )
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of the engine against itself")
    games = parser.parse_args().games
    if games < 10:
        parser.error("--games must be at least 10")
    solve(Position.start("duel-3x3"))  # compiles it
    played = [position for seed in range(games) for position in engine_game(seed)]
    endings = {position: timed(position) for position in played if sum(position.stocks) <= 4}

    def with_walls(*left: int) -> list[Timed]:
        return [result for position, result in endings.items() if sum(position.stocks) in left]

    def mostly_instant(seconds: list[float]) -> bool:
        return median(seconds) < 0.05 and max(seconds) < inf

    def nearly_all_soon(seconds: list[float]) -> bool:
        return sum(each < 5 for each in seconds) >= 0.95 * len(seconds)

    random = Random(0)
    print("| positions | verdicts | median, ms | 95% | longest | most nodes | target |")
    print("| --- " * 7 + "|")
    met = [
        report("games, 1 or 2 walls left", with_walls(1, 2), mostly_instant),
        report("set up, 1 or 2", [timed(set_up(random)) for _ in range(5 * games)], mostly_instant),
        report("games, 1 to 4", with_walls(1, 2, 3, 4), nearly_all_soon),
    ]
    for left in (3, 4):  # held to the same mark, though the target is for all of them together
        report(f"games, {left}", with_walls(left), nearly_all_soon)
    for mode, stock in BOARDS.items():
        result = timed(Position.start(mode, stock), NODES)
        met.append(report(f"{mode}, {stock} each", [result], lambda seconds: seconds[0] < 60))

    wins = {
        position: found.move for position, (found, _) in endings.items() if found.verdict == "win"
    }
    kept = sum(
        (move := best_move(position, nodes=ENGINE_NODES, seed=0)) == proved
        or solve(position.play(move), ENDING_NODES).verdict == "loss"
        for position, proved in wins.items()
    )
    print(
        f"\nAt {ENGINE_NODES:,} nodes, the engine's move surely keeps {kept} of {len(wins)} wins."
    )
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
