"""The paper's merging: boxes that overlap at all become one.

A line sweeps down the image. All the boxes that it crosses in one column of pixels overlap each
other, so each column need only remember the one that reaches lowest.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.components import root_of
from cascadexml.engine.grouping.groups import Groups, new_groups
from cascadexml.engine.jit.decorators import kernel, read_only

_PARENT = np.dtype([("parent", np.int64)])


def merge_overlapping(boxes: NDArray[Any], min_neighbors: int, scores: NDArray[Any]) -> Groups:
    """Groups of more than `min_neighbors` boxes, with their mean corners and best scores."""
    if not len(boxes):
        return new_groups(0)
    corners = np.array(boxes.T, np.int64, order="C")
    corners[2:] += corners[:2]
    starts = _starts_of_chains(corners)
    groups = _label_overlapping(corners[:, starts], np.maximum.reduceat(corners[2], starts))
    counts = np.bincount(groups, np.diff(starts, append=len(boxes)))
    sums = [np.bincount(groups, side) for side in np.add.reduceat(corners, starts, axis=1)]
    means = np.rint(np.column_stack(sums) / counts[:, None]).astype(np.int32)
    means[:, 2:] -= means[:, :2]
    best = np.full(len(counts), -np.inf)
    np.maximum.at(best, groups, np.maximum.reduceat(scores, starts))
    return Groups(means, counts.astype(np.int32), best).among(counts > min_neighbors)


def _starts_of_chains(corners: NDArray[np.int64]) -> NDArray[np.intp]:
    """A scan's windows come in chains that overlap along a row. Each is swept as one wide box."""
    left, top, right, bottom = corners
    follows = (top[1:] == top[:-1]) & (bottom[1:] == bottom[:-1])
    follows &= (left[:-1] <= left[1:]) & (left[1:] < right[:-1])
    return np.flatnonzero(np.concatenate([[True], ~follows]))


def _label_overlapping(corners: NDArray[np.int64], rights: NDArray[np.int64]) -> NDArray[np.intp]:
    """Number the connected components of the chains, in the order of their first boxes."""
    left, top, _, bottom = corners
    chains = np.column_stack([left - left.min(), top, rights - left.min(), bottom])
    labels = np.arange(len(chains), dtype=np.int64)
    columns = np.full(chains[:, 2].max(), -1, np.int64)
    _sweep(read_only(chains), np.argsort(top), columns, labels.view(_PARENT))
    return np.cumsum(labels == np.arange(len(labels)))[labels] - 1


@kernel
def _sweep(
    chains: NDArray[np.int64],
    by_top: NDArray[np.intp],
    lowest: NDArray[np.int64],
    labels: NDArray[Any],
) -> None:
    """Point each chain's label at the first chain of its component.

    `lowest` has the chain that reaches lowest in each column so far, or -1.
    """
    for chain in by_top:
        seen, is_lower = -2, False
        for column in range(chains[chain, 0], chains[chain, 2]):
            if lowest[column] != seen:
                seen = lowest[column]
                is_lower = seen < 0 or chains[chain, 3] > chains[seen, 3]
                if seen >= 0 and chains[seen, 3] > chains[chain, 1]:
                    own, theirs = root_of(labels, chain), root_of(labels, seen)
                    labels[max(own, theirs)]["parent"] = min(own, theirs)
            if is_lower:
                lowest[column] = chain
    for chain in range(len(chains)):
        labels[chain]["parent"] = root_of(labels, chain)
