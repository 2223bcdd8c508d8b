"""Whether a review finds where a game was lost, and whether its marks stand a deeper search.

Skill 6 plays skill 12, each seat in turn, until it has lost enough games. Exits with an error if a
target is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from time import process_time

from benchmarks.walls_skills import ai
from wallwise.walls import Position, Record
from wallwise.walls.explain import Marked, explain, glance, look
from wallwise.walls.explain.looks import NODES

WEAK, STRONG = 6, 12
DEEPER = 20
MARKED_TARGET, UPHELD_TARGET = 0.95, 0.90
MOVES = 60
"""Times are scaled to a game of this length."""


def lost_games(mode: str, seed: int) -> Iterator[tuple[Record, int]]:
    """Each game, and the weak player's seat."""
    start = Position.start(mode)
    for game in count():
        seat, random = game % start.mode.seats, Random(f"{seed} {game}")
        record, history = Record.begin(start), list[Position]()
        while not record.over:
            position = record.position
            player = ai(WEAK if position.turn == seat else STRONG)
            record = record.play(player(position, history, random))
            history.append(position)
        if record.winner not in (seat, None):
            yield record, seat


def is_upheld(record: Record, mark: Marked) -> bool:
    """Whether a deeper search finds the played move worse than the one suggested. A tie is not."""
    before = record.positions()[mark.ply - 1]
    played, better = (
        glance(before.play(move), DEEPER * NODES).chances[mark.seat]
        for move in (record.entries[mark.ply - 1], mark.better)
    )
    return played < better


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", default="duel")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games is at least 1")
    look(Position.start(given.mode))
    look(Position.parse("duel e1,e9 1,1 - 0"))  # so that loading is not timed

    marked, upheld, kinds = 0, list[bool](), Counter[str]()
    glancing, reviewing = list[float](), list[float]()
    for record, loser in islice(lost_games(given.mode, given.seed), given.games):
        began = process_time()
        for position in record.positions():
            glance(position)
        glanced = process_time()
        marks = explain(record, [look(position) for position in record.positions()]).marks
        glancing.append((glanced - began) * MOVES / record.ply)
        reviewing.append((process_time() - glanced) * MOVES / record.ply)
        marked += any(mark.seat == loser for mark in marks)
        upheld += [is_upheld(record, mark) for mark in marks]
        kinds.update(mark.reason.kind for mark in marks)

    print(f"games with a mark for the loser: {marked} of {given.games}")
    print(f"marks upheld at {DEEPER} times the nodes: {sum(upheld)} of {len(upheld)}")
    for name, seconds in (("glances", glancing), ("review", reviewing)):
        mean = sum(seconds) / len(seconds)
        print(f"{name}, CPU seconds for {MOVES} moves: mean {mean:.2f}, most {max(seconds):.2f}")
    print("reasons:", ", ".join(f"{kind} {times}" for kind, times in kinds.most_common()))
    sys.exit(marked < MARKED_TARGET * given.games or sum(upheld) < UPHELD_TARGET * len(upheld))


if __name__ == "__main__":
    main()
