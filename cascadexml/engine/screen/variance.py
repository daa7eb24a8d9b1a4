"""Variance normalisation for the screen: each window's standard deviation, in 16 bits.

The sums of pixels and of their squares slide down a tile. They are kept per *cell*: one column of
pixels, or two where windows begin and end on pairs.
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
    """Each cell's sums over the height of the windows' interiors. They wrap as cv2's do."""

    pixels: NDArray[np.int32]
    squares: NDArray[np.int32]
    running_pixels: NDArray[np.int32]  # of all cells up to and including each
    running_squares: NDArray[np.int32]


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
    for y in range(1, size[1] - 1):
        top = y + 2 - window[1]  # of the windows whose interiors end on this row
        _slide_down(sums, cells, cell, pixels[y], pixels[top if top > 0 else -1])
        if top >= 0 and top & (step - 1) == 0:
            _add_across(sums, cells)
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
    sums: CellSums, cells: int, width: int, entering: NDArray[np.uint8], leaving: NDArray[np.uint8]
) -> None:
    """Add one row of pixels to cells of this width, and take another away."""
    cell = 0
    while cell < cells:
        # The squares change by the difference of the pixels times their sum.
        if width == 1:
            new, old = (
                convert(load(entering, cell), np.int16),
                convert(load(leaving, cell), np.int16),
            )
            pixels = convert(new - old, np.int32)
            squares = pixels * convert(new + old, np.int32)
        else:
            newer, older = _pairs(entering, cell), _pairs(leaving, cell)
            pixels, squares = (
                add_pairs(newer - older),
                multiply_add_pairs(newer - older, newer + older),
            )
        store(sums.pixels, cell, load(sums.pixels, cell) + pixels)
        store(sums.squares, cell, load(sums.squares, cell) + squares)
        cell += RUN


@helper
def _pairs(row: NDArray[np.uint8], cell: int) -> Lanes:
    """The pixels of RUN cells that are two wide."""
    return convert(load_like(row, 2 * cell, zeros(np.uint8, LINE)), np.int16)


@helper
def _add_across(sums: CellSums, cells: int) -> None:
    """Bring the running sums up to date."""
    pixels = squares = zeros(np.int32, RUN)
    for cell in range(0, cells, RUN):
        more_pixels = running_sum(load(sums.pixels, cell))
        more_squares = running_sum(load(sums.squares, cell))
        store(sums.running_pixels, cell, pixels + more_pixels)
        store(sums.running_squares, cell, squares + more_squares)
        pixels, squares = (
            pixels + last_everywhere(more_pixels),
            squares + last_everywhere(more_squares),
        )


@helper
def _deviations(sums: CellSums, window: Size, step: int, cell: int, column: int) -> Lanes:
    """The deviations of the run of windows from `column` on."""
    total = convert(_interiors(sums.running_pixels, window, step, cell, column), np.float32)
    squares = convert(_interiors(sums.running_squares, window, step, cell, column), np.uint32)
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
