"""A set of places for both pawns: for each square of one seat, a bitboard of its rival's.

A row is two words. The same set, as the rival sees it, is said to be turned.
"""

from typing import TypeAlias

from wallwise.walls.rules.bitboard import (
    Bitboard,
    from_words,
    high_word,
    low_word,
    lowest,
    nothing,
    only,
    without_lowest,
)
from wallwise.walls.rules.board import Integers
from wallwise.walls.rules.jit import compiled

Pairs: TypeAlias = Integers


@compiled
def row(pairs: Pairs, square: int) -> Bitboard:
    return from_words(pairs[square, 0], pairs[square, 1])


@compiled
def put(pairs: Pairs, square: int, rivals: Bitboard) -> None:
    pairs[square, 0], pairs[square, 1] = low_word(rivals), high_word(rivals)


@compiled
def add(pairs: Pairs, square: int, rivals: Bitboard) -> None:
    put(pairs, square, row(pairs, square) | rivals)


@compiled
def add_turned(pairs: Pairs, rival: int, squares: Bitboard) -> None:
    """Add a row of the rival's."""
    while squares:
        add(pairs, lowest(squares), only(rival))
        squares = without_lowest(squares)


@compiled
def clear(pairs: Pairs, rows: int) -> None:
    for square in range(rows):
        pairs[square, 0] = pairs[square, 1] = 0


@compiled
def copy(pairs: Pairs, source: Pairs, rows: int) -> None:
    for square in range(rows):
        put(pairs, square, row(source, square))


@compiled
def narrow(pairs: Pairs, allowed: Pairs, rows: int) -> bool:
    """Keep only those allowed. False if that leaves none."""
    left = nothing()
    for square in range(rows):
        put(pairs, square, row(pairs, square) & row(allowed, square))
        left |= row(pairs, square)
    return bool(left)
