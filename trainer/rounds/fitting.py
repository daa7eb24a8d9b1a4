"""One training in rounds, from labelled images to a cascade."""

import math
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.families import judge_samples
from cascadexml.errors import TrainingError
from cascadexml.model import Cascade
from cascadexml.options import DetectOptions

from ..dataset.backgrounds import make_backgrounds
from ..dataset.inputs import Inputs
from ..dataset.objects import Objects
from ..memory import plan_memory
from ..mining.background import Background
from ..mining.image_cache import ImageCache
from ..reports import Listener, Note, Progress, StageReport
from ..settings import Settings
from ..weak.families import SEARCHES, feature_space
from ..weak.trees import chained
from .cost import CostMeter
from .negatives import WindowCutter, WindowSource
from .positives import cut_positives
from .recipe import Recipe, Request
from .rejection import Rejection
from .sums import SumTrainer

Pixels = NDArray[np.uint8]

LOWEST_THRESHOLD = -1.0  # of the last stage; the sum's median negative lies near it
# What training in rounds takes where the user gave nothing. Stages have their own defaults.
_DEFAULTS: dict[str, Any] = {"mode": "core", "learning_rate": 0.5, "negatives_per_stage": 4000}
# Badly placed windows are negatives too. But a whole object at the side of a window looks like one
# that the image's edge cuts, so the more objects touch an edge, the further off negatives must lie.
_EDGE_SHARES, _MAX_OVERLAPS = (0.05, 0.25), (0.45, 0.3)

_REJECTION_DEPTH = 2
_POOL, _BREADTH = 20_000, 1500  # the features for a sum, and for one split
_STORED_POOL, _STORED_BREADTH = 3000, 60  # the same, where each feature must meet each sample
_FAIR_WINDOWS = 15  # times the negatives of a round, so that some are left for the exits
_FIRST_MINING = 0.25  # of the pixels suffice while every image has false alarms to spare
_HARD_QUANTILE = 0.85  # a new negative must score above this share of the known ones
_USUAL_POSITIVES = 9000


class Effort(NamedTuple):
    rounds: tuple[int, ...]  # the features that a window evaluates in each round's sum
    share: float  # of the usual numbers of samples and of pixels to mine


FULL = Effort((60, 150, 300, 600), 1.0)
TRIAL = Effort((60, 200), 0.4)


@dataclass(frozen=True)
class Fit:
    """A cascade whose last threshold is the lowest of any use, and the samples behind it."""

    cascade: Cascade
    positives: Pixels
    background: Pixels  # a fair sample of the windows that show no object
    features_per_window: float

    def stage_reports(self, cascade: Cascade) -> tuple[StageReport, ...]:
        """How the samples fare in this cascade, once its last threshold is set."""
        hits, alarms = (
            [int((passed >= stage).sum()) for stage in range(cascade.stage_count + 1)]
            for passed in (
                judge_samples(cascade, each).stages_passed
                for each in (self.positives, self.background)
            )
        )
        return tuple(
            StageReport(
                stage=index + 1,
                trees=int(cascade.stage_starts[index + 1] - cascade.stage_starts[index]),
                positives=hits[index],
                negatives=alarms[index],
                threshold=float(cascade.stage_thresholds[index]),
                hit_rate=hits[index + 1] / max(hits[index], 1),
                false_alarm_rate=alarms[index + 1] / max(alarms[index], 1),
                overall_hit_rate=hits[index + 1] / hits[0],
                # If none passes, count one: a sample cannot show that the rate is zero.
                overall_false_alarm_rate=max(alarms[index + 1], 1) / max(alarms[0], 1),
            )
            for index in range(cascade.stage_count)
        )


class _Round(NamedTuple):
    long_sum: Cascade | None  # None before the first round
    negatives: Pixels  # that it learnt from
    hard_score: float  # that a new negative must reach


