"""The screen itself: a bound on one stage's sum, for a batch of windows in 16-bit SIMD lanes.

Where rounding leaves a node's decision in doubt, the screen takes the higher leaf. Its total is
therefore an upper bound, and a window that it rules out is surely out. With negated leaves, the
same code tells which windows surely pass. See `quantise` and `bounds` for the tables.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper, routine
from cascadexml.engine.jit.simd import (
    Bits,
    Integer,
    Lanes,
    add_where,
    broadcast,
    convert,
    if_none,
    load_four,
    load_like,
    mask_bits,
    multiply_high,
    spread_four,
    store,
    where,
)
from cascadexml.engine.screen.batch import Batch, reread
from cascadexml.engine.screen.bounds import IS_ROOT, LEFT_IS_NODE, NODE_LENGTH, RIGHT_IS_NODE
from cascadexml.engine.screen.geometry import CHEQUER, CORNER_COUNTS, HALVED, HALVES, NESTED, STRIPS
from cascadexml.engine.screen.haar import haar_value
from cascadexml.engine.screen.lbp import GRID_CORNERS, lbp_value
from cascadexml.engine.screen.order import FORK, LEFT_PAIR, OTHER, RIGHT_PAIR


class Screen(NamedTuple):
    """The tables of one bound."""

    nodes: NDArray[np.uint16]  # NODE_LENGTH numbers for each, by shape; see `bounds`
    features: NDArray[np.int16]  # each node's weight and number of corners, by form
    stages: NDArray[Any]  # of `bounds.STAGE`
    parts: NDArray[Any]  # of `order.PART`
    factors: NDArray[np.uint16]  # see `quantise.Quantised`
    # None for Haar. That is a different type, so each family is compiled into a kernel of its own.
    code_sets: NDArray[np.uint8] | None


@helper
def may_reach(
    screen: Screen,
    index: int,
    batch: Batch,
    slots: NDArray[np.uint16],
    carried: NDArray[np.uint32],
    first: int,
) -> Bits:
    """The windows whose sum may reach the threshold of a stage.

    `slots` is scratch memory. In a soft cascade, `carried` holds the windows' sums from `first` on,
    and is brought up to date.
    """
    # Two routines, since trees need so many registers that the stumps' loops would run short.
    stage = screen.stages[np.uintp(index)]
    if stage["has_trees"]:
        return _screen_trees(screen, stage, batch, slots, carried, first)
    return _screen_stumps(screen, stage, batch, carried, first)


@routine
def _screen_stumps(
    screen: Screen, stage: Any, batch: Batch, carried: NDArray[np.uint32], first: int
) -> Bits:
    batch, total = reread(batch), broadcast(stage["base"], batch.deviations)
    part = screen.parts[np.uintp(stage["first_part"])]
    total = _in_each_form(_add_stumps, screen, part, batch, total)
    return _reaching(stage, total, carried, first)


@routine
def _screen_trees(
    screen: Screen,
    stage: Any,
    batch: Batch,
    slots: NDArray[np.uint16],
    carried: NDArray[np.uint32],
    first: int,
) -> Bits:
    batch, total = reread(batch), broadcast(stage["base"], batch.deviations)
    index = stage["first_part"]
    while index < stage["stop_part"]:
        part, index = screen.parts[np.uintp(index)], index + 1
        _in_each_form(_store_values, screen, part, batch, (slots, len(total)))
        total = _add_trees(screen, part["shape_starts"], batch, slots, total)
    return _reaching(stage, total, carried, first)


@helper
def _reaching(stage: Any, total: Lanes, carried: NDArray[np.uint32], first: int) -> Bits:
    if not stage["unit"]:
        return mask_bits(total >= np.uint16(stage["least_total"]))
    sums = convert(total, np.uint32) * stage["unit"]
    if stage["continues"]:
        sums = sums + load_like(carried, first, sums)
    store(carried, first, sums)
    return mask_bits(sums >= stage["least_total"])


@helper
def _in_each_form(work: Any, screen: Screen, part: Any, batch: Batch, state: Any) -> Any:
    """Work through a part. Each form has its own loop, so that no branch is left in any."""
    state = work(screen, part, np.int64(HALVES), batch, state)
    if screen.code_sets is None:
        state = work(screen, part, np.int64(NESTED), batch, state)
        state = work(screen, part, np.int64(CHEQUER), batch, state)
        state = work(screen, part, np.int64(HALVED), batch, state)
        state = work(screen, part, np.int64(STRIPS), batch, state)
    return state


@helper
def _add_stumps(screen: Screen, part: Any, form: Integer, batch: Batch, total: Lanes) -> Lanes:
    """Add the stumps of one form. The total already holds their left leaves."""
    node, end = np.int64(part["form_starts"][form]), np.int64(part["form_starts"][form + 1])
    at = np.int64(part["corner_starts"][form])
    while node < end:
        slope, difference, weight, _ = spread_four(screen.nodes, NODE_LENGTH * node, total)
        stop = at + _corner_count(screen, form, node)
        value = node_value(screen, form, weight, at, stop, batch)
        is_right = goes_right(screen, value, slope, batch)
        total = add_where(is_right, total, convert(difference, np.uint16))
        node, at = node + 1, stop
    return total


@helper
def _store_values(
    screen: Screen, part: Any, form: Integer, batch: Batch, target: tuple[NDArray[np.uint16], int]
) -> tuple[NDArray[np.uint16], int]:
    """Put the values of one form's nodes in the slots, from a place on. Returns the next place."""
    node, end = np.int64(part["form_starts"][form]), np.int64(part["form_starts"][form + 1])
    at, (slots, place) = np.int64(part["corner_starts"][form]), target
    while node < end:
        weight = broadcast(screen.features[np.uintp(2 * node)], batch.deviations)
        stop = at + _corner_count(screen, form, node)
        value = node_value(screen, form, weight, at, stop, batch)
        store(slots, place, convert(value, np.uint16))
        node, at, place = node + 1, stop, place + len(value)
    return slots, place


