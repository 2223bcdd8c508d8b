"""The ideas that levels turn on, as docs/lights-library.md defines them.

An idea yields its conditions one by one, the cheapest first, so that the search can tell how near a
level has come. A condition on *every* solution is the proof: forbid that, and no solution is left.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import combinations, pairwise

from wallwise.lights.graph import graph_of
from wallwise.lights.journey.study import MAX_WALKS_OF_A_VARIANT, Study, painted
from wallwise.lights.journey.walks import Trail, tree_of, ways_out
from wallwise.lights.level import tiles_of
from wallwise.lights.parts import BLACK, GRAY, WHITE, Border, Place, between, neighbor
from wallwise.lights.plain_maze import PlainMaze
from wallwise.lights.search import BUMP, OUT, SIDE_COUNT
from wallwise.lights.walk import Walk

Idea = Callable[[Study], Iterator[bool]]

MOST_CONDITIONS = 4
SMALLEST_DEAD_END = 4


def flipping_twice(study: Study) -> Iterator[bool]:
    yield all(_comes_back(study, trail, study.level.colors) for trail in study.solutions)


def going_round(study: Study) -> Iterator[bool]:
    yield all(_comes_back(study, trail, GRAY) for trail in study.solutions)
    yield _par_reusing_borders(study) < study.par


def doorways_in_order(study: Study) -> Iterator[bool]:
    passages = [study.doorways(trail) for trail in study.solutions]
    order = [doorway for doorway, _ in passages[0]]
    yield len(order) > 1 and all([doorway for doorway, _ in each] == order for each in passages)
    colors = {study.level.wall_color(doorway) for doorway in order}
    yield all(not colors <= set(each[0][1]) for each in passages)
    firsts = (study.doorways(trail)[:1] for trail in study.near_misses(study.gate))
    yield any(doorway in order[1:] for first in firsts for doorway, _ in first)


def black_on_purpose(study: Study) -> Iterator[bool]:
    blacks, wanted = tiles_of(study.level, BLACK), set(study.gate.on)
    yield all(_visits(trail, blacks) for trail in study.solutions)
    yield all(
        any(beyond.at in blacks and wanted & set(here.on) for here, beyond in pairwise(trail))
        for trail in study.solutions
    )
    yield any(not _visits(trail, blacks) for trail in study.near_misses(study.gate))
    variant = painted(study.level, GRAY, *blacks)
    tree = tree_of(variant, MAX_WALKS_OF_A_VARIANT)
    yield tree is not None and not ways_out(tree, variant)


def white_as_bait(study: Study) -> Iterator[bool]:
    shunned = [
        at
        for at in tiles_of(study.level, WHITE)
        if not any(_visits(each, [at]) for each in study.solutions)
    ]
    yield bool(shunned)
    yield 2 * len(study.gate.on) > len(study.level.colors)
    from_start = study.maze.distances_to(study.level.start)
    to_gate = study.maze.distances_to(study.gate.at)
    on_the_way = [
        at
        for at in shunned
        if at in to_gate and from_start[at] + to_gate[at] == from_start[study.gate.at]
    ]
    yield bool(on_the_way)
    yield any(_visits(trail, on_the_way) for trail in study.near_misses(study.gate))


def white_after_all(study: Study) -> Iterator[bool]:
    """A twist on the bait, so that "never step on White" is no recipe."""
    whites = tiles_of(study.level, WHITE)
    yield all(_visits(trail, whites) for trail in study.solutions)


def needed_dead_end(study: Study) -> Iterator[bool]:
    dead_ends = list(_dead_ends(study))
    yield bool(dead_ends)
    needed = [
        tiles for tiles in dead_ends if all(_visits(trail, tiles) for trail in study.solutions)
    ]
    yield bool(needed)
    misses = study.near_misses(study.gate)
    yield any(not _visits(trail, tiles) for trail in misses for tiles in needed)


def open_door_trap(study: Study) -> Iterator[bool]:
    to_gate = study.maze.distances_to(study.gate.at)
    spurned = [_spurned_doorways(study, trail, to_gate) for trail in study.solutions]
    traps = set(spurned[0]).intersection(*spurned)
    yield bool(traps)
    lures = [spurned[0][trap] for trap in traps]
    losing = [lure for lure in lures if not any(_follows(each, lure) for each in study.solutions)]
    yield any(_follows(trail, lure) for trail in study.near_misses(study.gate) for lure in losing)


def several_gates(study: Study) -> Iterator[bool]:
    false = [gate for gate in study.level.gates if gate != study.gate]
    yield bool(false) and all(trail[-1].at == study.gate.at for trail in study.solutions)
    yield all(any(study.near_misses(gate)) for gate in false)
    distance = study.maze.distances_to(study.level.start)
    yield any(distance[gate.at] <= distance[study.gate.at] for gate in false)


def _visits(trail: Trail, tiles: Collection[Place]) -> bool:
    return any(stand.at in tiles for stand in trail)


def _follows(trail: Trail, route: list[Place]) -> bool:
    return [stand.at for stand in trail[: len(route)]] == route


def _comes_back(study: Study, trail: Trail, kinds: str) -> bool:
    visits = [stand.at for stand in trail if study.level.tile(stand.at) in kinds]
    return len(set(visits)) < len(visits)


def _par_reusing_borders(study: Study) -> int:
    """A graph's states are numbered breadth first, so its first way out is a nearest one."""
    moves = {0: 1}
    for step, target in enumerate(graph_of(Walk.start(study.level)).target.tolist()):
        if target == OUT:
            return moves[step // SIDE_COUNT]
        if target != BUMP:
            moves.setdefault(target, moves[step // SIDE_COUNT] + 1)
    raise AssertionError("a solvable level has a way out")


def _dead_ends(study: Study) -> Iterator[list[Place]]:
    """Those that the first solution enters, by one border of the mouth, and leaves by the other."""
    level, route = study.level, [stand.at for stand in study.solutions[0]]
    ends = {level.start, *(gate.at for gate in level.gates)}
    crossed = [between(*step) for step in pairwise(route)]
    corners = [_corners(border) for border in crossed]
    for went, came in combinations(range(len(crossed)), 2):
        if came - went >= SMALLEST_DEAD_END and corners[went] & corners[came]:
            sealed = PlainMaze.of(level, {crossed[went], crossed[came]})
            tiles = list(sealed.distances_to(route[went + 1]))
            if len(tiles) >= SMALLEST_DEAD_END and ends.isdisjoint(tiles):
                yield tiles


def _corners(border: Border) -> set[Place]:
    """Its two ends, each named by the tile whose top left corner it is."""
    at, side = border
    return {neighbor(at, side), (at[0] + 1, at[1] + 1)}


def _spurned_doorways(
    study: Study, trail: Trail, to_gate: dict[Place, int]
) -> dict[tuple[Place, Place], list[Place]]:
    """The open doorways towards the gate that a trail passes up, each with the route through it."""
    spurned, used = {}, set()
    for count, (here, onward) in enumerate(pairwise(trail), start=1):
        used.add(between(here.at, onward.at))
        for crossed, beyond in study.maze.exits[here.at]:
            color = study.level.wall_color(crossed)
            is_open = color and color in here.on and crossed not in used
            if is_open and to_gate[beyond] < to_gate[here.at]:
                spurned[here.at, beyond] = [*(stand.at for stand in trail[:count]), beyond]
    return spurned
