"""What the first recipe takes from the objects themselves: their polarity, and the window."""

import numpy as np
import pytest
from cascadexml.trainer import DataOptions, load_training_data
from cascadexml.trainer.dataset.inputs import read_inputs
from cascadexml.trainer.dataset.objects import Objects
from cascadexml.trainer.rounds.recipe import fitted_window
from cascadexml.trainer.rounds.symmetry import symmetries_of
from label_files import save, write
from labelled_scenes import arrow

COUNT = 64


def objects_of(folder, tiles):
    """The tiles in a row on grey, each with its label."""
    side = len(tiles[0])
    noise = np.random.default_rng(0).normal(0, 2, (len(tiles), side, side))
    framed = np.pad((tiles + noise).clip(0, 255), ((0, 0), (8, 8), (8, 8)), constant_values=128)
    save(folder / "row.png", np.hstack(list(framed)).astype(np.uint8))
    boxes = (f"{8 + number * (side + 16)} 8 {side} {side}" for number in range(len(tiles)))
    labels = write(folder / "boxes.txt", f"row.png {len(tiles)} {' '.join(boxes)}")
    return Objects.of(read_inputs(labels, None, DataOptions(), "haar").shown)


def arrows(side=32):
    random = np.random.default_rng(0)
    return np.array([arrow(side, random) for _ in range(COUNT)])


def blobs(side):
    ramp = np.linspace(-1.5, 1.5, side)
    return np.array([200 - 150 * np.exp(-(ramp**2) - ramp[:, None] ** 2)] * COUNT)


def test_copies_are_inverted_only_if_some_objects_are(tmp_path):
    tiles = arrows()
    tiles[0] = 255 - tiles[0]
    assert symmetries_of(objects_of(tmp_path, tiles)).inverted == 0  # one may be a wrong label
    tiles[1:4] = 255 - tiles[1:4]
    assert symmetries_of(objects_of(tmp_path, tiles)).inverted == pytest.approx(2 * 4 / COUNT, 0.1)


def test_the_share_that_is_asked_for_is_inverted_but_no_original():
    options = DataOptions(augment=9, inverted=0.5, shuffle=False)
    data = load_training_data(arrows(), [np.zeros((200, 200), np.uint8)], options)
    is_inverted = (data.positives[:, 16, 16] < 128).reshape(COUNT, 10)
    assert not is_inverted[:, 0].any() and 0.4 < is_inverted[:, 1:].mean() < 0.6


def test_the_window_follows_the_detail_towards_half_the_objects_size(tmp_path):
    random = np.random.default_rng(0)
    sides = {
        (name, side): fitted_window(objects_of(tmp_path, tiles), (28, 28))[0]
        for side in (36, 80)
        for name, tiles in (
            ("smooth", blobs(side)),
            ("detailed", random.uniform(0, 255, (COUNT, side, side))),
        )
    }
    assert sides == {
        ("smooth", 36): 18,
        ("detailed", 36): 28,
        ("smooth", 80): 28,
        ("detailed", 80): 40,
    }


def test_a_hog_window_does_not_shrink_since_its_scan_would_step_over_objects(tmp_path):
    assert fitted_window(objects_of(tmp_path, blobs(48)), (40, 40), "hog") == (40, 40)
