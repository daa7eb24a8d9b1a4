"""The scan's kernel. Its threads take *bands*, or rows of tiles, from a shared counter."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import direct_kernel, helper, only_reads
from cascadexml.engine.jit.simd import RUN, fetch_and_increment
from cascadexml.engine.screen.confirm import Passed
from cascadexml.engine.screen.doubts import Judge
from cascadexml.engine.screen.found import SHARED_NUMBERS, Found, list_band
from cascadexml.engine.screen.integral16 import LINE
from cascadexml.engine.screen.pipeline import scan_tile
from cascadexml.engine.screen.program import Program
from cascadexml.engine.screen.tiles import Band, TileShape, fill_tile, place_of
from cascadexml.engine.screen.workspace import BANDS_PER_ROUND, WINDOWS_PER_ROUND, Workspace

# The numbers in `Found.shared`, which are all zero at the start of a round
_BANDS_TAKEN, _IS_ROUND_OVER, _IS_SCAN_OVER, _IS_NEARLY_OVER = range(SHARED_NUMBERS)
_POSITIONS_PER_ROUND = 20_000_000  # between rounds, Ctrl-C is heard
# The last small levels are left to the caller's thread. The others are then done with the GIL by
# the time that it needs it, and it does not have to sleep and be woken.
_PIXELS_LEFT_TO_CALLER = 12_000


# The image, its levels, whether to skip, and the round's first band. The bands of all levels are
# numbered in one series. A named tuple would take too long to make, for the smallest images.
Job = tuple[NDArray[np.uint8], NDArray[Any], bool, int]


@only_reads("job")
def scan_bands(program: Program, job: Job, workspace: Workspace, found: Found, thread: int) -> int:
    """Take bands until the round is over, and return how many windows this thread has listed."""
    _, levels, _, first_band = job
    marks = Passed(found.passed_bits[thread], found.passed_scores[thread])
    start = stop = thread * len(found.scores) // len(found.passed_bits)
    positions, level, bands_before = 0, 0, -first_band
    while not (found.shared[_IS_ROUND_OVER] or (thread and found.shared[_IS_NEARLY_OVER])):
        number = fetch_and_increment(found.shared[_BANDS_TAKEN:])
        found.bands[number, 0] = found.bands[number, 1] = stop
        while level < len(levels):
            rows, bands = _rows_and_bands(program.shape, levels[level])
            if number < bands_before + bands:
                break
            level, bands_before = level + 1, bands_before + bands
        else:
            found.shared[_IS_SCAN_OVER] = True
            break
        pixels = levels[level].width * levels[level].height
        if pixels * (len(levels) - level) < _PIXELS_LEFT_TO_CALLER:
            found.shared[_IS_NEARLY_OVER] = True
        first_row = rows * (number - bands_before) // bands
        stop_row = rows * (number - bands_before + 1) // bands
        band = Band(level, first_row * levels[level].step, stop_row - first_row)
        if _scan_band(program, job, band, workspace, marks):
            stop = list_band(found, stop, marks, program.shape, levels[level], band)
            found.bands[number, 1] = stop
        positions += band.rows * levels[level].width
        is_full = stop - start >= WINDOWS_PER_ROUND or number >= BANDS_PER_ROUND
        if is_full or positions > _POSITIONS_PER_ROUND:
            found.shared[_IS_ROUND_OVER] = True
    return stop - start


# For Haar and for LBP, whose programs have different types. Each is compiled when first needed.
KERNELS = direct_kernel(scan_bands), direct_kernel(scan_bands)


@helper
def _rows_and_bands(shape: TileShape, level: Any) -> tuple[int, int]:
    """How many rows of windows a level has, and how many bands they are shared among."""
    rows = max(-(-min(level.rows, level.height - shape.window[1] + 1) // level.step), 0)
    return rows, -(-rows // (shape.span[1] // level.step))


@helper
def _scan_band(program: Program, job: Job, band: Band, workspace: Workspace, marks: Passed) -> bool:
    """Mark the windows that pass in each tile of a band. Returns False if there are surely none."""
    (tile, lists, lane_origins), (grey, levels, skip, _) = workspace, job
    shape, rules, level = program.shape, program.rules, levels[band.level]
    has_marks, line = False, 0
    for x in range(0, level.width - shape.window[0] + 1, shape.span[0]):
        place = place_of(shape, level, band, x)
        fill_tile(tile, shape, grey, place, rules.interior, rules.is_lbp)
        exact = tile.pixels, tile.integrals, tile.integrated
        judge = Judge(
            rules, lane_origins, *exact, shape.window, place.size, shape.stride, place.step
        )
        passed = Passed(marks.bits[line:], marks.scores[line * RUN :])
        has_marks |= scan_tile(program, tile.lines, judge, place, skip, lists, passed)
        line += band.rows * level.step * shape.stride // LINE
    return has_marks
