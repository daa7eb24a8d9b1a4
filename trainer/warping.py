"""Cutting samples out of images: shifted, scaled, turned or in perspective."""

import math

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel

_MOST_TAPS = 6


def box_views(
    boxes: NDArray[np.float64], size: tuple[int, int], angles: NDArray[np.float64] | float = 0.0
) -> NDArray[np.float64]:
    """(..., 3, 3): the views for `warp` that show boxes (..., 4), turned about their centres."""
    x, y, width, height = np.moveaxis(boxes, -1, 0)
    cosine, sine = np.cos(angles), np.sin(angles)
    views = np.zeros((*x.shape, 3, 3))
    views[..., 0, 0], views[..., 0, 1] = cosine * width / size[0], -sine * height / size[1]
    views[..., 1, 0], views[..., 1, 1] = sine * width / size[0], cosine * height / size[1]
    views[..., 0, 2] = x + (width - cosine * width + sine * height) / 2
    views[..., 1, 2] = y + (height - sine * width - cosine * height) / 2
    views[..., 2, 2] = 1
    return views


@kernel
def warp(
    grey: NDArray[np.uint8], views: NDArray[np.float64], smooth: bool, samples: NDArray[np.uint8]
) -> None:
    """Fill each sample with what its view shows of the image, whose edge pixels go on for ever.

    A view maps a sample's (x, y, 1) to the image's, with (0, 0) at the outer corner of the first
    pixel. With `smooth`, a pixel averages the area that it covers. Without, it is interpolated at
    its centre, which is how the detector shrinks an image.
    """
    count, height, width = samples.shape
    for index in range(count):
        view = views[index]
        taps = _taps(view) if smooth else 1
        for row in range(height):
            for column in range(width):
                total = 0.0
                for down in range(taps):
                    for across in range(taps):
                        x, y = column + (across + 0.5) / taps, row + (down + 0.5) / taps
                        depth = view[2, 0] * x + view[2, 1] * y + view[2, 2]
                        image_x = (view[0, 0] * x + view[0, 1] * y + view[0, 2]) / depth
                        image_y = (view[1, 0] * x + view[1, 1] * y + view[1, 2]) / depth
                        total += _interpolate(grey, image_x - 0.5, image_y - 0.5)
                samples[index, row, column] = int(total / (taps * taps) + 0.5)


@helper
def _taps(view: NDArray[np.float64]) -> int:
    """How many points across one of a sample's pixels put one on each of the image's."""
    shrinking = max(abs(view[0, 0]), abs(view[1, 1])) / abs(view[2, 2])
    return max(math.ceil(shrinking - 1e-6), 1) if shrinking < _MOST_TAPS else _MOST_TAPS


@helper
def _interpolate(grey: NDArray[np.uint8], x: float, y: float) -> float:
    last_row, last_column = grey.shape[0] - 1, grey.shape[1] - 1
    x = min(x, last_column) if x > 0 else 0.0  # written so that NaN also lands inside
    y = min(y, last_row) if y > 0 else 0.0
    left, top = int(x), int(y)
    right, bottom = min(left + 1, last_column), min(top + 1, last_row)
    across, down = x - left, y - top
    upper = (1 - across) * float(grey[top, left]) + across * float(grey[top, right])
    lower = (1 - across) * float(grey[bottom, left]) + across * float(grey[bottom, right])
    return (1 - down) * upper + down * lower
