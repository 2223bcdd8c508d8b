"""Every position that can follow a given one, solved backwards one by one: the solver's oracle."""

from collections import defaultdict
from functools import cache


def solved_backwards(start):
    """Each position's verdict for the seat to move."""
    return {
        position: "draw" if plies is None else "win" if plies % 2 else "loss"
        for position, plies in plies_backwards(start).items()
    }


@cache
def plies_backwards(start):
    """How long each position lasts with best play: odd if the mover wins, None for a draw."""
    parents, open_moves, positions = defaultdict(list), {start: 0}, [start]
    for position in positions:
        moves = position.legal_moves()
        open_moves[position] = len(moves)
        for child in map(position.play, moves):
            parents[child].append(position)
            if child not in open_moves:
                open_moves[child] = 0
                positions.append(child)

    settled = [position for position in positions if not open_moves[position]]
    plies = dict.fromkeys(settled, 0)
    for position in settled:
        for parent in parents[position]:
            open_moves[parent] -= 1
            if parent not in plies and (plies[position] % 2 == 0 or not open_moves[parent]):
                plies[parent] = plies[position] + 1
                settled.append(parent)
    return {position: plies.get(position) for position in positions}
