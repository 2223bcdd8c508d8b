"""The reasons that a coach would give. Each is measured on the board, and the weightiest is told.

A fact is a reason only if it is not also true of the better move. Weights are in steps, and their
fractions only settle which of two like findings is the plainer.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations

from wallwise.walls.explain.choice import (
    Choice,
    Finding,
    added,
    by_seat,
    clash,
    detour,
    with_walls,
    worst_wall,
)
from wallwise.walls.explain.reason import SHOWN, Ghost, Kind, Reason
from wallwise.walls.notation import is_wall
from wallwise.walls.position import Position, steps

DECISIVE = 1_000
ROUNDS = 3
"""How far into a line a wall may be, and still be held against the move."""
SECOND_WALL = 1.25
"""What a second wall must add to be worth telling."""
THREAT = 0.3
"""What a wall counts for if it is only threatened, and is not in the engine's line."""
FEARED = 2
"""The steps that such a wall must add."""
WALL_WORTH = 2
"""In steps."""


def reason_for(choice: Choice) -> Reason:
    finders = (
        _endings,
        _walled,
        _jumps,
        _missed_wall,
        _too_late,
        _poor_wall,
        _detour,
        _race,
        _behind,
    )
    found = [finding for finder in finders for finding in finder(choice)]
    if found:
        return max(found, key=lambda each: each.weight).reason
    return choice.reason("line", _reply(choice))


def _endings(choice: Choice) -> Iterator[Finding]:
    if choice.instead.winner == choice.seat:
        yield Finding(DECISIVE, choice.reason("missed_goal"))
    elif (goal := _winning_step(choice.after)) and not _winning_step(choice.instead):
        rival = choice.after.turn
        yield Finding(DECISIVE, choice.reason("let_in", [Ghost(goal, rival)], rival=rival))


def _walled(choice: Choice) -> Iterator[Finding]:
    """The walls with which the rivals answer, where the better move takes their sting out."""
    seat, after, instead = choice.seat, choice.after, choice.instead
    for ghosts, trust in _threats(choice):
        walls = [each.move for each in ghosts]
        walled, spared = with_walls(after, walls), with_walls(instead, walls)
        if walled is None or (cost := added(seat, after, walled)) < 2:
            continue
        kind: Kind
        if spared:
            kind, numbers = "walled", {"instead": added(seat, instead, spared)}
        elif is_wall(choice.better) and any(clash(choice.better, wall) for wall in walls):
            kind, numbers = "wall_blocked", {}
        else:
            kind, numbers = "wall_barred", {}
        if (saved := cost - numbers.get("instead", 0)) >= 2:
            drawn = detour(seat, after, walled)
            reason = choice.reason(kind, ghosts, drawn, ghosts[0].seat, steps=cost, **numbers)
            yield Finding(trust * saved - SECOND_WALL * (len(ghosts) - 1), reason)


def _threats(choice: Choice) -> Iterator[tuple[tuple[Ghost, ...], float]]:
    """One or two walls of the rivals', and how far to trust that they are the point."""
    seat, after = choice.seat, choice.after
    coming = [each for each in _walls_in(after, choice.outcome.line) if each.seat != seat]
    for ghosts in (*combinations(coming, 1), *combinations(coming, 2)):
        yield ghosts, 1
    if coming and coming[0].move == choice.outcome.best:
        first = coming[0]
        for second in _follow_up(after.play(first.move), first.seat, seat):
            yield (first, second), THREAT
    for wall in _follow_up(after, after.turn, seat):
        if worst_wall(after, seat)[0] > worst_wall(choice.instead, seat)[0]:
            yield (wall,), THREAT


def _follow_up(position: Position, seat: int, victim: int) -> list[Ghost]:
    """The wall that a seat threatens, if it is one to fear."""
    cost, wall = worst_wall(position, victim) if position.stocks[seat] else (0, None)
    return [Ghost(wall, seat)] if wall and cost >= FEARED else []


def _jumps(choice: Choice) -> Iterator[Finding]:
    reply, rival = choice.outcome.best, choice.after.turn
    gain = _gain(choice.after, reply) if reply and not is_wall(reply) else 0
    if reply and gain > 1 and gain > _best_gain(choice.instead):
        reason = choice.reason("jump_given", [Ghost(reply, rival)], rival=rival, steps=gain)
        yield Finding(gain - 0.25, reason)
    gain = _gain(choice.before, choice.better)
    if gain > 1 and (missed := gain - _gain(choice.before, choice.played)) > 0:
        yield Finding(missed + 0.4, choice.reason("missed_jump", steps=gain))


def _missed_wall(choice: Choice) -> Iterator[Finding]:
    """The better move is a wall that hurts, alone or with the one that follows it."""
    if not is_wall(choice.better):
        return
    seat, rival, before = choice.seat, choice.rival, choice.before
    own = [each for each in _walls_in(choice.instead, choice.promise.line) if each.seat == seat]
    played = added(rival, before, choice.after)
    plans: list[tuple[list[Ghost], float]] = [
        ([], 1),
        *(([each], 1) for each in own),
        *(([each], THREAT) for each in _follow_up(choice.instead, seat, rival)),
    ]
    for ghosts, trust in plans:
        if any(each.move == choice.played for each in ghosts):
            continue
        walled = with_walls(choice.instead, [each.move for each in ghosts])
        if walled is None or (cost := added(rival, before, walled)) <= played:
            continue
        # The second wall is told only if it needs the first.
        alone = with_walls(before, [each.move for each in ghosts])
        if ghosts and alone and added(rival, before, alone) >= cost:
            continue
        gain = cost - played - max(0, added(seat, before, walled))
        weight = trust * gain - SECOND_WALL * len(ghosts)
        drawn = detour(rival, before, walled)
        reason = choice.reason("missed_wall", ghosts, drawn, steps=cost, instead=played)
        if gain > len(ghosts):
            yield Finding(weight - 0.6, reason)


