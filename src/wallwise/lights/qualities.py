"""What makes a level worth playing: a detour, little scenery, a knot and few solutions."""

from wallwise.lights.graph import graph_of
from wallwise.lights.level import Level
from wallwise.lights.parts import MAX_PAR, Place, lights_after
from wallwise.lights.plain_maze import PlainMaze
from wallwise.lights.search import tally
from wallwise.lights.solver import DEFAULT_NODES
from wallwise.lights.walk import Walk


def detour(level: Level, par: int) -> int:
    """A solvable level's par, less the shortest way out of its plain maze."""
    steps = PlainMaze.of(level).distances_to(level.start)
    return par - 1 - min(steps[gate.at] for gate in level.gates if gate.at in steps)


def scenery(level: Level) -> set[Place]:
    """The tiles that no way out of the plain maze can visit."""
    return PlainMaze.of(level).scenery(level.start, (gate.at for gate in level.gates))


def has_knot(level: Level, par: int, *, nodes: int = DEFAULT_NODES) -> bool | None:
    """Whether every shortest solution visits some tile twice, or None if the nodes ran out."""
    finished, solutions, knotted, _ = tally(graph_of(Walk.start(level)), level.columns, par, nodes)
    if knotted < solutions:
        return False
    return solutions > 0 if finished else None


def count_solutions(
    level: Level, *, longest: int = MAX_PAR, nodes: int = DEFAULT_NODES
) -> int | None:
    """How many solutions take at most so many moves, or None if the nodes ran out."""
    finished, solutions, _, _ = tally(graph_of(Walk.start(level)), level.columns, longest, nodes)
    return solutions if finished else None


def heading_straight(level: Level, maze: PlainMaze, goal: Place) -> set[tuple[Place, str]]:
    """Each tile, with its lights, that a player can reach while every step nears the goal."""
    distance = maze.distances_to(goal)
    states = [(level.start, "")] if level.start in distance else []
    reached = set(states)
    for at, on in states:
        for crossed, beyond in maze.exits[at]:
            if distance[beyond] < distance[at] and (level.wall_color(crossed) or "") in on:
                state = beyond, lights_after(level.tile(beyond), on, level.colors)
                if state not in reached:
                    reached.add(state)
                    states.append(state)
    return reached


def is_straight(level: Level, maze: PlainMaze) -> bool:
    """Whether a player can get out by heading straight for one of the gates."""
    return any((at, on) in heading_straight(level, maze, at) for at, _, on in level.gates)
