"""Whole games of the AI, for the tests of both searches."""

from wallwise.walls import Record, best_move


def play_out(start, players, seed=0):
    """Play a game. Each seat's player is the options for best_move."""
    record, history = Record.begin(start), []
    while not record.over:
        position = record.position
        options = players[position.turn]
        move = best_move(position, seed=1000 * seed + record.ply, history=history, **options)
        history.append(position)
        record = record.play(move)
    return record
