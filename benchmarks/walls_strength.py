"""The engine's strength, by matches: against OpenSpiel's MCTS, and against itself.

Each game goes to stderr as it ends, and each match's row to stdout.
"""

import argparse
import sys
from typing import NamedTuple

from wallwise.walls import Position
from wallwise.walls.engine.match import play_match
from wallwise.walls.engine.program import Program

WALLWISE = (sys.executable, "-c", "from wallwise.cli import main; main()", "walls", "engine")
OPENSPIEL = (sys.executable, "-m", "benchmarks.openspiel_engine")
PATIENCE = 120


class Match(NamedTuple):
    name: str
    mode: str
    first_go: str
    second_go: str
    target: float
    """The share of the games that the first must win."""
    rival: tuple[str, ...] | None = None


def matches(nodes: int) -> list[Match]:
    return [
        Match("openspiel", "duel", "movetime 100", "movetime 1000", 0.98, OPENSPIEL),
        Match("nodes", "duel", f"nodes {10 * nodes}", f"nodes {nodes}", 0.75),
    ]


def run(match: Match, games: int, seed: int) -> bool:
    """Print the match's row, and return whether it met its target with no game forfeited."""
    first = Program([*WALLWISE, "--seed", str(2 * seed)], match.first_go, PATIENCE)
    rival = match.rival or [*WALLWISE, "--seed", str(2 * seed + 1)]
    second = Program(rival, match.second_go, PATIENCE)
    faults = 0
    for game in play_match(first, second, Position.start(match.mode), games, seed):
        print(match.name, game, file=sys.stderr)
        faults += game.fault is not None
    is_met = game.score.wins / games >= match.target and not faults
    verdict = f"{faults} forfeited" if faults else "met" if is_met else "missed"
    sides = f"{match.first_go} | {match.second_go}"
    print(f"| {match.name} | {sides} | {match.target:.0%} | {game.score} | {verdict} |", flush=True)
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        help="openspiel or nodes; by default, both",
    )
    parser.add_argument("--games", type=int, default=100, help="in each match")
    parser.add_argument("--nodes", type=int, default=10_000, help="the smaller budget of `nodes`")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    known = matches(arguments.nodes)
    for name in arguments.names:
        if not any(match.name.startswith(name) for match in known):
            parser.error(f"no match is called {name}")
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    chosen = [match for match in known if match.name.startswith(tuple(arguments.names or [""]))]
    print("| match | first | second | target | score | verdict |\n" + "| --- " * 6 + "|")
    met = [run(match, arguments.games, arguments.seed) for match in chosen]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
