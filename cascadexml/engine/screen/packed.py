"""The later stages, run on survivors that are packed side by side so that few lanes idle."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Bits,
    convert,
    count_bits,
    load_like,
    lowest_bit,
    register_lanes,
    run_lanes,
    store,
    transpose_two_blocks,
    zeros,
)
from cascadexml.engine.screen.batch import GROUP, PACKED_UNIT, packed
from cascadexml.engine.screen.confirm import Confirmer, Passed, confirm
from cascadexml.engine.screen.dense import Runs
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.program import Addresses
from cascadexml.engine.screen.stage import Screen, may_reach
from cascadexml.engine.screen.tiles import TileShape

_NODES_PER_BLOCK = 2  # windows stay packed for at least this many nodes for each block copied
_MOST_POINTS = 2**16 * PACKED_UNIT // 2 + RUN * GROUP  # all that offsets reach, and one block
# For each byte, the places of its set bits, and then of the others. A loop over the bits would be
# slower, since the processor cannot predict where it ends.
_SET_BITS = (
    np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, kind="stable").astype(np.uint8).ravel()
)


class Survivors(NamedTuple):
    """A list of windows, and room to pack one group of them."""

    origins: NDArray[np.uint32]
    carried: NDArray[np.uint32]  # their sums in a soft cascade
    points: NDArray[np.uint16]


def new_survivors(shape: TileShape) -> Survivors:
    count = shape.span[0] * shape.span[1] + GROUP
    origins, carried = aligned_zeros(count, np.uint32), aligned_zeros(count, np.uint32)
    return Survivors(origins, carried, aligned_zeros(_MOST_POINTS, np.uint16))


@helper
def list_survivors(runs: Runs, count: int, carries: bool, survivors: Survivors) -> int:
    """List the living windows of the first `count` runs."""
    listed = 0
    for run in range(count):
        origin, alive = runs.origins[np.uintp(run)], np.int64(runs.alive[np.uintp(run)])
        for start in range(0, run_lanes(), 8):
            byte = (alive >> start) & 255
            lanes = convert(load_like(_SET_BITS, 8 * byte, zeros(np.uint8, 8)), np.uint32) + start
            store(survivors.origins, listed, lanes + origin)
            for number in range(count_bits(byte) * carries):
                lane = run * run_lanes() + start + _SET_BITS[8 * byte + number]
                survivors.carried[np.uintp(listed + number)] = runs.carried[np.uintp(lane)]
            listed += count_bits(byte)
    return listed


@helper
def screen_packed(
    screen: Screen,
    stage: int,
    lines: NDArray[np.uint16],
    addresses: Addresses,
    survivors: Survivors,
    count: int,
    subtrees: NDArray[np.uint16],
) -> int:
    """Keep the listed windows that may pass every stage from `stage` on."""
    stages = screen.stages
    while count and stage < len(stages):
        # Rejected windows leave their lanes idle, so the rest are packed again after some stages.
        stop, nodes = stage, _NODES_PER_BLOCK * len(addresses.blocks)
        while stop < len(stages) and (nodes > 0 or count <= GROUP):
            stop, nodes = stop + 1, nodes - (stages[stop]["stop"] - stages[stop]["start"])
        kept = 0
        for first in range(0, count, GROUP):
            alive = _pack(
                lines, addresses.blocks, survivors.origins, first, count, survivors.points
            )
            batch, current = packed(survivors.points, addresses.packed, screen.code_sets), stage
            while alive and current < stop:
                alive &= may_reach(screen, current, batch, subtrees, survivors.carried, first)
                current += 1
            while alive:
                source, target = np.uintp(first + lowest_bit(alive)), np.uintp(kept)
                survivors.origins[target] = survivors.origins[source]
                survivors.carried[target] = survivors.carried[source]
                kept += 1
                alive &= alive - 1
        stage, count = stop, kept
    return count


@helper
def confirm_packed(
    confirmer: Confirmer,
    lines: NDArray[np.uint16],
    addresses: Addresses,
    survivors: Survivors,
    count: int,
    passed: Passed,
) -> None:
    """Mark the listed windows that really pass."""
    for first in range(0, count, GROUP):
        alive = _pack(lines, addresses.blocks, survivors.origins, first, count, survivors.points)
        store(
            confirmer.judge.origins, 0, load_like(survivors.origins, first, zeros(np.uint32, GROUP))
        )
        batch = packed(survivors.points, addresses.packed, confirmer.may_fail.code_sets)
        alive = confirm(confirmer, batch, alive)
        while alive:
            lane = lowest_bit(alive)
            line, bit = divmod(np.int64(survivors.origins[first + lane]), LINE)
            passed.bits[line] |= 1 << bit
            passed.scores[line * RUN + bit] = confirmer.scratch.sums[lane]
            alive &= alive - 1


@routine
def _pack(
    lines: NDArray[np.uint16],
    blocks: NDArray[np.uint32],
    origins: NDArray[np.uint32],
    first: int,
    count: int,
    points: NDArray[np.uint16],
) -> Bits:
    """Pack the group of listed windows from `first` on, and return a bit for each."""
    size = min(count - first, GROUP)
    for start in range(0, size, register_lanes()):
        rows = load_like(origins, first + start, zeros(np.uint32, register_lanes()))
        for block in range(len(blocks)):
            transpose_two_blocks(lines, blocks[block, 0], rows, points, blocks[block, 1] + start)
    return np.int64((1 << size) - 1)
