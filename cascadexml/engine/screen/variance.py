"""Variance normalisation for the screen: each window's standard deviation, in 16 bits.

The sums of pixels and of their squares slide down a tile. They are kept per *cell*: one pixel, or
2 × 2 where windows begin and end on pairs of columns.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import Interior, interior_of, window_norm
from cascadexml.engine.image.integral import Integrals
from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Lanes,
    add_pairs,
    convert,
    evens,
    join,
    last_everywhere,
    load,
    load_like,
    multiply_add_pairs,
    running_sum,
    square_root,
    store,
    where,
    zeros,
)
from cascadexml.engine.screen.integral16 import LINE, LineLayout, origin_of
from cascadexml.limits import Size

MOST_DEVIATION = 32_760  # of a half black, half white window
# How far a deviation can be from `deviation_scale × √variance`. Rounding to a whole number gives
# 0.5. The variance is the difference of two float32s, which have been rounded five times in all.
# Once scaled, each is at most (2 × MOST_DEVIATION)², so the difference errs by at most
# 5 × 2**-24 × 65,520² = 1,280. The root divides that by twice the deviation, which the contrast
# test keeps above 2,560. That gives 0.25, and the last four roundings add less than 0.01.
DEVIATION_ERROR = 0.8


class CellSums(NamedTuple):
    """Sums over the height of the windows' interiors, of all cells up to and including each.

    They wrap as cv2's do.
    """

    pixels: NDArray[np.int32]
    squares: NDArray[np.int32]


def new_cell_sums(columns: int) -> CellSums:
    return CellSums(*(aligned_zeros(columns + 2 * RUN, np.int32) for _ in CellSums._fields))


@helper
def deviation_scale(window: Size) -> float:
    """The factor that makes the square root of cv2's variance fill 16 bits."""
    return MOST_DEVIATION / (127.5 * (window[0] - 2) * (window[1] - 2))


def least_deviations(window: Size) -> tuple[int, int]:
    """The least deviations that may pass cv2's contrast test, and that surely do."""
    least = math.sqrt(interior_of(window, 0).least_variance) * deviation_scale(window)
    return math.ceil(least - DEVIATION_ERROR), math.ceil(least + DEVIATION_ERROR)


@routine
def slide_deviations(
    layout: LineLayout,
    plane: NDArray[np.uint16],
    pixels: NDArray[np.uint8],
    size: Size,
    window: Size,
    sums: CellSums,
) -> None:
    """Write each window's deviation at its origin in the plane. The step must be 1 or 2."""
    step, cell = layout.step, 1 if window[0] % 2 else layout.step
    cells, columns = (size[0] + cell - 1) // cell, (size[0] - window[0]) // step + 1
    for first in range(0, cells, RUN):
        store(sums.pixels, first, zeros(np.int32, RUN))
        store(sums.squares, first, zeros(np.int32, RUN))
    # The rows of cells are laid so that one ends where the first interior does.
    for y in range((window[1] - 3) % cell + 1, size[1] - 1, cell):
        top = y + 2 - window[1]  # of the windows whose interiors end on this row
        _slide_down(sums, cells, cell, pixels, y, top)
        if top >= 0 and top & (step - 1) == 0:
            for column in range(0, columns, RUN):
                deviations = _deviations(sums, window, step, cell, column)
                store(plane, top * layout.stride + 2 * column, deviations)


@helper
def sample_deviations(
    layout: LineLayout,
    plane: NDArray[np.uint16],
    integrals: Integrals,
    size: Size,
    window: Size,
    interior: Interior,
) -> None:
    """The same from exact integrals, one window at a time, for any step."""
    scale = deviation_scale(window)
    for y in range(0, size[1] - window[1] + 1, layout.step):
        for column in range((size[0] - window[0]) // layout.step + 1):
            norm = window_norm(integrals, y * integrals.stride + column * layout.step, interior)
            plane[origin_of(layout.stride, y, column)] = (
                int(scale / float(norm) + 0.5) if norm else 0
            )


@helper
def _slide_down(
    sums: CellSums, cells: int, side: int, pixels: NDArray[np.uint8], entering: int, leaving: int
) -> None:
    """Add the row of cells that ends with one row of pixels, and take another such row away."""
    new, old = pixels[_row(entering)], pixels[_row(leaving)]
    cell, before = 0, (zeros(np.int32, RUN), zeros(np.int32, RUN))
    # The squares change by the difference of the pixels times their sum.
    if side == 1:
        while cell < cells:
            added, taken = convert(load(new, cell), np.int16), convert(load(old, cell), np.int16)
            squares = convert(added - taken, np.int32) * convert(added + taken, np.int32)
            before, cell = _add_across(sums, cell, added - taken, squares, before), cell + RUN
    else:
        newer, older = pixels[_row(entering - 1)], pixels[_row(leaving - 1)]
        while cell < cells:
            lower, lower_squares = _pair_changes(new, old, cell)
            upper, upper_squares = _pair_changes(newer, older, cell)
            changes = convert(add_pairs(lower + upper), np.int16)
            before = _add_across(sums, cell, changes, lower_squares + upper_squares, before)
            cell += RUN


@helper
def _row(y: int) -> int:
    """A row of the tile, or the black one at the end if no interior reaches so high."""
    return y if y > 0 else -1


@helper
def _pair_changes(new: NDArray[np.uint8], old: NDArray[np.uint8], cell: int) -> tuple[Lanes, Lanes]:
    """In RUN cells that are two wide: the change of each pixel, and of each cell's squares."""
    added = convert(load_like(new, 2 * cell, zeros(np.uint8, LINE)), np.int16)
    taken = convert(load_like(old, 2 * cell, zeros(np.uint8, LINE)), np.int16)
    return added - taken, multiply_add_pairs(added - taken, added + taken)


@helper
def _add_across(
    sums: CellSums, cell: int, pixels: Lanes, squares: Lanes, before: tuple[Lanes, Lanes]
) -> tuple[Lanes, Lanes]:
    """Add the changes of RUN cells, given those of all the cells before. Returns those of all."""
    pixels = convert(running_sum(pixels), np.int32) + before[0]
    squares = running_sum(squares) + before[1]
    store(sums.pixels, cell, load(sums.pixels, cell) + pixels)
    store(sums.squares, cell, load(sums.squares, cell) + squares)
    return last_everywhere(pixels), last_everywhere(squares)


@helper
def _deviations(sums: CellSums, window: Size, step: int, cell: int, column: int) -> Lanes:
    """The deviations of the run of windows from `column` on."""
    total = convert(_interiors(sums.pixels, window, step, cell, column), np.float32)
    squares = convert(_interiors(sums.squares, window, step, cell, column), np.uint32)
    area = np.float32((window[0] - 2) * (window[1] - 2))
    variance = convert(squares, np.float32) * area - total * total
    root = square_root(where(variance > np.float32(0), variance, np.float32(0)))
    deviation = root * np.float32(deviation_scale(window)) + np.float32(0.5)
    return convert(convert(deviation, np.int32), np.uint16)


@helper
def _interiors(
    running: NDArray[np.int32], window: Size, step: int, cell: int, column: int
) -> Lanes:
    # Cell 0 begins with the pixel to the left of the tile's first window.
    if cell == 2:
        return _differences(running, column, window[0] // 2 - 1)
    first = _differences(running, column * step + 1, window[0] - 2)
    if step == 1:
        return first
    return evens(join(first, _differences(running, column * step + 1 + RUN, window[0] - 2)))


@helper
def _differences(running: NDArray[np.int32], cell: int, distance: int) -> Lanes:
    return load(running, cell + distance) - load(running, cell)
