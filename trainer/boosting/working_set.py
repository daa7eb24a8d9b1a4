"""Boost on more samples than a split search can afford, by drawing those that matter.

A long sum learns its samples by heart, and then misses others that differ only by jitter. More
copies cure that, but most soon weigh next to nothing. So trees are grown on a working set, which is
drawn by weight again and again.
"""

import numpy as np

from ..arrays import Doubles, Indices

TREES_PER_DRAW = 32


def draw(
    labels: Doubles, sums: Doubles, size: int, random: np.random.Generator
) -> tuple[Indices, Doubles]:
    """About `size` samples, half of each class, and the sums to start their weights from.

    The heaviest are all taken. Each of the others is taken by chance, and then stands for those
    that were left out: it gets the sum at which it would just have been sure to be taken.
    """
    margins = labels * sums  # a sample weighs exp(-margin)
    chances = np.zeros(len(labels))
    for label in (1, -1):
        own = labels == label
        sure = _sure_margin(margins[own], size // 2)
        chances[own] = np.exp(np.minimum(sure - margins[own], 0))
        margins[own] = np.minimum(margins[own], sure)
    # Even steps along the running total leave less to luck than a toss for each sample.
    steps = np.floor(np.cumsum(chances) + random.random())
    chosen = np.flatnonzero(np.diff(steps, prepend=0))
    return chosen, (labels * margins)[chosen]


def _sure_margin(margins: Doubles, count: int) -> float:
    """The margin up to which samples must be sure to be taken, if `count` are to be in all."""
    if len(margins) <= count:
        return np.inf
    rising = np.sort(margins)
    # If the first k are sure, the rest share count - k places in proportion to their weights.
    log_rest = np.logaddexp.accumulate(-rising[::-1])[::-1][:count]
    limits = np.log(count - np.arange(count)) - log_rest
    return float(limits[np.argmax(limits <= rising[:count])])
