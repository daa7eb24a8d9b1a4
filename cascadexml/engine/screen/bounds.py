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
from cascadexml.engine.screen.geometry import FORM_COUNT, STRIPS
from cascadexml.model import Cascade

STAGE = np.dtype(
    [
        ("start", np.int64),  # of the stage's nodes
        ("stop", np.int64),
        ("first_corner", np.int64),
        ("form_starts", np.uint32, FORM_COUNT + 1),  # for stumps, once they are sorted by form
        ("lowest", np.float64),  # the bound on the sum is `lowest + total / scale`
        ("scale", np.float64),
        ("least_total", np.uint32),  # a lower total rules the outcome out
        ("unit", np.uint32),  # 0 outside chains
        ("base", np.uint16),  # what the total starts from: for stumps, all their left leaves
        ("continues", np.bool_),  # whether it goes on from the previous stage's sum
        ("has_trees", np.bool_),  # of more than one node
        ("has_large_trees", np.bool_),
    ],
    align=True,
)

# The screen reads each node as two fours of uint16s. A stump needs only the first four.
#   slope, difference, weight, corner count
#   left, right, slot, kind
# A node is *ordered* if one side is a leaf, and no leaf on the other side is higher or none is
# lower, as in every stump. Its slope is then the one that favours the higher side, and its
# difference is the right leaf less the left one. Any other node has its low and its high slope in
# those places. `left` and `right` are leaves, or the slots of child nodes. The kind is the form,
# plus these flags:
LEFT_IS_NODE, RIGHT_IS_NODE, IS_ORDERED = 4, 8, 16
NODE_LENGTH = 8
# Neighbouring trees take different slots, up to about this many in all. Roots all have slot 0.
SHARED_SLOTS = 128

_LARGEST_TOTAL = 65_000  # of one stage
_LARGE_TREE = 12  # nodes, on average; by measurement, `paths` pays from about this size
_UNITS_PER_CHAIN = 1 << 14  # with one more for each stage, a chain's total stays within 32 bits


def bound(
    cascade: Cascade, continues: NDArray[np.bool_], nodes: NDArray[Any], sign: int
) -> tuple[NDArray[np.uint16], NDArray[Any]]:
    """The nodes and stages for an upper bound on `sign` times each stage's sum."""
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
    stages = _stages_of(cascade, nodes)
    ranges = per_stage(highest - lowest).clip(1e-30)
    scales, units = _scales(ranges, stages["stop"] - stages["start"], chains)
    raised = sign * cascade.child_leaves - lowest[trees, None]
    raised *= (scales / units.clip(1))[stage_of_tree[trees], None]

    rounded = np.where(cascade.children > 0, 0, np.ceil(raised)).astype(np.int64)

    stages["unit"], stages["continues"] = units, continues
    stages["base"] = per_stage(rounded[cascade.tree_starts[:-1], 0]) * ~stages["has_trees"]
    stages["lowest"], stages["scale"] = so_far(lowest), scales
    # Each addition in float64, the judge's and ours, errs by 2**-53 of the terms' size at most.
    doubt = 1e-15 * (so_far(np.ones_like(lowest)) + 2) * so_far(np.abs(lowest) + np.abs(highest))
    needed = sign * stage_limits(cascade.stage_thresholds) - stages["lowest"] - doubt
    least_totals = np.ceil(needed.clip(0, 1e200) * scales - 1e-3)
    stages["least_total"] = least_totals.clip(0, np.where(units, 2**32 - 1, 65535))
    return _node_table(nodes, rounded), stages


