"""Search one unit of background windows for those that a cascade passes. Runs on any worker."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from cascadexml.engine.judge import judge_samples
from cascadexml.engine.levels import Size
from cascadexml.engine.program import Program
from cascadexml.engine.pyramid import resize
from cascadexml.engine.scan import scan
from cascadexml.errors import ImageError
from cascadexml.model import Cascade

from .backgrounds import Background
from .supply import Unit, grid

Ranks = NDArray[np.int64]
_PROBE_COST = 120  # judging one cut-out window takes about as long as scanning this many


class Order(NamedTuple):
    """A request for a unit's first survivors: at least `needed`, and `wanted` if they are cheap."""

    unit: Unit
    background: Background
    needed: int
    wanted: int
    seed: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Harvest:
    """A unit's survivors that come first in its shuffled order of windows."""

    samples: NDArray[np.uint8]
    places: NDArray[np.float64]  # how far through that order each lies, from 0 to 1
    is_complete: bool  # the unit has no others
    problem: str = ""

    def among(self, kept: NDArray[np.bool_]) -> "Harvest":
        return replace(self, samples=self.samples[kept], places=self.places[kept])


@dataclass(frozen=True)
class Harvester:
    """Fills orders. `expected_rate` and `load` change the speed, but never the result."""

    cascade: Cascade
    program: Program
    expected_rate: float
    load: Callable[[Background], NDArray[np.uint8]]

    def __call__(self, orders: Sequence[Order]) -> list[Harvest]:
        return [self._fill(order) for order in orders]

    def _fill(self, order: Order) -> Harvest:
        try:
            grey = order.unit.orientation.apply(self.load(order.background))
        except ImageError as error:
            return replace(nothing(self.cascade.window), problem=str(error))
        windows = _ShuffledWindows(order, self.cascade.window)
        probes = math.ceil(order.wanted / self.expected_rate)
        if probes * _PROBE_COST < windows.count:
            # Survivors are so common that judging the first few windows beats scanning them all.
            ranks = windows.usable(np.arange(probes))
            samples = windows.cut(grey, ranks)
            passed = np.flatnonzero(passes(self.cascade, samples))[: order.wanted]
            if len(passed) >= order.needed:
                return Harvest(samples[passed], ranks[passed] / windows.count, is_complete=False)
        found = scan(self.program, grey, order.unit.levels, skip=False)
        if not len(found.x):
            return nothing(self.cascade.window)
        ranks = windows.first_usable(windows.ranks(found.levels, found.x, found.y), order.wanted)
        return Harvest(windows.cut(grey, ranks), ranks / windows.count, len(ranks) < order.wanted)


def nothing(window: Size) -> Harvest:
    return Harvest(np.empty((0, window[1], window[0]), np.uint8), np.empty(0), is_complete=True)


def passes(cascade: Cascade, samples: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Which samples pass every stage, in the detector's own arithmetic."""
    return judge_samples(cascade, samples).stages_passed == cascade.stage_count


class _ShuffledWindows:
    """A unit's windows, ranked by stepping through them in strides of the golden ratio.

    The first few are then spread evenly, and ranks and positions convert both ways without a table.
    """

    def __init__(self, order: Order, window: Size) -> None:
        self._order, self._window = order, window
        self._step = order.unit.levels[0].step
        grids = np.array([grid(level, window, self._step) for level in order.unit.levels])
        self._across = grids[:, 0]
        self._starts = np.cumsum([0, *grids.prod(axis=1)])
        self.count = int(self._starts[-1])
        self._first = int(np.random.SeedSequence(order.seed).generate_state(1)[0]) % self.count
        self._stride = round(self.count * (math.sqrt(5) - 1) / 2)
        while math.gcd(self._stride, self.count) != 1:
            self._stride += 1

    def ranks(self, levels: NDArray[np.int32], x: NDArray[np.int32], y: NDArray[np.int32]) -> Ranks:
        index = self._starts[levels] + y // self._step * self._across[levels] + x // self._step
        return (index - self._first) * pow(self._stride, -1, self.count) % self.count

    def _positions(self, ranks: Ranks) -> tuple[Ranks, Ranks, Ranks]:
        index = (ranks * self._stride + self._first) % self.count
        levels = np.searchsorted(self._starts, index, side="right") - 1
        row, column = np.divmod(index - self._starts[levels], self._across[levels])
        return levels, column * self._step, row * self._step

    def usable(self, ranks: Ranks) -> Ranks:
        """Those that belong to this unit and show no object."""
        unit, background = self._order.unit, self._order.background
        levels, x, y = self._positions(ranks)
        is_own = ((x | y) & 1 == 1) | (unit.parity != "odd")
        size = unit.orientation.size(background.size)
        scales = np.divide(size, [(level.width, level.height) for level in unit.levels])[levels]
        boxes = np.hstack([np.stack([x, y], axis=1) * scales, self._window * scales])
        return ranks[is_own & background.allows(unit.orientation.undo(boxes, background.size))]

    def first_usable(self, ranks: Ranks, count: int) -> Ranks:
        """The lowest usable ranks, checking little more of them than it must."""
        ranks, checked = np.sort(ranks), 2 * count
        while len(usable := self.usable(ranks[:checked])) < count and checked < len(ranks):
            checked *= 4
        return usable[:count]

    def cut(self, grey: NDArray[np.uint8], ranks: Ranks) -> NDArray[np.uint8]:
        levels, x, y = self._positions(ranks)
        samples = np.empty((len(ranks), *self._window[::-1]), np.uint8)
        for index in np.unique(levels):
            level, here = self._order.unit.levels[index], levels == index
            pixels = resize(grey, (level.width, level.height))
            samples[here] = sliding_window_view(pixels, samples.shape[1:])[y[here], x[here]]
        return samples
