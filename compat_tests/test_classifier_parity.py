"""The drop-in has cv2's names, arguments and return shapes."""

import re
from itertools import product

import cv2
import numpy as np
import pytest
import skimage.data
from judge import rows
from random_cascades import random_cascade

import cascadexml
from cascadexml.diff import opencv_on_one_thread
from cascadexml.engine import families
from cascadexml.engine.jit.decorators import read_only

FACE = skimage.data.astronaut()[40:200, 140:310, ::-1]
BGRA = np.dstack([FACE, FACE[..., 0]])
READ_ONLY = read_only(FACE), read_only(FACE[..., 1])
FLAT = np.zeros((60, 60), np.uint8)


def face_classifier(module):
    return module.CascadeClassifier(module.data.haarcascades + "haarcascade_frontalface_alt.xml")


def shape_of(result):
    if isinstance(result, tuple):
        return tuple(map(shape_of, result))
    return type(result), result.dtype, result.shape, result.flags.writeable


def test_one_classifier_follows_changes_of_size_and_options():
    """There are more searches than it remembers, and each shares all but one thing with another."""
    ours, theirs = face_classifier(cascadexml), face_classifier(cv2)
    sizes = product(range(60, 70), (60, 61))
    searches = list(
        product(sizes, (1.1, 1.3), (None, (36, 36)), (None, (33, 33), (40, 40), (50, 50)))
    )
    small, counts = cv2.resize(FACE, (70, 70)), set()
    assert len(searches) > families._KEPT_ROUTES
    with opencv_on_one_thread():
        for (height, width), factor, least, most in searches + searches[-40:]:
            arguments = small[:height, :width], factor, 0, 0, least, most
            found = rows(*ours.detectMultiScale2(*arguments))
            assert found == rows(*theirs.detectMultiScale2(*arguments))
            counts.add(len(found))
    assert len(counts) > 5


def test_every_name_is_there():
    methods = [name for name in dir(cv2.CascadeClassifier) if not name.startswith("_")]
    assert all(hasattr(cascadexml.CascadeClassifier, name) for name in methods)
    constants = {name: value for name, value in vars(cv2).items() if name.startswith("CASCADE_")}
    assert constants == {name: getattr(cascadexml, name) for name in constants} != {}


@pytest.mark.parametrize("method", ["detectMultiScale", "detectMultiScale2", "detectMultiScale3"])
def test_arguments_have_cv2_s_names_and_positions(method):
    signature = getattr(cv2.CascadeClassifier, method).__doc__.split("->")[0]
    code = getattr(cascadexml.CascadeClassifier, method).__code__
    assert list(code.co_varnames[1 : code.co_argcount]) == re.findall(r"\w+", signature)[1:]


@pytest.mark.parametrize(
    "image",
    [
        FACE,
        FACE[::2, ::2, 1],
        BGRA,
        *READ_ONLY,
        FACE.view(np.recarray),
        cv2.UMat(FACE.copy()),
        FLAT,
        FLAT[:5],
        FLAT[:0],
    ],
    ids=[
        "bgr",
        "strided",
        "bgra",
        "read-only bgr",
        "read-only grey",
        "subclass",
        "umat",
        "flat",
        "tiny",
        "empty",
    ],
)
@pytest.mark.parametrize(
    "arguments",
    [
        (None, None, None, None, None),
        (1.2, 0, cv2.CASCADE_FIND_BIGGEST_OBJECT, [30, 30], (0, 0)),
        (np.float32(1.3), np.int64(-1), 0, np.array([-5, -5]), (100, 100)),
        (2, 1, 0, (500, 500), (-1, -1)),
    ],
    ids=["defaults", "raw", "numpy", "out of range"],
)
def test_results_have_cv2_s_shapes_and_values(image, arguments):
    def run(module):
        classifier = face_classifier(module)
        results = (
            (classifier.detectMultiScale(image, *arguments),),
            classifier.detectMultiScale2(image, *arguments),
            classifier.detectMultiScale3(image, *arguments, True),
        )
        return shape_of(results), [rows(*result) for result in results]

    with opencv_on_one_thread():
        assert run(cascadexml) == run(cv2)


@pytest.mark.parametrize(
    ("feature_type", "old_layout"), [("haar", False), ("haar", True), ("lbp", False)]
)
def test_questions_about_the_model(feature_type, old_layout, tmp_path):
    path = str(tmp_path / "model.xml")
    random_cascade(0, feature_type, (30, 12)).save(path, old_layout)

    def answers(classifier):
        loading = [classifier.empty(), classifier.load(filename=path), classifier.empty()]
        kind = [classifier.getFeatureType(), classifier.isOldFormatCascade()]
        size = classifier.getOriginalWindowSize()
        return loading, kind, size, classifier.load(path + "x"), classifier.empty()

    assert answers(cascadexml.CascadeClassifier()) == answers(cv2.CascadeClassifier())


@pytest.mark.parametrize("feature_type", ["haar", "lbp"])
def test_reading_a_file_node(feature_type):
    cascade = random_cascade(0, feature_type, most_nodes=3, tilted=True, numbers="extreme")
    storage = cv2.FileStorage(cascade.to_xml().decode(), cv2.FILE_STORAGE_MEMORY)
    classifier = cascadexml.CascadeClassifier()
    assert classifier.read(storage.getFirstTopLevelNode()) is True
    assert classifier.cascade == cascade
    assert classifier.read(storage.getNode("missing")) is False
    assert classifier.empty()


@pytest.mark.parametrize("suffix", ["yml", "json"])
def test_yaml_and_json_are_read_by_name_and_from_a_node(suffix, small_cascade, tmp_path):
    small_cascade.save(tmp_path / "old.xml", old_layout=True)
    path = str(tmp_path / f"model.{suffix}")
    assert cv2.CascadeClassifier.convert(str(tmp_path / "old.xml"), path)
    assert cascadexml.load(path) == small_cascade
    storage, classifier = cv2.FileStorage(path, 0), cascadexml.CascadeClassifier()
    assert classifier.read(storage.getFirstTopLevelNode())
    assert classifier.cascade == small_cascade


@pytest.mark.parametrize("eps", [0, 0.05, 0.2, 0.5, 1.3, None])
def test_grouping_random_rectangles(eps):
    random = np.random.default_rng(0)
    for _ in range(60):
        centres = random.integers((-50, -50, 0, 0), (200, 200, 90, 90), (random.integers(1, 15), 4))
        chosen = random.choice(centres, random.integers(0, 200))
        spread = random.choice([1, 3, 12])
        boxes = (chosen + random.integers(-spread, spread, chosen.shape)).tolist()
        threshold = int(random.integers(-1, 5))
        ours, theirs = (each.groupRectangles(boxes, threshold, eps) for each in (cascadexml, cv2))
        assert (shape_of(ours), rows(*ours)) == (shape_of(theirs), rows(*theirs))


def test_thread_counts():
    for count in (3, 1, 0):
        for module in (cv2, cascadexml):
            module.setNumThreads(count)
        ours, theirs = cascadexml.getNumThreads(), cv2.getNumThreads()
        for module in (cv2, cascadexml):
            module.setNumThreads(-1)
        assert ours == theirs
