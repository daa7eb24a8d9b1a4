"""Choose the order in which the screen runs a cascade's stages, from samples of the user's images.

A window must pass every stage, so no order changes a result. The trained order suits one window at
a time. A run of 16 stays alive until all of its windows are rejected, which favours running a
longer but stricter stage earlier.
"""

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.image.pyramid import level_at
from cascadexml.engine.jit.simd import RUN
from cascadexml.engine.screen.program import Program, reordered, stage_alone
from cascadexml.engine.screen.scan import scan
from cascadexml.threads import map_on_threads

_PATCHES = 40
# The scans' `Route.effort` for each patch. Planning then costs about a tenth of the scans before
# it. The first images may be unlike the rest, so a second plan follows.
_EFFORT_PER_PATCH = 24_000_000, 240_000_000
# A plan would hold up a short scan for many times its own length. It waits for a long one, unless
# there are this many patches.
_LONG_SCAN, _MOST_PATCHES = 30_000_000, 4 * _PATCHES
_ROWS, _MOST_COLUMNS = 8, 112  # of windows in a patch
_STEP = 2
_SHRINKS = 1, 1, 2, 3  # patches take every pixel, or every second or third, as levels do
_MOST_STAGES, _MOST_NODES = 16, 800  # few windows come further
# Both by measurement, on twelve published cascades:
_WORTH_OF_THINNING = 0.3
_STAGE_COSTS = 5, 0.5  # in nodes, besides its own; for Haar and for LBP
_LEAST_RUNS = 64  # fewer say little about which stage is best


class Planner:
    """Collects patches of images until it has enough to improve a program."""

    def __init__(self, program: Program) -> None:
        stages = program.may_pass.stages
        self.original = self._program = program
        self._movable = int((stages["stop"][:-1][:_MOST_STAGES] <= _MOST_NODES).sum())
        is_fixed = self._movable < 3 or stages["continues"].any()  # a running sum has an order
        # Large trees are slow to plan for, and a window meets far fewer nodes than `effort` counts.
        rates = _EFFORT_PER_PATCH[1:] if program.follows_paths else _EFFORT_PER_PATCH
        self._rates: tuple[int, ...] = () if is_fixed else rates  # of the plans to come
        self._patches: list[NDArray[np.uint8]] = []
        self._effort = 0

    def program_for(self, grey: NDArray[np.uint8], effort: int) -> Program:
        """The program for a scan of so much effort. Threads may race, which only repeats work."""
        rates = self._rates
        self._effort += effort
        if rates and self._effort >= rates[0]:
            count, self._effort = divmod(self._effort, rates[0])
            # A new list, since another thread may be reading the old one.
            self._patches = patches = self._patches + self._cut_patches(grey, min(count, _PATCHES))
            if len(patches) >= (_PATCHES if effort >= _LONG_SCAN else _MOST_PATCHES):
                self._rates, self._patches = rates[1:], []
                order = _best_order(self.original, self._movable, np.hstack(patches[-_PATCHES:]))
                self._program = reordered(self.original, order)
        return self._program

    def _cut_patches(self, grey: NDArray[np.uint8], count: int) -> list[NDArray[np.uint8]]:
        window, patches = self._program.shape.window, []
        height, least_width = window[1] + (_ROWS - 1) * _STEP, window[0] + (RUN - 1) * _STEP
        most_shrink = min(grey.shape[0] // height, grey.shape[1] // least_width)
        for number in range(len(self._patches), len(self._patches) + count * (most_shrink > 0)):
            shrink = min(_SHRINKS[number % len(_SHRINKS)], most_shrink)
            level = grey[::shrink, ::shrink]
            width = min(window[0] + _MOST_COLUMNS * _STEP, level.shape[1])
            # Multiples of irrational numbers spread the patches evenly.
            x = int(number * 2**0.5 % 1 * (level.shape[1] - width))
            y = int(number * 3**0.5 % 1 * (level.shape[0] - height))
            patches.append(level[y : y + height, x : x + width].copy())
        return patches


def _best_order(program: Program, movable: int, sample: NDArray[np.uint8]) -> list[int]:
    """A greedy order: next comes the stage that gains most for its cost.

    Rejecting whole runs pays while they are read in place, and thinning the windows out pays when
    they are packed.
    """
    stages = program.may_pass.stages
    costs = (stages["stop"] - stages["start"])[:movable] + _STAGE_COSTS[program.rules.is_lbp]
    alive = np.array(map_on_threads(lambda stage: _passing(program, stage, sample), range(movable)))
    order: list[int] = []
    windows = alive.shape[1] * RUN
    while len(order) < movable and alive.shape[1] >= _LEAST_RUNS:
        left = _count_in_rows(np.unpackbits(alive.view(np.uint8), axis=1)) + 1
        rejected = _count_in_rows(alive == 0) / alive.shape[1]
        gains = (rejected + _WORTH_OF_THINNING * np.log(windows / left)) / costs
        gains[order] = -np.inf
        order.append(int(gains.argmax()))
        chosen, windows = alive[order[-1]], left[order[-1]]
        alive = (alive & chosen).compress(chosen != 0, axis=1)
    return order + [stage for stage in range(len(stages)) if stage not in order]


def _count_in_rows(bits: NDArray[np.uint8 | np.bool_]) -> NDArray[np.int64]:
    """NumPy counts each row alone many times as quickly as it counts along an axis."""
    return np.array([np.count_nonzero(row) for row in bits])


def _passing(program: Program, stage: int, sample: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """For each run of the sample, a bit for each window that this one stage may pass."""
    alone = stage_alone(program, stage)  # the bound is close enough
    level = level_at((sample.shape[1], sample.shape[0]), program.shape.window, 1, _STEP)
    windows = scan(alone, sample, [level], skip=False)
    passes = np.zeros((_ROWS, -(-level.width // (RUN * _STEP)) * RUN), bool)
    passes[windows.y // _STEP, windows.x // _STEP] = True
    return np.packbits(passes).view(np.uint16)
