"""Score cascades on held-out faces and held-out backgrounds, never on a test set.

python -m recipes.face_validation CASCADE...

Detections are ranked by their neighbours, as an OpenCV program has them.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import cascadexml
from benchmarks.faces import backgrounds
from cascadexml import Cascade
from cascadexml.detections import group
from cascadexml.images import read_grey
from cascadexml.inspection import count_work
from cascadexml.overlap import FALSE_ALARM, match_boxes

from .face_negatives import bodies
from .face_samples import (
    FRONTAL_YAW,
    TILE,
    TURNED_YAW,
    Variation,
    fair_faces,
    small_faces,
    varied,
)

# In all the scenes, which are about as large as the FDDB photos that are reported at 20 and 100
# false detections. Scores are means over these limits.
FALSE_DETECTIONS = (8, 16, 32, 80)
_BODIES = 300  # views of people, which are there for their false detections
_CELL = 100  # each pasted face has a square of its own
_FACES_PER_KIND = 3  # in a scene
_SMALL_SIDES, _LARGE_SIDES = (17, 50), (36, 90)
_VARIATION = Variation(shift=0, scale=0.01, angle=9, light=0.6, blurred=0.1)
_TILE_PADDING = 10
_POSES = ("frontal", "half turned", "turned")


class Scene(NamedTuple):
    grey: NDArray[np.uint8]
    boxes: NDArray[np.int64]
    is_small: NDArray[np.bool_]


@dataclass(frozen=True)
class Scores:
    """Percentages of faces found."""

    small: float  # the older frontal crops, pasted into scenes
    large: float  # FairFace's in every pose, pasted too
    groups: dict[str, float]  # FairFace's frontal faces, each alone in its tile
    poses: dict[str, float]  # the same for all its faces

    @property
    def overall(self) -> float:
        return (self.small + self.large + min(self.groups.values())) / 3

    def __str__(self) -> str:
        poses = ", ".join(f"{name} {rate:.1f}" for name, rate in self.poses.items())
        return (
            f"overall {self.overall:.1f}: small {self.small:.1f}, large {self.large:.1f}, groups "
            f"{min(self.groups.values()):.1f} to {max(self.groups.values()):.1f}, {poses}"
        )


@cache
def scenes() -> list[Scene]:
    random = np.random.default_rng(0)
    pasted = [_scene(read_grey(path).copy(), random) for path in backgrounds(unused=True)]
    no_faces = np.zeros((0, 4), np.int64), np.zeros(0, bool)
    return pasted + [Scene(view, *no_faces) for view in bodies(_BODIES, held_out=True)]


def _scene(grey: NDArray[np.uint8], random: np.random.Generator) -> Scene:
    cells = np.argwhere(np.ones((grey.shape[0] // _CELL, grey.shape[1] // _CELL)))
    cells = random.permutation(cells)[: 2 * _FACES_PER_KIND, ::-1] * _CELL
    is_small = np.arange(len(cells)) % 2 == 0
    boxes = np.zeros((len(cells), 4), np.int64)
    for cell, small, box in zip(cells, is_small, boxes, strict=True):
        source = (small_faces if small else fair_faces)(held_out=True)
        chosen = random.choice(len(source.crops), 1, p=1 / source.copies / sum(1 / source.copies))
        box[2:] = side = int(
            np.exp(random.uniform(*np.log(_SMALL_SIDES if small else _LARGE_SIDES)))
        )
        box[:2] = cell + random.integers(0, _CELL - side, 2)
        _paste(varied(source, chosen, source.crops.shape[1], _VARIATION, random)[0], grey, *box[:3])
    return Scene(grey, boxes, is_small)


def _paste(face: NDArray[np.uint8], grey: NDArray[np.uint8], x: int, y: int, side: int) -> None:
    """The face's rim fades into the scene, so that no square edge gives it away."""
    resized = np.asarray(Image.fromarray(face).resize((side, side), Image.Resampling.LANCZOS))
    fade = np.minimum(np.minimum(np.arange(side), np.arange(side)[::-1]) + 1, side / 16) * 16 / side
    place = grey[y : y + side, x : x + side]
    place[:] = np.rint(place + np.outer(fade, fade) * (resized.astype(float) - place))


