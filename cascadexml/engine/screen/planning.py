"""Choose the order in which the screen runs a cascade's stages, from samples of the user's images.

A window must pass every stage, so no order changes a result. The trained order suits one window at
a time. A run of 16 stays alive until all of its windows are rejected, which favours running a
longer but stricter stage earlier. Stage 0 stays first, for the skipping rule.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.image.pyramid import Levels, level_at
from cascadexml.engine.jit.simd import RUN
from cascadexml.engine.screen.program import Program
from cascadexml.engine.screen.scan import scan

_PIXELS_PER_PATCH = 40_000  # of first levels, so planning costs less than the scans before it
_PATCHES = 64
_ROWS = 8  # of runs in a patch
_STEP = 2
_SHRINKS = 1, 1, 2, 3  # patches take every pixel, or every second or third, as levels do
_MOST_STAGES, _MOST_NODES = 16, 800  # few windows come further
_PLACES = 6  # at the start of the order, which are filled with care
_LEAST_GAIN = 0.02  # less may be the chance of the sample
# Measured costs, where a node on one lane in place costs 1.
_COST_OF_PACKED_LANE, _COST_OF_BLOCK = 1.2, 3.5
_BIT_COUNTS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(
    axis=1, dtype=np.uint8
)


class Planner:
    """Collects patches of images until it has enough to improve a program, once."""

    def __init__(self, program: Program) -> None:
        stages = program.may_pass.stages
        self._program = program
        self._movable = int((stages["stop"][:-1][:_MOST_STAGES] <= _MOST_NODES).sum())
        # A running sum fixes the order, and LBP's short stages gain nothing from another.
        self._is_done = self._movable < 3 or stages["continues"].any() or program.rules.is_lbp
        self._patches: list[NDArray[np.uint8]] = []
        self._pixels = 0

    def program_for(self, grey: NDArray[np.uint8], levels: Levels) -> Program:
        """The program to scan this image with. Threads may race here, which only repeats work."""
        if self._is_done or not len(levels):
            return self._program
        _, width, height, _, _ = levels.item(0) if isinstance(levels, np.ndarray) else levels[0]
        self._pixels += width * height
        if self._pixels >= _PIXELS_PER_PATCH:
            count, self._pixels = divmod(self._pixels, _PIXELS_PER_PATCH)
            # A new list, since another thread may be reading the old one.
            self._patches = patches = self._patches + self._cut_patches(grey, min(count, _PATCHES))
            if len(patches) >= _PATCHES:
                self._is_done = True
                self._program = _reordered(self._program, self._movable, np.array(patches))
        return self._program

    def _cut_patches(self, grey: NDArray[np.uint8], count: int) -> list[NDArray[np.uint8]]:
        window, patches = self._program.shape.window, []
        width = window[0] + (RUN - 1) * _STEP
        height = (-(-window[1] // _STEP) + _ROWS - 1) * _STEP
        for number in range(len(self._patches), len(self._patches) + count):
            shrink = _SHRINKS[number % len(_SHRINKS)]
            level = grey[::shrink, ::shrink]
            if level.shape[0] >= height and level.shape[1] >= width:
                # Multiples of irrational numbers spread the patches evenly.
                x = int(number * 2**0.5 % 1 * (level.shape[1] - width))
                y = int(number * 3**0.5 % 1 * (level.shape[0] - height))
                patches.append(level[y : y + height, x : x + width].copy())
        return patches


def _reordered(program: Program, movable: int, patches: NDArray[np.uint8]) -> Program:
    """Place by place, bring forward the stage that most lowers the cost of scanning the patches."""
    passes = np.array([_passing(program, stage, patches) for stage in range(movable)])
    order, stages = list(range(movable)), program.may_pass.stages
    for place in range(1, min(_PLACES, movable)):
        rest = order[place:]
        orders = [[*order[:place], first, *(s for s in rest if s != first)] for first in rest]
        costs = _costs(program, passes, np.array(orders))
        if costs.min() < costs[0] * (1 - _LEAST_GAIN):
            order = orders[costs.argmin()]
    order += range(movable, len(stages))
    return program._replace(may_pass=program.may_pass._replace(stages=stages[order]))


def _costs(
    program: Program, passes: NDArray[np.uint16], orders: NDArray[np.intp]
) -> NDArray[np.float64]:
    """The cost of each order after its first stage, if the windows are packed when that is best."""
    stages = program.may_pass.stages[orders[:, 1:]]
    nodes = stages["stop"] - stages["start"]
    alive = np.bitwise_and.accumulate(passes[orders[:, :-1]], axis=1)  # as each stage begins
    in_place = nodes * RUN * np.count_nonzero(alive, axis=2)
    windows = _BIT_COUNTS.take(alive.view(np.uint8)).sum(axis=2)
    packed = nodes * _COST_OF_PACKED_LANE * windows
    packing = len(program.addresses[1].blocks) * _COST_OF_BLOCK * windows
    by_packing_place = (in_place - packed).cumsum(axis=1) - (in_place - packed) + packing
    return np.asarray(packed.sum(axis=1) + by_packing_place.min(axis=1))


def _passing(program: Program, stage: int, patches: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """For each run of the patches, a bit for each window that passes this one stage."""
    only = slice(stage, stage + 1)
    alone = program._replace(
        rules=program.rules._replace(limits=program.rules.limits[only]),
        may_pass=program.may_pass._replace(stages=program.may_pass.stages[only]),
        may_fail=program.may_fail._replace(stages=program.may_fail.stages[only]),
    )
    count, height, width = patches.shape
    level = level_at((width, count * height), program.shape.window, 1, _STEP)
    windows = scan(alone, patches.reshape(-1, width), [level], skip=False)
    passes = np.zeros((count, height // _STEP, RUN), bool)
    passes.reshape(-1, RUN)[windows.y // _STEP, windows.x // _STEP] = True
    return np.packbits(passes[:, :_ROWS]).view(np.uint16)  # lower rows reach into the next patch
