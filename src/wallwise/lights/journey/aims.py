"""What the search is asked for: each chapter's ideas, pieces and rise in difficulty."""

from typing import NamedTuple

from wallwise.lights.journey.ideas import (
    Idea,
    black_on_purpose,
    doorways_in_order,
    flipping_twice,
    going_round,
    needed_dead_end,
    open_door_trap,
    several_gates,
    white_after_all,
    white_as_bait,
)

LEVELS_IN_A_CHAPTER = 10
FIRST_WITH_DOORWAYS = 3

# Found, played and judged dull. The search goes on past them.
PASSED_OVER = frozenset({"L10T4vOLLqOsLJtJm0MJgN1XUQVPP"})

# Rows, columns and colours: the smallest board that has room for odds below 2 to this power.
BOARDS = (
    (5.0, (3, 3, 2)),
    (6.0, (3, 3, 3)),
    (8.0, (3, 4, 3)),
    (9.5, (4, 4, 3)),
    (11.5, (4, 4, 4)),
    (13.0, (5, 4, 4)),
    (99.0, (5, 4, 5)),
)


class Aim(NamedTuple):
    """One level. Its odds should be 2 to the power of `bits`."""

    ideas: tuple[Idea, ...]
    bits: float
    rows: int
    columns: int
    colors: int
    extra_tiles: str
    doorways: bool
    gates: int


class Plan(NamedTuple):
    """One chapter. Its levels share out the `mixes` of ideas evenly, in this order."""

    first_bits: float
    last_bits: float
    extra_tiles: str
    mixes: tuple[tuple[Idea, ...], ...]


PLANS = (
    Plan(4.5, 9, "", ((flipping_twice,),)),
    Plan(4.5, 10, "", ((going_round,),)),
    Plan(6, 10.5, "", ((doorways_in_order,),)),
    Plan(5, 11, "K", ((black_on_purpose,),)),
    Plan(7, 11, "W", ((white_as_bait,), (white_as_bait, white_after_all))),
    Plan(7, 11.5, "KW", ((needed_dead_end,),)),
    Plan(6, 11.5, "KW", ((open_door_trap,),)),
    Plan(6, 12, "KW", ((several_gates,),)),
    Plan(
        7.5,
        11.5,
        "K",
        (
            (flipping_twice, going_round),
            (black_on_purpose, going_round),
            (doorways_in_order, flipping_twice),
            (black_on_purpose, needed_dead_end),
            (black_on_purpose, doorways_in_order),
        ),
    ),
    Plan(
        8,
        12,
        "KW",
        (
            (white_as_bait, flipping_twice),
            (open_door_trap, going_round),
            (white_as_bait, several_gates),
            (open_door_trap, several_gates),
            (white_as_bait, open_door_trap),
        ),
    ),
    Plan(
        9,
        12.5,
        "KW",
        (
            (doorways_in_order, going_round),
            (needed_dead_end, open_door_trap),
            (doorways_in_order, several_gates),
            (black_on_purpose, white_as_bait),
            (doorways_in_order, needed_dead_end),
        ),
    ),
    Plan(
        10,
        13.5,
        "KW",
        (
            (flipping_twice, going_round, several_gates),
            (needed_dead_end, white_as_bait, going_round),
            (black_on_purpose, open_door_trap, several_gates),
            (black_on_purpose, flipping_twice, going_round),
            (doorways_in_order, black_on_purpose, open_door_trap),
        ),
    ),
)


def aim_of(chapter: int, number: int) -> Aim:
    """Chapters and their levels count from 1."""
    plan, before = PLANS[chapter - 1], number - 1
    ideas = plan.mixes[before * len(plan.mixes) // LEVELS_IN_A_CHAPTER]
    bits = plan.first_bits + (plan.last_bits - plan.first_bits) * before / (LEVELS_IN_A_CHAPTER - 1)
    # A dead end takes up room that offers few choices.
    room = bits + (needed_dead_end in ideas)
    rows, columns, colors = next(board for limit, board in BOARDS if room < limit)
    gates = 1 if several_gates not in ideas else 2 if bits < 9 else 3
    doorways = chapter >= FIRST_WITH_DOORWAYS
    return Aim(ideas, bits, rows, columns, colors, plan.extra_tiles, doorways, gates)
