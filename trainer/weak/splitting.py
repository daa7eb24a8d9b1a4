"""Find the feature and the threshold, or the set of LBP codes, that best split weighted samples."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from cascadexml.threads import map_on_threads, slices, thread_count

from ..arrays import Doubles, Indices
from . import histograms, preselection
from .feature_values import Floats, Table, columns, lbp_codes
from .features import Features

# Each round ranks the features that are left on four times as many samples, and keeps a twentieth.
_DRAWS_GROWTH = 4
_KEPT_SHARE = 1 / 20
_FEWEST_KEPT, _LEAST_KEPT_SHARE = 64, 1 / 80  # the share serves a narrow search
_FINAL_VALUES = 600_000  # features × samples
# Exact values need sorting, so only about this many are looked at for each split.
_EXACT_VALUES = 12_000
_MOST_EXACT_FEATURES = 8
_GATHERING_COST = 1.5  # of one number of an integral, beside rating one feature on one sample


@dataclass(frozen=True)
class SplitTargets:
    """What a split is to fit: the responses of some of the samples, each with its weight."""

    members: Indices
    weights: Doubles
    responses: Doubles
    criterion: int

    def among(self, chosen: NDArray[Any]) -> "SplitTargets":
        members, weights = self.members[chosen], self.weights[chosen]
        return SplitTargets(members, weights, self.responses[chosen], self.criterion)

    def histogram(self, bins: NDArray[Any], count: int) -> Doubles:
        """(count, 2): weights, and weights × responses, added up by each member's bin."""
        sums = (self.weights, self.weights * self.responses)
        return np.stack([np.bincount(bins, each, count) for each in sums], axis=1)


@dataclass(frozen=True)
class Split:
    gain: float
    feature: Features  # only one
    goes_left: NDArray[np.bool_]  # for every sample, member or not
    threshold: float = 0.0
    subset: NDArray[np.int32] = field(default_factory=lambda: np.zeros(8, np.int32))


class Splitter(Protocol):
    def best_split(self, goal: SplitTargets) -> Split | None:
        """None if no feature tells any two members apart."""


class ValueKernels(NamedTuple):
    """What a family whose features are numbers gives to a `ThresholdSplitter`."""

    new_table: Callable[[Features, NDArray[np.uint8]], Table]
    values: Callable[[Any, int], Floats]
    ranges: Callable[[Any, Indices], Floats]  # see `feature_values.ranges`
    rough_gains: Callable[..., Floats]  # see `preselection.rough_gains`
    fine_gains: Callable[..., Doubles]  # see `histograms.fine_gains`


class Pool(NamedTuple):
    """Features to choose from, with what it takes to rate them."""

    features: Features
    table: Table
    ranges: Floats
    scales: NDArray[np.int16]  # see `preselection.byte_scales`


# Rates some of a pool's features
Rating = Callable[[Pool, Indices], NDArray[Any]]


