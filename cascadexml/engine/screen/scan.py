"""Find every window of some levels that passes a cascade.

The threads work in rounds, each of which yields one piece of the result. A round ends when a thread
has found many windows or has worked for long, which bounds the memory and lets Ctrl-C be heard.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.windows import Windows, joined
from cascadexml.engine.image.pyramid import LEVEL, Level, Levels
from cascadexml.engine.jit.decorators import kernel_of
from cascadexml.engine.screen.bands import KERNELS, Job
from cascadexml.engine.screen.found import Found, new_found, windows_of
from cascadexml.engine.screen.program import Program
from cascadexml.engine.screen.workspace import (
    give_back,
    lines_in_band,
    room_for_windows,
    workspace_for,
)
from cascadexml.threads import run_together, thread_count

_EFFORT_PER_THREAD = 10_000_000  # less is done sooner than it could be shared
_JUDGES_SECONDS = 130e-9  # for one position, with a usual cascade


@dataclass(slots=True)
class Route:
    """The levels of a scan and what follows from them, which all images of one size share."""

    levels: NDArray[Any]
    effort: int  # the levels' pixels times `Program.effort`; some 30 million take a millisecond
    threads: int  # as many as are worth waking
    lines: int  # see `workspace.lines_in_band`


def route_through(program: Program, grey: NDArray[np.uint8], levels: Levels) -> Route:
    if not isinstance(levels, np.ndarray):
        levels = _checked(levels, grey, program)
    efforts = [width * height * program.effort for _, width, height, _, _ in levels.tolist()]
    threads = 1 + max(efforts, default=0) * len(efforts) // _EFFORT_PER_THREAD
    return Route(levels, sum(efforts), threads, lines_in_band(program.shape, grey.shape))


def scan(program: Program, grey: NDArray[np.uint8], levels: Levels, skip: bool = True) -> Windows:
    """The windows that pass every stage. With `skip`, only among those that cv2 visits."""
    return joined(scan_in_pieces(program, grey, levels, skip))


def scan_in_pieces(
    program: Program, grey: NDArray[np.uint8], levels: Levels, skip: bool = True
) -> Iterator[Windows]:
    """The windows of `scan`, in order, in pieces of bounded size."""
    return follow(program, grey, route_through(program, grey, levels), skip)


def follow(
    program: Program, grey: NDArray[np.uint8], route: Route, skip: bool
) -> Iterator[Windows]:
    """`scan_in_pieces`, along a route that is known already."""
    threads = 1 if route.threads == 1 else min(route.threads, thread_count())
    grey, first_band, is_last = np.ascontiguousarray(grey), 0, False
    while not is_last:
        job, found = (grey, route.levels, skip, first_band), room_for_windows(route.lines, threads)
        shared = found.shared
        shared.fill(0)
        if threads == 1:
            count = KERNELS[program.rules.is_lbp](program, job, workspace_for(program), found, 0)
        else:
            count = _scan_together(program, job, found, threads)
        band_count, _, is_last, _ = shared.tolist()
        windows = windows_of(found, band_count, count) if count else None
        give_back(found)  # but not after an error, since other threads may still be writing to it
        first_band += band_count
        if windows:
            yield windows


def leaves_to_judge(program: Program, grey: NDArray[np.uint8], levels: NDArray[Any]) -> bool:
    """Whether the judge should scan instead, as the kernel is missing; see `jit.first_search`."""
    kernel = kernel_of(KERNELS[program.rules.is_lbp])
    # A training is one long first search, and asking takes longer than each of its small scans.
    if kernel.entry_points:
        return False
    seconds = _JUDGES_SECONDS * sum(each.width * each.rows / each.step**2 for each in levels)
    job = np.ascontiguousarray(grey), levels, True, 0  # only the arguments' types matter
    arguments = program, job, workspace_for(program), new_found(0, 0, 1, 1), 0
    return kernel.has_stand_in(arguments, seconds / thread_count())


def _scan_together(program: Program, job: Job, found: Found, threads: int) -> int:
    """Run the kernel on each thread, and return how many windows they find."""
    kernel, counts = KERNELS[program.rules.is_lbp], [0] * threads

    def work(thread: int) -> None:
        counts[thread] = kernel(program, job, workspace_for(program), found, thread)

    run_together(work, threads)
    return sum(counts)


def _checked(levels: Sequence[Level], grey: NDArray[np.uint8], program: Program) -> NDArray[Any]:
    for level in levels:
        fits = level.height <= grey.shape[0] and level.width <= grey.shape[1]
        if not fits or level.step not in program.steps:
            raise ValueError(f"{level} must fit in the image, and have a step in {program.steps}")
    return np.array(list(levels), LEVEL)
