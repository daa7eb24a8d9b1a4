"""`train`: its settings, its stops, its file, and resuming."""

import gc
import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from cascadexml.trainer import Note, Progress, Settings, StageReport, train
from cascadexml.trainer.memory import plan_memory
from cascadexml.trainer.weak.families import feature_space
from cascadexml.trainer.weak.splitting import ThresholdSplitter
from toy_problem import QUICK, WINDOW, objects, scenes, toy_data, windows_of

import cascadexml
from cascadexml import OutputError, ParameterError, TrainingError
from cascadexml.engine.families import passes
from cascadexml.threads import set_thread_count

DATA = toy_data()


def sizes(result):
    return [len(stage.trees) for stage in result.cascade.stages]


def notes(**options):
    events = []
    train(DATA, progress=events.append, **options)
    return " ".join(event.text for event in events if isinstance(event, Note))


def interrupt_at(stage):
    def listener(event):
        if isinstance(event, Progress) and event.stage == stage and event.task == "boosting":
            raise KeyboardInterrupt

    return listener


def test_stages_meet_their_rates_and_find_unseen_objects(tmp_path):
    events = []
    result = train(DATA, out=tmp_path / "new" / "toy.xml", progress=events.append, **QUICK)
    assert tuple(event for event in events if isinstance(event, StageReport)) == result.stages
    assert [stage.trees for stage in result.stages] == sizes(result)
    assert all(s.hit_rate >= 0.995 and s.false_alarm_rate <= 0.5 for s in result.stages)
    assert result.stop.cause == "stages"
    assert "more stages" in result.stop.advice
    assert passes(result.cascade, objects(500, seed=1)).mean() > 0.85
    assert passes(result.cascade, windows_of(scenes(2, seed=1))).mean() < 0.25

    saved = cascadexml.load(tmp_path / "new" / "toy.xml")
    assert saved == result.cascade
    assert json.loads(saved.metadata["training"])["settings"]["seed"] == 0
    assert saved.metadata["minNeighbors"] == str(result.suggestion.min_neighbors)


@pytest.mark.parametrize("options", [{}, {"features": "lbp"}, {"refine": True, "working_set": 400}])
def test_a_seed_gives_the_same_bytes_on_any_number_of_threads(options):
    def trained(threads, seed):
        set_thread_count(threads)
        try:
            return train(DATA, depth=2, seed=seed, **QUICK | options).cascade
        finally:
            set_thread_count(None)

    assert trained(1, 5).to_xml() == trained(3, 5).to_xml()
    assert trained(2, 5) != trained(2, 6)


@pytest.mark.parametrize("features", ["haar", "lbp"])
def test_plain_python_trains_the_same_bytes(features):
    options = {"features": features, "max_features": 140, "negatives_per_stage": 30, "stages": 1}
    script = f"""
import sys
from toy_problem import scenes, toy_data
from cascadexml.trainer import train
result = train(toy_data(30, images=scenes(1, (30, 24))), **{options})
sys.stdout.buffer.write(result.cascade.to_xml())
"""
    plain = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parent,
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
    )
    assert plain == train(toy_data(30, images=scenes(1, (30, 24))), **options).cascade.to_xml()


def test_stage_sizes_can_be_given_or_bounded():
    assert sizes(train(DATA, stage_sizes=[2, 10], min_stage_size=30, **QUICK))[:2] == [2, 10]
    assert sizes(train(DATA, min_stage_size=20, stages=1)) == [20]
    assert sizes(train(DATA, max_stage_size=6, max_false_alarm=0.01, stages=1)) == [6]


def test_a_discrete_threshold_starts_at_half_the_vote_and_is_only_lowered():
    def share_of_vote(hit_rate):
        options = {"boosting": "discrete", "stage_sizes": [10], "stages": 1, "margin": 0}
        cascade = train(DATA, min_hit_rate=hit_rate, **options).cascade
        return cascade.stage_thresholds[0] / cascade.leaves.sum()

    assert share_of_vote(0.1) == pytest.approx(0.5)
    assert share_of_vote(1) < 0.49


def test_positives_are_topped_up_and_never_lacking():
    options = QUICK | {"min_hit_rate": 0.8}
    topped = train(DATA, positives_per_stage=100, **options).stages
    assert [stage.positives for stage in topped] == [100] * 3
    greedy = train(DATA, positives_per_stage=10_000, **options).stages
    assert greedy[0].positives == 300 > greedy[1].positives > greedy[2].positives


def test_held_out_samples_give_thresholds_that_hold_on_unseen_objects():
    # A stage this large learns its positives by heart.
    options = {"stages": 1, "stage_sizes": [120], "min_hit_rate": 0.95, "margin": 0}
    data, unseen = toy_data(400), objects(1000, seed=1)
    plain, held = (train(data, held_out=h, negatives_per_stage=400, **options) for h in (0, 0.5))
    assert passes(plain.cascade, unseen).mean() < 0.9
    assert passes(held.cascade, unseen).mean() > 0.94


