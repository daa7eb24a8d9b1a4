"""The 17 stock models give exactly cv2's results."""

from pathlib import Path

import cv2
import numpy as np
import pytest
import skimage.data
from judge import assert_same_results

import cascadexml

STOCK = sorted(Path(cascadexml.data.haarcascades).glob("*.xml"))
EACH_MODEL = pytest.mark.parametrize("path", STOCK, ids=lambda path: path.stem)
PORTRAIT = np.ascontiguousarray(skimage.data.astronaut()[:300, 90:380, ::-1])
PHOTOS = [
    PORTRAIT,
    skimage.data.camera()[40:340, 100:400],
    skimage.data.chelsea()[:260, :380, ::-1],
]


def random_case(random):
    """A photo at a random size, with random parameters."""
    photo = PHOTOS[random.integers(len(PHOTOS))]
    image = cv2.resize(photo, random.integers(15, 220, 2).tolist(), interpolation=cv2.INTER_AREA)
    parameters = {
        "scaleFactor": random.choice([random.uniform(1.03, 1.6), 1.1, 1.25, 2.0]),
        "minNeighbors": int(random.integers(1, 6)),
    }
    for name, largest in (("minSize", 90), ("maxSize", 200)):
        if random.random() < 0.4:
            parameters[name] = tuple(random.integers(0, largest, 2).tolist())
    return image, parameters


@EACH_MODEL
def test_the_bundled_file_is_opencv_s(path):
    assert path.read_bytes() == Path(cv2.data.haarcascades, path.name).read_bytes()


@EACH_MODEL
def test_whole_models_on_photos(path):
    for photo in PHOTOS:
        assert_same_results(path, photo, scaleFactor=1.2)


def test_the_face_models_find_the_face():
    for path in STOCK:
        if "frontalface" in path.name:
            assert assert_same_results(path, PORTRAIT) > 3


@EACH_MODEL
def test_random_sizes_parameters_and_numbers_of_stages(path, tmp_path):
    random = np.random.default_rng(STOCK.index(path))
    cascade, cut, windows = cascadexml.load(path), tmp_path / "cut.xml", 0
    for stages in (1, 2, 3, 5, 8, 12):
        cascade.first_stages(stages).save(cut)
        image, parameters = random_case(random)
        windows += assert_same_results(cut, image, **parameters)
    image, parameters = random_case(random)
    assert_same_results(path, image, **parameters)
    assert windows > 0
