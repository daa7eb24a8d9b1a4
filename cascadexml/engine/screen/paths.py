"""The stages of an LBP cascade with large trees, in which each line goes only where its windows do.

A batch would go through every node of a tree, although a window meets only a few. Here each node
has a list of the lines in which a window comes to it, and hands them on to its children.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Integer,
    add_where,
    convert,
    if_wide,
    load,
    load_four,
    load_like,
    mask_bits,
    store,
    zeros,
)
from cascadexml.engine.screen.batch import GROUP, MOST_LANES, Batch
from cascadexml.engine.screen.bounds import IS_ROOT, LEFT_IS_NODE, NODE_LENGTH, RIGHT_IS_NODE
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.lbp import GRID_CORNERS
from cascadexml.engine.screen.nodes import Screen, node_value, slot_at
from cascadexml.engine.screen.tiles import Place

MOST_SLOTS = 4096
_LINES_AT_ONCE = 512  # fewer would make the lists short
_LIST_LENGTH = _LINES_AT_ONCE + MOST_LANES // RUN
# An entry of a list holds a line's origin, its place in the root's list, and a bit for each window.
_PLACE_SHIFT, _LANES_SHIFT = 32, 44
_LANE_BITS = (1 << np.arange(RUN)).astype(np.uint16)


class Paths(NamedTuple):
    lists: NDArray[np.int64]  # one for each slot, and then for a left and a right leaf
    counts: NDArray[np.int64]  # of each slot's entries
    go_right: NDArray[np.uint16]  # for each entry of the current list, a bit for each window
    totals: NDArray[np.uint16]  # RUN for each entry of the root's list


def new_paths(slot_count: int) -> Paths:
    slots = min(slot_count, MOST_SLOTS) + 2
    lists, counts = np.zeros(slots * _LIST_LENGTH, np.int64), np.zeros(slots, np.int64)
    return Paths(
        lists,
        counts,
        np.zeros(_LIST_LENGTH, np.uint16),
        aligned_zeros(_LINES_AT_ONCE * RUN, np.uint16),
    )


@routine
def follow_stage(
    screen: Screen,
    index: int,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    stride: int,
    place: Place,
    alive: NDArray[np.uint16],
    paths: Paths,
) -> None:
    """Keep the windows that may pass a stage. `alive` has a bit for each, by origin // LINE."""
    stage, column, row = screen.stages[np.uintp(index)], 0, 0
    while column < place.columns:
        count = 0
        while column < place.columns and count < _LINES_AT_ONCE:
            origin = row * place.step * stride + 2 * column
            inside = (1 << min(place.columns - column, RUN)) - 1
            lanes = np.int64(alive[np.uintp(origin // LINE)]) if index else inside
            paths.lists[np.uintp(count)] = origin | count << _PLACE_SHIFT | lanes << _LANES_SHIFT
            store(paths.totals, count * RUN, zeros(np.uint16, RUN))
            count += int(lanes != 0)
            column, row = (column + RUN, 0) if row + 1 == place.rows else (column, row + 1)
        paths.counts[0] = count
        # Backwards, since the table lists children before their parents.
        for node in range(stage["stop"] - 1, stage["start"] - 1, -1):
            _split(screen, node, lines, offsets, paths)
        for number in range(count):
            entry, totals = paths.lists[np.uintp(number)], load(paths.totals, number * RUN)
            possible = mask_bits(totals >= np.uint16(stage["least_total"]))
            alive[np.uintp((entry & 0xFFFFFFFF) // LINE)] = entry >> _LANES_SHIFT & possible


@helper
def _split(
    screen: Screen,
    node: int,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    paths: Paths,
) -> None:
    """Share the windows of a node's list between its two sides."""
    left, right, slot, kind = load_four(screen.nodes, NODE_LENGTH * node + 4)
    slot = slot * (kind & IS_ROOT == 0)  # all the roots share one list
    at = GRID_CORNERS * node
    lists, first, count = paths.lists, slot * _LIST_LENGTH, paths.counts[np.uintp(slot)]
    store(lists, first + count, zeros(np.int64, 4))
    like = if_wide(zeros(np.int16, MOST_LANES), zeros(np.int16, GROUP))
    each = if_wide(zeros(np.int8, 4), zeros(np.int8, 2))
    for number in range(0, count, len(each)):
        batch = Batch(
            lines, offsets, convert(load_like(lists, first + number, each), np.uint32), like
        )
        bits = mask_bits(node_value(screen, np.int64(0), like, at, at, batch) > np.int16(0))
        for part in range(len(each)):
            paths.go_right[np.uintp(number + part)] = (bits >> (part * RUN)) & 0xFFFF
    left_slot, right_slot = len(paths.counts) - 2, len(paths.counts) - 1  # those of leaves
    if kind & LEFT_IS_NODE:
        left_slot = int(slot_at(screen, NODE_LENGTH * (node - left)))
    if kind & RIGHT_IS_NODE:
        right_slot = int(slot_at(screen, NODE_LENGTH * (node - right)))
    left_end, right_end = left_slot * _LIST_LENGTH, right_slot * _LIST_LENGTH
    # Four at a time, for the reason given in `dense._keep_living`.
    for number in range(0, count, 4):
        entries, go_right = load_four(lists, first + number), load_four(paths.go_right, number)
        for part in range(4):
            staying = entries[part] & ~(go_right[part] << _LANES_SHIFT)
            moving = entries[part] & ~(staying >> _LANES_SHIFT << _LANES_SHIFT)
            lists[np.uintp(left_end)], lists[np.uintp(right_end)] = staying, moving
            left_end += int(staying >> _LANES_SHIFT != 0)
            right_end += int(moving >> _LANES_SHIFT != 0)
    _arrive(paths, left_slot, left_end, 0 if kind & LEFT_IS_NODE else left)
    _arrive(paths, right_slot, right_end, 0 if kind & RIGHT_IS_NODE else right)


@helper
def _arrive(paths: Paths, slot: Integer, end: Integer, leaf: Integer) -> None:
    """Close a list, and add its leaf, if it has one, to the totals of its windows."""
    paths.counts[np.uintp(slot)] = end - slot * _LIST_LENGTH
    for number in range(slot * _LIST_LENGTH, end if leaf else 0):
        entry = paths.lists[np.uintp(number)]
        lanes = (load(_LANE_BITS, 0) & np.uint16(entry >> _LANES_SHIFT)) > np.uint16(0)
        start = (entry >> _PLACE_SHIFT & 0xFFF) * RUN
        store(paths.totals, start, add_where(lanes, load(paths.totals, start), np.uint16(leaf)))
