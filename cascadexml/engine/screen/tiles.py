"""A tile: the part of a level that is resized, integrated and scanned while it is in the cache.

All tiles of a cascade have one stride, so its offsets are worked out once, and the memory needed
does not grow with the image.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import Interior, Layout
from cascadexml.engine.image.integral import Integrals, integrate_rows, new_integrals
from cascadexml.engine.image.resize import Resizer, new_resizer, resize_part
from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import RUN
from cascadexml.engine.screen.integral16 import (
    LINE,
    LineLayout,
    integrate_lines,
    new_samples,
    sample_lines,
)
from cascadexml.engine.screen.variance import (
    CellSums,
    new_cell_sums,
    sample_deviations,
    slide_deviations,
)
from cascadexml.limits import Size

_SPAN = (640, 256)  # pixels; larger tiles overlap their neighbours less, smaller ones stay cached
WHOLE_TILE = 1 << 60  # see `Tile.integrated`


class TileShape(NamedTuple):
    window: Size
    span: Size  # windows' origins lie in this many pixels; a tile is one window larger
    exact: Layout  # of the judge's integrals
    stride: int  # of the screen's lines
    tilted_start: int  # where that plane of lines begins, or 0
    deviation_start: int
    shift: int = 0  # the low bits that the screen's integrals drop, so that large features fit


class Band(NamedTuple):
    """The rows of windows that one row of tiles holds."""

    level: int  # its index
    top: int  # in the level's pixels
    rows: int


class Place(NamedTuple):
    """Which windows a tile holds: `columns` × `rows` of them, `step` apart from (x, y)."""

    level_size: Size
    x: int
    y: int
    size: Size  # of the pixels that they cover
    columns: int
    rows: int
    step: int
    has_next: bool  # whether another tile follows on the right


class Tile(NamedTuple):
    pixels: NDArray[np.uint8]  # with one more column on the left, and a last row that stays black
    flat_pixels: NDArray[np.uint8]  # the same memory
    lines: NDArray[np.uint16]  # for the screen: 16-bit integrals, and then each window's deviation
    integrals: Integrals  # exact, for the judge; see `doubts`
    integrated: NDArray[np.int64]  # one number: the pixels integrated so far, or WHOLE_TILE
    resizer: Resizer
    cell_sums: CellSums
    samples: NDArray[np.uint16]


def span_for(window: Size, step: int = 2) -> Size:
    """The span of the tiles for a window. Their width is a whole number of steps."""
    return max(_SPAN[0], window[0] // RUN * LINE) // step * step, max(_SPAN[1], window[1] * 2)


def tile_shape(window: Size, tilted: bool, largest_step: int = 2) -> TileShape:
    """The shape of the tiles for windows up to this size."""
    span = span_for(window)
    width, rows = -(-(span[0] + window[0] + 1) // LINE) * LINE, span[1] + window[1]
    # Beyond step 2, each phase of a row may need two lines more than its share. An odd number of
    # cache lines in a row spreads a window's rows over the cache.
    spare_lines = 2 * largest_step * (largest_step > 2) + 1
    exact_stride, stride = width + RUN, 2 * width + spare_lines * LINE
    exact, plane = Layout(exact_stride, tilted * exact_stride * rows), stride * rows
    return TileShape(window, span, exact, stride, tilted * plane, (1 + tilted) * plane)


def new_tile(shape: TileShape) -> Tile:
    columns, rows = shape.exact.stride + RUN, shape.span[1] + shape.window[1]
    pixels = aligned_zeros(rows * columns, np.uint8)
    return Tile(
        pixels.reshape(rows, columns),
        pixels,
        aligned_zeros(shape.deviation_start + shape.stride * shape.span[1], np.uint16),
        new_integrals(shape.exact.stride, rows, shape.tilted_start > 0),
        np.zeros(1, np.int64),
        new_resizer(columns),
        new_cell_sums(columns),
        new_samples(columns),
    )


@helper
def place_of(shape: TileShape, level: Any, band: Band, x: int) -> Place:
    """The place of the tile of a band that starts at x."""
    room, step, (_, y, rows) = level.width - shape.window[0] + 1 - x, level.step, band
    columns = (min(room, shape.span[0]) + step - 1) // step
    size = (columns - 1) * step + shape.window[0], (rows - 1) * step + shape.window[1]
    return Place((level.width, level.height), x, y, size, columns, rows, step, room > shape.span[0])


@routine
def fill_tile(
    tile: Tile,
    shape: TileShape,
    grey: NDArray[np.uint8],
    place: Place,
    interior: Interior,
    is_lbp: bool,
) -> None:
    """Prepare the pixels under the place's windows, and the lines."""
    (width, height), pixels, step = place.size, tile.pixels, place.step
    corner, flat = (place.x - 1, place.y), tile.flat_pixels
    resize_part(
        grey, place.level_size, corner, (width + 1, height), tile.resizer, flat, pixels.shape[1]
    )
    layout, deviations = (
        LineLayout(shape.stride, shape.tilted_start, step),
        tile.lines[shape.deviation_start :],
    )
    # LBP only compares equal areas, so it may count from mid-grey. That lets the screen compare
    # its cells as signed numbers, which is faster.
    zero = 128 * is_lbp
    if shape.shift == 0 and step <= 2:
        tile.integrated[0] = 0
        integrate_lines(layout, tile.lines, pixels, place.size, zero)
    else:
        tile.integrated[0] = WHOLE_TILE
        integrate_rows(tile.integrals, 0, pixels[:height], 1, width)
        sample_lines(
            layout, tile.lines, tile.integrals, place.size, zero, shape.shift, tile.samples
        )
    if not is_lbp and step <= 2:
        slide_deviations(layout, deviations, pixels, place.size, shape.window, tile.cell_sums)
    elif not is_lbp:
        sample_deviations(layout, deviations, tile.integrals, place.size, shape.window, interior)
