"""The paper's scanning, voting, and mirrored, turned and padded search."""

from dataclasses import replace

import numpy as np
import pytest
import skimage.data
from PIL import Image
from random_cascades import random_cascade, random_image

import cascadexml
from cascadexml.detector.views import equalize
from cascadexml.engine.exact.scaled_features import scale_features
from cascadexml.engine.grouping.overlapping import merge_overlapping
from cascadexml.errors import ParameterError
from cascadexml.images import read_grey
from cascadexml.overlap import iou

FACE = np.array([[177, 66, 95, 95]])


@pytest.fixture(scope="module")
def photo():
    return read_grey(skimage.data.astronaut()[:256, :384, ::-1])


@pytest.fixture(scope="module")
def detector():
    return cascadexml.Detector("frontalface_alt")


def finds(detections, box):
    return bool(len(detections)) and iou(detections.boxes, np.array(box).reshape(1, 4)).max() > 0.6


def rows(detections):
    return set(zip(map(tuple, detections.boxes.tolist()), detections.scores, strict=True))


def test_detections_are_sorted_and_keep_their_shapes_when_empty(photo, small_cascade, detector):
    found = cascadexml.Detector(small_cascade).detect(photo, min_neighbors=1, max_size=(30, 30))
    keys = list(zip(-found.neighbors, -found.scores, strict=True))
    assert len(keys) > 5
    assert keys == sorted(keys)
    for options in ({}, {"scale_features": True}, {"mirror": True, "padding": 0.1, "delta": 1}):
        nothing = detector.detect(np.zeros((10, 30), np.uint8), **options)
        assert (nothing.boxes.shape, nothing.neighbors.shape) == ((0, 4), (0,))


@pytest.mark.parametrize("kind", [{}, {"tilted": True, "most_nodes": 3}, {"feature_type": "lbp"}])
def test_at_scale_one_scaled_features_give_the_default_verdicts(kind):
    cascade, grey = random_cascade(1, **kind), random_image(1, (150, 100))
    options = {"min_neighbors": 0, "max_size": cascade.window}
    detector = cascadexml.Detector(cascade)
    by_features = rows(detector.detect(grey, scale_features=True, **options))
    assert by_features == rows(detector.detect(grey, delta=1, **options))
    assert by_features > rows(detector.detect(grey, **options)) > set()


@pytest.mark.parametrize("name", ["frontalface_default", "frontalcatface_extended", "smile"])
@pytest.mark.parametrize("scale", [1.04, 1.25, 1.5, 1.953, 7.3])
def test_scaled_features_stay_in_the_window_and_keep_their_area_ratios(name, scale):
    cascade = cascadexml.load(name)
    (width, height), rectangles, weights = scale_features(cascade, scale)
    x, y, w, h = np.moveaxis(rectangles, -1, 0)
    tilted = cascade.tilted[:, None]
    assert ((x - h * tilted >= 0) & (x + w <= width)).all()
    assert ((y >= 0) & (y + h + w * tilted <= height)).all()
    before = cascade.weights * cascade.rectangles[..., 2:].prod(axis=-1)
    growth = (width - 2) * (height - 2) / np.prod(np.array(cascade.window) - 2)
    assert weights * w * h == pytest.approx(before * growth, rel=1e-5)


def test_scaled_features_find_a_face_too_large_for_32_bit_sums(photo, detector):
    large = np.asarray(Image.fromarray(photo).resize((384 * 5, 256 * 5), Image.Resampling.BICUBIC))
    assert finds(detector.detect(large, min_size=(300, 300), scale_features=True), FACE * 5)


@pytest.mark.parametrize("scale_features", [True, False])
def test_the_papers_step_visits_its_grid_and_skips_nothing(scale_features):
    cascade = random_cascade(0, "lbp", (6, 6))
    passing_all = replace(cascade, stage_thresholds=np.full(cascade.stage_count, -1e9, np.float32))
    sizes = {"min_size": (12, 12), "max_size": (12, 12), "scale_features": scale_features}
    found = cascadexml.Detector(passing_all).detect(
        random_image(0, (48, 12)), 2, 0, delta=2, **sizes
    )
    assert sorted(found.boxes[:, 0]) == list(range(0, 37, 4))


def test_overlapping_boxes_merge_into_their_mean_corners():
    chain = [[0, 0, 10, 10], [9, 9, 11, 11], [18, 18, 12, 12]]
    touching = [30, 18, 5, 5]
    boxes, counts, scores = merge_overlapping(np.array([*chain, touching]), 0, np.arange(4.0))
    assert boxes.tolist() == [[9, 9, 11, 11], touching]
    assert (counts.tolist(), scores.tolist()) == ([3, 1], [2, 3])


def test_the_papers_whole_method_finds_the_face(photo, detector):
    found = detector.detect(photo, 1.25, 0, scale_features=True, delta=1.5, merge="overlap")
    assert iou(found.boxes[:1], FACE).item() > 0.6


