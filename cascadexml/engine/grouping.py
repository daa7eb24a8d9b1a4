"""Group boxes as cv2 does, or as the paper does, without comparing every pair."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel
from cascadexml.engine.range_tree import RangeTree, build_tree, remove, search

Groups = tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]  # boxes, counts, scores

_FAR = 1 << 40  # beyond any coordinate


def group_boxes(
    boxes: NDArray[Any], min_neighbors: int, eps: float = 0.2, scores: NDArray[Any] | None = None
) -> Groups:
    """cv2's groups, in the order of their first boxes."""
    boxes = np.asarray(boxes, np.int64).reshape(-1, 4)
    scores = np.zeros(len(boxes)) if scores is None else np.asarray(scores, np.float64)
    if min_neighbors <= 0 or not len(boxes):
        return boxes.astype(np.int32), np.ones(len(boxes), np.int32), scores
    sums, counts, best = _totals(label_alike(boxes, eps), boxes, scores, min_neighbors)
    means = np.rint(sums.astype(np.float32) * (1 / counts.astype(np.float32))[:, None])
    kept = ~_swallowed(means.astype(np.int64), counts, eps)
    return means[kept].astype(np.int32), counts[kept], best[kept]


def merge_overlapping(boxes: NDArray[Any], min_neighbors: int, scores: NDArray[Any]) -> Groups:
    """The paper's groups: boxes that overlap at all become one, with their mean corners."""
    if not len(boxes):
        return group_boxes(boxes, 0)
    edges = _edges(boxes)
    lows = np.hstack([np.full_like(edges[:, :2], -_FAR), edges[:, :2] + 1])
    highs = np.hstack([edges[:, 2:] - 1, np.full_like(edges[:, :2], _FAR)])
    labels = _components(edges, lows, highs, np.inf)
    sums, counts, best = _totals(labels, edges, scores, min_neighbors)
    means = np.rint(sums / counts[:, None]).astype(np.int32)
    means[:, 2:] -= means[:, :2]
    return means, counts, best


def label_alike(boxes: NDArray[Any], eps: float) -> NDArray[np.int64]:
    """Number the sets of boxes that chains of alike boxes join, in order of their first boxes."""
    edges = _edges(boxes)
    sizes = (edges[:, 2:] - edges[:, :2]).sum(axis=1, keepdims=True)
    reach = (eps * sizes * 0.5).clip(-1, _FAR).astype(np.int64)
    return _components(edges, edges - reach, edges + reach, float(eps))


def _edges(boxes: NDArray[Any]) -> NDArray[np.int64]:
    edges = boxes.astype(np.int64, order="C")
    edges[:, 2:] += edges[:, :2]
    return edges


def _totals(
    labels: NDArray[np.int64], rows: NDArray[np.int64], scores: NDArray[Any], min_neighbors: int
) -> tuple[NDArray[Any], NDArray[np.int32], NDArray[np.float64]]:
    """The summed rows, the size and the best score of each large enough group."""
    counts = np.bincount(labels).astype(np.int32)
    sums = np.stack([np.bincount(labels, column) for column in rows.T], axis=1)
    best = np.full(len(counts), -np.inf)
    np.maximum.at(best, labels, scores)
    enough = counts > min_neighbors
    return sums[enough], counts[enough], best[enough]


def _components(
    edges: NDArray[np.int64], lows: NDArray[np.int64], highs: NDArray[np.int64], eps: float
) -> NDArray[np.int64]:
    labels, queue = np.empty((2, len(edges)), np.int64)
    _flood(build_tree(edges), lows, highs, eps, queue, labels)
    return labels


@kernel
def _flood(
    tree: RangeTree,
    lows: NDArray[np.int64],
    highs: NDArray[np.int64],
    eps: float,
    queue: NDArray[np.int64],
    labels: NDArray[np.int64],
) -> None:
    """Spread each label to the alike boxes in reach. Labelled boxes leave the tree."""
    label = done = queued = 0
    for seed in range(len(labels)):
        if not tree.leaves[seed]:
            continue
        remove(tree, seed)
        queue[queued] = seed
        queued += 1
        while done < queued:
            box = queue[done]
            labels[box] = label
            # A copy of the box before it would find nothing new.
            if box == seed or _distance(tree.points[box], tree.points[queue[done - 1]]) > 0:
                queued += _take_alike(tree, box, lows[box], highs[box], eps, queue[queued:])
            done += 1
        label += 1


@helper
def _take_alike(
    tree: RangeTree,
    box: int,
    low: NDArray[np.int64],
    high: NDArray[np.int64],
    eps: float,
    taken: NDArray[np.int64],
) -> int:
    count, mine = 0, tree.points[box]
    for other in taken[: search(tree, low, high, taken)]:
        theirs = tree.points[other]
        width = min(mine[2] - mine[0], theirs[2] - theirs[0])
        height = min(mine[3] - mine[1], theirs[3] - theirs[1])
        if _distance(mine, theirs) <= eps * (width + height) * 0.5:
            remove(tree, other)
            taken[count] = other
            count += 1
    return count


@helper
def _distance(edges: NDArray[np.int64], others: NDArray[np.int64]) -> int:
    distance = 0
    for side in range(4):
        distance = max(distance, abs(edges[side] - others[side]))
    return distance


def _swallowed(
    boxes: NDArray[np.int64], counts: NDArray[np.int32], eps: float
) -> NDArray[np.bool_]:
    """Which groups lie inside the widened box of another that outranks them."""
    swallowed = np.zeros(len(boxes), bool)
    if len(boxes) > 1:
        edges, far = _edges(boxes), np.full((len(boxes), 3), _FAR)
        margins = np.rint(eps * boxes[:, 2:]).clip(-_FAR, _FAR).astype(np.int64)
        widened = np.column_stack([edges[:, :2] - margins, edges[:, 2:] + margins, counts])
        outranking = np.where(counts < 3, 0, counts + 1)
        lows = np.column_stack([-far[:, :2], edges[:, 2:], outranking])
        highs = np.column_stack([edges[:, :2], far])
        _find_others(build_tree(widened), lows, highs, np.empty(2, np.int64), swallowed)
    return swallowed


@kernel
def _find_others(
    tree: RangeTree,
    lows: NDArray[np.int64],
    highs: NDArray[np.int64],
    found: NDArray[np.int64],
    has_other: NDArray[np.bool_],
) -> None:
    for point in range(len(lows)):
        count = search(tree, lows[point], highs[point], found)
        has_other[point] = count > 1 or (count == 1 and found[0] != point)
