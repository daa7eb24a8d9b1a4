"""Seeded random cascades, images and parameters give exactly cv2's results.

Set CASCADEXML_SEEDS for a longer search than the default.
"""

import os
import platform
from dataclasses import replace

import cv2
import numpy as np
import pytest
from judge import assert_same_results
from random_cascades import IMAGES, NUMBERS, as_soft, random_cascade, random_image

from cascadexml.engine.exact.judge import judge_windows

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

SEEDS = range(int(os.environ.get("CASCADEXML_SEEDS", "9")))
KINDS = {
    "stumps": {},
    "tilted stumps": {"tilted": True},
    "trees": {"most_nodes": 3},
    "deep tilted trees": {"most_nodes": 12, "tilted": True},
    "lbp stumps": {"feature_type": "lbp"},
    "lbp trees": {"feature_type": "lbp", "most_nodes": 7},
    "large trees": {"most_nodes": 40},
    "soft large trees": {"most_nodes": 40},
}


@pytest.fixture(autouse=True)
def judged_by_x86_64(kind):
    if "lbp" not in kind and platform.machine().lower() in ("aarch64", "arm64"):
        pytest.skip("on Arm, cv2 fuses multiply-adds, so it rounds these weights differently")


def with_nodes_on_edge(cascade, image, random):
    """Put most node thresholds on, or just above, the feature's value in one window."""
    upright, _, tilted = (plane.astype(np.int64) for plane in cv2.integral3(image))
    width, height = cascade.window
    left, top = random.integers(0, (image.shape[1] - width + 1, image.shape[0] - height + 1)) & ~1
    inside = image[top + 1 : top + height - 1, left + 1 : left + width - 1].astype(np.int64)
    norm = np.float32(1 / np.sqrt(max(inside.size * (inside**2).sum() - inside.sum() ** 2, 1)))
    x, y, w, h = np.moveaxis(cascade.rectangles + np.array([left, top, 0, 0]), 2, 0)
    sums = upright[y, x] - upright[y, x + w] - upright[y + h, x] + upright[y + h, x + w]
    x, y, w, h = (each[cascade.tilted] for each in (x, y, w, h))
    sums[cascade.tilted] = (
        tilted[y, x] - tilted[y + h, x - h] - tilted[y + w, x + w] + tilted[y + w + h, x + w - h]
    )
    terms = cascade.weights * sums.astype(np.float32)
    values = ((terms[:, 0] + terms[:, 1] + terms[:, 2]) * norm)[cascade.node_features]
    choices = [values, np.nextafter(values, np.float32(np.inf)), cascade.node_thresholds]
    return replace(cascade, node_thresholds=np.choose(random.integers(0, 3, len(values)), choices))


def with_stages_on_edge(cascade, image, random):
    """Put each stage's threshold on a sum that a window reaches, so that most windows pass."""
    rows, columns = np.subtract(image.shape, cascade.window[::-1]) + 1
    y, x = np.mgrid[:rows:2, :columns:2].reshape(2, -1)
    thresholds = np.full(cascade.stage_count, -np.inf, np.float32)
    for stage in range(cascade.stage_count):
        so_far = replace(cascade, stage_thresholds=thresholds).first_stages(stage + 1)
        passed, sums = judge_windows(so_far, image, x, y)
        if (passed > stage).any():
            chosen = np.quantile(sums[passed > stage], random.uniform(0.1, 0.6), method="lower")
            thresholds[stage] = np.float32(chosen) + np.float32(random.choice([0, 1e-5]))
    return replace(cascade, stage_thresholds=thresholds)


def on_edge(cascade, image, random, is_soft=False):
    if cascade.feature_type == "haar":
        cascade = with_nodes_on_edge(cascade, image, random)
    return with_stages_on_edge(as_soft(cascade) if is_soft else cascade, image, random)


def compare(random, kind, numbers, path):
    window = tuple(random.integers(3, random.choice([12, 30, 91]), 2).tolist())
    size = np.maximum(window + random.integers(-2, (150, 70)), 1)
    image = random_image(random, size, random.choice(IMAGES))
    cascade = random_cascade(random, window=window, numbers=numbers, **KINDS[kind])
    if (size >= window).all() and random.random() < 0.75:
        cascade = on_edge(cascade, image, random, is_soft="soft" in kind)
    elif "soft" in kind:
        cascade = as_soft(cascade)
    cascade.save(
        path, old_layout=cascade.feature_type == "haar" and random.random() < 0.3, force=True
    )
    return assert_same_results(
        path,
        image,
        model=cascade,
        scaleFactor=random.uniform(1.1, 2.2),
        minNeighbors=int(random.integers(1, 5)),
        minSize=(np.array(window) * random.choice([0, 0, 0, 0, 1.5, 2.1])).astype(int).tolist(),
    )


@pytest.mark.parametrize("numbers", NUMBERS)
@pytest.mark.parametrize("kind", KINDS)
def test_random_cascades(kind, numbers, tmp_path):
    case = list(KINDS).index(kind), NUMBERS.index(numbers)
    randoms = (np.random.default_rng([seed, *case]) for seed in SEEDS)
    windows = [compare(random, kind, numbers, tmp_path / "random.xml") for random in randoms]
    assert np.count_nonzero(windows) >= len(SEEDS) / 3


@pytest.mark.parametrize("kind", ["stumps", "deep tilted trees", "lbp stumps"])
@pytest.mark.parametrize(
    "window", [(90, 90), (300, 280), (1024, 5), (4, 1024), (700, 700)], ids=str
)
def test_large_windows_where_sums_overflow_and_round(kind, window, tmp_path):
    random, path, windows = np.random.default_rng(window), tmp_path / "large.xml", 0
    for image_kind in IMAGES:
        image = random_image(random, (window[0] + 45, window[1] + 20), image_kind)
        on_edge(random_cascade(random, window=window, **KINDS[kind]), image, random).save(path)
        windows += assert_same_results(path, image, scaleFactor=1.02)
    # Past 257 × 257, cv2's 32-bit sum of squares can wrap, and it then drops every window.
    assert windows > 0 or (window == (700, 700) and "lbp" not in kind)


@pytest.mark.parametrize("kind", KINDS)
def test_images_of_many_tiles(kind, tmp_path):
    random, path = np.random.default_rng(0), tmp_path / "tiles.xml"
    cascade = random_cascade(random, window=(20, 26), **KINDS[kind]).first_stages(3)
    for size in ((2300, 70), (60, 1500)):
        image = random_image(random, size)
        on_edge(cascade, image, random, is_soft="soft" in kind).save(path)
        assert assert_same_results(path, image, scaleFactor=2.1) > 0
