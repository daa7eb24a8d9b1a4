"""One training in rounds, from labelled images to a cascade."""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.families import judge_samples, passes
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
from ..weak.trees import passing_everything
from .cost import CostMeter, reach, stage_costs
from .exits import with_early_exits
from .negatives import WindowCutter, WindowSource
from .positives import cut_positives
from .recipe import FEW_OBJECTS, Recipe, Request
from .sums import SumTrainer

Pixels = NDArray[np.uint8]

LOWEST_THRESHOLD = -1.0  # of the last stage; the sum's median negative lies near it
# What training in rounds takes where the user gave nothing. Stages have their own defaults.
_DEFAULTS: dict[str, Any] = {"mode": "core", "learning_rate": 0.5, "negatives_per_stage": 4000}

_LARGEST_REJECTION = 100  # features. Larger stages are the first trees of the long sum.
_DEEPEST_REJECTION = 2  # the depth of their trees
_REJECTION_BREADTHS = (
    10  # times the usual breadth of the search, since each of their trees must count
)
_POOL, _BREADTH = 20_000, 1500  # the features for a sum, and for one split
_STORED_POOL, _STORED_BREADTH = 3000, 60  # the same, where each feature must meet each sample
_FAIR_WINDOWS = 15  # times the negatives of a round, so that some are left for the exits
_MOST_PASSING = 0.6  # of the windows that reach a rejection stage
_SHORTEST_SUM = 16  # features
_FEWEST_WINDOWS = 200
_BLANK_SHARE = 0.1
_FIRST_MINING = 0.25  # of the pixels suffice while every image has false alarms to spare
_HARD_QUANTILE = 0.85  # a new negative must score above this share of the known ones
_USUAL_POSITIVES = 9000


class Effort(NamedTuple):
    rounds: tuple[int, ...]  # the features that a window evaluates in each round's sum
    share: float  # of the usual numbers of samples and of pixels to mine


