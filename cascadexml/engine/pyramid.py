"""Resizing as cv2's INTER_LINEAR_EXACT does it, one row of one strip of columns at a time."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel, read_only
from cascadexml.engine.lanes import NEAR, RUN, convert, load, load_near_pairs, load_pairs, store
from cascadexml.engine.levels import Size


class Resizer(NamedTuple):
    """Working memory for one strip of output columns."""

    sources: NDArray[np.uint32]  # per column: its left source pixel, counted from the strip's first
    weights: NDArray[np.int32]  # per column: the share of the pixel to the right, out of 256
    blended: NDArray[np.uint16]  # two source rows mixed, times 256


class Columns(NamedTuple):
    """The source columns that a strip reads."""

    start: int
    length: int
    are_near: bool  # as they are below scale 2


def new_resizer(columns: int, image_width: int) -> Resizer:
    """A resizer for strips of up to `columns` columns."""
    return Resizer(
        np.zeros(columns + RUN, np.uint32),
        np.zeros(columns + RUN, np.int32),
        np.zeros(image_width + RUN, np.uint16),
    )


def resize(grey: NDArray[np.uint8], size: Size) -> NDArray[np.uint8]:
    """The image at `size`."""
    width, height = size
    pixels = np.empty(width * height + RUN, np.uint8)  # a row's last store may run past it
    _resize(read_only(grey), width, height, new_resizer(width, grey.shape[1]), pixels)
    return pixels[: width * height].reshape(height, width)


@kernel
def _resize(
    grey: NDArray[np.uint8], width: int, height: int, resizer: Resizer, pixels: NDArray[np.uint8]
) -> None:
    columns = choose_columns(resizer, grey.shape[1], width, 0, width)
    for y in range(height):
        resize_row(grey, resizer, columns, height, y, width, pixels[y * width :])


@helper
def _source_of(position: int, source_length: int, length: int) -> tuple[int, int]:
    """The source pixel at or before an output position, and the next pixel's share of 256."""
    exact = (1.0 / (length / source_length)) * (position + 0.5) - 0.5
    exact = min(max(exact, 0.0), source_length - 1.0)
    before = math.floor(exact)
    return before, int(np.rint(256 * (exact - before)))


@helper
def choose_columns(
    resizer: Resizer, source_width: int, width: int, first: int, count: int
) -> Columns:
    """Set the resizer up for `count` columns from `first`."""
    start, _ = _source_of(first, source_width, width)
    source = start
    for column in range(count + RUN):
        source, weight = _source_of(first + min(column, count - 1), source_width, width)
        resizer.sources[column] = source - start
        resizer.weights[column] = weight
    are_near = True
    for column in range(0, count, 4):
        are_near &= resizer.sources[column + 3] - resizer.sources[column] <= NEAR
    return Columns(start, min(source + 2, source_width) - start, are_near)


@helper
def _blend(
    upper: NDArray[np.uint8],
    lower: NDArray[np.uint8],
    weight: np.uint16,
    count: int,
    blended: NDArray[np.uint16],
) -> None:
    """Mix the first `count` pixels of two rows, reading nothing past their ends."""
    if len(upper) < RUN:
        for x in range(count):
            blended[x] = upper[x] * (256 - weight) + lower[x] * weight
        return
    for x in range(0, count - RUN, RUN):
        _blend_run(upper, lower, weight, x, blended)
    _blend_run(upper, lower, weight, max(count - RUN, 0), blended)


@helper
def _blend_run(
    upper: NDArray[np.uint8],
    lower: NDArray[np.uint8],
    weight: np.uint16,
    x: int,
    blended: NDArray[np.uint16],
) -> None:
    above, below = convert(load(upper, x), np.uint16), convert(load(lower, x), np.uint16)
    store(blended, x, above * (256 - weight) + below * weight)


@helper
def resize_row(
    grey: NDArray[np.uint8],
    resizer: Resizer,
    columns: Columns,
    height: int,
    y: int,
    count: int,
    pixels: NDArray[np.uint8],
) -> None:
    """Write the chosen columns of output row `y`."""
    # Nothing is rounded between the axes, so the one that vectorises fully can go first.
    source, weight = _source_of(y, grey.shape[0], height)
    upper = grey[source, columns.start :]
    lower = grey[min(source + 1, grey.shape[0] - 1), columns.start :]
    _blend(upper, lower, np.uint16(weight), columns.length, resizer.blended)
    for x in range(0, count, RUN):
        if columns.are_near:
            pairs = load_near_pairs(resizer.blended, resizer.sources, x)
        else:
            pairs = load_pairs(resizer.blended, resizer.sources, x)
        left, right = convert(pairs & 0xFFFF, np.int32), convert(pairs >> 16, np.int32)
        mixed = (left << 8) + (right - left) * load(resizer.weights, x)
        store(pixels, x, convert((mixed + 32768) >> 16, np.uint8))
