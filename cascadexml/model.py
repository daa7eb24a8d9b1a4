"""A cascade as read-only flat arrays."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

FeatureType = Literal["haar", "lbp"]


@dataclass(frozen=True, eq=False)
class Cascade:
    """A trained detector. It is validated when built and cannot change afterwards.

    Stage s owns trees `stage_starts[s]:stage_starts[s + 1]`. Tree t owns nodes
    `tree_starts[t]:tree_starts[t + 1]` and one more leaf than that, from `tree_starts[t] + t`.
    A child above 0 is a node of the same tree, and a child k <= 0 is its leaf -k.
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
