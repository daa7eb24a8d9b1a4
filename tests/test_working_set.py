"""Boosting on samples that are drawn by weight."""

import numpy as np
import pytest
from cascadexml.trainer import Settings, train
from cascadexml.trainer.boosting import stage, working_set
from cascadexml.trainer.memory import plan_memory
from cascadexml.trainer.weak.families import feature_space
from toy_problem import objects, scenes, toy_data, windows_of

from cascadexml.engine.families import judge_samples

LABELS = np.repeat([1.0, -1.0, 0.0], [5000, 3000, 500])


@pytest.mark.parametrize("spread", [0, 2, 400])
def test_a_draw_weighs_as_much_as_all_the_samples_and_holds_the_heaviest(spread):
    random = np.random.default_rng(0)
    sums = random.normal(0, spread, len(LABELS))
    chosen, starts = working_set.draw(LABELS, sums, 1000, random)
    for label in (1, -1):
        own, drawn = label == LABELS, LABELS[chosen] == label
        assert abs(drawn.sum() - 500) <= 1
        whole, part = (np.logaddexp.reduce(-label * each) for each in (sums[own], starts[drawn]))
        assert part == pytest.approx(whole, abs=0.005)
        if spread:
            assert set(np.flatnonzero(own)[np.argsort(label * sums[own])[:20]]) < set(chosen)
    assert LABELS[chosen].all()


def test_a_class_that_fits_is_taken_as_it_is():
    sums = np.random.default_rng(0).normal(0, 2, len(LABELS))
    chosen, starts = working_set.draw(LABELS, sums, 7000, np.random.default_rng(0))
    assert np.array_equal(starts[LABELS[chosen] < 0], sums[LABELS < 0])


def test_a_working_set_learns_more_than_as_many_fixed_samples(monkeypatch):
    searched, new_splitter = [], stage.new_splitter

    def spy(settings, features, samples, *rest):
        searched.append(len(samples))
        return new_splitter(settings, features, samples, *rest)

    def false_alarms(**options):
        cascade = train(toy_data(4000), stages=1, stage_sizes=[200], **options).cascade
        new, background = (
            judge_samples(cascade, each).sums
            for each in (objects(2000, seed=1), windows_of(scenes(2, seed=1)))
        )
        assert cascade.tree_count == 200
        return np.mean(background >= np.quantile(new, 0.05))

    monkeypatch.setattr(stage, "new_splitter", spy)
    drawn = false_alarms(negatives_per_stage=4000, working_set=800)
    assert drawn < 0.8 * false_alarms(negatives_per_stage=400, positives_per_stage=400)
    assert max(searched) <= 801


def test_a_working_set_lets_the_budget_hold_more_positives():
    space = feature_space((24, 24), "haar", "basic")
    fitting = [
        plan_memory(Settings(working_set=size), (24, 24), space, 3_000_000).positives
        for size in (None, 100_000)
    ]
    assert fitting[0] < 1_000_000 and fitting[1] == 3_000_000


@pytest.mark.parametrize("size", [10_000, 100_000, 500_000])
def test_a_working_set_stays_within_a_budget_that_cuts_the_samples(size):
    space, settings = (
        feature_space((24, 24), "haar", "basic"),
        Settings(working_set=size, memory_gb=1),
    )
    positives = plan_memory(settings, (24, 24), space, 5_000_000).positives
    used = 24 * 24 * positives + 5 * 25 * 25 * min(size, positives)
    assert 0.4e9 < used <= 0.65 * 0.7e9
