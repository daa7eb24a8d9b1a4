"""Find every window of some levels that passes a cascade.

The threads work in rounds, each of which yields one piece of the result. A round ends when a thread
has found many windows or has worked for long, which bounds the memory and lets Ctrl-C be heard.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.windows import Windows, joined
from cascadexml.engine.image.pyramid import LEVEL, Level
from cascadexml.engine.jit.decorators import has_stand_in, is_loaded, read_only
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

Levels = NDArray[Any] | Sequence[Level]

_EFFORT_PER_THREAD = 10_000_000  # less is done sooner than it could be shared
_JUDGES_SECONDS = 130e-9  # for one position, with a usual cascade


def scan(program: Program, grey: NDArray[np.uint8], levels: Levels, skip: bool = True) -> Windows:
    """The windows that pass every stage. With `skip`, only among those that cv2 visits."""
    return joined(scan_in_pieces(program, grey, levels, skip))


def scan_in_pieces(
    program: Program, grey: NDArray[np.uint8], levels: Levels, skip: bool = True
) -> Iterator[Windows]:
    """The windows of `scan`, in order, in pieces of bounded size."""
    if not isinstance(levels, np.ndarray):
        levels = _checked(levels, grey, program)
    is_brief = grey.size * len(levels) * program.effort < _EFFORT_PER_THREAD
    threads = 1 if is_brief else _threads_for(program, levels)
    grey, first_band, is_last = read_only(grey), 0, False
    while not is_last:
        job, found = (
            (grey, levels, skip, first_band),
            room_for_windows(lines_in_band(program.shape, grey.shape), threads),
        )
        found.shared.fill(0)
        if threads == 1:
            count = KERNELS[program.rules.is_lbp](program, job, workspace_for(program), found, 0)
        else:
            count = _scan_together(program, job, found, threads)
        band_count, _, is_last, _ = found.shared.tolist()
        windows = windows_of(found, band_count, count) if count else None
        give_back(found)  # but not after an error, since other threads may still be writing to it
        first_band += band_count
        if windows:
            yield windows


def leaves_to_judge(program: Program, grey: NDArray[np.uint8], levels: Levels) -> bool:
    """Whether the judge should scan instead, as the kernel is missing; see `jit.first_search`."""
    kernel = KERNELS[program.rules.is_lbp]
    # A training is one long first search, and asking takes longer than each of its small scans.
    if is_loaded(kernel):
        return False
    seconds = _JUDGES_SECONDS * sum(each.width * each.rows / each.step**2 for each in levels)
    # Only the arguments' types matter.
    job = read_only(grey), read_only(np.empty(0, LEVEL)), True, 0
    arguments = program, job, workspace_for(program), new_found(0, 0, 1, 1), 0
    return has_stand_in(kernel, arguments, seconds / thread_count())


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
    return read_only(np.array(list(levels), LEVEL))


def _threads_for(program: Program, levels: NDArray[Any]) -> int:
    _, width, height, _, _ = levels.item(0)
    others = width * height * len(levels) * program.effort // _EFFORT_PER_THREAD
    return min(others + 1, thread_count()) if others else 1
