"""The search's moves: a first sketch, a small change to a board, and gates that fit it."""

from dataclasses import replace
from functools import cache

import numpy as np

from wallwise.lights.dice import Dice
from wallwise.lights.graph import tile_number
from wallwise.lights.journey.aims import Aim
from wallwise.lights.journey.study import MAX_WALKS, Study, painted
from wallwise.lights.journey.taste import MAX_SOLUTIONS
from wallwise.lights.journey.walks import place_and_lights, state_of, tree_of
from wallwise.lights.level import Level
from wallwise.lights.parts import (
    COLORS,
    GRAY,
    WHITE,
    Gate,
    Wall,
    in_order,
    inner_borders,
    outer_sides,
    places,
)
from wallwise.lights.search import PATTERNS, Ints

GATES_TO_PICK_FROM = 4


def sketch(aim: Aim, dice: Dice) -> Level:
    """A random board, without gates."""
    colors = in_order("".join(dice.shuffled(COLORS)[: aim.colors]))
    start = dice.pick(places(aim.rows, aim.columns))
    level = Level(colors, (GRAY * aim.columns,) * aim.rows, start, (), ())
    for _ in range(2 * aim.rows * aim.columns):
        level = changed(level, aim, dice)
    return level


def changed(level: Level, aim: Aim, dice: Dice) -> Level:
    """With another tile, wall or start, or two tiles swapped. The start stays Gray."""
    tiles, roll = places(aim.rows, aim.columns), dice.below(100)
    at = dice.pick([at for at in tiles if at != level.start])
    if roll < 35:
        kinds = (2 * (level.colors + GRAY) + aim.extra_tiles).replace(level.tile(at), "")
        return painted(level, dice.pick(kinds), at)
    if roll < 50:
        other = dice.pick([other for other in tiles if other not in (at, level.start)])
        return painted(painted(level, level.tile(at), other), level.tile(other), at)
    if roll < 55:
        return replace(painted(painted(level, level.tile(at), level.start), GRAY, at), start=at)
    walls = list(level.walls)
    if walls and roll < 80:
        walls.remove(dice.pick(walls))
    if roll >= 68:
        where = dice.pick(inner_borders(aim.rows, aim.columns))
        color = dice.pick(level.colors) if aim.doorways and dice.percent(60) else WHITE
        walls = [*(wall for wall in walls if wall[:2] != where), Wall(*where, color)]
    return replace(level, walls=tuple(sorted(walls)))


def with_gates(level: Level, aim: Aim, dice: Dice, before: Study | None) -> Study | None:
    """Give a board one gate that few walks open, and as many that none opens as the aim wants.

    Mostly the gate follows the solution from `before`, so that a small change stays small.
    """
    tree = tree_of(level, MAX_WALKS)
    if tree is None:
        return None
    rim = _rim_states(aim.rows, aim.columns)
    walks = np.bincount(tree.state, minlength=PATTERNS * aim.rows * aim.columns)
    fitting = rim[(walks[rim] > 0) & (walks[rim] <= MAX_SOLUTIONS)]
    fitting = fitting[fitting // PATTERNS != tree.state[0] // PATTERNS]
    if not len(fitting):
        return None
    kept = tree.state[tree.used == before.tree.used[before.ends[0]]].tolist() if before else []
    kept = [state for state in kept if state in fitting]
    if not kept or dice.percent(10):
        chance = np.bincount(tree.state, tree.chance)[fitting] * 2**aim.bits
        nearest = np.argsort(np.maximum(chance, 1 / chance), kind="stable")
        kept = fitting[nearest[:GATES_TO_PICK_FROM]].tolist()
    gates = [_gate(kept[0] if len(kept) == 1 else dice.pick(kept), aim)]

    if aim.gates > 1:
        old = [gate for gate in before.level.gates if gate != before.gate] if before else []
        # A false gate asks for lights that some walk does show, elsewhere.
        shown = walks.reshape(-1, PATTERNS).sum(axis=0) > 0
        shut = rim[(walks[rim] == 0) & shown[rim % PATTERNS]].tolist()
        false = [gate for gate in old if state_of(gate, aim.columns) in shut and dice.percent(90)]
        false += [_gate(dice.pick(shut), aim) for _ in range(2 * aim.gates) if shut]
        for gate in false:
            if gate.at != level.start and all(gate.at != g.at and gate.on != g.on for g in gates):
                gates.append(gate)
    if len(gates) < aim.gates:
        return None
    # Sorted, so that a gate's place in the list gives nothing away.
    return Study(replace(level, gates=tuple(sorted(gates[: aim.gates]))), tree)


def _gate(state: int, aim: Aim) -> Gate:
    at, on = place_and_lights(state, aim.columns)
    sides = outer_sides(aim.rows, aim.columns)[at]
    # Up or down if it can be, where a phone has more room for a gate's box.
    return Gate(at, min(sides, key=lambda side: side in ("left", "right")), on)


@cache
def _rim_states(rows: int, columns: int) -> Ints:
    """Those on the board's rim, with a light on."""
    rim = [tile_number(at, columns) for at in outer_sides(rows, columns)]
    return np.array([PATTERNS * tile + lights for tile in rim for lights in range(1, PATTERNS)])
