"""The plain maze: a board with only its white walls, as if every light were always right."""

from collections.abc import Collection, Iterable
from functools import cache

from wallwise.lights.level import Level
from wallwise.lights.parts import SIDES, WHITE, Border, Place, border, neighbor, on_board, places

Exits = dict[Place, list[tuple[Border, Place]]]


class PlainMaze:
    def __init__(self, rows: int, columns: int, white_walls: Collection[Border]) -> None:
        self.exits: Exits = {
            at: [way for way in ways if way[0] not in white_walls]
            for at, ways in inner_ways(rows, columns).items()
        }
        self._distances: dict[Place, dict[Place, int]] = {}

    @classmethod
    def of(cls, level: Level, also_shut: Iterable[Border] = ()) -> "PlainMaze":
        white_walls = {(at, side) for at, side, color in level.walls if color == WHITE}
        return cls(level.rows, level.columns, white_walls.union(also_shut))

    def distances_to(self, goal: Place) -> dict[Place, int]:
        """How many steps each tile is from one tile, nearest first. Those cut off are left out."""
        if goal not in self._distances:
            distance, queue = {goal: 0}, [goal]
            for at in queue:
                for _, beyond in self.exits[at]:
                    if beyond not in distance:
                        distance[beyond] = distance[at] + 1
                        queue.append(beyond)
            self._distances[goal] = distance
        return self._distances[goal]

    def scenery(self, start: Place, ends: Iterable[Place]) -> set[Place]:
        """The tiles that no walk from the start to an end can visit, crossing each border once.

        Span the maze by a tree from the start. A walk can go down a branch only if the branch
        leads to an end, or lies on a loop by which to come back.
        """
        depth = self.distances_to(start)
        # An end closes a loop with the start, as does a border outside the tree with its tiles.
        loops = [(end, start) for end in ends if end in depth]
        if not loops:
            return set(self.exits)
        parent: dict[Place, Place] = {}
        for at in depth:
            for _, beyond in self.exits[at]:
                if depth[beyond] > depth[at] and parent.setdefault(beyond, at) != at:
                    loops.append((at, beyond))
        on_a_loop = set()
        for one, other in loops:
            while one != other:
                if depth[one] < depth[other]:
                    one, other = other, one
                on_a_loop.add(one)
                one = parent[one]
        visited = {start}
        for at, above in parent.items():
            if at in on_a_loop and above in visited:
                visited.add(at)
        return self.exits.keys() - visited


@cache
def inner_ways(rows: int, columns: int) -> Exits:
    """For each tile: its inner borders, each with the tile beyond."""
    return {
        at: [
            (border(at, side), neighbor(at, side))
            for side in SIDES
            if on_board(neighbor(at, side), rows, columns)
        ]
        for at in places(rows, columns)
    }
