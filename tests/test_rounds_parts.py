"""The parts of training in rounds: the budget, early exits, symmetries and augmentation."""

from functools import cache

import numpy as np
import pytest
from cascadexml.trainer import train
from cascadexml.trainer.dataset.objects import Objects
from cascadexml.trainer.dataset.sources import Picture
from cascadexml.trainer.rounds.cost import reach, stage_costs
from cascadexml.trainer.rounds.exits import with_early_exits
from cascadexml.trainer.rounds.sums import rejection_threshold
from cascadexml.trainer.rounds.symmetry import symmetries_of
from cascadexml.trainer.rounds.variation import distortions, strength_for, vary_greys
from cascadexml.trainer.weak.families import feature_space
from toy_problem import objects, scenes, toy_data, windows_of

from cascadexml.engine.families import judge_samples, passes

FRESH = objects(300, seed=9, copies=5)
BACKGROUND = windows_of(scenes(1, seed=9))


@cache
def long_sum():
    options = {"stages": 1, "stage_sizes": [60], "min_hit_rate": 0.9, "margin": 0}
    return train(toy_data(200, copies=5), negatives_per_stage=2000, **options).cascade


@pytest.mark.parametrize("room", [5, 30, 400])
def test_stages_that_are_reached_as_planned_cost_the_budget(room):
    costs = stage_costs(room, 600)
    assert costs == sorted(costs) and costs[-1] == pytest.approx(600)
    assert np.dot(costs, [1, *reach(costs, room)]) == pytest.approx(room)


def test_exits_pass_their_shares_of_the_windows():
    soft = with_early_exits(long_sum(), [6, 20], [0.1, 0.02], BACKGROUND, FRESH)
    passed = judge_samples(soft, BACKGROUND).stages_passed
    assert np.diff(soft.stage_starts).tolist() == [6, 20, 60]
    assert (passed >= 1).mean() <= 0.105 and (passed >= 2).mean() <= 0.021


def test_exits_that_need_not_reject_lose_no_positive():
    soft = with_early_exits(long_sum(), [6, 20], [1, 1], BACKGROUND, FRESH)
    assert np.array_equal(passes(soft, FRESH), passes(long_sum(), FRESH))


def test_a_stage_rejects_more_than_it_must_only_if_that_is_safe():
    windows, spread = np.linspace(0, 1, 1000), np.linspace(0, 0.1, 100)
    assert rejection_threshold(0.3 + spread, windows, 0.4) == pytest.approx(0.6, abs=0.01)
    assert 0.7 < rejection_threshold(0.9 + spread, windows, 0.4) < 0.75


def blobs_with(marks, count=80):
    """Round objects among noise. `marks` gives the places of dark spots for a random generator."""
    random, pictures = np.random.default_rng(0), []
    y, x = np.indices((24, 24)) - 11.5
    for number in range(count):
        grey = 90 + 80 * (np.hypot(x, y) < 10) + random.normal(0, 15, x.shape)
        grey += random.normal(0, 2) * x + random.normal(0, 2) * y
        for across, down in marks(random):
            grey -= 80 * (np.hypot(x - across, y - down) < 2.5)
        pictures.append(Picture(str(number), grey.clip(0, 255).astype(np.uint8), (24, 24)))
    return Objects.of(pictures)


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        (lambda random: [random.uniform(-6, 6, 2)], (True, True)),
        (lambda _: [(-4, -3), (4, -3)], (True, False)),
        (lambda _: [(5, 0)], (False, False)),
        (lambda random: [[(5, -5), (-5, 5)][random.integers(2)]], (False, False)),
    ],
    ids=["a mark anywhere", "two eyes", "a mark on one side", "two looks, each one-sided"],
)
def test_symmetries_are_those_that_the_objects_show(marks, expected):
    assert symmetries_of(blobs_with(marks))[:2] == expected


def test_no_symmetry_is_assumed_of_a_few_objects():
    assert symmetries_of(blobs_with(lambda _: [], count=20)) == (False, False, 0)


def test_only_copies_of_few_objects_are_varied_and_they_keep_their_contrast():
    assert strength_for(18) == 1 > strength_for(60) > strength_for(500) == 0
    random = np.random.default_rng(0)
    samples, strengths = random.integers(90, 160, (40, 12, 16), np.uint8), np.tile([0.0, 1.0], 20)
    varied = vary_greys(samples, strengths, random)
    assert ((varied != samples).any(axis=(1, 2)) == strengths).all()
    assert np.allclose(varied.std(axis=(1, 2)), samples.std(axis=(1, 2)), atol=0.5)
    maps = distortions(strengths, (16, 12), random)
    assert ((maps != np.eye(3)).any(axis=(1, 2)) == strengths).all()
    assert np.allclose(maps @ [8, 6, 1], [8, 6, 1])


def test_a_pool_of_every_scale_has_smaller_features_than_an_even_one():
    space, random = feature_space((24, 24), "haar", "core"), np.random.default_rng(0)
    even, scaled = (
        np.median(draw(2000, random).rectangles[:, 0, 2:].prod(axis=1))
        for draw in (space.pool, space.pool_of_every_scale)
    )
    assert scaled < even / 2
