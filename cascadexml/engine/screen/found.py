"""Turn the marks of a band's tiles into a list of windows, in the order that cv2 visits them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.windows import Windows
from cascadexml.engine.image.pyramid import scaled
from cascadexml.engine.jit.decorators import direct_kernel, helper
from cascadexml.engine.jit.simd import RUN, load_four, lowest_bit, store, zeros
from cascadexml.engine.screen.batch import lane_bit
from cascadexml.engine.screen.confirm import Passed
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.tiles import Band, TileShape

SHARED_NUMBERS = 4


class Found(NamedTuple):
    """The windows that are found in one round. Each thread fills an equal share of the list."""

    places: NDArray[np.int32]  # (n, 3): level, x, y
    scores: NDArray[np.float64]
    boxes: NDArray[np.int32]
    bands: NDArray[np.int64]  # (n, 2): where each band's windows start and stop in the list
    # For each thread, `confirm.Passed` of its current band, tile after tile. The bits are zero
    # between bands.
    passed_bits: NDArray[np.uint16]
    passed_scores: NDArray[np.float64]
    shared: NDArray[np.int64]  # what the threads tell each other; see `bands`


def new_found(windows: int, bands: int, threads: int, lines: int) -> Found:
    """Room for each thread to find `windows`, and then to take one more band of this many lines.

    Little of it is usually touched.
    """
    count = threads * (windows + lines * RUN)
    return Found(
        np.empty((count, 3), np.int32),
        np.empty(count),
        np.empty((count, 4), np.int32),
        np.empty((bands + threads, 2), np.int64),
        np.zeros((threads, lines), np.uint16),
        np.empty((threads, lines * RUN)),
        np.zeros(SHARED_NUMBERS, np.int64),
    )


def windows_of(found: Found, band_count: int, count: int) -> Windows:
    """A copy of the round's `count` windows, in the order of their bands."""
    places, scores, boxes = (
        np.empty((3, count), np.int32),
        np.empty(count),
        np.empty((count, 4), np.int32),
    )
    _copy_bands(found, band_count, places, scores, boxes)
    return Windows(places[0], places[1], places[2], scores, boxes)


@direct_kernel
def _copy_bands(
    found: Found,
    band_count: int,
    places: NDArray[np.int32],
    scores: NDArray[np.float64],
    boxes: NDArray[np.int32],
) -> None:
    target = np.uintp(0)
    for band in range(band_count):
        for source in range(np.uintp(found.bands[band, 0]), np.uintp(found.bands[band, 1])):
            for field in range(3):
                places[field, target] = found.places[source, field]
            for side in range(4):
                boxes[target, side] = found.boxes[source, side]
            scores[target] = found.scores[source]
            target += np.uintp(1)


@helper
def list_band(
    found: Found, count: int, marks: Passed, shape: TileShape, level: Any, band: Band
) -> int:
    """Move the marked windows of a band to the list, from `count` on; return where they stop."""
    index, top, rows = band
    scale, step, room = level.scale, level.step, level.width - shape.window[0] + 1
    width, height = scaled(shape.window[0], scale), scaled(shape.window[1], scale)
    for y in range(top, top + rows * step, step):
        box_y = scaled(y, scale)
        for tile, tile_x in enumerate(range(0, room, shape.span[0])):
            line = (tile * rows * step + y - top) * (shape.stride // LINE)
            for line_x in range(tile_x, min(tile_x + shape.span[0], room), 4 * RUN * step):
                # Four lines at a time, since the end of each loop over bits is mispredicted.
                a, b, c, d = load_four(marks.bits, line)
                store(marks.bits, line, zeros(np.uint16, 4))
                bits = np.int64(d) << 48 | c << 32 | b << 16 | a
                while bits:
                    lane, at = lowest_bit(bits), np.uintp(count)
                    x = line_x + lane * step
                    found.places[at, 0], found.places[at, 1], found.places[at, 2] = index, x, y
                    found.boxes[at, 0], found.boxes[at, 1] = scaled(x, scale), box_y
                    found.boxes[at, 2], found.boxes[at, 3] = width, height
                    found.scores[at] = marks.scores[np.uintp(line * RUN + lane)]
                    count += 1
                    bits ^= lane_bit(lane)
                line += 4
    return count
