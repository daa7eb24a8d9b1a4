"""The runs that hold a living window, and the first stages, which read them in place."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import aligned_zeros, helper, routine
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
from cascadexml.engine.screen.confirm import Confirmer, confirm, score_index
from cascadexml.engine.screen.integral16 import LANE_NUMBERS, LINE
from cascadexml.engine.screen.nodes import Screen
from cascadexml.engine.screen.stage import may_reach
from cascadexml.engine.screen.tiles import Place, TileShape


class Runs(NamedTuple):
    """A list of runs. It ends with a batch's worth of dead ones, so that batches are whole."""

    origins: NDArray[np.uint32]
    alive: NDArray[np.uint16]  # a bit for each of the run's windows
    carried: NDArray[np.uint32]  # the windows' sums in a soft cascade


def new_runs(windows: int) -> Runs:
    windows += 2 * MOST_LANES
    count = windows // SHORTEST_RUN
    origins, alive = np.zeros(count, np.uint32), np.zeros(count, np.uint16)
    return Runs(origins, alive, aligned_zeros(windows, np.uint32))


@routine
def list_runs(
    runs: Runs,
    lines: NDArray[np.uint16],
    shape: TileShape,
    place: Place,
    deviation_start: int,
    least: int,
    marks: NDArray[np.uint16],
    is_marked: bool,
) -> tuple[int, int]:
    """List the runs that hold a living window, and return how many runs and windows there are.

    A window is alive if its standard deviation is at least `least` or, if stages have run already,
    if `marks` says so.
    """
    count = windows = 0
    # Column by column, since a run reads nearly the same lines as the one above it.
    for column in range(0, place.columns, RUN):
        inside, origin = (1 << min(place.columns - column, RUN)) - 1, 2 * column
        for _ in range(place.rows):
            if is_marked:
                bits = inside & np.int64(marks[np.uintp(origin // LINE)])
            else:
                deviations = convert(load(lines, origin + deviation_start), np.int16)
                bits = inside & mask_bits(deviations >= least)
            for lane in range(0, RUN, run_lanes()):
                runs.origins[np.uintp(count)] = origin + lane
                runs.alive[np.uintp(count)] = alive = bits >> lane & (1 << run_lanes()) - 1
                count += int(alive != 0)
            windows += count_bits(bits)
            origin += place.step * shape.stride
    store(runs.alive, count, zeros(np.uint16, RUN))
    return count, windows


@helper
def screen_runs(
    screen: Screen,
    stage: int,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    runs: Runs,
    count: int,
    slots: NDArray[np.uint16],
) -> None:
    """Keep the windows that may pass a stage."""
    first = 0
    while first < count:
        batch = in_place(lines, offsets, runs.origins, first, screen.code_sets)
        possible = may_reach(screen, stage, batch, slots, runs.carried, first * run_lanes())
        for run in range(len(batch.origins)):
            runs.alive[np.uintp(first + run)] &= (possible >> (run * run_lanes())) & 0xFFFF
        first += len(batch.origins)


@routine
def keep_living(runs: Runs, count: int, carries: bool | np.bool_) -> tuple[int, int]:
    """Drop the runs in which no window is alive. Returns the runs and windows left.

    A processor may hold each load back until it knows where all earlier stores go. So this is a
    loop of its own, and it loads four runs before it stores any.
    """
    kept = 0
    for run in range(count * carries):
        sums = load_like(runs.carried, run * run_lanes(), zeros(np.uint32, run_lanes()))
        store(runs.carried, kept * run_lanes(), sums)
        kept += int(runs.alive[run] != 0)
    first = kept = windows = 0
    while first < count:
        origins, alive = load_four(runs.origins, first), load_four(runs.alive, first)
        for run in range(4):
            runs.origins[np.uintp(kept)], runs.alive[np.uintp(kept)] = origins[run], alive[run]
            kept += int(alive[run] != 0)
        windows += count_bits(alive[3] << 48 | alive[2] << 32 | alive[1] << 16 | alive[0])
        first += 4
    store(runs.alive, kept, zeros(np.uint16, RUN))
    return kept, windows


@helper
def confirm_runs(
    confirmer: Confirmer,
    lines: NDArray[np.uint16],
    offsets: NDArray[np.uint32],
    runs: Runs,
    count: int,
    scores: NDArray[np.float64],
) -> None:
    """Keep the windows that really pass, and write their `Passed.scores`."""
    first, screen = 0, confirmer.may_fail
    while first < count:
        batch = in_place(lines, offsets, runs.origins, first, screen.code_sets)
        alive = gather_lanes(runs, first, len(batch.origins), confirmer.judge.origins)
        alive = confirm(confirmer, confirmer.first_summed, len(screen.stages), batch, alive)
        for run in range(min(len(batch.origins), count - first)):
            runs.alive[np.uintp(first + run)] &= alive >> run * run_lanes() & 0xFFFF
            sums = load_like(
                confirmer.scratch.sums, run * run_lanes(), zeros(np.float64, run_lanes())
            )
            store(scores, score_index(runs.origins[np.uintp(first + run)]), sums)
        first += len(batch.origins)


@helper
def mark_runs(runs: Runs, count: int, marks: NDArray[np.uint16]) -> None:
    """Set each living window's bit, by origin // LINE."""
    for run in range(count):
        line, bit = divmod(np.int64(runs.origins[run]), LINE)
        marks[np.uintp(line)] |= np.int64(runs.alive[run]) << bit


@helper
def gather_lanes(runs: Runs, first: int, count: int, origins: NDArray[np.uint32]) -> Bits:
    """Write out the origin of each window of some runs, and return those that are alive."""
    alive = np.int64(0)
    for run in range(count):
        store(origins, run * run_lanes(), load(LANE_NUMBERS, 0) + runs.origins[first + run])
        alive |= np.int64(runs.alive[first + run]) << (run * run_lanes())
    return alive