def test_it_stops_at_the_false_alarm_target():
    result = train(DATA, target_false_alarm=0.1, negatives_per_stage=300)
    assert result.stop.cause == "target"
    assert 0.02 < result.false_alarm_rate <= 0.1


@pytest.mark.parametrize(
    ("options", "advice"), [({}, "add backgrounds"), ({"mining_budget": 500}, "mining budget")]
)
def test_it_ends_cleanly_when_negatives_run_out(options, advice):
    result = train(toy_data(images=scenes(1, (20, 16))), **options)
    assert result.stop.cause == "negatives"
    assert advice in result.stop.advice
    assert 1 <= len(result.stages) < 20


def test_it_says_so_when_no_stage_can_be_trained(tmp_path):
    flat = toy_data(images=[np.full((40, 40), 9, np.uint8)])
    with pytest.raises(TrainingError, match="run out of negatives"):
        train(flat, out=tmp_path / "toy.xml")
    same = toy_data(1, images=objects(1))
    with pytest.raises(TrainingError, match="no background shows the object"):
        train(same, turn_backgrounds=False)
    assert not list(tmp_path.iterdir())


def test_a_run_that_ran_out_of_time_can_be_resumed(tmp_path):
    path = tmp_path / "toy.xml"
    paused = train(DATA, out=path, time_budget=1e-6, **QUICK)
    assert (paused.stop.cause, len(paused.stages)) == ("time", 1)
    train(DATA, out=path, resume=True, **QUICK)
    assert path.read_bytes() == train(DATA, **QUICK).cascade.to_xml()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"features": "lbp", "depth": 2},
        {"boosting": "logit", "held_out": 0.3, "max_features": 500, "mode": "all"},
        {"cascade": "pruned", "stage_sizes": [4, 8, 16]},
        {"cascade": "wald", "boosting": "real"},
        {"cascade": "chained", "stage_sizes": [4, 8, 48], "refine": True, "working_set": 200},
    ],
)
def test_resuming_gives_the_file_of_an_unbroken_run(tmp_path, options):
    path, options = tmp_path / "toy.xml", QUICK | options
    with pytest.raises(KeyboardInterrupt):
        train(DATA, out=path, progress=interrupt_at(3), **options)
    assert cascadexml.load(path).stage_count == 2
    unbroken = train(DATA, **options).cascade.to_xml()
    for _ in range(2):  # the second time, it is already finished
        train(DATA, out=path, resume=True, **options)
        assert path.read_bytes() == unbroken


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_resuming_after_a_kill(tmp_path):
    path = tmp_path / "toy.xml"
    script = f"""
import os, signal
from toy_problem import QUICK, toy_data
from cascadexml.trainer import train
def die(event):
    if getattr(event, "stage", 0) == 2:
        os.kill(os.getpid(), signal.SIGKILL)
train(toy_data(), out={str(path)!r}, progress=die, **QUICK)
"""
    process = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parent)
    assert process.returncode == -signal.SIGKILL
    train(DATA, out=path, resume=True, **QUICK)
    assert path.read_bytes() == train(DATA, **QUICK).cascade.to_xml()


def test_a_finished_run_can_be_carried_further(tmp_path):
    train(DATA, out=tmp_path / "toy.xml", **QUICK | {"stages": 1})
    longer = train(DATA, out=tmp_path / "toy.xml", resume=True, **QUICK)
    assert longer.cascade.to_xml() == train(DATA, **QUICK).cascade.to_xml()


def test_an_existing_model_is_kept_unless_overwriting_is_asked_for(tmp_path):
    path = tmp_path / "toy.xml"
    model = train(DATA, out=path, **QUICK).cascade
    before = path.read_bytes()
    refusals = [
        (DATA, {}, OutputError, "already exists"),
        (DATA, {"resume": True, "depth": 2}, TrainingError, "depth was 1 and is now 2"),
        (DATA, {"resume": True, "stages": 2}, TrainingError, "stages was 3 and is now 2"),
        (toy_data(seed=1), {"resume": True}, TrainingError, "positives, the backgrounds"),
        (DATA, {"resume": True, "start_from": model}, TrainingError, "start from"),
        (DATA, {"overwrite": True, "start_from": path}, OutputError, "elsewhere"),
        (DATA, {"overwrite": True, "resume": True}, ParameterError, "not both"),
    ]
    for data, options, error, message in refusals:
        with pytest.raises(error, match=message):
            train(data, out=path, **QUICK | options)
        assert path.read_bytes() == before
    train(DATA, out=path, overwrite=True, stages=1)
    assert cascadexml.load(path).stage_count == 1


@pytest.mark.parametrize(
    ("record", "message"),
    [("", "no whole record"), ("[]", "no whole record"), ('{"version": 3}', "upgrade")],
)
def test_a_file_without_our_record_is_not_resumed(tmp_path, small_cascade, record, message):
    replace(small_cascade, metadata={"training": record}).save(tmp_path / "other.xml")
    with pytest.raises(TrainingError, match=message):
        train(DATA, out=tmp_path / "other.xml", resume=True)


