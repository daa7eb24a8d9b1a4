"""Images to mine besides the backgrounds as they are, which a long sum would learn by heart."""

from pathlib import Path

import numpy as np
from cascadexml.trainer.dataset.warping import box_transforms, warp
from cascadexml.trainer.mining.background import Background
from numpy.typing import NDArray
from PIL import Image

from benchmarks.corpus import corpus_folder
from cascadexml.formats.labels import LabelledImage, read_labels
from cascadexml.images import read_grey

from .face_samples import TILE, fair_faces

SIDE = 224
_HEAD = 0.22  # of a person's height
_VIEW_SIZES = 0.55, 1.1  # the same
_CROWDS, _CROWD_ROWS, _CROWD_ZOOM = 200, 8, 1.5
_MOST_TURN, _MOST_STRETCH, _MOST_GAMMA = 0.5, 0.25, 0.5  # radians, and two natural logarithms


def distorted(path: Path, random: np.random.Generator) -> NDArray[np.uint8]:
    """The middle of a background, turned, stretched and relit."""
    grey = read_grey(path)
    size = np.array(grey.shape[::-1])
    shown = 0.85 * size * np.exp(random.uniform(-_MOST_STRETCH, _MOST_STRETCH, 2))
    box, view = np.r_[(size - shown) / 2, shown][None], np.empty((1, *grey.shape), np.uint8)
    warp(grey, box_transforms(box, tuple(size), random.uniform(-_MOST_TURN, _MOST_TURN)), view)
    return _relit(view[0], random)


def _relit(grey: NDArray[np.uint8], random: np.random.Generator) -> NDArray[np.uint8]:
    gamma = np.exp(random.uniform(-_MOST_GAMMA, _MOST_GAMMA))
    return np.asarray(np.rint(255 * np.linspace(0, 1, 256) ** gamma).astype(np.uint8)[grey])


def bodies(count: int, held_out: bool) -> NDArray[np.uint8]:
    """Views of people without their heads. No background shows clothes and hands.

    They are from the pedestrians' training split: one image in four, or else the other three.
    """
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
        views[number] = _relit(views[number], random)
    return views


def _headless(image: LabelledImage) -> NDArray[np.uint8]:
    grey = read_grey(image.path).copy()
    for x, y, width, height in image.boxes.astype(int):
        head = grey[y : y + round(_HEAD * height), x : x + width]
        head[:] = head.mean()
    return grey


def crowds() -> list[Background]:
    """Faces side by side, for negatives that show eyes, chins and hair. No background does."""
    faces, count = fair_faces(held_out=False), _CROWD_ROWS**2
    corners = np.indices((_CROWD_ROWS, _CROWD_ROWS))[::-1].reshape(2, -1).T * TILE
    side = round(_CROWD_ROWS * TILE * _CROWD_ZOOM)
    crowds = []
    for chosen in np.arange(_CROWDS * count).reshape(_CROWDS, count):
        rows = faces.crops[chosen].reshape(_CROWD_ROWS, _CROWD_ROWS, TILE, TILE)
        picture = Image.fromarray(np.hstack(list(np.hstack(list(rows)))))
        grey = np.asarray(picture.resize((side, side), Image.Resampling.BICUBIC))
        boxes = (faces.boxes[chosen] + np.pad(corners, ((0, 0), (0, 2)))) * _CROWD_ZOOM
        crowds.append(Background(grey, (side, side), boxes, max_overlap=0.25))
    return crowds
