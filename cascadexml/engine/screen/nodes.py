"""The screen's tables, and what it does with one node in either family."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper
from cascadexml.engine.jit.simd import (
    Integer,
    Lanes,
    if_none,
    multiply_high,
)
from cascadexml.engine.screen.batch import Batch
from cascadexml.engine.screen.geometry import CHEQUER, CORNER_COUNTS, HALVED, HALVES, NESTED, STRIPS
from cascadexml.engine.screen.haar import haar_value
from cascadexml.engine.screen.lbp import GRID_CORNERS, lbp_value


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
def in_each_form(work: Any, screen: Screen, part: Any, batch: Batch, state: Any) -> Any:
    """Work through a part. Each form has its own loop, so that no branch is left in any."""
    state = work(screen, part, np.int64(HALVES), batch, state)
    if screen.code_sets is None:
        state = work(screen, part, np.int64(NESTED), batch, state)
        state = work(screen, part, np.int64(CHEQUER), batch, state)
        state = work(screen, part, np.int64(HALVED), batch, state)
        state = work(screen, part, np.int64(STRIPS), batch, state)
    return state


@helper
def corner_count(screen: Screen, form: Integer, node: Integer) -> Integer:
    return fixed_corners(screen, form) or np.int64(screen.features[np.uintp(2 * node + 1)])


@helper
def fixed_corners(screen: Screen, form: Integer) -> Integer:
    """How many corners every node of a form has, or 0 if that varies."""
    return np.int64(if_none(screen.code_sets, CORNER_COUNTS[form], GRID_CORNERS))


@helper
def slot_at(screen: Screen, entry: Integer) -> Integer:
    """The slot of the node whose numbers start at an entry of `Screen.nodes`."""
    return np.int64(screen.nodes[np.uintp(entry + 6)])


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
    return value > bar_of(screen, slope, batch)


@helper
def bar_of(screen: Screen, slope: Lanes, batch: Batch) -> Lanes:
    """For Haar, the bar grows with the standard deviation."""
    return if_none(screen.code_sets, multiply_high(batch.deviations, slope), slope >> 1)
