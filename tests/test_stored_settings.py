"""The settings that a cascade's file stores, and the options that they bring into play."""

import json
from dataclasses import replace

import numpy as np
import pytest
from photos import MODEL, portrait, run, save
from PIL import Image

import cascadexml
from cascadexml import Detector, ModelError
from cascadexml.detector import DetectOptions
from cascadexml.detector.stored import as_metadata, image_digest
from cascadexml.evaluation import evaluate
from cascadexml.formats.labels import LabelledImage
from cascadexml.overlap import iou

FACE = np.array([[77, 46, 95, 95]])
FOR_OPENCV = DetectOptions(min_neighbors=9, min_size=(60, 60), max_size=(150, 150))
OURS = replace(FOR_OPENCV, min_neighbors=0, merge="nms", min_score=2.0, shrink=2.0)


def storing(metadata):
    return cascadexml.load(replace(cascadexml.load(MODEL), metadata=metadata).to_xml())


@pytest.fixture(scope="module")
def detector():
    return Detector(storing(as_metadata(FOR_OPENCV, OURS)))


def test_stored_settings_apply_by_default_but_never_to_the_classifier(detector):
    assert detector.options() == OURS
    assert detector.detect(portrait()) == Detector(MODEL).search(portrait(), OURS)
    assert detector.detect(portrait(), suggested=False) == Detector(MODEL).detect(portrait())
    boxes = cascadexml.CascadeClassifier(detector.cascade).detectMultiScale(portrait())
    assert boxes.tolist() == Detector(MODEL).detect(portrait()).boxes.tolist()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"min_score": 7}, replace(OURS, min_score=7)),
        ({"min_neighbors": 2}, replace(OURS, min_neighbors=2)),
        ({"merge": "opencv"}, replace(FOR_OPENCV, shrink=2)),
        ({"min_neighbors": 0}, replace(FOR_OPENCV, shrink=2, min_neighbors=0)),
        ({"min_size": (200, 200)}, replace(OURS, min_size=(200, 200), max_size=None)),
        ({"min_size": (0, 0)}, replace(OURS, min_size=(0, 0))),
        ({"min_size": (3, 3)}, replace(OURS, min_size=(3, 3), shrink=1)),
        ({"max_size": (9, 9)}, replace(OURS, min_size=None, max_size=(9, 9), shrink=1)),
    ],
)
def test_given_options_win_and_are_not_hindered(detector, given, expected):
    assert detector.options(**given) == expected


def test_a_vote_takes_only_opencvs_parameters(detector):
    assert Detector([detector.cascade, MODEL]).options() == FOR_OPENCV


@pytest.mark.parametrize(
    "metadata", [{"minSize": "big"}, {"detection": "[1"}, {"detection": '{"later": 1}'}]
)
def test_damaged_settings_are_named_and_can_be_left_out(metadata):
    detector = Detector(storing(metadata))
    with pytest.raises(ModelError, match="no-suggested"):
        detector.detect(portrait())
    assert len(detector.detect(portrait(), suggested=False)) == 1


def test_shrinking_keeps_boxes_and_sizes_in_the_images_own_pixels():
    large = np.asarray(Image.fromarray(portrait()).resize((600, 540)))
    sizes = {"min_size": (240, 240), "max_size": (330, 330)}
    assert iou(Detector(MODEL).detect(large, shrink=4.5, **sizes).boxes, FACE * 3).item() > 0.8


def test_a_box_is_corrected_about_its_centre():
    ((x, y, width, _),) = Detector(MODEL).detect(portrait()).boxes
    (box,) = Detector(MODEL).detect(portrait(), box_correction=(0.1, 0, 0.5, 1)).boxes
    assert box.tolist() == pytest.approx([x + 0.35 * width, y, width / 2, width], abs=0.5)


def test_suppression_ranks_by_score_and_its_curve_is_what_detect_gives(tmp_path):
    weak = Detector(cascadexml.load(MODEL).first_stages(8))
    found = weak.detect(portrait(), min_neighbors=0, merge="nms")
    assert len(found) > 3
    assert iou(found.boxes[:1], FACE).item() > 0.6
    assert found.confidence.tolist() == sorted(found.scores, reverse=True)

    image = LabelledImage(save(tmp_path / "a.png", portrait()), FACE * 1.0, np.empty((0, 4)))
    evaluation = evaluate(weak, [image], merge="nms")
    assert (evaluation.average_precision, evaluation.best.f1, len(evaluation.curve)) == (1, 1, 2)
    for least, tally in evaluation.curve.items():
        kept = weak.detect(portrait(), min_neighbors=0, merge="nms", min_score=least)
        assert len(kept) == tally.found + tally.false_detections


def test_windows_under_the_usual_size_weigh_less_by_the_cube_of_their_area():
    detector = Detector(
        storing(as_metadata(None, replace(OURS, min_score=None, usual_size=(400, 400))))
    )
    half, whole, unweighted = (
        detector.detect(portrait(), usual_size=(side, side)).scores[0] for side in (400, 200, 10)
    )
    assert half == pytest.approx(whole / 64, rel=1e-3) and whole < unweighted / 4
    assert detector.detect(portrait(), max_size=(150, 150)).scores[0] == unweighted


def test_evaluate_takes_the_class_from_the_model_and_knows_its_training_images(tmp_path):
    paths = [save(tmp_path / f"{shift}.png", portrait(shift)) for shift in (0, 1)]
    boxes = [(1, FACE[0].tolist()), (2, [0, 0, 30, 30])]
    labels = {
        "images": [{"id": id, "file_name": path.name} for id, path in enumerate(paths)],
        "categories": [{"id": 1, "name": "face"}, {"id": 2, "name": "flag"}],
        "annotations": [
            {"image_id": id, "category_id": kind, "bbox": box}
            for id in (0, 1)
            for kind, box in boxes
        ],
    }
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    model = tmp_path / "model.xml"
    storing(as_metadata(None, OURS, "face", [image_digest(paths[0])])).save(model)
    said = run("evaluate", model, "--labels", tmp_path / "labels.json").stdout
    assert "2 objects in 2 images" in said and "label face" in said
    assert "trained on 1 of these 2 images" in said
    assert "--shrink 2 --merge nms --min-score 2" in said


def test_a_last_threshold_is_that_of_a_changed_cascade_and_stays_with_its_stages():
    cascade = cascadexml.load(MODEL).first_stages(8)
    lower = float(cascade.stage_thresholds[-1]) - 1
    options = DetectOptions(merge="nms", last_threshold=lower)
    stored = replace(cascade, metadata=as_metadata(None, options))
    expected = Detector(cascade.with_last_threshold(lower)).detect(portrait(), merge="nms")
    assert Detector(stored).detect(portrait()) == expected
    assert Detector(cascade).detect(portrait(), merge="nms") != expected
    for changed in (stored.first_stages(7), stored.followed_by(stored)):
        assert Detector(changed).options() == DetectOptions()
