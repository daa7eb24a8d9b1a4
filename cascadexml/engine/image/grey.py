"""Colour to grey, by cv2's formula."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import direct_kernel, helper, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Lanes,
    convert,
    join,
    load,
    load_like,
    look_up,
    multiply_add_pairs,
    odds,
    reinterpret,
    store,
    zeros,
)
from cascadexml.model.families.family import CV2_GREY_WEIGHTS, GreyWeights
from cascadexml.threads import map_on_threads, slices

_PLACES = np.arange(RUN, dtype=np.uint8)
_CHANNELS = np.tile(np.array([0, 1, 2, 1], np.uint8), RUN // 4)
_TWO_RUNS = 2 * RUN
_MARGIN = 2  # a run's loads reach this many pixels past each of its ends
_BITS = 16  # the doubled weights add up to 2 ** _BITS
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
    """A run for the low bytes of a pixel's two words, blue and red, and a run for the high ones.

    Doubling the weights leaves the grey level in the upper word of the sum. Green's would not fit,
    so green is read twice instead.
    """
    blue, green, red = weights
    return np.tile(np.array([[2 * blue, 2 * red], [green, green]], np.int16), RUN // 2).ravel()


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
    early = RUN - 4 * channels
    picks = (load(_PLACES, 0) >> 2) * channels + load(_CHANNELS, 0)
    picks = join(picks + early, picks)
    picks = join(picks, picks)
    low, high = load(factors, 0), load(factors, RUN)
    weights = join(low, low), join(high, high)
    runs_start = min(start + _MARGIN, stop)
    runs_stop = runs_start + max(stop - _MARGIN - runs_start, 0) // _TWO_RUNS * _TWO_RUNS
    for x in range(runs_start, runs_stop, _TWO_RUNS):
        first = _weigh(colors, x * channels - early, channels, picks, weights)
        second = _weigh(colors, (x + RUN) * channels - early, channels, picks, weights)
        store(grey, x, convert(odds(reinterpret(join(first, second), np.uint16)), np.uint8))
    _convert_singly(colors, channels, factors, grey, start, runs_start)
    _convert_singly(colors, channels, factors, grey, runs_stop, stop)


@helper
def _weigh(
    colors: NDArray[np.uint8], at: int, channels: int, picks: Lanes, weights: tuple[Lanes, Lanes]
) -> Lanes:
    """The weighted sums of a run of pixels, ready to be rounded down."""
    two_runs = zeros(np.uint8, _TWO_RUNS)
    loaded = join(load_like(colors, at, two_runs), load_like(colors, at + 8 * channels, two_runs))
    words = reinterpret(look_up(loaded, picks), np.uint16)
    blue_and_red = multiply_add_pairs(convert(words & 255, np.int16), weights[0]) + _HALF
    return blue_and_red + multiply_add_pairs(convert(words >> 8, np.int16), weights[1])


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
        grey[x] = (blue_and_red + np.int64(colors[at + 1]) * factors[RUN] * 2 + _HALF) >> _BITS
