"""The first stages of an LBP cascade, run on every window of a tile while most runs are alive.

Windows that lie one cell's height apart share two of their three rows of cells. A *sweep* takes
one feature down a column of windows in such strides, and so reads 4 corners a window, not 16.

So that a byte serves each window, a sweep adds up *losses*: how far each stump's leaf is below its
better one. They are scaled so that a window fails at _FATAL_LOSS, and rounded down.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Integer,
    Lanes,
    add_saturating,
    convert,
    count_bits,
    halves,
    if_none,
    if_wide,
    join,
    load_four,
    load_like,
    load_parts,
    mask_bits,
    push_bits,
    reinterpret,
    store,
    where,
    zeros,
)
from cascadexml.engine.screen.bounds import NODE_LENGTH
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.lbp import (
    GRID_CORNERS,
    Three,
    begin_codes,
    code_set_at,
    first_bits,
    in_code_set,
    row_bits,
)
from cascadexml.engine.screen.nodes import Screen
from cascadexml.engine.screen.tiles import Place, TileShape

_LINE_STARTS = np.array([0, LINE], np.uint32)
_FATAL_LOSS = 255


class Sweeps(NamedTuple):
    codes: NDArray[np.uint16]  # of one column of windows, row by row
    losses: NDArray[np.uint16]  # of the same: low bytes for one row, and high bytes for the next
    alive: NDArray[np.uint16]  # of the whole tile: by origin // LINE, a bit for each window


def new_sweeps(shape: TileShape) -> Sweeps:
    codes, losses = aligned_zeros(2 * (shape.span[1] + 1) * LINE, np.uint16).reshape(2, -1)
    return Sweeps(codes, losses, np.zeros(shape.stride // LINE * shape.span[1], np.uint16))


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
    stage, width = screen.stages[np.uintp(index)], len(_column())
    fatal = 1 - np.int64(stage["least_total"])
    for node in range(stage["start"], stage["stop"]):
        left, right, _, _ = load_four(screen.nodes, NODE_LENGTH * node + 4)
        fatal += max(left, right)
    live_lines, windows, apart = 0, 0, place.step * stride // LINE
    for column in range(0, place.columns, width):
        for row in range(0, place.rows, 2):
            store(sweeps.losses, row // 2 * width, _column())
        for node in range(stage["start"], stage["stop"]):
            at = GRID_CORNERS * node
            _sweep_codes(lines[2 * column :], offsets, at, stride, place, sweeps.codes)
            _add_losses(screen, node, at, max(fatal, np.int64(1)), place.rows, sweeps)
        alive, inside = sweeps.alive[column // RUN :], (1 << min(place.columns - column, width)) - 1
        counts = _mark(sweeps.losses, place.rows, inside, index == 0, alive, apart)
        live_lines, windows = live_lines + counts[0], windows + counts[1]
    return live_lines, windows


@routine
def _mark(
    losses: NDArray[np.uint16],
    rows: int,
    inside: int,
    is_first: bool,
    alive: NDArray[np.uint16],
    apart: int,
) -> tuple[int, int]:
    """Keep a column's windows that have not lost too much. Returns the lines and windows left.

    In `alive`, the lines of neighbouring rows are `apart`.
    """
    like, live_lines, windows = _column(), 0, 0
    for row in range(rows):
        own = load_like(losses, row // 2 * len(like), like) >> row % 2 * 8 & 255
        possible = inside & ~mask_bits(own == _FATAL_LOSS)
        for part in range(len(like) // RUN):
            line = np.uintp(row * apart + part)
            bits = possible >> part * RUN & (0xFFFF if is_first else np.int64(alive[line]))
            alive[line] = bits
            live_lines, windows = live_lines + int(bits != 0), windows + count_bits(bits)
    return live_lines, windows


@helper
def _column() -> Lanes:
    """As many lanes as a column is wide: the windows of one line, or of two."""
    return if_wide(zeros(np.uint16, LINE), zeros(np.uint16, RUN))


@routine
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
                begun = begin_codes(first_bits(upper, middle))
                edge, upper = _next_cells(points, start + cell_stride, corners, edge)
                store(codes, index, push_bits(begun, row_bits(middle[1], upper)))
                start, index = start + 2 * cell_stride, index + rows_apart * width
        else:
            edge, middle = _next_cells(points, start, corners, edge)
            begun = begin_codes(first_bits(upper, middle))
            while index < place.rows * width:
                start += cell_stride
                edge, lower = _next_cells(points, start, corners, edge)
                store(codes, index, push_bits(begun, row_bits(middle[1], lower)))
                begun = begin_codes(first_bits(middle, lower))
                middle, index = lower, index + rows_apart * width


@helper
def _add_losses(
    screen: Screen, node: int, at: Integer, fatal: Integer, rows: int, sweeps: Sweeps
) -> None:
    """Add a stump's losses to a column's, given its codes. A loss of `fatal` fails the stage."""
    left, right, _, _ = load_four(screen.nodes, NODE_LENGTH * node + 4)
    is_exact = screen.nodes[np.uintp(NODE_LENGTH * node)] == 0  # see `quantise`
    loss = np.uint8(min(abs(left - right) * _FATAL_LOSS // fatal, _FATAL_LOSS) * is_exact)
    going_right = code_set_at(if_none(screen.code_sets, None, screen.code_sets), at)
    better = going_right ^ 255 * (left > right)
    like = _column()
    for index in range(0, (rows + 1) // 2 * len(like), len(like)):
        first, second = halves(load_like(sweeps.codes, 2 * index, join(like, like)))
        lost = where(in_code_set(better, first, second) == 0, loss, np.uint8(0))
        before = reinterpret(load_like(sweeps.losses, index, like), np.uint8)
        store(sweeps.losses, index, reinterpret(add_saturating(before, lost), np.uint16))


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
