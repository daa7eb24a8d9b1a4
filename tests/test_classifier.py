import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from random_cascades import random_image

import cascadexml
from cascadexml import CascadeClassifier, ImageError, ModelError, ParameterError

IMAGE = random_image(0, (400, 300))


@pytest.fixture
def classifier(small_cascade):
    return CascadeClassifier(small_cascade)


@pytest.fixture
def two_threads():
    cascadexml.setNumThreads(2)
    yield
    cascadexml.setNumThreads(-1)


def boxes(classifier, image=IMAGE):
    return classifier.detectMultiScale(image, 1.2, 0).tolist()


def test_a_bad_path_empties_it_and_detecting_names_the_path_and_cause(classifier, tmp_path):
    (tmp_path / "page.xml").write_text("<!DOCTYPE html>")
    assert not classifier.empty()
    assert classifier.load(tmp_path / "page.xml") is False
    assert classifier.empty()
    for empty, message in (
        (classifier, r"page\.xml: is a web page"),
        (pickle.loads(pickle.dumps(classifier)), r"page\.xml: is a web page"),
        (CascadeClassifier("gone.xml"), r"gone\.xml: no such file"),
        (CascadeClassifier(), r"call load"),
    ):
        with pytest.raises(ModelError, match=message):
            empty.detectMultiScale(IMAGE)


def test_scores_come_without_asking_for_reject_levels(classifier):
    found, levels, scores = classifier.detectMultiScale3(IMAGE)
    assert len(found) == len(scores) > 0
    assert set(levels) == {2}


def test_none_is_not_an_image(classifier):
    with pytest.raises(ImageError, match="None"):
        classifier.detectMultiScale(None)


def test_a_huge_scale_factor_gives_the_first_level(classifier):
    assert set(classifier.detectMultiScale(IMAGE, 1e9, 0)[:, 2]) == {24}


@pytest.mark.parametrize(
    "arguments",
    [
        {"scaleFactor": 1},
        {"scaleFactor": 1.0000001},
        {"scaleFactor": float("nan")},
        {"scaleFactor": "1.1"},
        {"minNeighbors": 2.5},
        {"flags": (30, 30)},
        {"minSize": 30},
        {"maxSize": (30.5, 30)},
    ],
    ids=str,
)
def test_wrong_parameters_are_refused(classifier, arguments):
    with pytest.raises(ParameterError):
        classifier.detectMultiScale(IMAGE, **arguments)


@pytest.mark.parametrize(
    "arguments",
    [([1, 2, 3, 4], 1), ([[1, 2, 3]], 1), ([[0.5] * 4], 1), ([[2**40] * 4], 1), ([], 1, np.nan)],
    ids=str,
)
def test_wrong_rectangles_are_refused(arguments):
    with pytest.raises(ParameterError):
        cascadexml.groupRectangles(*arguments)


def test_a_failed_conversion_leaves_the_destination(small_cascade, tmp_path):
    source, target = tmp_path / "source.xml", tmp_path / "target.xml"
    target.write_text("mine")
    assert CascadeClassifier.convert(source, target) is False
    assert target.read_text() == "mine"
    small_cascade.save(source)
    assert CascadeClassifier().convert(source, target) is True
    assert cascadexml.load(target) == small_cascade


def test_one_classifier_serves_many_threads(classifier, two_threads):
    images = [random_image(seed, (200 + 31 * seed, 300 - 9 * seed), "noise") for seed in range(8)]
    expected = [boxes(classifier, image) for image in images]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda image: boxes(classifier, image), images * 4)) == expected * 4


def test_a_pickled_classifier_needs_no_file(small_cascade, tmp_path):
    small_cascade.save(tmp_path / "model.xml")
    classifier = CascadeClassifier(tmp_path / "model.xml")
    expected = boxes(classifier)
    (tmp_path / "model.xml").unlink()
    assert boxes(pickle.loads(pickle.dumps(classifier))) == expected


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_used_classifier_works_after_fork(classifier, two_threads):
    expected = boxes(classifier)

    def child():
        assert boxes(classifier) == expected

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(60)
    assert process.exitcode == 0


def test_a_file_is_parsed_once_until_it_changes(tmp_path, small_cascade):
    path = tmp_path / "model.xml"
    small_cascade.save(path)
    assert CascadeClassifier(path).cascade is CascadeClassifier(path).cascade
    small_cascade.first_stages(1).save(path)
    assert CascadeClassifier(path).cascade.stage_count == 1


def test_raw_windows_that_come_in_several_pieces_are_whole(small_cascade):
    grey = np.random.default_rng(0).integers(0, 256, (700, 900), np.uint8)
    raw = cascadexml.Detector(small_cascade).raw_windows(grey)
    assert len(raw) > 100_000
    classifier = cascadexml.CascadeClassifier(small_cascade)
    boxes, _, scores = classifier.detectMultiScale3(grey, minNeighbors=0)
    assert np.array_equal(boxes[:, :2], raw.boxes[:, :2])  # their sizes may be clipped
    assert np.array_equal(scores, raw.scores)
    same_boxes, counts = classifier.detectMultiScale2(grey, minNeighbors=0)
    assert counts.tolist() == [1] * len(raw)
    for each in (same_boxes, classifier.detectMultiScale(grey, minNeighbors=0)):
        assert np.array_equal(each, boxes)
