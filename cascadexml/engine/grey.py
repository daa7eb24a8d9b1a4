"""Colour to grey, by cv2's formula."""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel, read_only


def to_grey(image: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The (h, w) grey image of a BGR or BGRA image with any strides."""
    height, width, channels = image.shape
    grey = np.empty((height, width), np.uint8)
    _convert(read_only(image).reshape(-1), channels, grey.reshape(-1))
    return grey


@kernel
def _convert(colors: NDArray[np.uint8], channels: int, grey: NDArray[np.uint8]) -> None:
    # With the number of channels a constant, the compiler vectorises the loop.
    if channels == 3:
        _weigh_channels(colors, 3, grey)
    else:
        _weigh_channels(colors, 4, grey)


@helper
def _weigh_channels(colors: NDArray[np.uint8], channels: int, grey: NDArray[np.uint8]) -> None:
    for pixel in range(len(grey)):
        blue = np.uint32(colors[np.uintp(channels * pixel)])
        green = np.uint32(colors[np.uintp(channels * pixel + 1)])
        red = np.uint32(colors[np.uintp(channels * pixel + 2)])
        grey[pixel] = np.uint32(3735 * blue + 19235 * green + 9798 * red + 16384) >> 15
