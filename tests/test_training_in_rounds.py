"""Training on labelled images, which validates itself."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from cascadexml.trainer import Note, StageReport, in_rounds, train
from cascadexml.trainer.reports import Checkpointed
from cascadexml.trainer.rounds.fitting import Effort
from cascadexml.trainer.rounds.looks import Lighting, relit
from cascadexml.trainer.validation import calibration, labelled_set, search
from labelled_scenes import write_scenes
from photos import run
from PIL import Image

import cascadexml
from cascadexml.detector.stored import image_digest, training_digests
from cascadexml.errors import ParameterError, TrainingError
from cascadexml.evaluation import evaluate
from cascadexml.formats.labels import read_labels
from cascadexml.images import read_grey
from cascadexml.inspection.work import count_work
from cascadexml.overlap import iou
from cascadexml.threads import single_threaded

QUICK = {"window": (12, 12), "negatives_per_stage": 200, "augment": 15, "max_features": 300}


@pytest.fixture(scope="module", autouse=True)
def short_sums():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(in_rounds, "FULL", Effort((16, 32, 96), 1.0))
        patch.setattr(in_rounds, "TRIAL", Effort((8,), 0.6))
        patch.setattr(labelled_set, "_FEWEST_TO_CHOOSE_ON", 10)
        patch.setattr(search, "_NOTHING_TO_GAIN", 2)
        yield


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    return write_scenes(tmp_path_factory.mktemp("old"), 30)


@pytest.fixture(scope="module")
def new_images(tmp_path_factory):
    return read_labels(write_scenes(tmp_path_factory.mktemp("new"), 20, seed=1)).images


@pytest.fixture(scope="module")
def trained(labels, short_sums):
    events = []
    return train(labels, progress=events.append, **QUICK), events


def test_it_finds_new_objects_and_not_their_mirror_twins(trained, new_images):
    result, _ = trained
    detector = cascadexml.Detector(result.cascade)
    ours, plain = (evaluate(detector, new_images, suggested=each) for each in (True, False))
    assert ours.tally.f1 >= 0.9 and plain.average_precision >= 0.9
    assert abs(result.validation.ours.average_precision - ours.average_precision) <= 0.1
    assert all(abs(ratio - 1) < 0.1 for ratio in ours.size_ratio)  # one step of the pyramid
    assert detector.options().merge == "nms" and detector.options().shrink > 1


def test_it_keeps_to_its_cost(trained, labels, new_images):
    cheap = train(labels, max_cost=10, validate=False, **QUICK)
    for result, limit in ((trained[0], 30), (cheap, 10)):
        works = [count_work(result.cascade, image.path) for image in new_images]
        assert np.mean([work.features_per_window for work in works]) <= limit
    assert cheap.validation is None and "validation is off" in cheap.advice[0]


@pytest.mark.parametrize("lighting", [Lighting.EQUALISED, Lighting.DARKER, Lighting.LIGHTER])
def test_it_survives_equalising_and_another_exposure(trained, new_images, lighting):
    detector = cascadexml.Detector(trained[0].cascade)
    found = [detector.detect(relit(read_grey(image.path), lighting)).boxes for image in new_images]
    hits = sum(
        iou(b, i.boxes).max(initial=0) >= 0.5 for b, i in zip(found, new_images, strict=True)
    )
    assert hits >= 16 and sum(map(len, found)) <= hits + 4


def test_figures_come_from_images_that_neither_trained_the_model_nor_chose_it(labels, monkeypatch):
    uses, fit_and_scan = [], in_rounds.RoundsRun._fit_and_scan

    def spy(self, recipe, split, effort, scans):
        names = ({each.name for each in part} for part in (split.training.shown, split.held_out))
        uses.append((effort, *names))
        return fit_and_scan(self, recipe, split, effort, scans)

    monkeypatch.setattr(in_rounds.RoundsRun, "_fit_and_scan", spy)
    given = {"features": "haar", "brightness": False, "depth": 1, "shrink": 1.5, "max_cost": 30}
    monkeypatch.setattr(search, "_FAULTLESS", 2)
    result = train(labels, **QUICK | given)
    assert not any(learnt & held_out for _, learnt, held_out in uses)
    trials = [held_out for effort, _, held_out in uses if effort == in_rounds.TRIAL]
    measured = set().union(*(held for effort, _, held in uses if effort == in_rounds.FULL))
    assert len(trials) == 2  # the first recipe, and the one choice that was left open
    assert not measured & trials[0] and result.validation.images == len(measured) == 18
    everything = {image_digest(image.path) for image in read_labels(labels).images}
    assert training_digests(result.cascade) == everything
    assert cascadexml.Detector(result.cascade).options().shrink == 1.5


def test_threads_and_executors_give_the_same_bytes(labels):
    options = QUICK | {"features": "lbp", "context": 1.1, "shrink": 2}
    with single_threaded():
        alone = train(labels, **options).cascade.to_xml()
    with ThreadPoolExecutor(3) as executor:
        assert train(labels, executor=executor, **options).cascade.to_xml() == alone


def test_a_run_that_is_paused_after_every_step_gives_the_unbroken_file(trained, labels, tmp_path):
    path, causes = tmp_path / "arrow.xml", []
    while "stages" not in causes:
        result = train(labels, out=path, resume=True, time_budget=1e-6, **QUICK)
        causes.append(result.stop.cause)
        assert cascadexml.load(path) == result.cascade and len(causes) < 12
    assert causes.count("time") >= 2
    assert path.read_bytes() == trained[0].cascade.to_xml()
    assert result.validation == trained[0].validation

    for options, message in [
        ({"depth": 2}, "depth was not given and is now 2"),
        ({"mirror": True}, "mirror was not given"),
        ({"stages": 30}, "trained in rounds"),
    ]:
        with pytest.raises(TrainingError, match=message):
            train(labels, out=path, resume=True, **QUICK | options)
    with pytest.raises(TrainingError, match="have changed"):
        train(write_scenes(tmp_path / "other", 30, seed=2), out=path, resume=True, **QUICK)


@pytest.mark.parametrize("is_fragile", [False, True])
def test_brightness_features_are_kept_only_if_they_survive_other_light(
    labels, monkeypatch, is_fragile
):
    merits = iter([0.5, 0.9])
    monkeypatch.setattr(calibration.Calibration, "merit", property(lambda _: next(merits)))
    monkeypatch.setattr(calibration, "_LEAST_RELIT", 9 * is_fragile)
    result = train(labels, features="haar", context=1, depth=1, shrink=2, max_cost=30, **QUICK)
    assert ("brightness" in result.stop.reason) != is_fragile


def test_a_cheaper_and_shorter_cascade_is_trained_if_it_does_as_well(
    labels, new_images, monkeypatch
):
    monkeypatch.setattr(calibration.Calibration, "merit", 1.0)
    monkeypatch.setattr(search, "_NOTHING_TO_GAIN", 0.97)  # which `short_sums` puts out of reach
    given = {"features": "haar", "brightness": False, "context": 1, "depth": 1, "shrink": 2}
    result = train(labels, **QUICK | given)
    works = [count_work(result.cascade, image.path) for image in new_images]
    assert np.mean([work.features_per_window for work in works]) <= 15
    assert result.stages[-1].trees <= in_rounds.FULL.rounds[-1] // 2
    assert "cost up to 15, short sums" in result.stop.reason
    assert evaluate(cascadexml.Detector(result.cascade), new_images).tally.f1 >= 0.9


def test_the_listener_hears_of_each_trial_and_stage(trained):
    result, events = trained
    assert [event for event in events if isinstance(event, StageReport)] == list(result.stages)
    assert len(result.stages) == result.cascade.stage_count
    trials = [event.text for event in events if isinstance(event, Checkpointed)]
    assert any("LBP" in text for text in trials) and any("context 1.2" in text for text in trials)


@pytest.mark.parametrize("has_classifier", [True, False])
def test_the_snippet_runs_on_opencv_4_and_5(
    trained, new_images, tmp_path, monkeypatch, has_classifier
):
    def resize(image, _, fx, fy, interpolation):
        size = round(image.shape[1] * fx), round(image.shape[0] * fy)
        return np.asarray(Image.fromarray(image).resize(size, interpolation))

    cv2 = SimpleNamespace(resize=resize, INTER_AREA=Image.Resampling.BOX)
    cv2.imread = lambda _: read_grey(new_images[0].path)
    if has_classifier:
        cv2.CascadeClassifier = cascadexml.CascadeClassifier
    monkeypatch.setitem(sys.modules, "cv2", cv2)
    result, _ = trained
    result.cascade.save(tmp_path / "arrow.xml")
    for neighbors in (None, 1):  # on the untouched image, and on the shrunk one
        suggestion = replace(result.suggestion, shrunk_neighbors=neighbors)
        names = {}
        exec(suggestion.snippet(tmp_path / "arrow.xml"), names)
        assert iou(names["boxes"], new_images[0].boxes).max() > 0.6


def test_one_image_gives_a_model_and_says_that_it_has_no_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_scenes(tmp_path, 1)
    result = run(
        *["train", "--positives", "boxes.txt", "--window", "12x12", "--negatives-per-stage", "200"]
    )
    assert "no figures on held-out images, since there are too few" in result.stdout
    found = cascadexml.Detector("cascade.xml").detect("0.png")
    assert iou(found.boxes[:1], read_labels("boxes.txt").images[0].boxes).max() > 0.6


def test_a_validation_split_is_learnt_only_if_a_test_split_remains(tmp_path):
    options = QUICK | {"features": "haar", "depth": 1}
    write_scenes(tmp_path / "train", 2)
    split = read_labels(write_scenes(tmp_path / "val", 5, seed=3)).images
    for is_learnt in (False, True):
        result = train(tmp_path, **options)
        assert result.validation.images == 7
        assert (image_digest(split[0].path) in training_digests(result.cascade)) == is_learnt
        write_scenes(tmp_path / "test", 1, seed=4)
    assert len(training_digests(result.cascade)) == 7


def test_a_blank_positive_does_not_make_an_lbp_cascade_fire_on_blank_areas(tmp_path):
    labels, blank = write_scenes(tmp_path, 6), np.full((60, 60), 255, np.uint8)
    Image.fromarray(blank).save(tmp_path / "blank.png")
    labels.write_text(labels.read_text() + "\nblank.png 1 0 0 60 60")
    detector = cascadexml.Detector(train(labels, features="lbp", validate=False, **QUICK).cascade)
    assert not len(detector.raw_windows(blank)) and len(detector.detect(tmp_path / "0.png"))


def test_objects_without_contrast_get_lbp_features_or_a_word_of_advice(tmp_path):
    labels = write_scenes(tmp_path, 6)
    for number in range(3):
        path = tmp_path / f"{number}.png"
        Image.fromarray(read_grey(path) // 12).save(path)
    assert train(labels, validate=False, **QUICK).cascade.feature_type == "lbp"
    result = train(labels, features="haar", validate=False, **QUICK)
    assert "3 of the 6 objects have too little contrast" in result.advice[-1]


def test_a_damaged_image_is_named_and_left_out(tmp_path):
    labels, notes = write_scenes(tmp_path, 3), []
    (tmp_path / "1.png").write_bytes((tmp_path / "1.png").read_bytes()[:3000])
    train(labels, validate=False, progress=notes.append, **QUICK)
    assert any("1.png: skipped" in each.text for each in notes if isinstance(each, Note))


class TestStageByStage:
    def test_an_option_for_stages_asks_for_them_and_a_trial_run_is_not_measured(self, labels):
        result = train(labels, stages=1, **QUICK)
        assert result.cascade.stage_count == 1 and result.validation is None
        assert "too many windows" in result.advice[0]
        with pytest.raises(ParameterError, match="shrink is for training in rounds"):
            train(labels, stages=1, shrink=2)

    def test_a_full_run_is_measured_and_rejects_mirror_twins(self, labels, new_images):
        result = train(labels, stages=14, **QUICK | {"augment": 3})
        assert result.validation.objects == 18
        assert evaluate(cascadexml.Detector(result.cascade), new_images).tally.f1 >= 0.85

    def test_a_record_of_version_1_is_resumed_with_the_defaults_of_its_time(self, labels, tmp_path):
        then, path = (
            {"context": 1.12, "brightness": True, "turn_backgrounds": True},
            tmp_path / "a.xml",
        )
        cascade = train(labels, stages=1, **QUICK | then).cascade
        record = json.loads(cascade.metadata["training"])
        record["version"], record["settings"]["brightness"] = 1, None
        del record["rounds"]
        for name in ("context", "validate", "max_cost", "lean_above"):
            del record["settings"][name]
        replace(cascade, metadata={"training": json.dumps(record)}).save(path)
        for stages in (2, 3):  # the second time, from the migrated record
            train(labels, stages=stages, out=path, resume=True, **QUICK)
        assert path.read_bytes() == train(labels, stages=3, **QUICK | then).cascade.to_xml()
