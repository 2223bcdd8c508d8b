"""Choosing a draft's gate, from a survey of every gate that it could have."""

from dataclasses import replace

from wallwise.lights.dice import Dice
from wallwise.lights.generator.aim import Aim
from wallwise.lights.generator.draft import Draft
from wallwise.lights.generator.flaws import count_gate_flaws
from wallwise.lights.graph import board_of, lights_in, tile_number
from wallwise.lights.parts import Gate
from wallwise.lights.search import PATTERNS
from wallwise.lights.survey import survey
from wallwise.lights.walk import Walk

SURVEY_DEPTH = 16  # how many times the odds wanted a survey looks


def regated(dice: Dice, draft: Draft, aim: Aim, miss_to_beat: float) -> Draft | None:
    """The draft with a gate that comes nearest to the aim, or None if none comes near enough."""
    plan, board = draft.plan, board_of(Walk.start(draft.level()))
    start = tile_number(draft.start, plan.columns)
    chances, pars, knots = (
        figures.reshape(-1, plan.columns, PATTERNS)
        for figures in survey(board, start, SURVEY_DEPTH * aim.lowest_odds)
    )
    gates = []
    for at in plan.gate_sides:
        fitting = [
            (pattern, 1 / chance, int(pars[at][pattern]), bool(knots[at][pattern]))
            for pattern, chance in enumerate(chances[at].tolist())
            if pattern and chance and 1 / chance < aim.highest_odds
        ]
        if fitting:
            plain_par, flaws = plan.plain_par(draft.start, at), count_gate_flaws(draft, at)
            gates += [
                (aim.miss(odds, par, par - plain_par, knot, flaws), at, pattern)
                for pattern, odds, par, knot in fitting
            ]
    if not gates or (least := min(gates)[0]) > miss_to_beat:
        return None
    _, at, pattern = dice.pick([gate for gate in gates if gate[0] == least])
    return replace(draft, gate=Gate(at, dice.pick(plan.gate_sides[at]), lights_in(pattern)))
