"""SIMD (single instruction, multiple data): the vector operations that the kernels are made of.

A vector of *lanes* holds one number for each of several windows or pixels. Each operation is
defined here on small NumPy arrays, which is how it runs with the JIT off. In compiled code,
`simd_llvm` and `simd_memory` give each the same meaning on registers, whatever their width. Lanes
also take `len` and Python's arithmetic, bit and comparison operators, with lanes or a scalar of
their own type. Integers wrap around.

Compiled loads and stores do not check bounds, so buffers need room for a whole vector at their
last index. The definitions here do check, and the tests run the kernels through them. An array must
be contiguous, and its rows count as laid end to end.

Kernels often index with `np.uintp(i)`. Numba then leaves out its test for a negative index.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cascadexml.forking import Lock

Lanes = NDArray[Any]
Integer = int | np.int64  # one type in compiled code
Bits = np.int64  # a bit mask: bit i stands for lane i

RUN = 16  # the lanes of one load: 256 bits of 16-bit numbers
BLOCK = 8  # the columns that one transposition moves
_REGISTER_LANES = _TABLE_BYTES = 16  # with the JIT off

_counter_lock = Lock()


def _span(array: NDArray[Any], index: Integer, count: int) -> NDArray[Any]:
    if not 0 <= index <= array.size - count:
        raise IndexError(f"{count} lanes at index {index} leave an array of {array.size}")
    return array.reshape(-1)[index : index + count]


def run_lanes() -> int:
    """RUN, or fewer if that many 16-bit numbers need two registers, as a constant.

    Results and the layout of arrays must not depend on it, since the code that fills them may have
    been compiled for another processor.
    """
    return min(_REGISTER_LANES, RUN)


def runs_in(count: int) -> int:
    """How many times `run_lanes()` goes into a constant, as a constant."""
    return count // run_lanes()


def tables_in(count: int) -> int:
    """How many of the tables of `look_up_widely` go into so many bytes, as a constant.

    A table has RUN bytes, or a whole register's if one instruction can pick from so many.
    """
    return count // _TABLE_BYTES


def if_none(value: object, then: Any, otherwise: Any) -> Any:
    """Choose while compiling, so that the two may be of different types, or be functions."""
    return then if value is None else otherwise


def if_wide(then: Any, otherwise: Any) -> Any:
    """Choose in the same way by whether a register is wider than a RUN, as AVX-512's are."""
    return then if _REGISTER_LANES > RUN else otherwise


def if_many_registers(then: Any, otherwise: Any) -> Any:
    """Choose in the same way by whether there are 32 registers, as with AVX-512 and NEON."""
    return then if _REGISTER_LANES != RUN else otherwise


def zeros(dtype: DTypeLike, count: int) -> Lanes:
    """`count` lanes of zero. The count must be a constant."""
    return np.zeros(count, dtype)


def load(array: NDArray[Any], index: Integer) -> Lanes:
    """The RUN numbers from `index` on."""
    return _span(array, int(index), RUN).copy()


def load_like(array: NDArray[Any], index: Integer, like: Lanes) -> Lanes:
    """As many numbers from `index` on as `like` has lanes."""
    return _span(array, int(index), len(like)).copy()


def load_parts(array: NDArray[Any], origins: Lanes, offset: Integer, like: Lanes) -> Lanes:
    """As many numbers as `like` has lanes, in equal parts from `offset` bytes past each origin.

    Processors add bytes to an address for free, but not always elements.
    """
    skipped, count = int(offset) // array.itemsize, len(like) // len(origins)
    return np.concatenate([_span(array, start + skipped, count) for start in origins.tolist()])


def load_four(array: NDArray[Any], index: Integer) -> tuple[np.int64, ...]:
    """Four plain numbers from `index` on. None may be negative."""
    first, second, third, fourth = _span(array, int(index), 4).astype(np.int64)
    return first, second, third, fourth


def spread_four(array: NDArray[Any], index: Integer, like: Lanes) -> tuple[Lanes, ...]:
    """Four 16-bit numbers from `index` on, each as int16 in as many lanes as `like` has."""
    return tuple(broadcast(each, like) for each in _span(array, int(index), 4).view(np.int16))


def store(array: NDArray[Any], index: Integer, lanes: Lanes) -> None:
    """Write all lanes from `index` on."""
    _span(array, int(index), len(lanes))[:] = lanes


def transpose_block(
    source: NDArray[np.uint16], offset: int, rows: Lanes, target: NDArray[np.uint16], start: int
) -> None:
    """Copy BLOCK numbers from `offset` past each of 8, 16 or 32 rows, turning columns into lanes.

    The columns are written 2 × RUN apart, from `start` on.
    """
    for column in range(BLOCK):
        store(target, int(start) + 2 * column * RUN, source[rows + (offset + column)])


def transpose_columns(
    source: NDArray[np.uint16],
    offset: int,
    rows: Lanes,
    target: NDArray[np.uint16],
    start: int,
    count: int,
) -> None:
    """`transpose_block` for an even number of columns, from BLOCK to RUN. It reads RUN of them."""
    columns = np.transpose([load(source, int(row) + int(offset)) for row in rows])
    for column in range(count):
        store(target, int(start) + 2 * column * RUN, columns[column])


def finished(lanes: Lanes) -> Lanes:
    """The same lanes, computed before any later load. Early loads would crowd narrow registers."""
    return lanes


