"""Boosting one sum, and the two uses of it: a small rejection stage, and the long last sum."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cascadexml.model import Cascade

from ..arrays import Doubles
from ..boosting.adaboost import boost
from ..settings import Settings
from ..weak.families import new_splitter
from ..weak.features import FeatureSpace
from ..weak.trees import WeakClassifier, as_stage

Pixels = NDArray[np.uint8]

_FULL_HIT_RATE = 0.998
_OVERLAP = 0.1  # the quantile at which the two classes' sums are taken to meet


@dataclass(frozen=True)
class SumTrainer:
    """Boosts trees on a new pool of features for each sum. A split looks at `breadth` of them."""

    space: FeatureSpace
    settings: Settings
    pool: int
    breadth: int
    random: np.random.Generator

    def rejection_stage(
        self,
        positives: Pixels,
        windows: Pixels,
        sizes: range,
        share: float,
        on_progress: Callable[[int, int], None],
    ) -> Cascade | None:
        """A stage that passes this share of the windows, whatever positives it loses by that.

        It has the first of the sizes at which it keeps nearly all positives, or else the last.
        Losing some is harmless, since an object has many windows and needs only a few.
        """
        trees: list[WeakClassifier] = []
        for tree, sums in self._boost(positives, windows, sizes[-1]):
            trees.append(tree)
            on_progress(len(trees), sizes[-1])
            positive_sums, window_sums = np.split(sums, [len(positives)])
            threshold = rejection_threshold(positive_sums, window_sums, share)
            hit_rate = np.mean(positive_sums >= threshold)
            if len(trees) in sizes and hit_rate >= _FULL_HIT_RATE:
                break
        return self._stage(trees, threshold) if trees else None

    def long_sum(
        self,
        positives: Pixels,
        negatives: Pixels,
        size: int,
        on_progress: Callable[[int, int], None],
    ) -> tuple[Cascade, Doubles] | None:
        """A stage of `size` trees, and its sums on the negatives.

        The leaves are rescaled so that the classes meet at 0 and their medians lie 2 apart. A
        threshold that was chosen for one such sum then suits another that learnt more images.
        """
        grown = []
        for each in self._boost(positives, negatives, size):
            grown.append(each[0])
            sums = each[1]
            on_progress(len(grown), size)
        if not grown:
            return None
        positive, negative = np.split(sums, [len(positives)])
        centre = (np.quantile(positive, _OVERLAP) + np.quantile(negative, 1 - _OVERLAP)) / 2
        unit = max((np.median(positive) - np.median(negative)) / 2, 1e-3)
        trees = [
            replace(tree, leaves=((tree.leaves - centre / len(grown)) / unit).astype(np.float32))
            for tree in grown
        ]
        return self._stage(trees, 0.0), (negative - centre) / unit

    def _boost(
        self, positives: Pixels, negatives: Pixels, size: int
    ) -> Iterator[tuple[WeakClassifier, Doubles]]:
        """Each new tree, with the sums so far on the positives and then the negatives."""
        settings, samples = self.settings, np.concatenate([positives, negatives])
        is_positive, sums = np.arange(len(samples)) < len(positives), np.zeros(len(samples))
        features = self.space.pool_of_every_scale(self.pool, self.random)
        splitter = new_splitter(settings, features, samples, is_positive, self.random, self.breadth)
        for tree, votes in boost(settings, splitter, np.where(is_positive, 1.0, -1.0), sums, size):
            sums += votes
            yield tree, sums

    def _stage(self, trees: list[WeakClassifier], threshold: float) -> Cascade:
        return as_stage(trees, threshold, self.space.window, self.settings.features)


def rejection_threshold(positive_sums: Doubles, window_sums: Doubles, share: float) -> float:
    """The threshold that passes this share of the windows, or a higher one if that is safe.

    It lies in a gap between two sums, so that rounding cannot move a sample across it.
    """
    values = np.unique(np.concatenate([positive_sums, window_sums]))
    gaps = np.concatenate([values[:1] - 1, (values[:-1] + values[1:]) / 2])
    passing = len(window_sums) - np.searchsorted(np.sort(window_sums), gaps)
    needed = gaps[np.argmin(np.abs(passing - share * len(window_sums)))]
    # A sum fits its own positives better than new ones, so it goes only halfway to the lowest.
    lowest = np.quantile(positive_sums, 1 - _FULL_HIT_RATE) - positive_sums.std()
    return float(gaps[gaps < (needed + lowest) / 2].max(initial=needed))
