"""Random play in `duel` with a mask and an observation for every move, beside OpenSpiel's.

Times are this process's CPU time. The two sides take turns, and each keeps its best time.
"""

import sys
from functools import partial
from random import Random

from open_spiel.python.observation import make_observation

from benchmarks.openspiel_game import GAME
from benchmarks.walls_rules import race, table
from wallwise.walls.env import env

GAMES = 100
TARGET = 2


def our_games(most_moves: int) -> int:
    """PettingZoo's usual loop, with the move drawn from the mask."""
    random, game, played = Random(0).random, env("duel"), 0
    for _ in range(GAMES):
        game.reset()
        for _ in game.agent_iter(most_moves):
            seen, _, terminated, truncated, _ = game.last()
            if terminated or truncated:
                break
            actions = seen["action_mask"].nonzero()[0]
            game.step(actions[int(random() * len(actions))])
            played += 1
    return played


def openspiel_games(most_moves: int, in_place: bool) -> int:
    """Its lists are not even made into arrays. `in_place` overwrites one array for every move."""
    random, observer, played = Random(0).random, make_observation(GAME), 0
    for _ in range(GAMES):
        state = GAME.new_initial_state()
        for _ in range(most_moves):
            if not (actions := state.legal_actions()):
                break
            state.legal_actions_mask()
            if in_place:
                observer.set_from(state, state.current_player())
            else:
                state.observation_tensor()
            state.apply_action(actions[int(random() * len(actions))])
            played += 1
    return played


def main() -> None:
    rows, missed = [], False
    for call, in_place in (("`observation_tensor`", False), ("an observer, in place", True)):
        for name, most in (("whole games", GAME.max_game_length()), ("the first 20 moves", 20)):
            results = race(partial(our_games, most), partial(openspiel_games, most, in_place))
            ours, theirs = (1e6 * seconds / moves for moves, seconds in results)
            rows.append((call, name, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.2f} ×"))
            missed |= not in_place and theirs < TARGET * ours
    table(("OpenSpiel's call", "random play", "µs a move", "OpenSpiel µs", "ratio"), *rows)
    if missed:
        sys.exit(f"That is not {TARGET} times the speed of `observation_tensor`.")


if __name__ == "__main__":
    main()
