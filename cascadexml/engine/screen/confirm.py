"""Exact results for a batch of windows that the screen could not rule out.

The 16-bit values decide nearly every node exactly, and the judge is asked about the rest. The
leaves are then added as the judge adds them, in order and in float64, but in SIMD lanes.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Bits,
    broadcast,
    load,
    load_like,
    mask_bits,
    store,
    where,
)
from cascadexml.engine.screen.batch import MOST_LANES, Batch
from cascadexml.engine.screen.doubts import CONTRAST, Judge, ask
from cascadexml.engine.screen.geometry import NESTED
from cascadexml.engine.screen.nodes import Screen, goes_right, node_value
from cascadexml.engine.screen.stage import may_reach

_LANE_BITS = 1 << np.arange(RUN, dtype=np.int64)


class Scratch(NamedTuple):
    """Memory for the lanes of one batch."""

    slots: NDArray[np.uint16]  # MOST_LANES for each slot
    reached: NDArray[np.int64]  # the lanes that come to each node of a tree
    carried: NDArray[np.uint32]
    sums: NDArray[np.float64]


class Confirmer(NamedTuple):
    judge: Judge
    nodes: NDArray[Any]  # in the judge's order
    may_fail: Screen
    least_deviations: tuple[int, int]
    scratch: Scratch
    first_stage: int  # 1 if the skipping rule will settle stage 0 anyway


class Passed(NamedTuple):
    """The windows of a tile that pass every stage."""

    bits: NDArray[np.uint16]  # by origin // LINE: a bit for each window of that line
    scores: NDArray[np.float64]  # RUN for each line


def new_scratch(slot_count: int) -> Scratch:
    return Scratch(
        aligned_zeros(slot_count * MOST_LANES, np.uint16),
        np.zeros(slot_count, np.int64),
        aligned_zeros(MOST_LANES, np.uint32),
        aligned_zeros(MOST_LANES, np.float64),
    )


@helper
def confirm(confirmer: Confirmer, batch: Batch, alive: Bits) -> Bits:
    """The living windows that really pass. Their scores are left in the scratch `sums`.

    The lower bound shows that most of them pass most stages. Exact sums are needed for the others,
    and for the last stage, whose sum is the score. In large trees they are also the quicker way,
    since they skip the nodes that no window comes to. The judge's `origins` must be the batch's.
    """
    screen, scratch = confirmer.may_fail, confirmer.scratch
    alive, first = with_contrast(confirmer, batch, alive), confirmer.first_stage
    while alive and first < len(screen.stages):
        stop = first + 1
        while stop < len(screen.stages) and screen.stages[stop]["continues"]:
            stop += 1
        is_needed = stop == len(screen.stages) or screen.stages[first]["has_large_trees"]
        doubtful = alive if is_needed else np.int64(0)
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
    """Those of the lanes that pass stages `first` to `stop`, which share one running sum."""
    screen, rules = confirmer.may_fail, confirmer.judge.rules
    reached, sums = confirmer.scratch.reached, confirmer.scratch.sums
    store(sums, 0, broadcast(np.float64(0), batch.deviations))
    for stage in range(first, stop):
        for index in range(screen.stages[stage]["start"], screen.stages[stage]["stop"]):
            node = confirmer.nodes[np.uintp(index)]
            here = reached[node["slot"]] if node["slot"] else alive
            if not here:
                continue
            # Halves can be read as nested rectangles, which spares an unpredictable branch.
            form = max(np.int64(node["form"]), np.int64(NESTED))
            weight = broadcast(node["weight"], batch.deviations)
            value = node_value(screen, form, weight, node["start"], node["stop"], batch)
            least, most = value - node["margins"][1], value + node["margins"][0]
            right = here & mask_bits(
                goes_right(screen, least, broadcast(node["slopes"][1], value), batch)
            )
            maybe = here & mask_bits(
                goes_right(screen, most, broadcast(node["slopes"][0], value), batch)
            )
            if maybe != right:
                right |= ask(confirmer.judge, index, maybe ^ right)
            left, on_left, on_right = here ^ right, node["children"][0], node["children"][1]
            reached[node["slot"]] = 0
            reached[on_left] |= left
            reached[on_right] |= right
            if not (on_left and on_right):
                lanes = here if node["slot"] else np.int64(-1)
                _add_leaves(sums, len(value), node["leaves"], lanes, right)
        alive &= mask_bits(load_like(sums, 0, batch.deviations) >= rules.limits[stage])
    return alive


@helper
def _add_leaves(
    sums: NDArray[np.float64], count: int, leaves: NDArray[np.float32], here: Bits, right: Bits
) -> None:
    """Add a node's leaves to the lanes that come to it. A child that is no leaf adds zero."""
    lane_bits, on_left, on_right = load(_LANE_BITS, 0), np.float64(leaves[0]), np.float64(leaves[1])
    for start in range(0, count, RUN):
        leaf = where((lane_bits & (right >> start)) == 0, on_left, on_right)
        if here != -1:
            leaf = where((lane_bits & (here >> start)) == 0, np.float64(0), leaf)
        store(sums, start, load(sums, start) + leaf)
