"""The first stages are small, and blank windows are rejected, whatever the positives are."""

from dataclasses import replace

import numpy as np
import pytest
from cascadexml.trainer import train
from toy_problem import QUICK, WINDOW, objects, scenes, toy_data

from cascadexml.engine.families import passes
from cascadexml.inspection import count_work

RATES = {"min_hit_rate": 0.98, "negatives_per_stage": 1000, "stages": 3}


def test_lean_stages_meet_the_same_rates_with_fewer_features():
    lean, plain = (train(toy_data(1000), lean_above=share, **RATES) for share in (0.03, 1))
    for stage in lean.stages:
        assert stage.hit_rate >= 0.98
        assert stage.false_alarm_rate <= 0.5
    scene = scenes(1, seed=9)[0]
    costs = [count_work(each.cascade, scene).features_per_window for each in (lean, plain)]
    assert costs[0] < 0.75 * costs[1]
    assert passes(lean.cascade, objects(2000, seed=9)).mean() > 0.85


def test_a_stage_that_cannot_be_lean_is_boosted():
    options = QUICK | {"stages": 1, "max_stage_size": 3, "max_false_alarm": 0.001}
    lean, plain = (train(toy_data(), lean_above=share, **options).stages[0] for share in (0.03, 1))
    assert lean.trees == plain.trees == 3
    assert lean.hit_rate == 1  # a lean stage would have given up one of the 300


@pytest.mark.parametrize("cascade", ["staged", "pruned"])
@pytest.mark.parametrize("odd_pixel", [254, 255, 0])
def test_flat_positives_do_not_let_blank_windows_through(cascade, odd_pixel):
    positives = toy_data().positives.copy()
    positives[:4] = 254
    positives[:4, 0, 0] = odd_pixel
    data = replace(toy_data(), positives=positives)
    result = train(data, features="lbp", cascade=cascade, min_hit_rate=1, **QUICK)
    blanks = np.zeros((3, *WINDOW[::-1]), np.uint8) + np.uint8([0, 90, 255])[:, None, None]
    assert not passes(result.cascade, blanks).any()
    assert passes(result.cascade, positives[4:]).mean() > 0.9


def test_copies_of_a_few_objects_get_no_lean_stages():
    lean, plain = (
        train(toy_data(100, copies=5), lean_above=share, **RATES).cascade for share in (0.03, 1)
    )
    assert np.array_equal(lean.leaves, plain.leaves)
