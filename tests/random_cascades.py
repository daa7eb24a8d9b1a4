"""Seeded random cascades and images, made so that some windows pass and some do not."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import skimage.data

from cascadexml import Cascade

NUMBERS = ("ordinary", "fractional", "ties", "extreme")
IMAGES = ("photo", "noise", "black and white", "blocks", "faint")


def random_cascade(
    seed, feature_type="haar", window=(24, 24), most_nodes=1, tilted=False, numbers="ordinary"
):
    """A cascade with trees of 1 to `most_nodes` nodes.

    `numbers` is "ordinary" (weights that cancel on a flat window, as trainers write), "fractional"
    (any weights), "ties" (values and sums exactly on their thresholds) or "extreme".
    """
    random = np.random.default_rng(seed)
    stage_sizes = random.integers(1, random.choice([4, 12, 40]), random.integers(2, 7))
    tree_sizes = random.integers(1, most_nodes + 1, stage_sizes.sum())
    nodes = tree_sizes.sum()
    leaves = [_leaves(random, size + 1, numbers) for size in tree_sizes]
    stage_starts = np.cumsum([0, *stage_sizes])
    stages = [leaves[first:end] for first, end in pairwise(stage_starts)]
    is_haar = feature_type == "haar"
    features = [
        _haar_feature(random, window, tilted and random.random() < 0.5, numbers)
        if is_haar
        else _lbp_feature(random, window)
        for _ in range(nodes)
    ]
    rectangles, weights, tilts = zip(*features, strict=True)
    subsets = random.integers(-(2**31), 2**31, (nodes, 8))
    return Cascade(
        window=window,
        feature_type=feature_type,
        stage_thresholds=[_stage_threshold(random, stage, numbers) for stage in stages],
        stage_starts=stage_starts,
        tree_starts=np.cumsum([0, *tree_sizes]),
        children=np.concatenate([_children(random, size) for size in tree_sizes]),
        node_features=random.integers(0, nodes, nodes),
        node_thresholds=_node_thresholds(random, nodes, numbers) if is_haar else np.zeros(nodes),
        node_subsets=np.zeros_like(subsets) if is_haar else subsets,
        leaves=np.concatenate(leaves),
        rectangles=rectangles,
        weights=weights,
        tilted=tilts,
    )


def hog_cascade(seed, window=(24, 24), spacing=4, most_nodes=1):
    """A random cascade whose cells lie on a lattice, with stages that many windows pass."""
    trees = random_cascade(seed, window=window, most_nodes=most_nodes).first_stages(3)
    random, count = np.random.default_rng(seed), len(trees.rectangles)
    room = np.array(window) // spacing
    sides = random.integers(1, room // 2 + 1, (count, 2))
    rectangles = np.zeros((count, 3, 4), int)
    rectangles[:, 0] = np.hstack([random.integers(room - 2 * sides + 1), sides]) * spacing
    return replace(
        trees,
        feature_type="hog",
        stage_thresholds=[sum(tree.leaves.mean() for tree in each.trees) for each in trees.stages],
        node_thresholds=random.uniform(0, 0.04, len(trees.children)),
        rectangles=rectangles,
        weights=np.zeros((count, 3)),
        components=random.integers(36, size=count),
    )


def as_soft(cascade):
    """The cascade with each stage made to begin with all the trees of those before it."""
    trees = np.concatenate([np.arange(stop) for stop in cascade.stage_starts[1:]])
    starts, sizes = cascade.tree_starts[trees], np.diff(cascade.tree_starts)[trees]
    nodes = np.concatenate(
        [start + np.arange(size) for start, size in zip(starts, sizes, strict=True)]
    )
    leaves = [
        start + np.arange(size + 1) for start, size in zip(starts + trees, sizes, strict=True)
    ]
    return replace(
        cascade,
        stage_thresholds=np.cumsum(cascade.stage_thresholds.clip(-1e36)),
        stage_starts=np.cumsum(cascade.stage_starts),
        tree_starts=np.cumsum([0, *sizes]),
        children=cascade.children[nodes],
        node_features=cascade.node_features[nodes],
        node_thresholds=cascade.node_thresholds[nodes],
        node_subsets=cascade.node_subsets[nodes],
        leaves=cascade.leaves[np.concatenate(leaves)],
    )


def tangled(cascade, seed):
    """The cascade with new links, so that a node or leaf may have several parents, or none."""
    sizes = np.diff(cascade.tree_starts)[cascade.node_trees, None]
    places = (np.arange(len(sizes)) - cascade.tree_starts[cascade.node_trees])[:, None]
    links = np.random.default_rng(seed).integers(0, sizes, cascade.children.shape)
    return replace(cascade, children=np.where(links > places, links, -links))


def random_image(seed, size, kind="photo"):
    """A grey image of the given (width, height)."""
    random = np.random.default_rng(seed)
    width, height = size
    if kind == "noise":
        return random.integers(0, 256, (height, width), np.uint8)
    if kind == "black and white":  # mostly one or the other, for the largest sums
        return (random.random((height, width)) < random.choice([0.03, 0.5, 0.97])) * np.uint8(255)
    if kind == "blocks":  # flat areas and sharp edges, for the largest differences and for ties
        across, down = random.integers(2, 40, 2)
        blocks = random.choice(np.array([0, 255], np.uint8), (height, width))
        return blocks[np.arange(height) // down][:, np.arange(width) // across].copy()
    if kind == "faint":  # a standard deviation near 10, where cv2 begins to drop windows
        return random.normal(random.uniform(40, 215), 10.2, (height, width)).astype(np.uint8)
    photo = np.tile(skimage.data.camera(), (height // 512 + 2, width // 512 + 2))
    left, top = random.integers(0, 512, 2)
    return photo[top : top + height, left : left + width].copy()


def _children(random, size):
    """A random tree: each node is a child of an earlier one, and the other children are leaves."""
    children = np.zeros((size, 2), int)
    free = [(0, 0), (0, 1)]
    for node in range(1, size):
        children[free.pop(random.integers(len(free)))] = node
        free += [(node, 0), (node, 1)]
    for place, leaf in zip(free, random.permutation(size + 1), strict=True):
        children[place] = -leaf
    return children


def _leaves(random, count, numbers):
    if numbers == "ties":
        return random.integers(-4, 5, count) * random.choice([0.25, 0.1, 256])
    if numbers == "extreme":
        return random.normal(size=count) * random.choice([1e-30, 1e-6, 1, 1, 1, 3e4, 1e30])
    return random.normal(size=count)


def _stage_threshold(random, trees, numbers):
    """A threshold at a low one of the stage's possible sums, so that most windows pass."""
    sums = sum(random.choice(leaves.astype(np.float32), 15).astype(float) for leaves in trees)
    threshold = np.float32(np.sort(sums)[random.integers(1, 7)])
    if numbers == "ties":  # cv2 lowers the threshold by 1e-5
        return threshold + np.float32(random.choice([0, 1e-5, 1e-5, 1.1e-5]))
    if numbers == "extreme" and random.random() < 0.15:
        return random.choice([-np.inf, -3e38])
    return threshold


