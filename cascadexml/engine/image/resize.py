"""Bilinear resizing, exactly as cv2's INTER_LINEAR_EXACT does it, for any rectangle of the result.

Each row of the result mixes two source rows, which are first resized across. For that, a *group*
of neighbouring columns finds all its source pixels within one *span*, which is as long as a table
of `look_up_widely`. One load and one look-up then serve the whole group. A table has room for two
pixels for each column of a *section*. That is one group, unless the image shrinks to half or less.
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
    join,
    load,
    load_like,
    load_parts,
    look_up_widely,
    multiply_high,
    reinterpret,
    store,
    tables_in,
    weigh_pairs,
    where,
    zeros,
)
from cascadexml.limits import Size

OVERRUN = 32  # each row is written in steps of this many pixels
_LONGEST_SPAN = 2 * OVERRUN
_COLUMNS = np.arange(OVERRUN, dtype=np.uint8).repeat(2)
_SECTIONS = np.arange(4, dtype=np.uint32)  # as many as OVERRUN columns can have
_CENTRES = np.arange(RUN) + 0.5
_WHOLE = 2.0**52  # a float64 of this size has no fraction, and its low bits count in ones

Row = tuple[NDArray[np.uint8], int]  # an image, and how many of its pixels come before the row


class Resizer(NamedTuple):
    """What each column of the result reads, and each of the next RUN rows."""

    spans: NDArray[np.uint32]  # where the span starts, if the column is the first of its group
    picks: NDArray[np.uint16]  # two bytes: the places of its two source pixels in the span
    weights: NDArray[np.uint16]  # two bytes: their shares of 256
    rows: NDArray[np.int64]  # see `_sources_of`
    last_rows: NDArray[np.uint8]  # room for two; see `_loadable`


def new_resizer(columns: int) -> Resizer:
    """A resizer for up to `columns` columns at a time."""
    room = -(-columns // OVERRUN) * OVERRUN
    picks, weights = aligned_zeros(2 * room, np.uint16).reshape(2, room)
    spans, rows = np.zeros(room, np.uint32), np.zeros(RUN, np.int64)
    return Resizer(spans, picks, weights, rows, np.zeros((2, 1, _LONGEST_SPAN), np.uint8))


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


@routine
def resize_part(
    grey: NDArray[np.uint8],
    whole_size: Size,
    corner: Size,
    size: Size,
    resizer: Resizer,
    pixels: NDArray[np.uint8],
    stride: int,
) -> None:
    """Write one rectangle of the image resized to `whole_size`, in rows that are `stride` apart.

    It may begin left of the image, and those columns then hold anything.
    """
    (height, width), (left, top) = grey.shape, corner
    if whole_size[0] == width and whole_size[1] == height and size[0] + min(left, 0) >= OVERRUN:
        for y in range(size[1]):
            _copy_row(grey[np.uintp(top + y)], left, left + size[0], pixels, y * stride)
        return
    group = _choose_columns(resizer, width, whole_size[0], left, size[0])
    for y in range(size[1]):
        if y % RUN == 0:
            store(resizer.rows, 0, _sources_of(top + y, height, whole_size[1]))
        source, share = divmod(resizer.rows[np.uintp(y % RUN)], 256)
        upper = _loadable(grey, source, resizer.last_rows[0])
        lower = _loadable(grey, source + (share > 0), resizer.last_rows[1])
        for x in range(0, size[0], OVERRUN):
            above, below = _resize_across(upper, lower, resizer, group, x)
            store(pixels, y * stride + x, _mix(above, below, share))


@helper
def _copy_row(
    row: NDArray[np.uint8], left: int, right: int, pixels: NDArray[np.uint8], start: int
) -> None:
    x = max(left, 0)
    while x < right:
        x = min(x, right - OVERRUN)  # so that the last load stays in the row
        store(pixels, start + x - left, load_like(row, x, zeros(np.uint8, OVERRUN)))
        x += OVERRUN


@helper
def _sources_of(first: int, source_length: int, length: int) -> Lanes:
    """Where RUN neighbouring positions of the result lie in the source, in 256ths of a pixel."""
    exact = (load(_CENTRES, 0) + first) * (1.0 / (length / source_length)) - 0.5
    least, most = np.float64(0), np.float64(source_length - 1)
    exact = where(exact > most, most, where(exact > least, exact, least))
    return reinterpret(exact * 256.0 + _WHOLE, np.int64) & (1 << 52) - 1


@helper
def _section_columns() -> int:
    return OVERRUN // tables_in(_LONGEST_SPAN)


@helper
def _places_in_sections() -> Lanes:
    """For the two bytes of each of OVERRUN columns, the column's place in its section."""
    return load_like(_COLUMNS, 0, zeros(np.uint8, _LONGEST_SPAN)) & _section_columns() - 1


