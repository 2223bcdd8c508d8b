"""Every walk of a level, in plain Python. It shares no code with the search or the solver.

A walk is a tuple of (place, lights), one for the start and one after each step.
"""

from collections import Counter
from itertools import pairwise
from math import prod

MOVES = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}


def allow_all(walk, beyond):
    return False


class Maze:
    def __init__(self, level):
        self.level = level
        self.tiles = {
            (y, x): tile for y, row in enumerate(level.tiles) for x, tile in enumerate(row)
        }
        self.walls = {
            frozenset({(y, x), (y, x + 1) if side == "right" else (y + 1, x)}): color
            for (y, x), side, color in level.walls
        }
        self.ways = {at: [] for at in self.tiles}
        for y, x in self.tiles:
            for beyond in ((y + down, x + right) for down, right in MOVES):
                border = frozenset({(y, x), beyond})
                if beyond in self.tiles and self.walls.get(border) != "W":
                    self.ways[y, x].append((beyond, border, self.walls.get(border)))
        self.gates = {(gate.at, frozenset(gate.on)): gate for gate in level.gates}
        self.start = (level.start, frozenset())

    def arrive(self, at, on):
        tile = self.tiles[at]
        if tile in "KW":
            return at, frozenset(self.level.colors if tile == "W" else "")
        return at, on if tile == "." else on ^ {tile}

    def walks(self, forbidden=allow_all):
        """Shortest first. `forbidden(walk, beyond)` rules a step out."""
        queue = [((self.start,), frozenset())]
        for walk, used in queue:
            yield walk
            at, on = walk[-1]
            for beyond, border, color in self.ways[at]:
                if (
                    border not in used
                    and (not color or color in on)
                    and not forbidden(walk, beyond)
                ):
                    queue.append(((*walk, self.arrive(beyond, on)), used | {border}))

    def solvable(self, forbidden=allow_all):
        return any(walk[-1] in self.gates for walk in self.walks(forbidden))

    def steps_from(self, source, sealed=()):
        """In the plain maze, with some more borders sealed."""
        steps, queue = {source: 0}, [source]
        for at in queue:
            for beyond, border, _ in self.ways[at]:
                if beyond not in steps and border not in sealed:
                    steps[beyond] = steps[at] + 1
                    queue.append(beyond)
        return steps

    def doorways(self, walk):
        return [border for border in borders(walk) if border in self.walls]

    def moves(self, solution):
        steps = (MOVES[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(route(solution)))
        return "".join(steps) + self.gates[solution[-1]].side[0].upper()


class Solved(Maze):
    def __init__(self, level):
        super().__init__(level)
        self.every_walk = list(self.walks())
        self.solutions = [walk for walk in self.every_walk if walk[-1] in self.gates]
        self.par = len(self.solutions[0])
        self.gate = self.gates[self.solutions[0][-1]]

    def near_misses(self, gate=None):
        at, _, on = gate or self.gate
        sooner = (walk for walk in self.every_walk if len(walk) < self.par)
        return [walk for walk in sooner if walk[-1][0] == at and len(walk[-1][1] ^ set(on)) == 1]

    def odds(self):
        """Against steps picked at random making a solution."""
        choices = Counter(walk[:-1] for walk in self.every_walk)
        return 1 / sum(
            1 / prod(choices[walk[:steps]] for steps in range(1, len(walk)))
            for walk in self.solutions
        )


def route(walk):
    return [at for at, _ in walk]


def borders(walk):
    return [frozenset(step) for step in pairwise(route(walk))]
