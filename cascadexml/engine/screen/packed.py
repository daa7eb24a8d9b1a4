"""The later stages, run on survivors that are packed side by side so that few lanes idle."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Bits,
    Integer,
    Lanes,
    convert,
    count_bits,
    halves,
    if_many_registers,
    join,
    load_like,
    lowest_bit,
    mask_bits,
    run_lanes,
    store,
    transpose_columns,
    zeros,
)
from cascadexml.engine.screen.batch import GROUP, LONGEST_STREAK, PACKED_UNIT, packed
from cascadexml.engine.screen.confirm import Confirmer, Scratch, confirm, score_index
from cascadexml.engine.screen.dense import Runs
from cascadexml.engine.screen.nodes import Screen
from cascadexml.engine.screen.program import Addresses
from cascadexml.engine.screen.stage import may_reach
from cascadexml.engine.screen.streaks import (
    ALIVE_SHIFT,
    LENGTHS,
    NUMBER_SHIFT,
    Streaks,
    take_streaks,
)

_NODES_PER_BLOCK = 2  # windows stay packed for at least this many nodes for each block copied
# Each place in the streaks ends with a part-filled batch, which fewer windows would not repay.
_LEAST_IN_STREAKS = 200
MOST_POINTS = 2**16 * PACKED_UNIT // 2 + 2 * RUN * GROUP  # all that offsets reach, and two blocks
_ORIGIN_BITS, _NUMBER_BITS = (1 << NUMBER_SHIFT) - 1, (1 << ALIVE_SHIFT - NUMBER_SHIFT) - 1


@helper
def screen_packed(
    screen: Screen,
    first_stage: int,
    stop: int,
    lines: NDArray[np.uint16],
    addresses: Addresses,
    runs: Runs,
    count: int,
    windows: int,
    streaks: Streaks,
    scratch: Scratch,
) -> None:
    """Keep the windows that may pass the stages from `first_stage` to `stop`."""
    stages, carried = screen.stages, scratch.carried
    longest = LONGEST_STREAK if windows >= _LEAST_IN_STREAKS else 1
    for first in range(0, take_streaks(runs, count, longest, streaks), GROUP):
        group = streaks.listed[first:]
        for place in range(_pack(lines, addresses.blocks, group, streaks.points)):
            for lane in range(GROUP * stages[first_stage]["continues"]):
                carried[lane] = runs.carried[np.uintp(_number(group[lane]) + place)]
            batch = packed(streaks.points, addresses.packed, place, screen.code_sets)
            alive, stage = _living(group, place), first_stage
            while alive and stage < stop:
                alive &= may_reach(screen, stage, batch, scratch.slots, carried, 0)
                stage += 1
            while alive:
                lane = lowest_bit(alive)
                number = _number(group[np.uintp(lane)]) + place
                _revive(runs, number)
                if stages[stop - 1]["unit"]:
                    runs.carried[np.uintp(number)] = carried[np.uintp(lane)]
                alive &= alive - 1


@helper
def confirm_packed(
    confirmer: Confirmer,
    first_stage: int,
    stop: int,
    lines: NDArray[np.uint16],
    addresses: Addresses,
    runs: Runs,
    count: int,
    streaks: Streaks,
    scores: NDArray[np.float64],
) -> None:
    """Keep the windows that really pass those stages. `scores` holds their sums so far."""
    screen, origins, sums = confirmer.may_fail, confirmer.judge.origins, confirmer.scratch.sums
    for first in range(0, take_streaks(runs, count, np.int64(1), streaks), GROUP):
        group = streaks.listed[first:]
        _pack(lines, addresses.blocks, group, streaks.points)
        store(origins, 0, _origins(load_like(group, 0, zeros(np.int64, GROUP))))
        alive = _living(group, np.int64(0))
        for lane in range(count_bits(alive) * screen.stages[first_stage]["continues"]):
            sums[lane] = scores[score_index(origins[lane])]
        batch = packed(streaks.points, addresses.packed, np.int64(0), screen.code_sets)
        alive = confirm(confirmer, first_stage, stop, batch, alive)
        while alive:
            passing = np.uintp(lowest_bit(alive))
            _revive(runs, _number(group[passing]))
            scores[np.uintp(score_index(origins[passing]))] = sums[passing]
            alive &= alive - 1


@helper
def next_packing(stages: NDArray[Any], first: int, windows: int, addresses: Addresses) -> int:
    """The stage before which windows are packed again, as rejected ones leave their lanes idle.

    The further they have come, the more slowly they thin out.
    """
    stop, nodes = first, max(_NODES_PER_BLOCK * len(addresses.blocks), stages[first]["start"] // 3)
    while stop < len(stages) and (nodes > 0 or windows <= GROUP):
        stop, nodes = stop + 1, nodes - (stages[stop]["stop"] - stages[stop]["start"])
    return stop


@helper
def _revive(runs: Runs, number: Integer) -> None:
    """Put a window back into its run."""
    runs.alive[np.uintp(number // run_lanes())] |= 1 << number % run_lanes()


@helper
def _number(streak: np.int64) -> np.int64:
    return streak >> NUMBER_SHIFT & _NUMBER_BITS


@helper
def _origins(streaks: Lanes) -> Lanes:
    return convert(streaks, np.uint32) & _ORIGIN_BITS


@helper
def _living(group: NDArray[np.int64], place: Integer) -> Bits:
    """The lanes whose streaks have a living window at this place."""
    return mask_bits((load_like(group, 0, zeros(np.int64, GROUP)) & 1 << ALIVE_SHIFT + place) > 0)


@routine
def _pack(
    lines: NDArray[np.uint16],
    blocks: NDArray[np.uint32],
    group: NDArray[np.int64],
    points: NDArray[np.uint16],
) -> int:
    """Pack a group of streaks, and return the length of the first, which is the longest."""
    length = np.int64(LENGTHS[np.uintp(group[0] >> ALIVE_SHIFT)])
    width_at = np.uintp(1 + length)
    # With few registers, two halves take turns, since each fills only part of a cache line.
    like = join(zeros(np.int64, run_lanes()), zeros(np.int64, run_lanes()))
    for start in range(0, GROUP, len(like)):
        rows = _origins(load_like(group, start, like))
        first, second = if_many_registers((rows, rows), halves(rows))
        has_second = len(first) < len(rows) and group[start + len(first)] > 0
        for block in range(len(blocks) * (group[start] > 0)):
            source, target, width = blocks[block, 0], blocks[block, 1], blocks[block, width_at]
            transpose_columns(lines, source, first, points, target + start, width)
            if has_second:
                transpose_columns(lines, source, second, points, target + start + len(first), width)
    return int(length)
