"""Sorting and searching for kernels. Numba's own would add two seconds to the first run."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import allocating, helper, routine
from cascadexml.engine.jit.simd import Integer


@allocating
def sort(keys: NDArray[np.int64]) -> NDArray[np.int64]:
    """Put the keys in rising order, by a stable merge sort. Returns where each one came from."""
    count, length = len(keys), 1
    order, merged_order = np.empty(count, np.int64), np.empty(count, np.int64)
    runs, merged = keys, np.empty(count, np.int64)
    for place in range(count):
        order[place] = place
    while length < count:
        _merge_runs(runs, order, length, merged, merged_order)
        runs, merged, order, merged_order, length = merged, runs, merged_order, order, 2 * length
    for place in range(count):
        keys[place] = runs[place]
    return order


@helper
def _merge_runs(
    keys: NDArray[np.int64],
    order: NDArray[np.int64],
    length: int,
    merged: NDArray[np.int64],
    merged_order: NDArray[np.int64],
) -> None:
    """Merge each pair of neighbouring sorted runs of this length."""
    for start in range(0, len(keys), 2 * length):
        middle, stop = min(start + length, len(keys)), min(start + 2 * length, len(keys))
        left, right = start, middle
        for place in range(start, stop):
            is_right = left == middle or (right < stop and keys[right] < keys[left])
            source = right if is_right else left
            merged[place], merged_order[place] = keys[source], order[source]
            left, right = left + 1 - is_right, right + is_right


@routine
def first_at_least(keys: NDArray[Any], start: Integer, stop: Integer, least: int) -> int:
    """The first index from `start` whose key reaches `least`, or `stop`. The keys must rise."""
    while start < stop:
        middle = (start + stop) >> 1
        if keys[middle] < least:
            start = middle + 1
        else:
            stop = middle
    return int(start)
