"""Whether the skills are evenly spaced: games from the start position, varied only by seed.

Only skill 20 has a clock, so below it a busy machine changes nothing. Exits with an error if a
target is missed.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from random import Random
from time import process_time

from wallwise.walls import Position, Record, best_move
from wallwise.walls.engine.levels import SKILLS
from wallwise.walls.engine.score import Score
from wallwise.walls.notation import is_wall

Player = Callable[[Position, list[Position], Random], str]

STEP_BAND = (0.60, 0.72)
"""Against the skill below, the 95% interval must overlap this."""
FOUR_STEPS_SHARE = 0.78


def ai(skill: int) -> Player:
    return lambda position, history, random: best_move(
        position, skill=skill, seed=random.getrandbits(32), history=history
    )


def walker(position: Position, history: list[Position], _random: Random) -> str:
    """Walks its shortest route, and places one wall: the best, once the rival nears the goal."""
    seat, legal = position.turn, position.legal_moves()

    def lead(move: str) -> int:
        after = position.play(move)
        return len(after.route(1 - seat)) - len(after.route(seat))

    unused = position.stocks[seat] == (history or [position])[0].stocks[seat]
    step = max((move for move in legal if not is_wall(move)), key=lead)
    if unused and len(position.route(1 - seat)) <= 4 and position.play(step).winner is None:
        return max(filter(is_wall, legal), key=lead, default=step)
    return step


def match(mode: str, first: Player, second: Player, games: int, seed: int) -> Score:
    """The first takes each seat in turn, and the second all the others."""
    start = Position.start(mode)
    score = Score(start.mode.seats)
    for game in range(games):
        seat, random = game % start.mode.seats, Random(f"{seed} {game}")
        record, history = Record.begin(start), list[Position]()
        while not record.over:
            position = record.position
            player = first if position.turn == seat else second
            record = record.play(player(position, history, random))
            history.append(position)
        score = score.after(None if record.winner is None else record.winner == seat)
    return score


def is_met(score: Score, gap: int) -> bool:
    low, high = score.interval
    if score.seats > 2:
        return low > 1 / score.seats
    if gap == 1:
        return low <= STEP_BAND[1] and high >= STEP_BAND[0]
    return score.share >= FOUR_STEPS_SHARE


def rows(
    mode: str, skills: list[int], gap: int, games: int, seed: int
) -> Iterator[tuple[str, Score, bool]]:
    for skill in skills:
        if skill == 1 and Position.start(mode).mode.seats == 2:
            score = match(mode, walker, ai(1), games, seed)
            yield "a walker with one wall against 1", score, score.interval[0] > 0.5
        elif skill > gap:
            score = match(mode, ai(skill), ai(skill - gap), games, seed)
            yield f"{skill} against {skill - gap}", score, is_met(score, gap)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "skills", nargs="*", type=int, help="the higher of each pair; by default, all"
    )
    parser.add_argument("--mode", default="duel")
    parser.add_argument("--gap", type=int, choices=(1, 4), default=1, help="use 4 for `four`")
    parser.add_argument("--games", type=int, default=200, help="in each match")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.games < 1 or not set(given.skills) <= SKILLS.keys():
        parser.error(f"the skills run from 1 to {max(SKILLS)}, and --games is at least 1")
    print("| match | score | verdict | CPU seconds |\n" + "| --- " * 4 + "|")
    missed, began = False, process_time()
    skills = given.skills or list(SKILLS)
    for name, score, met in rows(given.mode, skills, given.gap, given.games, given.seed):
        spent, began = process_time() - began, process_time()
        print(f"| {name} | {score} | {'met' if met else 'missed'} | {spent:.0f} |", flush=True)
        missed = missed or not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
