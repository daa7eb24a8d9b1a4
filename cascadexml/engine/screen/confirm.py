"""Exact results for a batch of windows that the screen could not rule out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Bits,
    broadcast,
    load_like,
    mask_bits,
    store,
)
from cascadexml.engine.screen.batch import MOST_LANES, Batch, reread
from cascadexml.engine.screen.doubts import CONTRAST, Judge, ask
from cascadexml.engine.screen.forest import Forest
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.nodes import Screen
from cascadexml.engine.screen.stage import may_reach
from cascadexml.engine.screen.sums import add_grove, new_reached


class Scratch(NamedTuple):
    """Memory for the lanes of one batch."""

    slots: NDArray[np.uint16]  # MOST_LANES for each slot
    reached: NDArray[np.int64]  # see `sums`
    carried: NDArray[np.uint32]
    sums: NDArray[np.float64]


class Confirmer(NamedTuple):
    judge: Judge
    forest: Forest
    may_fail: Screen
    least_deviations: tuple[int, int]
    scratch: Scratch
    first_stage: int  # 1 if the skipping rule will settle stage 0 anyway
    first_summed: int  # see `Program`


class Passed(NamedTuple):
    """The windows of a tile that pass every stage."""

    bits: NDArray[np.uint16]  # by origin // LINE: a bit for each window of that line
    scores: NDArray[np.float64]  # RUN for each line


@helper
def score_index(origin: np.uint32) -> np.int64:
    """Where a window lies in `Passed.scores`."""
    return np.int64(origin // LINE * RUN + origin % LINE)


def new_scratch(slot_count: int) -> Scratch:
    return Scratch(
        aligned_zeros(slot_count * MOST_LANES, np.uint16),
        new_reached(slot_count),
        aligned_zeros(MOST_LANES, np.uint32),
        aligned_zeros(MOST_LANES, np.float64),
    )


@helper
def confirm(confirmer: Confirmer, first: int, stop: int, batch: Batch, alive: Bits) -> Bits:
    """The living windows that really pass stages `first` to `stop`, by their exact sums.

    These are left in the scratch `sums`. With the last stage, the contrast test and the stages
    before `first_summed` are settled too. The judge's `origins` must be the batch's.
    """
    alive = passing_exactly(confirmer, first, stop, batch, alive)
    if alive and stop == len(confirmer.may_fail.stages):
        scores = load_like(confirmer.scratch.sums, 0, batch.deviations)
        alive = _passing_early_stages(confirmer, batch, with_contrast(confirmer, batch, alive))
        store(confirmer.scratch.sums, 0, scores)
    return alive


@helper
def _passing_early_stages(confirmer: Confirmer, batch: Batch, alive: Bits) -> Bits:
    """The lower bound shows that most windows pass most stages. The others need exact sums."""
    screen, scratch, first = confirmer.may_fail, confirmer.scratch, confirmer.first_stage
    while alive and first < confirmer.first_summed:
        stop = first + 1
        while screen.stages[stop]["continues"]:
            stop += 1
        doubtful = np.int64(0)
        for stage in range(first, stop):
            if doubtful != alive:
                doubtful |= alive & may_reach(
                    screen, stage, batch, scratch.slots, scratch.carried, 0
                )
        if doubtful:
            alive ^= doubtful ^ passing_exactly(confirmer, first, stop, batch, doubtful)
        first = stop
    return alive


@helper
def with_contrast(confirmer: Confirmer, batch: Batch, lanes: Bits) -> Bits:
    """Those of the lanes that pass the contrast test."""
    possible = lanes & mask_bits(batch.deviations >= confirmer.least_deviations[0])
    sure = lanes & mask_bits(batch.deviations >= confirmer.least_deviations[1])
    return sure if sure == possible else sure | ask(confirmer.judge, CONTRAST, sure ^ possible)


@routine
def passing_exactly(confirmer: Confirmer, first: int, stop: int, batch: Batch, alive: Bits) -> Bits:
    """Those of the lanes that pass stages `first` to `stop`.

    If the first of these continues a sum, the scratch `sums` must hold it.
    """
    screen, judge, (_, reached, _, sums) = confirmer.may_fail, confirmer.judge, confirmer.scratch
    forest, batch = confirmer.forest, reread(batch)
    for stage in range(first, stop):
        if not alive:
            break
        if not screen.stages[stage]["continues"]:
            store(sums, 0, broadcast(np.float64(0), batch.deviations))
        for grove in range(forest.stage_starts[stage], forest.stage_starts[stage + 1]):
            add_grove(forest, grove, screen, judge, batch, alive, reached, sums)
        alive &= mask_bits(load_like(sums, 0, batch.deviations) >= judge.rules.limits[stage])
    return alive
