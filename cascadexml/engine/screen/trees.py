"""The screen's trees of more than one node, in two passes over each part; see `order`.

The first pass puts each node's value in a *slot* of scratch memory. The second picks the leaves.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper
from cascadexml.engine.jit.simd import (
    Integer,
    Lanes,
    add_where,
    broadcast,
    convert,
    load_four,
    load_like,
    spread_four,
    store,
    where,
)
from cascadexml.engine.screen.batch import Batch
from cascadexml.engine.screen.bounds import IS_ROOT, LEFT_IS_NODE, NODE_LENGTH, RIGHT_IS_NODE
from cascadexml.engine.screen.nodes import (
    Screen,
    bar_of,
    corner_count,
    goes_right,
    in_each_form,
    node_value,
    slot_at,
)
from cascadexml.engine.screen.order import LEFT_PAIR, OTHER, RIGHT_PAIR


@helper
def add_trees(
    screen: Screen,
    part: Any,
    batch: Batch,
    slots: NDArray[np.uint16],
    total: Lanes,
) -> Lanes:
    """Add the highest leaf that each window may reach in each tree of a part."""
    in_each_form(_store_values, screen, part, batch, (slots, len(total)))
    starts = part["shape_starts"]
    total = _add_pairs(screen, starts, np.int64(LEFT_PAIR), batch, slots, total)
    total = _add_pairs(screen, starts, np.int64(RIGHT_PAIR), batch, slots, total)
    entry = NODE_LENGTH * np.int64(starts[OTHER])
    while entry < NODE_LENGTH * np.int64(starts[OTHER + 1]):
        total, entry = _add_node(screen, entry, batch, slots, total), entry + NODE_LENGTH
    return total


@helper
def _store_values(
    screen: Screen, part: Any, form: Integer, batch: Batch, target: tuple[NDArray[np.uint16], int]
) -> tuple[NDArray[np.uint16], int]:
    """Put the values of one form's nodes in the slots, from a place on. Returns the next place."""
    node, end = np.int64(part["form_starts"][form]), np.int64(part["form_starts"][form + 1])
    at, (slots, place) = np.int64(part["corner_starts"][form]), target
    while node < end:
        weight, _, _, _ = spread_four(screen.features, 2 * node, batch.deviations)
        stop = at + corner_count(screen, form, node)
        value = node_value(screen, form, weight, at, stop, batch)
        store(slots, place, convert(value, np.uint16))
        node, at, place = node + 1, stop, place + len(value)
    return slots, place


@helper
def _add_pairs(
    screen: Screen,
    starts: NDArray[np.uint32],
    shape: Integer,
    batch: Batch,
    slots: NDArray[np.uint16],
    total: Lanes,
) -> Lanes:
    """Add the pairs of one shape. The total already holds their roots' own leaves."""
    entry, end = NODE_LENGTH * np.int64(starts[shape]), NODE_LENGTH * np.int64(starts[shape + 1])
    sums = convert(total, np.int16)
    while entry != end:  # which lets LLVM count the turns down, in fewer instructions
        slope, difference, _, _ = spread_four(screen.nodes, entry, total)
        root_slope, rise, _, doubt = spread_four(screen.nodes, entry + NODE_LENGTH, total)
        child = goes_right(screen, _in_slot(screen, entry, slots, total), slope, batch)
        value = add_where(child, _in_slot(screen, entry + NODE_LENGTH, slots, total), doubt)
        bar = bar_of(screen, root_slope, batch)
        reached = value > bar if shape == RIGHT_PAIR else bar >= value
        sums = add_where(reached, sums, add_where(child, rise, difference))
        entry += 2 * NODE_LENGTH
    return convert(sums, np.uint16)


@helper
def _add_node(
    screen: Screen, entry: Integer, batch: Batch, slots: NDArray[np.uint16], total: Lanes
) -> Lanes:
    """Find the highest leaf under a node that each window may reach. Its children came earlier.

    A root adds that to the total, and any other node leaves it in its slot for its parent.
    """
    slope, _, _, doubt = spread_four(screen.nodes, entry, total)
    left, right, slot, kind = load_four(screen.nodes, entry + 4)
    on_left = _side(screen, entry, left, kind & LEFT_IS_NODE, batch, slots)
    on_right = _side(screen, entry, right, kind & RIGHT_IS_NODE, batch, slots)
    value = add_where(on_right > on_left, _in_slot(screen, entry, slots, total), doubt)
    best = where(goes_right(screen, value, slope, batch), on_right, on_left)
    if kind & IS_ROOT:
        return total + best
    store(slots, slot * len(total), best)
    return total


@helper
def _side(
    screen: Screen,
    parent: Integer,
    child: Integer,
    is_node: Integer,
    batch: Batch,
    slots: NDArray[np.uint16],
) -> Lanes:
    """The highest leaf that each window may reach on one side of a node."""
    like, entry = batch.deviations, parent - NODE_LENGTH * child
    if not is_node:
        return broadcast(np.uint16(child), like)
    left, _, _, kind = load_four(screen.nodes, entry + 4)
    content = _in_slot(screen, entry, slots, like)
    if kind & (LEFT_IS_NODE | RIGHT_IS_NODE):
        return convert(content, np.uint16)
    slope, difference, _, _ = spread_four(screen.nodes, entry, like)
    is_right = goes_right(screen, content, slope, batch)
    return add_where(is_right, broadcast(np.uint16(left), like), convert(difference, np.uint16))


@helper
def _in_slot(screen: Screen, entry: Integer, slots: NDArray[np.uint16], like: Lanes) -> Lanes:
    return convert(load_like(slots, slot_at(screen, entry) * len(like), like), np.int16)
