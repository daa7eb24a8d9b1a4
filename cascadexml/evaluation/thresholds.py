"""The paper's curve: sweep the last stage's threshold, then drop that stage and go on."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.detector import Detector
from cascadexml.engine.judge import stage_limits
from cascadexml.errors import ParameterError
from cascadexml.evaluation.curves import Tally, tally
from cascadexml.evaluation.scenes import Progress, Scene, Trial, count_objects
from cascadexml.formats.labels import LabelledImage
from cascadexml.model import Cascade

_POINTS_ABOVE = 16  # thresholds above the last stage's own, in each of two spacings
_POINTS_BELOW = 4  # and below each stage's own, down to none at all
_USUAL_FALSE_DETECTIONS = 200  # the paper's table ends at 167


@dataclass(frozen=True)
class ThresholdPoint(Tally):
    """The tally of the first `stages` stages, with this threshold on the last of them."""

    stages: int
    threshold: float


def threshold_curve(
    detector: Detector,
    images: Sequence[LabelledImage],
    *,
    min_neighbors: int = 3,
    min_iou: float = 0.5,
    most_false_detections: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> list[ThresholdPoint]:
    """Points from the strictest on, at one scan of the images for each stage that is reached.

    The curve ends once it passes `most_false_detections` (by default 200, or one per object if
    that is more), finds every object, or has only the first stage left.
    """
    if len(detector.cascades) > 1:
        raise ParameterError("the paper's curve is for one cascade; evaluate each without voting")
    trial, cascade = Trial(images, min_iou, options, executor, progress), detector.cascade
    points: list[ThresholdPoint] = []
    # The first stage is never opened: its verdicts decide which windows are visited at all.
    for stages in range(cascade.stage_count, min(cascade.stage_count - 1, 1), -1):
        scenes = trial.scan(Detector(_opened(cascade, stages) if stages > 1 else cascade))
        most = most_false_detections or max(_USUAL_FALSE_DETECTIONS, count_objects(scenes))
        thresholds = _thresholds(scenes, cascade.stage_thresholds[stages - 1], is_last=not points)
        for threshold, limit in zip(thresholds.tolist(), stage_limits(thresholds), strict=True):
            passing = [scene.keeping(scene.raw.scores >= limit) for scene in scenes]
            result = tally(passing, min_neighbors)
            points.append(ThresholdPoint(**vars(result), stages=stages, threshold=threshold))
            if result.false_detections > most or result.found == result.objects:
                return points
    return points


def _opened(cascade: Cascade, stages: int) -> Cascade:
    """The first stages, of which the last scores every window and rejects none."""
    thresholds = np.append(cascade.stage_thresholds[: stages - 1], np.float32(-np.inf))
    return replace(cascade.first_stages(stages), stage_thresholds=thresholds)


def _thresholds(scenes: list[Scene], own: np.float32, is_last: bool) -> NDArray[np.float32]:
    """In falling order. An earlier stage's own threshold is the point where the next one ended."""
    scores = np.concatenate([scene.raw.scores for scene in scenes])
    above, below = scores[scores > own], scores[scores < own]
    chosen = [own] if is_last else []
    if is_last and len(above):
        # Where objects have hundreds of windows each, the top few percent make the whole curve.
        even = np.linspace(0, 1, _POINTS_ABOVE, endpoint=False)
        steep = np.geomspace(1 / len(above), 1, _POINTS_ABOVE, endpoint=False)
        chosen += list(np.quantile(above, 1 - np.concatenate([even, steep])))
    if len(below):
        chosen += list(np.quantile(below, np.linspace(0, 1, _POINTS_BELOW + 1)[:-1]))
    return np.unique(np.array(chosen, np.float32))[::-1]
