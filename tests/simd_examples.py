"""A kernel that uses every SIMD operation.

As a script, it checks the operations on Numba's target or, given "arm", prints Arm's assembly.
"""

import re
import sys
from unittest import mock

import llvmlite.binding as llvm
import numpy as np

from cascadexml.engine.jit import simd
from cascadexml.engine.jit.decorators import direct_kernel

RESULTS, WIDTH = 38, 64


def use_every_operation(words, small, indices, counter, blocks, out):
    def keep(row, value):
        simd.store(out, row * WIDTH, simd.convert(value, np.int64))

    first, second = simd.load(words, 3), simd.load(words, 41)
    pair = simd.load_like(words, 90, simd.zeros(np.uint8, 32))
    origins = simd.load_like(indices, 1, simd.zeros(np.uint8, 4))
    four = simd.load_parts(words, origins, 18, simd.zeros(np.uint8, 64))
    signed = simd.convert(four, np.int16)
    keep(0, first + second * np.uint16(999) - simd.if_none(None, first, pair))
    keep(1, (first >> 3) & (simd.if_none(words, pair, second) << 2))
    keep(2, simd.finished(signed >> 5))
    keep(3, simd.multiply_high(signed, np.int16(-12346)))
    keep(4, four - simd.load_like(words, 7, four))
    keep(5, simd.where(signed > np.int16(99), four, np.uint16(4)))
    keep(6, simd.where(second >= first, simd.broadcast(np.uint16(1), first), second))
    keep(7, simd.join(simd.odds(pair), simd.evens(pair)))
    keep(8, simd.running_sum(simd.convert(first, np.uint32) << 16))
    keep(9, simd.last_everywhere(second) + simd.running_sum(first))
    keep(10, simd.square_root(simd.convert(first, np.float32)) * np.float32(1000))
    keep(11, simd.multiply_high(four, np.uint16(54321)))
    a, b, c = pair > np.uint16(40000), (pair & 1) == 0, (pair & 64) == 0
    masks = a, b, c, b, b, a & c, c, a
    keep(
        12,
        simd.push_bits(simd.push_bits(pair << 8, masks[:3]), masks[3:]) ^ simd.number_of(masks[2:]),
    )
    tables = simd.join(simd.load(small, 0), simd.load(small, 16))
    entries = simd.look_up(tables, simd.convert(pair, np.uint8) & 15)
    keep(13, simd.reinterpret(entries, np.int64))
    keep(14, simd.look_up(simd.load(small, 3), simd.convert(four, np.uint8) & 15))
    others = simd.convert(simd.load_like(words, 8, four), np.int16)
    keep(15, simd.multiply_add_pairs(signed, others))
    shares = simd.where((first & 255) == 0, np.uint16(1), first & 255)
    keep(
        16,
        simd.weigh_pairs(
            tables, simd.reinterpret(shares * np.uint16(255) + np.uint16(256), np.uint8)
        ),
    )
    keep(17, simd.reinterpret(pair, np.int32))
    keep(18, simd.convert(first, np.float32) / simd.convert((second >> 9) + 1, np.float32))
    keep(19, simd.where((first & 3) == (second & 3), first, second))
    keep(29, simd.halves(four)[0] - simd.halves(four)[1])
    keep(30, simd.add_pairs(signed))
    keep(31, simd.add_where(signed > np.int16(7), four, np.uint16(40001)))
    keep(32, simd.look_up(second, pair & 15) >> ((pair >> 4) & 15))
    spread = simd.spread_four(words, 11, four)
    keep(33, simd.multiply_high(signed, spread[0] << 1) + spread[1] * spread[2] - spread[3])
    keep(34, simd.load_parts(words, simd.load_like(indices, 2, simd.zeros(np.uint8, 1)), 6, pair))
    keep(35, simd.add_saturating(tables, simd.convert(pair, np.uint8)))
    keep(36, simd.multiply_add_pairs(tables, simd.convert(pair, np.int8) >> 1))
    last_entry = 64 // len(simd.zeros(np.int8, simd.tables_in(64))) - 1
    keep(
        37,
        simd.look_up_widely(
            simd.convert(others, np.uint8), simd.convert(four, np.uint8) & last_entry
        ),
    )
    bits = simd.mask_bits(signed > np.int16(0))
    out[20 * WIDTH], out[21 * WIDTH] = bits, simd.mask_bits(a)
    out[22 * WIDTH], out[23 * WIDTH] = simd.count_bits(bits), simd.lowest_bit(bits)
    out[24 * WIDTH] = simd.fetch_and_increment(counter)
    for place in range(4):
        out[25 * WIDTH + place] = simd.load_four(words, 5)[place]
        out[26 * WIDTH + place] = simd.load_four(indices, 7)[place]
    out[27 * WIDTH] = simd.runs_in(64) * simd.run_lanes()
    out[28 * WIDTH] = simd.if_wide(simd.RUN, simd.run_lanes()) // simd.run_lanes()
    simd.transpose_block(words, 6, simd.load(indices, 2), blocks, 16)
    simd.transpose_block(words, 5, simd.load_like(indices, 3, simd.zeros(np.int8, 8)), blocks, 0)
    width = 8 + 2 * (counter[0] % 5)
    simd.transpose_columns(words, 4, simd.load_like(indices, 1, pair), blocks, 256, width)
    simd.transpose_columns(words, 9, simd.load(indices, 5), blocks, 768, width)


compiled = direct_kernel(use_every_operation)


def results(function, seed):
    random = np.random.default_rng(seed)
    words = random.integers(0, 65536, 256, np.uint16)
    small, indices = random.integers(0, 256, 32, np.uint8), random.integers(0, 200, 40, np.uint32)
    written = np.array([seed]), np.zeros(1280, np.uint16), np.zeros(RESULTS * WIDTH, np.int64)
    function(words, small, indices, *written)
    return np.concatenate(written).tolist()


def assert_compiled_equals_numpy():
    from cascadexml.engine.jit.simd_targets import TABLE_BYTES  # importing it fixes the target

    with mock.patch.object(simd, "_TABLE_BYTES", TABLE_BYTES):
        for seed in range(20):
            assert results(compiled, seed) == results(use_every_operation, seed)


def assembly_for_arm():
    """Lower the kernel with Arm's forms, and take its LLVM code before Numba builds it for us."""
    import numba
    from numba.core.codegen import JITCodeLibrary

    with mock.patch("platform.machine", return_value="aarch64"):
        import cascadexml.engine.jit.simd_llvm  # noqa: F401

    class Lowered(BaseException):
        pass

    def add_ir_module(library, module, original=JITCodeLibrary.add_ir_module):
        if "aarch64.neon" in str(module):
            raise Lowered(str(module))
        original(library, module)

    with mock.patch.object(JITCodeLibrary, "add_ir_module", add_ir_module):
        try:
            results(numba.njit(use_every_operation, _nrt=False), 0)
        except Lowered as lowered:
            source = str(lowered)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple("aarch64-unknown-linux-gnu").create_target_machine()
    module = llvm.parse_assembly(re.sub(r"^target .*$", "", source, flags=re.MULTILINE))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    return machine.emit_assembly(module)


if __name__ == "__main__":
    if sys.argv[1:] == ["arm"]:
        print(assembly_for_arm())
    else:
        assert_compiled_equals_numpy()
