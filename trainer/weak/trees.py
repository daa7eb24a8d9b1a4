"""Grow weak classifiers, and move them into and out of a Cascade."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.model import Cascade
from cascadexml.model.families import FAMILIES, FeatureType

from ..arrays import Doubles, Indices
from .features import Features
from .splitting import Split, SplitTargets, Splitter

_FEWEST_TO_SPLIT = 10  # samples, below the root


@dataclass(frozen=True)
class WeakClassifier:
    """A weak classifier: a row of each array per node, and one more leaf than nodes."""

    children: NDArray[np.int32]
    node_thresholds: NDArray[np.float32]
    node_subsets: NDArray[np.int32]
    rectangles: NDArray[np.int32]
    weights: NDArray[np.float32]
    tilted: NDArray[np.bool_]
    components: NDArray[np.int32]
    leaves: NDArray[np.float32]


class _Shape:
    """A growing tree. It is a class because a recursive closure would keep the splitter alive."""

    def __init__(self, splitter: Splitter) -> None:
        self._splitter = splitter
        self.splits: list[Split] = []
        self.children: list[list[int]] = []
        self.leaf_samples: list[NDArray[np.bool_] | bool] = []

    def grow(self, goal: SplitTargets, here: NDArray[np.bool_] | bool, levels_left: int) -> int:
        """Add a node or a leaf for the samples that are `here`, and give its number."""
        is_mixed = (goal.responses > 0).any() and (goal.responses < 0).any()
        is_large = not self.splits or len(goal.members) >= _FEWEST_TO_SPLIT
        split = self._splitter.best_split(goal) if levels_left and is_mixed and is_large else None
        if split is None:
            self.leaf_samples.append(here)
            return 1 - len(self.leaf_samples)
        node = len(self.splits)
        self.splits.append(split)
        self.children.append([])
        for side in (split.goes_left, ~split.goes_left):
            child = self.grow(goal.among(side[goal.members]), here & side, levels_left - 1)
            self.children[node].append(child)
        return node


def grow_tree(
    splitter: Splitter, goal: SplitTargets, depth: int, vote: Callable[[Indices], Doubles | None]
) -> tuple[WeakClassifier, NDArray[np.float32]] | None:
    """A tree and what it gives each sample, or None if there is no useful one.

    `vote` is told which leaf each sample reaches, and returns the leaves' values.
    """
    shape = _Shape(splitter)
    shape.grow(goal, True, depth)
    splits = shape.splits
    if not splits:
        return None
    numbered = (np.uint8(leaf) * here for leaf, here in enumerate(shape.leaf_samples))
    reached = np.asarray(sum(numbered), np.intp)
    values = vote(reached)
    if values is None:
        return None
    tree = WeakClassifier(
        children=np.array(shape.children, np.int32),
        node_thresholds=np.array([split.threshold for split in splits], np.float32),
        node_subsets=np.array([split.subset for split in splits], np.int32),
        leaves=values.astype(np.float32),
        **vars(Features.joined([split.feature for split in splits])),
    )
    return tree, tree.leaves[reached]


def as_stage(
    trees: Sequence[WeakClassifier],
    threshold: float,
    window: tuple[int, int],
    feature_type: FeatureType,
) -> Cascade:
    """A cascade of one stage."""
    names = [each.name for each in fields(WeakClassifier)]
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(tree, name) for tree in trees]) for name in names
    }
    return Cascade(
        window=window,
        feature_type=feature_type,
        stage_thresholds=np.array([threshold], np.float32),
        stage_starts=np.array([0, len(trees)], np.int32),
        tree_starts=np.cumsum([0, *(len(tree.children) for tree in trees)], dtype=np.int32),
        node_features=np.arange(len(arrays["children"]), dtype=np.int32),
        **arrays,
    )


def chained(stages: Sequence[Cascade]) -> Cascade:
    """One cascade of these, in their order."""
    return reduce(Cascade.followed_by, stages)


def trees_of(cascade: Cascade, stage: int) -> list[WeakClassifier]:
    """The trees of one stage."""
    return [
        WeakClassifier(
            children=tree.children,
            node_thresholds=tree.thresholds,
            node_subsets=tree.subsets,
            rectangles=cascade.rectangles[tree.features],
            weights=cascade.weights[tree.features],
            tilted=cascade.tilted[tree.features],
            components=cascade.components[tree.features],
            leaves=tree.leaves,
        )
        for tree in cascade.stages[stage].trees
    ]


def stage_of(cascade: Cascade, stage: int) -> Cascade:
    """One stage, as a cascade of its own."""
    threshold = cascade.stage_thresholds[stage]
    return as_stage(trees_of(cascade, stage), threshold, cascade.window, cascade.feature_type)


def passing_everything(window: tuple[int, int], feature_type: FeatureType) -> Cascade:
    """A cascade that accepts every window, except those that fail its family's contrast test."""
    family = FAMILIES[feature_type]
    rectangles, weights = np.zeros((1, 3, 4), np.int32), np.zeros((1, 3), np.float32)
    side = min(family.step, min(window) // family.grid)  # a cell of one step is quickest to scan
    rectangles[0, 0] = 0, 0, side, side
    weights[0, 0] = family.weighted
    stump = WeakClassifier(
        children=np.array([[0, -1]], np.int32),
        node_thresholds=np.zeros(1, np.float32),
        node_subsets=np.zeros((1, 8), np.int32),
        rectangles=rectangles,
        weights=weights,
        tilted=np.zeros(1, np.bool_),
        components=np.zeros(1, np.int32),
        leaves=np.zeros(2, np.float32),
    )
    return as_stage([stump], -1.0, window, feature_type)