def _too_late(choice: Choice) -> Iterator[Finding]:
    reply = choice.outcome.best
    if not (reply and is_wall(reply) and is_wall(choice.better)):
        return
    is_open = with_walls(choice.after, [choice.better]) is not None
    if is_open and with_walls(choice.after, [reply, choice.better]) is None:
        yield Finding(1.5, choice.reason("too_late", _reply(choice), rival=choice.after.turn))


def _poor_wall(choice: Choice) -> Iterator[Finding]:
    if not is_wall(choice.played):
        return
    seat, rival, before, after = choice.seat, choice.rival, choice.before, choice.after
    own, theirs = added(seat, before, after), added(rival, before, after)
    if theirs < _most_added(seat, before, after):  # the wall was meant for another
        return
    stock, rival_stock = after.stocks[seat], after.stocks[rival]
    if own > max(0, added(seat, before, choice.instead)) and own >= theirs:
        drawn = detour(seat, before, after)
        reason = choice.reason("own_way", (), drawn, steps=own, rival_steps=theirs)
        yield Finding(own - theirs + WALL_WORTH + 0.5, reason)
    if is_wall(choice.better):
        return
    drawn = detour(rival, before, after)
    if stock == 0:
        reason = choice.reason("last_wall", (), drawn, steps=theirs, rival_stock=rival_stock)
        yield Finding(WALL_WORTH + 1.5 - theirs, reason)
    elif theirs <= WALL_WORTH:
        numbers = {"steps": theirs, "stock": stock, "rival_stock": rival_stock}
        reason = choice.reason("cheap_wall", (), drawn, rival, **numbers)
        yield Finding(WALL_WORTH + 0.5 - theirs, reason)


def _detour(choice: Choice) -> Iterator[Finding]:
    if is_wall(choice.played) or _gain(choice.before, choice.played) > 0:
        return
    seat = choice.seat
    left, instead = steps(choice.after, seat), steps(choice.instead, seat)
    if left > instead:
        drawn = detour(seat, choice.instead, choice.after)
        reason = choice.reason("detour", (), drawn, steps=left, instead=instead)
        yield Finding(left - instead + 0.2, reason)


def _race(choice: Choice) -> Iterator[Finding]:
    seat, rival, after, instead = choice.seat, choice.after.turn, choice.after, choice.instead
    own, theirs = steps(after, seat), steps(after, rival)
    spared = instead.stocks[seat] or steps(instead, seat) < steps(instead, rival)
    if after.stocks[seat] == 0 and own >= theirs and spared and after.mode.seats == 2:
        yield Finding(WALL_WORTH + 1, choice.reason("race", steps=own, rival_steps=theirs))


def _behind(choice: Choice) -> Iterator[Finding]:
    """Nothing plainer is wrong, but the line leaves the mover further back than the better one."""
    seat, rival = choice.seat, choice.rival
    plies = min(len(choice.outcome.line), len(choice.promise.line), SHOWN)
    end = reduce(Position.play, choice.outcome.line[:plies], choice.after)
    other = reduce(Position.play, choice.promise.line[:plies], choice.instead)
    own, theirs = steps(end, seat), steps(end, rival)
    instead, rival_instead = steps(other, seat), steps(other, rival)
    gap = own - theirs - max(0, instead - rival_instead)
    if plies and gap > 0:
        numbers = {"plies": plies, "steps": own, "rival_steps": theirs}
        numbers |= {"instead": instead, "rival_instead": rival_instead}
        reason = choice.reason("behind", _reply(choice), None, rival, **numbers)
        yield Finding(min(gap, 8) / 4 - 1.75, reason)


def _reply(choice: Choice) -> list[Ghost]:
    return list(by_seat(choice.after, choice.outcome.line[:1]))


def _walls_in(position: Position, line: Sequence[str]) -> list[Ghost]:
    soon = line[: ROUNDS * position.mode.seats]
    return [each for each in by_seat(position, soon) if is_wall(each.move)]


def _gain(position: Position, move: str) -> int:
    """The steps by which a move brings the mover nearer to its goal."""
    return -added(position.turn, position, position.play(move))


def _pawn_moves(position: Position) -> list[str]:
    return [move for move in position.legal_moves() if not is_wall(move)]


def _best_gain(position: Position) -> int:
    return max((_gain(position, move) for move in _pawn_moves(position)), default=0)


def _winning_step(position: Position) -> str | None:
    wins = (move for move in _pawn_moves(position) if position.play(move).winner is not None)
    return next(wins, None)


def _most_added(seat: int, before: Position, after: Position) -> int:
    rivals = (rival for rival in range(before.mode.seats) if rival != seat)
    return max(added(rival, before, after) for rival in rivals)