@helper
def _choose_columns(resizer: Resizer, source_width: int, width: int, first: int, count: int) -> int:
    """Set the resizer up for `count` columns from `first`, and return the size of their groups."""
    span = 2 * _section_columns()
    group = min(((span - 2) * width - 1) // source_width + 1, _section_columns())
    last_span, leaders = np.uint32(max(source_width - span, 0)), zeros(np.uint8, _LONGEST_SPAN)
    # Each column looks up where its group's span starts. The low byte of that is enough.
    for place in range(group, _section_columns(), group):
        leaders = where(_places_in_sections() >= place, np.uint8(2 * place), leaders)
    for column in range(0, count, OVERRUN):
        x = first + column
        exact = join(_sources_of(x, source_width, width), _sources_of(x + RUN, source_width, width))
        sources, shares = convert(exact >> 8, np.uint32), convert(exact, np.uint16) & 255
        spans = where(sources > last_span, last_span, sources)
        starts = look_up_widely(_bytes(convert(spans, np.uint16)), leaders)
        picks = (convert(sources, np.uint16) - reinterpret(starts, np.uint16) & 255) * 0x101
        store(resizer.spans, column, spans)
        store(resizer.picks, column, where(shares > 0, picks + 0x100, picks))
        # A byte cannot hold 256, so a pixel that is wanted whole is read twice.
        store(resizer.weights, column, where(shares > 0, shares * 255 + 256, np.uint16(0x8080)))
    return group


@helper
def _bytes(words: Lanes) -> Lanes:
    return reinterpret(words, np.uint8)


@helper
def _loadable(grey: NDArray[np.uint8], y: int, spare: NDArray[np.uint8]) -> Row:
    """A source row, or a longer copy if loading a span would overrun the image."""
    start = y * grey.shape[1]
    if start + 2 * _section_columns() <= grey.size:
        return grey, start
    for x in range(grey.shape[1]):
        spare[0, x] = grey[np.uintp(y), x]
    return spare, 0


@helper
def _resize_across(
    upper: Row, lower: Row, resizer: Resizer, group: int, x: int
) -> tuple[Lanes, Lanes]:
    """Two source rows resized across, from column x on, in 256ths of a grey level."""
    above = _pick(upper, resizer, x, np.int64(0))
    below = _pick(lower, resizer, x, np.int64(0))
    place = group
    while place < _section_columns():  # each turn serves one more group in every section
        is_served = _places_in_sections() >= place
        above = where(is_served, _pick(upper, resizer, x, place), above)
        below = where(is_served, _pick(lower, resizer, x, place), below)
        place += group
    weights = _bytes(load_like(resizer.weights, x, zeros(np.uint16, OVERRUN)))
    return weigh_pairs(above, weights), weigh_pairs(below, weights)


@helper
def _pick(row: Row, resizer: Resizer, x: int, place: Integer) -> Lanes:
    """The two source pixels of each column, if it is in the group that starts at `place`."""
    picks = _bytes(load_like(resizer.picks, x, zeros(np.uint16, OVERRUN)))
    sections = load_like(_SECTIONS, 0, zeros(np.uint32, tables_in(_LONGEST_SPAN)))
    starts = load_parts(resizer.spans, sections * _section_columns(), 4 * (x + place), sections)
    return look_up_widely(load_parts(row[0], starts, row[1], picks), picks)


@helper
def _mix(above: Lanes, below: Lanes, share: np.int64) -> Lanes:
    """The rounded pixels that lie `share` 256ths of the way from `above` to `below`."""
    factor = np.uint16(share * 256)
    mixed = above + multiply_high(below - above, factor)
    # A negative difference wraps around by 65,536, which has made the result `factor` too high.
    mixed = add_where(above > below, mixed, np.uint16(-share * 256 & 0xFFFF))
    return convert((mixed + 0x80) >> 8, np.uint8)
