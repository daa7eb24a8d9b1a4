"""An LBP (local binary pattern) node on a batch of windows.

Codes here are inverted: a bit is set where a cell is below the centre, which is one comparison.
Their bits run from the middle row to the top one and then the bottom one, as they are computed.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import LBP_CELLS
from cascadexml.engine.jit.decorators import helper
from cascadexml.engine.jit.simd import (
    Integer,
    Lanes,
    broadcast,
    convert,
    halves,
    if_wide,
    join,
    load,
    load_like,
    look_up,
    number_of,
    push_bits,
    reinterpret,
    where,
    zeros,
)
from cascadexml.engine.screen.batch import Batch, Four, corners

Three = tuple[Lanes, Lanes, Lanes]

_CELLS = ((1, 0), (1, 2), (0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2))  # from the lowest bit
GRID_CORNERS = 16
_SET_BYTES = 32
_BITS = np.tile(1 << np.arange(8), 2).astype(np.uint8)


def codes_going_right(subsets: NDArray[np.int32]) -> NDArray[np.uint8]:
    """32 bytes for each node, with a bit for each of our codes that it sends right."""
    codes = np.arange(256)
    in_opencv = sum(
        (~codes >> bit & 1) << (7 - LBP_CELLS.index(cell)) for bit, cell in enumerate(_CELLS)
    )
    bits = np.unpackbits((~subsets).view(np.uint8), axis=1, bitorder="little")
    return np.packbits(bits[:, in_opencv], bitorder="little")


@helper
def lbp_value(
    _form: Integer,
    _weight: Lanes,
    at: Integer,
    _stop: Integer,
    batch: Batch,
    code_sets: NDArray[np.uint8],
) -> Lanes:
    """Above 0 where a window goes right, and otherwise 0."""
    return if_wide(_at_once, _by_halves)(batch, at, code_sets)


@helper
def _at_once(batch: Batch, at: Integer, code_sets: NDArray[np.uint8]) -> Lanes:
    """For AVX-512: four bits of a code pick a word of the set, and the others a bit of that."""
    bits, centre, third = _upper_cells(batch, at)
    low = number_of(bits[:4])
    high = number_of(bits[4:] + row_bits(centre, _cells(third, corners(batch, at + 12))))
    words = reinterpret(code_set_at(code_sets, at), np.uint16)
    return convert(look_up(words, high) >> low & 1, np.int16)


@helper
def _by_halves(batch: Batch, at: Integer, code_sets: NDArray[np.uint8]) -> Lanes:
    """For narrow registers, in which the cells of a whole batch would not fit."""
    points, offsets, origins, deviations = batch
    first = _codes(Batch(points, offsets, halves(origins)[0], halves(deviations)[0]), at)
    second = _codes(Batch(points, offsets, halves(origins)[1], halves(deviations)[1]), at)
    members = reinterpret(in_code_set(code_set_at(code_sets, at), first, second), np.uint16)
    return convert(join(members & 255, members >> 8), np.int16)


@helper
def _codes(batch: Batch, at: Integer) -> Lanes:
    bits, centre, third = _upper_cells(batch, at)
    return begin_codes(bits + row_bits(centre, _cells(third, corners(batch, at + 12))))


@helper
def begin_codes(masks: tuple[Lanes, ...]) -> Lanes:
    """Codes in high bytes, from all their bits, or from the first few for `push_bits` to finish."""
    return push_bits(broadcast(np.uint16(0), masks[0]), masks)


@helper
def code_set_at(code_sets: NDArray[np.uint8], at: Integer) -> Lanes:
    """The 32 bytes of the node whose corners start at `at`."""
    return load_like(code_sets, 2 * at, zeros(np.uint8, _SET_BYTES))


@helper
def in_code_set(code_set: Lanes, first: Lanes, second: Lanes) -> Lanes:
    """A byte for each code, which is above 0 if the code is in the set.

    The codes are the high bytes of two vectors, which take turns in the result.
    """
    codes = reinterpret((first >> 8) + second, np.uint8)
    (low, high), place = halves(code_set), (codes >> 3) & 15
    entries = where(codes >= 128, look_up(high, place), look_up(low, place))
    return entries & look_up(load(_BITS, 0), codes & 7)


@helper
def _upper_cells(batch: Batch, at: Integer) -> tuple[tuple[Lanes, ...], Lanes, Four]:
    """From three of the grid's four rows of corners: `first_bits`, the centre, and the last row."""
    second, third = corners(batch, at + 4), corners(batch, at + 8)
    middle, upper = _cells(second, third), _cells(corners(batch, at), second)
    return first_bits(upper, middle), middle[1], third


@helper
def first_bits(upper: Three, middle: Three) -> tuple[Lanes, ...]:
    """The five bits that the upper two rows of cells decide."""
    left, centre, right = middle
    return (centre > left, centre > right) + row_bits(centre, upper)  # noqa: RUF005


@helper
def row_bits(centre: Lanes, cells: Three) -> tuple[Lanes, ...]:
    """For each of three cells, the windows in which its sum is below the centre's."""
    return centre > cells[0], centre > cells[1], centre > cells[2]


@helper
def _cells(upper: Four, lower: Four) -> Three:
    """The sums of the three cells between two rows of corners."""
    a, b, c, d = lower[0] - upper[0], lower[1] - upper[1], lower[2] - upper[2], lower[3] - upper[3]
    return b - a, c - b, d - c
