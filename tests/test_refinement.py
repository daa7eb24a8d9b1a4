"""The local search for Haar features."""

import numpy as np
import pytest
from cascadexml.trainer import Settings, train
from cascadexml.trainer.weak import histograms
from cascadexml.trainer.weak.families import feature_space, new_splitter
from cascadexml.trainer.weak.refinement import mutations
from cascadexml.trainer.weak.splitting import SplitTargets
from cascadexml.trainer.weak.trees import as_stage, grow_tree
from toy_problem import QUICK, WINDOW, as_pixels, objects, toy_data

import cascadexml
from cascadexml.engine.families import judge_samples


def every_feature(window=WINDOW):
    space = feature_space(window, "haar", "all", brightness=True)
    return space.at(np.arange(len(space)))


def two_patches(refine, count=3000):
    """A search among noise, where positives have a light patch and, far from it, a dark one."""
    random = np.random.default_rng(0)
    greys = random.normal(128, 25, (2 * count, *WINDOW[::-1])) + random.normal(
        0, 20, (2 * count, 1, 1)
    )
    greys[:count, 1:3, 1:4] += 16
    greys[:count, 6:9, 8:10] -= 16
    samples, labels = as_pixels(greys), np.repeat([1.0, -1.0], count)
    weights = np.full(2 * count, 0.5 / count)
    goal = SplitTargets(np.arange(2 * count), weights, labels, histograms.SQUARED_ERROR)
    settings = Settings(refine=refine, search_effort=2)
    return new_splitter(settings, every_feature(), samples, labels > 0, random), samples, goal


def test_it_finds_rectangles_that_lie_apart():
    refined, classical = (
        splitter.best_split(goal) for splitter, _, goal in map(two_patches, (True, False))
    )
    assert sorted(refined.feature.rectangles[0, :2].tolist()) == [[1, 1, 3, 2], [8, 6, 2, 3]]
    assert refined.gain > 1.5 * classical.gain


def test_the_detector_takes_each_sample_to_the_leaf_that_training_did():
    splitter, samples, goal = two_patches(refine=True, count=400)
    tree, outputs = grow_tree(splitter, goal, 3, lambda reached: np.arange(reached.max() + 1.0))
    assert len(tree.leaves) == 8
    assert np.array_equal(judge_samples(as_stage([tree], 0, WINDOW, "haar"), samples).sums, outputs)


@pytest.mark.parametrize("window", [(3, 3), WINDOW, (40, 6)])
def test_mutations_fit_the_window_and_ignore_brightness(window):
    children = mutations(every_feature(window), window, np.random.default_rng(0))
    starts, sizes = children.rectangles[:, :2, :2], children.rectangles[:, :2, 2:]
    assert len(children) > 20
    assert (starts >= 0).all() and (sizes > 0).all() and (starts + sizes <= window).all()
    assert not (children.weights[:, :2] * sizes.prod(axis=2)).sum(axis=1).any()
    assert (children.weights[:, 0] == -1).all() and not (children.weights % 1).any()


def test_training_uses_such_features_and_the_old_layout_holds_them(tmp_path):
    cascade = train(toy_data(), refine=True, **QUICK).cascade
    classical = {each.tobytes() for each in every_feature().rectangles}
    assert {each.tobytes() for each in cascade.rectangles} - classical
    cascade.save(tmp_path / "old.xml", old_layout=True)
    sums = (
        judge_samples(each, objects(50)).sums
        for each in (cascade, cascadexml.load(tmp_path / "old.xml"))
    )
    assert np.array_equal(*sums)
