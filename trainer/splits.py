"""Find the feature and the threshold, or the set of LBP codes, that best split weighted samples."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.integrals import integrate_samples
from cascadexml.engine.judge import sample_norms
from cascadexml.engine.threads import map_on_threads, thread_count

from . import gains
from .features import Features, haar_corners, lbp_corners
from .gains import Doubles, Indices

# Each heat ranks the features left on four times the samples of the heat before, and keeps few.
_DRAWS_GROWTH = 4
_KEPT_SHARE = 1 / 12
_FEWEST_KEPT = 64
# Exact values need sorting, so only about this many are looked at for each split.
_EXACT_VALUES = 12_000
_MOST_EXACT_FEATURES = 8
_BYTES_AT_A_TIME = 2**20


@dataclass(frozen=True)
class Goal:
    """What a split is to fit: the responses of some of the samples, each with its weight."""

    members: Indices
    weights: Doubles
    responses: Doubles
    criterion: int

    def among(self, chosen: NDArray[Any]) -> "Goal":
        members, weights = self.members[chosen], self.weights[chosen]
        return Goal(members, weights, self.responses[chosen], self.criterion)

    def targets(self) -> Doubles:
        """(members, 2): each weight, and weight × response."""
        return np.stack([self.weights, self.weights * self.responses], axis=1)

    def histogram(self, bins: NDArray[Any], count: int) -> Doubles:
        """(count, 2): the targets added up by each member's bin."""
        sums = (self.weights, self.weights * self.responses)
        return np.stack([np.bincount(bins, each, count) for each in sums], axis=1)


@dataclass(frozen=True)
class Split:
    gain: float
    feature: int  # an index into the search's features
    goes_left: NDArray[np.bool_]  # for every sample, member or not
    threshold: float = 0.0
    subset: NDArray[np.int32] = field(default_factory=lambda: np.zeros(8, np.int32))


class Search(Protocol):
    features: Features

    def best_split(self, goal: Goal) -> Split | None:
        """None if no feature tells any two members apart."""


