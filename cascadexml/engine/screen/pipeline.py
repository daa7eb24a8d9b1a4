"""Take one tile's windows through the attentional cascade: in place, packed, then confirmed."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper
from cascadexml.engine.jit.simd import RUN, if_none, run_lanes
from cascadexml.engine.screen.batch import GROUP, MOST_LANES
from cascadexml.engine.screen.confirm import Confirmer, Passed, Scratch
from cascadexml.engine.screen.dense import (
    Runs,
    confirm_runs,
    keep_living,
    list_runs,
    mark_runs,
    screen_runs,
)
from cascadexml.engine.screen.doubts import Judge
from cascadexml.engine.screen.packed import confirm_packed, next_packing, screen_packed
from cascadexml.engine.screen.paths import Paths, follow_stage
from cascadexml.engine.screen.program import Addresses, Program
from cascadexml.engine.screen.skipping import FirstStage, drop_skipped
from cascadexml.engine.screen.streaks import Streaks
from cascadexml.engine.screen.sweeps import Sweeps, sweep_stage
from cascadexml.engine.screen.tiles import Place

# Packing one stage sooner spares that stage's work on dead lanes, but copies windows that the stage
# would have rejected. By measurement, one Haar node on 16 dead lanes costs as much as packing this
# many more blocks, once those that must be packed anyway are allowed for.
_BLOCKS_PER_NODE = 8
# By measurement, a sweep costs as much as running this share of a tile's lines in place. Narrow
# registers have shorter runs, which die sooner.
_SWEEP_SHARE, _NARROW_SWEEP_SHARE = 0.58, 0.7
_LEAST_SWEPT_ROWS = 12  # a sweep reads three rows of corners before its first window


class Lists(NamedTuple):
    """The memory that a tile's windows pass through."""

    runs: Runs
    streaks: Streaks
    first_stage: FirstStage
    scratch: Scratch
    sweeps: Sweeps
    paths: Paths


@helper
def scan_tile(
    program: Program,
    lines: NDArray[np.uint16],
    judge: Judge,
    place: Place,
    skip: bool,
    lists: Lists,
    passed: Passed,
) -> bool:
    """Mark the windows that pass, given the tile's lines. Returns False if none can."""
    runs, screen = lists.runs, program.may_pass
    addresses = program.addresses[int(place.step == program.steps[1])]
    offsets, stages = addresses.in_place, screen.stages
    # The skipping rule settles stage 0 exactly, so confirming need not, unless its sum goes on.
    first = int(skip and len(stages) > 1 and not stages[1]["continues"])
    tables = program.forest, program.may_fail, program.least_deviations
    confirmer = Confirmer(judge, *tables, lists.scratch, first, max(program.first_summed, first))

    count, windows, packs = _screen_tile(program, lines, addresses, place, lists)
    if packs:
        # Few of the windows that the screen has taken to the end will fail, so they stay packed.
        stage, thins_out = confirmer.first_summed, program.screened < len(stages)
        while count and stage < len(stages):
            stop = next_packing(stages, stage, windows, addresses) if thins_out else len(stages)
            confirm_packed(
                confirmer, stage, stop, lines, addresses, runs, count, lists.streaks, passed.scores
            )
            stage, (count, windows) = stop, keep_living(runs, count, np.bool_(False))
    else:
        confirm_runs(confirmer, lines, offsets, runs, count, passed.scores)
    mark_runs(runs, count, passed.bits)
    if skip:
        drop_skipped(confirmer, lines, offsets, lists.first_stage, place, passed.bits, count > 0)
    return count > 0


@helper
def _screen_tile(
    program: Program, lines: NDArray[np.uint16], addresses: Addresses, place: Place, lists: Lists
) -> tuple[int, int, bool]:
    """List the windows that may pass. Returns the runs, the windows, and whether packing pays."""
    runs, streaks, _, scratch, sweeps, _ = lists
    screen, offsets, blocks = program.may_pass, addresses.in_place, len(addresses.blocks)
    stages, begin = screen.stages, if_none(screen.code_sets, _begin_haar, _begin_lbp)
    stage, packs = begin(program, lines, addresses, place, lists)
    start, least = offsets[-1] // 2, program.least_deviations[0]
    count, windows = list_runs(
        runs, lines, program.shape, place, start, least, sweeps.alive, stage > 0
    )
    # Confirming in place runs the last stage anyway.
    while count and stage < (program.screened if packs else max(len(stages) - 1, 1)):
        if packs:
            stop = min(next_packing(stages, stage, windows, addresses), program.screened)
            screen_packed(
                screen, stage, stop, lines, addresses, runs, count, windows, streaks, scratch
            )
        else:
            stop = stage + 1
            screen_runs(screen, stage, lines, offsets, runs, count, scratch.slots)
        stage, (count, windows) = stop, keep_living(runs, count, stages[stop - 1]["unit"] > 0)
        pays = _pays_to_pack(stages, stage, count, windows, blocks, program.rules.is_lbp)
        packs = pays or (packs and stage < len(stages))  # confirming may go back to the runs
    return count, windows, packs


@helper
def _begin_haar(
    _program: Program,
    _lines: NDArray[np.uint16],
    _addresses: Addresses,
    _place: Place,
    _lists: Lists,
) -> tuple[int, bool]:
    """Haar cascades begin in place."""
    return 0, False


@helper
def _begin_lbp(
    program: Program, lines: NDArray[np.uint16], addresses: Addresses, place: Place, lists: Lists
) -> tuple[int, bool]:
    """Run the first stages through `paths` or `sweeps`, for as long as that is quickest.

    The living windows are left in `sweeps.alive`. Returns the next stage, and whether to pack now.
    """
    screen, stride, offsets = program.may_pass, program.shape.stride, addresses.in_place
    sweeps, paths = lists.sweeps, lists.paths
    if program.follows_paths:
        stop = max(len(screen.stages) - 1, 1)
        for stage in range(stop):
            follow_stage(screen, stage, lines, offsets, stride, place, sweeps.alive, paths)
        return stop, False
    live_lines = place.rows * -(-place.columns // RUN)
    cost = int(live_lines * (_SWEEP_SHARE if run_lanes() == RUN else _NARROW_SWEEP_SHARE))
    stop = program.sweepable if place.rows >= _LEAST_SWEPT_ROWS else 0
    stage, packs = 0, False
    while stage < stop and live_lines > cost and not packs:
        live_lines, windows = sweep_stage(screen, stage, lines, offsets, stride, place, sweeps)
        stage += 1
        runs = min(live_lines, cost) * RUN // run_lanes()
        packs = _pays_to_pack(screen.stages, stage, runs, windows, len(addresses.blocks), True)
    return stage, packs


@helper
def _pays_to_pack(
    stages: NDArray[Any], stage: int, runs: int, windows: int, blocks: int, is_lbp: bool
) -> bool:
    """Whether it is quicker to pack the windows now than after one more stage in place."""
    if stage < len(stages) - 1:
        nodes = stages[stage]["stop"] - stages[stage]["start"]
    else:
        nodes = stages[-1]["stop"]  # confirming goes through them all
    # On average, half of the last batch is idle, and half of the last group is copied in vain.
    idle_lanes = runs * run_lanes() + MOST_LANES // 2 - windows
    saved = idle_lanes * nodes * (2 if is_lbp else 1) * _BLOCKS_PER_NODE // RUN
    return bool(0 < (windows + GROUP // 2) * blocks < saved)
