"""The screen itself: a bound on one stage's sum, for a batch of windows in 16-bit SIMD lanes.

Where rounding leaves a node's decision in doubt, the screen takes the higher leaf. Its total is
therefore an upper bound, and a window that it rules out is surely out. With negated leaves, the
same code tells which windows surely pass. See `quantise` and `bounds` for the tables.
"""

from typing import Any, NamedTuple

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
    if_none,
    load_four,
    load_like,
    mask_bits,
    maximum,
    multiply_high,
    spread_four,
    store,
    where,
)
from cascadexml.engine.screen.batch import MOST_LANES, Batch
from cascadexml.engine.screen.bounds import IS_ORDERED, LEFT_IS_NODE, NODE_LENGTH, RIGHT_IS_NODE
from cascadexml.engine.screen.geometry import (
    CHEQUER,
    CORNER_COUNTS,
    FORM_COUNT,
    HALVES,
    NESTED,
    STRIPS,
)
from cascadexml.engine.screen.haar import haar_value
from cascadexml.engine.screen.lbp import GRID_CORNERS, lbp_value


class Screen(NamedTuple):
    """The tables of one bound."""

    nodes: NDArray[np.uint16]  # NODE_LENGTH numbers for each; see `bounds`
    stages: NDArray[Any]  # of `bounds.STAGE`
    factors: NDArray[np.uint16]  # of Haar features that are read in strips
    # None for Haar. That is a different type, so each family is compiled into a kernel of its own.
    code_sets: NDArray[np.uint8] | None


@routine
def may_reach(
    screen: Screen,
    index: int,
    batch: Batch,
    subtrees: NDArray[np.uint16],
    carried: NDArray[np.uint32],
    first: int,
) -> Bits:
    """The windows whose sum may reach the threshold of a stage.

    `subtrees` is scratch memory. In a soft cascade, `carried` holds the windows' sums from `first`
    on, and is brought up to date.
    """
    stage = screen.stages[np.uintp(index)]
    total, at = broadcast(stage["base"], batch.deviations), stage["first_corner"]
    if stage["has_trees"]:
        for node in range(stage["start"], stage["stop"]):
            total, at = _add_tree_node(screen, node, at, batch, subtrees, total)
    else:
        # A loop for each form, so that the compiler leaves no branch in any.
        total, at = _add_stumps(screen, stage["form_starts"], HALVES, at, batch, total)
        if screen.code_sets is None:
            total, at = _add_stumps(screen, stage["form_starts"], NESTED, at, batch, total)
            total, at = _add_stumps(screen, stage["form_starts"], CHEQUER, at, batch, total)
            total, at = _add_stumps(screen, stage["form_starts"], STRIPS, at, batch, total)
    if not stage["unit"]:
        return mask_bits(total >= np.uint16(stage["least_total"]))
    sums = convert(total, np.uint32) * stage["unit"]
    if stage["continues"]:
        sums = sums + load_like(carried, first, sums)
    store(carried, first, sums)
    return mask_bits(sums >= stage["least_total"])


@helper
def _add_tree_node(
    screen: Screen, node: int, at: Integer, batch: Batch, subtrees: NDArray[np.uint16], total: Lanes
) -> tuple[Lanes, Integer]:
    """Find the highest leaf under a node that each window may reach. Its children came earlier.

    A root adds that to the total, and any other node leaves it in `subtrees` for its parent.
    """
    slope, high_slope, weight, _ = spread_four(screen.nodes, NODE_LENGTH * node, total)
    size = np.int64(screen.nodes[np.uintp(NODE_LENGTH * node + 3)])
    left, right, slot, kind = load_four(screen.nodes, NODE_LENGTH * node + 4)
    value = node_value(screen, kind % FORM_COUNT, weight, at, at + size, batch)
    is_right, shape = goes_right(screen, value, slope, batch), kind - kind % FORM_COUNT
    # Choosing a leaf in a branch of its own spares copying it to all the registers of a batch.
    if shape == IS_ORDERED:
        best = where(is_right, np.uint16(right), np.uint16(left))
    elif shape == IS_ORDERED | RIGHT_IS_NODE:
        best = where(is_right, load_like(subtrees, right * MOST_LANES, total), np.uint16(left))
    elif shape == IS_ORDERED | LEFT_IS_NODE:
        best = where(is_right, np.uint16(right), load_like(subtrees, left * MOST_LANES, total))
    else:
        on_left = _side(subtrees, left, kind & LEFT_IS_NODE, total)
        on_right = _side(subtrees, right, kind & RIGHT_IS_NODE, total)
        on_left = where(goes_right(screen, value, high_slope, batch), np.uint16(0), on_left)
        best = maximum(on_left, where(is_right, on_right, np.uint16(0)))
    if slot:
        store(subtrees, slot * MOST_LANES, best)
        return total, at + size
    return total + best, at + size


@helper
def _side(subtrees: NDArray[np.uint16], child: Integer, is_node: Integer, like: Lanes) -> Lanes:
    if is_node:
        return load_like(subtrees, child * MOST_LANES, like)
    return broadcast(np.uint16(child), like)


@helper
def _add_stumps(
    screen: Screen, starts: NDArray[np.uint32], form: int, at: Integer, batch: Batch, total: Lanes
) -> tuple[Lanes, Integer]:
    """Add the stumps of one form, whose corners start at `at`. Returns where those end, too.

    The total already holds their left leaves.
    """
    fixed_size = if_none(screen.code_sets, CORNER_COUNTS[form], GRID_CORNERS)
    entry, end = NODE_LENGTH * np.int64(starts[form]), NODE_LENGTH * np.int64(starts[form + 1])
    while entry < end:
        slope, difference, weight, _ = spread_four(screen.nodes, entry, total)
        stop = at + (fixed_size or np.int64(screen.nodes[np.uintp(entry + 3)]))
        value = node_value(screen, np.int64(form), weight, at, stop, batch)
        total = add_where(
            goes_right(screen, value, slope, batch), total, convert(difference, np.uint16)
        )
        entry, at = entry + NODE_LENGTH, stop
    return total, at


@helper
def node_value(
    screen: Screen, form: Integer, weight: Lanes, start: Integer, stop: Integer, batch: Batch
) -> Lanes:
    """The value of the node whose corners lie from `start` to `stop` in the batch's offsets."""
    value_of = if_none(screen.code_sets, haar_value, lbp_value)
    table = if_none(screen.code_sets, screen.factors, screen.code_sets)
    return value_of(form, weight, start, stop, batch, table)


@helper
def goes_right(screen: Screen, value: Lanes, slope: Lanes, batch: Batch) -> Lanes:
    """Which values exceed a node's bar. For Haar, the bar grows with the standard deviation."""
    scaled = multiply_high(batch.deviations, slope)
    return value > if_none(screen.code_sets, scaled, slope)