class ThresholdSplitter:
    """Successive halving: all features are ranked on a few samples, and ever fewer on ever more.

    No feature's values are stored, so memory does not grow with features × samples. The search may
    pass over the best feature for one that is nearly as good, but the chosen feature's threshold is
    the exact best. A split starts from `breadth` × `effort` features. At an effort of 0, every
    threshold of every feature is tried.
    """

    def __init__(
        self,
        kernels: ValueKernels,
        features: Features,
        samples: NDArray[np.uint8],
        is_positive: NDArray[np.bool_],
        effort: int,
        breadth: int,
        random: np.random.Generator,
    ) -> None:
        self._kernels = kernels
        self._effort, self._breadth = effort, breadth
        self._random = random
        self._count = len(samples)
        table = kernels.new_table(features, samples)
        self._rough = preselection.rough_integrals(table)
        # Bins are placed by each feature's values on a few samples of each class.
        few = [random.choice(np.flatnonzero(is_positive == side), 64) for side in (True, False)]
        self._few = columns(table, np.concatenate(few))
        ranges = _in_parts(partial(kernels.ranges, self._few), np.arange(len(features)))
        self._pool = Pool(features, table, ranges, preselection.byte_scales(ranges))

    def best_split(self, goal: SplitTargets) -> Split | None:
        pool, candidates = self._pool, np.arange(len(self._pool.features))
        if self._effort:
            pool, candidates = self._shortlist(goal)
            candidates = self._finalists(goal, pool, candidates)
        return _best(self._exact_split(pool, int(feature), goal) for feature in candidates)

    def _shortlist(self, goal: SplitTargets) -> tuple[Pool, Indices]:
        """The features that are worth rating on all the members."""
        count = len(self._pool.features)
        stride = -(-count // (self._breadth * self._effort))
        candidates = np.arange(self._random.integers(stride), count, stride)
        return self._pool, self._successive_halving(goal, candidates)

    def _finalists(self, goal: SplitTargets, pool: Pool, candidates: Indices) -> Indices:
        """The best few on all the members, at binned thresholds."""
        table, members = pool.table, goal.members
        # Gathering a few members' columns pays only if many features are to be read from them.
        gathering = _GATHERING_COST * len(members) * len(table.integrals)
        if gathering < (self._count - len(members)) * len(candidates):
            table, members = columns(table, members), np.arange(len(members))
        targets = histograms.pack(members, goal.weights, goal.responses, len(table.norms))
        rate = partial(self._kernels.fine_gains, table, pool.ranges, targets, goal.criterion)
        count = min(max(_EXACT_VALUES // len(members), 1), _MOST_EXACT_FEATURES)
        return _leaders(candidates, rate, count, self._random)

    def _successive_halving(self, goal: SplitTargets, candidates: Indices) -> Indices:
        draws = preselection.DRAWS * self._effort
        fewest = min(_FEWEST_KEPT, math.ceil(self._breadth * _LEAST_KEPT_SHARE))
        while len(candidates) > 2 * fewest:
            rate = partial(self._rough_rating(goal, draws), self._pool)
            draws *= _DRAWS_GROWTH
            count = round(len(candidates) * _KEPT_SHARE)
            if 2 * draws > len(goal.members):  # another round would cost as much as the final one
                count = min(count, _FINAL_VALUES * self._effort // max(len(goal.members), 500))
                return _leaders(candidates, rate, max(count, fewest), self._random)
            candidates = _leaders(candidates, rate, max(count, fewest), self._random)
        return candidates

    def _rough_rating(self, goal: SplitTargets, draws: int) -> Rating:
        """One that uses the same `draws` samples of each class whenever it is called."""
        drawn, positive_share = self._draw(goal, draws)
        integrals = preselection.drawn_integrals(self._rough, drawn)
        offset = self._random.random() - 0.5
        return lambda pool, candidates: self._kernels.rough_gains(
            integrals, pool.table, pool.scales, positive_share, offset, candidates
        )

    def _draw(self, goal: SplitTargets, count: int) -> tuple[Indices, float]:
        """`count` samples of each class, by weight, and the positives' share of all the weight."""
        drawn, totals = [], []
        for sign in (1, -1):
            ladder = np.cumsum(goal.weights * np.maximum(sign * goal.responses, 0))
            rungs = (np.arange(count) + self._random.random()) * (ladder[-1] / count)
            drawn.append(goal.members[np.searchsorted(ladder[:-1], rungs, side="right")])
            totals.append(ladder[-1])
        return np.concatenate(drawn), float(totals[0] / sum(totals))

    def _exact_split(self, pool: Pool, feature: int, goal: SplitTargets) -> Split | None:
        values = self._kernels.values(pool.table, feature)[: self._count]
        distinct, ranks = np.unique(values[goal.members], return_inverse=True)
        gain, cut = histograms.best_cut(goal.histogram(ranks, len(distinct)), goal.criterion)
        if not cut:
            return None
        below, above = distinct[cut - 1], distinct[cut]
        threshold = max((below + above) / np.float32(2), np.nextafter(below, above))
        return Split(gain, pool.features[[feature]], values < threshold, threshold=float(threshold))


class LbpSplitter:
    """Rates features on every member, from codes that are worked out once.

    One tree changes the weights little, so a feature that was poor for the last split is poor for
    this one. After the first split, only the best `breadth` so far and as many others in rotation
    are rated. At an effort of 0, all always are.
    """

    def __init__(
        self,
        features: Features,
        samples: NDArray[np.uint8],
        effort: int,
        breadth: int,
        random: np.random.Generator,
    ) -> None:
        self._features = features
        self._random = random
        self._count = len(samples)
        self._codes = lbp_codes(features, samples)
        self._share = min(breadth * effort or len(features), len(features))
        self._rotation = random.permutation(len(features))
        self._standings = np.full(len(features), np.nan)  # each one's latest gain, standardised

    def best_split(self, goal: SplitTargets) -> Split | None:
        targets = histograms.pack(goal.members, goal.weights, goal.responses, self._codes.shape[1])
        rate = partial(histograms.lbp_gains, self._codes.view(np.int64), targets, goal.criterion)
        candidates, fair = self._candidates()
        gains = np.zeros(len(self._features))
        gains[candidates] = _in_parts(rate, candidates)
        deviations = gains[candidates] - gains[fair].mean()
        self._standings[candidates] = deviations / (gains[fair].std() + 1e-300)
        finalists = _leaders(candidates, gains.take, 4, self._random)
        return _best(self._exact_split(feature, goal) for feature in finalists)

    def _candidates(self) -> tuple[Indices, Indices]:
        """The features to rate, and some among them that are a fair sample of all."""
        if np.isnan(self._standings[0]):
            return np.arange(len(self._features)), self._rotation
        self._rotation = np.roll(self._rotation, self._share)
        fair = self._rotation[: self._share]
        return np.union1d(np.argsort(-self._standings, kind="stable")[: self._share], fair), fair

    def _exact_split(self, feature: int, goal: SplitTargets) -> Split | None:
        codes = self._codes[feature, : self._count]
        histogram = goal.histogram(codes[goal.members], histograms.LBP_CODES)
        seen = np.flatnonzero(histogram[:, 0])
        order = seen[np.argsort(histogram[seen, 1] / histogram[seen, 0], kind="stable")]
        gain, cut = histograms.best_cut(histogram[order], goal.criterion)
        if not cut:
            return None
        # Codes that no member has go left with the background, which is the more varied class.
        in_subset = np.ones(histograms.LBP_CODES, np.bool_)
        in_subset[order[cut:]] = False
        subset = np.packbits(in_subset, bitorder="little").view("<i4")
        return Split(gain, self._features[[feature]], in_subset[codes], subset=subset)


def _best(splits: Iterable[Split | None]) -> Split | None:
    return max(filter(None, splits), key=lambda split: split.gain, default=None)


def _leaders(
    candidates: Indices,
    rate: Callable[[Indices], NDArray[Any]],
    count: int,
    random: np.random.Generator,
) -> Indices:
    """The `count` best candidates, in their order.

    Ties are broken at random, so that a stage does not keep using the first of many equal features.
    """
    if count >= len(candidates):
        return candidates
    ratings = _in_parts(rate, candidates)
    bar = np.partition(ratings, -count)[-count]
    chosen = ratings > bar
    tied = np.flatnonzero(ratings == bar)
    chosen[random.choice(tied, count - np.count_nonzero(chosen), replace=False)] = True
    return candidates[chosen]


def _in_parts(function: Callable[[Indices], NDArray[Any]], candidates: Indices) -> NDArray[Any]:
    parts = slices(len(candidates), -(-len(candidates) // (4 * thread_count())))
    return np.concatenate(map_on_threads(lambda part: function(candidates[part]), parts))
