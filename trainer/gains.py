"""Compiled loops that say how well each of many features splits weighted samples.

A histogram has a row per bin: the sum of its samples' weights, and the sum of weight × response.
`targets` holds the same two numbers for each of the `members`, which are indices of samples.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel
from cascadexml.engine.lanes import RUN, convert, load, store

from .table import Floats, HaarTable, clip, write_haar_values

Doubles = NDArray[np.float64]
Indices = NDArray[np.intp]

# What a split minimises
SQUARED_ERROR, MISCLASSIFIED = range(2)

LBP_CODES = 256
_FINE_BINS, _FINE_BINS_PER_SPREAD = 128, 16.0


@helper
def _side_gain(weight: float, signed: float, criterion: int) -> float:
    return signed * signed / (weight + 1e-300) if criterion == SQUARED_ERROR else abs(signed)


@helper
def _best_cut(histogram: Doubles, criterion: int) -> tuple[float, int]:
    weight = signed = 0.0
    for row in range(len(histogram)):
        weight += histogram[row, 0]
        signed += histogram[row, 1]
    best, cut = -1.0, 0
    left_weight = left_signed = 0.0
    for row in range(len(histogram) - 1):
        left_weight += histogram[row, 0]
        left_signed += histogram[row, 1]
        right_weight = weight - left_weight
        if right_weight <= 1e-12 * weight:  # what is left is rounding error
            break
        gain = _side_gain(left_weight, left_signed, criterion)
        gain += _side_gain(right_weight, signed - left_signed, criterion)
        if gain > best:
            best, cut = gain, row + 1
    return best, cut


@kernel
def best_cut(histogram: Doubles, criterion: int) -> tuple[float, int]:
    """The best split's gain, and how many bins lie left of it: 0 if no split is possible."""
    return _best_cut(histogram, criterion)


@helper
def _clear(histogram: Doubles) -> None:
    for row in range(len(histogram)):
        histogram[row, 0] = histogram[row, 1] = 0.0


@helper
def _fill(histogram: Doubles, bins: NDArray[np.uint8], members: Indices, targets: Doubles) -> None:
    _clear(histogram)
    for index in range(len(members)):
        row = bins[np.uint64(members[index])]
        weight = histogram[row, 0] + targets[index, 0]
        signed = histogram[row, 1] + targets[index, 1]
        histogram[row, 0], histogram[row, 1] = weight, signed


@kernel
def fine_haar_gains(
    table: HaarTable,
    ranges: Floats,
    members: Indices,
    targets: Doubles,
    criterion: int,
    candidates: Indices,
) -> Doubles:
    """Gains at 127 thresholds."""
    gains = np.empty(len(candidates))
    histogram = np.empty((_FINE_BINS, 2))
    values, bins = np.empty(len(table.norms), np.float32), np.empty(len(table.norms), np.uint8)
    for index in range(len(candidates)):
        feature = np.uintp(candidates[index])
        scale = np.float32(_FINE_BINS_PER_SPREAD / ranges[feature, 1])
        origin = np.float32(_FINE_BINS / 2 - ranges[feature, 0] * scale)
        write_haar_values(table, feature, values)
        for sample in range(0, len(bins), RUN):
            positions = load(values, sample) * scale + origin
            inside = clip(positions, np.float32(0), np.float32(_FINE_BINS - 1))
            store(bins, sample, convert(convert(inside, np.int32), np.uint8))
        _fill(histogram, bins, members, targets)
        gains[index] = _best_cut(histogram, criterion)[0]
    return gains


@kernel
def lbp_gains(
    codes: NDArray[np.uint8],
    members: Indices,
    targets: Doubles,
    criterion: int,
    candidates: Indices,
) -> Doubles:
    """Gains of the best set of codes, from (features, samples) codes.

    The best set is a cut through the codes in order of mean response. Binning the means stands in
    for sorting them.
    """
    gains = np.empty(len(candidates))
    by_code = np.empty((LBP_CODES, 2))
    by_mean = np.empty((_FINE_BINS, 2))
    bins = np.empty(LBP_CODES, np.uint8)
    every_code = np.arange(LBP_CODES)
    for index in range(len(candidates)):
        _fill(by_code, codes[candidates[index]], members, targets)
        for code in range(LBP_CODES):
            mean = by_code[code, 1] / (by_code[code, 0] + 1e-300)
            bins[code] = int(min(max((mean + 1) * _FINE_BINS / 2, 0), _FINE_BINS - 1))
        _fill(by_mean, bins, every_code, by_code)
        gains[index] = _best_cut(by_mean, criterion)[0]
    return gains
