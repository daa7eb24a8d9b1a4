"""The first stages, run in place on the runs of neighbouring windows that hold a living one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper
from cascadexml.engine.jit.simd import (
    RUN,
    Bits,
    convert,
    count_bits,
    load,
    load_four,
    load_like,
    mask_bits,
    run_lanes,
    store,
    zeros,
)
from cascadexml.engine.screen.batch import MOST_LANES, SHORTEST_RUN, in_place
from cascadexml.engine.screen.confirm import Confirmer, Passed, confirm
from cascadexml.engine.screen.integral16 import LANE_NUMBERS, LINE, origin_of
from cascadexml.engine.screen.stage import Screen, may_reach
from cascadexml.engine.screen.tiles import Place, TileShape


class Runs(NamedTuple):
    """A list of runs. It ends with a batch's worth of dead ones, so that batches are whole."""

    origins: NDArray[np.uint32]
    alive: NDArray[np.uint16]  # a bit for each of the run's windows
    possible: NDArray[np.uint16]  # those that may pass the current stage
    carried: NDArray[np.uint32]  # the windows' sums in a soft cascade


def new_runs(windows: int) -> Runs:
    windows += 2 * MOST_LANES
    count = windows // SHORTEST_RUN
    alive, possible = np.zeros((2, count), np.uint16)
    return Runs(np.zeros(count, np.uint32), alive, possible, aligned_zeros(windows, np.uint32))


@helper
def list_runs(
    runs: Runs,
    lines: NDArray[np.uint16],
    shape: TileShape,
    place: Place,
    spread: int,
    least: int,
    swept: NDArray[np.uint16],
    is_swept: bool,
) -> int:
    """List the runs in which a window's spread, `spread` past its origin, is at least `least`.

    After sweeps, list those in which `swept` has a living window.
    """
    count = 0
    # Column by column, since a run reads nearly the same lines as the one above it.
    for column in range(0, place.columns, run_lanes()):
        inside = (1 << min(place.columns - column, run_lanes())) - 1
        origin = origin_of(shape.stride, 0, column)
        for _ in range(place.rows):
            if is_swept:
                bits = inside & (swept[np.uintp(origin // LINE)] >> (column % RUN))
            else:
                spreads = load_like(lines, origin + spread, zeros(np.int16, run_lanes()))
                bits = inside & mask_bits(convert(spreads, np.int16) >= least)
            runs.origins[np.uintp(count)], runs.alive[np.uintp(count)] = origin, bits
            count += int(bits != 0)
            origin += place.step * shape.stride
    store(runs.alive, count, zeros(np.uint16, RUN))
    return count


@helper
def screen_runs(
    screen: Screen,
    stage: int,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    runs: Runs,
    count: int,
    subtrees: NDArray[np.uint16],
) -> tuple[int, int]:
    """Keep the runs in which a window may pass a stage. Returns the runs and windows left."""
    first = kept = windows = 0
    while first < count:
        batch = in_place(lines, offsets, runs.origins, first, screen.code_sets)
        possible = may_reach(screen, stage, batch, subtrees, runs.carried, first * run_lanes())
        for run in range(len(batch.origins)):
            runs.possible[np.uintp(first + run)] = (possible >> (run * run_lanes())) & 0xFFFF
        first += len(batch.origins)
    # A loop of its own, or each batch would wait to learn where the one before had written.
    for run in range(count * (screen.stages[stage]["unit"] > 0)):
        sums = load_like(runs.carried, run * run_lanes(), zeros(np.uint32, run_lanes()))
        store(runs.carried, kept * run_lanes(), sums)
        kept += int(runs.alive[run] & runs.possible[run] != 0)
    origins, alive, kept = runs.origins, runs.alive, 0
    for run in range(count):
        bits = np.int64(alive[run] & runs.possible[run])
        origins[np.uintp(kept)], alive[np.uintp(kept)] = origins[run], bits
        kept += int(bits != 0)
    store(alive, kept, zeros(np.uint16, RUN))
    first = 0
    while first < kept:
        a, b, c, d = load_four(alive, first)
        windows, first = windows + count_bits(d << 48 | c << 32 | b << 16 | a), first + 4
    return kept, windows


@helper
def mark_runs(runs: Runs, count: int, marks: NDArray[np.uint16]) -> None:
    """Set the bit of each living window, by origin // LINE."""
    for run in range(count):
        origin = runs.origins[np.uintp(run)]
        marks[origin // LINE] |= runs.alive[np.uintp(run)] << (origin % RUN)


@helper
def confirm_runs(
    confirmer: Confirmer,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    runs: Runs,
    count: int,
    passed: Passed,
) -> None:
    """Mark the living windows that really pass."""
    first = 0
    while first < count:
        batch = in_place(lines, offsets, runs.origins, first, confirmer.may_fail.code_sets)
        alive = gather_lanes(runs, first, len(batch.origins), confirmer.judge.origins)
        alive = confirm(confirmer, batch, alive)
        for run in range(min(len(batch.origins), count - first)):
            (line, bit), lane = divmod(np.int64(runs.origins[first + run]), LINE), run * run_lanes()
            passed.bits[line] |= ((alive >> lane) & ((1 << run_lanes()) - 1)) << bit
            scores = load_like(confirmer.scratch.sums, lane, zeros(np.float64, run_lanes()))
            store(passed.scores, line * RUN + bit, scores)
        first += len(batch.origins)


@helper
def gather_lanes(runs: Runs, first: int, count: int, origins: NDArray[np.uint32]) -> Bits:
    """Write out the origin of each window of some runs, and return those that are alive."""
    alive = np.int64(0)
    for run in range(count):
        store(origins, run * run_lanes(), load(LANE_NUMBERS, 0) + runs.origins[first + run])
        alive |= np.int64(runs.alive[first + run]) << (run * run_lanes())
    return alive
