"""Each idea as docs/lights-library.md states it: forbid the trick, and search the level again."""

from dataclasses import replace
from itertools import combinations

from tests.lights.journey.walker import Maze, borders, route


def no_return_to(maze, kinds):
    return lambda walk, beyond: maze.tiles[beyond] in kinds and beyond in route(walk)


def keep_off(tiles):
    return lambda walk, beyond: beyond in tiles


def flipping_twice(maze):
    return not maze.solvable(no_return_to(maze, "RYBGO"))


def going_round(maze):
    states, sooner = {maze.start}, False
    for _ in range(maze.par - 2):  # as if borders could be crossed again
        states = {
            maze.arrive(beyond, on)
            for at, on in states
            for beyond, _, color in maze.ways[at]
            if not color or color in on
        }
        sooner = sooner or not states.isdisjoint(maze.gates)
    return sooner and not maze.solvable(no_return_to(maze, "."))


def doorways_in_order(maze):
    def was_shut_at_the_first(walk, beyond):
        color = maze.walls.get(frozenset({walk[-1][0], beyond}))
        if not color or not (passed := maze.doorways(walk)):
            return False
        return color not in walk[borders(walk).index(passed[0])][1]

    order = maze.doorways(maze.solutions[0])
    firsts = {first for walk in maze.near_misses() for first in maze.doorways(walk)[:1]}
    return (
        all(maze.doorways(walk) == order for walk in maze.solutions)
        and not firsts.isdisjoint(order[1:])
        and not maze.solvable(was_shut_at_the_first)
    )


def black_on_purpose(maze):
    def wipes_a_wanted_light(walk, beyond):
        return maze.tiles[beyond] == "K" and not walk[-1][1].isdisjoint(maze.gate.on)

    grayed = replace(maze.level, tiles=tuple(row.replace("K", ".") for row in maze.level.tiles))
    return (
        any(all(maze.tiles[at] != "K" for at in route(walk)) for walk in maze.near_misses())
        and not maze.solvable(wipes_a_wanted_light)
        and not Maze(grayed).solvable()
    )


def white_as_bait(maze):
    from_start, to_gate = maze.steps_from(maze.level.start), maze.steps_from(maze.gate.at)
    return 2 * len(maze.gate.on) > len(maze.level.colors) and any(
        from_start[at] + to_gate[at] == from_start[maze.gate.at]
        and any(at in route(walk) for walk in maze.near_misses())
        and not any(at in route(walk) for walk in maze.solutions)
        for at, tile in maze.tiles.items()
        if tile == "W"
    )


def white_after_all(maze):
    return not maze.solvable(keep_off([at for at, tile in maze.tiles.items() if tile == "W"]))


def dead_ends(maze):
    ends = {maze.level.start, *(gate.at for gate in maze.level.gates)}
    for y, x in maze.tiles:
        ring = [(y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)]
        if ring[2] in maze.tiles:
            at_this_corner = [frozenset({ring[side - 1], ring[side]}) for side in range(4)]
            for mouth in combinations(at_this_corner, 2):
                for tiles in (maze.steps_from(at, sealed=mouth) for at in mouth[0]):
                    if len(tiles) >= 4 and ends.isdisjoint(tiles):
                        yield tiles


def needed_dead_end(maze):
    return any(
        any(set(tiles).isdisjoint(route(walk)) for walk in maze.near_misses())
        and not maze.solvable(keep_off(tiles))
        for tiles in dead_ends(maze)
    )


def open_door_trap(maze):
    to_gate = maze.steps_from(maze.gate.at)

    def must_take(here, there):
        door = frozenset({here, there})
        return lambda walk, beyond: (
            walk[-1][0] == here
            and beyond != there
            and maze.walls[door] in walk[-1][1]
            and door not in borders(walk)
        )

    # A near miss that parts from a solution at a doorway, which no solution takes from there.
    traps = {
        (miss[fork - 1][0], miss[fork][0])
        for miss in maze.near_misses()
        for fork in range(1, len(miss))
        if any(walk[:fork] == miss[:fork] for walk in maze.solutions)
        and not any(walk[: fork + 1] == miss[: fork + 1] for walk in maze.solutions)
    }
    return any(
        frozenset({here, there}) in maze.walls
        and to_gate[there] < to_gate[here]
        and not maze.solvable(must_take(here, there))
        for here, there in traps
    )


def several_gates(maze):
    false = tuple(gate for gate in maze.level.gates if gate != maze.gate)
    steps = maze.steps_from(maze.level.start)
    return (
        any(steps[gate.at] <= steps[maze.gate.at] for gate in false)
        and all(maze.near_misses(gate) for gate in false)
        and not Maze(replace(maze.level, gates=false)).solvable()
    )


IDEAS = (
    flipping_twice,
    going_round,
    doorways_in_order,
    black_on_purpose,
    white_as_bait,
    needed_dead_end,
    open_door_trap,
    several_gates,
)
PROOFS = {proof.__name__: proof for proof in (*IDEAS, white_after_all)}
