"""Legal moves beside the tests' naive rules and OpenSpiel, on positions from random games."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random

from benchmarks.openspiel_game import GAME, actions_by_name
from tests.walls.naive import DIRECTIONS, NaivePosition, parted_by, square
from wallwise.walls import Position
from wallwise.walls.notation import is_wall

MOVES_WITHOUT_WALLS = 8
NEARBY_WALLS = 16

Place = tuple[int, int]
Route = frozenset[tuple[Place, Place]]

_parted_by, _square = cache(parted_by), cache(square)


def crowded_game(mode: str, random: Random) -> Iterator[tuple[Position, str]]:
    """Each position and the move played in it. Pawns close in, and walls gather round them."""
    position, moves_left = Position.start(mode), MOVES_WITHOUT_WALLS
    while moves_left and (moves := position.legal_moves()):
        walls, steps = [m for m in moves if is_wall(m)], [m for m in moves if not is_wall(m)]
        if walls and (not steps or random.random() < 0.5):
            x, y = _square(random.choice(position.pawns))
            walls.sort(key=lambda w: abs((at := _square(w[:-1]))[0] - x) + abs(at[1] - y))
            move = random.choice(walls[: random.choice((NEARBY_WALLS, len(walls)))])
        else:
            onward = [at for at in position.route(position.turn) if at in steps]
            move = random.choice(steps + onward * 4)
        yield position, move
        position = position.play(move)
        moves_left -= not any(position.stocks)


def some_route(naive: NaivePosition, seat: int, parted: set) -> Route | None:
    """The steps of any route, found depth first by the naive rules' `step`."""
    goal = [_square(name) for name in naive.mode.goals[seat]]
    x, y = goal[len(goal) // 2]
    came_from: dict = {naive.pawns[seat]: None, None: None}
    stack = [naive.pawns[seat]]
    while stack:
        if (here := stack.pop()) in goal:
            steps = []
            while came_from[here]:
                steps.append((here, here := came_from[here]))
            return frozenset(steps)
        onward = [
            at for way in DIRECTIONS if (at := naive.step(here, way, parted)) not in came_from
        ]
        came_from.update(dict.fromkeys(onward, here))
        stack += sorted(onward, key=lambda at: -abs(at[0] - x) - 2 * abs(at[1] - y))
    return None


def naive_moves(position: Position, routes: dict, tally: Counter) -> set[str]:
    """What the naive rules allow, sparing them a flood fill for each wall and seat.

    A wall is legal if it meets no other, and leaves each seat one of the routes found so far or a
    new one. Every other wall is put to the naive rules' own `refusal`.
    """
    naive = NaivePosition(str(position))
    moves = naive.pawn_moves()
    if naive.stocks[naive.turn] == 0:
        return moves or {"pass"}
    middles = {wall[:-1] for wall in naive.walls}
    slots = _slots(naive.mode.name)
    clear = {w for w in slots if naive.parted.isdisjoint(_parted_by(w)) and w[:-1] not in middles}
    for seat, place in naive.pawns.items():
        known = routes[seat, place] = [
            route for route in routes.get((seat, place), ()) if route.isdisjoint(naive.parted)
        ]
        suspects = list(clear)
        for route in known:
            suspects = [wall for wall in suspects if not route.isdisjoint(_parted_by(wall))]
        while suspects:
            wall = suspects.pop()
            if (route := some_route(naive, seat, naive.parted | _parted_by(wall))) is None:
                clear.remove(wall)
                tally["walls that shut in"] += 1
            else:
                known.append(route)
                suspects = [wall for wall in suspects if not route.isdisjoint(_parted_by(wall))]
    doubtful = {wall for wall in slots if wall not in clear and naive.refusal(wall) is None}
    return moves | clear | doubtful or {"pass"}


@cache
def _slots(mode: str) -> list[str]:
    return NaivePosition(str(Position.start(mode))).wall_slots()


def compare(mode: str, wanted: int) -> Counter:
    """Tally `wanted` different positions, and print each one on which a peer disagrees."""
    random, seen, tally = Random(mode), set(), Counter()
    while len(seen) < wanted:
        routes: dict = {}
        state = GAME.new_initial_state() if mode == "duel" else None
        for position, move in crowded_game(mode, random):
            actions = actions_by_name(state) if state else {}
            if position not in seen and len(seen) < wanted:
                seen.add(position)
                ours = sorted(position.legal_moves())
                peers = {"naive": naive_moves(position, routes, tally)}
                peers |= {"OpenSpiel": set(actions)} if state else {}
                tally["with walls in stock"] += position.stocks[position.turn] > 0
                for peer, theirs in peers.items():
                    tally[peer] += ours == sorted(theirs)
                    if ours != sorted(theirs):
                        tally["different"] += 1
                        print(f"{peer} differs on {sorted(theirs ^ set(ours))} in {position}")
            if state:
                if move not in actions:
                    break
                state.apply_action(actions[move])
    return tally
