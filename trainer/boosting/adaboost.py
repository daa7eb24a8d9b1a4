"""The boosting rules: how samples are weighted, and what a tree's leaves vote."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles, Indices
from ..settings import Settings
from ..weak.histograms import MISCLASSIFIED, SQUARED_ERROR
from ..weak.splitting import SplitTargets, Splitter
from ..weak.trees import WeakClassifier, grow_tree

_LEAST_ERROR = 1e-6  # a tree with no error would otherwise get an infinite vote
_LEAST_WEIGHT = 1e-200
_MOST_RESPONSE = 4.0  # LogitBoost's responses are capped, as Friedman et al. advise


class Booster(ABC):
    """One stage's boosting. Each class starts with half the weight.

    Labels are +1 and -1, or 0 for a sample that is held out.
    `sums` is what earlier trees already give each sample, when the stage continues a soft cascade.
    """

    criterion = SQUARED_ERROR

    def __init__(self, labels: Doubles, sums: Doubles, learning_rate: float = 1.0) -> None:
        self._members = np.flatnonzero(labels)
        self.labels = labels = labels[self._members]
        self.learning_rate = learning_rate
        self.weights = np.empty(len(labels))
        for label in (1, -1):
            exponents = -label * sums[self._members][labels == label]
            weights = np.exp(exponents - exponents.max())
            self.weights[labels == label] = weights / (2 * weights.sum())

    def goal(self, weight_trim: float = 1.0) -> SplitTargets:
        """Begin a round: what the next tree is to fit."""
        self.weights = np.maximum(self.weights / self.weights.sum(), _LEAST_WEIGHT)
        goal = SplitTargets(self._members, self.weights, self.responses(), self.criterion)
        if weight_trim == 1:
            return goal
        heaviest_first = np.sort(self.weights)[::-1]
        last = np.searchsorted(np.cumsum(heaviest_first)[:-1], weight_trim)
        kept = self.weights >= heaviest_first[last]
        # A tree needs both classes.
        return goal.among(kept) if np.ptp(self.labels[kept]) else goal

    def responses(self) -> Doubles:
        return self.labels

    def vote(self, reached: Indices) -> Doubles | None:
        """End a round: given each sample's leaf, value the leaves. None ends the stage."""
        return self._vote(reached[self._members])

    @abstractmethod
    def _vote(self, reached: Indices) -> Doubles | None:
        """Value the leaves that the members reach, and reweight the members."""

    def _by_leaf(self, reached: Indices, values: Doubles) -> Doubles:
        return np.bincount(reached, values).astype(np.float64)

    def _reweight(self, leaves: Doubles, reached: Indices) -> Doubles:
        leaves = leaves * self.learning_rate
        self.weights = self.weights * np.exp(-self.labels * leaves[reached])
        return leaves


class Discrete(Booster):
    """Viola and Jones (2001): a tree says yes or no, and a yes is worth log 1/β."""

    criterion = MISCLASSIFIED

    def _vote(self, reached: Indices) -> Doubles | None:
        says_yes = self._by_leaf(reached, self.weights * self.labels) > 0
        correct = says_yes[reached] == (self.labels > 0)
        error = max(float(self.weights[~correct].sum()), _LEAST_ERROR)
        if error >= 0.5 - 1e-12:
            return None
        beta = (error / (1 - error)) ** self.learning_rate
        self.weights = np.where(correct, self.weights * beta, self.weights)
        return np.where(says_yes, math.log(1 / beta), 0.0)


class Gentle(Booster):
    """Friedman, Hastie and Tibshirani: a leaf is the weighted mean of its labels."""

    def _vote(self, reached: Indices) -> Doubles:
        signed = self._by_leaf(reached, self.weights * self.labels)
        return self._reweight(signed / self._by_leaf(reached, self.weights), reached)


class Real(Booster):
    """A leaf is half the log ratio of its two classes' weights.

    Splits minimise squared error, which is Gini impurity. Schapire and Singer's Z would not do for
    the asymmetric rule: it chooses the same split however the classes are weighted.
    """

    def _vote(self, reached: Indices) -> Doubles:
        smoothing = 1 / (2 * len(self.labels))
        positive = self._by_leaf(reached, self.weights * (self.labels > 0)) + smoothing
        negative = self._by_leaf(reached, self.weights * (self.labels < 0)) + smoothing
        return self._reweight(np.log(positive / negative) / 2, reached)


class Asymmetric(Real):
    """Viola and Jones (NIPS 2001): a miss costs `asymmetry` false alarms.

    The bias is spread over the stage's `rounds`, or the first tree would absorb all of it.
    """

    def __init__(
        self, labels: Doubles, sums: Doubles, learning_rate: float, asymmetry: float, rounds: int
    ) -> None:
        super().__init__(labels, sums, learning_rate)
        self._bias = np.exp(self.labels * math.log(math.sqrt(asymmetry)) / rounds)

    def goal(self, weight_trim: float = 1.0) -> SplitTargets:
        self.weights = self.weights * self._bias
        return super().goal(weight_trim)


class Logit(Booster):
    """Friedman, Hastie and Tibshirani: Newton steps on the logistic loss."""

    def __init__(self, labels: Doubles, sums: Doubles, learning_rate: float = 1.0) -> None:
        super().__init__(labels, np.zeros(len(labels)), learning_rate)
        self._priors = self.weights
        self._set_sums(sums[self._members])

    def _set_sums(self, sums: Doubles) -> None:
        self._sums = sums
        # The probability that the sums give to each sample's own label
        self._fit = 1 / (1 + np.exp(np.clip(-2 * self.labels * sums, -30, 30)))
        # Where the response is capped, the weight grows to keep their product, the gradient.
        self.weights = self._priors * (1 - self._fit) / np.abs(self.responses())

    def responses(self) -> Doubles:
        return self.labels * np.minimum(1 / self._fit, _MOST_RESPONSE)

    def _vote(self, reached: Indices) -> Doubles:
        signed = self._by_leaf(reached, self.weights * self.responses())
        leaves = self.learning_rate * signed / self._by_leaf(reached, self.weights) / 2
        self._set_sums(self._sums + leaves[reached])
        return leaves


_RULES: dict[str, type[Booster]] = {
    "discrete": Discrete,
    "gentle": Gentle,
    "real": Real,
    "logit": Logit,
}


def _new_booster(settings: Settings, labels: Doubles, sums: Doubles, rounds: int) -> Booster:
    """The booster that the settings ask for, for a stage of at most so many new trees."""
    if settings.boosting == "asymmetric":
        return Asymmetric(labels, sums, settings.shrinkage, settings.asymmetry, rounds)
    return _RULES[settings.boosting](labels, sums, settings.shrinkage)


def boost(
    settings: Settings, splitter: Splitter, labels: Doubles, sums: Doubles, count: int
) -> Iterator[tuple[WeakClassifier, NDArray[np.float32]]]:
    """Up to `count` trees that go on from these sums, each with what it gives every sample."""
    booster = _new_booster(settings, labels, sums, count)
    for _ in range(count):
        grown = grow_tree(
            splitter, booster.goal(settings.weight_trim), settings.depth, booster.vote
        )
        if grown is None:
            return
        yield grown
