"""A set of squares as 128 bits, where bit `n` is the square with code `n`.

In Python a bitboard is an int. In compiled code it is an LLVM `i128`, which lives in two
registers and takes the same operators: `& | ^ ~`, truth, and shifts of under 64 places. Being a
type of its own, it cannot be mixed up with Numba's signed and unsigned integers.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import extending, types

from wallwise.walls.rules.jit import Function, compiled

Bitboard: TypeAlias = int

_WORD, _WIDE = ir.IntType(64), ir.IntType(128)
_numba = cast(Any, extending)


class _BitboardType(types.Type):
    """Numba's name for a bitboard."""


BITBOARD = cast(Any, _BitboardType)("bitboard")
_INT, _BOOL = types.int64, types.boolean
_numba.register_model(_BitboardType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _WIDE)
)


def _primitive(signature: Any, emit: Callable[..., Any]) -> Callable[[Function], Function]:
    """In compiled code, replace calls of this signature by what `emit(builder, *args)` builds."""

    def typer(*arguments: Any) -> Any:
        fits = all(
            isinstance(given, types.Integer) if wanted == _INT else given == wanted
            for given, wanted in zip(arguments, signature.args, strict=True)
        )
        return signature if fits else None

    def register(function: Function) -> Function:
        unary, binary = (lambda a: typer(a)), (lambda a, b: typer(a, b))
        _numba.type_callable(function)(lambda _: unary if len(signature.args) == 1 else binary)
        _numba.lower_builtin(function, *signature.args)(
            lambda _context, builder, _signature, args: emit(builder, *args)
        )
        return function

    return register


def _places(builder: Any, places: Any) -> Any:
    # Knowing that a shift stays under 64 places lets LLVM use two instructions for it.
    return builder.zext(builder.and_(places, _WORD(63)), _WIDE)


_OPERATORS: list[tuple[tuple[Any, ...], Any, Callable[..., Any]]] = [
    ((operator.and_, operator.iand), BITBOARD(BITBOARD, BITBOARD), lambda b, x, y: b.and_(x, y)),
    ((operator.or_, operator.ior), BITBOARD(BITBOARD, BITBOARD), lambda b, x, y: b.or_(x, y)),
    ((operator.xor, operator.ixor), BITBOARD(BITBOARD, BITBOARD), lambda b, x, y: b.xor(x, y)),
    ((operator.invert,), BITBOARD(BITBOARD), lambda b, x: b.not_(x)),
    ((operator.lshift,), BITBOARD(BITBOARD, _INT), lambda b, x, n: b.shl(x, _places(b, n))),
    ((operator.rshift,), BITBOARD(BITBOARD, _INT), lambda b, x, n: b.lshr(x, _places(b, n))),
    ((bool, operator.truth), _BOOL(BITBOARD), lambda b, x: b.icmp_unsigned("!=", x, _WIDE(0))),
    ((operator.not_,), _BOOL(BITBOARD), lambda b, x: b.icmp_unsigned("==", x, _WIDE(0))),
]
for _functions, _signature, _emit in _OPERATORS:
    for _function in _functions:
        _primitive(_signature, _emit)(_function)


@_primitive(BITBOARD(_INT), lambda b, square: b.shl(_WIDE(1), b.zext(square, _WIDE)))
def only(square: int) -> Bitboard:
    return 1 << square


@_primitive(_INT(BITBOARD), lambda b, x: b.trunc(b.ctpop(x), _WORD))
def count(squares: Bitboard) -> int:
    return squares.bit_count()


@_primitive(_INT(BITBOARD), lambda b, x: b.trunc(b.cttz(x, ir.IntType(1)(0)), _WORD))
def lowest(squares: Bitboard) -> int:
    return (squares & -squares).bit_length() - 1


@_primitive(BITBOARD(BITBOARD), lambda b, x: b.and_(x, b.sub(x, _WIDE(1))))
def without_lowest(squares: Bitboard) -> Bitboard:
    return squares & (squares - 1)


@_primitive(_INT(BITBOARD), lambda b, x: b.trunc(x, _WORD))
def low_word(squares: Bitboard) -> int:
    """Squares 0 to 63 as a signed word, which is how bitboards enter and leave compiled code."""
    return (squares + 2**63) % 2**64 - 2**63


@_primitive(_INT(BITBOARD), lambda b, x: b.trunc(b.lshr(x, _WIDE(64)), _WORD))
def high_word(squares: Bitboard) -> int:
    return squares >> 64


@_primitive(
    BITBOARD(_INT, _INT),
    lambda b, low, high: b.or_(b.zext(low, _WIDE), b.shl(b.zext(high, _WIDE), _WIDE(64))),
)
def from_words(low: int, high: int) -> Bitboard:
    return int(low) % 2**64 | int(high) << 64


@compiled
def nothing() -> Bitboard:
    return from_words(0, 0)
