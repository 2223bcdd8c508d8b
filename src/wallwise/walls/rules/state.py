"""A position as compiled code sees it, and how a move changes it.

Walls are two bitboards of the squares that name them. `pawns` and `stocks` hold one byte a seat,
seat 0 lowest. Outside compiled code a state travels as `Words`: a tuple of plain ints, which is
cheap to pass, compare and hash.
"""

from typing import Any, NamedTuple, TypeAlias

from wallwise.walls.notation import HORIZONTAL, PASS, SQUARE_MASK, VERTICAL
from wallwise.walls.rules.bitboard import Bitboard, from_words, high_word, low_word, nothing, only
from wallwise.walls.rules.board import SEATS, goal
from wallwise.walls.rules.jit import compiled

OUT = 127
"""The square of a seat that is out. It lies beyond every board, so it blocks nobody."""
NOBODY = -1

Words: TypeAlias = tuple[int, int, int, int, int, int, int, int]
WORDS: Any = (0,) * 8
"""Stands for the type of `Words` among the arguments of a function to compile."""


class State(NamedTuple):
    mode: int
    turn: int
    pawns: int
    stocks: int
    horizontal: Bitboard
    vertical: Bitboard


@compiled
def to_words(state: State) -> Words:
    mode, turn, pawns, stocks, h, v = state
    return mode, turn, pawns, stocks, low_word(h), high_word(h), low_word(v), high_word(v)


@compiled
def to_state(words: Words) -> State:
    mode, turn, pawns, stocks, h_low, h_high, v_low, v_high = words
    return State(mode, turn, pawns, stocks, from_words(h_low, h_high), from_words(v_low, v_high))


@compiled
def pawn(state: State, seat: int) -> int:
    return state.pawns >> 8 * seat & 255


@compiled
def stock(state: State, seat: int) -> int:
    return state.stocks >> 8 * seat & 255


@compiled
def occupied(state: State) -> Bitboard:
    squares = nothing()
    for seat in range(SEATS[state.mode]):
        squares |= only(pawn(state, seat))
    return squares


@compiled
def next_seat(state: State, seat: int) -> int:
    """The first seat after this one that is still in the game."""
    while True:
        seat = seat + 1 if seat + 1 < SEATS[state.mode] else 0
        if pawn(state, seat) != OUT:
            return seat


@compiled
def winner(state: State) -> int:
    """The seat whose pawn stands on its goal, or the last seat left, or NOBODY."""
    for seat in range(SEATS[state.mode]):
        if only(pawn(state, seat)) & goal(state.mode, seat):
            return seat
    return state.turn if next_seat(state, state.turn) == state.turn else NOBODY


@compiled
def after(state: State, move: int) -> State:
    """The state after a legal move. The turn passes on even when the move wins."""
    mode, turn, pawns, stocks, horizontal, vertical = state
    if move < HORIZONTAL:
        pawns += move - pawn(state, turn) << 8 * turn
    elif move != PASS:
        stocks -= 1 << 8 * turn
        if move < VERTICAL:
            horizontal |= only(move & SQUARE_MASK)
        else:
            vertical |= only(move & SQUARE_MASK)
    return State(mode, next_seat(state, turn), pawns, stocks, horizontal, vertical)
