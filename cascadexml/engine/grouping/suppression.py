"""Score-weighted non-maximum suppression.

cv2's grouping follows chains of alike windows, which can run from one object to the next. Here
each window is rated by the weight of the windows close around it. The best window gives a
detection, the windows that overlap it are dropped, and so on with those that are left.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.groups import Groups, first_groups, new_groups
from cascadexml.engine.grouping.rows import ROW, add_rows, row_order
from cascadexml.engine.grouping.sorting import first_at_least, sort
from cascadexml.engine.jit.decorators import (
    allocating,
    helper,
    interpretable,
    kernel,
    read_only,
    routine,
)

# Least intersections over union, in percent, so that the tests are exact in whole numbers
SUPPORTING = 60  # windows add their weights to each other's rating
MERGED = 50  # a window is averaged into the best one's detection
SUPPRESSED = 30  # a window is dropped in favour of the best one


def suppress(boxes: NDArray[Any], weights: NDArray[np.float64], min_neighbors: int) -> Groups:
    """Weighted mean boxes of more than `min_neighbors` windows, with their ratings, best first.

    The weights must be above 0.
    """
    order = row_order(boxes)
    weights, lefts = weights[order], np.empty(len(boxes), np.int32)
    rows, ratings = np.empty(len(boxes), ROW), np.zeros(len(boxes))
    running = np.concatenate([[0], np.cumsum(weights)])
    by_top, tops = _rate(read_only(boxes, np.int32), order, running, lefts, rows, ratings)
    owners = np.repeat(np.arange(len(tops)), np.diff(rows["stop"][: len(tops)], prepend=0))
    best_first, groups = np.argsort(-ratings, kind="stable"), new_groups(len(boxes))
    windows = lefts, owners, weights, ratings
    count = _take_best(rows, by_top, tops, windows, best_first, np.empty(6), groups)
    groups = first_groups(groups, count)
    return groups.among(groups.counts > min_neighbors)


@kernel
@interpretable(lambda boxes, *_: 5e-7 * len(boxes) ** 2)
def _rate(
    boxes: NDArray[np.int32],
    order: NDArray[np.int64],
    running: NDArray[np.float64],
    lefts: NDArray[np.int32],
    rows: NDArray[Any],
    ratings: NDArray[np.float64],
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Fill in rows and ratings, given the running sum of the weights; return `_from_the_top`."""
    count = add_rows(boxes, order, lefts, 0, rows, False)
    by_top, tops = _from_the_top(rows, count)
    for row in rows[:count]:
        for place in _places_near(tops, row, SUPPORTING):
            other = rows[by_top[place]]
            least, most = _offsets(row, other, SUPPORTING)
            start = stop = other["start"]
            for window in range(row["start"], row["stop"] if least <= most else 0):
                while start < other["stop"] and lefts[start] < lefts[window] + least:
                    start += 1
                while stop < other["stop"] and lefts[stop] <= lefts[window] + most:
                    stop += 1
                ratings[window] += running[stop] - running[start]
    return by_top, tops


@allocating
def _from_the_top(rows: NDArray[Any], count: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The indices of the first `count` rows from the top down, and their tops in that order."""
    tops = np.empty(count, np.int64)
    for row in range(count):
        tops[row] = rows[row]["top"]
    return sort(tops), tops


@helper
def _shared_height(row: Any, other: Any) -> int:
    """How far two rows overlap vertically; 0 or less if they do not."""
    bottom = min(row["top"] + row["height"], other["top"] + other["height"])
    return int(bottom - max(row["top"], other["top"]))


@helper
def _places_near(tops: NDArray[np.int64], row: Any, percent: int) -> range:
    """Where the rows lie whose windows can overlap one of this row's by so much."""
    above, below = row["height"] * (100 - percent) // percent, row["height"]
    start = first_at_least(tops, np.int64(0), len(tops), row["top"] - above)
    return range(start, first_at_least(tops, start, len(tops), row["top"] + below))


@routine
def _offsets(row: Any, other: Any, percent: int) -> tuple[int, int]:
    """The least and the most by which a window of `other` with this IoU lies right of `row`'s."""
    # shared / (areas − shared) ≥ t is the same as shared ≥ areas × t / (1 + t).
    areas = row["width"] * row["height"] + other["width"] * other["height"]
    needed, per_column = areas * percent, (100 + percent) * _shared_height(row, other)
    if needed > per_column * min(row["width"], other["width"]):
        return 1, 0
    columns = -(-needed // per_column)
    return columns - other["width"], row["width"] - columns


@kernel
@interpretable(lambda rows, *_: 1e-4 * len(rows))
def _take_best(
    rows: NDArray[Any],
    by_top: NDArray[np.int64],
    tops: NDArray[np.int64],
    windows: tuple[NDArray[Any], ...],
    best_first: NDArray[np.int64],
    sums: NDArray[np.float64],
    groups: Groups,
) -> int:
    """Make a group of each window that no better one has suppressed, and return their count."""
    (lefts, owners, weights, ratings), count = windows, 0
    for best in best_first:
        if weights[best] == 0:
            continue
        row, sums[:] = rows[owners[best]], 0
        for place in _places_near(tops, row, SUPPRESSED):
            _absorb(row, lefts[best], rows[by_top[place]], lefts, weights, sums)
        for side in range(4):
            groups.boxes[count, side] = np.rint(sums[side] / sums[4])
        groups.counts[count], groups.scores[count] = sums[5], ratings[best]
        count += 1
    return count


@helper
def _absorb(
    row: Any,
    left: int,
    other: Any,
    lefts: NDArray[np.int32],
    weights: NDArray[np.float64],
    sums: NDArray[np.float64],
) -> None:
    """Suppress a row's windows near the best one by setting their weights to 0.

    The closest go into `sums`, which holds the weighted x, y, width and height, the weight, and
    the number of windows.
    """
    (least, most), merged = _offsets(row, other, SUPPRESSED), _offsets(row, other, MERGED)
    window = first_at_least(lefts, other["start"], other["stop"], left + least)
    while window < other["stop"] and lefts[window] <= left + most:
        weight, weights[window] = weights[window], 0
        if weight > 0 and merged[0] <= lefts[window] - left <= merged[1]:
            terms = np.int64(lefts[window]), other["top"], other["width"], other["height"]
            for side in range(4):
                sums[side] += weight * terms[side]
            sums[4] += weight
            sums[5] += 1
        window += 1
