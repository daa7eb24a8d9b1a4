"""What the loads, stores and transpositions of `simd` compile to."""

from llvmlite import ir
from numba import types
from numba.core import cgutils

from cascadexml.engine.jit import simd
from cascadexml.engine.jit.simd import BLOCK, RUN
from cascadexml.engine.jit.simd_targets import REGISTER_LANES, WIDEST
from cascadexml.engine.jit.simd_types import INDEX, Call, LanesType, compiles

_LANE, _WORD = ir.IntType(16), ir.IntType(64)


@compiles(simd.load, lambda array, index: LanesType(array.dtype, RUN))
@compiles(simd.load_like, lambda array, index, like: LanesType(array.dtype, like.count))
def _load(call: Call, array: ir.Value, index: ir.Value, *_like: ir.Value) -> ir.Value:
    return call.read(call.address(0, array, index), call.context.get_value_type(call.result))


@compiles(simd.load_parts, lambda array, origins, offset, like: LanesType(array.dtype, like.count))
def _load_parts(
    call: Call, array: ir.Value, origins: ir.Value, offset: ir.Value, like: ir.Value
) -> ir.Value:
    builder, count, parts = call.builder, origins.type.count, []
    kind = ir.VectorType(call.context.get_value_type(call.result.dtype), like.type.count // count)
    for part in range(count):
        origin = call.address(0, array, builder.extract_element(origins, INDEX(part)))
        start = builder.bitcast(origin, ir.IntType(8).as_pointer())
        parts.append(_read(call, builder.gep(start, [builder.zext(offset, _WORD)]), kind))
    return call.join(parts)


def _read(call: Call, address: ir.Value, kind: ir.VectorType) -> ir.Value:
    """`call.read`, in one instruction if the target has one for this many registers."""
    name = WIDEST.forms.get("load four registers")
    if not name or kind != ir.VectorType(_LANE, 4 * REGISTER_LANES):
        return call.read(address, kind)
    four = ir.LiteralStructType([ir.VectorType(_LANE, REGISTER_LANES)] * 4)
    registers = call.function(f"llvm.{name}", address, returns=four)
    return call.join(cgutils.unpack_tuple(call.builder, registers, 4))


@compiles(simd.load_four, lambda array, index: types.UniTuple(types.int64, 4))
def _load_four(call: Call, array: ir.Value, index: ir.Value) -> ir.Value:
    bits, numbers = call.types[0].dtype.bitwidth, []
    together = 64 // bits if WIDEST.has_scarce_loads else 1
    for first in range(0, 4, together):
        loaded = call.read(call.address(0, array, index, INDEX(first)), ir.IntType(bits * together))
        loaded = call.opaque(loaded, "r") if together > 1 else call.builder.zext(loaded, _WORD)
        numbers += _fields(call, loaded, bits)[:together]
    return call.context.make_tuple(call.builder, call.result, numbers)


def _fields(call: Call, word: ir.Value, bits: int) -> list[ir.Value]:
    """The numbers of so many bits that make up a word, lowest first."""
    shifted = [call.builder.lshr(word, _WORD(shift)) for shift in range(0, 64, bits)]
    return [call.builder.and_(number, _WORD(2**bits - 1)) for number in shifted]


def _four_like(_array: types.Array, _index: types.Integer, like: LanesType) -> types.UniTuple:
    return types.UniTuple(LanesType(types.int16, like.count), 4)


@compiles(simd.spread_four, _four_like)
def _spread_four(call: Call, array: ir.Value, index: ir.Value, like: ir.Value) -> ir.Value:
    count, address = like.type.count, call.address(0, array, index)
    if not WIDEST.spreads_from_bits:
        ones = [
            call.read(call.builder.gep(address, [INDEX(place)]), ir.VectorType(_LANE, 1))
            for place in range(4)
        ]
        spread = [call.shuffle(one, one, [0] * count) for one in ones]
    else:  # one load serves all four, and each part of 128 bits then picks from itself
        four, width = call.read(address, ir.VectorType(_LANE, 4)), WIDEST.spreads_from_bits // 16
        four = call.opaque_lanes(call.shuffle(four, four, [0, 1, 2, 3] * (width // 4)))
        parts = [lane // 8 * 8 for lane in range(REGISTER_LANES)]
        spread = [call.shuffle(four, four, [part + place for part in parts]) for place in range(4)]
        # Arm can multiply by one lane of a low register, but runs out of those if all four are.
        spread[2] = call.opaque_lanes(spread[2])
        spread = [call.join([each] * (count // REGISTER_LANES)) for each in spread]
    return call.context.make_tuple(call.builder, call.result, spread)


@compiles(simd.store, lambda array, _, value: types.none if value.dtype == array.dtype else None)
def _store(call: Call, array: ir.Value, index: ir.Value, value: ir.Value) -> None:
    call.write(call.address(0, array, index), value)


@compiles(simd.transpose_block, lambda *_: types.none)
@compiles(simd.transpose_columns, lambda *_: types.none)
def _transpose(
    call: Call,
    source: ir.Value,
    offset: ir.Value,
    rows: ir.Value,
    target: ir.Value,
    start: ir.Value,
    count: ir.Value | None = None,
) -> None:
    builder, width = call.builder, BLOCK if count is None else RUN
    end = builder.append_basic_block()
    columns: list[ir.Value] = []
    for number in range(width):
        # LLVM then skips the shuffles of the unwanted columns too.
        if count is not None and number >= BLOCK and number % 2 == 0:
            more = builder.append_basic_block()
            builder.cbranch(builder.icmp_unsigned(">", count, count.type(number)), more, end)
            builder.position_at_end(more)
        if number == len(columns):  # one load from each row gives as many as a register holds
            address = call.address(0, source, offset, INDEX(number))
            for block in _read_blocks(call, address, rows, min(width, REGISTER_LANES)):
                columns += _transposed(call, block)
        # Opaque, or Arm's stores would make the last shuffle, which is slower.
        column = call.opaque_lanes(columns[number])
        call.write(call.address(3, target, start, INDEX(2 * number * RUN)), column)
    builder.branch(end)
    builder.position_at_end(end)


def _read_blocks(call: Call, source: ir.Value, rows: ir.Value, width: int) -> list[list[ir.Value]]:
    """For each BLOCK columns, BLOCK vectors in which the rows form squares side by side."""
    builder = call.builder
    blocks: list[list[ir.Value]] = [[] for _ in range(width // BLOCK)]
    starts: dict[int, ir.Value] = {}
    # In bytes, since Arm's loads add an offset for free only if it needs no doubling.
    source, rows = builder.bitcast(source, ir.IntType(8).as_pointer()), builder.add(rows, rows)

    def read_row(row: int) -> ir.Value:
        if not WIDEST.has_scarce_loads or rows.type.element != INDEX:
            starts[row] = builder.zext(builder.extract_element(rows, INDEX(row)), _WORD)
        elif row not in starts:  # in a loop the starts are reloaded, so keep them in pairs
            pairs = builder.bitcast(rows, ir.VectorType(_WORD, rows.type.count // 2))
            pair = call.opaque(
                builder.extract_element(pairs, INDEX(row // 2)), "r", is_barrier=True
            )
            starts[row], starts[row + 1] = _fields(call, pair, 32)
        return call.read(builder.gep(source, [starts[row]]), ir.VectorType(_LANE, width))

    for first in range(BLOCK):
        # Opaque, or LLVM would merge these shuffles with the later ones, into many more.
        whole = call.join([read_row(row) for row in range(first, rows.type.count, BLOCK)])
        parts = call.split(call.opaque_lanes(whole), BLOCK)
        for number, block in enumerate(blocks):
            block.append(
                call.opaque_lanes(call.join(parts[number :: len(blocks)]), is_barrier=True)
            )
    return blocks


def _transposed(call: Call, vectors: list[ir.Value]) -> list[ir.Value]:
    """Three rounds of interleaving transpose all the squares at once."""
    width = vectors[0].type.count
    low = [
        square + i + side
        for square in range(0, width, BLOCK)
        for i in range(4)
        for side in (0, width)
    ]
    for _ in range(3):
        vectors = [
            call.shuffle(vectors[i], vectors[i + 4], [lane + skip for lane in low])
            for i in range(4)
            for skip in (0, 4)
        ]
    return vectors
