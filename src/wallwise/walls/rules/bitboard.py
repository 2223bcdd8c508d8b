"""A set of squares as 128 bits, where bit `n` is the square with code `n`.

In Python a bitboard is an int. In compiled code it takes the same operators: `& | ^ ~`, truth,
and shifts of under 64 places. `wide_integers` has the machine's version of those, and of the
plain functions here.
"""

from typing import TypeAlias

from wallwise.walls.rules.jit import compiled

Bitboard: TypeAlias = int


def only(square: int) -> Bitboard:
    return 1 << square


def count(squares: Bitboard) -> int:
    return squares.bit_count()


def lowest(squares: Bitboard) -> int:
    return (squares & -squares).bit_length() - 1


def without_lowest(squares: Bitboard) -> Bitboard:
    return squares & (squares - 1)


def low_word(squares: Bitboard) -> int:
    """Squares 0 to 63 as a signed word, which is how bitboards enter and leave compiled code."""
    return (squares + 2**63) % 2**64 - 2**63


def high_word(squares: Bitboard) -> int:
    return squares >> 64


def from_words(low: int, high: int) -> Bitboard:
    return int(low) % 2**64 | int(high) << 64


@compiled
def nothing() -> Bitboard:
    return from_words(0, 0)
