"""A kernel that uses every lane operation. As a script, it checks them and builds them for Arm."""

import re

import llvmlite.binding as llvm
import numba
import numpy as np

from cascadexml.engine import lanes, lanes_llvm  # noqa: F401  (the second registers the first)

RESULTS, WIDTH = 24, 64


def use_every_operation(words, small, indices, counter, blocks, out):
    def keep(row, value):
        lanes.store(out, row * WIDTH, lanes.convert(value, np.int64))

    first, second = lanes.load(words, 3), lanes.load(words, 41)
    pair = lanes.load_runs((words[5:], words[90:]), 2)
    four = lanes.load_runs((words[1:], words[20:], words[77:], words[130:]), 9)
    signed = lanes.convert(four, np.int16)
    keep(0, first + second * np.uint16(999) - lanes.pinned(first))
    keep(1, (first >> 3) & (second << 2))
    keep(2, signed >> 5)
    keep(3, lanes.multiply_high(signed, np.int16(-12345)))
    keep(4, lanes.maximum(four, lanes.load_like(words, 7, four)))
    keep(5, lanes.where(signed > np.int16(99), four, np.uint16(4)))
    keep(6, lanes.where(second >= first, lanes.splat(np.uint16(1), first), second))
    keep(7, lanes.join(lanes.odds(pair), lanes.evens(pair)))
    keep(8, lanes.running_sum(lanes.convert(first, np.uint32) << 16))
    keep(9, lanes.last_everywhere(second))
    keep(10, lanes.square_root(lanes.convert(first, np.float32)) * np.float32(1000))
    keep(11, lanes.multiply_high(four, np.uint16(54321)))
    keep(12, lanes.average(first, second))
    tables = lanes.join(lanes.load(small, 0), lanes.load(small, 16))
    entries = lanes.look_up(tables, lanes.convert(pair, np.uint8) & 15)
    keep(13, lanes.reinterpret(entries, np.int64))
    keep(19, lanes.multiply_pairs(signed, lanes.convert(lanes.load_like(words, 8, four), np.int16)))
    keep(20, lanes.multiply_pairs(tables, lanes.reinterpret(first, np.int8) >> 1))
    keep(21, lanes.reinterpret(pair, np.int32))
    bits = lanes.mask_bits(pair > np.uint16(40000))
    out[14 * WIDTH] = bits
    out[15 * WIDTH] = lanes.count_bits(bits)
    out[16 * WIDTH] = lanes.lowest_bit(bits)
    out[17 * WIDTH] = (lanes.mask_bits(signed > np.int16(0)) >> 20) & 0xFFFFFFFFFF
    out[18 * WIDTH] = lanes.take_ticket(counter)
    lanes.transpose_block(words, 6, lanes.load(indices, 2), blocks, 16)


# Numba's reference counting is written for the host's processor, so it is left out.
compiled = numba.njit(use_every_operation, _nrt=False)


def results(function, seed):
    random = np.random.default_rng(seed)
    words = random.integers(0, 65536, 256, np.uint16)
    small, indices = random.integers(0, 256, 32, np.uint8), random.integers(0, 200, 20, np.uint32)
    written = np.array([seed]), np.zeros(272, np.uint16), np.zeros(RESULTS * WIDTH, np.int64)
    function(words, small, indices, *written)
    return np.concatenate(written).tolist()


def assert_compiled_equals_numpy():
    for seed in range(20):
        assert results(compiled, seed) == results(use_every_operation, seed)


def assembly_for_arm():
    source = compiled.inspect_llvm(compiled.signatures[0])
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple("aarch64-unknown-linux-gnu").create_target_machine()
    module = llvm.parse_assembly(re.sub(r"^target .*$", "", source, flags=re.MULTILINE))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    return machine.emit_assembly(module)


if __name__ == "__main__":
    assert_compiled_equals_numpy()
    print(assembly_for_arm())
