"""What a cascade costs to run, and how a budget is shared among its stages."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.families import scanner_for
from cascadexml.model import Cascade
from cascadexml.options import DEFAULTS

from ..mining.background import Background
from ..mining.image_cache import ImageCache

Pixels = NDArray[np.uint8]

_MOST_IMAGES, _MOST_PIXELS = 48, 12e6
_LEVELS_APART = 12  # the images take turns at the levels of cv2's pyramid
_RESERVE = 0.87  # of the budget is spent, since new images may cost more than the ones measured
_FIRST_SHARE = 0.2  # of the budget, for the first stage
_GROWTH = 2.7  # of the features, from one stage to the next


class Cost(NamedTuple):
    features: float  # for each window that cv2 visits
    passing: float  # the share of those windows

    def room(self, most: float) -> float:
        """The features that each passing window may go on to, if all may cost `most` on average."""
        return (_RESERVE * most - self.features) / max(self.passing, 1e-6)


def stage_costs(room: float, last: int) -> list[float]:
    """The features of each stage. They grow by an equal factor, up to the last stage's."""
    first = min(max(_FIRST_SHARE * room, 1), last)
    return np.geomspace(first, last, 1 + round(math.log(last / first, _GROWTH))).tolist()


def reach(costs: Sequence[float], room: float) -> list[float]:
    """The share of the windows that may reach each stage after the first, which all of them reach.

    Those stages get equal parts of the room. Halving any one's windows saves as much, and loses
    about as many objects.
    """
    part = max(room - costs[0], room / 10) / max(len(costs) - 1, 1)
    return [part / cost for cost in costs[1:]]


class CostMeter:
    """Counts cv2's work on some untouched images."""

    def __init__(
        self,
        backgrounds: Sequence[Background],
        images: ImageCache,
        effort: float,
    ) -> None:
        self._greys = list[Pixels]()
        scenes = [each for each in backgrounds if each.is_labelled] or backgrounds
        order = np.resize(np.random.default_rng(0).permutation(len(scenes)), _MOST_IMAGES)
        for turn in order.reshape(-1, _LEVELS_APART):
            if sum(grey.size for grey in self._greys) < _MOST_PIXELS * effort**2:
                self._greys += [images.load(scenes[index].source) for index in turn]

    def cost(self, cascade: Cascade) -> Cost:
        """Over all sizes, as a program with cv2's defaults scans."""
        scanner, parts = scanner_for(cascade), []
        for number, grey in enumerate(self._greys):
            size = grey.shape[1], grey.shape[0]
            levels = scanner.plan_levels(size, DEFAULTS.scale_factor, None, None)
            parts += scanner.tally(grey, levels[number % _LEVELS_APART :: _LEVELS_APART])
        windows = max(sum(int(part.stopped.sum()) for part in parts), 1)
        features = sum(int(part.features) for part in parts)
        return Cost(features / windows, sum(int(part.stopped[-1]) for part in parts) / windows)