def broadcast(value: np.generic, like: Lanes) -> Lanes:
    """A NumPy scalar in as many lanes as `like` has."""
    return np.full(len(like), value)


def convert(lanes: Lanes, dtype: DTypeLike) -> Lanes:
    """The lanes as another type: integers wrap, and fractions are cut off."""
    return lanes.astype(dtype)


def reinterpret(lanes: Lanes, dtype: DTypeLike) -> Lanes:
    """The same bytes as more or fewer lanes of another type. Low bytes come first."""
    return lanes.view(dtype)


def join(first: Lanes, second: Lanes) -> Lanes:
    """Two sets of lanes as one, twice as wide."""
    return np.concatenate((first, second))


def halves(lanes: Lanes) -> tuple[Lanes, Lanes]:
    """The first and the second half of the lanes."""
    return lanes[: len(lanes) // 2], lanes[len(lanes) // 2 :]


def evens(lanes: Lanes) -> Lanes:
    """Lanes 0, 2, 4 and so on."""
    return lanes[0::2]


def odds(lanes: Lanes) -> Lanes:
    """Lanes 1, 3, 5 and so on."""
    return lanes[1::2]


def last_everywhere(lanes: Lanes) -> Lanes:
    """The last lane's value in every lane."""
    return np.full_like(lanes, lanes[-1])


def running_sum(lanes: Lanes) -> Lanes:
    """In each lane, the sum of the lanes up to and including it."""
    return np.cumsum(lanes, dtype=lanes.dtype)


def where(mask: Lanes, if_true: Lanes | np.generic, if_false: Lanes | np.generic) -> Lanes:
    """Choose lane by lane."""
    return np.where(mask, if_true, if_false)


def add_where(mask: Lanes, lanes: Lanes, addend: Lanes | np.generic) -> Lanes:
    """The lanes, with a number of their type added to those that the mask picks."""
    return np.where(mask, lanes + addend, lanes)


def add_saturating(first: Lanes, second: Lanes) -> Lanes:
    """The sums of unsigned lanes, which stop at the largest number rather than wrap."""
    return first + np.minimum(second, ~first)


def multiply_high(lanes: Lanes, factor: Lanes | np.int16 | np.uint16) -> Lanes:
    """The upper half of each 16-bit lane times a factor of its type.

    A signed factor must be even, because Arm's instruction doubles the product.
    """
    return ((lanes.astype(np.int64) * factor) >> 16).astype(lanes.dtype)


def add_pairs(lanes: Lanes) -> Lanes:
    """Lanes of int16 added two by two, as int32."""
    return evens(lanes).astype(np.int32) + odds(lanes)


def multiply_add_pairs(first: Lanes, second: Lanes) -> Lanes:
    """The products added two by two, in signed lanes of twice the bits, which the sums must fit.

    The lanes are both int16, or uint8 and int8.
    """
    products = first.astype(f"i{2 * first.itemsize}") * second
    return evens(products) + odds(products)


def weigh_pairs(lanes: Lanes, weights: Lanes) -> Lanes:
    """The products of uint8 lanes added two by two, as uint16. Each two weights must sum to 256."""
    products = lanes.astype(np.uint16) * weights
    return evens(products) + odds(products)


def square_root(lanes: Lanes) -> Lanes:
    """The correctly rounded square root."""
    return np.sqrt(lanes)


def look_up(tables: Lanes, indices: Lanes) -> Lanes:
    """For each run of indices below RUN, those lanes of its own run of `tables`.

    If `tables` is a single run, it serves them all. Of uint16s it must be a single run.
    """
    return np.take_along_axis(tables.reshape(-1, RUN), indices.reshape(-1, RUN), axis=1).ravel()


def look_up_widely(tables: Lanes, indices: Lanes) -> Lanes:
    """`look_up` of as many bytes as `tables` has, in tables of the size that `tables_in` counts."""
    shape = -1, _TABLE_BYTES
    return np.take_along_axis(tables.reshape(shape), indices.reshape(shape), axis=1).ravel()


def number_of(masks: tuple[Lanes, ...]) -> Lanes:
    """In each lane, a uint16 whose bit i is that lane of mask i, for up to eight masks."""
    return np.packbits(masks, axis=0, bitorder="little")[0].astype(np.uint16)


def push_bits(words: Lanes, masks: tuple[Lanes, ...]) -> Lanes:
    """Shift each mask in turn into the top of uint16s, whose low bits must be zeros to spare.

    Without mask registers, that is quicker than `number_of`.
    """
    return (words >> len(masks)) + (number_of(masks) << 16 - len(masks))


def mask_bits(mask: Lanes) -> Bits:
    """An integer whose bit i tells whether lane i is true, for up to 64 lanes."""
    return np.bitwise_or.reduce(mask.astype(np.int64) << np.arange(len(mask)))


def count_bits(bits: Integer) -> int:
    """How many lanes a bit mask holds."""
    return (int(bits) % 2**64).bit_count()


def lowest_bit(bits: Integer) -> int:
    """The first lane of a bit mask that is not empty."""
    return (int(bits) & -int(bits)).bit_length() - 1


def fetch_and_increment(counter: NDArray[np.int64]) -> int:
    """Return `counter[0]` and add one to it, as one step that no other thread can split."""
    with _counter_lock:
        counter[0] += 1
        return int(counter[0]) - 1
