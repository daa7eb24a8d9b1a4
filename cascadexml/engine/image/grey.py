"""Colour to grey, by cv2's formula."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import direct_kernel, helper, only_reads, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Lanes,
    convert,
    halves,
    join,
    load,
    load_like,
    load_parts,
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
_EIGHTHS = np.arange(0, _TWO_RUNS, 8, dtype=np.uint32)
_MARGIN = 2  # a run's loads reach this many pixels past each of its ends
_BITS = 16  # the doubled weights add up to 2 ** _BITS
_HALF = 1 << _BITS - 1
_MOST_SMALL = 127  # a pair of small factors that adds up to this cannot overflow 16 bits
_PIXELS_PER_PART = 1 << 19  # fewer are done before another thread has woken


def to_grey(image: NDArray[np.uint8], weights: GreyWeights = CV2_GREY_WEIGHTS) -> NDArray[np.uint8]:
    """The (h, w) grey image of a BGR or BGRA image with any strides."""
    height, width, _ = image.shape
    colors, grey = np.ascontiguousarray(image), np.empty((height, width), np.uint8)
    if height * width <= _PIXELS_PER_PART:
        _convert(colors, _factors(weights), grey, 0, height * width)
    else:
        _convert_on_threads(colors, _factors(weights), grey)
    return grey


def _convert_on_threads(
    colors: NDArray[np.uint8], factors: NDArray[np.int16], grey: NDArray[np.uint8]
) -> None:
    parts = slices(grey.size, _PIXELS_PER_PART)
    map_on_threads(lambda part: _convert(colors, factors, grey, part.start, part.stop), parts)


@cache
def _factors(weights: GreyWeights) -> NDArray[np.int16]:
    """A run of small factors a, b, c, d and a run of large ones m, n, which split the weights.

    The weighted sum is then m (a blue + b green) + n (c red + d green), which takes two vector
    operations. The large factors are doubled, so that the grey level is a whole byte of the sum.
    """
    blue, green, red = weights
    divisors = ([each for each in range(1, _MOST_SMALL) if not of % each] for of in (blue, red))
    for a, c, b in product(*divisors, range(-_MOST_SMALL, _MOST_SMALL)):
        m, n = blue // a, red // c
        d, rest = divmod(green - m * b, n)
        if not rest and max(a + abs(b), c + abs(d)) <= _MOST_SMALL:
            return np.array([a, b, c, d] * (RUN // 4) + [2 * m, 2 * n] * (RUN // 2), np.int16)
    raise ValueError(f"the grey weights {weights} cannot be split into small and large factors")


@direct_kernel
@only_reads("colors")
def _convert(
    colors: NDArray[np.uint8],
    factors: NDArray[np.int16],
    grey: NDArray[np.uint8],
    start: int,
    stop: int,
) -> None:
    """Convert the pixels from `start` to `stop`, counted along the rows."""
    channels = colors.shape[2]
    # One load of two runs of bytes serves eight pixels: it starts so early that the first four end
    # with the first run. The picks then spread each four over four bytes a pixel.
    early = RUN - 4 * channels
    picks = (load(_PLACES, 0) >> 2) * channels + load(_CHANNELS, 0)
    picks = join(picks + early, picks)
    picks = join(picks, picks)
    small, large = convert(load(factors, 0), np.int8), load(factors, RUN)
    small = join(small, small)
    weights = join(small, small), join(large, large)
    starts = halves(load_like(_EIGHTHS, 0, zeros(np.uint32, 4)) * channels)
    runs_start = min(start + _MARGIN, stop)
    runs_stop = runs_start + max(stop - _MARGIN - runs_start, 0) // _TWO_RUNS * _TWO_RUNS
    for x in range(runs_start, runs_stop, _TWO_RUNS):
        first = _weigh(colors, starts[0], x * channels - early, picks, weights)
        second = _weigh(colors, starts[1], x * channels - early, picks, weights)
        store(grey, x, convert(odds(reinterpret(join(first, second), np.uint16)), np.uint8))
    _convert_singly(colors, factors, grey, start, runs_start)
    _convert_singly(colors, factors, grey, runs_stop, stop)


@helper
def _weigh(
    colors: NDArray[np.uint8], starts: Lanes, at: int, picks: Lanes, weights: tuple[Lanes, Lanes]
) -> Lanes:
    """The weighted sums of a run of pixels, ready to be rounded down."""
    pairs = multiply_add_pairs(look_up(load_parts(colors, starts, at, picks), picks), weights[0])
    return multiply_add_pairs(pairs, weights[1]) + _HALF


@routine
def _convert_singly(
    colors: NDArray[np.uint8],
    factors: NDArray[np.int16],
    grey: NDArray[np.uint8],
    start: int,
    stop: int,
) -> None:
    for x in range(start, stop):
        at = x * colors.shape[2]
        blue, green, red = colors.flat[at], colors.flat[at + 1], colors.flat[at + 2]
        first = np.int64(blue) * factors[0] + np.int64(green) * factors[1]
        second = np.int64(red) * factors[2] + np.int64(green) * factors[3]
        grey.flat[x] = (first * factors[RUN] + second * factors[RUN + 1] + _HALF) >> _BITS
