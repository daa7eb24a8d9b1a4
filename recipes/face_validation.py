"""Score cascades on held-out faces pasted into held-out backgrounds, never on a test set.

python -m recipes.face_validation CASCADE...
"""

import sys
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import cascadexml
from benchmarks.faces import backgrounds
from cascadexml.images import read_grey
from cascadexml.inspection import count_work
from cascadexml.overlap import FALSE_ALARM, match_boxes

from .face_samples import Variation, faces, varied

FALSE_DETECTIONS = (10, 16, 31, 50, 65, 95, 167)
_SIDES = (18, 90)  # of pasted faces, in pixels
_CELL = 100  # each face has a square of its own
_FACES_PER_SCENE = 6
_VARIATION = Variation(shift=0, scale=0.01, angle=4.5, light=0.8)

Scene = tuple[NDArray[np.uint8], NDArray[np.int64]]  # pixels, and the faces' boxes


@cache
def scenes() -> list[Scene]:
    random, source = np.random.default_rng(0), faces(held_out=True)
    weights = source.weights
    result = []
    for path in backgrounds(unused=True):
        grey = read_grey(path).copy()
        cells = np.argwhere(np.ones((grey.shape[0] // _CELL, grey.shape[1] // _CELL)))
        cells = random.permutation(cells)[:_FACES_PER_SCENE, ::-1] * _CELL
        chosen = random.choice(len(weights), len(cells), p=weights / weights.sum())
        sides = np.exp(
            random.uniform(np.log(_SIDES[0]), np.log(_SIDES[1]), (len(cells), 1))
        ).astype(int)
        boxes = np.hstack(
            [cells + random.integers(0, _CELL - sides, (len(cells), 2)), sides, sides]
        )
        for face, box in zip(varied(source, chosen, 24, _VARIATION, random), boxes, strict=True):
            _paste(face, grey, *box[:3])
        result.append((grey, boxes))
    return result


def _paste(face: NDArray[np.uint8], grey: NDArray[np.uint8], x: int, y: int, side: int) -> None:
    """The face's rim fades into the scene, so that no square edge gives it away."""
    resized = np.asarray(Image.fromarray(face).resize((side, side), Image.Resampling.LANCZOS))
    fade = np.minimum(np.minimum(np.arange(side), np.arange(side)[::-1]) + 1, side / 12) * 12 / side
    place = grey[y : y + side, x : x + side]
    place[:] = np.rint(place + np.outer(fade, fade) * (resized.astype(float) - place))


def detection_rates(cascade: cascadexml.Cascade) -> list[float]:
    """The percentage of faces found at each count of false detections, swept over neighbours."""
    results = cascadexml.Detector(cascade).detect_many(
        [grey for grey, _ in scenes()], min_neighbors=1
    )
    neighbors, is_false = [], []
    for found, (_, boxes) in zip(results, scenes(), strict=True):
        neighbors += found.neighbors.tolist()
        is_false += (match_boxes(found.boxes, boxes, boxes[:0], 0.35) == FALSE_ALARM).tolist()
    false = np.bincount(neighbors, is_false)[::-1].cumsum()
    hits = np.bincount(neighbors)[::-1].cumsum() - false
    total = sum(len(boxes) for _, boxes in scenes())
    return [100 * hits[false <= limit].max(initial=0) / total for limit in FALSE_DETECTIONS]


def report(cascade: cascadexml.Cascade) -> str:
    works = [count_work(cascade, grey, scale_factor=1.5) for grey, _ in scenes()[::10]]
    features = sum(work.features for work in works) / sum(work.windows for work in works)
    rates = zip(FALSE_DETECTIONS, detection_rates(cascade), strict=True)
    found = "  ".join(f"{rate:.1f}% at {limit}" for limit, rate in rates)
    return f"{cascade}  {found}  {features:.1f} features per window"


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(name, report(cascadexml.load(name)))
