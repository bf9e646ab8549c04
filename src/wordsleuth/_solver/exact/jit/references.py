"""Passing a large named tuple by reference. Numba would copy every field of it at each call."""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, intrinsic, lower_getattr_generic, models, register_model


class _Reference(types.Type):  # type: ignore[misc]
    def __init__(self, target: Any) -> None:
        self.target = target
        # The name goes into every symbol, so it leaves out all but the type of the first field.
        super().__init__(f"{target.instance_class.__name__}({target[0]})")


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, reference: _Reference, name: str) -> Any:
        return reference.target[reference.target.fields.index(name)]


def _read_field(context: Any, builder: Any, reference: _Reference, value: Any, name: str) -> Any:
    index = reference.target.fields.index(name)
    return builder.load(cgutils.gep_inbounds(builder, value, 0, index))


def _by_reference(_: Any, fields: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.alloca_once_value(builder, values[0])

    return _Reference(fields)(fields), emit


register_model(_Reference)(
    lambda known, kind: models.PrimitiveModel(
        known, kind, known.lookup(kind.target).get_value_type().as_pointer()
    )
)
infer_getattr(_Fields)
lower_getattr_generic(_Reference)(_read_field)

by_reference = intrinsic(_by_reference)
"""Return a pointer with the fields of a named tuple. It lasts until the caller returns."""
