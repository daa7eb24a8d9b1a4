"""Scan held-out images, and choose the thresholds and detection settings for both kinds of user.

Each image is scanned once in each way, with a low last threshold. Higher thresholds and other
settings are then tried on the windows that were found.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.detections import RawWindows
from cascadexml.detector import Detector
from cascadexml.detector.views import view_kinds
from cascadexml.evaluation.curves import Tally, count_matches, rank
from cascadexml.evaluation.scenes import Scene, Trial, count_objects, match_all
from cascadexml.evaluation.tuning import Setting, best_strictness
from cascadexml.model import Cascade
from cascadexml.options import DEFAULTS, DetectOptions
from cascadexml.overlap import IGNORED, match_boxes

from ..dataset.sources import Picture
from ..reports import Score, Validation
from ..rounds.looks import Lighting, relit
from ..suggestions import Suggestion
from .advice import likely_unlabelled

# Last thresholds to try, on the scale of a long sum. Suppression weighs windows by their scores,
# and gains from weak ones. cv2 only counts them, and with too many its groups chain together.
_OUR_THRESHOLDS = (-0.5, 0.0)
_OPENCV_THRESHOLDS = (2.0, 1.7, 1.4, 1.2, 1.0, 0.8, 0.6, 0.4, 0.2, 0.0, -0.25, -0.5)
_HOPELESS = 0.15  # this far below the best, lower thresholds are not tried
_WORTH_A_SLOWER_SCAN = 0.005  # in AP
# Small windows are the most numerous, and so give most false alarms. Weighing them less makes small
# objects harder to find, so it needs a clear gain on many objects.
_WORTH_FAVOURING_SIZES, _FEWEST_FOR_SIZES = 0.005, 50
_RAISED_SIZE = 0.75  # of the usual size
_F1_TOLERANCE = 0.01
_TIED = 0.005
_WEIGHT_OF_F1 = 0.25  # beside AP, for an OpenCV program that keeps minNeighbors at 3
_MIN_IOU = 0.5
_LOOSE_IOU = 0.35  # at which a badly fitting box is still paired with its object
_FEWEST_PAIRS = 10
_LEAST_RELIT = 0.7  # of the AP on untouched images
_LIGHTINGS = Lighting.EQUALISED, Lighting.DARKER, Lighting.EQUALISED, Lighting.LIGHTER


@dataclass(frozen=True)
class Calibration:
    """What validation found. `last_threshold` is for the file, or None to leave it as trained."""

    last_threshold: float | None
    suggestion: Suggestion
    validation: Validation

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Calibration":
        """The inverse of `asdict`, after a trip through JSON."""
        given, found = fields["suggestion"], fields["validation"]
        sizes = {name: tuple(given[name]) for name in ("min_size", "max_size")}
        scores = {name: Score(**found[name]) for name in ("ours", "opencv")}
        return cls(
            fields["last_threshold"],
            Suggestion(**given | sizes | {"ours": DetectOptions(**given["ours"])}),
            Validation(**found | scores | {"advice": tuple(found["advice"])}),
        )

    @property
    def merit(self) -> float:
        """One number by which recipes are compared."""
        ours, opencv = self.validation.ours, self.validation.opencv
        return (ours.average_precision + opencv.average_precision) / 2

    @property
    def is_fragile(self) -> bool:
        """Whether equalising or another exposure costs too much of the AP."""
        relit, opencv = self.validation.relit, self.validation.opencv
        return relit is not None and relit < _LEAST_RELIT * opencv.average_precision


class _RelitDetector(Detector):
    """Reads each file with other grey levels: equalised, darker or lighter, by its content."""

    def __reduce__(self) -> tuple[type[Detector], tuple[Any, ...]]:
        return _RelitDetector, (self.cascades,)

    def read_grey(self, image: Any) -> NDArray[np.uint8]:
        grey = super().read_grey(image)
        if not isinstance(image, Path):
            return grey
        return relit(grey, _LIGHTINGS[int(grey.sum()) % len(_LIGHTINGS)])


class HeldOutScans:
    """The windows that one or more cascades of the same recipe find on images new to them.

    `ours` says how our detector scans. `is_long_sum` says that the cascades' last thresholds are
    free to choose. `is_thorough` also tries slower and faster ways to scan, and other light.
    Those ways also search the equalised image and, if the class `is_symmetric`, the mirrored one.
    """

    def __init__(
        self, ours: DetectOptions, is_long_sum: bool, is_thorough: bool, is_symmetric: bool = False
    ) -> None:
        self._is_long_sum, self._is_thorough = is_long_sum, is_thorough
        self._usual_size, ours = ours.usual_size, replace(ours, usual_size=None)
        self._quickest = replace(ours, padding=0.0)
        slowest = replace(ours, delta=1.0, equalized=True, mirror=is_symmetric)
        scanned = [self._quickest, ours, slowest] if is_thorough else [ours]
        self._scanned = list(dict.fromkeys(scanned))  # from the fastest to the slowest
        self._scenes: dict[DetectOptions, list[Scene]] = defaultdict(list)
        self._relit: list[Scene] = []

    def __bool__(self) -> bool:
        return bool(self._scenes)

    def add(self, cascade: Cascade, pictures: Sequence[Picture], executor: Executor | None) -> None:
        images = [each.labels for each in pictures if each.labels]

        def scan(detector: Detector, options: DetectOptions, lowest: float) -> list[Scene]:
            options = replace(options, last_threshold=lowest if self._is_long_sum else None)
            return Trial(images, _MIN_IOU, options, executor, None).scan(detector)

        detector, ours = Detector(cascade), self._quickest
        sized = DetectOptions(min_size=ours.min_size, max_size=ours.max_size)
        self._scenes[DEFAULTS] += scan(detector, DEFAULTS, min(_OPENCV_THRESHOLDS))
        if self._is_thorough:
            self._relit += scan(_RelitDetector(cascade), sized, min(_OPENCV_THRESHOLDS))
        for way in self._scanned:
            self._scenes[way] += scan(detector, way, min(_OUR_THRESHOLDS))

    def calibration(self) -> Calibration:
        threshold = self._opencv_threshold()
        plain = _at(self._scenes[DEFAULTS], threshold)
        ours = self._best_way()
        ours = _at(ours, box_correction=_fitted_correction(ours))
        options = replace(ours[0].options, min_score=_least_score(ours))
        matched = match_all(ours, options)
        tally = count_matches(matched, count_objects(ours))
        validation = Validation(
            images=len(ours),
            objects=count_objects(ours),
            ours=Score(rank(ours).average_precision(), tally.precision, tally.recall),
            opencv=_score_at_default(plain),
            relit=rank(_at(self._relit, threshold)).average_precision() if self._relit else None,
            advice=likely_unlabelled(ours, matched),
        )
        return Calibration(threshold, self._suggestion(plain, threshold, options), validation)

    def _opencv_threshold(self) -> float | None:
        if not self._is_long_sum:
            return None
        merits: list[float] = []
        for threshold in _OPENCV_THRESHOLDS:
            score = _score_at_default(_at(self._scenes[DEFAULTS], threshold))
            merits.append(score.average_precision + _WEIGHT_OF_F1 * score.f1)
            if merits[-1] < max(merits) - _HOPELESS:
                break
        # Each is averaged with its neighbours, since a lone peak is more likely luck.
        smoothed = np.convolve(np.pad(merits, 1, mode="edge"), [0.2, 0.6, 0.2], "valid")
        tied = np.flatnonzero(smoothed >= smoothed.max() - _TIED)
        return _OPENCV_THRESHOLDS[tied[len(tied) // 2]]

    def _best_way(self) -> list[Scene]:
        """The scenes of the best way to scan, at its best threshold."""
        thresholds = _OUR_THRESHOLDS if self._is_long_sum else (None,)
        best, best_ap = self._scenes[self._scanned[0]], -1.0
        for way in self._ways():
            tried = [_at(way, threshold) for threshold in thresholds]
            scenes, ap = max(map(_with_ap, tried), key=itemgetter(1))
            if self._usual_size and count_objects(scenes) >= _FEWEST_FOR_SIZES:
                weighted, weighted_ap = _with_ap(_at(scenes, usual_size=self._usual_size))
                if weighted_ap > ap + _WORTH_FAVOURING_SIZES:
                    scenes, ap = weighted, weighted_ap
            if ap > best_ap + _WORTH_A_SLOWER_SCAN:
                best, best_ap = scenes, ap
        return best

    def _ways(self) -> Iterator[list[Scene]]:
        """From the fastest to the slowest. A scan of several views holds those of fewer."""
        for scanned in self._scanned:
            for equalized in sorted({False, scanned.equalized}):
                for mirror in sorted({False, scanned.mirror}):
                    yield _at(self._scenes[scanned], equalized=equalized, mirror=mirror)

    def _suggestion(
        self, plain: list[Scene], threshold: float | None, ours: DetectOptions
    ) -> Suggestion:
        """cv2's parameters, for the untouched image and, if that does better, for a shrunk one."""
        setting = self._opencv_setting(plain, ours)
        assert setting.min_size
        suggestion = Suggestion(
            setting.min_neighbors,
            setting.min_size,
            ours.max_size,
            setting.precision,
            setting.recall,
            ours,
        )
        if ours.shrink > 1 and self._quickest in self._scanned:
            changes = {"merge": "opencv", "box_correction": ours.box_correction}
            changes["min_size"] = setting.min_size
            shrunk = _strictness(_at(self._scenes[self._quickest], threshold, **changes))
            if shrunk.f1 > setting.f1:
                return replace(suggestion, shrunk_neighbors=shrunk.min_neighbors)
        return suggestion

    def _opencv_setting(self, plain: list[Scene], ours: DetectOptions) -> Setting:
        """cv2 cannot weigh small windows less, but it can leave them out, if that clearly helps."""
        setting = _strictness(_at(plain, min_size=ours.min_size, max_size=ours.max_size))
        if not (self._usual_size and ours.min_size and count_objects(plain) >= _FEWEST_FOR_SIZES):
            return setting
        raised = max(tuple(round(_RAISED_SIZE * side) for side in self._usual_size), ours.min_size)
        other = _strictness(_at(plain, min_size=raised, max_size=ours.max_size))
        return other if other.f1 > setting.f1 + _F1_TOLERANCE else setting


