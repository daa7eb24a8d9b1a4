"""The kinds of cascade. A policy holds all that one kind does differently from the others."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cascadexml.engine.families import passes
from cascadexml.model import Cascade

from .. import stops
from ..arrays import Doubles
from ..reports import StageReport, Stop
from ..settings import Settings
from ..weak.trees import WeakClassifier, trees_of
from . import thresholds
from .samples import Positives, StageSamples

Reports = Sequence[StageReport]

_FEWEST_FOR_LEAN = 1000  # objects
_USUAL_EXITS = 16
_SOFT_FIRST_SIZE = 2
_SOFT_GROWTH = 1.5  # so all the repeats together are at most twice the last stage


class CascadePolicy(ABC):
    """How stages are sized, begun and ended. `reports` are of the stages that this run added."""

    def __init__(self, settings: Settings, positives: Positives) -> None:
        self.settings, self._positives = settings, positives

    def planned_size(self, reports: Reports) -> int | None:
        """The number of trees in the next stage, or None if its rates decide."""
        sizes = self.settings.stage_sizes
        return sizes[len(reports)] if len(reports) < len(sizes) else self._own_size(reports)

    @abstractmethod
    def _own_size(self, reports: Reports) -> int | None:
        """The size of a stage for which the user gave none."""

    def threshold(
        self, samples: StageSamples, sums: Doubles, trees: Sequence[WeakClassifier]
    ) -> float:
        """Where a stage of these trees rejects, given each sample's sum. Usually, by hit rate."""
        settings = self.settings
        positive, negative = samples.of_validation(sums)
        hit_rate = thresholds.assured(settings.min_hit_rate, samples.objects)
        threshold = thresholds.for_hit_rate(positive, hit_rate)
        if settings.boosting == "discrete":  # the paper starts from half the sum of the votes
            threshold = min(threshold, sum(float(tree.leaves.max()) for tree in trees) / 2)
        if settings.margin:
            rate = settings.max_false_alarm
            threshold = thresholds.with_margin(threshold, negative, rate, settings.margin)
        return threshold

    def is_lean(self, samples: StageSamples) -> bool:
        """Whether a stage on these samples is to have as few trees as can meet its rates."""
        return False

    def inherited_trees(self, cascade: Cascade, reports: Reports) -> list[WeakClassifier]:
        """The trees that the next stage begins with."""
        return []

    def reason_to_stop(self, reports: Reports) -> Stop | None:
        """Why this kind of cascade can grow no further, if it cannot."""
        return None

    def finished(self, cascade: Cascade, reports: Reports) -> Cascade:
        """The cascade as it is to be written, if training ends here."""
        return cascade

    def resumed(self, cascade: Cascade, reports: Reports) -> Cascade:
        """The inverse of `finished`: the cascade in training, from the one that was written."""
        return cascade

    def last_report(self, cascade: Cascade, reports: Reports, samples: StageSamples) -> StageReport:
        """The newest report, with the overall rates of the cascade as it is to be written."""
        return reports[-1]


class AttentionalCascade(CascadePolicy):
    """Viola and Jones's cascade: each stage is a new sum, which grows until it meets its rates."""

    def _own_size(self, reports: Reports) -> int | None:
        return self.settings.stage_sizes[-1] if self.settings.boosting == "asymmetric" else None

    def is_lean(self, samples: StageSamples) -> bool:
        is_busy = samples.background_share > self.settings.lean_above
        # A lean stage fits the copies of a few objects closely, and loses too many new objects.
        copies = np.count_nonzero(samples.is_positive & samples.is_validation) - samples.objects
        is_learnt_by_heart = copies > 0 and samples.objects < _FEWEST_FOR_LEAN
        return is_busy and self.settings.boosting == "gentle" and not is_learnt_by_heart


class BoostingChain(CascadePolicy):
    """One running sum, with early exits that each keep the hit rate of a stage.

    See Xiao, Zhu and Zhang, "Boosting Chain Learning for Object Detection".
    OpenCV starts every stage's sum from zero, so each stage repeats the trees of the one before.
    """

    def _own_size(self, reports: Reports) -> int:
        grown = math.ceil(reports[-1].trees * _SOFT_GROWTH) if reports else 0
        size = max(grown, _SOFT_FIRST_SIZE, self.settings.min_stage_size)
        return min(size, self.settings.max_stage_size)

    def inherited_trees(self, cascade: Cascade, reports: Reports) -> list[WeakClassifier]:
        return trees_of(cascade, -1) if reports else []

    def reason_to_stop(self, reports: Reports) -> Stop | None:
        last = reports[-1]
        if (self.planned_size(reports) or 0) <= last.trees:
            return stops.longest_sum(last.trees, last.overall_false_alarm_rate)
        return None


class SoftCascade(BoostingChain):
    """A running sum with one miss rate for the whole, which its last threshold uses up."""

    def finished(self, cascade: Cascade, reports: Reports) -> Cascade:
        return self._positives.with_last_threshold(cascade, self.settings.allowed_miss_rate)

    def resumed(self, cascade: Cascade, reports: Reports) -> Cascade:
        stage_thresholds = cascade.stage_thresholds.copy()
        for report in reports:
            stage_thresholds[report.stage - 1] = report.threshold
        return replace(cascade, stage_thresholds=stage_thresholds)

    def last_report(self, cascade: Cascade, reports: Reports, samples: StageSamples) -> StageReport:
        written = self.finished(cascade, reports)
        false_alarms = samples.of_validation(passes(written, samples.pixels))[1]
        # If no negative passes, count one: a few thousand samples cannot show a rate of zero.
        share = max(false_alarms.sum(), 1) / len(false_alarms)
        return replace(
            reports[-1],
            overall_hit_rate=float(passes(written, self._positives.data.positives).mean()),
            overall_false_alarm_rate=samples.background_share * float(share),
        )


class PrunedCascade(SoftCascade):
    """Exits keep every positive in training. Multiple-instance pruning then raises them."""

    def threshold(
        self, samples: StageSamples, sums: Doubles, trees: Sequence[WeakClassifier]
    ) -> float:
        return float(sums[samples.is_positive].min())

    def finished(self, cascade: Cascade, reports: Reports) -> Cascade:
        data, first = self._positives.data, reports[0].stage - 1
        cascade = super().finished(cascade, reports)
        return thresholds.pruned(cascade, data.positives, data.object_ids, first)


class WaldBoost(SoftCascade):
    """Exits come from Wald's sequential probability ratio test."""

    def threshold(
        self, samples: StageSamples, sums: Doubles, trees: Sequence[WeakClassifier]
    ) -> float:
        positive, negative = samples.of_validation(sums)
        left = self._positives.validation_share_left, samples.background_share
        allowed, objects = self.settings.allowed_miss_rate, samples.objects
        # Allow for chance, or for the exits, whichever takes more. Each exit that is fitted to some
        # objects misses about one more among as many new ones.
        after_chance = 1 - thresholds.assured(1 - allowed, objects)
        miss_rate = min(after_chance, allowed - _USUAL_EXITS / objects)
        return thresholds.for_wald(positive, negative, *left, miss_rate)


_POLICIES: dict[str, type[CascadePolicy]] = {
    "staged": AttentionalCascade,
    "chained": BoostingChain,
    "pruned": PrunedCascade,
    "wald": WaldBoost,
}


def new_policy(settings: Settings, positives: Positives) -> CascadePolicy:
    return _POLICIES[settings.cascade](settings, positives)
