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

# The shapes of trees. A *pair* has two nodes: a root, and a child on its left or on its right. A
# *fork* has three: a root, and a child on each side.
SHAPE_COUNT = 4
LEFT_PAIR, RIGHT_PAIR, FORK, OTHER = range(SHAPE_COUNT)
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
    by_shape: NDArray[np.intp]  # the nodes, part after part. Pairs and forks stay together.
    by_form: NDArray[np.intp]  # the same, in another order within each part of larger trees
    shapes: NDArray[np.int64]  # of each node's tree
    slots: NDArray[np.int64]  # each node's place in its part by form, from 1
    parts: NDArray[Any]
    part_starts: NDArray[np.int64]  # of each stage, and the end of the last


def order_of(cascade: Cascade, nodes: NDArray[Any]) -> Order:
    """The order of a cascade's quantised nodes."""
    trees, tree_counts = cascade.node_trees, np.diff(cascade.stage_starts)
    stages = np.repeat(np.arange(cascade.stage_count), tree_counts)  # of each tree
    has_trees = (np.diff(cascade.tree_starts[cascade.stage_starts]) > tree_counts)[stages]
    shapes = np.where(has_trees, _shapes(cascade), STUMP)[trees]
    nodes_before = cascade.tree_starts[:-1] - cascade.tree_starts[cascade.stage_starts[stages]]
    own_parts = nodes_before // PART_NODES * has_trees
    part_starts = np.append(0, np.cumsum(own_parts[cascade.stage_starts[1:] - 1] + 1))
    owners, sizes = (part_starts[stages] + own_parts)[trees], nodes["stop"] - nodes["start"]
    # Of other trees, first the nodes with two leaves, and then the rest from the end of their tree.
    sides = (nodes["children"] > 0) @ [1, 2]
    turns = np.where(sides, -nodes["slot"].astype(np.int64), -len(nodes))
    is_root, roots = nodes["slot"] == 0, cascade.tree_starts[trees]
    is_right_child = nodes["slot"] == nodes["children"][roots, 1]
    within = np.select(
        [shapes == STUMP, shapes == OTHER],
        [[sizes, nodes["form"]], [sides + 4 * is_root, turns]],
        [np.where(is_root, 2, is_right_child), trees],
    )
    by_shape = np.lexsort((*within, shapes, owners))
    by_form = by_shape[np.lexsort(np.array([sizes, nodes["form"], owners])[:, by_shape])]

    parts = np.zeros(part_starts[-1], PART)
    parts["form_starts"] = _starts(owners, nodes["form"], len(parts), FORM_COUNT)
    parts["corner_starts"] = np.append(0, np.cumsum(sizes[by_form]))[parts["form_starts"]]
    parts["shape_starts"] = _starts(owners, shapes.clip(0), len(parts), SHAPE_COUNT)
    slots = np.empty(len(nodes), np.int64)
    slots[by_form] = np.arange(len(nodes)) + 1
    slots = np.where(shapes == STUMP, 0, slots - parts["form_starts"][owners, 0])
    return Order(by_shape, by_form, shapes, slots, parts, part_starts)


def _shapes(cascade: Cascade) -> NDArray[np.int64]:
    """The shape of each tree."""
    roots, is_node = cascade.tree_starts[:-1], cascade.children > 0
    links, sizes = np.add.reduceat(is_node.sum(axis=1), roots), np.diff(cascade.tree_starts)
    (left, right), children = is_node[roots].T, cascade.children[roots]
    shapes = np.select([left & right, left, right], [FORK, LEFT_PAIR, RIGHT_PAIR], OTHER)
    # In a file, two links may lead to one node, and none to another.
    is_plain = (links == is_node[roots].sum(axis=1)) & (links == sizes - 1)
    return np.where(is_plain & (children[:, 0] != children[:, 1]), shapes, OTHER)


def _starts(owners: NDArray[Any], kinds: NDArray[Any], parts: int, count: int) -> NDArray[Any]:
    """(parts, count + 1): where each kind of node starts in each part, and where the part ends."""
    sizes = np.bincount(owners * count + kinds, minlength=parts * count)
    starts = np.append(0, np.cumsum(sizes))
    return starts[np.arange(parts)[:, None] * count + np.arange(count + 1)]
