"""cv2 drops a group that is *nested*: it lies inside the widened box of a stronger one."""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.components import FAR
from cascadexml.engine.grouping.strips import Strips, new_strips, places_in, strips_between
from cascadexml.engine.jit.decorators import allocating, helper

_WEAK = 3  # any group is stronger than one of fewer boxes than this


@allocating
def find_nested(
    boxes: NDArray[np.int32], counts: NDArray[np.int32], eps: float
) -> NDArray[np.int64]:
    """For each group, 1 if it is nested and otherwise 0."""
    count, least_side, heights = len(boxes), 0, 0.0
    lefts, tops = np.empty(count, np.int64), np.empty(count, np.int64)
    is_nested = np.empty(count, np.int64)
    for group in range(count):
        lefts[group], tops[group], is_nested[group] = boxes[group, 0], boxes[group, 1], 0
        least_side = min(least_side, min(boxes[group, 2], boxes[group, 3]))  # cv2 allows below 0
        heights += abs(boxes[group, 3] * (1 + 2 * eps))
    strips = new_strips(tops, lefts, lefts, heights / max(count, 1) - least_side)
    for group in range(count):
        _mark_those_inside(group, boxes, counts, eps, strips, least_side, is_nested)
    return is_nested


@helper
def _mark_those_inside(
    group: int,
    boxes: NDArray[np.int32],
    counts: NDArray[np.int32],
    eps: float,
    strips: Strips,
    least_side: int,
    is_nested: NDArray[np.int64],
) -> None:
    (left, right), (top, bottom) = _widened(boxes[group], 0, eps), _widened(boxes[group], 1, eps)
    for strip in strips_between(strips, top, bottom - least_side):
        start, stop = places_in(strips, strip, left, right - least_side)
        for place in range(start, stop):
            other = strips.items[place]
            box, x, y = boxes[other], np.int64(boxes[other, 0]), np.int64(boxes[other, 1])
            is_inside = (x >= left) & (y >= top) & (x + box[2] <= right) & (y + box[3] <= bottom)
            is_weaker = (counts[other] < _WEAK) | (counts[other] < counts[group])
            is_nested[other] |= is_inside & is_weaker & (other != group)


@helper
def _widened(box: NDArray[np.int32], axis: int, eps: float) -> tuple[int, int]:
    """A box's two edges along an axis, each moved out by `eps` of its length."""
    margin = int(min(max(np.rint(eps * box[axis + 2]), -FAR), FAR))
    return int(np.int64(box[axis]) - margin), int(np.int64(box[axis]) + box[axis + 2] + margin)
