"""Round a cascade's leaves and stage thresholds to whole numbers, so that totals bound the sums.

Each tree's lowest leaf is taken from all of its leaves, which are then multiplied by the stage's
scale and rounded *up*. Whatever leaves a window reaches,

    total ≥ (sum − the lowest leaves) × scale.

A window whose total is below `(limit − the lowest leaves) × scale` therefore fails the stage. The
same tables made from negated leaves and limits rule out failing instead.

A *chain* is a sequence of stages that share one running sum; see `soft`. Each of its stages still
adds up its own trees in 16 bits. The total is then multiplied by the stage's *unit*, which brings
it to the chain's scale, and is carried on in 32 bits.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.judge import stage_limits
from cascadexml.engine.screen.geometry import STRIPS
from cascadexml.engine.screen.order import END, LEFT_PAIR, RIGHT_PAIR, STUMP, Order, children_of
from cascadexml.model import Cascade

STAGE = np.dtype(
    [
        ("start", np.int64),  # of the stage's nodes
        ("stop", np.int64),
        ("first_part", np.int64),  # see `order`
        ("stop_part", np.int64),
        ("lowest", np.float64),  # the bound on the sum is `lowest + total / scale`
        ("scale", np.float64),
        ("least_total", np.uint32),  # a lower total rules the outcome out
        ("unit", np.uint32),  # 0 outside chains
        ("base", np.uint16),  # what the total starts from; see below
        ("continues", np.bool_),  # whether it goes on from the previous stage's sum
        ("has_trees", np.bool_),  # of more than one node
        ("has_large_trees", np.bool_),
    ],
    align=True,
)

# The screen reads each node as two fours of uint16s:
#   slope, difference, weight, doubt
#   left, right, slot, kind
# In a node with two leaves, the slope favours the higher one, and the difference is the right leaf
# less the left one. In a parent, which side is higher depends on the window. Its slope favours one
# side, and adding the doubt to its value favours the other: any time that the right side is higher
# or, in a pair, that the child goes right. A pair's root has the difference from its own leaf to
# its child's left one. The stage's base holds that own leaf, and each stump's left one.
# `left` and `right` are leaves, or how many rows earlier the children lie. The kind is a sum of
# these flags:
LEFT_IS_NODE, RIGHT_IS_NODE, IS_ROOT = 1, 2, 4
NODE_LENGTH = 8

_LARGEST_TOTAL = 65_000  # of one stage
_LARGE_TREE = 12  # nodes, on average; by measurement, `paths` and `sums` pay from about this size
_UNITS_PER_CHAIN = 1 << 14  # with one more for each stage, a chain's total stays within 32 bits


def bound(
    cascade: Cascade, continues: NDArray[np.bool_], nodes: NDArray[Any], order: Order, sign: int
) -> tuple[NDArray[np.uint16], NDArray[np.int16], NDArray[Any]]:
    """The nodes, features and stages for an upper bound on `sign` times each stage's sum."""
    trees, sizes = cascade.node_trees, np.diff(cascade.stage_starts)
    stage_of_tree, chains = np.repeat(np.arange(len(sizes)), sizes), np.cumsum(~continues) - 1

    def per_stage(values: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(stage_of_tree, values, len(sizes))

    def so_far(values: NDArray[Any]) -> NDArray[Any]:
        """The sum over each stage's trees and those before it in its chain."""
        sums = per_stage(values)
        for stage in np.flatnonzero(continues):
            sums[stage] += sums[stage - 1]
        return sums

    leaves = sign * cascade.leaves.astype(np.float64)
    first_leaves = cascade.tree_starts[:-1] + np.arange(cascade.tree_count)
    lowest = np.minimum.reduceat(leaves, first_leaves)
    highest = np.maximum.reduceat(leaves, first_leaves)
    stages = _stages_of(cascade, order)
    ranges = per_stage(highest - lowest).clip(1e-30)
    scales, units = _scales(ranges, stages["stop"] - stages["start"], chains)
    raised = sign * cascade.child_leaves - lowest[trees, None]
    raised *= (scales / units.clip(1))[stage_of_tree[trees], None]

    rounded = np.where(cascade.children > 0, 0, np.ceil(raised)).astype(np.int64)

    stages["unit"], stages["continues"] = units, continues
    stages["base"] = per_stage(_bases(rounded, order.shapes)[cascade.tree_starts[:-1]])
    stages["lowest"], stages["scale"] = so_far(lowest), scales
    # Each addition in float64, the judge's and ours, errs by 2**-53 of the terms' size at most.
    doubt = 1e-15 * (so_far(np.ones_like(lowest)) + 2) * so_far(np.abs(lowest) + np.abs(highest))
    needed = sign * stage_limits(cascade.stage_thresholds) - stages["lowest"] - doubt
    least_totals = np.ceil(needed.clip(0, 1e200) * scales - 1e-3)
    stages["least_total"] = least_totals.clip(0, np.where(units, 2**32 - 1, 65535))
    return *_node_tables(nodes, rounded, order), stages


def _bases(leaves: NDArray[np.int64], shapes: NDArray[np.int64]) -> NDArray[np.int64]:
    """The leaf that each root adds to its stage's base."""
    return np.select([shapes == LEFT_PAIR, shapes < END], [leaves[:, 1], leaves[:, 0]])


def _node_tables(
    nodes: NDArray[Any], leaves: NDArray[np.int64], order: Order
) -> tuple[NDArray[np.uint16], NDArray[np.int16]]:
    """`Screen.nodes` and `Screen.features`, given the (nodes, 2) rounded leaves."""
    is_node, differences = nodes["children"] > 0, leaves[:, 1] - leaves[:, 0]
    # Whether to favour the right side, without the doubt and with it.
    favours_right = np.where(
        is_node.any(axis=1, keepdims=True), [False, True], differences[:, None] > 0
    )
    for shape, child_side in (LEFT_PAIR, 0), (RIGHT_PAIR, 1):
        roots = np.flatnonzero((order.shapes == shape) & (nodes["slot"] == 0))
        rises = leaves[roots + 1] - leaves[roots, 1 - child_side, None]
        differences[roots], favours_right[roots] = rises[:, 0], (rises > 0) == child_side
    slopes, margins, doubts = _comparisons(nodes, favours_right[:, 0])
    flags = is_node @ [LEFT_IS_NODE, RIGHT_IS_NODE] + IS_ROOT * (nodes["slot"] == 0)
    rows = np.argsort(order.by_shape)
    columns = (
        slopes,
        differences,
        nodes["weight"] + margins,
        doubts * (favours_right @ [-1, 1]),
        *np.where(is_node, rows[:, None] - rows[children_of(nodes)], leaves).T,
        order.slots,
        flags,
    )
    features = np.column_stack([columns[2], nodes["stop"] - nodes["start"]])[order.by_form]
    table = np.column_stack(columns)[order.by_shape]
    features = np.append(features, [0, 0])  # since they are read four at a time
    return table.astype(np.uint16).ravel(), features.astype(np.int16)


def _comparisons(nodes: NDArray[Any], favours_right: NDArray[np.bool_]) -> tuple[NDArray[Any], ...]:
    """The slopes and margins that favour one side, and how far the other side's bar may lie."""
    has_margin = nodes["form"] == STRIPS  # a sum of strips can start from it at no cost
    low, high = np.where(has_margin, nodes["slopes"].T, nodes["loose_slopes"].T).astype(np.int64)
    below, above = nodes["margins"].T * has_margin
    # A deviation is less than 2**15, so a bar changes by at most half as much as its slope.
    doubts = (high - low) // 2 + below + above
    return np.where(favours_right, low, high), np.where(favours_right, below, -above), doubts


def _stages_of(cascade: Cascade, order: Order) -> NDArray[Any]:
    """The stages, filled in with where their nodes lie."""
    stages, starts = np.zeros(cascade.stage_count, STAGE), cascade.tree_starts[cascade.stage_starts]
    stages["start"], stages["stop"] = starts[:-1], starts[1:]
    stages["first_part"], stages["stop_part"] = order.part_starts[:-1], order.part_starts[1:]
    stages["has_trees"] = order.shapes[starts[:-1]] != STUMP
    stages["has_large_trees"] = np.diff(starts) >= _LARGE_TREE * np.diff(cascade.stage_starts)
    return stages


def _scales(
    ranges: NDArray[np.float64], sizes: NDArray[np.int64], chains: NDArray[np.intp]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The scale of each stage's chain, and the stage's unit, given the range of its own sum."""
    in_chain = np.bincount(chains)[chains] > 1
    units = np.ceil(ranges / np.bincount(chains, ranges)[chains] * _UNITS_PER_CHAIN) * in_chain
    # Rounding up adds less than 1 for each tree. With too many nodes the scale is 0, and the
    # stage rules nothing out, so it does no harm that their slots do not fit in 16 bits.
    largest = (_LARGEST_TOTAL - sizes).clip(0) / ranges * units.clip(1)
    first_stages = np.flatnonzero(np.diff(chains, prepend=-1))
    return np.minimum.reduceat(largest, first_stages)[chains], units
