"""How far to pad an image, for objects that its edge cuts.

Large boxes need a wide margin, but nearly all the work is on small ones. So the sizes are searched
in a few bands, each with only the margin that its own boxes need.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.image.pyramid import plan_scales, scaled
from cascadexml.limits import Size, check_pixel_count
from cascadexml.options import DetectOptions

_BAND_RATIO = 3  # of a band's largest box to its smallest


def padded_bands(
    grey: NDArray[np.uint8], windows: Sequence[Size], options: DetectOptions
) -> list[tuple[NDArray[np.uint8], DetectOptions]]:
    """The image with each band's margin, and the options that search that band's sizes."""
    if not (options.padding and grey.size):
        return [(grey, options)]
    bands = _plan_bands((grey.shape[1], grey.shape[0]), windows, options)
    widest = bands[-1][0]
    padded = _with_edges_repeated(grey, widest)
    (height, width), cuts = padded.shape, [(widest - margin, band) for margin, band in bands]
    return [(padded[cut : height - cut, cut : width - cut], band) for cut, band in cuts]


def _with_edges_repeated(grey: NDArray[np.uint8], margin: int) -> NDArray[np.uint8]:
    """As `np.pad` does it, which takes twice as long."""
    bottom, right = grey.shape[0] + margin, grey.shape[1] + margin
    check_pixel_count(right + margin, bottom + margin)
    padded = np.empty((bottom + margin, right + margin), np.uint8)
    rows = padded[margin:bottom]
    rows[:, :margin], rows[:, margin:right], rows[:, right:] = grey[:, :1], grey, grey[:, -1:]
    padded[:margin], padded[bottom:] = rows[0], rows[-1]
    return padded


@lru_cache(64)  # frames come in few sizes
def _plan_bands(
    image_size: Size, windows: Sequence[Size], options: DetectOptions
) -> list[tuple[int, DetectOptions]]:
    """Each band's margin in pixels, and its options, from the smallest boxes up."""
    margin = math.ceil(options.padding * _largest_box(image_size, windows, options))
    # Voters have different sizes of box, and turning an image again costs more than bands save.
    if len(windows) > 1 or options.angles:
        return [(margin, options)]
    padded_size = image_size[0] + 2 * margin, image_size[1] + 2 * margin
    ladder = options.scale_factor, options.min_size, options.max_size
    largest: dict[int, Size] = {}  # each band's largest box
    for scale in plan_scales(padded_size, windows[0], *ladder):
        width, height = (int(scaled(side, scale)) for side in windows[0])
        largest[int(math.log(width / windows[0][0], _BAND_RATIO))] = width, height
    margins = [min(math.ceil(options.padding * max(box)), margin) for box in largest.values()]
    if len(margins) < 2:
        return [(min(margins, default=margin), options)]
    # The bands share out all widths, so no level is lost however its family rounds the boxes.
    least_width, least_height = options.min_size or (0, 0)
    most_width, most_height = _max_size(options) or padded_size
    widths = [least_width - 1, *(width for width, _ in [*largest.values()][:-1]), most_width]
    bands = [
        replace(options, min_size=(below + 1, least_height), max_size=(width, most_height))
        for below, width in pairwise(widths)
    ]
    return list(zip(margins, bands, strict=True))


def _largest_box(image_size: Size, windows: Sequence[Size], options: DetectOptions) -> float:
    """The longest side of any box that fits the image and the search."""
    room = np.minimum(image_size, _max_size(options) or image_size)
    return max(float((room / window).min()) * max(window) for window in windows)


def _max_size(options: DetectOptions) -> Size | None:
    """As in cv2, a side of 0 means that there is no limit."""
    return options.max_size if options.max_size and all(options.max_size) else None