def test_an_unwritable_file_is_refused_before_training(tmp_path):
    (tmp_path / "file").touch()
    events = []
    with pytest.raises(OutputError, match="file"):
        train(DATA, out=tmp_path / "file" / "toy.xml", progress=events.append)
    assert not events


@pytest.mark.parametrize("features", ["haar", "lbp"])
def test_stages_are_added_to_any_cascade(tmp_path, features):
    start = train(toy_data(seed=3), features=features, depth=2, **QUICK | {"stages": 2}).cascade
    replace(start, metadata={}, comment="A licence").save(tmp_path / "start.xml")
    options = QUICK | {"start_from": tmp_path / "start.xml", "out": tmp_path / "longer.xml"}
    with pytest.raises(KeyboardInterrupt):
        train(DATA, progress=interrupt_at(4), **options)
    result = train(DATA, resume=True, **options)
    assert [stage.stage for stage in result.stages] == [3, 4, 5]
    assert result.cascade.first_stages(2) == start
    assert result.cascade.comment == "A licence"
    assert result.cascade.to_xml() == train(DATA, **options | {"out": None}).cascade.to_xml()


def test_the_cascade_to_start_from_must_fit(small_cascade):
    with pytest.raises(ParameterError, match="12x10, but the cascade to add to has 24x24"):
        train(DATA, start_from=small_cascade)
    with pytest.raises(ParameterError, match="lbp stages cannot be added"):
        train(DATA, start_from=small_cascade, features="lbp")


def test_brightness_features_tell_a_dark_object_from_a_light_one():
    scene = np.clip(scenes(1)[0], 70, 186) - 70
    darker = replace(toy_data(images=[scene + 130]), positives=windows_of([scene])[:300])
    options = {"stages": 1, "stage_sizes": [1], "negatives_per_stage": 300}
    plain, bright = (train(darker, brightness=on, **options).stages[0] for on in (None, True))
    assert bright.false_alarm_rate < 0.2 < 0.8 < plain.false_alarm_rate


@pytest.mark.parametrize("features", ["haar", "lbp"])
@pytest.mark.parametrize("window", [(3, 3), (3, 10), (12, 3)])
def test_any_window_shape_is_trained(features, window):
    positives = np.ascontiguousarray(DATA.positives[:, : window[1], : window[0]])
    data = replace(DATA, window=window, positives=positives)
    options = {"stage_sizes": [3], "stages": 1, "mode": "all", "brightness": True}
    if window == (3, 3) and features == "haar":  # its interior is one pixel, and so always flat
        with pytest.raises(TrainingError, match="contrast"):
            train(data, **options)
    else:
        assert train(data, features=features, **options).cascade.window == window


def test_copies_of_few_objects_are_all_kept():
    assert train(toy_data(300, copies=5), margin=0, lean_above=1, **QUICK).hit_rate == 1


def test_arrays_are_trained_on_as_they_are():
    result = train(objects(100), np.array(scenes(3)), augment=0, mirror=True, stages=1)
    assert (result.cascade.window, result.stages[0].positives) == (WINDOW, 200)


def test_a_feature_pool_and_fewer_samples_are_announced():
    assert "pool of 300 of the window's 7," in notes(max_features=300, stages=1)
    assert "pool" not in notes(stages=1)
    assert "has room for" in notes(memory_gb=0.5, negatives_per_stage=10**5, stages=1)


def test_a_stage_frees_its_memory_without_the_garbage_collector():
    gc.collect()
    gc.disable()
    try:
        train(DATA, stages=2)
        assert not [each for each in gc.get_objects() if type(each) is ThresholdSplitter]
    finally:
        gc.enable()


def test_the_default_budget_holds_50_000_large_positives():
    space = feature_space((80, 40), "haar", "all")
    allowed = plan_memory(Settings(mode="all"), (80, 40), space, 50_000)
    assert allowed.positives == 50_000
    assert allowed.features == 300_000 < len(space)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"refine": True, "search_effort": 0}, "refine needs a search_effort of 1 or more"),
        ({"stages": 0}, "stages must be at least 1 and at most 1000, not 0"),
        ({"stages": 2.5}, "whole number"),
        ({"min_hit_rate": 99.5}, "above 0 and at most 1"),
        ({"max_false_alarm": float("nan")}, "max_false_alarm"),
        ({"boosting": "ada"}, "one of gentle, real"),
        ({"stage_sizes": "2,10"}, "list of whole numbers"),
        ({"boosting": "asymmetric"}, "give stage_sizes"),
        ({"cascade": "wald", "stage_sizes": [5, 5]}, "must increase"),
        ({"min_stage_size": 9, "max_stage_size": 3}, "is above"),
        ({"stage": 3}, "did you mean stages"),
        ({"mirror": True}, "already cut"),
        ({"resume": True}, "needs `out`"),
    ],
)
def test_bad_settings_are_named(options, message):
    with pytest.raises(ParameterError, match=message):
        train(DATA, **options)
