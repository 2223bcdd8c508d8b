"""One level of the AI in `four` against three of another, from every seat in turn.

    python -m benchmarks.four.match LEVEL RIVALS_LEVEL GAMES [NODES]

NODES replaces the first level's own budget. Equal players would win a quarter of the games.
"""

import sys
from functools import partial
from math import sqrt
from time import process_time

from wallwise.walls import Position, Record, best_move
from wallwise.walls.engine import warm_up


def interval(wins, games, z=1.96):
    """Wilson's 95% interval for a share."""
    middle = (wins + z * z / 2) / (games + z * z)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - reach, middle + reach


def match(hero, rival, games, first_game=0):
    """Players are called like `best_move`. Seat 0 always starts, and the seeds vary the games."""
    wins, thinking, plies = [0] * 4, [], []
    for game in range(first_game, first_game + games):
        seat, record, history = game % 4, Record.begin(Position.start("four")), []
        while not record.over:
            position, started = record.position, process_time()
            player = hero if position.turn == seat else rival
            move = player(position, seed=1000 * game + record.ply, history=history)
            if position.turn == seat:
                thinking.append(process_time() - started)
            history.append(position)
            record = record.play(move)
        wins[seat] += record.position.winner == seat
        plies.append(record.ply)
    low, high = interval(sum(wins), games)
    return (
        f"{sum(wins)} of {games}: {sum(wins) / games:.0%} ({low:.0%} to {high:.0%}), "
        f"by seat {wins}, {1000 * sum(thinking) / len(thinking):.1f} ms a move, "
        f"{sum(plies) / games:.0f} turns a game (longest {max(plies)})"
    )


def main(level, rivals_level, games, nodes=None):
    warm_up()
    hero = partial(best_move, level=level, nodes=nodes)
    print(match(hero, partial(best_move, level=rivals_level), games))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