def _node_thresholds(random, count, numbers):
    thresholds = random.normal(size=count) * 10 ** random.uniform(-3, -0.5, count)
    special = {"ties": [0], "extreme": [0, 1e-42, -1e-20, 5, -40, 3e38, -3e38, np.inf, -np.inf]}
    if numbers in special:
        chosen = random.random(count) < 0.4
        thresholds[chosen] = random.choice(special[numbers], chosen.sum())
    return thresholds


def _haar_feature(random, window, tilted, numbers):
    count = random.integers(2, 4) if numbers in ("ordinary", "ties") else random.integers(1, 4)
    rectangles, weights = np.zeros((3, 4), int), np.zeros(3)
    rectangles[:count] = [_rectangle(random, window, tilted) for _ in range(count)]
    areas = rectangles[:, 2] * rectangles[:, 3]
    if numbers == "fractional" or (numbers == "extreme" and random.random() < 0.5):
        weights[:count] = random.choice([-1, 1], count) * random.uniform(0.01, 3, count)
    elif numbers == "extreme":
        choices = [0, 1e-6, -1, 1, 127, -128, 255, 32767, -40000, 1e20]
        weights[:count] = random.choice(choices, count)
    elif random.random() < 0.8 and (cells := _cells(random, rectangles[0], tilted)):
        rectangles[1:] = 0
        rectangles[1 : 1 + len(cells)] = cells
        weights[0] = -1
        weights[1 : 1 + len(cells)] = rectangles[0, 2:].prod() / sum(w * h for *_, w, h in cells)
    else:
        weights[:count] = [-1, *[areas[0] / areas[1:].sum()] * (count - 1)]
    return rectangles, weights, tilted


def _cells(random, whole, tilted):
    """The marked cells of a bar or a chequer. `whole` is trimmed so that they divide it."""
    across, down = [(2, 1), (1, 2), (3, 1), (1, 3), (3, 3), (2, 2)][random.integers(6)]
    x, y, w, h = whole[0], whole[1], whole[2] // across, whole[3] // down
    if w == 0 or h == 0:
        return []
    whole[2:] = w * across, h * down
    right, below = w * (across > 1), h * (down > 1)
    marked = (x + right - below, y + right + below) if tilted else (x + right, y + below)
    return [(*marked, w, h), (x, y, w, h)][: 1 + ((across, down) == (2, 2))]


def _rectangle(random, window, tilted):
    width, height = window
    if tilted:
        reach = min(width, height)
        w = random.integers(1, reach)
        h = random.integers(1, reach - w + 1)
        return random.integers(h, width - w + 1), random.integers(height - w - h + 1), w, h
    w, h = random.integers(1, width + 1), random.integers(1, height + 1)
    return random.integers(width - w + 1), random.integers(height - h + 1), w, h


def _lbp_feature(random, window):
    w, h = (random.integers(1, side // 3 + 1) for side in window)
    cell = random.integers(window[0] - 3 * w + 1), random.integers(window[1] - 3 * h + 1), w, h
    return [cell, (0, 0, 0, 0), (0, 0, 0, 0)], (0, 0, 0), False
