"""cv2's skipping rule: when the first stage rejects a window, the next one is not visited.

Leaving out single lanes would save no time, so the scan looks at every window. It then asks, for
those that pass, whether cv2 would have come to them. That depends on the streak of rejected
windows to their left, so the first stage is settled exactly only in the lines that are asked about.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper, routine
from cascadexml.engine.jit.simd import RUN, run_lanes
from cascadexml.engine.screen.batch import MOST_LANES, in_place
from cascadexml.engine.screen.confirm import Confirmer, passing_exactly, with_contrast
from cascadexml.engine.screen.dense import Runs, gather_lanes, new_runs
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.tiles import Place, TileShape

_WHOLE_LINE = (1 << RUN) - 1
_EVEN_BITS = 0x15555
_UNKNOWN = -1


class FirstStage(NamedTuple):
    """What the first stage does with a tile's windows: by origin // LINE, a bit for each."""

    rejected: NDArray[np.int32]  # exactly, or _UNKNOWN
    runs: Runs  # the batch that is being settled
    skips_first: NDArray[np.bool_]  # by row: whether the tile's first window is skipped


def new_first_stage(shape: TileShape) -> FirstStage:
    rejected = np.zeros(shape.stride // LINE * shape.span[1], np.int32)
    return FirstStage(rejected, new_runs(0), np.zeros(shape.span[1], bool))


@helper
def _forget(first_stage: FirstStage, lines: int, place: Place) -> None:
    """Make ready for a tile of this many lines."""
    for line in range(lines):
        first_stage.rejected[line] = _UNKNOWN
    for row in range(place.rows * (place.x == 0)):
        first_stage.skips_first[row] = False


@helper
def drop_skipped(
    confirmer: Confirmer,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    first_stage: FirstStage,
    place: Place,
    passed: NDArray[np.uint16],
    has_passed: bool,
) -> None:
    """Clear the bits of the windows that are skipped or that the first stage rejects.

    Also note, for the tile to the right, whether each row's first window is skipped.
    """
    if not (has_passed or place.has_next):  # as in most tiles of a small image
        return
    apart, across = place.step * confirmer.judge.stride // LINE, -(-place.columns // RUN)
    skips_first, rejected = first_stage.skips_first, first_stage.rejected
    _forget(first_stage, place.rows * apart, place)
    for row in range(place.rows):
        first, last = row * apart, row * apart + across - 1
        line = first if has_passed else last
        while line <= last:
            while line < last and not passed[np.uintp(line)]:
                line += 1
            is_carried = line == last and place.has_next
            if not is_carried and not passed[np.uintp(line)]:
                break
            # Settle this line, and those on its left as far as one that is not rejected whole.
            left = line
            while left >= first:
                if rejected[np.uintp(left)] == _UNKNOWN:
                    _settle(confirmer, lines, offsets, first_stage, left, apart, place.rows - row)
                if left < line and rejected[np.uintp(left)] != _WHOLE_LINE:
                    break
                left -= 1
            # The lines in between have an even length, and so change nothing.
            carry = skips_first[row] if left < first else _skipped(rejected[left], False) >> RUN > 0
            skipped = _skipped(rejected[line], carry)
            passed[np.uintp(line)] &= _WHOLE_LINE & ~(rejected[line] | skipped)
            if is_carried:
                skips_first[row] = skipped >> RUN > 0
            line += 1


@helper
def _skipped(rejected: np.int32, skips_first: bool) -> Any:
    """The windows of a line that are skipped, with the next line's first as one more bit.

    A streak of rejections starts at a visited window, and every second one after that is skipped.
    Adding a streak's first bit to it carries through the streak, which picks out those that start
    on odd lanes. Langdale and Lemire count backslashes in this way in "Parsing Gigabytes of JSON
    per Second".
    """
    streaks = rejected & ~int(skips_first)
    follows = streaks << 1 | int(skips_first)
    odd_starts = streaks & ~_EVEN_BITS & ~follows
    return (_EVEN_BITS ^ (odd_starts + streaks) << 1) & follows


@routine
def _settle(
    confirmer: Confirmer,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    first_stage: FirstStage,
    line: int,
    apart: int,
    rows: int,
) -> None:
    """Find what the first stage rejects in a line and, to fill the batch, in the lines below it.

    Lines of neighbouring rows of windows are `apart`, and `rows` are left in the tile.
    """
    runs = first_stage.runs
    for run in range(MOST_LANES // run_lanes()):
        row, lane = divmod(run * run_lanes(), RUN)
        runs.origins[run] = (line + min(row, rows - 1) * apart) * LINE + lane
    batch = in_place(lines, offsets, runs.origins, 0, confirmer.may_fail.code_sets)
    gather_lanes(runs, 0, len(batch.origins), confirmer.judge.origins)
    judged = with_contrast(confirmer, batch, np.int64(-1))
    rejected = judged ^ passing_exactly(confirmer, 0, 1, batch, judged)
    for row in range(min(len(batch.deviations) // RUN, rows)):
        first_stage.rejected[line + row * apart] = (rejected >> (row * RUN)) & _WHOLE_LINE
