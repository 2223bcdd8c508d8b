"""OpenSpiel's C++ MCTS behind the engine protocol, for `duel` from its start and `go movetime`.

The movetime is CPU time, so that a busy machine does not weaken it. The bot can only count
simulations or wall time, so a short search measures its pace, and the real one is sized from that.
A search that still ends early is thrown away, and a longer one is run.
"""

import sys
import time
from random import Random

import pyspiel

from benchmarks.openspiel_game import GAME, START, our_name, state_after

UCT_C, ROLLOUTS, MEMORY_MB = 2.0, 1, 1000
TRIAL_SIMULATIONS = 200
MARGIN = 1.1


def think(state: pyspiel.State, seconds: float, random: Random) -> str:
    simulations = TRIAL_SIMULATIONS
    while True:
        seed = random.randrange(2**31)
        evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed)
        bot = pyspiel.MCTSBot(GAME, evaluator, UCT_C, simulations, MEMORY_MB, True, seed, False)
        started = time.process_time()
        root = bot.mcts_search(state)
        spent = time.process_time() - started
        is_solved = root.explore_count < simulations
        if spent >= seconds or is_solved:
            print(f"info nodes {root.explore_count} time {1000 * spent:.0f}")
            return our_name(state, root.best_child().action)
        simulations = int(simulations * MARGIN * seconds / spent)


def main() -> None:
    state, random = GAME.new_initial_state(), Random(0)
    for line in sys.stdin:
        match line.split():
            case ["isready"]:
                print("readyok")
            case ["position", *words] if words[:5] == START.split():
                state = state_after(words[6:])
            case ["go", "movetime", milliseconds]:
                print("bestmove", think(state, int(milliseconds) / 1000, random))
            case ["quit"]:
                return
            case _:
                print(f"error Only `go movetime`, in a game from {START}.")
                return
        sys.stdout.flush()


if __name__ == "__main__":
    main()
