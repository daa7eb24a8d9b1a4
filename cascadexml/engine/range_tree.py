"""A tree of bounding boxes over points, to find those in a range without looking at them all."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel

_LEAF_SIZE = 8
_KEY_BITS = 15  # per coordinate, so that four fill a sort key


class RangeTree(NamedTuple):
    """Node n has children 2n and 2n + 1. The second half of the nodes are the leaves."""

    points: NDArray[np.int64]  # (n, dimensions)
    order: NDArray[np.int64]  # the points leaf by leaf
    leaves: NDArray[np.int64]  # each point's leaf, or 0 once it is removed
    lows: NDArray[np.int64]  # (nodes, dimensions)
    highs: NDArray[np.int64]
    counts: NDArray[np.int64]  # the points that are still under each node


def build_tree(points: NDArray[np.int64]) -> RangeTree:
    """A tree that keeps points together when their first four coordinates are close."""
    points = np.ascontiguousarray(points, np.int64)
    placed = points[:, :4] - points[:, :4].min()
    keys = np.zeros(len(points), np.int64)
    _interleave_bits(placed >> max(int(placed.max()).bit_length() - _KEY_BITS, 0), keys)
    nodes = 2 << (len(points) // _LEAF_SIZE).bit_length()
    lows = np.full((nodes, points.shape[1]), np.iinfo(np.int64).max)
    tree = RangeTree(points, keys.argsort(), keys, lows, -lows, np.zeros(nodes, np.int64))
    _fill(tree)
    return tree


@kernel
def _interleave_bits(points: NDArray[np.int64], keys: NDArray[np.int64]) -> None:
    for point in range(len(points)):
        key = 0
        for bit in range(_KEY_BITS):
            for axis in range(4):
                key |= ((points[point, axis] >> bit) & 1) << (4 * bit + axis)
        keys[point] = key


@kernel
def _fill(tree: RangeTree) -> None:
    for place, point in enumerate(tree.order):
        node = tree.leaves[point] = len(tree.counts) // 2 + place // _LEAF_SIZE
        while node:
            tree.counts[node] += 1
            for axis in range(tree.points.shape[1]):
                tree.lows[node, axis] = min(tree.lows[node, axis], tree.points[point, axis])
                tree.highs[node, axis] = max(tree.highs[node, axis], tree.points[point, axis])
            node >>= 1


@helper
def remove(tree: RangeTree, point: int) -> None:
    node, tree.leaves[point] = tree.leaves[point], 0
    while node:
        tree.counts[node] -= 1
        node >>= 1


@helper
def search(
    tree: RangeTree, low: NDArray[np.int64], high: NDArray[np.int64], found: NDArray[np.int64]
) -> int:
    """List points from `low` to `high`, ends included, until `found` is full; return how many."""
    count, node, first_leaf = 0, 1, len(tree.counts) // 2
    while node:
        if tree.counts[node] and _meet(tree.lows[node], tree.highs[node], low, high):
            if node < first_leaf:
                node *= 2
                continue
            first = (node - first_leaf) * _LEAF_SIZE
            for point in tree.order[first : first + _LEAF_SIZE]:
                if tree.leaves[point] and _meet(tree.points[point], tree.points[point], low, high):
                    found[count] = point
                    count += 1
                    if count == len(found):
                        return count
        while node & 1:  # climb out of right children, then cross to the next subtree
            node >>= 1
        node += node > 0
    return count


@helper
def _meet(
    low: NDArray[np.int64],
    high: NDArray[np.int64],
    other_low: NDArray[np.int64],
    other_high: NDArray[np.int64],
) -> bool:
    for axis in range(len(low)):
        if low[axis] > other_high[axis] or high[axis] < other_low[axis]:
            return False
    return True