class HaarSearch:
    """Races the features: all are ranked on a few samples, and ever fewer on ever more.

    No feature's values are stored, so memory does not grow with features × samples. The race is
    approximate: it may pass over the best feature for one that is nearly as good. The winner's
    threshold is the exact best.
    """

    def __init__(
        self,
        features: Features,
        samples: NDArray[np.uint8],
        effort: int,
        random: np.random.Generator,
    ) -> None:
        self.features = features
        self._effort = effort
        self._random = random
        self._table = _integral_table(samples, bool(features.tilted.any()))
        self._norms = sample_norms(samples)
        self._corners = haar_corners(features, (samples.shape[2], samples.shape[1]))
        self._ranges: NDArray[np.float32] | None = None

    def best_split(self, goal: Goal) -> Split | None:
        if self._ranges is None:
            self._ranges = self._measure_ranges(goal)
        candidates = self._race(goal) if self._effort else np.arange(len(self.features))
        if 4 * len(goal.members) < len(self._norms):
            arrays, members = self._arrays(goal.members), np.arange(len(goal.members))
        else:
            arrays, members = self._arrays(), goal.members
        rate = partial(gains.fine_haar_gains, *arrays, members, goal.targets(), goal.criterion)
        count = min(max(_EXACT_VALUES // len(members), 1), _MOST_EXACT_FEATURES)
        finalists = _leaders(candidates, rate, count, self._random)
        return _best([self._exact_split(feature, goal) for feature in finalists])

    def _race(self, goal: Goal) -> Indices:
        candidates = np.arange(len(self.features))
        draws = gains.RUN * self._effort
        while len(candidates) > 2 * _FEWEST_KEPT:
            drawn, positive_share = self._draw(goal, draws)
            shift = self._random.uniform(-0.5, 0.5)
            rate = partial(gains.coarse_haar_gains, *self._arrays(drawn), positive_share, shift)
            count = max(round(len(candidates) * _KEPT_SHARE), _FEWEST_KEPT)
            candidates = _leaders(candidates, rate, count, self._random)
            draws *= _DRAWS_GROWTH
            if 2 * draws > len(goal.members):
                break
        return candidates

    def _draw(self, goal: Goal, count: int) -> tuple[Indices, float]:
        """`count` samples of each class, by weight, and the positives' share of all the weight."""
        drawn, totals = [], []
        for sign in (1, -1):
            ladder = np.cumsum(goal.weights * np.maximum(sign * goal.responses, 0))
            rungs = (np.arange(count) + self._random.random()) * (ladder[-1] / count)
            drawn.append(goal.members[np.searchsorted(ladder[:-1], rungs, side="right")])
            totals.append(ladder[-1])
        return np.concatenate(drawn), float(totals[0] / sum(totals))

    def _arrays(self, chosen: Indices | None = None) -> tuple[Any, ...]:
        """The kernels' first arguments, for the chosen samples or for all."""
        table, norms = self._table, self._norms
        if chosen is not None:
            table, norms = _columns(table, chosen), norms[chosen]
        return table, norms, self._corners, self.features.weights, self._ranges

    def _measure_ranges(self, goal: Goal) -> NDArray[np.float32]:
        """(features, 2): the mean value and the mean distance from it, which place the bins."""
        arrays = self._arrays(self._draw(goal, gains.RUN // 2)[0])[:-1]
        return _in_parts(partial(gains.haar_ranges, *arrays), np.arange(len(self.features)))

    def _exact_split(self, feature: int, goal: Goal) -> Split | None:
        corners, weights = self._corners[feature], self.features.weights[feature]
        values = gains.haar_values(self._table, self._norms, corners, weights)
        distinct, ranks = np.unique(values[goal.members], return_inverse=True)
        gain, cut = gains.best_cut(goal.histogram(ranks, len(distinct)), goal.criterion)
        if not cut:
            return None
        below, above = distinct[cut - 1], distinct[cut]
        threshold = max((below + above) / np.float32(2), np.nextafter(below, above))
        return Split(gain, feature, values < threshold, threshold=float(threshold))


class LbpSearch:
    """Tries every feature on every member, from codes that are worked out once."""

    def __init__(
        self, features: Features, samples: NDArray[np.uint8], random: np.random.Generator
    ) -> None:
        self.features = features
        self._random = random
        self._codes = np.empty((len(features), len(samples)), np.uint8)
        cells = lbp_corners(features, (samples.shape[2], samples.shape[1]))

        def encode(part: slice) -> None:
            table = _integral_table(samples[part], tilted=False)
            gains.write_lbp_codes(table, cells, self._codes, part.start)

        map_on_threads(encode, _slices(len(samples), 512))

    def best_split(self, goal: Goal) -> Split | None:
        rate = partial(gains.lbp_gains, self._codes, goal.members, goal.targets(), goal.criterion)
        finalists = _leaders(np.arange(len(self.features)), rate, 4, self._random)
        return _best([self._exact_split(feature, goal) for feature in finalists])

    def _exact_split(self, feature: int, goal: Goal) -> Split | None:
        codes = self._codes[feature]
        histogram = goal.histogram(codes[goal.members], gains.LBP_CODES)
        seen = np.flatnonzero(histogram[:, 0])
        order = seen[np.argsort(histogram[seen, 1] / histogram[seen, 0], kind="stable")]
        gain, cut = gains.best_cut(histogram[order], goal.criterion)
        if not cut:
            return None
        # Codes that no member has go left with the background, which is the more varied class.
        in_subset = np.ones(gains.LBP_CODES, np.bool_)
        in_subset[order[cut:]] = False
        subset = np.packbits(in_subset, bitorder="little").view("<i4")
        return Split(gain, feature, in_subset[codes], subset=subset)


def _best(splits: list[Split | None]) -> Split | None:
    return max(filter(None, splits), key=lambda split: split.gain, default=None)


def _leaders(
    candidates: Indices,
    rate: Callable[[Indices], Doubles],
    count: int,
    random: np.random.Generator,
) -> Indices:
    """The `count` best candidates, in their order.

    Ties are drawn by lot, so that a stage on samples that many features separate uses many of them.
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
    parts = _slices(len(candidates), -(-len(candidates) // (4 * thread_count())))
    return np.concatenate(map_on_threads(lambda part: function(candidates[part]), parts))


def _slices(length: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, length, size)]


def _integral_table(samples: NDArray[np.uint8], tilted: bool) -> NDArray[np.int32]:
    """(corners, samples): the upright integral's points row by row, then the tilted one's."""
    count, height, width = samples.shape
    corners = (1 + tilted) * (height + 1) * (width + 1)
    table = np.empty((corners, count), np.int32)

    def fill(part: slice) -> None:
        table[:, part] = integrate_samples(samples[part], tilted).reshape(-1, corners).T

    map_on_threads(fill, _slices(count, max(_BYTES_AT_A_TIME // (4 * corners), 16)))
    return table


def _columns(table: NDArray[np.int32], chosen: Indices) -> NDArray[np.int32]:
    """`table[:, chosen]`, on all threads."""
    result = np.empty((len(table), len(chosen)), np.int32)
    parts = _slices(len(table), max(_BYTES_AT_A_TIME // (4 * len(chosen)), 1))
    map_on_threads(lambda rows: table[rows].take(chosen, 1, result[rows], "clip"), parts)
    return result
