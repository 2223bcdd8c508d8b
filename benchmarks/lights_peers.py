"""Two other ways to find a level's par. They read the level file and share no code with the solver.

Each answers with the par, with UNSOLVABLE, or with None if it ran past its limit.
"""

import time
from collections import defaultdict
from typing import Any

from ortools.sat.python import cp_model

UNSOLVABLE = 0
OFFSETS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

Place = tuple[int, int]
State = tuple[Place, frozenset[str]]
Border = frozenset[Place]


class Maze:
    """The states (tile, lights) that can be reached, numbered from 0 for the start."""

    def __init__(self, file: dict[str, Any]) -> None:
        tiles = {(r, c): t for r, row in enumerate(file["tiles"]) for c, t in enumerate(row)}
        walls = {}
        for wall in file["walls"]:
            at = tuple(wall["at"])
            walls[frozenset((at, _beyond(at, wall["side"])))] = wall["color"]
        gates = {(tuple(gate["at"]), frozenset(gate["on"])) for gate in file["gates"]}
        resets = {"K": frozenset[str](), "W": frozenset(file["colors"])}

        states: list[State] = [(tuple(file["start"]), frozenset())]
        number = {states[0]: 0}
        self.steps: list[list[tuple[Border, int]]] = []
        for at, on in states:
            self.steps.append([])
            for side in OFFSETS:
                beyond = _beyond(at, side)
                border = frozenset((at, beyond))
                if beyond not in tiles or (border in walls and walls[border] not in on):
                    continue
                tile = tiles[beyond]
                state = beyond, on if tile == "." else resets.get(tile, on ^ {tile})
                if state not in number:
                    number[state] = len(states)
                    states.append(state)
                self.steps[-1].append((border, number[state]))
        self.exits = [number[state] for state in states if state in gates]


def par_by_deepening(maze: Maze, *, steps: int) -> int | None:
    """Try every walk of each length in turn, but for those too far from a gate to finish."""
    sources = defaultdict(list)
    for state, onward in enumerate(maze.steps):
        for _, target in onward:
            sources[target].append(state)
    distance, queue = dict.fromkeys(maze.exits, 1), list(maze.exits)
    for state in queue:
        for source in sources[state]:
            if source not in distance:
                distance[source] = distance[state] + 1
                queue.append(source)
    used: set[Border] = set()
    par, cut_short = 0, 0 in distance

    def gets_out(state: int, moves: int) -> bool:
        nonlocal steps, cut_short
        if distance[state] > moves:
            cut_short = True
            return False
        if distance[state] == 1:
            return True
        steps -= 1
        for border, target in maze.steps[state]:
            if steps > 0 and target in distance and border not in used:
                used.add(border)
                if gets_out(target, moves - 1):
                    return True
                used.remove(border)
        return False

    while cut_short and steps > 0:
        par, cut_short = par + 1, False
        if gets_out(0, par):
            return par
    return UNSOLVABLE if steps > 0 else None


def par_by_cp_sat(maze: Maze, *, seconds: float) -> tuple[int | None, float]:
    """The cheapest unit flow out with each border used once, and the CPU seconds of the search."""
    model = cp_model.CpModel()
    leaving, entering, crossing = defaultdict(list), defaultdict(list), defaultdict(list)
    for state, onward in enumerate(maze.steps):
        for border, target in onward:
            step = model.new_bool_var("")
            leaving[state].append(step)
            entering[target].append(step)
            crossing[border].append(step)
    for state in maze.exits:
        leaving[state].append(model.new_bool_var(""))
    for state in range(len(maze.steps)):
        model.add(sum(leaving[state]) - sum(entering[state]) == int(state == 0))
    for rivals in crossing.values():
        model.add_at_most_one(rivals)
    model.minimize(cp_model.LinearExpr.sum([step for each in leaving.values() for step in each]))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    # The flow's linear relaxation is nearly tight, and these make CP-SAT lean on it.
    solver.parameters.linearization_level = 2
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    solver.parameters.add_lp_constraints_lazily = False
    began = time.process_time()
    status = solver.solve(model)
    spent = time.process_time() - began
    if status == cp_model.OPTIMAL:
        return round(solver.objective_value), spent
    return UNSOLVABLE if status == cp_model.INFEASIBLE else None, spent


def _beyond(at: Place, side: str) -> Place:
    return at[0] + OFFSETS[side][0], at[1] + OFFSETS[side][1]
