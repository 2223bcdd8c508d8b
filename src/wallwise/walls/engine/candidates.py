"""The moves that the AI weighs at the root, each with a handicap.

A search alone has no manners: lost, it walks anywhere, and in a stand-off it shuffles for ever.
So a pawn move that comes no nearer to the goal is handicapped, and soon not weighed at all.
A wall that delays nobody is handicapped too: it is placed only for a gain that the search sees.
In a lapse, though, such a wall is the only move that a beginner thinks of.
"""

from itertools import filterfalse, pairwise
from random import Random
from typing import NamedTuple

from wallwise.walls.engine.levels import Strength
from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position
from wallwise.walls.rules import calls

DETOUR_HANDICAP = 30
"""In hundredths of a step, on top of the step that the detour loses."""
IDLE_WALL_HANDICAP = 30
OPENING_WALLS = 4
"""The opening lasts until so many are placed."""
MAX_DETOURS = 2
"""How many detours a seat may make while the walls stay as they are."""


class Candidate(NamedTuple):
    move: str
    after: Position
    handicap: int


def candidates(
    position: Position, strength: Strength, random: Random, history: tuple[Position, ...]
) -> list[Candidate]:
    """At least one move, pawn moves first."""
    seat, legal = position.turn, position.legal_moves()
    steps = calls.steps_left(seat, position.words)
    rivals = [rival for rival, square in enumerate(position.pawns) if square and rival != seat]
    trail = _trail(position, history)
    detours = sum(later >= earlier for (_, earlier), (_, later) in pairwise(trail))
    visited = {square for square, _ in trail}
    noise, whim = strength.noise, strength.whim * (len(position.walls) < OPENING_WALLS)
    walls = [move for move in legal if is_wall(move)]
    rivals_steps = _all_steps(rivals, position)

    def handicap(unnatural: int = 0) -> int:
        misjudged = noise + unnatural if unnatural else noise * random.random()
        return round(misjudged + whim * random.random())

    def weigh_wall(move: str) -> Candidate:
        after = position.play(move)
        delays = _all_steps(rivals, after) > rivals_steps
        return Candidate(move, after, handicap(0 if delays else IDLE_WALL_HANDICAP))

    weighed: list[Candidate] = []
    shuffles: list[Candidate] = []
    for move in filterfalse(is_wall, legal):
        after = position.play(move)
        if calls.steps_left(seat, after.words) < steps:
            weighed.append(Candidate(move, after, handicap()))
        else:
            detour = Candidate(move, after, handicap(DETOUR_HANDICAP))
            (shuffles if move in visited or detours >= MAX_DETOURS else weighed).append(detour)

    is_running_home = steps <= 2 or not any(position.stocks[rival] for rival in rivals)
    lapses = random.random() < strength.lapse and not is_running_home
    if lapses and all(each.after.winner is None for each in weighed):
        for wall in map(weigh_wall, _nearest_first(walls, position, rivals, random)):
            if _all_steps(rivals, wall.after) == rivals_steps:
                return [wall]
    weighed += [weigh_wall(move) for move in walls if random.random() < strength.attention]
    return weighed or [*shuffles, *map(weigh_wall, walls)]


def _all_steps(seats: list[int], position: Position) -> int:
    return sum([calls.steps_left(seat, position.words) for seat in seats])


def _nearest_first(
    walls: list[str], position: Position, rivals: list[int], random: Random
) -> list[str]:
    """Roughly, to one of the rivals: a beginner's wall is meant for someone, even if it misses."""
    target = position.pawns[random.choice(rivals)] or ""
    file, rank = ord(target[0]), int(target[1:])

    def distance(wall: str) -> float:
        across, up = ord(wall[0]) + 0.5 - file, int(wall[1:-1]) + 0.5 - rank
        return abs(across) + abs(up) + 3 * random.random()

    return sorted(walls, key=distance)


def _trail(position: Position, history: tuple[Position, ...]) -> list[tuple[str, int]]:
    """Where the pawn to move has stood since the last wall, with the length of its route there."""
    seat, stocks = position.turn, position.stocks
    trail: list[tuple[str, int]] = []
    for earlier in (position, *reversed(history)):
        if earlier.mode is not position.mode or earlier.stocks != stocks:
            break
        square = earlier.pawns[seat]
        if square and (not trail or square != trail[-1][0]):
            trail.append((square, calls.steps_left(seat, earlier.words)))
    return trail[::-1]