def test_a_majority_of_cascades_must_agree(photo, detector):
    eyes = cascadexml.Detector("eye").detect(photo)
    voters = ["frontalface_default", "frontalface_alt", "eye"]
    assert len(eyes)
    assert iou(cascadexml.Detector(voters).detect(photo).boxes, FACE).item() > 0.8
    assert len(cascadexml.Detector(voters, votes=3).detect(photo)) == 0
    anyone = cascadexml.Detector(voters, votes=1).detect(photo)
    assert finds(anyone, FACE) and finds(anyone, eyes.boxes[0])


def test_a_voter_that_finds_nothing_counts_against(photo):
    assert len(cascadexml.Detector(["frontalface_alt", "russian_plate_number"]).detect(photo)) == 0


@pytest.mark.parametrize("angle", [-50, 45, 90])
def test_a_turned_face_is_found_in_the_right_place(photo, detector, angle):
    turned = np.asarray(
        Image.fromarray(photo).rotate(angle, center=(224, 113), translate=(-40, 20))
    )
    place = FACE + np.array([-40, 20, 0, 0])
    assert not finds(detector.detect(turned), place)
    assert not finds(detector.detect(turned, angles=[-angle]), place)
    assert finds(detector.detect(turned, angles=[angle]), place)


def test_mirrored_search_finds_what_faces_the_other_way(photo):
    detector = cascadexml.Detector("lefteye_2splits")
    left_eye, right_eye = [234, 84, 28, 28], [188, 82, 30, 30]
    one_way = detector.detect(photo, min_neighbors=20)
    assert finds(one_way, left_eye) and not finds(one_way, right_eye)
    both_ways = detector.detect(photo, min_neighbors=20, mirror=True)
    assert len(both_ways) == 2
    assert finds(both_ways, left_eye) and finds(both_ways, right_eye)


@pytest.mark.parametrize("options", [{}, {"merge": "nms"}, {"padding": 0.3, "mirror": True}])
def test_a_face_too_dim_for_the_contrast_test_is_found_in_the_equalised_image(
    photo, detector, options
):
    dim = photo // 8
    assert not finds(detector.detect(dim, **options), FACE)
    assert finds(detector.detect(dim, equalized=True, **options), FACE)


def test_padding_does_not_change_how_an_image_is_equalised(photo):
    size = photo.shape[::-1]
    assert np.array_equal(equalize(np.pad(photo, 40), size)[40:-40, 40:-40], equalize(photo, size))


def test_a_face_cut_by_the_edge_is_found_with_padding(photo, detector):
    cut, visible = photo[:, 197:], [0, 66, 75, 95]
    assert not finds(detector.detect(cut), visible)
    assert finds(detector.detect(cut, padding=0.3), visible)


@pytest.mark.parametrize(
    "options",
    [
        {"scale_factor": 1},
        {"scale_factor": 1.0000001},
        {"scale_factor": float("nan")},
        {"min_neighbors": 1.5},
        {"min_size": 30},
        {"max_size": (30.5, 2)},
        {"angles": 30},
        {"padding": 20},
        {"delta": 0},
        {"merge": "mean"},
        {"mirror": "no"},
        {"mirror": np.ones(2)},
        {"min_size": (1, 2, 3)},
        {"angles": "30"},
    ],
)
def test_bad_parameters_are_refused_by_name(photo, detector, options):
    with pytest.raises(ParameterError, match=next(iter(options)).replace("_", ".")):
        detector.detect(photo, **options)


def test_a_misspelt_option_gets_a_suggestion(photo, detector):
    with pytest.raises(ParameterError, match="no option miror; did you mean mirror"):
        detector.detect(photo, miror=True)


def test_a_batch_checks_its_options_before_it_is_iterated(detector):
    with pytest.raises(ParameterError, match="scale_factor"):
        detector.detect_many([], scale_factor=0.5)


@pytest.mark.parametrize("sizes", [{}, {"min_size": (50, 50)}, {"max_size": (5, 5)}])
def test_padding_searches_each_size_once_and_reaches_past_every_edge(sizes):
    cascade = random_cascade(0, "lbp", (12, 9))
    passing_all = replace(cascade, stage_thresholds=np.full(cascade.stage_count, -1e9, np.float32))
    detector, grey = cascadexml.Detector(passing_all), random_image(0, (150, 120))
    plain, padded = (detector.raw_windows(grey, 1.2, padding=p, **sizes).boxes for p in (0, 0.3))
    assert len(np.unique(padded, axis=0)) == len(padded)
    for width in np.unique(plain[:, 2])[: -1 if not sizes.get("max_size") else None]:
        boxes = padded[padded[:, 2] == width]
        beyond = [
            *-boxes[:, :2].min(axis=0),
            *(boxes[:, :2] + boxes[:, 2:] - (150, 120)).max(axis=0),
        ]
        shares = np.array(beyond) / np.tile(boxes[0, 2:], 2)
        assert (shares > 0.05).all() and (shares < 0.42).all()
