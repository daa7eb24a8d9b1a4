"""Features and the split search, against counting and brute force on pixels."""

import hog_reference
import numpy as np
import pytest
from cascadexml.trainer.weak import histograms
from cascadexml.trainer.weak.families import SEARCHES, feature_space
from cascadexml.trainer.weak.feature_values import lbp_codes
from cascadexml.trainer.weak.haar_values import haar_table, haar_values
from cascadexml.trainer.weak.hog_values import hog_table, hog_values
from cascadexml.trainer.weak.splitting import SplitTargets
from cascadexml.trainer.weak.trees import as_stage, grow_tree
from toy_problem import WINDOW, objects, scenes, windows_of

from cascadexml.engine.exact.judge import sample_norms
from cascadexml.engine.families import judge_samples
from cascadexml.errors import ParameterError
from cascadexml.model.families import FAMILIES

CRITERIA = [histograms.SQUARED_ERROR, histograms.MISCLASSIFIED]


def every_feature(kind="haar", mode="basic", window=WINDOW):
    space = feature_space(window, kind, mode)
    return space.at(np.arange(len(space)))


def problem(count, seed, criterion=histograms.SQUARED_ERROR):
    random = np.random.default_rng(seed)
    negatives = random.permutation(windows_of(scenes(1, seed=seed)))[:count]
    samples = np.concatenate([objects(count, seed), negatives])
    weights = random.exponential(size=2 * count)
    labels = np.repeat([1.0, -1.0], count)
    return samples, SplitTargets(np.arange(2 * count), weights / weights.sum(), labels, criterion)


def new_search(features, samples, goal, effort=1, kind="haar"):
    random = np.random.default_rng(0)
    search, is_positive = SEARCHES[kind], goal.responses > 0
    return search.new_splitter(features, samples, is_positive, effort, search.usual_breadth, random)


def window_for(kind, samples):
    """The toy samples are taken to include a family's margin."""
    return FAMILIES[kind].window_of(samples)


def pixel_masks(features):
    """(features, h, w): what each pixel adds to each Haar feature."""
    py, px = np.mgrid[: WINDOW[1], : WINDOW[0]]
    x, y, w, h = np.moveaxis(features.rectangles, 2, 0)[..., None, None]
    upright = (x <= px) & (px < x + w) & (y <= py) & (py < y + h)
    along, across = (py - y) + (px - x + 1), (py - y) - (px - x + 1)
    tilted = (along >= 0) & (along < 2 * w) & (across >= 0) & (across < 2 * h)
    inside = np.where(features.tilted[:, None, None, None], tilted, upright)
    return (inside * features.weights[..., None, None]).sum(axis=1, dtype=float)


def pixel_values(features, samples):
    masks = pixel_masks(features).reshape(len(features), -1)
    return masks @ samples.reshape(len(samples), -1).T * sample_norms(samples)


def pixel_codes(features, samples):
    ring = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]
    codes = []
    for x, y, w, h in features.rectangles[:, 0]:
        grid = samples[:, y : y + 3 * h, x : x + 3 * w].reshape(-1, 3, h, 3, w).sum(axis=(2, 4))
        codes.append(
            sum((grid[:, j, i] >= grid[:, 1, 1]) << 7 - n for n, (i, j) in enumerate(ring))
        )
    return np.array(codes)


def losses(goes_left, goal):
    """The textbook loss of each split, given as (..., samples) masks."""
    total = 0
    for side in (goes_left, ~goes_left):
        positive = side @ (goal.weights * (goal.responses > 0))
        negative = side @ (goal.weights * (goal.responses < 0))
        total += {
            histograms.SQUARED_ERROR: 4 * positive * negative / (positive + negative + 1e-300),
            histograms.MISCLASSIFIED: np.minimum(positive, negative),
        }[goal.criterion]
    return total


@pytest.mark.parametrize(
    ("kind", "mode", "count"),
    [
        ("haar", "basic", 162_336),
        ("haar", "core", 210_400),
        ("haar", "all", 261_600),
        ("lbp", "basic", 8_464),
    ],
)
def test_feature_counts_are_those_of_opencvs_trainer(kind, mode, count):
    assert len(feature_space((24, 24), kind, mode)) == count


def test_features_are_distinct_and_zero_on_a_flat_window():
    features = every_feature(mode="all")
    masks = pixel_masks(features).reshape(len(features), -1)
    assert len(np.unique(masks, axis=0)) == len(features)
    assert not masks.sum(axis=1).any()


def test_a_pool_is_a_seeded_choice_of_the_features():
    space = feature_space((100, 40), "haar", "all")
    first, again, other = (space.pool(500, np.random.default_rng(seed)) for seed in (1, 1, 2))
    assert len(np.unique(first.rectangles.reshape(500, -1), axis=0)) == 500
    assert np.array_equal(first.rectangles, again.rectangles)
    assert not np.array_equal(first.rectangles, other.rectangles)


