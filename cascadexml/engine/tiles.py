"""A tile: the part of a level that is resized, integrated and scanned while it is in the cache.

All tiles of a cascade have one stride, so its offsets are worked out once, and the memory needed
does not grow with the image.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.features import Interior, Layout
from cascadexml.engine.integrals import Integrals, integrate_row, new_integrals
from cascadexml.engine.kernel import aligned_zeros, helper, routine
from cascadexml.engine.lanes import (
    RUN,
    Lanes,
    convert,
    evens,
    join,
    load,
    mask_bits,
    square_root,
    store,
    where,
)
from cascadexml.engine.levels import Size
from cascadexml.engine.lines import LINE, write_lines
from cascadexml.engine.pyramid import Resizer, choose_columns, new_resizer, resize_row

_SPAN = (512, 128)  # pixels; larger tiles overlap their neighbours less, smaller ones stay cached


class TileShape(NamedTuple):
    window: Size
    span: Size  # windows' origins lie in this many pixels; a tile is one window larger
    exact: Layout  # of the judge's integrals
    stride: int  # of the screen's lines
    tilted_start: int  # where that plane of lines begins, or 0
    spread_start: int


class Place(NamedTuple):
    """Which windows a tile holds: `columns` × `rows` of them, `step` apart from (x, y)."""

    level_size: Size
    x: int
    y: int
    columns: int
    rows: int
    step: int


class Tile(NamedTuple):
    shape: TileShape
    integrals: Integrals  # exact, for the judge
    lines: NDArray[np.uint16]  # their low 16 bits and then each window's spread, for the screen
    resizer: Resizer
    pixel_rows: NDArray[np.uint8]  # the last two


def tile_shape(window: Size, tilted: bool) -> TileShape:
    span = (max(_SPAN[0], window[0] // RUN * LINE), max(_SPAN[1], window[1] * 2))
    width, rows = -(-(span[0] + window[0] + 1) // LINE) * LINE, span[1] + window[1]
    # An odd number of cache lines in a row spreads a window's rows over the cache.
    exact_stride, stride = width + RUN, 2 * width + LINE
    exact, plane = Layout(exact_stride, tilted * exact_stride * rows), stride * rows
    return TileShape(window, span, exact, stride, tilted * plane, (1 + tilted) * plane)


def new_tile(shape: TileShape, image_width: int) -> Tile:
    return Tile(
        shape,
        new_integrals(shape.exact.stride, shape.span[1] + shape.window[1], shape.tilted_start > 0),
        aligned_zeros(shape.spread_start + shape.stride * shape.span[1], np.uint16),
        new_resizer(shape.exact.stride, image_width),
        np.zeros((2, shape.exact.stride), np.uint8),
    )


@routine
def fill_tile(tile: Tile, grey: NDArray[np.uint8], place: Place, haar: bool) -> None:
    """Resize and integrate the pixels under the place's windows."""
    shape, integrals = tile.shape, tile.integrals
    width = (place.columns - 1) * place.step + shape.window[0]
    height = (place.rows - 1) * place.step + shape.window[1]
    columns = choose_columns(tile.resizer, grey.shape[1], place.level_size[0], place.x, width)
    for y in range(height):
        pixels = tile.pixel_rows[y & 1]
        resize_row(grey, tile.resizer, columns, place.level_size[1], place.y + y, width, pixels)
        integrate_row(integrals, tile.pixel_rows, y, width, y * integrals.stride, haar)
        for plane in range(2 if shape.tilted_start else 1):
            sums = integrals.sums[plane * integrals.tilted_start + (y + 1) * integrals.stride :]
            start = plane * shape.tilted_start + (y + 1) * shape.stride
            write_lines(sums, width + 1, place.step, tile.lines, start, shape.stride)


@helper
def measure_run(
    tile: Tile, point: int, origin: int, step: int, interior: Interior, scale: float
) -> int:
    """Write the spreads of a run of windows, and return the bits of those with enough contrast.

    The run's first window is at `point` in the integrals and at `origin` in the lines.
    """
    total = convert(_interior_sums(tile.integrals.sums, point, interior, step), np.float64)
    squares = convert(_interior_sums(tile.integrals.squares, point, interior, step), np.float64)
    variance = squares * interior.area - total * total
    enough = variance >= interior.least_variance
    spread = square_root(where(enough, convert(variance, np.float32), np.float32(0)))
    rounded = convert(spread * np.float32(scale) + np.float32(0.5), np.int32)
    store(tile.lines, tile.shape.spread_start + origin, convert(rounded, np.uint16))
    return mask_bits(enough)


@helper
def _interior_sums(plane: NDArray[Any], point: int, interior: Interior, step: int) -> Lanes:
    sums = _adjacent_sums(plane, point, interior.corners)
    if step == 1:
        return sums
    return evens(join(sums, _adjacent_sums(plane, point + RUN, interior.corners)))


@helper
def _adjacent_sums(plane: NDArray[Any], point: int, corners: NDArray[np.uint32]) -> Lanes:
    top = load(plane, point + corners[0]) - load(plane, point + corners[1])
    return top - load(plane, point + corners[2]) + load(plane, point + corners[3])
