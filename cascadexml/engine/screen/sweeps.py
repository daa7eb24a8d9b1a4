"""The first stages of an LBP cascade, run on every window of a tile while most runs are alive.

Windows that lie one cell's height apart share two of their three rows of cells. A *sweep* takes
one feature down a column of windows in such strides, and so reads 4 corners a window, not 16.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Integer,
    Lanes,
    add_where,
    broadcast,
    convert,
    count_bits,
    halves,
    high_bytes_of,
    if_none,
    if_wide,
    join,
    load_four,
    load_like,
    load_parts,
    mask_bits,
    store,
    zeros,
)
from cascadexml.engine.screen.bounds import NODE_LENGTH
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.lbp import GRID_CORNERS, Three, below_centre, code_set_at, in_code_set
from cascadexml.engine.screen.stage import Screen
from cascadexml.engine.screen.tiles import Place, TileShape

_LINE_STARTS = np.array([0, LINE], np.uint32)


class Sweeps(NamedTuple):
    codes: NDArray[np.uint16]  # of one column of windows, row by row
    totals: NDArray[np.uint16]
    alive: NDArray[np.uint16]  # of the whole tile: by origin // LINE, a bit for each window


def new_sweeps(shape: TileShape) -> Sweeps:
    codes, totals = aligned_zeros(2 * (shape.span[1] + 1) * LINE, np.uint16).reshape(2, -1)
    return Sweeps(codes, totals, np.zeros(shape.stride // LINE * shape.span[1], np.uint16))


@routine
def sweep_stage(
    screen: Screen,
    index: int,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    stride: int,
    place: Place,
    sweeps: Sweeps,
) -> tuple[int, int]:
    """Keep the windows that may pass a stage of stumps. Returns the lines and windows left."""
    stage, like = screen.stages[np.uintp(index)], _column()
    live_lines = windows = 0
    for column in range(0, place.columns, len(like)):
        for row in range(place.rows):
            store(sweeps.totals, row * len(like), broadcast(stage["base"], like))
        at = stage["first_corner"]
        for node in range(stage["start"], stage["stop"]):
            _sweep_codes(lines[2 * column :], offsets, at, stride, place, sweeps.codes)
            _add_stump(screen, node, at, place.rows * len(like), sweeps)
            at += GRID_CORNERS
        inside, line = (1 << min(place.columns - column, len(like))) - 1, column // RUN
        for row in range(place.rows):
            totals = load_like(sweeps.totals, row * len(like), like)
            possible = inside & mask_bits(totals >= np.uint16(stage["least_total"]))
            for part in range(len(like) // RUN):
                before = sweeps.alive[np.uintp(line + part)] if index else np.uint16(0xFFFF)
                bits = (possible >> (part * RUN)) & np.int64(before)
                sweeps.alive[np.uintp(line + part)] = bits
                live_lines, windows = live_lines + int(bits != 0), windows + count_bits(bits)
            line += place.step * stride // LINE
    return live_lines, windows


@helper
def _column() -> Lanes:
    """As many lanes as a column is wide: the windows of one line, or of two."""
    return if_wide(zeros(np.uint16, LINE), zeros(np.uint16, RUN))


@helper
def _sweep_codes(
    points: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    at: Integer,
    stride: int,
    place: Place,
    codes: NDArray[np.uint16],
) -> None:
    """Write one feature's code for each window of a column. The step must be 1 or 2."""
    corners, width = load_four(offsets, at), len(_column())
    cell_stride = int(offsets[np.uintp(at + 4)] - corners[0])  # in bytes, as the corners are
    height = cell_stride // (2 * stride)
    # At step 2, the windows that share cells are two cells apart if the cells' height is odd.
    takes_two = height & (place.step - 1)
    rows_apart = height << takes_two >> (place.step - 1)
    for first in range(min(rows_apart, place.rows)):
        start = 2 * first * place.step * stride
        edge = _widths(points, start, corners)
        edge, upper = _next_cells(points, start + cell_stride, corners, edge)
        start, index = start + 2 * cell_stride, first * width
        if takes_two:
            while index < place.rows * width:
                edge, middle = _next_cells(points, start, corners, edge)
                edge, lower = _next_cells(points, start + cell_stride, corners, edge)
                store(codes, index, high_bytes_of(below_centre(upper, middle, lower)))
                upper, start, index = lower, start + 2 * cell_stride, index + rows_apart * width
        else:
            edge, middle = _next_cells(points, start, corners, edge)
            while index < place.rows * width:
                start += cell_stride
                edge, lower = _next_cells(points, start, corners, edge)
                store(codes, index, high_bytes_of(below_centre(upper, middle, lower)))
                upper, middle, index = middle, lower, index + rows_apart * width


@helper
def _add_stump(screen: Screen, node: int, at: Integer, count: int, sweeps: Sweeps) -> None:
    """Add a stump to the totals of `count` windows, given their codes."""
    bar, difference, _, _ = load_four(screen.nodes, NODE_LENGTH * node)
    code_set = code_set_at(if_none(screen.code_sets, None, screen.code_sets), at)
    two_rows = join(_column(), _column())
    index = 0
    while index < count:
        first, second = halves(load_like(sweeps.codes, index, two_rows))
        is_right = in_code_set(code_set, first, second) > np.int16(bar)
        totals = load_like(sweeps.totals, index, two_rows)
        store(sweeps.totals, index, add_where(is_right, totals, np.uint16(difference)))
        index += len(two_rows)


@helper
def _widths(points: NDArray[np.uint16], start: Integer, corners: tuple[np.int64, ...]) -> Three:
    """The differences between neighbouring corners in one row of a grid."""
    origins = load_like(_LINE_STARTS, 0, if_wide(zeros(np.uint32, 2), zeros(np.uint32, 1)))
    a = convert(load_parts(points, origins, start + corners[0], _column()), np.int16)
    b = convert(load_parts(points, origins, start + corners[1], _column()), np.int16)
    c = convert(load_parts(points, origins, start + corners[2], _column()), np.int16)
    d = convert(load_parts(points, origins, start + corners[3], _column()), np.int16)
    return b - a, c - b, d - c


@helper
def _next_cells(
    points: NDArray[np.uint16], start: Integer, corners: tuple[np.int64, ...], above: Three
) -> tuple[Three, Three]:
    """The widths in the next row of corners, and the cells between it and the row above."""
    below = _widths(points, start, corners)
    return below, (below[0] - above[0], below[1] - above[1], below[2] - above[2])
