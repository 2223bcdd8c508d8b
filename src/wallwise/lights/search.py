"""The compiled loops of the solver and the grade. They share this file because of Numba's cache.

A *state* is a tile with the lights that are on, one bit a colour. `explore` numbers the states that
can be reached, from 0 for the start. A *step* is a state and a side to leave it by, and the arrays
of a `Graph` have one entry a step, at `4 * state + side`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wallwise.lights.jit import compiled

Ints = NDArray[np.int64]

PATTERNS = 32
SIDE_COUNT = 4
NEVER = PATTERNS  # the bit of a light that does not exist: what a white wall or the edge needs
BUMP, OUT, NONE = -1, -2, -1
FAR = 1 << 30
FOUND, NO_PATH, OUT_OF_NODES = 0, 1, 2
WORD_BITS = 63
COMPARISONS_PER_NODE = 32  # about equal in time, so that a budget of nodes also bounds the time


class Board(NamedTuple):
    """A level as arrays. Arriving on a tile makes the lights `lights & keeps ^ flips`."""

    columns: int
    keeps: Ints  # by tile
    flips: Ints  # by tile
    needs: Ints  # by 4 * tile + side: the light that must be on to pass
    gates: Ints  # by 4 * tile + side: a gate's pattern, or NONE


class Graph(NamedTuple):
    target: Ints  # the next state, BUMP or OUT
    border: Ints  # the border crossed: 2 * tile for a tile's right side, plus 1 for its down side
    distance: Ints  # the fewest moves to get out, beginning with this step; or FAR
    border_count: int


@compiled
def explore(board: Board, tile: int, lights: int) -> tuple[Ints, Ints]:
    """The target and the border of every step that can be reached if borders may be reused."""
    capacity = len(board.keeps) * PATTERNS
    state_of = np.full(capacity, NONE)
    states = np.empty(capacity, np.int64)
    target = np.empty(SIDE_COUNT * capacity, np.int64)
    border = np.empty(SIDE_COUNT * capacity, np.int64)
    offsets = (-board.columns, 1, board.columns, -1)
    states[0] = tile * PATTERNS + lights
    state_of[states[0]] = 0
    state, count = 0, 1
    while state < count:
        tile, lights = states[state] // PATTERNS, states[state] % PATTERNS
        for side in range(SIDE_COUNT):
            step = SIDE_COUNT * state + side
            target[step], border[step] = BUMP, NONE
            if board.gates[SIDE_COUNT * tile + side] == lights:
                target[step] = OUT
            elif board.needs[SIDE_COUNT * tile + side] & ~lights == 0:
                beyond = tile + offsets[side]
                reached = beyond * PATTERNS + (lights & board.keeps[beyond] ^ board.flips[beyond])
                if state_of[reached] == NONE:
                    state_of[reached], states[count] = count, reached
                    count += 1
                target[step] = state_of[reached]
                border[step] = 2 * (tile if tile < beyond else beyond) + (1 - side % 2)
        state += 1
    return target[: SIDE_COUNT * count], border[: SIDE_COUNT * count]


@compiled
def distances(target: Ints) -> Ints:
    """Breadth first, back from the gates. Borders may be reused, but never by turning back."""
    distance = np.full(len(target), FAR)
    first_into = np.full(len(target) // SIDE_COUNT, NONE)
    next_into = np.empty(len(target), np.int64)
    queue = np.empty(len(target), np.int64)
    head = tail = 0
    for step in range(len(target)):
        if target[step] == OUT:
            distance[step], queue[tail] = 1, step
            tail += 1
        elif target[step] != BUMP:
            next_into[step] = first_into[target[step]]
            first_into[target[step]] = step
    while head < tail:
        step = queue[head]
        head += 1
        before = first_into[step // SIDE_COUNT]
        while before != NONE:
            if distance[before] == FAR and before % SIDE_COUNT != (step + 2) % SIDE_COUNT:
                distance[before], queue[tail] = distance[step] + 1, before
                tail += 1
            before = next_into[before]
    return distance


@compiled
def find_path(
    graph: Graph, bit_of: Ints, words: int, shortest: bool, nodes: int
) -> tuple[int, Ints, int]:
    """A path out that crosses no watched border twice, as (outcome, steps, nodes spent).

    `bit_of` gives each watched border its bit in a set of `words` words, and the others NONE.
    A node is a step at the end of a path, with the watched borders which that path has used.
    With `shortest` this is A*; without, the node that looks nearest to a gate comes first.
    """
    longest = graph.border_count + 1
    step_of = np.empty(nodes + SIDE_COUNT, np.int64)
    parent = np.empty(nodes + SIDE_COUNT, np.int64)
    length = np.empty(nodes + SIDE_COUNT, np.int64)
    used = np.empty((nodes + SIDE_COUNT) * words, np.int64)
    # A node waits in the list of its priority, and later joins the list of its state and heading.
    following = np.empty(nodes + SIDE_COUNT, np.int64)
    waiting = np.full(longest + 1, NONE)
    settled = np.full(len(graph.target), NONE)

    node, count, comparisons, lowest = 0, 1, 0, 0
    state, back, length[0] = 0, NONE, 0
    for word in range(words):
        used[word] = 0
    while True:
        # 1. Queue every step on from this node that may still lead out.
        for step in range(SIDE_COUNT * state, SIDE_COUNT * (state + 1)):
            priority = graph.distance[step] + (length[node] if shortest else 0)
            if priority > longest or step % SIDE_COUNT == back:
                continue
            for word in range(words):
                used[count * words + word] = used[node * words + word]
            bit = NONE if graph.target[step] == OUT else bit_of[graph.border[step]]
            if bit != NONE:
                if used[count * words + bit // WORD_BITS] >> bit % WORD_BITS & 1:
                    continue
                used[count * words + bit // WORD_BITS] |= 1 << bit % WORD_BITS
            step_of[count], parent[count], length[count] = step, node, length[node] + 1
            following[count], waiting[priority] = waiting[priority], count
            lowest = priority if priority < lowest else lowest
            count += 1

        beaten = True
        while beaten:
            # 2. Take the most promising node.
            spent = count + comparisons // COMPARISONS_PER_NODE
            while lowest <= longest and waiting[lowest] == NONE:
                lowest += 1
            if lowest > longest or spent > nodes:
                return NO_PATH if lowest > longest else OUT_OF_NODES, step_of[:0], spent
            node = waiting[lowest]
            waiting[lowest] = following[node]
            state, side = graph.target[step_of[node]], step_of[node] % SIDE_COUNT
            if state == OUT:
                path = np.empty(length[node], np.int64)
                while node:
                    path[length[node] - 1], node = step_of[node], parent[node]
                return FOUND, path, spent

            # 3. Drop it if a node that came here before used no border that it has not.
            # Under A* that one was no longer, either.
            rival, beaten = settled[SIDE_COUNT * state + side], False
            while rival != NONE and not beaten:
                extra = 0
                for word in range(words):
                    extra |= used[rival * words + word] & ~used[node * words + word]
                rival, beaten = following[rival], extra == 0
                comparisons += 1
        following[node] = settled[SIDE_COUNT * state + side]
        settled[SIDE_COUNT * state + side] = node
        back = (side + 2) % SIDE_COUNT


@compiled
def tally(graph: Graph, columns: int, longest: int, nodes: int) -> tuple[bool, int, int, float]:
    """Depth first through all solutions of at most so many moves.

    Returns whether the nodes sufficed, how many solutions were found, how many of those visit a
    tile twice, and the chance that legal moves picked at random make one of them.
    """
    used = np.full(graph.border_count, 0)
    visits = np.full(graph.border_count, 0)  # by tile, with the start in the middle
    trying = np.empty(longest, np.int64)  # by depth: the next step to try
    ends = np.empty(longest, np.int64)  # by depth: one past the last step to try
    choices = np.empty(longest, np.int64)  # by depth: how many moves were legal
    offsets = (-columns, 1, columns, -1)
    depth, state, spent, tile = NONE, 0, 0, graph.border_count // 2
    returns, solutions, knotted, chance = 0, 0, 0, 0.0
    while spent < nodes:
        if state != NONE:
            depth, spent = depth + 1, spent + 1
            returns += visits[tile] > 0
            visits[tile] += 1
            trying[depth], ends[depth] = SIDE_COUNT * state, SIDE_COUNT * (state + 1)
            choices[depth], state = 0, NONE
            for step in range(trying[depth], ends[depth]):
                target = graph.target[step]
                if target == OUT or (target != BUMP and not used[graph.border[step]]):
                    choices[depth] += 1
        if trying[depth] == ends[depth]:
            if depth == 0:
                return True, solutions, knotted, chance
            depth -= 1
            visits[tile] -= 1
            returns -= visits[tile] > 0
            came_by = trying[depth] - 1
            used[graph.border[came_by]] = 0
            tile -= offsets[came_by % SIDE_COUNT]
            continue
        step = trying[depth]
        trying[depth] += 1
        if graph.target[step] == OUT:
            share = 1.0
            for earlier in range(depth + 1):
                share /= choices[earlier]
            solutions, knotted, chance = solutions + 1, knotted + (returns > 0), chance + share
        elif depth + graph.distance[step] <= longest and not used[graph.border[step]]:
            used[graph.border[step]], state = 1, graph.target[step]
            tile += offsets[step % SIDE_COUNT]
    return False, solutions, knotted, chance
