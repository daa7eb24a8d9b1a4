"""Take a tile's windows through the cascade, keeping the lanes full as they die.

A window is known by its origin in the tile's narrow planes: `y * stride + column`.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.judge import norm_of, stage_sum
from cascadexml.engine.kernel import helper
from cascadexml.engine.lanes import BLOCK, RUN, count_bits, lowest_bit, transpose_block
from cascadexml.engine.program import Program
from cascadexml.engine.screen import GROUP, Runs, screen_stage
from cascadexml.engine.tiles import Place, Tile, measure_run

# Screening a run with one node takes as long as packing this many blocks of one window.
_BLOCKS_PER_NODE = 8


class Survivors(NamedTuple):
    """Working memory. Windows are listed by the run while most live, and later one by one."""

    run_origins: NDArray[np.uint32]
    run_bits: NDArray[np.uint16]  # which of the run's windows live
    rejected_first: NDArray[np.uint16]  # by origin // RUN: those the first stage surely rejects
    origins: NDArray[np.uint32]
    scores: NDArray[np.float64]
    packed: NDArray[np.uint16]  # (2, points × RUN): each point of 16 windows side by side
    subtrees: NDArray[np.uint16]


def new_survivors(program: Program) -> Survivors:
    positions = program.shape.stride * program.shape.span[1] + GROUP
    return Survivors(
        np.zeros(positions // RUN, np.uint32),
        np.zeros(positions // RUN, np.uint16),
        np.zeros(positions // RUN, np.uint16),
        np.zeros(positions, np.uint32),
        np.zeros(positions),
        _aligned_zeros(2 * program.addresses.blocks.shape[1] * BLOCK * RUN).reshape(2, -1),
        np.zeros(program.largest_tree * GROUP, np.uint16),
    )


def _aligned_zeros(count: int) -> NDArray[np.uint16]:
    """Zeros that start on a cache line, so that no load of packed windows straddles two."""
    spare = np.zeros(count + 32, np.uint16)
    start = -spare.ctypes.data % 64 // 2
    return spare[start : start + count]


@helper
def screen_tile(program: Program, tile: Tile, place: Place, survivors: Survivors) -> int:
    """List in `survivors.origins` the windows that may pass every stage; return their count."""
    run_count = _list_runs(program, tile, place, survivors)
    starts = program.may_pass.node_starts
    blocks = program.addresses.block_counts[place.step - 1]
    stage = 0
    while run_count and stage < len(starts) - 1:
        run_count, alive = _screen_in_place(program, stage, tile, place.step, survivors, run_count)
        stage += 1
        next_nodes = starts[min(stage + 1, len(starts) - 1)] - starts[stage]
        if run_count * next_nodes * _BLOCKS_PER_NODE > alive * blocks:
            break
    count = _list_windows(survivors, run_count)
    while count and stage < len(starts) - 1:
        # Go on with one packing until the stages have cost as much as packing again would.
        stop = stage + 1
        while stop < len(starts) - 1 and (count <= GROUP or starts[stop] < starts[stage] + blocks):
            stop += 1
        count = _screen_packed(program, stage, stop, tile, place.step, survivors, count)
        stage = stop
    return count


@helper
def _list_runs(program: Program, tile: Tile, place: Place, survivors: Survivors) -> int:
    """List the runs that hold a window with enough contrast."""
    count, shape, rules = 0, program.shape, program.rules
    for row in range(place.rows):
        start = row * place.step * shape.stride
        for column in range(0, place.columns, RUN):
            bits = (1 << min(place.columns - column, RUN)) - 1
            if not rules.is_lbp:
                spreads = tile.narrow[shape.spread_start + start + column :]
                origin, scale = start + column * place.step, program.spread_scale
                bits &= measure_run(tile, origin, place.step, rules.interior, scale, spreads)
            survivors.rejected_first[np.uintp((start + column) // RUN)] = 0
            count = _keep_run(survivors, count, start + column, bits)
    return count


@helper
def _keep_run(survivors: Survivors, count: int, origin: int, bits: int) -> int:
    survivors.run_origins[np.uintp(count)] = origin
    survivors.run_bits[np.uintp(count)] = bits
    return count + (bits != 0)


@helper
def _screen_in_place(
    program: Program, stage: int, tile: Tile, step: int, survivors: Survivors, run_count: int
) -> tuple[int, int]:
    """Run one stage where the windows lie; return how many runs and windows are left."""
    pieces, origins = program.addresses.in_place[step - 1], survivors.run_origins
    _keep_run(survivors, run_count, 0, 0)  # a partner for an odd run out
    kept = alive = 0
    for first in range(0, run_count, 2):
        runs = tile.narrow[origins[first] :], tile.narrow[origins[first + 1] :]
        passed = screen_stage(program.may_pass, stage, pieces, runs, survivors.subtrees)
        for run in range(first, first + 2):
            before = int(survivors.run_bits[run])
            bits = before & (passed >> (RUN * (run - first)))
            if stage == 0:
                survivors.rejected_first[origins[run] // RUN] |= before ^ bits
            kept = _keep_run(survivors, kept, origins[run], bits)
            alive += count_bits(bits)
    return kept, alive


@helper
def _list_windows(survivors: Survivors, run_count: int) -> int:
    count = 0
    for run in range(run_count):
        bits = np.int64(survivors.run_bits[run])
        while bits:
            survivors.origins[np.uintp(count)] = survivors.run_origins[run] + lowest_bit(bits)
            count += 1
            bits &= bits - 1
    return count


@helper
def _pack(program: Program, tile: Tile, step: int, origins: NDArray[Any], packed: Any) -> Runs:
    """Copy a group of scattered windows so that they lie side by side, like neighbours."""
    blocks = program.addresses.blocks[step - 1]
    for run in range(2):
        for block in range(program.addresses.block_counts[step - 1]):
            target = packed[run, block * BLOCK * RUN :]
            transpose_block(tile.narrow[blocks[block] :], origins[run * RUN :], target)
    return packed[0], packed[1]


@helper
def _screen_packed(
    program: Program, start: int, stop: int, tile: Tile, step: int, survivors: Survivors, count: int
) -> int:
    """Run some stages on the listed windows, and list those that are left."""
    pieces, kept = program.addresses.packed[step - 1], 0
    for first in range(0, count, GROUP):
        runs = _pack(program, tile, step, survivors.origins[first:], survivors.packed)
        alive = (1 << min(count - first, GROUP)) - 1
        stage = start
        while alive and stage < stop:
            alive &= screen_stage(program.may_pass, stage, pieces, runs, survivors.subtrees)
            stage += 1
        kept = _keep_windows(survivors, first, alive, kept)
    return kept


@helper
def _keep_windows(survivors: Survivors, first: int, alive: int, kept: int) -> int:
    while alive:
        window = np.uintp(first + lowest_bit(alive))
        survivors.origins[np.uintp(kept)] = survivors.origins[window]
        survivors.scores[np.uintp(kept)] = survivors.scores[window]
        kept += 1
        alive &= alive - 1
    return kept


@helper
def confirm(program: Program, tile: Tile, step: int, survivors: Survivors, count: int) -> int:
    """Keep the listed windows that really pass, with their scores.

    The judge runs the last stage, whose sum is the score, and any that the screen leaves in doubt.
    """
    pieces, kept = program.addresses.packed[step - 1], 0
    last = len(program.rules.limits) - 1
    for first in range(0, count, GROUP):
        runs = _pack(program, tile, step, survivors.origins[first:], survivors.packed)
        alive = (1 << min(count - first, GROUP)) - 1
        for stage in range(last + 1):
            doubtful = alive
            if stage < last:
                doubtful &= screen_stage(program.may_fail, stage, pieces, runs, survivors.subtrees)
            while doubtful:
                lane = lowest_bit(doubtful)
                total = exact_sum(program, stage, tile, step, survivors.origins[first + lane])
                survivors.scores[first + lane] = total
                alive ^= int(total < program.rules.limits[stage]) << lane
                doubtful &= doubtful - 1
        kept = _keep_windows(survivors, first, alive, kept)
    return kept


@helper
def exact_sum(program: Program, stage: int, tile: Tile, step: int, origin: int) -> float:
    """One window's sum in one stage; infinite if it lacks contrast, as no stage then rejects it."""
    point = int(origin) + int(origin) % program.shape.stride * (step - 1)
    norm = norm_of(program.rules, tile.integrals, point)
    return stage_sum(program.rules, stage, tile.integrals.sums[point:], norm) if norm else np.inf
