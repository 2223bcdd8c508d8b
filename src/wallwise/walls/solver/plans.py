"""The pawns' game in one layout, solved backwards for a row of the rival's squares at a time.

Walls are moves out of this game, and count only where they are known to succeed. So a plan is a
guess, until the rival's walls have been tried at every pair that it meets. Repetition needs no
care: a pair joins a plan only after all that it leads to, and what joins neither plan is a draw.
"""

from typing import NamedTuple

from wallwise.walls.rules.bitboard import Bitboard, lowest, nothing, only, without_lowest
from wallwise.walls.rules.board import Integers, before_right_edge, below_top_edge, goal
from wallwise.walls.rules.jit import compiled
from wallwise.walls.rules.maze import DOWN, LEFT, RIGHT, UP, Maze, step
from wallwise.walls.rules.state import NOBODY, State, stock
from wallwise.walls.solver.memory import EXITS, FROM, OVER, SAFE, STOPPED, TO, Memory
from wallwise.walls.solver.pairs import add, add_turned, clear, copy, put, row
from wallwise.walls.solver.zones import DRAWN, guard_step


class Guess(NamedTuple):
    doubtful: int
    """A seat whose plan is unproved, or NOBODY. The waiting seat comes first."""
    contested: bool
    """Whether the waiting seat succeeds at any pair that was asked about."""


@compiled
def _neighbours(maze: Maze, squares: Bitboard) -> Bitboard:
    upright = step(maze, squares, UP) | step(maze, squares, DOWN)
    return upright | step(maze, squares, RIGHT) | step(maze, squares, LEFT)


@compiled
def _landings(maze: Maze, pawn: Bitboard, direction: int) -> Bitboard:
    """Where a jump over a pawn may end."""
    behind = step(maze, pawn, direction)
    if behind:
        return behind
    return step(maze, pawn, direction ^ 1) | step(maze, pawn, direction ^ 3)


@compiled
def unfinished(mode: int, seat: int) -> Bitboard:
    """The squares where a seat has not won yet."""
    board = below_top_edge(mode) | before_right_edge(mode) | before_right_edge(mode) << 1
    return board & ~goal(mode, seat)


@compiled
def escaping(maze: Maze, here: Bitboard, doomed: Bitboard) -> Bitboard:
    """The rival's squares with a move to one that is not doomed, around a pawn that is here."""
    free = ~(doomed | here)
    squares = _neighbours(maze, free)
    if squares & here:
        for direction in range(4):
            if _landings(maze, here, direction) & free:
                squares |= step(maze, here, direction ^ 2)
    return squares


@compiled
def note(memory: Memory, seat: int, move: tuple[int, int, int, int], rivals: Bitboard) -> None:
    at = memory.step_count[seat]
    for field in range(len(move)):
        memory.steps[seat, at, field] = move[field]
    put(memory.step_rivals[seat], at, rivals)
    add(memory.moving[seat], move[FROM], rivals)
    memory.step_count[seat] = at + 1


@compiled
def step_back(
    memory: Memory, state: State, maze: Maze, seat: int, targets: Bitboard, number: int
) -> Bitboard:
    """Plan each move into the pairs in `scratch`, and return the rows that have grown."""
    moving, running, grown = memory.moving[seat], unfinished(state.mode, seat), nothing()
    while targets:
        to = lowest(targets)
        targets = without_lowest(targets)
        there, rivals = only(to), row(memory.scratch, to)
        for direction in range(4):
            near = step(maze, there, direction)
            if not near:
                continue
            over = lowest(near)
            new = rivals & ~(near | row(moving, over))
            if near & running and new:
                note(memory, seat, (over, over, to, number), new)
                grown |= near
            if not near & rivals:
                continue
            # A jump turns a corner only where it cannot go straight on.
            one, other = step(maze, near, direction ^ 1), step(maze, near, direction ^ 3)
            starts = step(maze, near, direction) | (nothing() if one and other else one | other)
            starts &= running
            while starts:
                start = lowest(starts)
                starts = without_lowest(starts)
                if not row(moving, start) & near:
                    note(memory, seat, (start, over, to, number), near)
                    grown |= only(start)
    return grown


@compiled
def _plan(memory: Memory, known: Integers, state: State, maze: Maze, seat: int) -> bool:
    """Find a seat's quickest successes, a move a round. True once those wanted are among them."""
    moving, waiting, wanted = memory.moving[seat], memory.waiting[seat], memory.wanted[seat]
    successes, newest = moving if seat == state.turn else waiting, memory.scratch
    rivals, targets = unfinished(state.mode, 1 - seat), goal(state.mode, seat)
    missing = grown = nothing()
    for square in range(memory.squares):
        exits = row(known[seat, EXITS], square)
        put(moving, square, exits)
        put(waiting, square, nothing())
        if exits:
            grown |= only(square)
        if row(wanted, square):
            missing |= only(square)
    home = targets
    while home:
        put(newest, lowest(home), rivals & ~only(lowest(home)))
        home = without_lowest(home)

    memory.step_count[seat], number = 0, 1
    while targets and missing:
        grown |= step_back(memory, state, maze, seat, targets, number)
        targets, number = nothing(), number + 1
        while grown:
            square = lowest(grown)
            grown, here = without_lowest(grown), only(square)
            lost = escaping(maze, here, row(moving, square)) | row(known[seat, STOPPED], square)
            new = rivals & ~(lost | here | row(waiting, square))
            if new:
                add(waiting, square, new)
                put(newest, square, new)
                targets |= here
            if not row(wanted, square) & ~row(successes, square):
                missing &= ~here
    return not missing


