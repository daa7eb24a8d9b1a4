"""Views of people without their heads.

Clothes and hands give more false detections than other things do, and the backgrounds show none.
"""

import numpy as np
from cascadexml.trainer.dataset.warping import box_transforms, warp
from numpy.typing import NDArray

from benchmarks.corpus import corpus_folder
from cascadexml.formats.labels import LabelledImage, read_labels
from cascadexml.images import read_grey

SIDE = 224
_HEAD = 0.22  # of a person's height
_VIEW_SIZES = 0.55, 1.1  # the same


def bodies(count: int, held_out: bool) -> NDArray[np.uint8]:
    """From the pedestrians' training split: one image in four, or else the other three."""
    labelled = read_labels(corpus_folder() / "labelled/pedestrians", None, "train").images
    images = [each for index, each in enumerate(labelled) if (index % 4 == 3) == held_out]
    people = [(grey, box) for each in images for grey in [_headless(each)] for box in each.boxes]
    views, random = np.empty((count, SIDE, SIDE), np.uint8), np.random.default_rng(0)
    for number in range(count):
        grey, (x, y, width, height) = people[number % len(people)]
        side = height * random.uniform(*_VIEW_SIZES)
        middle = y + height * random.uniform(0.5, 0.7)
        box = np.array([[x + (width - side) / 2, middle - side / 2, side, side]])
        angle = random.uniform(-np.pi / 4, np.pi / 4)
        warp(grey, box_transforms(box, (SIDE, SIDE), angle), views[number : number + 1])
        views[number] = np.rint(255 * (views[number] / 255) ** np.exp(random.uniform(-0.5, 0.5)))
    return views


def _headless(image: LabelledImage) -> NDArray[np.uint8]:
    grey = read_grey(image.path).copy()
    for x, y, width, height in image.boxes.astype(int):
        head = grey[y : y + round(_HEAD * height), x : x + width]
        head[:] = head.mean()
    return grey
