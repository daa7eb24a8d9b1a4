"""Round a cascade to 16 bits, keeping a bound on every error, for the screen to run.

A Haar node becomes `gap = Σ (piece sum >> shift) × weight − slope × spread >> 16`, where pieces
are rectangles small enough for a 16-bit sum and `spread` stands for the window's deviation.
Rounding moves the gap by no more than is worked out here, so outside a narrow band it tells
which way the node really goes.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.judge import stage_limits
from cascadexml.model import Cascade

NODE = np.dtype(
    [
        ("first_piece", np.uint32),
        ("piece_stop", np.uint32),
        ("shift", np.uint16),
        ("slope", np.int16),
        ("right_above", np.int16),  # only gaps above this can go right
        ("left_up_to", np.int16),  # only gaps up to this can go left
        ("cut", np.int16),  # a stump: whichever of the two favours its higher leaf
        ("is_stump", np.bool_),
        ("slot", np.uint32),  # the node's place in its tree
        ("children", np.uint32, 2),  # slots, or 0 for a leaf
        ("leaves", np.uint16, 2),
    ],
    align=True,
)
SPREAD_TOP = 32_760  # the spread of a half black, half white window

_EXACT_AREA = 257  # 257 × 255 is the largest 16-bit number
_MOST_PIECES = 96  # of one rectangle; the judge is faster on larger ones
_LARGEST_GAP = 32_000
_LARGEST_TOTAL = 65_000
_NEVER, _ALWAYS = 32_767, -32_768  # as bounds that a gap must exceed


class Pieces(NamedTuple):
    """Haar: the rectangles to add up. LBP: each grid's top-left cell."""

    rectangles: NDArray[np.int32]
    tilted: NDArray[np.bool_]
    weights: NDArray[np.int16]


class Bound(NamedTuple):
    """Tables for an upper bound on each stage's sum, or on its negative."""

    nodes: NDArray[Any]
    needs: NDArray[np.uint16]  # per stage: a lower total rules the outcome out


def spread_scale(cascade: Cascade) -> float:
    """What turns the square root of cv2's variance into the 16-bit spread."""
    return SPREAD_TOP / (127.5 * (cascade.window[0] - 2) * (cascade.window[1] - 2))


def quantise(cascade: Cascade) -> tuple[Pieces, Bound, Bound]:
    """The pieces, the bound that tells what may pass, and the one that tells what may fail."""
    nodes = np.zeros(len(cascade.children), NODE)
    trees = cascade.node_trees
    nodes["slot"] = np.arange(len(nodes)) - cascade.tree_starts[trees]
    nodes["is_stump"] = np.diff(cascade.tree_starts)[trees] == 1
    nodes["children"] = np.maximum(cascade.children, 0)
    pieces = (_lbp_splits if cascade.feature_type == "lbp" else _haar_splits)(cascade, nodes)
    return pieces, _bound(cascade, nodes, 1), _bound(cascade, nodes, -1)


def _lbp_splits(cascade: Cascade, nodes: NDArray[Any]) -> Pieces:
    """The screen's LBP gap is 0 for left and 1 for right, and is exact when cells are small."""
    cells = cascade.rectangles[cascade.node_features, 0]
    nodes["first_piece"] = 4 * np.arange(len(nodes))  # a piece for each row of four corners
    _leave_undecided(nodes, cells[:, 2] * cells[:, 3] > _EXACT_AREA)
    return Pieces(cells, np.zeros(len(cells), bool), np.zeros(len(cells), np.int16))


