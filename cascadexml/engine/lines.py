"""The layout of the screen's 16-bit planes, in which no load straddles two cache lines.

A line holds 32 neighbouring points, but lines start only 16 points apart, so every point is
stored twice. A run of 16 windows starts a line, and wherever one of their corners lies, its 16
points are then whole within some line. At step 2, a row holds the lines of its even columns and
then those of its odd ones, which puts neighbouring windows' points side by side again.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.kernel import helper
from cascadexml.engine.lanes import RUN, Integer, convert, evens, join, load, odds, store

LINE = 2 * RUN


class LineLayout(NamedTuple):
    stride: int
    tilted_start: int
    step: int

    def offset(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.uint32]:
        """How far point (x, y) of a window lies from the window's origin."""
        column, is_odd = np.divmod(x, self.step)
        offset = origin_of(self.stride, y, column) + is_odd * _odd_start(self.stride)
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
def _odd_start(stride: int) -> int:
    return stride // LINE // 2 * LINE


@helper
def write_lines(
    sums: NDArray[Any], count: int, step: int, lines: NDArray[np.uint16], start: int, stride: int
) -> None:
    """Keep the low 16 bits of `count` points, as the row of lines at `start`."""
    # Each store ends one line and begins the next.
    if step == 1:
        for x in range(0, count, RUN):
            points = convert(load(sums, x), np.uint16)
            store(lines, start + 2 * x - RUN, join(points, points))
    else:
        for x in range(0, count, 2 * RUN):
            both = join(load(sums, x), load(sums, x + RUN))
            even, odd = convert(evens(both), np.uint16), convert(odds(both), np.uint16)
            store(lines, start + x - RUN, join(even, even))
            store(lines, start + _odd_start(stride) + x - RUN, join(odd, odd))
