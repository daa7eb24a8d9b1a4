"""What the operations of `lanes` compile to: portable LLVM vector instructions."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, models, register_model

from cascadexml.engine import lanes
from cascadexml.engine.lanes import BLOCK, RUN

_INDEX = ir.IntType(32)


class LanesType(types.Type):  # type: ignore[misc]
    """Numba's type for `count` lanes of one scalar type."""

    def __init__(self, dtype: types.Type, count: int) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"lanes({dtype} x {count})")


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes_type: LanesType) -> None:
        element = manager.lookup(lanes_type.dtype).get_value_type()
        super().__init__(manager, lanes_type, ir.VectorType(element, lanes_type.count))


class Call:
    """One use of an operation: its types, and ways to write its instructions."""

    def __init__(self, context: Any, builder: ir.IRBuilder, call_signature: Any) -> None:
        self.context, self.builder = context, builder
        self.types, self.result = call_signature.args, call_signature.return_type

    def address(self, position: int, array: ir.Value, index: ir.Value) -> ir.Value:
        """The address of `array[index]`, for the array that is argument `position`."""
        data = self.context.make_array(self.types[position])(self.context, self.builder, array).data
        if index.type.width < 64:
            index = self.builder.zext(index, ir.IntType(64))
        return self.builder.gep(data, [index], inbounds=True)

    def read(self, address: ir.Value, value_type: ir.Type) -> ir.Value:
        return self.builder.load(self.builder.bitcast(address, value_type.as_pointer()), align=1)

    def write(self, address: ir.Value, value: ir.Value) -> None:
        self.builder.store(value, self.builder.bitcast(address, value.type.as_pointer()), align=1)

    def shuffle(self, first: ir.Value, second: ir.Value, order: Iterable[int]) -> ir.Value:
        """Pick lanes by number from the two vectors laid end to end."""
        indices = list(order)
        pattern = ir.Constant(ir.VectorType(_INDEX, len(indices)), indices)
        return self.builder.shuffle_vector(first, second, pattern)

    def as_lanes(self, position: int, value: ir.Value, like: LanesType) -> ir.Value:
        """Argument `position`, copied to every lane if it is a scalar."""
        if isinstance(self.types[position], LanesType):
            return value
        scalar = self.context.cast(self.builder, value, self.types[position], like.dtype)
        single = self.builder.insert_element(ir.VectorType(scalar.type, 1)(None), scalar, _INDEX(0))
        return self.shuffle(single, single, [0] * like.count)

    def intrinsic(self, name: str, *values: ir.Value) -> ir.Value:
        """Call an LLVM intrinsic that returns the type of its first argument."""
        kind = values[0].type
        is_vector = isinstance(kind, ir.VectorType)
        suffix = f"v{kind.count}{kind.element.intrinsic_name}" if is_vector else kind.intrinsic_name
        function_type = ir.FunctionType(kind, [value.type for value in values])
        name = f"llvm.{name}.{suffix}"
        function = cgutils.get_or_insert_function(self.builder.module, function_type, name)
        return self.builder.call(function, values)


Emitter = Callable[..., ir.Value | None]


def _compiles(
    function: Callable[..., Any], result_type: Callable[..., Any], *patterns: tuple[Any, ...]
) -> Callable[[Emitter], Emitter]:
    """Register the code for a function; `result_type` maps its argument types to the result's."""

    @infer_global(function)
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, arguments: tuple[Any, ...], _keywords: Any) -> Any:
            result = result_type(*arguments)
            return None if result is None else signature(result, *arguments)

    def register(emit: Emitter) -> Emitter:
        def lower(context: Any, builder: ir.IRBuilder, call_signature: Any, values: Any) -> Any:
            result = emit(Call(context, builder, call_signature), *values)
            return context.get_dummy_value() if result is None else result

        for pattern in patterns or [(types.VarArg(types.Any),)]:
            lower_builtin(function, *pattern)(lower)
        return emit

    return register


def _like_first(first: Any, *_: Any) -> Any:
    return first


