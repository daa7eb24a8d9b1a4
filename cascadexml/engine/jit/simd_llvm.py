"""What the operations of `simd` compile to.

Each has a form in portable LLVM vector instructions. Some first try a special form from the table
in `simd_targets`. Those that load and store are in `simd_memory`.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from cascadexml.engine.jit import simd, simd_memory  # noqa: F401
from cascadexml.engine.jit.simd import RUN
from cascadexml.engine.jit.simd_targets import REGISTER_LANES, TABLE_BYTES, WIDEST
from cascadexml.engine.jit.simd_types import INDEX, Call, LanesType, compiles


def _like_first(first: Any, *_: Any) -> Any:
    return first


def _half_as_wide(whole: LanesType) -> LanesType:
    return LanesType(whole.dtype, whole.count // 2)


def _filled(like: ir.Value, number: int) -> ir.Value:
    return like.type([number] * like.type.count)


def _constant(call: Call, *_: ir.Value) -> ir.Value:
    return call.context.get_constant(types.intp, call.result.literal_value)


def _of_constants(make_type: Callable[..., Any]) -> Callable[..., Any]:
    """A result type that needs the values of whole numbers. Numba offers them after a refusal."""

    def result_type(*arguments: Any) -> Any:
        if any(type(each) is types.Integer for each in arguments):
            return None
        return make_type(*(getattr(each, "literal_value", each) for each in arguments))

    return result_type


_RUN_LANES = min(REGISTER_LANES, RUN)
compiles(simd.run_lanes, lambda: types.literal(_RUN_LANES))(_constant)
compiles(simd.runs_in, _of_constants(lambda count: types.literal(count // _RUN_LANES)))(_constant)
compiles(simd.tables_in, _of_constants(lambda count: types.literal(count // TABLE_BYTES)))(
    _constant
)


@compiles(simd.if_none, lambda value, then, otherwise: then if value == types.none else otherwise)
def _if_none(call: Call, _value: ir.Value, then: ir.Value, otherwise: ir.Value) -> ir.Value:
    return then if call.types[0] == types.none else otherwise


def _register_choice(function: Callable[..., Any], is_true: bool) -> None:
    @compiles(function, lambda then, otherwise: then if is_true else otherwise)
    def emit(_call: Call, then: ir.Value, otherwise: ir.Value) -> ir.Value:
        return then if is_true else otherwise


_register_choice(simd.if_wide, REGISTER_LANES > RUN)
_register_choice(simd.if_many_registers, WIDEST.registers >= 32)


@compiles(simd.zeros, _of_constants(lambda dtype, count: LanesType(dtype.dtype, count)))
def _zeros(call: Call, *_: ir.Value) -> ir.Value:
    return call.context.get_value_type(call.result)(None)


@compiles(len, lambda value: types.intp if isinstance(value, LanesType) else None, (LanesType,))
def _length(call: Call, value: ir.Value) -> ir.Value:
    return call.context.get_constant(types.intp, value.type.count)


@compiles(simd.finished, _like_first)
def _finished(call: Call, value: ir.Value) -> ir.Value:
    return call.opaque_lanes(value, is_barrier=True) if REGISTER_LANES < RUN else value


@compiles(simd.broadcast, lambda value, like: LanesType(value, like.count))
def _broadcast(call: Call, value: ir.Value, _like: ir.Value) -> ir.Value:
    return call.as_lanes(0, value, call.result)


@compiles(simd.convert, lambda value, dtype: LanesType(dtype.dtype, value.count))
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


def _of_as_many_bits(value: LanesType, dtype: Any) -> LanesType:
    return LanesType(dtype.dtype, value.count * value.dtype.bitwidth // dtype.dtype.bitwidth)


@compiles(simd.reinterpret, _of_as_many_bits)
def _reinterpret(call: Call, value: ir.Value, _dtype: ir.Value) -> ir.Value:
    return call.builder.bitcast(value, call.context.get_value_type(call.result))


@compiles(simd.join, lambda first, _: LanesType(first.dtype, 2 * first.count))
def _join(call: Call, first: ir.Value, second: ir.Value) -> ir.Value:
    return call.join([first, second])


@compiles(simd.halves, lambda whole: types.UniTuple(_half_as_wide(whole), 2))
def _halves(call: Call, value: ir.Value) -> ir.Value:
    parts = call.split(value, value.type.count // 2)
    return call.context.make_tuple(call.builder, call.result, parts)


@compiles(simd.evens, _half_as_wide)
def _evens(call: Call, value: ir.Value) -> ir.Value:
    return call.shuffle(value, value, range(0, value.type.count, 2))


@compiles(simd.odds, _half_as_wide)
def _odds(call: Call, value: ir.Value) -> ir.Value:
    return call.shuffle(value, value, range(1, value.type.count, 2))


@compiles(simd.last_everywhere, _like_first)
def _last_everywhere(call: Call, value: ir.Value) -> ir.Value:
    return call.shuffle(value, value, [value.type.count - 1] * value.type.count)


@compiles(simd.running_sum, _like_first)
def _running_sum(call: Call, value: ir.Value) -> ir.Value:
    count = min(WIDEST.register_bits // value.type.element.width, value.type.count)
    sums = [_running_sum_in_register(call, part) for part in call.split(value, count)]
    for index in range(1, len(sums)):
        sums[index] = call.builder.add(sums[index], _last_everywhere(call, sums[index - 1]))
    return call.join(sums)


def _running_sum_in_register(call: Call, value: ir.Value) -> ir.Value:
    count, half, part = value.type.count, 1, 128 // value.type.element.width
    # Arm shifts lanes in from a second register, but only if LLVM does not know what that holds.
    zeros = call.opaque_lanes(value.type(None)) if count == part else value.type(None)
    while half < count:
        if half < part:  # each part of 128 bits adds itself, shifted by twice as much each time
            order = [(lane - half) % count + count * (lane % part < half) for lane in range(count)]
        else:  # in blocks of doubling size, the upper half adds the lower half's last lane
            order = [lane // half * half - 1 if lane & half else count for lane in range(count)]
        value = call.builder.add(value, call.shuffle(value, zeros, order))
        half *= 2
    return call.opaque_lanes(value)


@compiles(simd.where, lambda mask, value, _: LanesType(getattr(value, "dtype", value), mask.count))
def _where(call: Call, mask: ir.Value, if_true: ir.Value, if_false: ir.Value) -> ir.Value:
    choices = call.as_lanes(1, if_true, call.result), call.as_lanes(2, if_false, call.result)
    return call.builder.select(mask, *choices)


@compiles(simd.add_where, lambda _mask, lanes, _addend: lanes)
def _add_where(call: Call, mask: ir.Value, lanes: ir.Value, addend: ir.Value) -> ir.Value:
    builder, addends = call.builder, call.as_lanes(2, addend, call.result)
    if WIDEST.multiplies_and_adds:
        minus_ones = call.opaque_lanes(builder.sext(mask, lanes.type))
        return builder.sub(lanes, builder.mul(minus_ones, addends))
    if REGISTER_LANES > RUN:  # AVX-512 adds under a mask
        return builder.select(mask, builder.add(lanes, call.opaque_lanes(addends)), lanes)
    return builder.add(lanes, builder.select(mask, addends, addends.type(None)))


@compiles(simd.add_saturating, _like_first)
def _add_saturating(call: Call, first: ir.Value, second: ir.Value) -> ir.Value:
    return call.intrinsic("uadd.sat", first, second)


@compiles(simd.multiply_high, _like_first)
def _multiply_high(call: Call, value: ir.Value, factor: ir.Value) -> ir.Value:
    builder, factors = call.builder, call.as_lanes(1, factor, call.result)
    if call.result.dtype.signed:
        halves = builder.ashr(factors, _filled(factors, 1))
        special = call.special("signed high product", value, factors)
        special = special or call.special("doubled high product", value, halves)
    else:
        special = call.special("unsigned high product", value, factors)
    if special:
        return special
    product = builder.mul(call.widen(0, value), call.widen(0, factors))
    return builder.trunc(builder.lshr(product, _filled(product, 16)), value.type)


def _of_pairs(*factors: LanesType) -> LanesType:
    last = factors[-1]
    dtype = types.Integer.from_bitwidth(2 * last.dtype.bitwidth, last.dtype.signed)
    return LanesType(dtype, last.count // 2)


def _sums_of_pairs(call: Call, value: ir.Value) -> ir.Value:
    """Neighbouring lanes added. Arm's instruction takes two registers, and fills one."""
    form, bits = f"sums of {value.type.element.width}-bit pairs", value.type.element.width
    if form not in WIDEST.forms:
        return call.builder.add(_evens(call, value), _odds(call, value))
    parts = call.split(value, WIDEST.register_bits // bits)
    return call.special(form, call.join(parts[0::2]), call.join(parts[1::2]))


@compiles(simd.add_pairs, _of_pairs)
def _add_pairs(call: Call, value: ir.Value) -> ir.Value:
    return (
        call.special("wide sums of pairs", value, widens=True)
        or call.special("pairs of 16 bits", value, _filled(value, 1), widens=True)
        or _sums_of_pairs(call, call.widen(0, value))
    )


@compiles(simd.multiply_add_pairs, _of_pairs)
def _multiply_add_pairs(call: Call, first: ir.Value, second: ir.Value) -> ir.Value:
    form = f"pairs of {first.type.element.width} bits"
    if special := call.special(form, first, second, widens=True):
        return special
    return _sums_of_pairs(call, call.builder.mul(call.widen(0, first), call.widen(1, second)))


@compiles(simd.weigh_pairs, _of_pairs)
def _weigh_pairs(call: Call, value: ir.Value, weights: ir.Value) -> ir.Value:
    builder = call.builder
    # x86's instruction needs one signed factor, so the values are counted from their middle.
    centred = builder.xor(value, _filled(value, 0x80))
    if sums := call.special("pairs of 8 bits", weights, centred, widens=True):
        return builder.xor(sums, _filled(sums, 0x8000))
    return _sums_of_pairs(call, builder.mul(call.widen(0, value), call.widen(1, weights)))


@compiles(simd.square_root, _like_first)
def _square_root(call: Call, value: ir.Value) -> ir.Value:
    return call.intrinsic("sqrt", value)


@compiles(simd.look_up, lambda _, indices: indices)
def _look_up(call: Call, tables: ir.Value, indices: ir.Value) -> ir.Value:
    tables = call.join([tables] * (indices.type.count // tables.type.count))
    if special := call.special(f"look up {tables.type.element.width} bits", tables, indices):
        return special
    builder, results = call.builder, []
    for table, wanted in zip(call.split(tables, RUN), call.split(indices, RUN), strict=True):
        result = table.type(None)
        for lane in map(INDEX, range(RUN)):
            entry = builder.extract_element(table, builder.extract_element(wanted, lane))
            result = builder.insert_element(result, entry, lane)
        results.append(result)
    return call.join(results)


@compiles(simd.look_up_widely, _like_first)
def _look_up_widely(call: Call, tables: ir.Value, indices: ir.Value) -> ir.Value:
    return call.special("look up widely", tables, indices) or _look_up(call, tables, indices)


def _words_for(masks: Any) -> LanesType:
    return LanesType(types.uint16, masks.dtype.count)


@compiles(simd.number_of, _words_for)
def _number_of(call: Call, masks: ir.Value) -> ir.Value:
    zeros = call.context.get_value_type(call.result)(None)
    return _add_bits(call, zeros, masks, 0)


def _add_bits(call: Call, words: ir.Value, masks: ir.Value, lowest: int) -> ir.Value:
    for bit, mask in enumerate(cgutils.unpack_tuple(call.builder, masks), lowest):
        value = call.opaque_lanes(_filled(words, 1 << bit))  # or LLVM rewrites the sum
        words = call.builder.select(mask, call.builder.add(words, value), words)
    return call.opaque_lanes(words, is_barrier=True)  # or later masks are made early, and spill


@compiles(simd.push_bits, _like_first)
def _push_bits(call: Call, words: ir.Value, masks: ir.Value) -> ir.Value:
    builder, count = call.builder, call.types[1].count
    if "average" not in WIDEST.forms:
        words = builder.lshr(words, _filled(words, count))
        return _add_bits(call, words, masks, 16 - count)
    # Averaging with all ones or zeros moves the bits down by one, and puts the new bit on top.
    for mask in cgutils.unpack_tuple(builder, masks):
        words = call.special("average", words, builder.sext(mask, words.type))
    return call.opaque_lanes(words, is_barrier=True)  # or later loads move up, and registers spill


@compiles(simd.mask_bits, lambda _: types.int64)
def _mask_bits(call: Call, mask: ir.Value) -> ir.Value:
    if "sums of 8-bit pairs" in WIDEST.forms and mask.type.count >= RUN:
        return _mask_bits_by_sums(call, mask)
    # In parts, since LLVM takes masks wider than a register apart lane by lane.
    builder, width, bits = call.builder, min(mask.type.count, 32), ir.IntType(64)(0)
    for number, part in enumerate(call.split(mask, width)):
        part = builder.zext(builder.bitcast(part, ir.IntType(width)), bits.type)
        bits = builder.or_(bits, builder.shl(part, bits.type(number * width)))
    return call.opaque(bits, "r")  # or LLVM merges the masks of two branches, again lane by lane


def _mask_bits_by_sums(call: Call, mask: ir.Value) -> ir.Value:
    """Give each lane its bit's value in a byte, and add neighbours until eight have become one."""
    builder, count = call.builder, mask.type.count
    kind = ir.VectorType(ir.IntType(8), count)
    sums = builder.and_(builder.sext(mask, kind), kind([1 << lane % 8 for lane in range(count)]))
    for _ in range(3):
        sums = _sums_of_pairs(call, sums if sums.type.count > RUN else call.join([sums, sums]))
    bits = builder.bitcast(call.split(sums, count // 8)[0], ir.IntType(count))
    return call.opaque(builder.zext(bits, ir.IntType(64)), "r")


@compiles(simd.count_bits, _like_first)
def _count_bits(call: Call, bits: ir.Value) -> ir.Value:
    return call.intrinsic("ctpop", bits)


@compiles(simd.lowest_bit, _like_first)
def _lowest_bit(call: Call, bits: ir.Value) -> ir.Value:
    return call.intrinsic("cttz", bits, cgutils.true_bit)


@compiles(simd.fetch_and_increment, lambda _: types.int64)
def _fetch_and_increment(call: Call, counter: ir.Value) -> ir.Value:
    address = call.address(0, counter, INDEX(0))
    return call.builder.atomic_rmw("add", address, ir.IntType(64)(1), "monotonic")


def _register_operator(function: Callable[..., Any], *instructions: str | None) -> None:
    """`instructions` are for signed, unsigned and floating lanes; a comparison gives its symbol."""
    compares = len(instructions) == 1

    def result_type(left: Any, right: Any = None, *_: Any) -> LanesType | None:
        if not isinstance(left, LanesType) or (isinstance(right, LanesType) and right != left):
            return None
        return LanesType(types.boolean, left.count) if compares else left

    @compiles(function, result_type, (LanesType, LanesType), (LanesType, types.Number))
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
_register_operator(operator.truediv, None, None, "fdiv")
_register_operator(operator.and_, "and_", "and_", None)
_register_operator(operator.xor, "xor", "xor", None)
_register_operator(operator.lshift, "shl", "shl", None)
_register_operator(operator.rshift, "ashr", "lshr", None)
_register_operator(operator.gt, ">")
_register_operator(operator.ge, ">=")
_register_operator(operator.eq, "==")
