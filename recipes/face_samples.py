"""The corpus's face crops, brought to one framing and varied as photos vary.

The framing is a square with the eyes at 0.31 of its height, and the mouth at 0.74.
"""

import csv
from dataclasses import dataclass
from functools import cache

import numpy as np
from cascadexml.trainer.dataset.warping import box_transforms, warp
from numpy.typing import NDArray

from benchmarks.corpus import corpus_folder
from cascadexml.formats.vec import read_vec
from cascadexml.images import read_grey

Greys = NDArray[np.float32]

TILE = 56  # the side of a FairFace crop
FRONTAL_YAW, TURNED_YAW = 0.15, 0.25
_MOST_BLURS = 5  # each adds a quarter of a square pixel to the blur's variance
# Each file, how many samples in a row show one face, and where the framing lies in them.
_SMALL_FILES = [
    ("faces-4916-24x24.vec", 1, (0.5, 0.0, 23.0, 23.0)),
    ("faces-jittered-16520-24x24.vec", 10, (1.7, 2.4, 20.6, 20.6)),
]
# The median FairFace crop, in pixels: the framing's side, eyes to mouth, and the labelled height
_USUAL_SIDE, _USUAL_EYES_TO_MOUTH, _USUAL_HEIGHT = 51, 21.6, 58


@dataclass(frozen=True)
class Faces:
    crops: NDArray[np.uint8]
    boxes: NDArray[np.float64]  # the framing
    copies: NDArray[np.int64]  # how many of the crops show each one's face, already jittered
    yaws: NDArray[np.float64]  # 0 looks straight ahead, and 0.4 is a profile
    groups: NDArray[np.str_]  # FairFace's labels
    softness: float  # how much a sample is sharpened, since resampling a small crop blurs it


@dataclass(frozen=True)
class Variation:
    """Standard deviations of what is changed."""

    shift: float  # as a share of the box
    scale: float  # natural logarithm
    angle: float  # degrees
    light: float  # multiplies the changes of gamma, side lighting, sharpness and noise
    blurred: float = 0.0  # the share of the faces that are out of focus


@cache
def small_faces(held_out: bool) -> Faces:
    """The two older sets of 24 × 24 crops: one face in ten, or else the other nine."""
    parts = []
    for name, run, box in _SMALL_FILES:
        crops = read_vec(corpus_folder() / "faces" / name).samples
        crops = crops[(np.arange(len(crops)) // run % 10 == 9) == held_out]
        parts.append((crops, np.tile(box, (len(crops), 1)), np.full(len(crops), run)))
    crops, boxes, copies = map(np.concatenate, zip(*parts, strict=True))
    return Faces(crops, boxes, copies, np.zeros(len(crops)), np.full(len(crops), ""), 0.25)


@cache
def fair_faces(held_out: bool) -> Faces:
    """FairFace's training faces: one in ten, or else the other nine."""
    folder = corpus_folder() / "faces" / "fairface"
    with (folder / "faces.tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows = [row for index, row in enumerate(rows) if (index % 10 == 9) == held_out]
    sheet = cache(lambda name: read_grey(folder / name))
    crops = [
        sheet(row["sheet"])[int(row["top"]) :, int(row["left"]) :][:TILE, :TILE] for row in rows
    ]

    def numbers(*names: str) -> NDArray[np.float64]:
        return np.mean([[float(row[name]) for row in rows] for name in names], axis=0)

    # The landmarks are model-labelled, so each measure is steadied by a second one.
    eyes, mouth = numbers("eye1_y", "eye2_y"), numbers("mouth1_y", "mouth2_y")
    sides = _USUAL_SIDE * np.sqrt((mouth - eyes).clip(15, 30) / _USUAL_EYES_TO_MOUTH)
    sides *= (numbers("h") / _USUAL_HEIGHT) ** 0.2
    middles = 0.7 * numbers("eye1_x", "eye2_x", "mouth1_x", "mouth2_x")
    middles += 0.3 * (numbers("x") + numbers("w") / 2)
    boxes = np.stack(
        [middles - sides / 2, (eyes + mouth) / 2 - 0.525 * sides, sides, sides], axis=1
    )
    groups = np.array([row["race"] for row in rows])
    return Faces(np.array(crops), boxes, np.ones(len(rows), int), abs(numbers("yaw")), groups, 0.0)


def evenly_drawn(weights: NDArray[np.float64], count: int) -> NDArray[np.intp]:
    """Indices, each as often as its weight asks."""
    totals = np.cumsum(weights)
    return np.searchsorted(totals, (np.arange(count) + 0.5) * totals[-1] / count)


def varied(
    source: Faces, chosen: NDArray[np.intp], side: int, by: Variation, random: np.random.Generator
) -> NDArray[np.uint8]:
    """The chosen faces at `side` pixels, each moved, turned, relit and half of them mirrored."""
    strength = np.where(source.copies[chosen] > 1, 0.6, 1.0)[:, None]
    draws = random.normal(size=(len(chosen), 5)).clip(-2.2, 2.2) * strength
    corners, sizes = np.split(source.boxes[chosen], 2, axis=1)
    new_sizes = sizes * np.exp(by.scale * (draws[:, :1] + draws[:, 1:2] * [0.4, -0.4]))
    corners = corners + (sizes - new_sizes) / 2 + by.shift * draws[:, 2:4] * sizes
    transforms = box_transforms(
        np.hstack([corners, new_sizes]), (side, side), np.radians(by.angle * draws[:, 4])
    )
    samples = np.empty((len(chosen), side, side), np.uint8)
    for index, face in enumerate(chosen):
        warp(source.crops[face].copy(), transforms[index : index + 1], samples[index : index + 1])
    mirrored = random.random(len(chosen)) < 0.5
    samples[mirrored] = samples[mirrored, :, ::-1]
    greys = samples.astype(np.float32)
    passes = random.integers(1, _MOST_BLURS + 1, len(greys)) * (
        random.random(len(greys)) < by.blurred
    )
    for done in range(_MOST_BLURS):
        greys[passes > done] = (greys[passes > done] + _around(greys[passes > done])) / 2
    relit = _relit(greys, by.light, source.softness, random)
    return np.rint(relit.clip(0, 255)).astype(np.uint8)


def _around(greys: Greys) -> Greys:
    """The mean of each pixel's four neighbours."""
    edged = np.pad(greys, ((0, 0), (1, 1), (1, 1)), mode="edge")
    total = edged[:, :-2, 1:-1] + edged[:, 2:, 1:-1] + edged[:, 1:-1, :-2] + edged[:, 1:-1, 2:]
    return np.asarray(total / 4)


def _relit(greys: Greys, amount: float, softness: float, random: np.random.Generator) -> Greys:
    def draw(deviation: float) -> Greys:
        draws = random.normal(size=(len(greys), 1, 1)).clip(-2, 2)
        return (draws * deviation * amount).astype(np.float32)

    ramp = np.linspace(-1, 1, greys.shape[1], dtype=np.float32)
    lighting = np.exp(draw(0.2) * ramp + draw(0.1) * ramp[:, None])
    lit: Greys = np.asarray((greys / 255) ** np.exp(draw(0.3)) * lighting * 255)
    sharpened = lit + (softness + draw(0.5)) * (lit - _around(lit))
    noise = random.standard_normal(greys.shape, np.float32) * lit.std(axis=(1, 2), keepdims=True)
    return np.asarray(sharpened + draw(0.1) * noise)
