"""A spatial index: finds the items near a place without looking at all of them.

An item has a top, and reaches from a left to a right. The plane is cut into horizontal *strips*,
and the items are sorted by strip and then by left, so those near a place lie side by side.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.sorting import first_at_least, sort
from cascadexml.engine.jit.decorators import allocating, helper, routine

_EDGE = (1 << 30) + (1 << 29)  # no coordinate is this far from 0


class Strips(NamedTuple):
    height: int  # of each strip
    items: NDArray[np.int64]  # their indices, in sorted order. The other arrays follow this order.
    lefts: NDArray[np.int64]  # as keys; see `_key`
    rights: NDArray[np.int64]  # the largest key of a right so far


@allocating
def new_strips(
    tops: NDArray[np.int64], lefts: NDArray[np.int64], rights: NDArray[np.int64], usual_reach: float
) -> Strips:
    """An index for searches that are about `usual_reach` high."""
    count, height = len(tops), int(min(max(usual_reach, 1.0), _EDGE))
    left_keys, right_keys = np.empty(count, np.int64), np.empty(count, np.int64)
    for item in range(count):
        left_keys[item] = _key(tops[item] // height, lefts[item])
    items = sort(left_keys)
    for place in range(count):
        right_keys[place] = left_keys[place] + rights[items[place]] - lefts[items[place]]
        right_keys[place] = max(right_keys[place], right_keys[max(place - 1, 0)])
    return Strips(height, items, left_keys, right_keys)


@helper
def strips_between(strips: Strips, top: int, bottom: int) -> range:
    """The strips that hold the items with tops from `top` to `bottom`."""
    return range(_bounded(top) // strips.height, _bounded(bottom) // strips.height + 1)


@routine
def places_in(strips: Strips, strip: int, left: int, right: int) -> tuple[int, int]:
    """A range of `items` that holds all those of a strip which reach between left and right."""
    start = stop = first_at_least(strips.rights, np.int64(0), len(strips.items), _key(strip, left))
    while stop < len(strips.items) and strips.lefts[stop] <= _key(strip, right):
        stop += 1
    return start, stop


@helper
def _key(strip: int, x: int) -> int:
    """A number that sorts places by strip, and then from left to right."""
    return (strip << 32) + int(_bounded(x))


@helper
def _bounded(coordinate: int) -> int:
    return min(max(coordinate, -_EDGE), _EDGE)
