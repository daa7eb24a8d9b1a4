"""Turn one long sum into a soft cascade, so that few windows need all of it.

OpenCV starts every stage's sum from zero, so an exit after n trees is a stage that repeats them.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.families import judge_samples
from cascadexml.model import Cascade

from ..arrays import Doubles
from ..boosting import thresholds
from ..weak.trees import WeakClassifier, as_stage, chained, trees_of
from .sums import rejection_threshold

Pixels = NDArray[np.uint8]


def with_early_exits(
    long_sum: Cascade,
    lengths: Sequence[int],
    shares: Sequence[float],
    windows: Pixels,
    positives: Pixels,
) -> Cascade:
    """The sum, after stages that repeat so many of its first trees.

    `windows` is a fair sample of those that reach the sum. No more than `shares` of them get past
    each exit.
    """
    trees, stages = trees_of(long_sum, -1), []
    sums = _running_sums(long_sum, trees, lengths, np.concatenate([positives, windows]))
    is_alive = np.ones(len(windows), bool)
    for length, share, row in zip(lengths, shares, sums, strict=True):
        positive_sums, window_sums = np.split(row, [len(positives)])
        allowed = share * len(windows) / max(is_alive.sum(), 1)
        threshold = rejection_threshold(positive_sums, window_sums[is_alive], allowed)
        is_alive &= thresholds.passing(window_sums, threshold)
        stages.append(_stage(long_sum, trees[:length], thresholds.as_stored(threshold)))
    return chained([*stages, long_sum])


def _stage(like: Cascade, trees: Sequence[WeakClassifier], threshold: float) -> Cascade:
    return as_stage(trees, threshold, like.window, like.feature_type)


def _running_sums(
    like: Cascade, trees: Sequence[WeakClassifier], lengths: Sequence[int], samples: Pixels
) -> Doubles:
    """(lengths, samples): the sum of the first so many trees."""
    parts = [
        judge_samples(_stage(like, trees[start:stop], 0), samples).sums
        for start, stop in pairwise([0, *lengths])
    ]
    return np.cumsum(np.reshape(parts, (-1, len(samples))), axis=0)
