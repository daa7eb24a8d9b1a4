"""Train one stage: add trees until it rejects enough negatives while keeping the positives."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from cascadexml.engine.families import judge_samples
from cascadexml.model import Cascade

from ..arrays import Doubles
from ..settings import Settings
from ..weak.families import SEARCHES
from ..weak.features import Features
from ..weak.splitting import Splitter
from ..weak.trees import WeakClassifier, as_stage, grow_tree
from . import thresholds
from .adaboost import new_booster
from .corrective import CorrectiveBooster
from .policies import CascadePolicy
from .samples import StageSamples

Trees = Sequence[WeakClassifier]
GrowingSums = Iterator[tuple[Trees, Doubles]]  # ever more trees, with each sample's sum

_ASYMMETRY_FACTORS = (1, 2, 0.7, 1.4) * 5  # one for each attempt at a lean stage
# Fitted all together, more features would learn the samples by heart, unless there are so many
# objects for each.
_MOST_LEAN_FEATURES, _OBJECTS_PER_FEATURE = 32, 300


def train_stage(
    samples: StageSamples,
    features: Features,
    policy: CascadePolicy,
    size: int | None,
    inherited: Trees,
    random: np.random.Generator,
    on_progress: Callable[[int], None],
) -> Cascade | None:
    """A stage that starts with the inherited trees, or None if boosting finds none to add."""
    settings = policy.settings
    family = settings.family
    must_reject_blank = samples.blank_gets_here and not family.has_contrast_test
    if must_reject_blank:
        samples = samples.with_blank_negatives()
    search = SEARCHES[settings.features]
    splitter = search.new_splitter(
        features,
        samples.pixels,
        samples.is_positive,
        settings.search_effort,
        search.usual_breadth,
        random,
    )
    trainer = _StageTrainer(samples, settings, splitter, on_progress)
    stage = trainer.lean() if size is None and policy.is_lean(samples) else None
    stage = stage or trainer.boosted(policy, size, inherited)
    if stage is None:
        return None
    threshold = stage.threshold
    if must_reject_blank:
        positive_sums = samples.of_validation(stage.sums)[0]
        threshold = thresholds.above_blank(threshold, positive_sums, stage.sums[-1])
    return as_stage(stage.trees, threshold, family.window_of(samples.pixels), settings.features)


@dataclass(frozen=True)
class _Stage:
    trees: Trees
    sums: Doubles
    threshold: float
    meets_rates: bool


@dataclass(frozen=True)
class _StageTrainer:
    samples: StageSamples
    settings: Settings
    splitter: Splitter
    on_progress: Callable[[int], None]

    def lean(self) -> _Stage | None:
        """A stage of as few trees as can meet the rates, or None if that takes many.

        Such a search can end in a poor local optimum, so the busiest stages get several attempts.
        """
        settings, samples = self.settings, self.samples
        # The fewer misses are allowed, the more false alarms each is worth: 8 at the usual 0.5%.
        asymmetry = 0.04 / np.clip(1 - settings.min_hit_rate, 0.003, 0.02)
        features = min(
            max(samples.objects // _OBJECTS_PER_FEATURE, _MOST_LEAN_FEATURES),
            2 * _MOST_LEAN_FEATURES,
        )
        most = min(features // (2**settings.depth - 1), settings.max_stage_size)
        attempts = math.ceil(len(_ASYMMETRY_FACTORS) * samples.background_share) or 1

        def threshold(sums: Doubles, trees: Trees) -> float:
            return thresholds.for_hit_rate(samples.of_validation(sums)[0], settings.min_hit_rate)

        best = None
        for factor in _ASYMMETRY_FACTORS[:attempts]:
            booster = CorrectiveBooster(
                samples.labels, self.splitter, settings.depth, asymmetry * factor
            )
            stage = self._grown(booster.growing_sums(most), threshold)
            if stage and stage.meets_rates:
                best, most = stage, len(stage.trees) - 1
            if best is None or most < settings.min_stage_size:
                break
        return best

    def boosted(self, policy: CascadePolicy, size: int | None, inherited: Trees) -> _Stage | None:
        """An AdaBoost stage of this size, or with no size, of the first that meets the rates."""
        growing = self._boosting(inherited, size or self.settings.max_stage_size)
        return self._grown(growing, partial(policy.threshold, self.samples), size)

    def _boosting(self, inherited: Trees, most: int) -> GrowingSums:
        settings, pixels = self.settings, self.samples.pixels
        trees, sums = list(inherited), np.zeros(len(pixels))
        if trees:
            window = settings.family.window_of(pixels)
            sums = judge_samples(as_stage(trees, 0, window, settings.features), pixels).sums
        booster = new_booster(settings, self.samples.labels, sums.copy(), most - len(trees))
        while len(trees) < most:
            targets = booster.goal(settings.weight_trim)
            grown = grow_tree(self.splitter, targets, settings.depth, booster.vote)
            if grown is None:
                return
            trees.append(grown[0])
            sums += grown[1]
            yield trees, sums

    def _grown(
        self,
        growing: GrowingSums,
        threshold_for: Callable[[Doubles, Trees], float],
        size: int | None = None,
    ) -> _Stage | None:
        def judged(trees: Trees, sums: Doubles) -> _Stage:
            threshold = thresholds.as_stored(threshold_for(sums, trees))
            passing = thresholds.passing(self.samples.of_validation(sums)[1], threshold).mean()
            return _Stage(trees, sums, threshold, passing <= self.settings.max_false_alarm)

        latest = None
        for latest in growing:
            self.on_progress(len(latest[0]))
            may_end = size is None and len(latest[0]) >= self.settings.min_stage_size
            if may_end and (stage := judged(*latest)).meets_rates:
                return stage
        return latest and judged(*latest)
