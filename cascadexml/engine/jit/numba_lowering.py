"""Shorter LLVM code from Numba's lowering, through its private parts. The meaning is the same.

Numba passes a tuple as all of its scalars, and keeps structures and variables on the stack. LLVM
undoes all that, but each needless instruction is first made, printed, parsed and linked.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from llvmlite.ir import Constant, InsertValue, IRBuilder, Ret
from numba import types
from numba.core import base, cgutils, ir
from numba.core.analysis import compute_cfg_from_blocks, compute_use_defs
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering
from numba.cpython import numbers
from numba.extending import models, register_model
from numba.np import arrayobj

from cascadexml.forking import cached_property

_numbas_make_array, _numbas_divide = arrayobj.make_array, numbers._int_divmod_impl
_numbas_caller, _llvmlites_extract = base.user_function, IRBuilder.extract_value
_never_failing: set[str] = set()  # the symbols of the functions that raise no exception


class _Whole(types.Type):
    """An argument that is passed as one value."""

    def __init__(self, kind: types.Type) -> None:
        self.kind = kind
        super().__init__(f"whole {kind}")

    @property
    def key(self) -> types.Type:
        return self.kind


@register_model(_Whole)
class _WholeModel(models.PrimitiveModel):
    def __init__(self, manager: Any, whole: _Whole) -> None:
        super().__init__(manager, whole, manager.lookup(whole.kind).get_value_type())


class _Lower(Lower):
    def lower_normal_function(self, description: Any) -> None:
        # Other functions keep their scalar arguments, so that LLVM can drop the unused ones.
        if description.inline:
            description.argtypes = tuple(map(_Whole, description.argtypes))
        super().lower_normal_function(description)
        ends = (block.terminator for block in self.function.blocks)
        statuses = (end.return_value for end in ends if isinstance(end, Ret))
        if all(isinstance(status, Constant) and status.constant == 0 for status in statuses):
            _never_failing.add(description.mangled_name)

    def _find_singly_assigned_variable(self) -> None:
        """Numba keeps a variable off the stack only if it is set once and used in that block."""
        if self.context.enable_nrt or self.generator_info:
            super()._find_singly_assigned_variable()
        else:
            self._singly_assigned_vars = _set_once(self.blocks)
            self._blk_local_varmap: dict[str, Any] = {}

    def storevar(self, value: Any, name: str, argidx: int | None = None) -> None:
        if self.context.enable_nrt or name in self._singly_assigned_vars:
            super().storevar(value, name, argidx)
        else:  # there is no old value to release
            self._alloca_var(name, self.typeof(name))
            self.builder.store(value, self.getvar(name))


def _set_once(blocks: Any) -> set[str]:
    """The variables that have one assignment, which comes before each use on every path."""
    assignments = [
        (statement.target.name, label)
        for label, block in blocks.items()
        for statement in block.find_insts(ir.Assign)
    ]
    counts = Counter(name for name, _ in assignments)
    set_in = {name: label for name, label in assignments if counts[name] == 1}
    dominators = compute_cfg_from_blocks(blocks).dominators()
    for label, names in compute_use_defs(blocks).usemap.items():
        for name in names & set_in.keys():
            # Blocks are lowered in the order of their labels.
            if set_in[name] >= label or set_in[name] not in dominators.get(label, ()):
                del set_in[name]
    return set(set_in)


def _caller(description: Any, libraries: Any) -> Callable[..., Any]:
    """The function that writes a call. It tests for an exception only if one can come."""

    def call(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        function = context.declare_function(builder.module, description)
        result_type, exception_type = function.function_type.args[:2]
        with builder.goto_entry_block():
            result = builder.alloca(result_type.pointee)
        arguments = context.get_arg_packer(description.argtypes).as_arguments(builder, arguments)
        builder.call(function, [result, exception_type(None), *arguments])
        return context.get_returned_value(builder, description.restype, builder.load(result))

    is_plain = description.mangled_name in _never_failing
    is_plain &= not isinstance(description.restype, types.Optional)
    caller: Any = call if is_plain else _numbas_caller(description, libraries)
    caller.signature = tuple(t.kind if isinstance(t, _Whole) else t for t in description.argtypes)
    caller.libs = tuple(libraries)
    return caller


@cache
def _make_array(array_type: Any) -> Any:
    """Numba would define a class anew for each use of an array, and search for a wrapper."""
    is_plain = type(array_type) is types.Array
    return (cgutils.create_struct_proxy if is_plain else _numbas_make_array)(array_type)


class _Structure(cgutils._StructProxy):
    """The fields of an array, a range or the like, which Numba would always keep on the stack.

    Here they go there only once a pointer is wanted, or they are used in another block.
    """

    def __init__(self, context: Any, builder: Any, value: Any = None, ref: Any = None) -> None:
        if ref is not None or type(self)._make_refs is not _Structure._make_refs:
            super().__init__(context, builder, value, ref)
            return
        self._context, self._builder, self._block = context, builder, builder.block
        self._datamodel = context.data_model_manager[self._fe_type]
        self._be_type = self._datamodel.get_value_type()
        self._fields = self._be_type(None) if value is None else value

    def _is_on_stack(self) -> bool:
        return "_value" in vars(self) or self._builder.block is not self._block

    def __getitem__(self, index: int) -> Any:
        if self._is_on_stack():
            return super().__getitem__(index)
        return self._builder.extract_value(self._fields, index)

    def __setitem__(self, index: int, value: Any) -> None:
        if self._is_on_stack() or value.type != self._be_type.elements[index]:
            super().__setitem__(index, value)
        else:
            self._fields = self._builder.insert_value(self._fields, value, index)

    def _getvalue(self) -> Any:
        return super()._getvalue() if self._is_on_stack() else self._fields

    @cached_property
    def _value(self) -> Any:
        """The copy on the stack. It is written in the first block, so that it is on every path."""
        pointer = cgutils.alloca_once(self._builder, self._be_type)
        with self._builder.goto_block(self._block):
            self._builder.store(self._fields, pointer)
        return pointer

    @cached_property
    def _outer_ref(self) -> Any:
        return self._value


def _extract_member(builder: Any, aggregate: Any, index: Any, name: str = "") -> Any:
    """Take a member from where it was put in, or from where this block took it out before."""
    source, path = aggregate, tuple(index) if isinstance(index, (list, tuple)) else (index,)
    while isinstance(source, InsertValue) and len(source.indices) == len(path) == 1:
        if tuple(source.indices) == path:
            return source.value
        source = source.aggregate
    is_at_end = builder._anchor == len(builder.block.instructions)
    taken = vars(builder.block).setdefault("taken_members", {}) if is_at_end else {}
    if (id(aggregate), path) not in taken:  # the instruction keeps the aggregate, and so its id
        taken[id(aggregate), path] = _llvmlites_extract(builder, aggregate, index, name)
    return taken[id(aggregate), path]


def _divide(context: Any, builder: Any, signature: Any, operands: Any, message: str) -> Any:
    """Pointers to a quotient and a remainder. For a power of two they need no branches."""
    kind = getattr(signature.return_type, "dtype", signature.return_type)
    dividend, divisor = map(partial(context.cast, builder), operands, signature.args, [kind] * 2)
    number = divisor.constant if isinstance(divisor, Constant) else None
    if not isinstance(number, int) or number <= 0 or number.bit_count() != 1:
        return _numbas_divide(context, builder, signature, operands, message)
    shift = builder.ashr if kind.signed else builder.lshr
    quotient = shift(dividend, divisor.type(number.bit_length() - 1))
    remainder = builder.and_(dividend, divisor.type(number - 1))
    return tuple(cgutils.alloca_once_value(builder, each) for each in (quotient, remainder))


REPLACEMENTS = (
    (NativeLowering, "lowering_class", _Lower),
    (base, "user_function", _caller),
    (arrayobj, "make_array", _make_array),
    (cgutils.ValueStructProxy, "__bases__", (_Structure,)),
    (IRBuilder, "extract_value", _extract_member),
    (numbers, "_int_divmod_impl", _divide),
)
