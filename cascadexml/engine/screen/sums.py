"""The exact sum of a stage, for a batch of windows. See `forest` for the tables.

Each place in a grove has a bit mask of the lanes that come to it. A node shares its lanes between
its children, and is passed over if it has none. The 16-bit values decide nearly every lane, and
the judge is asked about the rest. The leaves are then added as the judge adds them, in order and
in float64, but in SIMD lanes.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper
from cascadexml.engine.jit.simd import (
    BLOCK,
    RUN,
    Bits,
    Integer,
    if_wide,
    load_like,
    lowest_bit,
    mask_bits,
    spread_four,
    store,
    where,
    zeros,
)
from cascadexml.engine.screen.batch import GROUP, MOST_LANES, Batch
from cascadexml.engine.screen.doubts import Judge, ask
from cascadexml.engine.screen.forest import GROVE_NODES, ROW_NODES, Forest
from cascadexml.engine.screen.geometry import NESTED
from cascadexml.engine.screen.nodes import Screen, fixed_corners, goes_right, node_value

_PLACES_READ = ROW_NODES + 1  # at once, which fills whole registers
_LANE_BITS = np.int64(1) << np.arange(MOST_LANES)


def new_reached(largest_tree: int) -> NDArray[np.int64]:
    """Room for a grove's nodes, for up to twice as many leaves, and for reading a whole row."""
    return aligned_zeros(3 * (GROVE_NODES + largest_tree) + _PLACES_READ, np.int64)


@helper
def add_grove(
    forest: Forest,
    index: Integer,
    screen: Screen,
    judge: Judge,
    batch: Batch,
    lanes: Bits,
    reached: NDArray[np.int64],
    sums: NDArray[np.float64],
) -> None:
    """Add the leaves of a grove's trees to the sums of some lanes. The other sums are spoilt."""
    grove, following = forest.groves[np.uintp(index)], forest.groves[np.uintp(index + 1)]
    trees, nodes = following["tree"] - grove["tree"], following["fork"] - grove["fork"]
    _begin_at_roots(reached, lanes, trees, 2 * nodes + trees)
    for number in range(grove["row"], following["row"]):
        row = forest.rows[np.uintp(number)]
        first, count = row["place"], row["count"]
        waiting = _first_bits(count) if first < trees else _reached_by(lanes, reached, first, count)
        # The questions are left to this loop, since a call would crowd the inner one's registers.
        while waiting:
            waiting, fork, doubtful = _split_row(
                forest.forks, forest.margins, row, waiting, screen, batch, reached
            )
            if doubtful:
                right = ask(judge, forest.nodes[fork], doubtful)
                _hand_on(reached, forest.forks[fork], doubtful ^ right, right)
    leaves = forest.leaves[grove["fork"] + grove["tree"] :][: nodes + trees]
    _add_leaves(sums[: len(batch.deviations)], lanes, leaves, reached[nodes:], nodes == trees)


@helper
def _begin_at_roots(
    reached: NDArray[np.int64], lanes: Bits, roots: Integer, places: Integer
) -> None:
    none = zeros(np.int64, BLOCK)
    for place in range(0, roots, BLOCK):
        store(reached, place, none + lanes)
    for place in range(roots, places, BLOCK):
        store(reached, place, none)


@helper
def _split_row(
    forks: NDArray[Any],
    margins: NDArray[np.int16],
    row: Any,
    waiting: Bits,
    screen: Screen,
    batch: Batch,
    reached: NDArray[np.int64],
) -> tuple[Bits, np.uintp, Bits]:
    """Hand on the lanes of a row's waiting nodes, as far as the first node that leaves a doubt.

    Returns the nodes that still wait, the last fork, and its lanes that are in doubt.
    """
    work = forks, margins, row, waiting, screen, batch, reached
    # The usual kind has a loop of its own, from which the compiler drops what it does not need.
    if screen.code_sets is not None or row["is_usual"]:
        return _split_as(np.int64(NESTED), np.bool_(False), work)
    return _split_as(row["form"], np.bool_(True), work)


@helper
def _split_as(form: Integer, has_margins: np.bool_, work: Any) -> tuple[Bits, np.uintp, Bits]:
    forks, margins, row, waiting, screen, batch, reached = work
    start, first, corner_start = row["start"], row["place"], row["corner_start"]
    size = fixed_corners(screen, form) or row["corner_count"]
    fork, doubtful = np.uintp(0), np.int64(0)
    while waiting and not doubtful:
        index = lowest_bit(waiting)
        fork, at = np.uintp(start + index), corner_start + index * size
        weight, stretch, low, high = spread_four(forks[fork]["numbers"], 0, batch.deviations)
        least = most = stretch * node_value(screen, form, weight, at, at + size, batch)
        if has_margins:
            least, most = least - margins[fork, 1], most + margins[fork, 0]
        here = reached[np.uintp(first + index)]
        left = here & ~mask_bits(goes_right(screen, most, low, batch))
        right = here & mask_bits(goes_right(screen, least, high, batch))
        _hand_on(reached, forks[fork], left, right)
        waiting, doubtful = waiting & waiting - 1, here ^ (left | right)
    return waiting, fork, doubtful


@helper
def _hand_on(reached: NDArray[np.int64], fork: Any, left: Bits, right: Bits) -> None:
    """Add to the lanes of a node's children, which may have other parents too."""
    reached[fork["children"][0]] |= left
    reached[fork["children"][1]] |= right


@helper
def _add_leaves(
    sums: NDArray[np.float64],
    lanes: Bits,
    leaves: NDArray[np.float64],
    reached: NDArray[np.int64],
    are_of_stumps: bool,
) -> None:
    """Add each leaf to the lanes that come to it: a few at a time, whose sums fit in registers."""
    like = if_wide(zeros(np.int8, GROUP), zeros(np.int8, RUN))
    for start in range(0, len(sums), len(like)):
        these = lanes & _first_bits(np.int64(len(like))) << start
        if not these:
            continue
        part, lane_bits = load_like(sums, start, like), load_like(_LANE_BITS, start, like)
        if are_of_stumps:  # a lane that does not come to one leaf comes to the other
            for stump in range(len(leaves) // 2):
                one, other = np.uintp(2 * stump), np.uintp(2 * stump + 1)
                part = part + where(lane_bits & reached[other] == 0, leaves[one], leaves[other])
        else:
            for first in range(0, len(leaves), ROW_NODES):
                waiting = _reached_by(these, reached, first, min(len(leaves) - first, ROW_NODES))
                while waiting:
                    leaf = np.uintp(first + lowest_bit(waiting))
                    part = where(lane_bits & ~reached[leaf] == 0, part + leaves[leaf], part)
                    waiting &= waiting - 1
        store(sums, start, part)


@helper
def _reached_by(lanes: Bits, reached: NDArray[np.int64], first: Integer, count: Integer) -> Bits:
    """A bit for each place of a row that one of the lanes comes to."""
    missed = mask_bits(load_like(reached, first, zeros(np.int64, _PLACES_READ)) & lanes == 0)
    return _first_bits(count) & ~missed


@helper
def _first_bits(count: Integer) -> Bits:
    return ~(np.int64(-1) << count)