def _at(scenes: list[Scene], threshold: float | None = None, **changes: Any) -> list[Scene]:
    """The scenes as a higher last threshold and other options would have left them."""
    if threshold is not None:
        changes["last_threshold"] = threshold
    options = replace(scenes[0].options, **changes)
    return [
        replace(scene, options=options, read_windows=partial(_narrowed, scene, options))
        for scene in scenes
    ]


def _with_ap(scenes: list[Scene]) -> tuple[list[Scene], float]:
    return scenes, rank(scenes).average_precision()


def _narrowed(scene: Scene, options: DetectOptions) -> RawWindows:
    raw, threshold = replace(scene.read_windows(), options=options), options.last_threshold
    if threshold is not None and threshold != scene.options.last_threshold:
        raw = replace(raw.select(raw.scores >= threshold), least_scores=(threshold,))
    if (kinds := view_kinds(options)) != (scanned := view_kinds(scene.options)):
        raw = raw.select(np.array([kind in kinds for kind in scanned])[raw.views])
    if options.min_size and options.max_size and options.min_size != scene.options.min_size:
        sizes = raw.boxes[:, 2:]
        raw = raw.select(np.all((sizes >= options.min_size) & (sizes <= options.max_size), axis=1))
    return raw


def _score_at_default(scenes: list[Scene]) -> Score:
    ranking = rank(scenes)
    tally = ranking.curve(DEFAULTS.min_neighbors).get(DEFAULTS.min_neighbors, Tally(1, 0, 0))
    return Score(ranking.average_precision(), tally.precision, tally.recall)