@compiled
def _plan_draws(memory: Memory, state: State, maze: Maze, seat: int) -> None:
    """Add to a seat's plan the moves that merely keep out of its rival's."""
    beaten, running = memory.scratch, unfinished(state.mode, seat)
    clear(beaten, memory.squares)
    for rival in range(memory.squares):
        add_turned(beaten, rival, row(memory.moving[1 - seat], rival))
    for square in range(memory.squares):
        rivals = unfinished(state.mode, 1 - seat) & ~(row(beaten, square) | only(square))
        put(memory.waiting[seat], square, rivals)
        put(memory.scratch, square, rivals)
    step_back(memory, state, maze, seat, running, 0)


@compiled
def _answer(
    memory: Memory, maze: Maze, seat: int, at: int, rivals: Bitboard, zone: Integers
) -> None:
    """Meet these pairs with the rival to move, and all that its moves lead to."""
    here, met = only(at), memory.scratch
    add(memory.unproved[seat], at, rivals)
    add(met, at, _neighbours(maze, rivals) & ~here)
    if not _neighbours(maze, here) & rivals:
        return
    for direction in range(4):
        if step(maze, here, direction ^ 2) & rivals:
            add(met, at, _landings(maze, here, direction))
            behind = step(maze, here, direction)
            if behind:
                guard_step(zone, maze, at, lowest(behind))


@compiled
def _follow(
    memory: Memory, state: State, maze: Maze, seat: int, zone: Integers, may_circle: bool
) -> None:
    """Play a seat's plan from the pairs wanted, against every pawn move."""
    met, wanted, home = memory.scratch, memory.wanted[seat], goal(state.mode, seat)
    for square in range(memory.squares):
        put(met, square, row(wanted, square) if seat == state.turn else nothing())
        if seat != state.turn and row(wanted, square):
            _answer(memory, maze, seat, square, row(wanted, square), zone)
    again = True
    while again:
        again = False
        for at in range(memory.step_count[seat] - 1, -1, -1):
            move = memory.steps[seat, at]
            rivals = row(memory.step_rivals[seat], at) & row(met, move[FROM])
            if not rivals:
                continue
            guard_step(zone, maze, move[OVER], move[TO])
            if move[OVER] != move[FROM]:
                guard_step(zone, maze, move[FROM], move[OVER])
            rivals &= ~row(memory.unproved[seat], move[TO])
            if rivals and not only(move[TO]) & home:
                _answer(memory, maze, seat, move[TO], rivals, zone)
                again = may_circle


@compiled
def _share(memory: Memory, mover: int, asked: Integers) -> bool:
    """The mover wants the pairs that its plan covers, and its rival the rest, if there are any."""
    left = nothing()
    clear(memory.wanted[1 - mover], memory.squares)
    for square in range(memory.squares):
        rest = row(asked, square) & ~row(memory.moving[mover], square)
        put(memory.wanted[mover], square, row(asked, square) ^ rest)
        add_turned(memory.wanted[1 - mover], square, rest)
        left |= rest
    return bool(left)


@compiled
def _keep_unproved(memory: Memory, known: Integers, state: State, seat: int, level: int) -> bool:
    """Of the pairs that a seat's plan meets, keep those where a wall might yet stop it."""
    pairs, left = memory.unproved[seat], nothing()
    if not stock(state, 1 - seat):
        return False
    for square in range(memory.squares):
        rivals = row(pairs, square)
        if level == 0 and seat != state.turn:
            rivals |= row(memory.doubted, square) & ~row(known[seat, STOPPED], square)
        put(pairs, square, rivals & ~row(known[seat, SAFE], square))
        left |= row(pairs, square)
    return bool(left)


@compiled
def guess(memory: Memory, known: Integers, state: State, maze: Maze, level: int) -> Guess:
    """Answer what is asked at this level from what is known of the layout."""
    mover, other, drawn = state.turn, 1 - state.turn, False
    asked = memory.asked[level]
    copy(memory.wanted[mover], asked, memory.squares)
    contested = not _plan(memory, known, state, maze, mover)
    if contested:
        _share(memory, mover, asked)
        drawn = not _plan(memory, known, state, maze, other)
    if drawn:
        _plan_draws(memory, state, maze, memory.favoured)
        contested = _share(memory, mover, asked)
    copy(memory.answer[level], memory.wanted[mover], memory.squares)

    doubtful = NOBODY
    for seat in (mover, other):
        zone, may_circle = memory.zones[level, seat], drawn and seat == memory.favoured
        clear(zone, 2)
        clear(memory.unproved[seat], memory.squares)
        if may_circle:
            add(zone, 0, only(DRAWN))
        if seat == mover or contested:
            _follow(memory, state, maze, seat, zone, may_circle)
        if _keep_unproved(memory, known, state, seat, level):
            doubtful = seat
    return Guess(doubtful, contested)
