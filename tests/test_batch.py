import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from photos import MODEL, portrait, save
from PIL import Image

from cascadexml import Detector, ImageError, ParameterError


@pytest.fixture(scope="module")
def detector():
    return Detector(MODEL)


def test_paths_arrays_and_pil_images_give_detects_results_in_order(detector, tmp_path):
    images = [
        save(tmp_path / "a.png", portrait(0)),
        portrait(20),
        Image.fromarray(portrait(40)[..., 1]),
        str(save(tmp_path / "b.png", portrait(60))),
    ]
    expected = [detector.detect(image, min_neighbors=5) for image in images]
    assert len({found.boxes.tobytes() for found in expected}) == 4
    assert list(detector.detect_many(iter(images), min_neighbors=5)) == expected
    with ThreadPoolExecutor(3) as pool:
        assert list(detector.detect_many(images, executor=pool, min_neighbors=5)) == expected


def test_a_long_list_shares_tasks_and_keeps_each_images_place(detector, tmp_path):
    class Counting(ThreadPoolExecutor):
        tasks = 0

        def submit(self, *arguments):
            self.tasks += 1
            return super().submit(*arguments)

    blank = save(tmp_path / "blank.png", np.zeros((30, 30, 3), np.uint8))
    paths = [blank] * 33 + [tmp_path / "absent.png", save(tmp_path / "face.png", portrait())]
    with Counting(1) as pool:
        *blanks, absent, face = detector.detect_many(paths, executor=pool, on_error="yield")
    assert pool.tasks == 9
    assert (list(map(len, blanks)), type(absent), len(face)) == ([0] * 33, ImageError, 1)


def test_a_source_may_reuse_its_buffer(detector):
    frames = [portrait(shift)[..., 1] for shift in range(0, 60, 5)]

    def reusing():
        buffer = np.empty(frames[0].shape, np.uint8)
        for frame in frames:
            buffer[:] = frame
            yield buffer

    with ThreadPoolExecutor(2) as pool:
        found = list(detector.detect_many(reusing(), executor=pool))
    assert found == [detector.detect(frame) for frame in frames]


def test_an_endless_source_streams(detector):
    results = detector.detect_many(itertools.repeat(portrait()))
    assert [len(found) for found in itertools.islice(results, 3)] == [1, 1, 1]


def test_an_unreadable_image_raises_at_its_turn(detector, tmp_path):
    results = detector.detect_many([portrait(), tmp_path / "absent.png", portrait()])
    assert len(next(results)) == 1
    with pytest.raises(ImageError, match=r"absent\.png"):
        next(results)


def test_unreadable_images_can_be_yielded_in_place(detector, tmp_path):
    images = [None, tmp_path / "absent.png", portrait()]
    first, second, third = detector.detect_many(images, on_error="yield")
    assert isinstance(first, ImageError)
    assert isinstance(second, ImageError)
    assert third == detector.detect(portrait())


@pytest.mark.parametrize("one", ["photos", portrait(), portrait()[..., 0], Image.new("L", (9, 9))])
def test_one_image_is_not_taken_for_many(detector, one):
    with pytest.raises(ParameterError, match="iterable of images"):
        detector.detect_many(one)


def test_a_stack_of_grey_frames_is_many(detector):
    stack = np.stack([portrait()[..., 1]] * 2)
    assert [len(found) for found in detector.detect_many(stack)] == [1, 1]
