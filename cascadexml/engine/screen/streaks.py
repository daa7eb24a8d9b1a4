"""List the living windows in *streaks*: a few neighbours along a row, to be packed in one lane.

Neighbours share nearly all their points, so a streak costs little more to pack than one window. Its
second *place* is then read in the same way as its first, but one point further on. A streak begins
and ends with a living window.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, routine
from cascadexml.engine.jit.simd import RUN, Integer, load_four, lowest_bit, run_lanes, store, zeros
from cascadexml.engine.screen.batch import GROUP, LONGEST_STREAK
from cascadexml.engine.screen.dense import Runs

# A streak holds its origin, the number of its first window among all the runs' windows, and a bit
# for each living window.
NUMBER_SHIFT, ALIVE_SHIFT = 28, 54
LENGTHS = np.array([bits.bit_length() for bits in range(1 << LONGEST_STREAK)], np.uint8)


class Streaks(NamedTuple):
    listed: NDArray[np.int64]  # while it is being filled, in one part for each length
    ends: NDArray[np.int64]  # of those parts
    points: NDArray[np.uint16]  # room to pack one group


def new_streaks(windows: int, points: int) -> Streaks:
    listed = aligned_zeros(2 * windows + GROUP, np.int64)  # the parts need more than `windows`
    return Streaks(listed, np.zeros(LONGEST_STREAK, np.int64), aligned_zeros(points, np.uint16))


@routine
def take_streaks(runs: Runs, count: int, longest: Integer, streaks: Streaks) -> int:
    """Move the living windows out of the runs, and return how many streaks they make.

    The longest come first, so that a group's lanes are about equally long. Empty ones follow.
    """
    listed, ends, room = streaks.listed, streaks.ends, count * -(-run_lanes() // longest)
    for part in range(longest):
        ends[part] = part * room
    # Four runs at a time, since the end of each loop over bits is mispredicted.
    for first in range(0, count, 4):
        a, b, c, d = load_four(runs.alive, first)
        store(runs.alive, first, zeros(np.uint16, 4))
        bits = d << 48 | c << 32 | b << 16 | a
        while bits:
            bit = lowest_bit(bits)
            run, lane = first + bit // RUN, bit % RUN
            alive = bits >> bit & ((1 << RUN) - 1) >> lane & (1 << longest) - 1
            bits ^= alive << bit
            own, number = np.uintp(longest - LENGTHS[np.uintp(alive)]), run * run_lanes() + lane
            origin = np.int64(runs.origins[np.uintp(run)]) + lane
            listed[np.uintp(ends[own])] = origin | number << NUMBER_SHIFT | alive << ALIVE_SHIFT
            ends[own] += 1
    count = ends[0]
    for part in range(1, longest):
        for source in range(part * room, ends[part]):
            listed[np.uintp(count)] = listed[np.uintp(source)]
            count += 1
    store(listed, count, zeros(np.int64, GROUP))
    return count
