"""Whatever a hint's reason claims is true, by a search that tries every walk."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from tests.lights.samples import painted_at_random
from tests.lights.test_hint import LOOP, wander
from wallwise.lights import Level, generate, replay, solve
from wallwise.lights.hint import hint
from wallwise.lights.parts import MOVES, SIDE_OF_MOVE, SIDES, border, inner_borders, neighbor
from wallwise.lights.reasons import reasoned_hint, with_reason
from wallwise.lights.reasons.reason import ClueKind, LostKind, Reason


def every_walk(walk, before=()):
    """Each way to go on, and to stop anywhere, as the walks that it passes through."""
    yield (path := (*before, walk))
    for move in walk.legal_moves():
        yield from every_walk(walk.step(move), path)


def ways_out(walk):
    return [path for path in every_walk(walk) if path[-1].escaped]


def plain_ways_out(walk):
    level = walk.level
    plain = replace(
        level,
        tiles=("." * level.columns,) * level.rows,
        walls=tuple(wall for wall in level.walls if wall.color == "W"),
        gates=tuple(gate._replace(on="") for gate in level.gates),
    )
    return ways_out(replace(walk, level=plain, on=""))


def steps(path):
    """Each step as (tile, side), with the lights before it."""
    return {(one.at, SIDE_OF_MOVE[then.moves[-1]]): one.on for one, then in pairwise(path)}


def arrivals(path):
    return [walk.at for walk in path[1:]]


def crosses(path, borders):
    return any(border(*each) in path[-1].used - path[0].used for each in borders)


def fits(lights, on, off):
    return set(on) <= set(lights) and not set(off) & set(lights)


def why_lost_is_true(walk, reason):
    level, walks = walk.level, list(every_walk(walk))
    gates = {(gate.at, gate.side) for gate in level.gates}
    match reason:
        case Reason("cut_off", _, fence):
            return not plain_ways_out(walk) and set(fence) <= walk.used
        case Reason("doorway" | "turned_off" as kind, _, doors, on):
            return (
                set(on) == {level.wall_color(door) for door in doors}
                and (kind == "doorway" or on in walk.on)
                and all(crosses(way, doors) for way in plain_ways_out(walk))
                and not any(crosses(path, doors) for path in walks)
            )
        case Reason("spent", tiles, _, on, off):
            kinds = on + "W" if on else off + "K"
            return (
                fits(level.gates[0].on, on, off)
                and not fits(walk.on, on, off)
                and len(tiles) == sum(tile in kinds for tile in "".join(level.tiles))
                and all(level.tile(at) in kinds for at in tiles)
                and not any(set(arrivals(way)) & set(tiles) for way in plain_ways_out(walk))
            )
        case Reason("lights", _, named, on, off):
            colors = set(on + off)
            matched = (
                path[-1].at == gate.at and colors & set(path[-1].on) == colors & set(gate.on)
                for path in walks
                for gate in level.gates
            )
            is_needed = len(gates) > 1 or fits(level.gates[0].on, on, off)
            return set(named) == gates and is_needed and not any(matched)


def clue_is_true(walk, reason):
    level, ways = walk.level, ways_out(walk)
    assert ways
    match reason:
        case Reason("open", _, [(at, side)]):
            return at == walk.at and level.gate(at, side).on == walk.on
        case Reason("forced"):
            return len(walk.legal_moves()) == 1
        case Reason("change", tiles, _, on, off):
            is_wrong = fits(level.gates[0].on, on, off) and not fits(walk.on, on, off)
            return is_wrong and all(set(arrivals(way)) & set(tiles) for way in ways)
        case Reason("gate", _, [gate]):
            return all(list(steps(way))[-1] == gate for way in ways)
        case Reason("trap", _, [(at, side)], because=because):
            after = walk.step(MOVES[SIDES.index(side)])
            is_trap = at == walk.at and after != walk and not ways_out(after)
            return is_trap and (not because or why_lost_is_true(after, because))
        case Reason("fetch", [tile], [door], on):
            through = [path for path in every_walk(walk) if crosses(path, [door])]
            return (
                on == level.wall_color(border(*door))
                and on not in walk.on
                and level.tile(tile) in on + "W"
                and all(crosses(way, [door]) for way in ways)
                and all(tile in arrivals(path[:-1]) for path in through)
            )
        case Reason("carry", _, [door], on, off):
            return all(door in steps(way) and fits(steps(way)[door], on, off) for way in ways)
        case Reason("twice", [tile]):
            return all(arrivals(way).count(tile) >= 2 for way in ways)
        case Reason("back" | "visit" as kind, [tile]):
            is_here = tile == walk.at
            return (is_here or kind == "visit") and all(tile in arrivals(way) for way in ways)
        case Reason("last", [tile], [step]):
            ends = ((way[-3].at, way[-2].at) if len(way) > 2 else None for way in ways)
            return all(end == (tile, neighbor(*step)) for end in ends)
        case Reason("cross", _, [step]):
            return all(step in steps(way) for way in ways)
        case Reason("avoid", [tile]):
            return not any(tile in arrivals(way) for way in ways)
        case Reason("decoy", _, [door]):
            is_open = level.wall_color(door) in walk.on and door not in walk.used
            return is_open and not any(crosses(way, [door]) for way in ways)


def with_doorways(level, random):
    walls = [
        {"at": at, "side": side, "color": random.choice(level.colors * 3 + "W")}
        for at, side in inner_borders(level.rows, level.columns)
        if random.random() < 0.3
    ]
    data = level.to_dict()
    return Level.from_dict(data | {"walls": walls, "gates": data["gates"][: random.choice([1, 3])]})


def positions(random):
    """Along the solutions of small levels, and astray."""
    for _ in range(500):
        level = with_doorways(painted_at_random(random, 3, random.choice([3, 4])), random)
        if way := solve(level).solution:
            along = [replay(level, way[:count]) for count in range(len(way) + 1)]
            yield from {walk.step(move): 0 for walk in along for move in MOVES}
            yield wander(level, random, random.randint(2, 6))


def test_every_kind_of_reason_agrees_with_trying_every_walk():
    random, seen = Random(17), Counter()
    for walk in positions(random):
        given = hint(walk.level, walk.moves)
        # A small budget may find less, but nothing false.
        nodes = random.choice([40, 100_000, 100_000])
        if reason := with_reason(walk.level, walk.moves, given, nodes=nodes).reason:
            is_true = why_lost_is_true if given.undo else clue_is_true
            assert is_true(walk, reason), (walk.level.code, walk.moves, reason)
            seen[reason.kind] += 1
    assert {kind for kind, count in seen.items() if count >= 3} == {
        *get_args(LostKind),
        *get_args(ClueKind),
    }, seen


def level_of(tiles, *walls, gate):
    return Level.from_dict(
        LOOP.to_dict()
        | {"colors": "RB", "tiles": tiles, "gates": [{"at": [0, 3], "side": "up", "on": gate}]}
        | {"walls": [{"at": at, "side": side, "color": color} for at, side, color in walls]}
    )


# A room of six tiles, left by one red doorway.
ROOM = ((0, 2), "right", "R"), ((1, 2), "right", "W")
DOORWAY = (((0, 2), "right"),)


def test_red_is_needed_at_a_doorway_and_every_way_there_turns_it_off():
    level = level_of([".RR.", "...."], *ROOM, gate="R")
    assert reasoned_hint(level, "R").reason == Reason("turned_off", borders=DOORWAY, on="R")


def test_a_player_who_wandered_on_hears_of_the_first_mistake():
    level = level_of([".RR.", "...."], *ROOM, gate="R")
    assert not replay(level, "RDLU").legal_moves()
    assert reasoned_hint(level, "RDLU").reason == Reason("doorway", borders=DOORWAY, on="R")


def test_what_the_player_cannot_help_doing_is_no_clue():
    corridor = [((0, column), "down", "W") for column in range(4)]
    level = level_of([".RB.", "...."], ((0, 2), "right", "R"), *corridor, gate="RB")
    assert reasoned_hint(level).reason == Reason("forced")


@pytest.mark.parametrize("after", ["", "R"])
def test_without_a_proof_there_is_no_reason(after):
    assert with_reason(LOOP, after, hint(LOOP, after), nodes=0).reason is None


def test_there_is_no_reason_once_out_or_in_an_unsolvable_level():
    assert reasoned_hint(LOOP, "DRRUR").reason is None
    assert reasoned_hint(replace(LOOP, tiles=("...", "..."))).reason is None


def test_generated_levels_seldom_leave_a_hint_without_a_reason():
    levels = [generate(rows=6, columns=6, difficulty="medium", seed=seed) for seed in range(6)]
    reasons = [
        reasoned_hint(level, solve(level).solution[:count]).reason
        for level in levels
        for count in range(level.par)
    ]
    assert reasons.count(None) <= len(reasons) / 10
