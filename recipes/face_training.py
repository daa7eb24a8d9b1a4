"""What the face models' recipes share: their samples, the calls to `train`, and calibration."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from cascadexml.trainer import (
    DataOptions,
    Settings,
    StageReport,
    TrainingData,
    load_training_data,
    train,
)
from cascadexml.trainer.mining.background import Background
from cascadexml.trainer.weak.trees import chained, stage_of
from numpy.typing import NDArray

from benchmarks.faces import backgrounds
from cascadexml import Cascade
from cascadexml.detector.stored import as_metadata
from cascadexml.options import DetectOptions

from . import face_validation
from .face_negatives import bodies, crowds, distorted
from .face_samples import Variation, evenly_drawn, fair_faces, small_faces, varied

_BODIES = 4000
_AT_A_TIME = 2000  # faces
_HARDEST_GROUP = "Black"  # found least often among the validation faces
_LAST_THRESHOLD_CHANGES = np.arange(-1.0, 2.6, 0.25)

_SHARED: dict[str, Any] = {"mode": "core", "refine": True, "margin": 0, "memory_gb": 10}
_LEAN = {
    "stages": 1,
    "lean_above": 0,
    "learning_rate": 0.8,
    "positives_per_stage": 30_000,
    "negatives_per_stage": 15_000,
}

_COMMENT = """\
{name}: upright faces from {side} x {side} pixels, trained with cascadexml.
Copyright the cascadexml authors, under the BSD 3-Clause licence.
Trained on FairFace (Karkkainen and Joo, CC BY 4.0), on two older public sets of face crops,
one of them OpenCV's, on the backgrounds of face.urtho.net, and on the Penn-Fudan pedestrians."""


@dataclass(frozen=True)
class Recipe:
    name: str
    side: int  # of the window
    positives: int
    small_share: float  # of the positives, from the older sets. The others are FairFace's.
    turned_weight: float  # of a turned head, where a frontal one weighs 1
    hardest_group_weight: float
    variation: Variation
    distorted_copies: int  # of each background
    parts: tuple[dict[str, Any], ...]  # options of `train`. Each call adds stages to the last.
    for_opencv: DetectOptions
    ours: DetectOptions
    # Added in the end to the thresholds of the stages just before the last. Lenient ones leave the
    # later trees more negatives to learn from, and strict ones then save time. None takes a stage
    # out: it served for mining, but OpenCV would repeat its trees for every window on a face.
    raised_exits: tuple[float | None, ...] = ()

    def main(self) -> None:
        """Train the model into the file that the command line names, or over the bundled one."""
        bundled = Path(__file__).parents[1] / "data" / "cascades" / f"{self.name}.xml"
        self.trained().save(sys.argv[1] if sys.argv[1:] else bundled)

    def trained(self) -> Cascade:
        data, cascade = self._training_data(), None
        for part in self.parts:
            cascade = train(data, start_from=cascade, progress=_show, **_SHARED | part).cascade
        assert cascade is not None
        return self._finished(cascade)

    def _finished(self, cascade: Cascade) -> Cascade:
        rises = [0.0] * (cascade.stage_count - len(self.raised_exits) - 1) + [*self.raised_exits, 0]
        stages = [
            stage_of(cascade, index).with_last_threshold(cascade.stage_thresholds[index] + rise)
            for index, rise in enumerate(rises)
            if rise is not None
        ]
        return replace(
            _calibrated(chained(stages)),
            comment=_COMMENT.format(name=self.name, side=self.side),
            metadata=as_metadata(self.for_opencv, self.ours),
        )

    def _training_data(self) -> TrainingData:
        options, random = DataOptions(augment=0, mosaics=False), np.random.default_rng(0)
        data = load_training_data(self._face_windows(), backgrounds(), options, Settings(**_SHARED))
        views = [distorted(path, random) for path in backgrounds() * self.distorted_copies]
        views += list(bodies(_BODIES, held_out=False))
        more = [Background(view, (view.shape[1], view.shape[0])) for view in views]
        return replace(data, backgrounds=(*data.backgrounds, *crowds(), *more))

    def _face_windows(self) -> NDArray[np.uint8]:
        small, fair = small_faces(held_out=False), fair_faces(held_out=False)
        # A face's ten jittered copies count as one and a half faces.
        small_weights = np.where(small.copies > 1, 1.5 / small.copies, 1.0)
        by_pose = [1, self.turned_weight, self.turned_weight / 2]
        fair_weights = np.interp(fair.yaws, [0.15, 0.3, 0.4], by_pose)
        fair_weights *= np.where(fair.groups == _HARDEST_GROUP, self.hardest_group_weight, 1)
        count, random = round(self.positives * self.small_share), np.random.default_rng(0)
        drawn = [
            (small, evenly_drawn(small_weights, count)),
            (fair, evenly_drawn(fair_weights, self.positives - count)),
        ]
        return np.concatenate(
            [
                varied(faces, chosen[start : start + _AT_A_TIME], self.side, self.variation, random)
                for faces, chosen in drawn
                for start in range(0, len(chosen), _AT_A_TIME)
            ]
        )


def lean_stages(*rates: tuple[float, float]) -> tuple[dict[str, Any], ...]:
    """Options of `train` for a stage with each hit rate and false alarm rate.

    Our detector runs the first dozen stumps on nearly all windows anyway, so in the same time a few
    strict stages lose fewer faces than many small ones do.
    """
    return tuple(_LEAN | {"min_hit_rate": hits, "max_false_alarm": false} for hits, false in rates)


def _calibrated(cascade: Cascade) -> Cascade:
    """The cascade with the last threshold that does best on the validation scenes."""
    candidates = float(cascade.stage_thresholds[-1]) + _LAST_THRESHOLD_CHANGES
    lenient = cascade.with_last_threshold(candidates[0])
    overall = []
    for threshold, scores in zip(
        candidates, face_validation.scores(lenient, candidates), strict=True
    ):
        print(f"last threshold {threshold:.2f}, {scores}", flush=True)
        overall.append(scores.overall)
    # Neighbours are whole numbers, so the scores jump. Smoothing keeps a lucky one from winning.
    smoothed = np.convolve(overall, [1, 2, 1], "same")
    return cascade.with_last_threshold(candidates[smoothed.argmax()])


def _show(event: object) -> None:
    if isinstance(event, StageReport):
        print(event, flush=True)
