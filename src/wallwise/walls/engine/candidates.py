"""The moves that the AI weighs at the root, each with a handicap.

A search alone has no manners: lost, it walks anywhere, and in a stand-off it shuffles for ever.
So a pawn move that comes no nearer to the goal is handicapped, and soon not weighed at all.
A wall that delays nobody is handicapped too: it is placed only for a gain that the search sees.
"""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from wallwise.walls.engine.levels import Strength
from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position
from wallwise.walls.rules import calls

DETOUR_HANDICAP = 30
"""In hundredths of a step, on top of the step that the detour loses."""
IDLE_WALL_HANDICAP = 30
MAX_DETOURS = 2
"""How many detours a seat may make while the walls stay as they are."""


@dataclass(frozen=True)
class Candidate:
    move: str
    after: Position
    handicap: int


def candidates(
    position: Position, strength: Strength, random: Random, history: tuple[Position, ...]
) -> list[Candidate]:
    """At least one move, pawn moves first."""
    seat = position.turn
    steps = calls.steps_left(seat, position.words)
    rivals = {
        rival: calls.steps_left(rival, position.words)
        for rival, square in enumerate(position.pawns)
        if square and rival != seat
    }
    trail = _trail(position, history)
    detours = sum(later >= earlier for (_, earlier), (_, later) in pairwise(trail))
    visited = {square for square, _ in trail}
    whim = 0 if position.walls else strength.whim

    weighed: list[Candidate] = []
    last_resorts: list[Candidate] = []
    for move in position.legal_moves():
        after, noise = position.play(move), random.randint(0, strength.noise)
        fancy = random.randint(0, whim) if whim else 0
        if is_wall(move):
            delays = any(calls.steps_left(rival, after.words) > rivals[rival] for rival in rivals)
            handicap = fancy + (noise if delays else strength.noise + IDLE_WALL_HANDICAP)
            noticed = random.random() < strength.attention
            (weighed if noticed else last_resorts).append(Candidate(move, after, handicap))
        elif calls.steps_left(seat, after.words) < steps:
            weighed.append(Candidate(move, after, fancy + noise))
        else:
            shuffles = move in visited or detours >= MAX_DETOURS
            detour = Candidate(move, after, whim + strength.noise + DETOUR_HANDICAP)
            (last_resorts if shuffles else weighed).append(detour)
    return weighed or last_resorts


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
