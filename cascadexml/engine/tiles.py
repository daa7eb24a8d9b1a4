"""A tile: the part of a level that is resized, integrated and scanned while it is in the cache.

All tiles of a cascade have one stride, so its offsets are worked out once, and the memory needed
does not grow with the image.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.features import Interior
from cascadexml.engine.integrals import Integrals, integrate_row, new_integrals
from cascadexml.engine.kernel import helper
from cascadexml.engine.lanes import (
    RUN,
    Lanes,
    convert,
    evens,
    join,
    load,
    mask_bits,
    odds,
    square_root,
    store,
    where,
)
from cascadexml.engine.levels import Size
from cascadexml.engine.pyramid import Resizer, choose_columns, new_resizer, resize_row

_SPAN = (384, 128)  # pixels; larger tiles overlap their neighbours less, smaller ones stay cached


class TileShape(NamedTuple):
    span: Size  # windows' origins lie in this many pixels; a tile is one window larger
    stride: int
    rows: int
    tilted_start: int  # where that plane begins, or 0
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
    integrals: Integrals  # exact, for the judge
    narrow: NDArray[np.uint16]  # their low 16 bits and then each window's spread, for the screen
    resizer: Resizer
    pixel_rows: NDArray[np.uint8]  # the last two


def tile_shape(window: Size, tilted: bool) -> TileShape:
    span = (max(_SPAN[0], window[0] // 16 * 32), max(_SPAN[1], window[1] * 2))
    # An odd number of cache lines per row spreads a window's rows over the cache.
    stride = (-(-(span[0] + window[0] + RUN) // 32) | 1) * 32
    rows = span[1] + window[1]
    return TileShape(span, stride, rows, tilted * stride * rows, (1 + tilted) * stride * rows)


def new_tile(shape: TileShape, image_width: int) -> Tile:
    return Tile(
        new_integrals(shape.stride, shape.rows, shape.tilted_start > 0),
        np.zeros(shape.spread_start + shape.stride * shape.span[1], np.uint16),
        new_resizer(shape.stride, image_width),
        np.zeros((2, shape.stride), np.uint8),
    )


@helper
def fill_tile(tile: Tile, grey: NDArray[np.uint8], place: Place, window: Size, haar: bool) -> None:
    """Resize and integrate the pixels under the place's windows."""
    width = (place.columns - 1) * place.step + window[0]
    height = (place.rows - 1) * place.step + window[1]
    span = choose_columns(tile.resizer, grey.shape[1], place.level_size[0], place.x, width)
    integrals = tile.integrals
    for y in range(height):
        pixels = tile.pixel_rows[y & 1]
        resize_row(grey, tile.resizer, span, place.level_size[1], place.y + y, width, pixels)
        integrate_row(integrals, tile.pixel_rows, y, width, y * integrals.stride, haar)
        for plane in range(1 + (integrals.tilted_start > 0)):
            start = plane * integrals.tilted_start + (y + 1) * integrals.stride
            row = tile.narrow[start : start + integrals.stride]
            _narrow_row(integrals.sums[start:], row, width + 1, place.step)


@helper
def _narrow_row(sums: NDArray[Any], row: NDArray[np.uint16], count: int, step: int) -> None:
    """At step 2, even and odd columns are put apart, so that neighbouring windows stay adjacent."""
    for x in range(0, count, 2 * RUN):
        points = convert(join(load(sums, x), load(sums, x + RUN)), np.uint16)
        if step == 1:
            store(row, x, points)
        else:
            store(row, x >> 1, evens(points))
            store(row, (x + len(row)) >> 1, odds(points))


@helper
def measure_run(
    tile: Tile, origin: int, step: int, interior: Interior, scale: float, spreads: NDArray[Any]
) -> int:
    """Write the spreads of a run of windows, and return the bits of those with enough contrast."""
    total = convert(_interior_sums(tile.integrals.sums[origin:], interior, step), np.float64)
    squares = convert(_interior_sums(tile.integrals.squares[origin:], interior, step), np.float64)
    variance = squares * interior.area - total * total
    enough = variance >= interior.least_variance
    spread = square_root(where(enough, convert(variance, np.float32), np.float32(0)))
    rounded = convert(spread * np.float32(scale) + np.float32(0.5), np.int32)
    store(spreads, 0, convert(rounded, np.uint16))
    return mask_bits(enough)


@helper
def _interior_sums(plane: NDArray[Any], interior: Interior, step: int) -> Lanes:
    sums = _adjacent_sums(plane, interior.corners)
    return sums if step == 1 else evens(join(sums, _adjacent_sums(plane[RUN:], interior.corners)))


@helper
def _adjacent_sums(plane: NDArray[Any], corners: NDArray[np.uint32]) -> Lanes:
    top = load(plane, corners[0]) - load(plane, corners[1])
    return top - load(plane, corners[2]) + load(plane, corners[3])
