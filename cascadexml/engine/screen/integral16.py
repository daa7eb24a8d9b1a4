"""The layout of the screen's 16-bit planes, in which no load straddles two cache lines.

A line holds 32 neighbouring points, but lines start only 16 points apart, so every point is
stored twice. A run of 16 windows starts a line, and wherever one of their corners lies, its 16
points are then whole within some line. At step 2, a row holds the lines of its even columns and
then those of its odd ones, which puts neighbouring windows' points side by side again. Larger
steps have as many such *phases*.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.image.integral import Integrals
from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
from cascadexml.engine.jit.simd import (
    BLOCK,
    RUN,
    Integer,
    Lanes,
    broadcast,
    convert,
    evens,
    join,
    last_everywhere,
    load,
    odds,
    reinterpret,
    running_sum,
    store,
    transpose_block,
)
from cascadexml.limits import Size

LINE = 2 * RUN
LANE_NUMBERS = np.arange(RUN, dtype=np.uint32)


class LineLayout(NamedTuple):
    stride: int
    tilted_start: int
    step: int

    def offset(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.uint32]:
        """How far point (x, y) of a window lies from the window's origin."""
        column, phase = np.divmod(x, self.step)
        offset = origin_of(self.stride, y, column) + phase * _phase_length(self)
        return np.asarray(offset, np.uint32)


@helper
def origin_of(stride: int, y: Any, column: Any) -> Any:
    """The index that a window is known by: that of its top-left point."""
    return y * stride + column // RUN * LINE + column % RUN


@helper
def window_at(stride: int, origin: Integer) -> tuple[int, int]:
    """The y and the column of the window at an origin."""
    y = int(origin) // stride
    return y, int((origin - y * stride) // LINE * RUN + origin % LINE)


@helper
def _phase_length(layout: LineLayout) -> int:
    return layout.stride // LINE // layout.step * LINE


@routine
def integrate_lines(
    layout: LineLayout, lines: NDArray[np.uint16], pixels: NDArray[np.uint8], size: Size, zero: int
) -> None:
    """Make the planes from a tile's pixels, counted from `zero`. The step must be 1 or 2."""
    for y in range(size[1]):
        _add_upright_row(layout, lines, y + 1, pixels[y], size[0] + 1, zero)
        if layout.tilted_start and y > 0:
            _add_tilted_row(layout, lines, y + 1, pixels[y - 1], pixels[y], size[0] + 1)


def new_samples(columns: int) -> NDArray[np.uint16]:
    """Room for `sample_lines`: a line for each phase, and a row that a last line may overrun."""
    return aligned_zeros(BLOCK * LINE + columns + BLOCK * RUN, np.uint16)


@helper
def sample_lines(
    layout: LineLayout,
    lines: NDArray[np.uint16],
    integrals: Integrals,
    size: Size,
    zero: int,
    shift: int,
    samples: NDArray[np.uint16],
) -> None:
    """Make the planes from exact integrals, for a step up to BLOCK, and drop `shift` low bits."""
    step, rows = layout.step, load(LANE_NUMBERS, 0) * layout.step
    phases, points = samples[: BLOCK * LINE], samples[BLOCK * LINE :]
    for plane in range(1 + (layout.tilted_start > 0)):
        for y in range(1, size[1] + 1):
            exact = integrals.sums[plane * integrals.tilted_start + y * integrals.stride :]
            for x in range(0, (size[0] + 1) * (step > 2), RUN):
                store(points, x, _sample(exact, x, zero * y, shift))
            line = plane * layout.tilted_start + y * layout.stride
            for x in range(0, size[0] + 1, RUN * step):
                if step == 1:
                    _put(lines, line, _sample(exact, x, zero * y, shift))
                elif step == 2:
                    both = join(
                        _sample(exact, x, zero * y, shift), _sample(exact, x + RUN, zero * y, shift)
                    )
                    _put(lines, line, evens(both))
                    _put(lines, line + _phase_length(layout), odds(both))
                else:
                    transpose_block(points, x, rows, phases, 0)
                    for phase in range(step):
                        _put(
                            lines, line + phase * _phase_length(layout), load(phases, phase * LINE)
                        )
                line += LINE


@helper
def _sample(row: NDArray[np.int32], x: int, zero_column: int, shift: int) -> Lanes:
    """A run of a row's points, given what a column of pixels at `zero` sums to."""
    exact = convert(load(row, x), np.uint32) - (load(LANE_NUMBERS, 0) + x) * zero_column
    return convert(exact >> shift, np.uint16)


@helper
def _add_upright_row(
    layout: LineLayout,
    lines: NDArray[np.uint16],
    y: int,
    pixels: NDArray[np.uint8],
    count: int,
    zero: int,
) -> None:
    """Write `count` points of row `y`, given the pixel above and to the left of each.

    Pixels are counted from `zero`. Rectangles only see differences, so the first may be anything.
    """
    stride, sums = layout.stride, broadcast(np.uint16(0), load(lines, 0))
    line, x, phase = y * stride, 0, _phase_length(LineLayout(stride, 0, 2))
    if layout.step == 1:
        while x < count:
            sums = running_sum(_widened(pixels, x) - zero) + last_everywhere(sums)
            _put(lines, line, load(lines, line - stride) + sums)
            line, x = line + LINE, x + RUN
    else:
        while x < count:
            even, odd = _split(pixels, x)
            sums = running_sum(even + odd - 2 * zero) + last_everywhere(sums)
            _put(lines, line, load(lines, line - stride) + sums - (odd - zero))
            _put(lines, line + phase, load(lines, line + phase - stride) + sums)
            line, x = line + LINE, x + 2 * RUN


@helper
def _add_tilted_row(
    layout: LineLayout,
    lines: NDArray[np.uint16],
    y: int,
    upper: NDArray[np.uint8],
    lower: NDArray[np.uint8],
    count: int,
) -> None:
    """Write `count` tilted points of row `y`, so that each smallest diamond sums its two pixels."""
    stride, back = layout.stride, RUN + 1  # how far the point before a line's first is stored
    for x in range(0, count, RUN * layout.step):
        line = layout.tilted_start + y * stride + (2 * x if layout.step == 1 else x)
        if layout.step == 1:
            pixels = _widened(upper, x) + _widened(lower, x)
            _close_diamonds(lines, stride, line, line - back, line + 1, pixels)
        else:
            (even, odd), (next_even, next_odd) = _split(upper, x), _split(lower, x)
            odd_line = line + _phase_length(layout)
            _close_diamonds(lines, stride, line, odd_line - back, odd_line, even + next_even)
            _close_diamonds(lines, stride, odd_line, line, line + 1, odd + next_odd)


@helper
def _close_diamonds(
    lines: NDArray[np.uint16], stride: int, line: int, left: int, right: int, pixels: Lanes
) -> None:
    sides = load(lines, left - stride) + load(lines, right - stride)
    _put(lines, line, pixels + sides - load(lines, line - 2 * stride))


@helper
def _widened(pixels: NDArray[np.uint8], x: int) -> Lanes:
    return convert(load(pixels, x), np.uint16)


@helper
def _split(pixels: NDArray[np.uint8], x: int) -> tuple[Lanes, Lanes]:
    """The even and the odd ones of 2 × RUN pixels."""
    pairs = reinterpret(join(load(pixels, x), load(pixels, x + RUN)), np.uint16)
    return pairs & 255, pairs >> 8


@helper
def _put(lines: NDArray[np.uint16], line: int, points: Lanes) -> None:
    """Begin a line with the points, and end the one before it with them."""
    store(lines, line - RUN, join(points, points))