def _node_table(nodes: NDArray[Any], leaves: NDArray[np.int64]) -> NDArray[np.uint16]:
    """A row of NODE_LENGTH numbers for each node, given the (nodes, 2) rounded leaves."""
    is_node = nodes["children"] > 0
    lowest, highest = _leaves_under(nodes, leaves)
    has_leaf = ~is_node.all(axis=1)
    right_is_better = has_leaf & (lowest[:, 1] >= highest[:, 0])
    left_is_better = has_leaf & (lowest[:, 0] >= highest[:, 1])
    is_ordered = left_is_better | right_is_better
    # An ordered node needs only one margin, which a sum of strips can start from at no cost.
    has_margin = is_ordered & (nodes["form"] == STRIPS)
    low, high = np.where(has_margin, nodes["slopes"].T, nodes["loose_slopes"].T)
    margins = np.where(left_is_better, -nodes["margins"][:, 1], nodes["margins"][:, 0])
    shifts = _slots_before(nodes) % SHARED_SLOTS
    columns = (
        np.where(left_is_better, high, low),
        np.where(is_ordered, leaves[:, 1] - leaves[:, 0], high),
        nodes["weight"] + has_margin * margins,
        nodes["stop"] - nodes["start"],
        *np.where(is_node, nodes["children"] + shifts[:, None], leaves).T,
        np.where(nodes["slot"], nodes["slot"] + shifts, 0),
        nodes["form"] + is_node @ [LEFT_IS_NODE, RIGHT_IS_NODE] + IS_ORDERED * is_ordered,
    )
    return np.column_stack(columns).astype(np.uint16)


def _slots_before(nodes: NDArray[Any]) -> NDArray[np.int64]:
    """For each node, how many nodes that are not roots lie in the trees before its own."""
    return np.asarray(np.cumsum(nodes["slot"] > 0) - nodes["slot"])


def alike_together(
    nodes: NDArray[Any], table: NDArray[np.uint16], stages: NDArray[Any]
) -> NDArray[np.intp]:
    """An order of each stage's nodes in which the processor can predict the screen's branches.

    A bound can be added up in any order in which children come before their parents. Trees that
    use different slots are mixed, so that nodes of one kind and size follow each other.
    """
    _, _, _, sizes, _, _, _, kinds = table.T
    has_children = (nodes["children"] > 0).any(axis=1)
    # First the nodes with two leaves, and then the others from the end of their tree.
    turns = np.where(has_children, -nodes["slot"].astype(np.int64), -len(nodes))
    stage_of_node = np.repeat(np.arange(len(stages)), stages["stop"] - stages["start"])
    is_root, trees_together = nodes["slot"] == 0, _slots_before(nodes) // SHARED_SLOTS
    return np.lexsort((sizes, kinds, is_root, turns, trees_together, stage_of_node))


def _leaves_under(nodes: NDArray[Any], leaves: NDArray[np.int64]) -> NDArray[np.int64]:
    """(2, nodes, 2): bounds on the lowest and the highest leaf on each side of each node.

    They are exact for a leaf, and for a child that has two leaves.
    """
    is_node = nodes["children"] > 0
    children = (np.arange(len(nodes)) - nodes["slot"])[:, None] + nodes["children"]
    lowest = np.where(is_node, 0, leaves).min(axis=1)
    highest = np.where(is_node, _LARGEST_TOTAL, leaves).max(axis=1)
    return np.where(is_node, np.array([lowest[children], highest[children]]), leaves)


def _stages_of(cascade: Cascade, nodes: NDArray[Any]) -> NDArray[Any]:
    """The stages, filled in with where their nodes of each form lie."""
    stages, starts = np.zeros(cascade.stage_count, STAGE), cascade.tree_starts[cascade.stage_starts]
    stages["start"], stages["stop"] = starts[:-1], starts[1:]
    stages["first_corner"] = np.minimum.reduceat(nodes["start"], starts[:-1])
    stages["has_trees"] = np.diff(starts) > np.diff(cascade.stage_starts)
    stages["has_large_trees"] = np.diff(starts) >= _LARGE_TREE * np.diff(cascade.stage_starts)
    for form in range(FORM_COUNT + 1):
        earlier_forms = np.add.reduceat(nodes["form"] < form, starts[:-1], dtype=int)
        stages["form_starts"][:, form] = starts[:-1] + earlier_forms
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
