"""Quick unboxing of a direct kernel's arguments, through Numba's private parts.

Numba calls C and tests for errors for each member of a tuple and for each array. A direct kernel's
types are known, so its arrays and tuples are read straight from the Python objects.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.pythonapi import NativeValue, PythonAPI

_WORD = 8  # bytes; Numba runs only on 64-bit systems
# Where these lie in NumPy's `PyArrayObject`, which is part of its stable binary interface
_DATA, _SHAPE, _STRIDES = (object.__basicsize__ + _WORD * place for place in (0, 2, 3))

_numbas_unbox = PythonAPI.to_native_value


def unbox(api: Any, kind: Any, python_object: Any) -> Any:
    if not api.context.enable_nrt:
        if type(kind) is types.Array:
            return NativeValue(_array(api, kind, python_object))
        if isinstance(kind, types.BaseTuple):
            return _tuple(api, kind, python_object)
        if kind == types.int64:
            return _integer(api, python_object)
    return _numbas_unbox(api, kind, python_object)


def _array(api: Any, kind: Any, array: Any) -> Any:
    context, builder = api.context, api.builder
    structure = context.get_value_type(kind)
    field = context.data_model_manager[kind].get_field_position
    sizes_type, data_type = structure.elements[field("shape")], structure.elements[field("data")]
    shape, strides = (
        builder.load(_read(builder, array, offset, sizes_type.as_pointer()))
        for offset in (_SHAPE, _STRIDES)
    )
    count = cgutils.intp_t(1)
    for length in cgutils.unpack_tuple(builder, shape):
        count = builder.mul(count, length)
    fields = {
        "nitems": count,
        "itemsize": cgutils.intp_t(context.get_abi_sizeof(context.get_data_type(kind.dtype))),
        "data": _read(builder, array, _DATA, data_type),
        "shape": shape,
        "strides": strides,
    }
    value = structure(None)
    for name, member in fields.items():
        value = builder.insert_value(value, member, field(name))
    return value


def _tuple(api: Any, kind: Any, python_tuple: Any) -> Any:
    builder, members, is_error = api.builder, [], cgutils.false_bit
    for place, member_kind in enumerate(kind):
        item = _read(builder, python_tuple, tuple.__basicsize__ + _WORD * place, api.pyobj)
        member = unbox(api, member_kind, item)
        members.append(member.value)
        is_error = builder.or_(is_error, member.is_error)
    return NativeValue(api.context.make_tuple(builder, kind, members), is_error)


def _integer(api: Any, python_object: Any) -> Any:
    """In one call, where Numba makes three or four. Only −1 may stand for an error."""
    builder, value = api.builder, api.long_as_longlong(python_object)
    is_error = cgutils.alloca_once_value(builder, cgutils.false_bit)
    with cgutils.if_unlikely(builder, builder.icmp_signed("==", value, value.type(-1))):
        builder.store(api.c_api_error(), is_error)
    return NativeValue(value, builder.load(is_error))


def _read(builder: Any, python_object: Any, offset: int, field_type: ir.Type) -> Any:
    start = builder.bitcast(python_object, cgutils.voidptr_t)
    address = builder.gep(start, [cgutils.intp_t(offset)])
    return builder.load(builder.bitcast(address, field_type.as_pointer()))
