"""Rank Haar features roughly but fast: on samples drawn by weight, in 16-bit arithmetic.

Drawn samples all weigh the same, so a threshold is judged by counting the samples above it.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper, kernel
from cascadexml.engine.lanes import RUN, Lanes, convert, count_bits, join, load, mask_bits, store
from cascadexml.engine.threads import map_on_threads

from .gains import Indices
from .table import Floats, HaarTable, box_lanes, box_rows, clip, new_rows, slices

DRAWS = 8 * RUN  # each class is drawn in multiples of this
# Normalised integrals are stored times this, modulo 2¹⁶. The wrapping cancels in any value that
# fits 16 bits itself, as all but freak ones do.
_UNIT = 2.0**14
_THRESHOLDS, _THRESHOLDS_PER_SPREAD = 5, 1.5
_MOST_SPREAD = 32  # in a byte
_POINTS_AT_A_TIME = 2**17


def byte_scales(ranges: Floats) -> NDArray[np.int16]:
    """(features, 3): each centre, the shift that fits values to a byte, and the spread after it."""
    centres, spreads = np.clip(ranges, -1, 1).T * _UNIT
    shifts = np.maximum(np.frexp(spreads / _MOST_SPREAD)[1], 0)
    return np.stack([centres, shifts, np.ceil(np.ldexp(spreads, -shifts))], axis=1).astype(np.int16)


def drawn_integrals(table: HaarTable, drawn: Indices) -> NDArray[np.int16]:
    """(corners, drawn): the normalised integrals."""
    result = new_rows(len(table.integrals), len(drawn), np.int16)
    factors = table.norms[drawn] * _UNIT
    map_on_threads(
        lambda rows: _normalise(table.integrals[rows], drawn, factors, result[rows]),
        slices(len(result), max(_POINTS_AT_A_TIME // len(drawn), 1)),
    )
    return result


@kernel
def _normalise(
    integrals: NDArray[np.int32], drawn: Indices, factors: Floats, result: NDArray[np.int16]
) -> None:
    for row in range(len(result)):
        for index in range(len(drawn)):
            point = np.float64(integrals[row, np.uintp(drawn[index])]) * factors[index]
            result[row, index] = (int(point) & 0xFFFF ^ 0x8000) - 0x8000


@kernel
def rough_gains(
    integrals: NDArray[np.int16],
    table: HaarTable,
    scales: NDArray[np.int16],
    positive_share: float,
    offset: float,
    candidates: Indices,
) -> Floats:
    """A multiple of each candidate's best fall in squared error, at a few thresholds.

    The first half of the integrals' samples are positives, which together weigh `positive_share`.
    The thresholds lie around each feature's centre, moved by `offset` times the gap between them.
    """
    gains = np.empty(len(candidates), np.float32)
    half = integrals.shape[1] // 2
    values = np.empty(2 * half, np.int8)
    thresholds = np.empty((_MOST_SPREAD + 1, _THRESHOLDS), np.int8)
    for spread in range(len(thresholds)):
        for step in range(_THRESHOLDS):
            gaps = step - _THRESHOLDS // 2 + offset
            thresholds[spread, step] = int(gaps * spread / _THRESHOLDS_PER_SPREAD)

    for index in range(len(candidates)):
        feature = candidates[index]
        _write_values(integrals, table, feature, scales[feature], values)
        best = 0.0
        for threshold in thresholds[np.uintp(scales[feature, 2])]:
            positives, negatives = _count_above(values, 0, half, threshold)
            for first in range(DRAWS, half, DRAWS):
                more = _count_above(values, first, half, threshold)
                positives, negatives = positives + more[0], negatives + more[1]
            weight = positive_share * positives + (1 - positive_share) * negatives
            best = max(best, (positives - negatives) ** 2 / (weight * (half - weight) + 1e-6))
        gains[index] = best
    return gains


@helper
def _write_values(
    integrals: NDArray[np.int16],
    table: HaarTable,
    feature: int,
    scale: NDArray[np.int16],
    values: NDArray[np.int8],
) -> None:
    """Write a feature's distances from its centre as bytes."""
    corners, weights = table.corners[feature], table.weights[feature]
    whole, marked = box_rows(integrals, corners[0]), box_rows(integrals, corners[1])
    centre, shift, weight = scale[0], scale[1], np.int16(weights[1])
    if weights[2] == 0:
        for sample in range(0, len(values), RUN):
            lanes = box_lanes(marked, sample) * weight - box_lanes(whole, sample)
            store(values, sample, _as_bytes((lanes - centre) >> shift))
    else:
        third = box_rows(integrals, corners[2])
        for sample in range(0, len(values), RUN):
            both = box_lanes(marked, sample) + box_lanes(third, sample)
            lanes = both * weight - box_lanes(whole, sample)
            store(values, sample, _as_bytes((lanes - centre) >> shift))


@helper
def _as_bytes(lanes: Lanes) -> Lanes:
    return convert(clip(lanes, np.int16(-128), np.int16(127)), np.int8)


@helper
def _count_above(
    values: NDArray[np.int8], first: int, half: int, threshold: np.int8
) -> tuple[int, int]:
    """How many of DRAWS positives, and of as many negatives, lie above the threshold."""
    positives = negatives = 0
    for part in range(0, DRAWS, 2 * RUN):
        positives += _count_run(values, first + part, threshold)
        negatives += _count_run(values, half + first + part, threshold)
    return positives, negatives


@helper
def _count_run(values: NDArray[np.int8], start: int, threshold: np.int8) -> int:
    return count_bits(mask_bits(join(load(values, start), load(values, start + RUN)) > threshold))
