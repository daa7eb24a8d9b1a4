"""Improve Haar features by local search, among far more of them than any pool could list.

The search is over pairs of rectangles, which need not touch or line up. The first weighs -1, and
the second a whole number that cancels it. Such a pair costs a detector what a classical feature
does, and every reader of cascades takes it.
"""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from cascadexml.limits import Size

from ..arrays import Indices
from . import preselection
from .features import Features, haar_corners
from .haar_values import HaarTable
from .splitting import Pool, SplitTargets, ThresholdSplitter, ValueKernels

_GENERATIONS = 8  # at an effort of 1
_PARENTS, _TRIES = 16, 1024  # in a generation. About one try in six is a valid pair.
_MOST_DRAWS = 64 * preselection.DRAWS  # of each class
_SHORTLIST = 24
_MOST_WEIGHT = 127  # OpenMV keeps weights in bytes

# What one step adds to a rectangle's x, y, width and height: it shifts, or one edge moves.
_STEPS = np.array(
    [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [1, 0, -1, 0], [0, 1, 0, -1]]
)
_STEP_LENGTHS = np.array([-2, -1, -1, 1, 1, 2])
_MOVED = np.array([[1, 0], [0, 1], [1, 1]])  # either rectangle, or both
_JUMP_SHARE = 0.3  # of the moves, which lead out of a local optimum


class RefiningSplitter(ThresholdSplitter):
    """The best features of the pool are the first generation, and each breeds the next."""

    def __init__(
        self, kernels: ValueKernels, features: Features, samples: NDArray[np.uint8], *rest: Any
    ) -> None:
        super().__init__(kernels, features, samples, *rest)
        self._window = samples.shape[2], samples.shape[1]

    def _shortlist(self, goal: SplitTargets) -> tuple[Pool, Indices]:
        pool, candidates = super()._shortlist(goal)
        draws = -(-len(goal.members) // (2 * preselection.DRAWS)) * preselection.DRAWS
        rate = self._rough_rating(goal, min(draws, _MOST_DRAWS))
        features, gains = pool.features[candidates], rate(pool, candidates)
        for _ in range(_GENERATIONS * self._effort):
            best = _best_distinct(gains, _PARENTS)
            children = self._pool_of(mutations(features[best], self._window, self._random))
            features = Features.joined([features[best], children.features])
            gains = np.concatenate([gains[best], rate(children, np.arange(len(children.features)))])
        best = _best_distinct(gains, _SHORTLIST)
        return self._pool_of(features[best]), np.arange(len(best))

    def _pool_of(self, features: Features) -> Pool:
        corners = haar_corners(features, self._window)
        few, table = (
            cast(HaarTable, each)._replace(corners=corners, weights=features.weights)
            for each in (self._few, self._pool.table)
        )
        ranges = self._kernels.ranges(few, np.arange(len(features)))
        return Pool(features, table, ranges, preselection.byte_scales(ranges))


def _best_distinct(gains: NDArray[Any], count: int) -> Indices:
    """Equal gains nearly always come from one feature that was bred twice."""
    return np.unique(gains, return_index=True)[1][-count:]


def mutations(parents: Features, window: Size, random: np.random.Generator) -> Features:
    """Upright pairs that are one or two moves from the first two rectangles of some parent."""
    pairs = parents.rectangles[random.integers(len(parents), size=_TRIES), :2]
    pairs = pairs + _moves(_TRIES, window, random)
    pairs[::2] += _moves(_TRIES // 2, window, random)
    starts, sizes = pairs[..., :2], pairs[..., 2:]
    fits = (starts >= 0) & (sizes > 0) & (starts + sizes <= window)
    return _balanced(pairs[fits.reshape(_TRIES, -1).all(axis=1)])


def _moves(count: int, window: Size, random: np.random.Generator) -> NDArray[np.int64]:
    """(count, 2, 4): what to add to pairs of rectangles."""
    moves = random.choice(_STEPS, count) * random.choice(_STEP_LENGTHS, (count, 1))
    jumps = random.random(count) < _JUMP_SHARE
    reach = np.array([*window, 0, 0]) * 2 // 3
    moves[jumps] = random.integers(-reach, reach + 1, (jumps.sum(), 4))
    return random.choice(_MOVED, count)[:, :, None] * moves[:, None]


def _balanced(pairs: NDArray[Any]) -> Features:
    """The pairs in which one area is a multiple of the other, weighted so as to cancel."""
    areas = pairs[..., 2] * pairs[..., 3]
    pairs = np.where((areas[:, 0] < areas[:, 1])[:, None, None], pairs[:, ::-1], pairs)
    ratios, remainders = np.divmod(np.maximum(*areas.T), np.minimum(*areas.T))
    kept = (remainders == 0) & (ratios <= _MOST_WEIGHT)
    count = np.count_nonzero(kept)
    rectangles, weights = np.zeros((count, 3, 4), np.int32), np.zeros((count, 3), np.float32)
    rectangles[:, :2], weights[:, 0], weights[:, 1] = pairs[kept], -1, ratios[kept]
    return Features(rectangles, weights, np.zeros(count, np.bool_), np.zeros(count, np.int32))