def test_haar_values_equal_sums_over_pixels():
    features, samples = every_feature(mode="all"), objects(21)
    table = haar_table(features, samples)
    values = [haar_values(table, feature)[:21] for feature in range(len(features))]
    np.testing.assert_allclose(values, pixel_values(features, samples), rtol=1e-6)


def test_lbp_codes_equal_comparisons_of_pixels():
    features, samples = every_feature("lbp"), objects(300)
    assert np.array_equal(lbp_codes(features, samples)[:, :300], pixel_codes(features, samples))


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("seed", range(2))
def test_the_full_haar_search_equals_brute_force(criterion, seed):
    features, (samples, goal) = every_feature(), problem(20, seed, criterion)
    values = pixel_values(features, samples)
    least = losses(values[:, None, :] < values[:, :, None], goal).min()
    split = new_search(features, samples, goal, effort=0).best_split(goal)
    assert losses(split.goes_left, goal) == pytest.approx(least)
    assert np.array_equal(
        split.goes_left, pixel_values(split.feature, samples)[0] < split.threshold
    )


@pytest.mark.parametrize("seed", range(3))
def test_successive_halving_gains_nearly_as_much_as_the_best_split(seed):
    features, (samples, goal) = every_feature(), problem(400, seed)
    order = np.argsort(pixel_values(features, samples), axis=1)
    weight = goal.weights[order].cumsum(axis=1)[:, :-1]
    signed = (goal.weights * goal.responses)[order].cumsum(axis=1)[:, :-1]
    total = goal.weights @ goal.responses
    best = np.max(signed**2 / weight + (total - signed) ** 2 / (1 - weight))
    assert 0.97 < new_search(features, samples, goal).best_split(goal).gain / best < 1 + 1e-9


@pytest.mark.parametrize("criterion", CRITERIA)
def test_the_lbp_search_equals_trying_every_set_of_codes(criterion):
    samples, _ = problem(6, 0)
    features = feature_space(WINDOW, "lbp", "basic").at(np.arange(3))
    samples = np.repeat(samples, 2, axis=0)  # each with both labels, so that no split is perfect
    weights = np.random.default_rng(1).random(24)
    goal = SplitTargets(np.arange(24), weights, np.tile([1.0, -1.0], 12), criterion)
    ranks = [np.unique(row, return_inverse=True)[1] for row in pixel_codes(features, samples)]
    least = min(losses(np.arange(2**12)[:, None] >> row & 1 == 1, goal).min() for row in ranks)
    split = new_search(features, samples, goal, kind="lbp").best_split(goal)
    assert losses(split.goes_left, goal) == pytest.approx(least)


@pytest.mark.parametrize("kind", FAMILIES)
def test_equal_samples_cannot_be_split(kind):
    _, goal = problem(4, 0)
    samples = np.repeat(objects(1), 8, axis=0)
    features = every_feature(kind, window=window_for(kind, samples))
    assert new_search(features, samples, goal, kind=kind).best_split(goal) is None


@pytest.mark.parametrize("kind", FAMILIES)
def test_the_detector_takes_each_sample_to_the_leaf_that_training_did(kind):
    samples, goal = problem(400, 0)
    window = window_for(kind, samples)
    search = new_search(every_feature(kind, "all", window), samples, goal, kind=kind)
    tree, outputs = grow_tree(search, goal, 3, lambda reached: np.arange(reached.max() + 1.0))
    assert len(tree.leaves) > 4
    assert np.array_equal(judge_samples(as_stage([tree], 0, window, kind), samples).sums, outputs)


def test_hog_features_fill_their_lattice_and_include_those_of_opencvs_trainer():
    features = every_feature("hog", window=(32, 34))
    rows = {
        (*cell, part)
        for cell, part in zip(features.rectangles[:, 0], features.components, strict=True)
    }
    assert len(rows) == len(features) == (7 + 5 + 3 + 1) ** 2 * 36
    assert {(x, y, 8, 8, part) for x in (0, 4, 16) for y in (0, 4, 16) for part in range(36)} < rows
    with pytest.raises(ParameterError, match="no HOG feature fits a 3x30 window"):
        feature_space((3, 30), "hog", "basic")


def test_hog_values_equal_the_reference():
    features, samples = every_feature("hog", "all", (10, 8)), objects(20)
    table, planes = (
        hog_table(features, samples),
        [hog_reference.integrals(s, float) for s in samples],
    )
    for index in range(0, len(features), 7):
        feature = features.rectangles[index, 0], features.components[index]
        expected = [hog_reference.value(each, *feature) for each in planes]
        assert hog_values(table, index)[:20] == pytest.approx(expected, abs=1e-5)


def test_successive_halving_finds_nearly_the_best_hog_split():
    features, (samples, goal) = every_feature("hog", "all", (10, 8)), problem(400, 0)
    best, found = (
        new_search(features, samples, goal, effort, "hog").best_split(goal) for effort in (0, 1)
    )
    assert 0.97 < found.gain / best.gain < 1 + 1e-9
