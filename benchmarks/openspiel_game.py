"""OpenSpiel's `quoridor`, which is `duel` with its ranks counted from the top."""

from collections.abc import Iterable

import pyspiel

GAME = pyspiel.load_game("quoridor")
START = "duel e1,e9 10,10 - 0"


def our_name(state: pyspiel.State, action: int) -> str:
    file, rank, *direction = state.action_to_string(action)
    return f"{file}{(9 if direction else 10) - int(rank)}{''.join(direction)}"


def actions_by_name(state: pyspiel.State) -> dict[str, int]:
    return {our_name(state, action): action for action in state.legal_actions()}


def state_after(moves: Iterable[str]) -> pyspiel.State:
    state = GAME.new_initial_state()
    for move in moves:
        state.apply_action(actions_by_name(state)[move])
    return state
