"""A batch: the windows that go through a stage together, one in each SIMD lane.

Windows are read either *in place* in a tile, as runs of neighbours along a row, or *packed* side
by side in a buffer. Only the offsets differ, so all the code that takes a batch serves both.
A run is read while any of its windows is alive, so it is no longer than one register.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper
from cascadexml.engine.jit.simd import (
    Bits,
    Integer,
    Lanes,
    convert,
    if_none,
    if_wide,
    load_four,
    load_like,
    load_parts,
    runs_in,
    zeros,
)

MOST_LANES = 64  # of any batch. More lanes share the cost of reading the cascade's tables.
GROUP = 32  # the lanes of a packed batch, whose copies of one point fill a cache line
LONGEST_STREAK = 3  # of the neighbours that are packed in one lane; see `streaks`
PACKED_UNIT = 8  # bytes; an x86 address can multiply an offset by up to 8 at no cost
_PACKED_OFFSET = np.dtype(np.uint16)
SHORTEST_RUN = 8  # the least `run_lanes()` of any processor; buffers are sized for it
_HALVES = np.array([0, GROUP // 2], np.uint32)  # see `lbp`

Four = tuple[Lanes, Lanes, Lanes, Lanes]


class Batch(NamedTuple):
    points: NDArray[np.uint16]  # of 16-bit integral images
    # From an origin to the nodes' corners, and then to the deviation. In place they count bytes, in
    # uint32. Packed they count PACKED_UNIT bytes, in uint16, so that one load fetches four.
    offsets: NDArray[Any]
    origins: Lanes  # in `points`, of each run's first window
    deviations: Lanes  # each window's standard deviation; see `variance`


@helper
def in_place(
    points: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    origins: NDArray[np.uint32],
    first: int,
    code_sets: NDArray[np.uint8] | None,
) -> Batch:
    """The batch of the listed runs from `first` on. LBP may take fewer; see `lbp`."""
    many = zeros(np.int16, MOST_LANES), zeros(np.int8, runs_in(MOST_LANES))
    few = zeros(np.int16, GROUP), zeros(np.int8, runs_in(GROUP))
    like, each = if_none(code_sets, many, if_wide(many, few))
    return reread(Batch(points, offsets, load_like(origins, first, each), like))


@helper
def packed(
    points: NDArray[np.uint16],
    offsets: NDArray[np.uint16],
    place: Integer,
    code_sets: NDArray[np.uint8] | None,
) -> Batch:
    """The batch of the windows at one place in the streaks that have been packed into `points`."""
    whole, halved = zeros(np.uint32, 1), load_like(_HALVES, 0, zeros(np.uint32, 2))
    origins = if_none(code_sets, whole, if_wide(whole, halved))
    return reread(Batch(points[place * GROUP :], offsets, origins, zeros(np.int16, GROUP)))


@helper
def reread(batch: Batch) -> Batch:
    """The batch with its deviations read from memory, which is quicker than handing them over."""
    points, offsets, origins, _ = batch
    return Batch(points, offsets, origins, _read(batch, np.int64(offsets[-1])))


@helper
def corners(batch: Batch, index: Integer) -> Four:
    """Each window's integral at four of the cascade's corners, from `index` on."""
    a, b, c, d = load_four(batch.offsets, index)
    return _read(batch, a), _read(batch, b), _read(batch, c), _read(batch, d)


@helper
def _read(batch: Batch, offset: Integer) -> Lanes:
    points, offsets, origins, like = batch
    unit = PACKED_UNIT if offsets.dtype == _PACKED_OFFSET else 1
    return convert(load_parts(points, origins, offset * unit, like), np.int16)


@helper
def lane_bit(lane: int) -> Bits:
    """The bit mask of one lane."""
    return np.int64(1) << lane