def scores(cascade: Cascade, last_thresholds: Iterable[float] = (-np.inf,)) -> Iterator[Scores]:
    """The cascade's scores with its last threshold raised to each of these, from one scan."""
    detector = cascadexml.Detector(cascade)
    options = detector.options(suggested=False)
    tiles = [np.pad(crop, _TILE_PADDING, "edge") for crop in fair_faces(held_out=True).crops]
    images = [scene.grey for scene in scenes()] + tiles
    windows = [detector.scan(image, options) for image in images]
    for threshold in last_thresholds:
        found = [
            group(raw.select(raw.scores >= threshold), 1, image.shape[::-1])
            for raw, image in zip(windows, images, strict=True)
        ]
        yield _scored(found[: len(scenes())], found[len(scenes()) :])


def _scored(
    in_scenes: list[cascadexml.Detections], in_tiles: list[cascadexml.Detections]
) -> Scores:
    false, pasted = [0] * (max(FALSE_DETECTIONS) + 1), []
    for found, scene in zip(in_scenes, scenes(), strict=True):
        matches = match_boxes(found.boxes, scene.boxes, scene.boxes[:0], 0.3)
        false += found.neighbors[matches == FALSE_ALARM].tolist()
        pasted += [found.neighbors[matches == face].sum() for face in range(len(scene.boxes))]
    limits = np.sort(false)[::-1][list(FALSE_DETECTIONS)]
    alone = [found.neighbors[found.boxes[:, 2] > 0.4 * TILE].max(initial=0) for found in in_tiles]

    def rate(neighbors: Sequence[int], chosen: NDArray[np.bool_]) -> float:
        return 100 * float(np.mean(np.array(neighbors)[chosen, None] > limits))

    is_small, faces = np.concatenate([scene.is_small for scene in scenes()]), fair_faces(True)
    poses = np.digitize(faces.yaws, [FRONTAL_YAW, TURNED_YAW])
    return Scores(
        rate(pasted, is_small),
        rate(pasted, ~is_small),
        {
            name: rate(alone, (faces.groups == name) & (poses == 0))
            for name in np.unique(faces.groups)
        },
        {name: rate(alone, poses == index) for index, name in enumerate(_POSES)},
    )


def features_per_window(cascade: Cascade) -> float:
    works = [count_work(cascade, scene.grey, scale_factor=1.5) for scene in scenes()[:-_BODIES:10]]
    return sum(work.features for work in works) / sum(work.windows for work in works)


def cut_faces_found(cascade: Cascade, padding: float) -> float:
    """The percentage of frontal faces found when the image's edge cuts a fifth off one side."""
    faces, detector = fair_faces(held_out=True), cascadexml.Detector(cascade)
    found = []
    for index, crop in enumerate(faces.crops[faces.yaws < FRONTAL_YAW]):
        turned = np.rot90(np.pad(crop, _TILE_PADDING, "edge"), index)
        tile = np.rot90(turned[_TILE_PADDING + TILE // 5 :], -index)
        found.append((detector.detect(tile, padding=padding).boxes[:, 2] > 0.4 * TILE).any())
    return 100 * float(np.mean(found))


def main() -> None:
    for name in sys.argv[1:]:
        cascade = cascadexml.load(name)
        found = next(scores(cascade))
        print(f"{name}, {features_per_window(cascade):.1f} features a window\n  {found}")
        print(" ", ", ".join(f"{name} {rate:.1f}" for name, rate in found.groups.items()))
        cut = (
            f"{cut_faces_found(cascade, each):.1f} with padding {each}" for each in (0, 0.1, 0.15)
        )
        print("  cut by the edge:", ", ".join(cut))


if __name__ == "__main__":
    main()
