"""Compiled loops that say how well each of many features splits weighted samples.

They read integral images laid out as (corner, sample). A rectangle's corner is then one contiguous
row, and the compiler turns each loop over samples into vector code. A histogram has a row per bin:
the sum of its samples' weights, and the sum of weight × response.
"""

import math

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel

Integers = NDArray[np.int32]
Corners = NDArray[np.uint32]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Indices = NDArray[np.intp]

# What a split minimises
SQUARED_ERROR, EXPONENTIAL_LOSS, MISCLASSIFIED = range(3)

# Eight one-byte counters fill a word, and a run of this many samples cannot overflow them.
RUN = 128
_COARSE_BINS, _COARSE_BINS_PER_SPREAD = 8, 2.0
_FINE_BINS, _FINE_BINS_PER_SPREAD = 128, 16.0
LBP_CODES = 256


@helper
def _side_gain(weight: float, signed: float, criterion: int) -> float:
    if criterion == SQUARED_ERROR:
        return signed * signed / (weight + 1e-300)
    if criterion == EXPONENTIAL_LOSS:
        return weight - math.sqrt(max(weight * weight - signed * signed, 0.0))
    return abs(signed)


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
def _box(table: Integers, corners: Corners, sample: np.uint64) -> np.int32:
    upper = np.int64(table[corners[0], sample]) - table[corners[1], sample]
    return np.int32(upper - table[corners[2], sample] + table[corners[3], sample])


@helper
def _haar_value(
    table: Integers, norms: Floats, corners: Corners, weights: Floats, sample: np.uint64
) -> np.float32:
    """The detector's arithmetic, step for step."""
    value = weights[0] * np.float32(_box(table, corners[0], sample))
    value += weights[1] * np.float32(_box(table, corners[1], sample))
    if weights[2] != 0:
        value += weights[2] * np.float32(_box(table, corners[2], sample))
    return value * norms[sample]


@helper
def _bin(position: np.float32, bins: int) -> np.int32:
    position = position if position > 0 else np.float32(0)
    return np.int32(position if position < np.float32(bins - 1) else np.float32(bins - 1))


@kernel
def haar_values(table: Integers, norms: Floats, corners: Corners, weights: Floats) -> Floats:
    """One feature's exact value on each sample."""
    values = np.empty(len(norms), np.float32)
    for sample in range(len(norms)):
        values[sample] = _haar_value(table, norms, corners, weights, np.uint64(sample))
    return values


@kernel
def haar_ranges(
    table: Integers, norms: Floats, corners: Corners, weights: Floats, candidates: Indices
) -> Floats:
    """(candidates, 2): each feature's mean value, and its mean distance from that."""
    ranges = np.empty((len(candidates), 2), np.float32)
    values = np.empty(len(norms), np.int32)
    unit = np.float32(2**16)  # only sums of integers may be reordered into vector code
    for index in range(len(candidates)):
        boxes, factors = corners[candidates[index]], weights[candidates[index]]
        total = distance = 0
        for sample in range(len(norms)):
            value = _haar_value(table, norms, boxes, factors, np.uint64(sample))
            values[sample] = np.int32(value * unit)
            total += int(values[sample])
        mean = total // len(norms)
        for sample in range(len(norms)):
            distance += abs(int(values[sample]) - mean)
        ranges[index, 0], ranges[index, 1] = mean / unit, (distance / len(norms) + 1) / unit
    return ranges


@kernel
def coarse_haar_gains(
    table: Integers,
    norms: Floats,
    corners: Corners,
    weights: Floats,
    ranges: Floats,
    positive_share: float,
    shift: float,
    candidates: Indices,
) -> Doubles:
    """Gains at seven thresholds, moved by `shift` bins, on samples that were drawn by weight.

    The table's first half is positives and its second negatives, each a multiple of RUN long.
    `ranges` holds each feature's centre and spread.
    """
    gains = np.empty(len(candidates))
    histogram = np.empty((_COARSE_BINS, 2))
    for index in range(len(candidates)):
        feature = candidates[index]
        boxes, factors = corners[feature], weights[feature]
        scale = np.float32(_COARSE_BINS_PER_SPREAD / ranges[feature, 1])
        origin = np.float32(_COARSE_BINS / 2 + shift - ranges[feature, 0] * scale)
        _clear(histogram)
        for start in range(0, len(norms), RUN):
            counters = np.uint64(0)
            for offset in range(RUN):
                value = _haar_value(table, norms, boxes, factors, np.uint64(start + offset))
                byte = np.uint64(_bin(value * scale + origin, _COARSE_BINS))
                counters += np.uint64(1) << (byte << np.uint64(3))
            signed = positive_share if 2 * start < len(norms) else positive_share - 1
            for row in range(_COARSE_BINS):
                count = np.uint8((counters >> np.uint64(8 * row)) & np.uint64(255))
                histogram[row, 0] += count * abs(signed)
                histogram[row, 1] += count * signed
        gains[index] = _best_cut(histogram, SQUARED_ERROR)[0]
    return gains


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
    table: Integers,
    norms: Floats,
    corners: Corners,
    weights: Floats,
    ranges: Floats,
    members: Indices,
    targets: Doubles,
    criterion: int,
    candidates: Indices,
) -> Doubles:
    """Gains at 127 thresholds. `targets` holds each member's weight and weight × response."""
    gains = np.empty(len(candidates))
    histogram = np.empty((_FINE_BINS, 2))
    bins = np.empty(len(norms), np.uint8)
    for index in range(len(candidates)):
        feature = candidates[index]
        boxes, factors = corners[feature], weights[feature]
        scale = np.float32(_FINE_BINS_PER_SPREAD / ranges[feature, 1])
        origin = np.float32(_FINE_BINS / 2 - ranges[feature, 0] * scale)
        for sample in range(len(norms)):
            value = _haar_value(table, norms, boxes, factors, np.uint64(sample))
            bins[sample] = _bin(value * scale + origin, _FINE_BINS)
        _fill(histogram, bins, members, targets)
        gains[index] = _best_cut(histogram, criterion)[0]
    return gains


@kernel
def write_lbp_codes(table: Integers, cells: Corners, codes: NDArray[np.uint8], start: int) -> None:
    """Fill the (features, samples) codes of the table's samples, from column `start`.

    `cells` holds the corners of each feature's centre, then of its other cells from the top bit.
    """
    centres = np.empty(table.shape[1], np.int32)
    for feature in range(len(cells)):
        centre, row = cells[feature, 0], codes[feature, start:]
        for sample in range(len(centres)):
            centres[sample], row[sample] = _box(table, centre, np.uint64(sample)), 0
        for neighbour in range(1, 9):
            cell, bit = cells[feature, neighbour], np.uint8(256 >> neighbour)
            for sample in range(len(centres)):
                is_brighter = _box(table, cell, np.uint64(sample)) >= centres[sample]
                row[sample] |= bit if is_brighter else np.uint8(0)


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
            bins[code] = _bin(np.float32((mean + 1) * _FINE_BINS / 2), _FINE_BINS)
        _fill(by_mean, bins, every_code, by_code)
        gains[index] = _best_cut(by_mean, criterion)[0]
    return gains