class RoundsTrainer:
    """Trains one cascade. `search` says where our detector will look with it."""

    def __init__(
        self,
        inputs: Inputs,
        request: Request,
        recipe: Recipe,
        search: DetectOptions,
        effort: Effort,
        images: ImageCache,
        executor: Executor | None,
        listener: Listener,
    ) -> None:
        self._search, self._effort, self._images, self._tell = search, effort, images, listener
        self._lengths = [each // 2 if recipe.is_short else each for each in effort.rounds]
        self._random = np.random.default_rng(request.settings.seed)
        self._is_depth_given = "depth" in request.given
        self._settings = settings = _settings_for(request, recipe)
        self._objects = Objects.of(inputs.shown).usable(recipe.window, [])
        self._space = feature_space(
            recipe.window, recipe.features, settings.mode, recipe.brightness
        )
        self._positives = self._cut_positives(request, recipe)
        self._negatives_per_round = self._fit_in_memory()
        self._backgrounds = self._list_backgrounds(inputs, request, recipe)
        self._meter = CostMeter(self._backgrounds, images, effort.share)
        self._windows = WindowSource(
            WindowCutter(recipe.window, settings.family, search, images),
            self._backgrounds,
            recipe.ways,
            effort.share,
            executor,
            self._random,
        )

    def fit(self) -> Fit:
        count = self._negatives_per_round
        windows, is_background = self._windows.fair_sample(_FAIR_WINDOWS * count)
        rejection = self._train_rejection(windows)
        latest = _Round(None, windows[is_background][: count // 2], 0.0)
        for features in self._lengths[:-1]:
            latest = self._bootstrap(rejection.stages, latest, features)
        latest = self._bootstrap(rejection.stages, latest, rejection.plan_last_sum(latest.long_sum))
        assert latest.long_sum
        long_sum = latest.long_sum.with_last_threshold(LOWEST_THRESHOLD)
        cascade = rejection.followed_by(long_sum, self._positives)
        cost = self._meter.cost(cascade)
        return Fit(cascade, self._positives, windows[is_background], cost.features)

    def _train_rejection(self, windows: Pixels) -> Rejection:
        settings = self._settings
        # An LBP stump tells 256 codes apart, and so is as strong as a deeper tree of thresholds.
        depth = 1 if settings.family.categories else _REJECTION_DEPTH
        depth = min(depth, settings.depth) if self._is_depth_given else depth
        trainer = self._sum_trainer(replace(settings, depth=depth))
        rejection = Rejection(trainer, self._meter, windows, self._lengths[-1])
        report = partial(self._report, rejection.stages, "boosting")
        rejection.add_stages(self._positives, len(self._objects), self._negatives_per_round, report)
        return rejection

    def _bootstrap(self, stages: list[Cascade], last: _Round, features: float) -> _Round:
        """Mine the windows that beat the last round's sum, and train a new one on all so far."""
        negatives, to_beat, share = last.negatives, stages, _FIRST_MINING
        if last.long_sum:
            to_beat, share = [*stages, last.long_sum.with_last_threshold(last.hard_score)], 1.0
        if to_beat:
            count, report = self._negatives_per_round, partial(self._report, stages, "mining")
            new = self._windows.hard_negatives(chained(to_beat), count, share, report)
            negatives = np.concatenate([negatives, new])
        size = math.ceil(features / self._settings.depth)
        trained = len(negatives) and self._sum_trainer(self._settings).long_sum(
            self._positives, negatives, size, partial(self._report, stages, "boosting")
        )
        if not trained:
            raise TrainingError(
                "no stage could be trained, since the images hold no windows that differ from "
                "the objects; label whole scenes, or add backgrounds"
            )
        return _Round(trained[0], negatives, float(np.quantile(trained[1], _HARD_QUANTILE)))

    def _sum_trainer(self, settings: Settings) -> SumTrainer:
        """A narrow search is quick, and keeps the trees from being all alike."""
        is_stored = SEARCHES[settings.features].bytes_per_value
        pool, breadth = (_STORED_POOL, _STORED_BREADTH) if is_stored else (_POOL, _BREADTH)
        return SumTrainer(
            self._space, settings, settings.max_features or pool, breadth, self._random
        )

    def _cut_positives(self, request: Request, recipe: Recipe) -> Pixels:
        problems, enough = list[str](), round(_USUAL_POSITIVES * self._effort.share)
        samples = cut_positives(
            self._objects,
            request,
            recipe,
            self._search.padding > 0,
            enough,
            self._images,
            self._random,
            problems,
        )
        for problem in problems:
            self._tell(Note(problem))
        return samples[:enough] if self._effort.share < 1 else samples

    def _fit_in_memory(self) -> int:
        """Drop the positives that the budget has no room for. Gives the negatives for a round."""
        rounds = len(self._lengths) + 1
        wanted = math.ceil(self._settings.negatives_per_stage * self._effort.share) * rounds
        settings = replace(self._settings, negatives_per_stage=wanted, max_features=1)
        allowed = plan_memory(settings, self._space.window, self._space, len(self._positives))
        if allowed.negatives < wanted:
            self._tell(Note(allowed.notes[0]))
        self._positives = self._positives[: allowed.positives]
        return max(allowed.negatives // rounds, 2)

    def _list_backgrounds(
        self, inputs: Inputs, request: Request, recipe: Recipe
    ) -> list[Background]:
        options = replace(request.options, context=recipe.context)
        if "max_overlap" not in request.given:
            overlap = np.interp(self._objects.edge_share, _EDGE_SHARES, _MAX_OVERLAPS)
            options = replace(options, max_overlap=float(overlap))
        scenes = [each for each in inputs.shown if each.labels] + inputs.empty
        backgrounds = make_backgrounds(
            scenes, recipe.window, options, self._settings.memory_gb, self._random, [], padded=True
        )
        if not backgrounds:
            raise TrainingError("no usable backgrounds: every image is smaller than the window")
        return backgrounds

    def _report(
        self, stages: list[Cascade], task: Literal["mining", "boosting"], done: int, total: int
    ) -> None:
        self._tell(Progress(len(stages) + 1, task, done, total))


def _settings_for(request: Request, recipe: Recipe) -> Settings:
    defaults = {name: value for name, value in _DEFAULTS.items() if name not in request.given}
    return replace(
        request.settings,
        **defaults,
        features=recipe.features,
        depth=recipe.depth,
        brightness=recipe.brightness,
        max_cost=recipe.max_cost,
    )
