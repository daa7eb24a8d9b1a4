"""Colour to grey, by cv2's formula."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import direct_kernel, routine
from cascadexml.engine.jit.simd import (
    RUN,
    convert,
    join,
    load,
    load_like,
    look_up,
    multiply_add_pairs,
    reinterpret,
    store,
    zeros,
)
from cascadexml.model.families.family import CV2_GREY_WEIGHTS, GreyWeights
from cascadexml.threads import map_on_threads, slices

_PLACES = np.arange(RUN, dtype=np.uint8)
_TWO_RUNS = 2 * RUN
_MARGIN = 2  # a run's loads reach this many pixels past each of its ends
_BITS = 15  # the weights add up to 2 ** _BITS
_HALF = 1 << _BITS - 1
_PIXELS_PER_PART = 1 << 19  # fewer are done before another thread has woken


def to_grey(image: NDArray[np.uint8], weights: GreyWeights = CV2_GREY_WEIGHTS) -> NDArray[np.uint8]:
    """The (h, w) grey image of a BGR or BGRA image with any strides."""
    height, width, channels = image.shape
    count, grey = height * width, np.empty((height, width), np.uint8)
    colors = image.ravel()
    colors.setflags(write=False)  # the kernel is compiled for that type alone
    job = colors, channels, _factors(weights), grey.ravel()
    if count <= _PIXELS_PER_PART:
        _convert(*job, 0, count)
    else:
        parts = slices(count, _PIXELS_PER_PART)
        map_on_threads(lambda part: _convert(*job, part.start, part.stop), parts)
    return grey


@cache
def _factors(weights: GreyWeights) -> NDArray[np.int16]:
    """A run for the low bytes of a pixel's two words, blue and red, and a run for the high ones."""
    blue, green, red = weights
    return np.tile(np.array([[blue, red], [green, 0]], np.int16), RUN // 2).ravel()


@direct_kernel
def _convert(
    colors: NDArray[np.uint8],
    channels: int,
    factors: NDArray[np.int16],
    grey: NDArray[np.uint8],
    start: int,
    stop: int,
) -> None:
    # One load of two runs of bytes serves eight pixels: it starts so early that the first four end
    # with the first run. The picks then spread each four over four bytes a pixel.
    places, early, two_runs = load(_PLACES, 0), RUN - 4 * channels, zeros(np.uint8, _TWO_RUNS)
    picks = (places >> 2) * channels + (places & 3)
    picks = join((picks + early) & RUN - 1, picks)  # a fourth byte has no weight, so any will do
    picks = join(picks, picks)
    low_factors = join(load(factors, 0), load(factors, 0))
    high_factors = join(load(factors, RUN), load(factors, RUN))
    runs_start = min(start + _MARGIN, stop)
    runs_stop = runs_start + max(stop - _MARGIN - runs_start, 0) // RUN * RUN
    for x in range(runs_start, runs_stop, RUN):
        first = load_like(colors, x * channels - early, two_runs)
        second = load_like(colors, (x + 8) * channels - early, two_runs)
        words = reinterpret(look_up(join(first, second), picks), np.uint16)
        blue_and_red = multiply_add_pairs(convert(words & 255, np.int16), low_factors)
        green = multiply_add_pairs(convert(words >> 8, np.int16), high_factors)
        store(grey, x, convert((blue_and_red + green + _HALF) >> _BITS, np.uint8))
    _convert_singly(colors, channels, factors, grey, start, runs_start)
    _convert_singly(colors, channels, factors, grey, runs_stop, stop)


@routine
def _convert_singly(
    colors: NDArray[np.uint8],
    channels: int,
    factors: NDArray[np.int16],
    grey: NDArray[np.uint8],
    start: int,
    stop: int,
) -> None:
    for x in range(start, stop):
        at = x * channels
        blue_and_red = np.int64(colors[at]) * factors[0] + np.int64(colors[at + 2]) * factors[1]
        grey[x] = (blue_and_red + np.int64(colors[at + 1]) * factors[RUN] + _HALF) >> _BITS
