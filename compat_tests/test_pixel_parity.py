"""Resizing and grey conversion, at the sizes where their loads meet an image's edges."""

import cv2
import numpy as np
import pytest

from cascadexml.engine.image.grey import to_grey
from cascadexml.engine.image.resize import resize
from cascadexml.engine.image.shrink import shrink
from cascadexml.model.families import FAMILIES


@pytest.mark.parametrize(
    "scale", [0.3, 1, 1.37, 1.99, 2, 2.01, 2.34, 4.66, 4.67, 6.99, 7, 13.9, 14, 20.6, 31, 40, 62]
)
def test_resizing_equals_cv2s(scale):
    random = np.random.default_rng(0)
    for width in [*range(1, 68), 257, 1000, 2801]:
        grey = random.choice(np.array([0, 1, 127, 128, 254, 255], np.uint8), (45, width))
        size = max(round(width / scale), 1), max(round(45 / scale), 1)
        expected = cv2.resize(grey, size, interpolation=cv2.INTER_LINEAR_EXACT)
        assert np.array_equal(resize(grey, size), expected), width


@pytest.mark.parametrize("channels", [3, 4])
def test_grey_equals_cv2s(channels):
    random = np.random.default_rng(0)
    for width in [*range(1, 70), 5003, 600_001]:
        image = random.integers(0, 256, (1 + width % 3, width, channels), np.uint8)
        image[0, 0] = 255
        assert np.array_equal(to_grey(image), cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)), width


def test_every_colour_has_cv2s_grey_and_that_of_each_familys_weights():
    colours = np.arange(2**24, dtype="<u4").view(np.uint8).reshape(4096, 4096, 4)
    assert np.array_equal(to_grey(colours), cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY))
    for weights in {family.grey_weights for family in FAMILIES.values()}:
        sums = sum(
            colours[..., place] * np.array([each], np.int32) for place, each in enumerate(weights)
        )
        assert np.array_equal(to_grey(colours, weights), (sums + 2**14) >> 15)


@pytest.mark.parametrize("factor", [1.07, 1.5, 2, 3, 4.4])
def test_the_smooth_shrink_is_within_a_level_of_inter_area(factor):
    """cv2's classifier has no such step, so this is no claim of parity."""
    grey = np.random.default_rng(0).integers(0, 256, (96, 131), np.uint8)
    shrunk = shrink(grey, factor)
    expected = cv2.resize(grey, shrunk.shape[::-1], interpolation=cv2.INTER_AREA)
    assert np.abs(shrunk.astype(int) - expected).max() <= 1
