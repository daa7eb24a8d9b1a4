"""The attentional cascade that keeps most windows from the long sum, within the cost budget."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.families import passes
from cascadexml.model import Cascade

from ..weak.trees import chained, passing_everything
from .cost import CostMeter, reach, stage_costs
from .exits import with_early_exits
from .sums import SumTrainer

Pixels = NDArray[np.uint8]

_LARGEST_STAGE = 100  # features. Larger stages are the first trees of the long sum.
_BREADTHS = 10  # times the usual breadth of the search, since each tree must count
_MOST_PASSING = 0.6  # of the windows that reach a stage
_FEW_OBJECTS = 100  # a small stage can keep all of fewer, and still lose new ones
_FEWEST_WINDOWS = 200
_BLANK_SHARE = 0.1
_SHORTEST_SUM = 16  # features


class Rejection:
    """Small stages, and then exits in the long sum, which is to have up to `longest` features.

    `windows` is a fair sample of those that cv2 visits. Each stage narrows it down.
    """

    def __init__(
        self, trainer: SumTrainer, meter: CostMeter, windows: Pixels, longest: int
    ) -> None:
        self._trainer = replace(trainer, breadth=_BREADTHS * trainer.breadth)
        self._settings, self._meter, self._windows = trainer.settings, meter, windows
        self.stages: list[Cascade] = []
        visited = meter.cost(passing_everything(trainer.space.window, self._settings.features))
        # The features that are left for a window that passes the stages, and those of each to come
        self._room = visited._replace(features=0).room(self._settings.max_cost)
        self._costs = stage_costs(self._room, longest)

    def add_stages(
        self,
        positives: Pixels,
        objects: int,
        negatives: int,
        on_progress: Callable[[int, int], None],
    ) -> None:
        """Train the small stages, on so many negatives each."""
        while self._costs[0] < min(_LARGEST_STAGE, self._costs[-1]):
            if len(self._windows) < _FEWEST_WINDOWS:
                return
            most = max(round(self._costs[0] / self._settings.depth), 1)
            stage = self._trainer.rejection_stage(
                positives,
                self._with_blanks(self._windows[:negatives]),
                range(most if objects < _FEW_OBJECTS else (most + 1) // 2, most + 1),
                min(reach(self._costs, self._room)[0], _MOST_PASSING),
                on_progress,
            )
            if stage is None or not (kept := passes(stage, positives)).any():
                return
            self.stages.append(stage)
            positives, self._windows = positives[kept], self._windows[passes(stage, self._windows)]
            self._room = self._meter.cost(chained(self.stages)).room(self._settings.max_cost)
            del self._costs[0]

    def plan_last_sum(self, earlier: Cascade | None) -> float:
        """The features of the last sum, given an earlier round's.

        Where objects fill the images, exits would have to reject many of them to pay for the full
        length. The sum then gets none, and stops at the length that every window can afford.
        """
        costs, room = self._costs, self._room
        accepted = passes(earlier, self._windows).mean() if earlier and len(self._windows) else 0
        if not (costs[1:] and costs[0] < room and reach(costs, room)[-1] >= accepted):
            self._costs = [min(costs[-1], max(room, _SHORTEST_SUM))]
        return self._costs[-1]

    def followed_by(self, long_sum: Cascade, positives: Pixels) -> Cascade:
        """The whole cascade."""
        costs = self._costs
        lengths = [math.ceil(long_sum.tree_count * cost / costs[-1]) for cost in costs[:-1]]
        shares = reach(costs, self._room)
        soft = with_early_exits(long_sum, lengths, shares, self._windows, positives)
        return chained([*self.stages, soft])

    def _with_blanks(self, windows: Pixels) -> Pixels:
        """Add blank ones while they pass: only Haar features have a contrast test to stop them."""
        if self._settings.family.has_contrast_test:
            return windows
        blanks = np.zeros_like(windows[: round(_BLANK_SHARE * len(windows))])
        if self.stages:
            blanks = blanks[passes(chained(self.stages), blanks)]
        return np.concatenate([windows, blanks])
