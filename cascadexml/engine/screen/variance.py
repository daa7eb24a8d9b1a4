"""Variance normalisation for the screen: each window's standard deviation, in 16 bits.

The sums of pixels and of their squares slide down a tile in each column of cells, and then across
each row of windows. A *cell* is one pixel, or 2 × 2 where windows begin and end on pairs of
columns.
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
    last_everywhere,
    load,
    load_like,
    multiply_add_pairs,
    reinterpret,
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
_WHOLE = np.float32(2**23)  # a float32 of this size has no fraction, and its low bits count in ones


class CellSums(NamedTuple):
    """For each column of cells, the sums over the height of the windows' interiors.

    Each array has two halves, which take turns to hold the latest sums. A half starts with RUN
    zeros, and then comes the cell that lies just left of the first window's interior.
    """

    pixels: NDArray[np.int32]
    squares: NDArray[np.int32]


OldAndNew = tuple[CellSums, CellSums]


def new_cell_sums(columns: int) -> CellSums:
    return CellSums(*(aligned_zeros(2 * (columns + 3 * RUN), np.int32) for _ in CellSums._fields))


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
    cells, half = (size[0] + cell - 1) // cell, len(sums.pixels) // 2
    old, new = sums, CellSums(sums.pixels[half:], sums.squares[half:])
    for first in range(0, cells, RUN):
        store(old.pixels, RUN + first, zeros(np.int32, RUN))
        store(old.squares, RUN + first, zeros(np.int32, RUN))
    # The rows of cells are laid so that one ends where the first interior does.
    for y in range((window[1] - 3) % cell + 1, size[1] - 1 + cell, cell):
        if y < size[1] - 1:
            _slide_down((old, new), cells, cell, pixels, y, y + 2 - window[1])
        # This lags one row behind, since a load that spans two fresh stores must wait for both.
        top = y - cell + 2 - window[1]  # of the windows that the old sums belong to
        if top >= 0 and top & (step - 1) == 0:
            _slide_across(old, plane[top * layout.stride :], size, window, step, cell)
        old, new = new, old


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
    sums: OldAndNew, cells: int, side: int, pixels: NDArray[np.uint8], entering: int, leaving: int
) -> None:
    """Add the row of cells that ends with one row of pixels, and take another such row away."""
    new, old = pixels[_row(entering)], pixels[_row(leaving)]
    cell = 0
    # The squares change by the difference of the pixels times their sum.
    if side == 1:
        while cell < cells:
            added = convert(load(new, cell + 1), np.int16)
            taken = convert(load(old, cell + 1), np.int16)
            changes = convert(added - taken, np.int32)
            _add_changes(sums, cell, changes, changes * convert(added + taken, np.int32))
            cell += RUN
    else:
        newer, older = pixels[_row(entering - 1)], pixels[_row(leaving - 1)]
        while cell < cells:
            lower, lower_squares = _pair_changes(new, old, cell)
            upper, upper_squares = _pair_changes(newer, older, cell)
            _add_changes(sums, cell, add_pairs(lower + upper), lower_squares + upper_squares)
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
def _add_changes(sums: OldAndNew, cell: int, pixels: Lanes, squares: Lanes) -> None:
    (old, new), at = sums, RUN + cell
    store(new.pixels, at, load(old.pixels, at) + pixels)
    store(new.squares, at, load(old.squares, at) + squares)


@helper
def _slide_across(
    sums: CellSums, row: NDArray[np.uint16], size: Size, window: Size, step: int, side: int
) -> None:
    """Write the deviations of a row of windows, given the side of the cells."""
    width, last = (window[0] - 2) >> side - 1, (size[0] - window[0]) >> side - 1  # in cells
    pixels, squares = _before_first(sums.pixels, width), _before_first(sums.squares, width)
    cell = 0
    while cell <= last:
        pixels = _interiors(sums.pixels, cell, width, pixels)
        squares = _interiors(sums.squares, cell, width, squares)
        deviations = _deviations(pixels, squares, window)
        if step == side:
            store(row, 2 * cell, deviations)
        else:  # only every second cell has a window
            store(row, cell - (cell & RUN) // 2, evens(deviations))
        cell += RUN


@helper
def _before_first(sums: NDArray[np.int32], width: int) -> Lanes:
    """Lanes of which the last is the sum of the first `width` cells."""
    total, at = load(sums, width), width - RUN
    while at > 0:
        total, at = total + load(sums, at), at - RUN
    return running_sum(total)


@helper
def _interiors(sums: NDArray[np.int32], cell: int, width: int, before: Lanes) -> Lanes:
    """The sums in a run of windows, given those in the run before. They wrap as cv2's do."""
    changes = load(sums, RUN + cell + width) - load(sums, RUN + cell)
    return running_sum(changes) + last_everywhere(before)


@helper
def _deviations(pixels: Lanes, squares: Lanes, window: Size) -> Lanes:
    total, area = convert(pixels, np.float32), np.float32((window[0] - 2) * (window[1] - 2))
    variance = convert(convert(squares, np.uint32), np.float32) * area - total * total
    root = square_root(where(variance > np.float32(0), variance, np.float32(0)))
    deviation = root * np.float32(deviation_scale(window)) + _WHOLE
    return convert(reinterpret(deviation, np.uint32), np.uint16)
