"""A Haar feature's value on a batch of windows, in 16 bits. See `geometry` for the forms."""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper
from cascadexml.engine.jit.simd import Integer, Lanes, convert, finished, multiply_high, spread_four
from cascadexml.engine.screen.batch import Batch, Four, corners
from cascadexml.engine.screen.geometry import CHEQUER, HALVED, HALVES, MIDDLE_SUM, NESTED


@helper
def haar_value(
    form: Integer,
    weight: Lanes,
    at: Integer,
    stop: Integer,
    batch: Batch,
    factors: NDArray[np.uint16],
) -> Lanes:
    """The value from the corners at `at`. Sums may wrap on the way, since the result fits."""
    if form == HALVES:
        first, second, _, _ = corners(batch, at + 4)
        return (first - second) * weight + _rectangle(batch, at)
    if form == NESTED:
        return finished(finished(_rectangle(batch, at + 4)) * weight + _rectangle(batch, at))
    if form == CHEQUER:
        on_edges, in_centre, _, _ = spread_four(factors, at, weight)
        inner = finished(_sum_of(corners(batch, at + 4)) * on_edges)
        inner = finished(inner + corners(batch, at + 8)[0] * in_centre)
        return inner + _sum_of(corners(batch, at)) * weight
    if form == HALVED:
        inner = finished(_rectangle(batch, at + 4))
        return finished(_half(inner * weight) - _half(_rectangle(batch, at) - inner))
    value = weight
    while at < stop:
        stretch, factor, _, _ = spread_four(factors, at, weight)
        stretched = _rectangle(batch, at) * stretch - MIDDLE_SUM
        value, at = value + multiply_high(stretched, factor), at + 4
    return value


@helper
def _sum_of(points: Four) -> Lanes:
    return points[0] + points[1] + points[2] + points[3]


@helper
def _half(sums: Lanes) -> Lanes:
    """Half of sums that may fill all 16 bits."""
    return convert(convert(sums, np.uint16) >> 1, np.int16)


@helper
def _rectangle(batch: Batch, at: Integer) -> Lanes:
    a, b, c, d = corners(batch, at)
    return a - b - c + d
