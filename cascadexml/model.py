"""A cascade as read-only flat arrays, with its stages and trees as views."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray

from cascadexml import validation
from cascadexml.errors import ModelError, ParameterError

FeatureType = Literal["haar", "lbp"]
STUMP_CHILDREN = (0, -1)


@dataclass(frozen=True, eq=False, repr=False)
class Cascade:
    """A trained detector. It is validated when built and cannot change afterwards.

    Stage s owns trees `stage_starts[s]:stage_starts[s + 1]`. Tree t owns nodes
    `tree_starts[t]:tree_starts[t + 1]` and one more leaf than that, from `tree_starts[t] + t`.
    A child above 0 is a node of the same tree, and a child k <= 0 is its leaf -k. A stump's leaves
    are put in the order left, right, so its children are always (0, -1).

    Two cascades are equal when their trees hold the same numbers, however their features and
    leaves are indexed. The comment and the metadata are not compared.
    """

    window: tuple[int, int]  # width, height
    feature_type: FeatureType
    stage_thresholds: NDArray[np.float32]  # (stages,), as the file has them
    stage_starts: NDArray[np.int32]  # (stages + 1,)
    tree_starts: NDArray[np.int32]  # (trees + 1,)
    children: NDArray[np.int32]  # (nodes, 2): left, right
    node_features: NDArray[np.int32]  # (nodes,)
    node_thresholds: NDArray[np.float32]  # (nodes,); zeros for LBP
    node_subsets: NDArray[np.int32]  # (nodes, 8): the LBP codes that go left; zeros for Haar
    leaves: NDArray[np.float32]  # (nodes + trees,)
    rectangles: NDArray[np.int32]  # (features, 3, 4): x, y, w, h; unused ones are zeros
    weights: NDArray[np.float32]  # (features, 3); zeros for LBP and for unused rectangles
    tilted: NDArray[np.bool_]  # (features,)
    comment: str = ""  # the file's licence comment
    metadata: Mapping[str, str] = field(default_factory=dict)  # stored where cv2 ignores it

    def __post_init__(self) -> None:
        state = vars(self)  # the class is frozen, but its dictionary is not
        state["window"] = validation.checked_window(self.window)
        state["metadata"] = MappingProxyType(dict(self.metadata))
        for name in validation.ARRAYS:
            state[name] = validation.typed_array(name, state[name])
        validation.check(self)
        self._order_stump_leaves()
        for name in validation.ARRAYS:
            state[name] = _read_only(state[name])

    def _order_stump_leaves(self) -> None:
        # cv2 ignores the children in a file of stumps, and `first_stages` can make such a file.
        stumps = self.tree_starts[:-1][np.diff(self.tree_starts) == 1]
        first_leaves = (stumps + self.node_trees[stumps])[:, None]
        self.leaves[first_leaves + np.arange(2)] = self.child_leaves[stumps]
        self.children[stumps] = STUMP_CHILDREN

    @property
    def stage_count(self) -> int:
        return len(self.stage_thresholds)

    @property
    def tree_count(self) -> int:
        return len(self.tree_starts) - 1

    @property
    def stages(self) -> tuple["Stage", ...]:
        return tuple(Stage(self, index) for index in range(self.stage_count))

    @property
    def node_trees(self) -> NDArray[np.intp]:
        """(nodes,): the tree that each node is in."""
        return np.repeat(np.arange(self.tree_count), np.diff(self.tree_starts))

    @property
    def child_leaves(self) -> NDArray[np.float32]:
        """(nodes, 2): the value of each child that is a leaf, and 0 for each that is a node."""
        trees = self.node_trees[:, None]
        values = self.leaves[self.tree_starts[trees] + trees - np.minimum(self.children, 0)]
        return np.where(self.children > 0, np.float32(0), values)

    def first_stages(self, count: int) -> "Cascade":
        """The first `count` stages, or all if there are fewer, with only the features they use."""
        if count < 1:
            raise ParameterError(f"a cascade needs at least one stage, not {count}")
        count = min(count, self.stage_count)
        trees = self.stage_starts[count]
        nodes = self.tree_starts[trees]
        used, node_features = np.unique(self.node_features[:nodes], return_inverse=True)
        return replace(
            self,
            stage_thresholds=self.stage_thresholds[:count],
            stage_starts=self.stage_starts[: count + 1],
            tree_starts=self.tree_starts[: trees + 1],
            children=self.children[:nodes],
            node_features=node_features.astype(np.int32),
            node_thresholds=self.node_thresholds[:nodes],
            node_subsets=self.node_subsets[:nodes],
            leaves=self.leaves[: nodes + trees],
            rectangles=self.rectangles[used],
            weights=self.weights[used],
            tilted=self.tilted[used],
        )

    def followed_by(self, other: "Cascade") -> "Cascade":
        """These stages and then the other's, with both comments and the metadata of both."""
        if (self.window, self.feature_type) != (other.window, other.feature_type):
            raise ModelError(f"{other} cannot follow {self}: windows and feature types must match")
        added = {name: getattr(other, name) for name in validation.ARRAYS}
        added["stage_starts"] = other.stage_starts[1:] + self.tree_count
        added["tree_starts"] = other.tree_starts[1:] + len(self.children)
        added["node_features"] = other.node_features + len(self.rectangles)
        joined: dict[str, Any] = {
            name: np.concatenate([getattr(self, name), rows]) for name, rows in added.items()
        }
        comment = "\n\n".join(dict.fromkeys(filter(None, [self.comment, other.comment])))
        return replace(
            self, **joined, comment=comment, metadata={**self.metadata, **other.metadata}
        )

    def save(self, path: str | os.PathLike[str] | BinaryIO, old_layout: bool = False) -> None:
        """Write XML that cv2 loads to a binary file, or atomically to a path (zipped if .gz)."""
        from cascadexml.formats.cascade import save  # the formats import this module

        save(self, path, old_layout)

    def to_xml(self, old_layout: bool = False) -> bytes:
        """The content of the file that `save` writes."""
        from cascadexml.formats.cascade import to_xml

        return to_xml(self, old_layout)

    @cached_property
    def _numbers(self) -> tuple[object, ...]:
        used = (self.weights != 0) | (self.feature_type == "lbp")
        features = (self.rectangles * used[..., None], self.weights, self.tilted)
        arrays: list[NDArray[Any]] = [self.stage_thresholds, self.stage_starts, self.tree_starts]
        arrays += [np.maximum(self.children, 0), self.child_leaves]
        arrays += [self.node_thresholds, self.node_subsets]
        arrays += [array[self.node_features] for array in features]
        # Adding zero turns -0.0 into 0.0, which it equals.
        return (self.window, self.feature_type, *((array + 0).tobytes() for array in arrays))

    def __eq__(self, other: object) -> bool:
        return self._numbers == other._numbers if isinstance(other, Cascade) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._numbers)

    def __reduce__(self) -> tuple[type["Cascade"], tuple[Any, ...]]:
        # Going through the constructor validates the copy and makes it read-only again.
        state = {**vars(self), "metadata": dict(self.metadata)}
        return Cascade, tuple(state[each.name] for each in fields(self))

    def __repr__(self) -> str:
        width, height = self.window
        sizes = f"{self.stage_count} stages, {self.tree_count} trees"
        return f"<Cascade: {self.feature_type}, {width}x{height}, {sizes}>"