FULL = Effort((60, 200, 600), 1.0)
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
        self._random = np.random.default_rng(request.settings.seed)
        self._stages: list[Cascade] = []  # for rejection
        self._sum: Cascade | None = None  # the latest round's
        self._hardest_test: list[Cascade] = []  # the same, with the threshold for a hard negative
        self._deepest = recipe.depth if "depth" in request.given else _DEEPEST_REJECTION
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
            any(recipe.symmetries),
            effort.share,
            executor,
            self._random,
        )

    def fit(self) -> Fit:
        count = self._negatives_per_round
        windows, is_background = self._windows.fair_sample(_FAIR_WINDOWS * count)
        survivors, costs = self._add_rejection_stages(windows)
        self._negatives = windows[is_background][: count // 2]
        for features in self._effort.rounds[:-1]:
            self._bootstrap(features)
        costs = self._affordable(costs, survivors)
        long_sum = self._bootstrap(costs[-1]).with_last_threshold(LOWEST_THRESHOLD)
        lengths = [math.ceil(long_sum.tree_count * cost / costs[-1]) for cost in costs[:-1]]
        shares = reach(costs, self._room())
        soft = with_early_exits(long_sum, lengths, shares, survivors, self._positives)
        cascade = _chained([*self._stages, soft])
        cost = self._meter.cost(cascade)
        return Fit(cascade, self._positives, windows[is_background], cost.features)

    def _add_rejection_stages(self, windows: Pixels) -> tuple[Pixels, list[float]]:
        """Add the attentional cascade that keeps most windows from the sum.

        Gives the windows that are left, and the features of the stages that are yet to come.
        """
        positives = self._positives
        costs = stage_costs(self._room(), self._effort.rounds[-1])
        while costs[1:] and costs[0] <= _LARGEST_REJECTION and len(windows) >= _FEWEST_WINDOWS:
            stage = self._rejection_stage(positives, windows[: self._negatives_per_round], costs)
            if stage is None or not (kept := passes(stage, positives)).any():
                break
            self._stages.append(stage)
            positives, windows, costs = positives[kept], windows[passes(stage, windows)], costs[1:]
        return windows, costs

    def _rejection_stage(
        self, positives: Pixels, windows: Pixels, costs: list[float]
    ) -> Cascade | None:
        # An LBP stump tells 256 codes apart, and so is as strong as a deeper tree of thresholds.
        depth = 1 if self._settings.family.categories else min(self._deepest, _DEEPEST_REJECTION)
        settings = replace(self._settings, depth=depth)
        most, share = max(round(costs[0] / depth), 1), reach(costs, self._room())[0]
        share = min(share, _MOST_PASSING)
        # A small stage can keep all of a few objects, and still lose new ones.
        sizes = range(most if len(self._objects) < FEW_OBJECTS else (most + 1) // 2, most + 1)
        windows = np.concatenate([windows, self._blank_windows(round(_BLANK_SHARE * len(windows)))])
        return self._sum_trainer(settings, _REJECTION_BREADTHS).rejection_stage(
            positives, windows, sizes, share, self._reporter("boosting", most)
        )

    def _room(self) -> float:
        """The features that are left for a window that passes the stages so far."""
        stages = self._stages or [passing_everything(self._space.window, self._settings.features)]
        cost = self._meter.cost(_chained(stages))
        return (cost if self._stages else cost._replace(features=0)).room(self._settings.max_cost)

    def _affordable(self, costs: list[float], windows: Pixels) -> list[float]:
        """The features of the last sum's exits and of the whole.

        Where objects fill the images, exits would have to reject many of them to pay for the full
        length. The sum then has none, and stops at the length that every window can afford.
        """
        room = self._room()
        accepted = passes(self._sum, windows).mean() if self._sum and len(windows) else 0
        if costs[1:] and reach(costs, room)[-1] >= accepted and costs[0] < room:
            return costs
        return [min(costs[-1], max(room, _SHORTEST_SUM))]

    def _blank_windows(self, count: int) -> Pixels:
        """So many, while they still pass: only Haar features have a contrast test to stop them."""
        blanks = np.zeros((count, *self._positives.shape[1:]), np.uint8)
        if self._stages:
            return blanks[passes(_chained(self._stages), blanks)]
        return blanks[:0] if self._settings.family.has_contrast_test else blanks

    def _bootstrap(self, features: float) -> Cascade:
        """One round: mine the windows that beat the last sum, and train a new one on them all."""
        count = self._negatives_per_round
        if to_beat := self._stages + self._hardest_test:
            share = 1.0 if self._sum else _FIRST_MINING
            mining = self._reporter("mining", count)
            new = self._windows.hard_negatives(_chained(to_beat), count, share, mining)
            self._negatives = np.concatenate([self._negatives, new])
        size = math.ceil(features / self._settings.depth)
        trained = len(self._negatives) and self._sum_trainer(self._settings).long_sum(
            self._positives, self._negatives, size, self._reporter("boosting", size)
        )
        if not trained:
            raise TrainingError(
                "no stage could be trained, since the images hold no windows that differ from "
                "the objects; label whole scenes, or add backgrounds"
            )
        self._sum, sums = trained
        hard = float(np.quantile(sums, _HARD_QUANTILE))
        self._hardest_test = [self._sum.with_last_threshold(hard)]
        return self._sum

    def _sum_trainer(self, settings: Settings, breadths: int = 1) -> SumTrainer:
        """A narrow search is quick, and keeps the trees from being all alike."""
        is_stored = SEARCHES[settings.features].bytes_per_value
        pool, breadth = (_STORED_POOL, _STORED_BREADTH) if is_stored else (_POOL, _BREADTH)
        return SumTrainer(
            self._space, settings, settings.max_features or pool, breadths * breadth, self._random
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
        rounds = len(self._effort.rounds) + 1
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
        scenes = [each for each in inputs.shown if each.labels] + inputs.empty
        backgrounds = make_backgrounds(
            scenes, recipe.window, options, self._settings.memory_gb, self._random, [], padded=True
        )
        if not backgrounds:
            raise TrainingError("no usable backgrounds: every image is smaller than the window")
        return backgrounds

    def _reporter(self, task: Literal["mining", "boosting"], total: int) -> Callable[[int], None]:
        return lambda done: self._tell(Progress(len(self._stages) + 1, task, done, total))


def _chained(stages: list[Cascade]) -> Cascade:
    return reduce(Cascade.followed_by, stages)


def _settings_for(request: Request, recipe: Recipe) -> Settings:
    defaults = {name: value for name, value in _DEFAULTS.items() if name not in request.given}
    return replace(
        request.settings,
        **defaults,
        features=recipe.features,
        depth=recipe.depth,
        brightness=recipe.brightness,
    )
