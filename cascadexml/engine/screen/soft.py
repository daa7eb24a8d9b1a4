"""Find the stages that begin with all the trees of the stage before, as a soft cascade's do.

OpenCV's format starts every stage's sum at zero, so a soft cascade has to repeat its trees. Going
on from the previous sum adds the same leaves in the same order, and so gives the same result.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.model import Cascade

_LONGEST_PIECE = 64  # trees


def without_repeats(cascade: Cascade) -> tuple[Cascade, NDArray[np.bool_]]:
    """The cascade with only each stage's new trees, and which stages continue the previous sum."""
    stages = range(cascade.stage_count)
    continues = np.array([stage > 0 and _continues(cascade, stage) for stage in stages])
    if not continues.any():
        return cascade, continues
    sizes, tree_sizes = np.diff(cascade.stage_starts), np.diff(cascade.tree_starts)
    repeats = continues * np.roll(sizes, 1)
    is_new = np.arange(cascade.tree_count) >= np.repeat(cascade.stage_starts[:-1] + repeats, sizes)
    nodes = is_new[cascade.node_trees]
    shortened = replace(
        cascade,
        stage_starts=np.cumsum([0, *(sizes - repeats)]),
        tree_starts=np.append(0, np.cumsum(tree_sizes[is_new])),
        children=cascade.children[nodes],
        node_features=cascade.node_features[nodes],
        node_thresholds=cascade.node_thresholds[nodes],
        node_subsets=cascade.node_subsets[nodes],
        leaves=cascade.leaves[np.repeat(is_new, tree_sizes + 1)],
    )
    return shortened, continues


def in_pieces(cascade: Cascade, continues: NDArray[np.bool_]) -> tuple[Cascade, NDArray[np.bool_]]:
    """Cut the long stages that continue a sum into shorter ones, of which only the last rejects.

    The screen rounds each leaf up, to fit a stage's whole range into 16 bits. So its slack grows
    with the square of the stage's length, and lets windows through that are slow to confirm.
    """
    sizes = np.diff(cascade.stage_starts)
    counts = np.where(continues, -(-sizes // _LONGEST_PIECE), 1)
    if counts.max() == 1:
        return cascade, continues
    owners = np.repeat(np.arange(len(sizes)), counts)
    pieces_after = np.cumsum(counts)[owners] - 1 - np.arange(len(owners))
    stops = cascade.stage_starts[owners + 1] - pieces_after * sizes[owners] // counts[owners]
    thresholds = np.where(pieces_after, -np.inf, cascade.stage_thresholds[owners])
    cut = replace(cascade, stage_starts=np.append(0, stops), stage_thresholds=thresholds)
    return cut, continues[owners]


def _continues(cascade: Cascade, stage: int) -> bool:
    before, start, stop = cascade.stage_starts[stage - 1 : stage + 2].tolist()
    count = start - before
    if stop - start <= count:
        return False
    old, new = _numbers(cascade, before, count), _numbers(cascade, start, count)
    return all(map(np.array_equal, old, new))


def _numbers(cascade: Cascade, first: int, count: int) -> Iterator[NDArray[Any]]:
    """All that decides the leaves of some trees, starting with what most often differs."""
    starts = cascade.tree_starts[first : first + count + 1]
    nodes = slice(starts[0], starts[-1])
    yield cascade.leaves[starts[0] + first : starts[-1] + first + count]
    yield starts - starts[0]
    for by_node in (cascade.children, cascade.node_thresholds, cascade.node_subsets):
        yield by_node[nodes]
    for by_feature in (cascade.rectangles, cascade.weights, cascade.tilted):
        yield by_feature[cascade.node_features[nodes]]