def _haar_splits(cascade: Cascade, nodes: NDArray[Any]) -> Pieces:
    features = cascade.node_features
    rectangles, tilted = cascade.rectangles[features], cascade.tilted[features, None]
    weights = cascade.weights[features].astype(np.float64)
    thresholds = cascade.node_thresholds.astype(np.float64) / spread_scale(cascade)
    largest_sums = 255.0 * rectangles[..., 2] * rectangles[..., 3] * (1 + tilted)
    counts = _strip_counts(rectangles, tilted) * (weights != 0)

    # Scale each node up as far as 16 bits allow, so that the errors matter least.
    terms = weights * largest_sums
    reach = np.maximum(terms.clip(min=0).sum(axis=1), -terms.clip(max=0).sum(axis=1))
    scale = _LARGEST_GAP / np.maximum(np.maximum(reach, 65536 * np.abs(thresholds)), 1)
    shift = np.ceil(-np.log2(scale)).clip(0, 15)
    gain = np.floor(scale * 2**shift)
    wanted = weights * gain[:, None]
    rounded = np.rint(wanted)

    # Each shift loses less than 1. Fractional weights lose in proportion to their sums.
    lost = rounded * counts * (shift[:, None] > 0)
    slack = (np.abs(rounded - wanted) * largest_sums).sum(axis=1) / 2**shift
    below, above = lost.clip(min=0).sum(axis=1) + slack, slack - lost.clip(max=0).sum(axis=1)
    undecided = (gain < 1) | (counts.max(axis=1) > _MOST_PIECES) | (below + above > 700)

    # The threshold term is off by under 0.6, and then rounded down.
    nodes["right_above"] = np.ceil(-below - 0.6).clip(-1000) - 1
    nodes["left_up_to"] = np.floor(above + 1.6).clip(max=1000)
    nodes["shift"] = shift
    nodes["slope"] = np.rint(thresholds * gain / 2**shift * 65536)
    _leave_undecided(nodes, undecided)
    counts[undecided], rounded[undecided] = 0, 0
    nodes["piece_stop"] = np.cumsum(counts.sum(axis=1))
    nodes["first_piece"] = nodes["piece_stop"] - counts.sum(axis=1)
    return _cut_into_strips(rectangles, tilted, rounded, counts)


def _leave_undecided(nodes: NDArray[Any], chosen: NDArray[np.bool_]) -> None:
    """Let nodes that 16 bits cannot follow go both ways, which leaves them to the judge."""
    nodes["right_above"][chosen], nodes["left_up_to"][chosen] = _ALWAYS, _NEVER


def _strip_counts(rectangles: NDArray[np.int32], tilted: NDArray[np.bool_]) -> NDArray[np.int64]:
    """How many cuts across its longer side bring a rectangle's sum within 16 bits."""
    sides = rectangles[..., 2:]
    thickness = _EXACT_AREA // np.maximum(sides.min(axis=-1) * (1 + tilted), 1)
    counts = -(-sides.max(axis=-1) // np.maximum(thickness, 1))
    return np.where(thickness > 0, counts, _MOST_PIECES + 1).astype(np.int64)


def _cut_into_strips(
    rectangles: NDArray[np.int32],
    tilted: NDArray[np.bool_],
    weights: NDArray[np.float64],
    counts: NDArray[np.int64],
) -> Pieces:
    counts = counts.ravel()
    owners = np.repeat(np.arange(len(counts)), counts)
    number = np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]
    x, y, width, height = rectangles.reshape(-1, 4)[owners].T
    is_tilted, is_wide = tilted[owners // 3, 0], width >= height
    start, stop = (np.maximum(width, height) * (number + end) // counts[owners] for end in (0, 1))
    strips = np.where(
        is_wide,
        [x + start, y + start * is_tilted, stop - start, height],
        [x - start * is_tilted, y + start, width, stop - start],
    )
    return Pieces(strips.T.astype(np.int32), is_tilted, weights.ravel()[owners].astype(np.int16))


def _bound(cascade: Cascade, nodes: NDArray[Any], sign: int) -> Bound:
    """Round `sign × leaves` up to whole numbers from 0 whose totals fit in 16 bits."""
    first_trees, trees = cascade.stage_starts[:-1], cascade.node_trees
    sizes = np.diff(cascade.stage_starts)
    stages = np.repeat(np.arange(len(sizes)), sizes)  # of each tree

    def per_stage(values: NDArray[np.float64]) -> NDArray[Any]:
        return np.bincount(stages, values, len(first_trees))

    leaves = sign * cascade.leaves.astype(np.float64)
    first_leaves = cascade.tree_starts[:-1] + np.arange(cascade.tree_count)
    lowest = np.minimum.reduceat(leaves, first_leaves)
    highest = np.maximum.reduceat(leaves, first_leaves)
    scales = (_LARGEST_TOTAL - sizes).clip(0) / np.maximum(per_stage(highest - lowest), 1e-30)
    raised = (sign * cascade.child_leaves - lowest[trees, None]) * scales[stages[trees], None]

    nodes = nodes.copy()
    nodes["leaves"] = np.where(cascade.children > 0, 0, np.ceil(raised))
    left, right = nodes["leaves"].T
    nodes["cut"] = np.where(right > left, nodes["right_above"], nodes["left_up_to"])
    # The judge's own float64 sum is rounded too.
    doubt = 1e-15 * (sizes + 2) * per_stage(np.abs(lowest) + np.abs(highest))
    needs = (sign * stage_limits(cascade.stage_thresholds) - per_stage(lowest) - doubt) * scales
    return Bound(nodes, np.ceil(needs - 1e-6).clip(0, 65535).astype(np.uint16))
