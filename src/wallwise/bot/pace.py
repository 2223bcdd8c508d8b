"""How long a move may take, when one engine serves many clocks."""

from collections.abc import Collection

from wallwise.bot.site import Json

LONGEST_MS = 10_000
"""Also by the day: a live game that starts meanwhile has to wait for that move."""
SHORTEST_MS = 10
RESERVE_MS = 30_000
"""The part of a bank that is kept for the network, and for starting the engine again."""
MOVES_TO_COME = 30


def time_left_ms(game: Json) -> int:
    """Until the bot, whose turn it is, would be out."""
    limits = (game["move_ms"], game["seats"][game["you"]]["bank_ms"])
    return int(min((limit for limit in limits if limit is not None), default=LONGEST_MS))


def turn_ms(game: Json) -> float:
    """What a live game can spend on each turn, the wait for the engine included."""
    bank_ms = game["seats"][game["you"]]["bank_ms"]
    return LONGEST_MS if bank_ms is None else (bank_ms - RESERVE_MS) / MOVES_TO_COME


def thinking_ms(turns_ms: Collection[float], left_ms: float) -> int:
    """From each live game's `turn_ms`, and the time left for the most urgent move.

    Any live game may have to wait for all the others, so the tightest decides for all.
    """
    tightest = min([LONGEST_MS, left_ms / 2, *turns_ms])
    return max(SHORTEST_MS, int(tightest / max(1, len(turns_ms))))