@dataclass(frozen=True)
class Stage:
    """A view of one stage. A window passes when the leaves it reaches add up to the threshold."""

    cascade: Cascade
    index: int

    @property
    def threshold(self) -> float:
        return float(self.cascade.stage_thresholds[self.index])

    @property
    def trees(self) -> tuple["Tree", ...]:
        first, end = self.cascade.stage_starts[self.index : self.index + 2]
        return tuple(Tree(self.cascade, index) for index in range(first, end))


@dataclass(frozen=True)
class Tree:
    """A view of one weak classifier. Its arrays have a row per node, except `leaves`."""

    cascade: Cascade
    index: int  # among all the cascade's trees

    @property
    def nodes(self) -> slice:
        """Where its nodes lie in the cascade's arrays."""
        return slice(*self.cascade.tree_starts[self.index : self.index + 2].tolist())

    @property
    def children(self) -> NDArray[np.int32]:
        return self.cascade.children[self.nodes]

    @property
    def features(self) -> NDArray[np.int32]:
        """Indices into the cascade's `rectangles`, `weights` and `tilted`."""
        return self.cascade.node_features[self.nodes]

    @property
    def thresholds(self) -> NDArray[np.float32]:
        return self.cascade.node_thresholds[self.nodes]

    @property
    def subsets(self) -> NDArray[np.int32]:
        return self.cascade.node_subsets[self.nodes]

    @property
    def leaves(self) -> NDArray[np.float32]:
        return self.cascade.leaves[self.nodes.start + self.index : self.nodes.stop + self.index + 1]


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    """A copy that lies in a bytes object, so that not even its flags can make it writable."""
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)
