"""One stage on many windows at once, in 16-bit lanes.

The screen computes an upper bound, so a window that it rules out is surely out. See `quantise`.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper
from cascadexml.engine.lanes import (
    RUN,
    Lanes,
    convert,
    join,
    load,
    mask_bits,
    maximum,
    splat,
    store,
    subtract_saturating,
    where,
)

GROUP = 2 * RUN  # two runs go through a stage together, to share the reading of its tables
PIECE = np.dtype([("corners", np.uint32, 4), ("weight", np.uint16)], align=True)

# For each run of a group, 16-bit integrals that start at its first window's origin.
Runs = tuple[NDArray[np.uint16], NDArray[np.uint16]]


class Screen(NamedTuple):
    nodes: NDArray[Any]
    needs: NDArray[np.uint16]
    node_starts: NDArray[np.uint32]  # of each stage
    subsets: NDArray[np.uint16]  # (nodes, 16)
    is_lbp: bool


@helper
def screen_stage(
    screen: Screen, stage: int, pieces: NDArray[Any], runs: Runs, subtrees: NDArray[np.uint16]
) -> int:
    """A bit for each window of the group whose total may reach what the stage needs."""
    spread = convert(_points(runs, pieces[-1]["corners"][0]), np.int16)
    total = _everywhere(np.uint16(0))
    # Backwards, so that a tree's children come before their parents.
    for index in range(int(screen.node_starts[stage + 1]), int(screen.node_starts[stage]), -1):
        node = screen.nodes[np.uintp(index - 1)]
        if screen.is_lbp:
            gap = _lbp_gap(screen.subsets[np.uintp(index - 1)], pieces[node["first_piece"] :], runs)
        else:
            gap = _haar_gap(node, pieces, runs, spread)
        if node["is_stump"]:
            total = total + where(gap > node["cut"], node["leaves"][1], node["leaves"][0])
        elif node["slot"] == 0:
            total = total + _best_leaf(node, gap, subtrees)
        else:
            store(subtrees, node["slot"] * GROUP, _best_leaf(node, gap, subtrees))
    return mask_bits(total >= screen.needs[stage])


@helper
def _everywhere(value: np.uint16) -> Lanes:
    return join(splat(value), splat(value))


@helper
def _points(runs: Runs, offset: int) -> Lanes:
    """The same point of every window in the group."""
    return join(load(runs[0], offset), load(runs[1], offset))


@helper
def _haar_gap(node: Any, pieces: NDArray[Any], runs: Runs, spread: Lanes) -> Lanes:
    """The feature's value less its threshold, both scaled to fill 16 bits."""
    value = _everywhere(np.uint16(0))
    for index in range(node["first_piece"], node["piece_stop"]):
        piece = pieces[np.uintp(index)]
        corners = piece["corners"]
        top = _points(runs, corners[0]) - _points(runs, corners[1])
        inside = top - _points(runs, corners[2]) + _points(runs, corners[3])
        value = value + (inside >> (node["shift"] & 15)) * piece["weight"]
    threshold = convert((convert(spread, np.int32) * node["slope"]) >> 16, np.int16)
    return subtract_saturating(convert(value, np.int16), threshold)


@helper
def _best_leaf(node: Any, gap: Lanes, subtrees: NDArray[np.uint16]) -> Lanes:
    """The highest leaf under the node that each window may reach."""
    left = where(gap <= node["left_up_to"], _child(node, 0, subtrees), np.uint16(0))
    right = where(gap > node["right_above"], _child(node, 1, subtrees), np.uint16(0))
    return maximum(left, right)


@helper
def _child(node: Any, side: int, subtrees: NDArray[np.uint16]) -> Lanes:
    start = node["children"][side] * GROUP
    if start == 0:
        return _everywhere(node["leaves"][side])
    return join(load(subtrees, start), load(subtrees, start + RUN))


@helper
def _cell(grid: NDArray[Any], runs: Runs, row: int, column: int) -> Lanes:
    top, bottom = grid[row]["corners"], grid[row + 1]["corners"]
    left = _points(runs, bottom[column]) - _points(runs, top[column])
    return _points(runs, bottom[column + 1]) - _points(runs, top[column + 1]) - left


@helper
def _lbp_gap(subset: NDArray[np.uint16], grid: NDArray[Any], runs: Runs) -> Lanes:
    """Each window's bit of the subset. Lanes cannot index, so the code's bits choose in turn."""
    centre = _cell(grid, runs, 1, 1)
    bit_16, bit_32 = _cell(grid, runs, 1, 2) >= centre, _cell(grid, runs, 0, 2) >= centre
    bit_64, bit_128 = _cell(grid, runs, 0, 1) >= centre, _cell(grid, runs, 0, 0) >= centre
    word = where(
        bit_128,
        where(bit_64, _word(subset, 12, bit_32, bit_16), _word(subset, 8, bit_32, bit_16)),
        where(bit_64, _word(subset, 4, bit_32, bit_16), _word(subset, 0, bit_32, bit_16)),
    )
    word = where(_cell(grid, runs, 1, 0) >= centre, word >> 1, word)
    word = where(_cell(grid, runs, 2, 0) >= centre, word >> 2, word)
    word = where(_cell(grid, runs, 2, 1) >= centre, word >> 4, word)
    word = where(_cell(grid, runs, 2, 2) >= centre, word >> 8, word)
    return convert(word & 1, np.int16)


@helper
def _word(subset: NDArray[np.uint16], first: int, high: Lanes, low: Lanes) -> Lanes:
    """One of the four words from `first` on, chosen by two bits."""
    upper = where(low, subset[first + 3], subset[first + 2])
    return where(high, upper, where(low, subset[first + 1], subset[first]))
