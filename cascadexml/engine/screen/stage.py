"""The screen itself: a bound on one stage's sum, for a batch of windows in 16-bit SIMD lanes.

Where rounding leaves a node's decision in doubt, the screen takes the higher leaf. Its total is
therefore an upper bound, and a window that it rules out is surely out. With negated leaves, the
same code tells which windows surely pass. See `quantise` and `bounds` for the tables.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper, routine
from cascadexml.engine.jit.simd import (
    Bits,
    Integer,
    Lanes,
    add_where,
    broadcast,
    convert,
    load_like,
    mask_bits,
    spread_four,
    store,
)
from cascadexml.engine.screen.batch import Batch, reread
from cascadexml.engine.screen.bounds import NODE_LENGTH
from cascadexml.engine.screen.nodes import (
    Screen,
    corner_count,
    goes_right,
    in_each_form,
    node_value,
)
from cascadexml.engine.screen.trees import add_trees


@helper
def may_reach(
    screen: Screen,
    index: int,
    batch: Batch,
    slots: NDArray[np.uint16],
    carried: NDArray[np.uint32],
    first: int,
) -> Bits:
    """The windows whose sum may reach the threshold of a stage.

    `slots` is scratch memory. In a soft cascade, `carried` holds the windows' sums from `first` on,
    and is brought up to date.
    """
    # Two routines, since trees need so many registers that the stumps' loops would run short.
    stage = screen.stages[np.uintp(index)]
    if stage["has_trees"]:
        return _screen_trees(screen, stage, batch, slots, carried, first)
    return _screen_stumps(screen, stage, batch, carried, first)


@routine
def _screen_stumps(
    screen: Screen, stage: Any, batch: Batch, carried: NDArray[np.uint32], first: int
) -> Bits:
    batch, total = reread(batch), broadcast(stage["base"], batch.deviations)
    part = screen.parts[np.uintp(stage["first_part"])]
    total = in_each_form(_add_stumps, screen, part, batch, total)
    return _reaching(stage, total, carried, first)


@routine
def _screen_trees(
    screen: Screen,
    stage: Any,
    batch: Batch,
    slots: NDArray[np.uint16],
    carried: NDArray[np.uint32],
    first: int,
) -> Bits:
    batch, total = reread(batch), broadcast(stage["base"], batch.deviations)
    index = stage["first_part"]
    while index < stage["stop_part"]:
        total = add_trees(screen, screen.parts[np.uintp(index)], batch, slots, total)
        index += 1
    return _reaching(stage, total, carried, first)


@helper
def _reaching(stage: Any, total: Lanes, carried: NDArray[np.uint32], first: int) -> Bits:
    if not stage["unit"]:
        return mask_bits(total >= np.uint16(stage["least_total"]))
    sums = convert(total, np.uint32) * stage["unit"]
    if stage["continues"]:
        sums = sums + load_like(carried, first, sums)
    store(carried, first, sums)
    return mask_bits(sums >= stage["least_total"])


@helper
def _add_stumps(screen: Screen, part: Any, form: Integer, batch: Batch, total: Lanes) -> Lanes:
    """Add the stumps of one form. The total already holds their left leaves."""
    node, end = np.int64(part["form_starts"][form]), np.int64(part["form_starts"][form + 1])
    at = np.int64(part["corner_starts"][form])
    while node < end:
        slope, difference, weight, _ = spread_four(screen.nodes, NODE_LENGTH * node, total)
        stop = at + corner_count(screen, form, node)
        value = node_value(screen, form, weight, at, stop, batch)
        is_right = goes_right(screen, value, slope, batch)
        total = add_where(is_right, total, convert(difference, np.uint16))
        node, at = node + 1, stop
    return total
