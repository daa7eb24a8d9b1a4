"""Bilinear resizing, exactly as cv2's INTER_LINEAR_EXACT does it, for any rectangle of the result.

Each row of the result mixes two source rows, which are first resized across. For that, a *group*
of up to eight neighbouring columns finds all its source pixels within one *span* of RUN bytes. One
load and one table look-up then serve the whole group.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, kernel, read_only, routine
from cascadexml.engine.jit.simd import (
    RUN,
    Integer,
    Lanes,
    add_where,
    convert,
    load,
    load_like,
    load_parts,
    look_up,
    multiply_high,
    reinterpret,
    store,
    weigh_pairs,
    where,
    zeros,
)
from cascadexml.limits import Size

OVERRUN = 32  # each row is written in steps of this many pixels
_LARGEST_GROUP = RUN // 2
_SPANS_AT_ONCE = OVERRUN // _LARGEST_GROUP
_PLACES = (np.arange(OVERRUN) % _LARGEST_GROUP).astype(np.int16)  # among eight columns
_LANES = np.arange(RUN, dtype=np.uint8)


class Resizer(NamedTuple):
    """What each column of the result reads."""

    spans: NDArray[np.uint32]  # by column % 8 and column // 8: where its group's span starts
    picks: NDArray[np.uint16]  # two bytes: the places of its two source pixels in the span
    weights: NDArray[np.uint16]  # two bytes: their shares of 256
    # First for each column, and then for each row: the source pixel at or before it, and the next
    # pixel's share of 256
    sources: NDArray[np.int32]
    shares: NDArray[np.int32]
    narrow_rows: NDArray[np.uint8]  # copies of two source rows that are shorter than a span


def new_resizer(columns: int) -> Resizer:
    """A resizer for up to `columns` columns at a time."""
    room = -(-columns // OVERRUN) * OVERRUN
    picks, weights = aligned_zeros(2 * room, np.uint16).reshape(2, room)
    spans = np.zeros((_LARGEST_GROUP, room // _LARGEST_GROUP), np.uint32)
    sources, shares = aligned_zeros(2 * room, np.int32).reshape(2, room)
    return Resizer(spans, picks, weights, sources, shares, np.zeros((2, RUN), np.uint8))


def resize(grey: NDArray[np.uint8], size: Size) -> NDArray[np.uint8]:
    """The image at `size`."""
    width, height = size
    pixels = np.empty(width * height + OVERRUN, np.uint8)
    _resize(read_only(grey), (int(width), int(height)), new_resizer(width), pixels)
    return pixels[: width * height].reshape(height, width)


@kernel
def _resize(
    grey: NDArray[np.uint8], size: Size, resizer: Resizer, pixels: NDArray[np.uint8]
) -> None:
    resize_part(grey, size, (0, 0), size, resizer, pixels, size[0])


@helper
def resize_part(
    grey: NDArray[np.uint8],
    whole_size: Size,
    corner: Size,
    size: Size,
    resizer: Resizer,
    pixels: NDArray[np.uint8],
    stride: int,
) -> None:
    """Write one rectangle of the image resized to `whole_size`, in rows that are `stride` apart."""
    if whole_size[0] == grey.shape[1] and whole_size[1] == len(grey) and size[0] > OVERRUN:
        _copy_part(grey, corner, size, pixels, stride)
        return
    group = _choose_columns(resizer, grey.shape[1], whole_size[0], corner[0], size[0])
    sources, shares = resizer.sources, resizer.shares
    for top in range(0, size[1], len(sources)):
        rows = min(size[1] - top, len(sources))
        _locate(sources, shares, grey.shape[0], whole_size[1], corner[1] + top, rows)
        for y in range(rows):
            source, share = np.uintp(sources[y]), shares[y]
            upper = _loadable(grey[source], resizer.narrow_rows[0])
            lower = _loadable(grey[source + np.uintp(share > 0)], resizer.narrow_rows[1])
            for x in range(0, size[0], OVERRUN):
                above, below = _resize_across(upper, lower, resizer, group, x)
                store(pixels, (top + y) * stride + x, _mix(above, below, share))


@helper
def _copy_part(
    grey: NDArray[np.uint8], corner: Size, size: Size, pixels: NDArray[np.uint8], stride: int
) -> None:
    """`resize_part` at the image's own size. A column to the left of the image is not written."""
    first, last = int(corner[0] < 0), size[0] - OVERRUN
    for y in range(size[1]):
        row = grey[np.uintp(corner[1] + y)]
        for start in range(first, size[0], OVERRUN):
            x = min(start, last)
            store(pixels, y * stride + x, load_like(row, corner[0] + x, zeros(np.uint8, OVERRUN)))


