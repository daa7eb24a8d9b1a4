"""Ask the judge about single windows, where 16 bits leave the answer in doubt.

The judge needs exact integrals, which are made only for those few windows.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.judge import Rules, goes_left, norm_of
from cascadexml.engine.image.integral import Integrals, integrate_rows
from cascadexml.engine.jit.decorators import helper, routine
from cascadexml.engine.jit.simd import RUN, Bits, lowest_bit
from cascadexml.engine.screen.batch import lane_bit
from cascadexml.engine.screen.integral16 import window_at
from cascadexml.limits import Size

CONTRAST = -1  # in place of a node: the contrast test


class Judge(NamedTuple):
    """What the judge needs to decide single windows of one tile exactly."""

    rules: Rules
    origins: NDArray[np.uint32]  # of the window in each lane of the current batch
    pixels: NDArray[np.uint8]
    integrals: Integrals
    integrated: NDArray[np.int64]  # see `Tile`
    window: Size
    size: Size  # of the pixels in use
    stride: int  # of the lines that the origins refer to
    step: int


@routine
def ask(judge: Judge, node: int, lanes: Bits) -> Bits:
    """Those of the lanes whose windows go right at a node, or pass the contrast test."""
    answers, rules = lanes, judge.rules
    while lanes:
        lane = lowest_bit(lanes)
        y, column = window_at(judge.stride, np.int64(judge.origins[lane]))
        point = _integrate_window(judge, column * judge.step, y)
        norm = norm_of(rules, judge.integrals, point)
        sums = judge.integrals.sums[point:]
        is_left = node != CONTRAST and goes_left(rules.nodes[node], rules.is_lbp, sums, norm)
        answers ^= lane_bit(lane) * (is_left | (norm == 0))
        lanes ^= lane_bit(lane)
    return answers


@helper
def _integrate_window(judge: Judge, x: int, y: int) -> int:
    """Make exact integrals for the window at (x, y), and return its top-left point in them.

    Windows are integrated one by one until they have cost half as much as the whole tile would.
    Then the whole tile is integrated, and serves all later questions.
    """
    window, (width, height) = judge.window, judge.size
    point, half = y * judge.integrals.stride + x, width * height // 2
    if judge.integrated[0] > half:
        return point
    judge.integrated[0] += (window[0] + RUN) * window[1]
    if judge.integrated[0] > half:
        x = y = 0
    else:
        point, (width, height) = 0, window
    integrate_rows(judge.integrals, 0, judge.pixels[y : y + height], x + 1, width)
    return point
