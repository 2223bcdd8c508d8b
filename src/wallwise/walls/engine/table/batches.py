"""32 numbers of an array's own type as one LLVM vector, which takes NumPy's operators.

The survey floods 32 mazes in one, and the networks sum 32 units. From Python, a batch is an array.
"""

import operator
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import extending, types
from numpy.typing import NDArray

from wallwise.walls.engine.lanes import primitive

Batch: TypeAlias = NDArray[Any]

BATCH = 32


def batch(row: Batch) -> Batch:
    return row[:BATCH].copy()


def store(row: Batch, values: Batch) -> None:
    row[:BATCH] = values


def store_each(row: Batch, values: tuple[float, ...]) -> None:
    """Compiled, a loop over a tuple would branch on every index."""
    row[: len(values)] = values


def larger(values: Batch, other: Batch | int) -> Batch:
    return np.maximum(values, other)


def smaller(values: Batch, other: Batch) -> Batch:
    """Of unsigned integers."""
    return np.minimum(values, other)


def any_set(values: Batch) -> bool:
    return bool(values.any())


def total(values: Batch) -> float:
    return float(values.sum())


_numba = cast(Any, extending)
_INDEX = ir.IntType(32)


class _BatchType(types.Type):
    def __init__(self, element: Any) -> None:
        self.element = element
        super().__init__(f"batch of {element}")


_numba.register_model(_BatchType)(
    lambda manager, kind: _numba.models.PrimitiveModel(
        manager, kind, ir.VectorType(manager.lookup(kind.element).get_value_type(), BATCH)
    )
)


@primitive(batch, lambda row: _BatchType(row.dtype), types.Array)
def _batch(builder: Any, row: Any) -> Any:
    vector = ir.VectorType(row.type.pointee, BATCH)
    return builder.load(builder.bitcast(row, vector.as_pointer()), align=2)


@primitive(store, lambda row, values: types.none, types.Array, _BatchType)
def _store(builder: Any, row: Any, values: Any) -> None:
    builder.store(values, builder.bitcast(row, values.type.as_pointer()), align=2)


@primitive(store_each, lambda row, values: types.none, types.Array, types.UniTuple)
def _store_each(builder: Any, row: Any, values: Any) -> None:
    for index in range(values.type.count):
        value = builder.fptrunc(builder.extract_value(values, index), ir.FloatType())
        builder.store(value, builder.gep(row, [_INDEX(index)]))


@primitive(any_set, lambda values: types.boolean, _BatchType)
def _any_set(builder: Any, values: Any) -> Any:
    flags = builder.icmp_unsigned("!=", values, values.type(None))
    return builder.icmp_unsigned("!=", builder.bitcast(flags, _INDEX), _INDEX(0))


@primitive(total, lambda values: values.element, _BatchType)
def _total(builder: Any, values: Any) -> Any:
    # Half onto half, since a fixed order gives every processor the same sum.
    for half in (16, 8, 4, 2, 1):
        values = builder.fadd(values, _picked(builder, values, [at ^ half for at in range(BATCH)]))
    return builder.extract_element(values, _INDEX(0))


def _picked(builder: Any, values: Any, sources: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(_INDEX, BATCH), sources)
    return builder.shuffle_vector(values, values, order)


def _operator(function: Any, on_integers: Any, on_floats: Any = None) -> None:
    """Its right side is a batch too, or one number for all."""

    def typer(left: Any, right: Any) -> Any:
        if isinstance(left, _BatchType):
            return left(left, right if isinstance(right, _BatchType) else left.element)
        return None

    def emit(builder: Any, left: Any, right: Any) -> Any:
        if right.type != left.type:
            right = _picked(builder, builder.insert_element(left, right, _INDEX(0)), [0] * BATCH)
        is_float = left.type.element == ir.FloatType()
        return (on_floats if is_float else on_integers)(builder, left, right)

    primitive(function, typer, _BatchType, types.Any)(emit)


_operator(operator.and_, ir.IRBuilder.and_)
_operator(operator.or_, ir.IRBuilder.or_)
_operator(operator.xor, ir.IRBuilder.xor)
_operator(operator.lshift, ir.IRBuilder.shl)
_operator(operator.rshift, ir.IRBuilder.lshr)
_operator(operator.add, ir.IRBuilder.add, ir.IRBuilder.fadd)
_operator(operator.sub, ir.IRBuilder.sub)
_operator(operator.mul, ir.IRBuilder.mul, ir.IRBuilder.fmul)
_operator(smaller, lambda builder, x, y: builder.select(builder.icmp_unsigned("<", x, y), x, y))
_operator(
    larger,
    lambda builder, x, y: builder.select(builder.icmp_unsigned(">", x, y), x, y),
    lambda builder, x, y: builder.select(builder.fcmp_ordered(">", x, y), x, y),
)
