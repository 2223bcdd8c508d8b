"""Every position that can follow a given one, solved backwards one by one: the solver's oracle."""

from collections import defaultdict


def solved_backwards(start):
    """Each position's verdict for the seat to move."""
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
    verdicts = dict.fromkeys(settled, "loss")
    for position in settled:
        for parent in parents[position]:
            open_moves[parent] -= 1
            if parent not in verdicts and (verdicts[position] == "loss" or not open_moves[parent]):
                verdicts[parent] = "win" if verdicts[position] == "loss" else "loss"
                settled.append(parent)
    return {position: verdicts.get(position, "draw") for position in positions}
