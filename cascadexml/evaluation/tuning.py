"""The `min_neighbors` and the size range that give the best F1."""

import math
from collections.abc import Hashable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import numpy as np

from cascadexml.detector import Detector
from cascadexml.engine.levels import Size
from cascadexml.evaluation.curves import Ranking, Tally, loosest_neighbors, rank, tally
from cascadexml.evaluation.scenes import Judged, Scene, Trial, count_objects
from cascadexml.formats.labels import LabelledImage

_LIMITS_TRIED = 8  # at each end of the size range
# Windows further than this factor from every object's size are no help in finding one.
_USEFUL_SIZES = 1.6

_Range = tuple[Size | None, Size | None]


@dataclass(frozen=True)
class Setting(Tally):
    """Arguments for `detect`, with the tally that they give."""

    min_neighbors: int
    min_size: Size | None
    max_size: Size | None


def best_setting(
    detector: Detector,
    images: Sequence[LabelledImage],
    *,
    min_iou: float = 0.5,
    tune_sizes: bool = True,
    tolerance: float = 0.0,
    executor: Executor | None = None,
    **options: Any,
) -> Setting | None:
    """The best setting within the `detect` options given, or None if no object is ever found.

    Values of `min_neighbors` within `tolerance` of the best F1 count as tied, and the middle one
    is taken, since it leaves most room for new images.
    """
    trial = Trial(images, min_iou, options, executor, None)
    scenes = trial.scan(detector)
    if tune_sizes:
        return tune(trial, detector, scenes, tolerance)
    return _tune_neighbors(scenes, _given_range(trial), tolerance)


def tune(
    trial: Trial, detector: Detector, scenes: list[Scene], tolerance: float = 0.0
) -> Setting | None:
    given = _given_range(trial)
    settings = [_tune_neighbors(scenes, given, tolerance)]
    smallest, largest = _SizeSearch(scenes).best_range()
    if smallest or largest:
        # The rows that cv2 visits depend on the first level, so only a new scan is exact.
        sizes = smallest or given[0], largest or given[1]
        rescanned = trial.scan(detector, min_size=sizes[0], max_size=sizes[1])
        settings.append(_tune_neighbors(rescanned, sizes, tolerance))
    return max(filter(None, settings), key=lambda setting: setting.f1, default=None)


def _given_range(trial: Trial) -> _Range:
    return trial.options.get("min_size"), trial.options.get("max_size")


def _tune_neighbors(scenes: list[Scene], sizes: _Range, tolerance: float) -> Setting | None:
    curve = rank(scenes).curve(loosest_neighbors(scenes))
    best = _best_f1(curve)
    if not best:
        return None
    tied = [least for least, point in curve.items() if point.f1 >= best - tolerance]
    middle = math.sqrt(tied[0] * tied[-1])  # counts spread by factors, not by steps
    chosen = min(tied, key=lambda least: abs(least - middle))
    result = tally(scenes, chosen)
    return Setting(result.objects, result.found, result.false_detections, chosen, *sizes)


def _best_f1(curve: dict[int, Tally]) -> float:
    return max((point.f1 for point in curve.values()), default=0.0)


class _SizeSearch:
    """Tries size ranges by regrouping the windows of one scan. Sizes are compared by area."""

    def __init__(self, scenes: list[Scene]) -> None:
        self._scenes = scenes
        self._areas = [scene.raw.boxes[:, 2:].prod(axis=1) for scene in scenes]
        self._judged: dict[Hashable, Judged] = {}

    def best_range(self) -> _Range:
        """Tune one end and then the other, twice over. A tie goes to the wider range."""
        lows, highs = self._candidates()
        low, high = lows[0], highs[0]
        for _ in range(2):
            low = max(lows, key=lambda size: self._f1(size, high))
            high = max(highs, key=lambda size: self._f1(low, size))
        return low, high

    def _candidates(self) -> tuple[list[Size | None], list[Size | None]]:
        """Sizes of windows, from the outermost useful ones in to the median object's."""
        objects = np.concatenate([scene.image.boxes[:, 2:].prod(axis=1) for scene in self._scenes])
        sizes = np.concatenate([scene.raw.boxes[:, 2:] for scene in self._scenes])
        areas, firsts = np.unique(np.concatenate(self._areas), return_index=True)
        least, middle, most = np.quantile(objects, [0.02, 0.5, 0.98])
        lows = firsts[(areas >= least / _USEFUL_SIZES**2) & (areas <= middle)]
        highs = firsts[(areas <= most * _USEFUL_SIZES**2) & (areas >= middle)][::-1]

        def spread(windows: np.ndarray) -> list[Size | None]:
            picks = np.linspace(0, len(windows) - 1, min(len(windows), _LIMITS_TRIED)).round()
            return [None, *map(tuple, sizes[windows[picks.astype(int)]].tolist())]

        return spread(lows), spread(highs)

    def _f1(self, low: Size | None, high: Size | None) -> float:
        least, most = math.prod(low or (0,)), math.prod(high or (math.inf,))
        loosest = loosest_neighbors(self._scenes)
        judged = []
        for index, (scene, areas) in enumerate(zip(self._scenes, self._areas, strict=True)):
            too_small, too_large = areas < least, areas > most
            # Most limits leave an image's windows as some other limit did.
            key = index, np.count_nonzero(too_small), np.count_nonzero(too_large)
            if key not in self._judged:
                self._judged[key] = scene.keeping(~(too_small | too_large)).judge(loosest)
            judged.append(self._judged[key])
        return _best_f1(Ranking(judged, count_objects(self._scenes)).curve(loosest))