@routine
def _locate(
    sources: NDArray[np.int32],
    shares: NDArray[np.int32],
    source_length: int,
    length: int,
    first: int,
    count: int,
) -> None:
    """For `count` output positions from `first`, and on to a whole step, fill in the two tables."""
    scale = 1.0 / (length / source_length)
    for index in range((count + OVERRUN - 1) // OVERRUN * OVERRUN):
        exact = scale * (np.int32(first + index) + 0.5) - 0.5
        rounded = np.rint(256 * min(max(exact, 0.0), source_length - 1.0))
        before = np.floor(rounded / 256)
        sources[index], shares[index] = np.int32(before), np.int32(rounded - 256 * before)


@helper
def _choose_columns(resizer: Resizer, source_width: int, width: int, first: int, count: int) -> int:
    """Set the resizer up for `count` columns from `first`, and return the size of their groups."""
    group = _LARGEST_GROUP
    while (group - 1) * source_width >= (RUN - 2) * width:
        group //= 2
    _locate(resizer.sources, resizer.shares, source_width, width, first, count)
    last_span, stop = (
        np.int32(max(source_width - RUN, 0)),
        (count + OVERRUN - 1) // OVERRUN * OVERRUN,
    )
    for place in range(0, _LARGEST_GROUP, group):
        for eight in range(stop // _LARGEST_GROUP):
            source = resizer.sources[np.uintp(eight * _LARGEST_GROUP + place)]
            resizer.spans[np.uintp(place), eight] = min(source, last_span)
    firsts = load(_LANES, 0) & np.uint8(256 - group)  # of each column's group
    for column in range(0, stop, RUN):
        sources, shares = (
            load(resizer.sources, column),
            convert(load(resizer.shares, column), np.uint16),
        )
        spans = look_up(convert(where(sources > last_span, last_span, sources), np.uint8), firsts)
        picks = convert(convert(sources, np.uint8) - spans, np.uint16) * 0x101
        store(resizer.picks, column, add_where(shares > 0, picks, np.uint16(0x100)))
        # A byte cannot hold 256, so a pixel that is wanted whole is read twice.
        store(resizer.weights, column, where(shares > 0, shares * 255 + 256, np.uint16(0x8080)))
    return group


@helper
def _loadable(row: NDArray[np.uint8], spare: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The row, or a longer copy if loading a span would overrun it."""
    if len(row) >= RUN:
        return row
    for x in range(len(row)):
        spare[x] = row[x]
    return spare


@helper
def _resize_across(
    upper: NDArray[np.uint8],
    lower: NDArray[np.uint8],
    resizer: Resizer,
    group: int,
    x: int,
) -> tuple[Lanes, Lanes]:
    """Two source rows resized across, from column x on, in 256ths of a grey level."""
    above = _pick(upper, resizer, x, np.int64(0))
    below = _pick(lower, resizer, x, np.int64(0))
    place = group
    while place < _LARGEST_GROUP:  # each turn serves one more group among every eight columns
        is_served = load_like(_PLACES, 0, above) >= place
        above = where(is_served, _pick(upper, resizer, x, place), above)
        below = where(is_served, _pick(lower, resizer, x, place), below)
        place += group
    weights = reinterpret(load_like(resizer.weights, x, above), np.uint8)
    return (
        weigh_pairs(reinterpret(above, np.uint8), weights),
        weigh_pairs(reinterpret(below, np.uint8), weights),
    )


@helper
def _pick(row: NDArray[np.uint8], resizer: Resizer, x: int, place: Integer) -> Lanes:
    """The two source pixels of each column, if it is in the group that starts at `place`."""
    picks = reinterpret(load_like(resizer.picks, x, zeros(np.uint16, OVERRUN)), np.uint8)
    starts = load_like(resizer.spans[np.uintp(place)], x >> 3, zeros(np.uint32, _SPANS_AT_ONCE))
    return reinterpret(look_up(load_parts(row, starts, 0, picks), picks), np.uint16)


@helper
def _mix(above: Lanes, below: Lanes, share: np.int32) -> Lanes:
    """The rounded pixels that lie `share` 256ths of the way from `above` to `below`."""
    factor = np.uint16(share * 256)
    mixed = above + multiply_high(below - above, factor)
    # A negative difference wraps around by 65,536, which has made the result `factor` too high.
    mixed = add_where(above > below, mixed, np.uint16(-share * 256 & 0xFFFF))
    return convert((mixed + 0x80) >> 8, np.uint8)