def _strictness(scenes: list[Scene]) -> Setting:
    """The `min_neighbors` with the best F1, or cv2's default if nothing is found."""
    setting = best_strictness(scenes, rank(scenes).curve(scenes[0].loosest), _F1_TOLERANCE)
    sizes = scenes[0].options.min_size, scenes[0].options.max_size
    return setting or Setting(count_objects(scenes), 0, 0, DEFAULTS.min_neighbors, *sizes)


def _least_score(scenes: list[Scene]) -> float:
    """A `min_score` amid those that give nearly the best F1, to leave room for new images."""
    matched = match_all(scenes, scenes[0].options)
    scores = np.concatenate([found.scores[matches != IGNORED] for found, matches in matched])
    is_hit = np.concatenate([matches[matches != IGNORED] >= 0 for _, matches in matched])
    if not is_hit.any():
        return 0.0
    order = np.argsort(-scores, kind="stable")
    f1 = 2 * np.cumsum(is_hit[order]) / (count_objects(scenes) + np.arange(len(order)) + 1)
    tied = np.flatnonzero(f1 >= f1.max() - _F1_TOLERANCE)
    ends = np.append(scores[order], 0)[[tied[0], tied[-1] + 1]]
    # Scores spread by factors, but a geometric mean would be 0 whenever nothing false was found.
    return float(f"{np.sqrt(ends).mean() ** 2:.3g}")


def _fitted_correction(scenes: list[Scene]) -> tuple[float, ...]:
    """The scenes' box correction, changed by the median error of the boxes that it gives."""
    errors = [np.empty((0, 4))]
    for scene, (found, _) in zip(scenes, match_all(scenes, scenes[0].options), strict=True):
        matches = match_boxes(found.boxes, scene.image.boxes, min_iou=_LOOSE_IOU)
        boxes, objects = found.boxes[matches >= 0], scene.image.boxes[matches[matches >= 0]]
        shifts = objects[:, :2] + objects[:, 2:] / 2 - boxes[:, :2] - boxes[:, 2:] / 2
        errors.append(np.hstack([shifts, objects[:, 2:]]) / np.tile(boxes[:, 2:], 2))
    correction, error = scenes[0].options.box_correction, np.vstack(errors)
    if len(error) < _FEWEST_PAIRS:
        return correction
    return tuple((np.median(error, axis=0) * np.tile(correction[2:], 2)).round(2).tolist())
