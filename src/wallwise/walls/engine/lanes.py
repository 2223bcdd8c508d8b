"""A row of 16-bit integers as one LLVM vector, so that a sum of rows stays in registers.

A loop over units leaves it to the compiler whether they are added side by side. Here they always
are, as widely as the processor can. From Python, each function does the same on NumPy arrays.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numpy.typing import NDArray

Lanes: TypeAlias = NDArray[np.int16]

WIDE, NARROW = 128, 32
ONE = 1024
"""Where a unit is clipped."""
ACTIVE = 4096
"""What it then gives."""


def wide(row: Lanes) -> Lanes:
    return row[:WIDE].copy()


def narrow(row: Lanes) -> Lanes:
    return row[:NARROW].copy()


def put(row: Lanes, lanes: Lanes) -> None:
    row[: len(lanes)] = lanes


def plus(one: Lanes, other: Lanes) -> Lanes:
    return one + other


def activated(lanes: Lanes) -> Lanes:
    """Clipped and squared, which lets one layer multiply its inputs."""
    return (lanes.clip(0, ONE).astype(np.int64) ** 2 * ACTIVE // ONE**2).astype(np.int16)


def dot(one: Lanes, other: Lanes) -> int:
    return int(one.astype(np.int64) @ other)


_numba = cast(Any, extending)


class _LanesType(types.Type):
    def __init__(self, count: int) -> None:
        self.count = count
        super().__init__(f"lanes{count}")


def _vector(count: int, bits: int = 16) -> Any:
    return ir.VectorType(ir.IntType(bits), count)


_numba.register_model(_LanesType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _vector(kind.count))
)


def primitive(
    function: Callable[..., Any], typer: Callable[..., Any], *arguments: Any
) -> Callable[[Callable[..., Any]], None]:
    """In compiled code, replace calls by what `emit(builder, *values)` builds."""

    def register(emit: Callable[..., Any]) -> None:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            plain = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(signature.args, values, strict=True)
            ]
            built = emit(builder, *plain)
            return context.get_dummy_value() if built is None else built

        _numba.type_callable(function)(lambda _: typer)
        _numba.lower_builtin(function, *arguments)(lower)

    return register


def _load(builder: Any, row: Any, count: int) -> Any:
    return builder.load(builder.bitcast(row, _vector(count).as_pointer()), align=2)


@primitive(wide, lambda row: _LanesType(WIDE), types.Array)
def _wide(builder: Any, row: Any) -> Any:
    return _load(builder, row, WIDE)


@primitive(narrow, lambda row: _LanesType(NARROW), types.Array)
def _narrow(builder: Any, row: Any) -> Any:
    return _load(builder, row, NARROW)


@primitive(put, lambda row, lanes: types.none, types.Array, _LanesType)
def _put(builder: Any, row: Any, lanes: Any) -> None:
    builder.store(lanes, builder.bitcast(row, lanes.type.as_pointer()), align=2)


@primitive(plus, lambda one, other: one, _LanesType, _LanesType)
def _plus(builder: Any, one: Any, other: Any) -> Any:
    return builder.add(one, other)


@primitive(activated, lambda lanes: lanes, _LanesType)
def _activated(builder: Any, lanes: Any) -> Any:
    count = lanes.type.count

    def each(value: int, bits: int = 16) -> Any:
        return ir.Constant(_vector(count, bits), [value] * count)

    lanes = builder.select(builder.icmp_signed("<", lanes, each(0)), each(0), lanes)
    lanes = builder.select(builder.icmp_signed(">", lanes, each(ONE)), each(ONE), lanes)
    # The upper half of a 16-bit product is one instruction.
    scaled = builder.zext(builder.shl(lanes, each(4)), _vector(count, 32))
    return builder.trunc(builder.lshr(builder.mul(scaled, scaled), each(16, 32)), lanes.type)


@primitive(dot, lambda one, other: types.int64, _LanesType, _LanesType)
def _dot(builder: Any, one: Any, other: Any) -> Any:
    count = one.type.count
    products = builder.mul(*(builder.sext(each, _vector(count, 32)) for each in (one, other)))
    total = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(ir.IntType(32), [products.type]),
        f"llvm.vector.reduce.add.v{count}i32",
    )
    return builder.sext(builder.call(total, [products]), ir.IntType(64))
