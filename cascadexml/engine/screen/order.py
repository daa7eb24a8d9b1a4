"""The order in which the screen takes a stage's nodes, so that its loops need no branches.

A bound can be added up in any order in which children come before their parents. A stage of
stumps is sorted by form. Any other is cut into *parts*, whose values fit in the cache: the screen
finds the values of a part's nodes form by form, and then joins them shape by shape.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.screen.geometry import FORM_COUNT
from cascadexml.model import Cascade

# Nodes' shapes. A *pair* is a tree of two nodes: a root, and a child on its left or on its right.
# An *end* is any other child that has two leaves. The screen runs it as a part of its parent.
SHAPE_COUNT = 4
LEFT_PAIR, RIGHT_PAIR, END, OTHER = range(SHAPE_COUNT)
STUMP = -1  # in a stage of nothing else, which is one part
PART_NODES = 128  # a part ends with the tree that reaches this many

PART = np.dtype(
    [
        ("form_starts", np.uint32, FORM_COUNT + 1),  # in `Order.by_form`
        ("corner_starts", np.uint32, FORM_COUNT + 1),  # of those nodes
        ("shape_starts", np.uint32, SHAPE_COUNT + 1),  # in `Order.by_shape`
    ]
)


class Order(NamedTuple):
    by_shape: NDArray[np.intp]  # the nodes, part after part. A pair's root follows its child.
    by_form: NDArray[np.intp]  # the same, in another order within each part of larger trees
    shapes: NDArray[np.int64]  # of each node
    slots: NDArray[np.int64]  # each node's place in its part by form, from 1
    parts: NDArray[Any]
    part_starts: NDArray[np.int64]  # of each stage, and the end of the last


def order_of(cascade: Cascade, nodes: NDArray[Any]) -> Order:
    """The order of a cascade's quantised nodes."""
    owners, part_starts, has_trees = _share_out(cascade)
    shapes, ranks = _shapes(cascade, nodes)
    sizes = nodes["stop"] - nodes["start"]
    shapes, ranks = (
        np.where(has_trees, shapes, STUMP),
        np.where(has_trees, ranks, [sizes, nodes["form"]]),
    )
    by_shape = np.lexsort((*ranks, shapes, owners))
    by_form = by_shape[np.lexsort(np.array([sizes, nodes["form"], owners])[:, by_shape])]

    parts = np.zeros(part_starts[-1], PART)
    parts["form_starts"] = _starts(owners, nodes["form"], len(parts), FORM_COUNT)
    parts["corner_starts"] = np.append(0, np.cumsum(sizes[by_form]))[parts["form_starts"]]
    parts["shape_starts"] = _starts(owners, shapes.clip(0), len(parts), SHAPE_COUNT)
    slots = (np.argsort(by_form) + 1 - parts["form_starts"][owners, 0]) * has_trees
    return Order(by_shape, by_form, shapes, slots, parts, part_starts)


def _share_out(cascade: Cascade) -> tuple[NDArray[Any], NDArray[Any], NDArray[np.bool_]]:
    """Each node's part, where each stage's parts start, and whether a node's stage has trees."""
    starts = cascade.tree_starts[cascade.stage_starts]
    stages = np.repeat(np.arange(cascade.stage_count), np.diff(starts))
    has_trees = (np.diff(starts) > np.diff(cascade.stage_starts))[stages]
    in_stage = (cascade.tree_starts[cascade.node_trees] - starts[stages]) // PART_NODES * has_trees
    part_starts = np.append(0, np.cumsum(in_stage[starts[1:] - 1] + 1))
    return part_starts[stages] + in_stage, part_starts, has_trees


def _shapes(cascade: Cascade, nodes: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each node's shape, and two keys that sort the nodes of a shape, the minor one first."""
    is_node, is_root = nodes["children"] > 0, nodes["slot"] == 0
    is_end = ~is_node.any(axis=1) & ~is_root
    sides = is_node * (2 - is_end[children_of(nodes)])  # 0 for a leaf, 1 for an end, or else 2
    # Parents of leaves and ends come first, and then the others from the end of their tree.
    turns = np.where(sides.max(axis=1) > 1, -nodes["slot"].astype(np.int64), -len(nodes))
    kinds = sides @ [1, 3] + 9 * is_root
    root_sides = is_node[cascade.tree_starts[cascade.node_trees]] @ [1, 2]
    root_sides *= np.diff(cascade.tree_starts)[cascade.node_trees] == 2
    shapes = np.select(
        [root_sides == 1, root_sides == 2, is_end], [LEFT_PAIR, RIGHT_PAIR, END], OTHER
    )
    return shapes, np.where(shapes < END, [is_root, cascade.node_trees], [kinds, turns])


def children_of(nodes: NDArray[Any]) -> NDArray[np.int64]:
    """(nodes, 2): the number of each child among all the nodes, or its root's for a leaf."""
    return np.asarray((np.arange(len(nodes)) - nodes["slot"])[:, None] + nodes["children"])


def _starts(owners: NDArray[Any], kinds: NDArray[Any], parts: int, count: int) -> NDArray[Any]:
    """(parts, count + 1): where each kind of node starts in each part, and where the part ends."""
    sizes = np.bincount(owners * count + kinds, minlength=parts * count)
    starts = np.append(0, np.cumsum(sizes))
    return starts[np.arange(parts)[:, None] * count + np.arange(count + 1)]