def _half_as_wide(whole: LanesType) -> LanesType:
    return LanesType(whole.dtype, whole.count // 2)


@_compiles(lanes.load, lambda array, index: LanesType(array.dtype, RUN))
def _load(call: Call, array: ir.Value, index: ir.Value) -> ir.Value:
    return call.read(call.address(0, array, index), call.context.get_value_type(call.result))


@_compiles(lanes.store, lambda array, _, value: types.none if value.dtype == array.dtype else None)
def _store(call: Call, array: ir.Value, index: ir.Value, value: ir.Value) -> None:
    call.write(call.address(0, array, index), value)


@_compiles(lanes.load_pairs, lambda *_: LanesType(types.uint32, RUN))
def _load_pairs(call: Call, array: ir.Value, indices: ir.Value, start: ir.Value) -> ir.Value:
    # Plain loads: gather instructions are slower than these on most processors.
    result = ir.VectorType(_INDEX, RUN)(None)
    for lane in range(RUN):
        place = call.address(1, indices, call.builder.add(start, start.type(lane)))
        pair = call.read(call.address(0, array, call.builder.load(place)), _INDEX)
        result = call.builder.insert_element(result, pair, _INDEX(lane))
    return result


@_compiles(lanes.transpose_block, lambda *_: types.none)
def _transpose_block(call: Call, source: ir.Value, rows: ir.Value, target: ir.Value) -> None:
    def row(number: int) -> ir.Value:
        start = call.builder.load(call.address(1, rows, _INDEX(number)))
        return call.read(call.address(0, source, start), ir.VectorType(ir.IntType(16), BLOCK))

    # Two 8 × 8 squares side by side. Three rounds of interleaving transpose both at once.
    vectors = [call.shuffle(row(i), row(i + BLOCK), range(RUN)) for i in range(BLOCK)]
    low = [half + i + side for half in (0, BLOCK) for i in range(4) for side in (0, RUN)]
    for _ in range(3):
        vectors = [
            call.shuffle(vectors[i], vectors[i + 4], [lane + skip for lane in low])
            for i in range(4)
            for skip in (0, 4)
        ]
    for column, vector in enumerate(vectors):
        call.write(call.address(2, target, _INDEX(column * RUN)), vector)


@_compiles(lanes.splat, lambda value: LanesType(value, RUN))
def _splat(call: Call, value: ir.Value) -> ir.Value:
    return call.as_lanes(0, value, call.result)


@_compiles(lanes.convert, lambda value, dtype: LanesType(dtype.dtype, value.count))
def _convert(call: Call, value: ir.Value, _dtype: ir.Value) -> ir.Value:
    old, new = call.types[0].dtype, call.result.dtype
    wider = new.bitwidth > old.bitwidth
    if isinstance(old, types.Float):
        name = ("fpext" if wider else "fptrunc") if isinstance(new, types.Float) else "fptosi"
    elif isinstance(new, types.Float):
        name = "sitofp" if old.signed else "uitofp"
    else:
        name = ("sext" if old.signed else "zext") if wider else "trunc"
    return getattr(call.builder, name)(value, call.context.get_value_type(call.result))


@_compiles(lanes.join, lambda first, _: LanesType(first.dtype, 2 * first.count))
def _join(call: Call, first: ir.Value, second: ir.Value) -> ir.Value:
    return call.shuffle(first, second, range(call.result.count))


@_compiles(lanes.evens, _half_as_wide)
def _evens(call: Call, value: ir.Value) -> ir.Value:
    return call.shuffle(value, value, range(0, value.type.count, 2))


@_compiles(lanes.odds, _half_as_wide)
def _odds(call: Call, value: ir.Value) -> ir.Value:
    return call.shuffle(value, value, range(1, value.type.count, 2))


@_compiles(lanes.last_everywhere, _like_first)
def _last_everywhere(call: Call, value: ir.Value) -> ir.Value:
    return call.shuffle(value, value, [value.type.count - 1] * value.type.count)


@_compiles(lanes.running_sum, _like_first)
def _running_sum(call: Call, value: ir.Value) -> ir.Value:
    # In blocks of doubling size, the upper half adds the lower half's last lane.
    count, half = value.type.count, 1
    while half < count:
        order = [lane // half * half - 1 if lane & half else count for lane in range(count)]
        value = call.builder.add(value, call.shuffle(value, value.type(None), order))
        half *= 2
    return value


@_compiles(
    lanes.where, lambda mask, value, _: LanesType(getattr(value, "dtype", value), mask.count)
)
def _where(call: Call, mask: ir.Value, if_true: ir.Value, if_false: ir.Value) -> ir.Value:
    choices = call.as_lanes(1, if_true, call.result), call.as_lanes(2, if_false, call.result)
    return call.builder.select(mask, *choices)


@_compiles(lanes.maximum, _like_first)
def _maximum(call: Call, first: ir.Value, second: ir.Value) -> ir.Value:
    return call.intrinsic("smax" if call.result.dtype.signed else "umax", first, second)


@_compiles(lanes.square_root, _like_first)
def _square_root(call: Call, value: ir.Value) -> ir.Value:
    return call.intrinsic("sqrt", value)


@_compiles(lanes.subtract_saturating, _like_first)
def _subtract_saturating(call: Call, first: ir.Value, second: ir.Value) -> ir.Value:
    return call.intrinsic("ssub.sat", first, second)


@_compiles(lanes.mask_bits, lambda _: types.int64)
def _mask_bits(call: Call, mask: ir.Value) -> ir.Value:
    bits = call.builder.bitcast(mask, ir.IntType(mask.type.count))
    return call.builder.zext(bits, ir.IntType(64))


@_compiles(lanes.count_bits, _like_first)
def _count_bits(call: Call, bits: ir.Value) -> ir.Value:
    return call.intrinsic("ctpop", bits)


@_compiles(lanes.lowest_bit, _like_first)
def _lowest_bit(call: Call, bits: ir.Value) -> ir.Value:
    return call.intrinsic("cttz", bits, cgutils.true_bit)


@_compiles(lanes.take_ticket, lambda _: types.int64)
def _take_ticket(call: Call, counter: ir.Value) -> ir.Value:
    address = call.address(0, counter, _INDEX(0))
    return call.builder.atomic_rmw("add", address, ir.IntType(64)(1), "monotonic")


def _register_operator(function: Callable[..., Any], *instructions: str | None) -> None:
    """`instructions` are for signed, unsigned and floating lanes; a comparison gives its symbol."""
    compares = len(instructions) == 1

    def result_type(left: Any, right: Any = None, *_: Any) -> LanesType | None:
        if not isinstance(left, LanesType) or (isinstance(right, LanesType) and right != left):
            return None
        return LanesType(types.boolean, left.count) if compares else left

    @_compiles(function, result_type, (LanesType, LanesType), (LanesType, types.Number))
    def emit(call: Call, left: ir.Value, right: ir.Value) -> ir.Value:
        dtype = call.types[0].dtype
        kind = 2 if isinstance(dtype, types.Float) else 0 if getattr(dtype, "signed", False) else 1
        right = call.as_lanes(1, right, call.types[0])
        if compares:
            compare = getattr(call.builder, ("icmp_signed", "icmp_unsigned", "fcmp_ordered")[kind])
            return compare(instructions[0], left, right)
        return getattr(call.builder, str(instructions[kind]))(left, right)


_register_operator(operator.add, "add", "add", "fadd")
_register_operator(operator.sub, "sub", "sub", "fsub")
_register_operator(operator.mul, "mul", "mul", "fmul")
_register_operator(operator.and_, "and_", "and_", None)
_register_operator(operator.lshift, "shl", "shl", None)
_register_operator(operator.rshift, "ashr", "lshr", None)
_register_operator(operator.gt, ">")
_register_operator(operator.ge, ">=")
_register_operator(operator.le, "<=")
