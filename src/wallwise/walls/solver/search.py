"""The solver's search, over layouts: guess both plans, and try the walls that could stop them.

A node is a layout with a set of pairs, so all the ways of walking there are searched as one. Walls
only ever leave the stocks, so no node is its own descendant. Importing this module compiles it.
"""

from numba import types

from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.jit import searching
from wallwise.walls.rules.maze import maze_of
from wallwise.walls.rules.state import NOBODY, WORDS, State, Words, after, to_state, to_words
from wallwise.walls.solver.memory import (
    BLANK,
    FINDINGS,
    MEMORY,
    SAFE,
    Memory,
    claim_slot,
    find_slot,
)
from wallwise.walls.solver.pairs import add, clear, copy, narrow, row
from wallwise.walls.solver.plans import guess
from wallwise.walls.solver.trials import ask_after, is_pass_worthwhile, learn, queue_walls, wall_of
from wallwise.walls.solver.zones import join


@searching(types.boolean(MEMORY, FINDINGS, WORDS, types.int64))
def settle(memory: Memory, findings: Integers, words: Words, level: int) -> bool:
    """Answer what is asked at this level. The answer means nothing past the node limit.

    A hasty level may return False once the pairs left out of the answer are proved, and the rest
    not yet: the level above then changes its plan, and often has no more need of the rest.
    """
    state = to_state(words)
    mode, turn, pawns, stocks, horizontal, vertical = state
    maze, slot, rows = maze_of(state), find_slot(memory, state), memory.squares
    on_trial, quiet = memory.on_trial[level], memory.quiet[level]
    memory.nodes += 1
    while True:
        # 1. Plan with what is known, and take to trial a plan that a wall might still stop.
        seat, contested = guess(memory, findings[slot], state, maze, level)
        if seat == NOBODY or (memory.hasty[level] and contested and seat == turn):
            break
        if memory.nodes > memory.node_limit:
            return True
        if slot == BLANK:
            slot = claim_slot(memory, findings, state)
        known, memory.busy[slot] = findings[slot], True
        copy(on_trial, memory.unproved[seat], rows)

        # 2. Let the rival pass, and throw a wall away. The proof against that covers many walls.
        clear(quiet, rows)
        if is_pass_worthwhile(memory, state, seat, slot, level):
            passed = State(mode, seat, pawns, stocks - (1 << 8 * (1 - seat)), horizontal, vertical)
            copy(memory.asked[level + 1], on_trial, rows)
            memory.hasty[level + 1] = False
            settle(memory, findings, to_words(passed), level + 1)
            copy(quiet, memory.answer[level + 1], rows)
            join(memory.slot_zones[slot, seat], memory.zones[level + 1, seat])

        # 3. Try the other walls. One that succeeds changes the plan, which then meets other pairs.
        placing = State(mode, 1 - seat, pawns, stocks, horizontal, vertical)
        at, size = 0, queue_walls(memory, state, seat, level)
        memory.hasty[level + 1] = True
        while at < size:
            entry, is_done = memory.queues[level, at], True
            if ask_after(memory, state, seat, level, entry):
                child = after(placing, wall_of(entry))
                is_done = settle(memory, findings, to_words(child), level + 1)
                if memory.nodes > memory.node_limit:
                    return True
                if learn(memory, known, slot, child, level, wall_of(entry)):
                    guess(memory, known, state, maze, level)
                    if not narrow(on_trial, memory.unproved[seat], rows):
                        break
            at += is_done
        for square in range(rows):
            add(known[seat, SAFE], square, row(on_trial, square))

    memory.slot, memory.busy[slot] = slot, False
    for each in range(2):
        join(memory.zones[level, each], memory.slot_zones[slot, each])
    return seat == NOBODY
