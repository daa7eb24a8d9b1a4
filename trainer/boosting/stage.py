"""Train one stage: add trees until it rejects enough negatives while keeping the positives."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from cascadexml.engine.families import judge_samples
from cascadexml.forking import cached_property
from cascadexml.model import Cascade

from ..arrays import Doubles, Indices
from ..settings import Settings
from ..weak.families import new_splitter
from ..weak.features import Features
from ..weak.splitting import Splitter
from ..weak.trees import WeakClassifier, as_stage
from . import thresholds, working_set
from .adaboost import boost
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
    trainer = _StageTrainer(samples, settings, features, random, on_progress)
    is_lean = size is None and not settings.working_set and policy.is_lean(samples)
    stage = trainer.lean() if is_lean else None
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
    features: Features
    random: np.random.Generator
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
                samples.labels, self._whole_splitter, settings.depth, asymmetry * factor
            )
            stage = self._grown(booster.growing_sums(most), threshold)
            if stage and stage.meets_rates:
                best, most = stage, len(stage.trees) - 1
            if best is None or most < settings.min_stage_size:
                break
        return best

    def boosted(self, policy: CascadePolicy, size: int | None, inherited: Trees) -> _Stage | None:
        """An AdaBoost stage of this size, or with no size, of the first that meets the rates."""
        most, at_a_time = size or self.settings.max_stage_size, self.settings.working_set
        if at_a_time and at_a_time < len(self.samples.pixels):
            growing = self._boosting_on_draws(inherited, most, at_a_time)
        else:
            growing = self._boosting(inherited, most)
        return self._grown(growing, partial(policy.threshold, self.samples), size)

    def _boosting(self, inherited: Trees, most: int) -> GrowingSums:
        trees, sums = list(inherited), self._sums_of(inherited)
        for tree, votes in boost(
            self.settings, self._whole_splitter, self.samples.labels, sums, most - len(trees)
        ):
            trees.append(tree)
            sums += votes
            yield trees, sums

    def _boosting_on_draws(self, inherited: Trees, most: int, size: int) -> GrowingSums:
        """The same, a few trees at a time. Each few are grown on a new working set of this size."""
        trees, sums, labels = list(inherited), self._sums_of(inherited), self.samples.labels
        while count := min(most - len(trees), working_set.TREES_PER_DRAW):
            chosen, starts = working_set.draw(labels, sums, size, self.random)
            grown = boost(self.settings, self._splitter_for(chosen), labels[chosen], starts, count)
            if not (new := [tree for tree, _ in grown]):
                return
            trees += new
            sums += self._sums_of(new)
            yield trees, sums

    def _sums_of(self, trees: Trees) -> Doubles:
        settings, pixels = self.settings, self.samples.pixels
        if not trees:
            return np.zeros(len(pixels))
        stage = as_stage(trees, 0, settings.family.window_of(pixels), settings.features)
        return judge_samples(stage, pixels).sums

    @cached_property
    def _whole_splitter(self) -> Splitter:
        return self._splitter_for(slice(None))

    def _splitter_for(self, chosen: Indices | slice) -> Splitter:
        pixels, is_positive = self.samples.pixels[chosen], self.samples.is_positive[chosen]
        return new_splitter(self.settings, self.features, pixels, is_positive, self.random)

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
