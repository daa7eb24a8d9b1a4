"""Every window of the backgrounds, cut into units of work that come in one fixed order."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.levels import Level, Size, level_at, plan_scales

from .backgrounds import Background

# Levels are half a usual step of 1.1 apart. A unit takes every eighth, so it spans all sizes.
_SCALE_FACTOR = 1.1**0.5
_GROUPS = 8
# Windows that are least like those already searched come first: even positions before odd ones,
# and the usual scales before those in between.
_SWEEPS = tuple(product((False, True), ((0, 4, 2, 6), (1, 5, 3, 7))))


class Orientation(NamedTuple):
    """One of an image's eight symmetries. The axes are swapped last."""

    swapped: bool
    flipped: bool
    mirrored: bool

    def apply(self, grey: NDArray[np.uint8]) -> NDArray[np.uint8]:
        view = grey[:: -1 if self.flipped else 1, :: -1 if self.mirrored else 1]
        return np.ascontiguousarray(view.T if self.swapped else view)

    def undo(self, boxes: NDArray[np.float64], size: Size) -> NDArray[np.float64]:
        """Boxes (n, 4) on the turned image as boxes on the original, which has this size."""
        x, y, width, height = (boxes[:, [1, 0, 3, 2]] if self.swapped else boxes).T
        x = size[0] - x - width if self.mirrored else x
        y = size[1] - y - height if self.flipped else y
        return np.stack([x, y, width, height], axis=1)


ORIENTATIONS = tuple(Orientation(*flags) for flags in product((False, True), repeat=3))


class Unit(NamedTuple):
    """Some levels of one background. No window is in two units.

    Levels of step 2 stand for their even positions, and levels of step 1 for all the others.
    """

    background: int
    orientation: Orientation
    levels: tuple[Level, ...]
    positions: int
    is_plain: bool  # in the first sweep, and not turned


def units(backgrounds: Sequence[Background], window: Size, turn: bool, seed: int) -> Iterator[Unit]:
    """All units, in passes over the shuffled backgrounds: any long prefix is a fair sample."""
    order = np.random.default_rng(seed).permutation(len(backgrounds)).tolist()
    for sweep, (odd, groups) in enumerate(_SWEEPS):
        for orientation, shift in product(ORIENTATIONS[: 8 if turn else 1], range(len(groups))):
            for place, index in enumerate(order):
                width, height = backgrounds[index].size
                size = (height, width) if orientation.swapped else (width, height)
                group = groups[(place + shift) % len(groups)]
                levels, positions = _levels(size, window, group, odd)
                if positions:
                    is_plain = sweep == 0 and not any(orientation)
                    yield Unit(index, orientation, levels, positions, is_plain)


def grid(level: Level, window: Size, step: int) -> tuple[int, int]:
    """How many windows `step` apart fit across and down a level."""
    return (level.width - window[0]) // step + 1, (level.height - window[1]) // step + 1


@lru_cache(maxsize=2**15)
def _levels(size: Size, window: Size, group: int, odd: bool) -> tuple[tuple[Level, ...], int]:
    """One group's levels, and the number of their even or other positions."""
    scales = _scales(size, window)
    levels, positions = [], 0
    for rung in range(group, len(scales), _GROUPS):
        level = level_at(size, window, scales[rung], 1 if odd else 2)
        repeats = rung and level[1:3] == level_at(size, window, scales[rung - 1], 1)[1:3]
        if not repeats and level.width >= window[0] and level.height >= window[1]:
            even, every = (
                across * down for across, down in (grid(level, window, s) for s in (2, 1))
            )
            levels.append(level)
            positions += every - even if odd else even
    return tuple(levels), positions


_scales = lru_cache(maxsize=2**12)(lambda size, window: plan_scales(size, window, _SCALE_FACTOR))
