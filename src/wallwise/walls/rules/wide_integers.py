"""Teaches Numba that a bitboard is an LLVM `i128`, which lives in two registers.

Being a type of its own, it cannot be mixed up with Numba's signed and unsigned integers.
"""

import operator
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import extending, types

from wallwise.walls.rules import bitboard

_WORD, _WIDE = ir.IntType(64), ir.IntType(128)
_numba = cast(Any, extending)


class _BitboardType(types.Type):
    """Numba's name for a bitboard."""


BITBOARD = cast(Any, _BitboardType)("bitboard")
_INT, _BOOL = types.int64, types.boolean
_numba.register_model(_BitboardType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _WIDE)
)


def _primitive(function: Callable[..., Any], signature: Any, emit: Callable[..., Any]) -> None:
    """In compiled code, replace calls of this signature by what `emit(builder, *args)` builds."""

    def typer(*arguments: Any) -> Any:
        fits = all(
            isinstance(given, types.Integer) if wanted == _INT else given == wanted
            for given, wanted in zip(arguments, signature.args, strict=True)
        )
        return signature if fits else None

    unary, binary = (lambda a: typer(a)), (lambda a, b: typer(a, b))
    _numba.type_callable(function)(lambda _: unary if len(signature.args) == 1 else binary)
    _numba.lower_builtin(function, *signature.args)(
        lambda _context, builder, _signature, args: emit(builder, *args)
    )


def _places(builder: Any, places: Any) -> Any:
    # Knowing that a shift stays under 64 places lets LLVM use two instructions for it.
    return builder.zext(builder.and_(places, _WORD(63)), _WIDE)


_PRIMITIVES: list[tuple[tuple[Any, ...], Any, Callable[..., Any]]] = [
    ((operator.and_, operator.iand), BITBOARD(BITBOARD, BITBOARD), lambda b, x, y: b.and_(x, y)),
    ((operator.or_, operator.ior), BITBOARD(BITBOARD, BITBOARD), lambda b, x, y: b.or_(x, y)),
    ((operator.xor, operator.ixor), BITBOARD(BITBOARD, BITBOARD), lambda b, x, y: b.xor(x, y)),
    ((operator.invert,), BITBOARD(BITBOARD), lambda b, x: b.not_(x)),
    ((operator.lshift,), BITBOARD(BITBOARD, _INT), lambda b, x, n: b.shl(x, _places(b, n))),
    ((operator.rshift,), BITBOARD(BITBOARD, _INT), lambda b, x, n: b.lshr(x, _places(b, n))),
    ((bool, operator.truth), _BOOL(BITBOARD), lambda b, x: b.icmp_unsigned("!=", x, _WIDE(0))),
    ((operator.not_,), _BOOL(BITBOARD), lambda b, x: b.icmp_unsigned("==", x, _WIDE(0))),
    ((bitboard.only,), BITBOARD(_INT), lambda b, square: b.shl(_WIDE(1), b.zext(square, _WIDE))),
    ((bitboard.count,), _INT(BITBOARD), lambda b, x: b.trunc(b.ctpop(x), _WORD)),
    ((bitboard.lowest,), _INT(BITBOARD), lambda b, x: b.trunc(b.cttz(x, ir.IntType(1)(0)), _WORD)),
    ((bitboard.without_lowest,), BITBOARD(BITBOARD), lambda b, x: b.and_(x, b.sub(x, _WIDE(1)))),
    ((bitboard.low_word,), _INT(BITBOARD), lambda b, x: b.trunc(x, _WORD)),
    ((bitboard.high_word,), _INT(BITBOARD), lambda b, x: b.trunc(b.lshr(x, _WIDE(64)), _WORD)),
    (
        (bitboard.from_words,),
        BITBOARD(_INT, _INT),
        lambda b, low, high: b.or_(b.zext(low, _WIDE), b.shl(b.zext(high, _WIDE), _WIDE(64))),
    ),
]
for _functions, _signature, _emit in _PRIMITIVES:
    for _function in _functions:
        _primitive(_function, _signature, _emit)
