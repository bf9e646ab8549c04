"""Explicit vectors, which Numba lacks.

A vector holds `BLOCK` unsigned integers. LLVM maps it onto whatever registers the processor has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

BLOCK = 128

_INDEX = ir.IntType(32)
_operation: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
"""Makes a function for compiled code from one that returns its signature and code generator."""


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.layout = ir.VectorType(ir.IntType(bits), BLOCK)
        super().__init__(f"Vector{bits}")


register_model(_Vector)(lambda known, kind: models.PrimitiveModel(known, kind, kind.layout))


def _code(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, values: emit(builder, *values)


def _as(builder: Any, value: Any, layout: Any) -> Any:
    """Return a vector widened to `layout`, or a number copied into each of its items."""
    if isinstance(value.type, ir.VectorType):
        return builder.zext(value, layout)
    item = builder.insert_element(layout(None), builder.trunc(value, layout.element), _INDEX(0))
    return builder.shuffle_vector(item, item, ir.VectorType(_INDEX, BLOCK)(None))


def _address(context: Any, builder: Any, signature: Any, values: Any) -> tuple[Any, Any]:
    array = signature.args[0]
    layout = _Vector(array.dtype.bitwidth).layout
    data = context.make_array(array)(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), layout.as_pointer()), layout


def _itemwise(emit: Callable[[Any, Any, Any], Any], bits: int | None = None) -> Callable[..., Any]:
    def typer(_: Any, first: Any, second: Any) -> Any:
        result = _Vector(bits) if bits else first
        return result(first, second), _code(lambda b, x, y: emit(b, x, _as(b, y, first.layout)))

    return _operation(typer)


# Each takes a vector, then a vector that is no wider or a number.
add = _itemwise(lambda b, x, y: b.add(x, y))
multiply = _itemwise(lambda b, x, y: b.mul(x, y))
both = _itemwise(lambda b, x, y: b.and_(x, y))
differing = _itemwise(lambda b, x, y: b.xor(x, y))
minimum = _itemwise(lambda b, x, y: b.select(b.icmp_unsigned("<", x, y), x, y))
maximum = _itemwise(lambda b, x, y: b.select(b.icmp_unsigned(">", x, y), x, y))
equal = _itemwise(lambda b, x, y: b.zext(b.icmp_unsigned("==", x, y), _Vector(8).layout), bits=8)


def _widening(bits: int) -> Callable[..., Any]:
    def typer(_: Any, value: Any) -> Any:
        return _Vector(bits)(value), _code(lambda b, x: _as(b, x, _Vector(bits).layout))

    return _operation(typer)


# Each takes a vector that is no wider, or a number for every item.
vector8, vector16, vector32 = map(_widening, (8, 16, 32))


def _reduction(name: str) -> Callable[..., Any]:
    def typer(_: Any, vector: Any) -> Any:
        def emit(builder: Any, value: Any) -> Any:
            kind = ir.FunctionType(vector.layout.element, [vector.layout])
            symbol = f"llvm.vector.reduce.{name}.v{BLOCK}i{vector.bits}"
            reduce = cgutils.get_or_insert_function(builder.module, kind, symbol)
            return builder.zext(builder.call(reduce, [value]), ir.IntType(64))

        return types.int64(vector), _code(emit)

    return _operation(typer)


least, greatest = map(_reduction, ("umin", "umax"))


@_operation
def load(_: Any, array: Any, offset: Any) -> Any:
    """Return the `BLOCK` items of a contiguous array from a flat offset on."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values)[0], align=1)

    return _Vector(array.dtype.bitwidth)(array, types.int64), emit


@_operation
def store(_: Any, array: Any, offset: Any, vector: Any) -> Any:
    """Write a vector into a contiguous array at a flat offset, widening it to fit."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address, layout = _address(context, builder, signature, values)
        builder.store(_as(builder, values[2], layout), address, align=1)
        return context.get_dummy_value()

    return types.none(array, types.int64, vector), emit