@helper
def _corner_count(screen: Screen, form: Integer, node: Integer) -> Integer:
    fixed = if_none(screen.code_sets, CORNER_COUNTS[form], GRID_CORNERS)
    return fixed or np.int64(screen.features[np.uintp(2 * node + 1)])


@helper
def _add_trees(
    screen: Screen,
    starts: NDArray[np.uint32],
    batch: Batch,
    slots: NDArray[np.uint16],
    total: Lanes,
) -> Lanes:
    """Add the highest leaf that each window may reach in each tree of a part, given the values."""
    total = _add_pairs(screen, starts, np.int64(LEFT_PAIR), batch, slots, total)
    total = _add_pairs(screen, starts, np.int64(RIGHT_PAIR), batch, slots, total)
    entry = NODE_LENGTH * np.int64(starts[FORK])
    while entry < NODE_LENGTH * np.int64(starts[OTHER]):
        on_left = _choose_leaf(screen, entry, batch, slots)
        on_right = _choose_leaf(screen, entry + NODE_LENGTH, batch, slots)
        total = total + _choose_side(
            screen, entry + 2 * NODE_LENGTH, batch, slots, on_left, on_right
        )
        entry += 3 * NODE_LENGTH
    while entry < NODE_LENGTH * np.int64(starts[OTHER + 1]):
        total = _add_node(screen, entry, batch, slots, total)
        entry += NODE_LENGTH
    return total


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
    while entry < end:
        slope, difference, _, _ = spread_four(screen.nodes, entry, total)
        root_slope, rise, _, doubt = spread_four(screen.nodes, entry + NODE_LENGTH, total)
        child = goes_right(screen, _value_of(screen, entry, slots, total), slope, batch)
        value = add_where(child, _value_of(screen, entry + NODE_LENGTH, slots, total), doubt)
        bar = _bar(screen, root_slope, batch)
        reached = value > bar if shape == RIGHT_PAIR else bar >= value
        sums = add_where(reached, sums, add_where(child, rise, difference))
        entry += 2 * NODE_LENGTH
    return convert(sums, np.uint16)


@helper
def _add_node(
    screen: Screen, entry: Integer, batch: Batch, slots: NDArray[np.uint16], total: Lanes
) -> Lanes:
    """A root adds its leaf to the total. Any other node leaves it in its slot for its parent."""
    left, right, slot, kind = load_four(screen.nodes, entry + 4)
    if kind & (LEFT_IS_NODE | RIGHT_IS_NODE):
        on_left = _side(slots, left, kind & LEFT_IS_NODE, total)
        on_right = _side(slots, right, kind & RIGHT_IS_NODE, total)
        best = _choose_side(screen, entry, batch, slots, on_left, on_right)
    else:
        best = _choose_leaf(screen, entry, batch, slots)
    if kind & IS_ROOT:
        return total + best
    store(slots, slot * len(total), best)
    return total


@helper
def _choose_leaf(screen: Screen, entry: Integer, batch: Batch, slots: NDArray[np.uint16]) -> Lanes:
    """The higher leaf that each window may reach, at a node that has two."""
    like = batch.deviations
    slope, difference, _, _ = spread_four(screen.nodes, entry, like)
    is_right = goes_right(screen, _value_of(screen, entry, slots, like), slope, batch)
    left = broadcast(screen.nodes[np.uintp(entry + 4)], like)
    return add_where(is_right, left, convert(difference, np.uint16))


@helper
def _choose_side(
    screen: Screen,
    entry: Integer,
    batch: Batch,
    slots: NDArray[np.uint16],
    on_left: Lanes,
    on_right: Lanes,
) -> Lanes:
    """The same at a parent, given the highest leaves on its two sides."""
    slope, _, _, doubt = spread_four(screen.nodes, entry, on_left)
    value = add_where(on_right > on_left, _value_of(screen, entry, slots, on_left), doubt)
    return where(goes_right(screen, value, slope, batch), on_right, on_left)


@helper
def _side(slots: NDArray[np.uint16], child: Integer, is_node: Integer, like: Lanes) -> Lanes:
    if is_node:
        return load_like(slots, child * len(like), like)
    return broadcast(np.uint16(child), like)


@helper
def _value_of(screen: Screen, entry: Integer, slots: NDArray[np.uint16], like: Lanes) -> Lanes:
    slot = np.int64(screen.nodes[np.uintp(entry + 6)])
    return convert(load_like(slots, slot * len(like), like), np.int16)


@helper
def node_value(
    screen: Screen, form: Integer, weight: Lanes, start: Integer, stop: Integer, batch: Batch
) -> Lanes:
    """The value of the node whose corners lie from `start` to `stop` in the batch's offsets."""
    value_of = if_none(screen.code_sets, haar_value, lbp_value)
    table = if_none(screen.code_sets, screen.factors, screen.code_sets)
    return value_of(form, weight, start, stop, batch, table)


@helper
def goes_right(screen: Screen, value: Lanes, slope: Lanes, batch: Batch) -> Lanes:
    """Which values exceed a node's bar."""
    return value > _bar(screen, slope, batch)


@helper
def _bar(screen: Screen, slope: Lanes, batch: Batch) -> Lanes:
    """For Haar, the bar grows with the standard deviation."""
    return if_none(screen.code_sets, multiply_high(batch.deviations, slope), slope >> 1)
