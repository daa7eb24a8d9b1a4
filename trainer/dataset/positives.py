"""Positive samples: each object cut to the window, with mirrored and jittered copies."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.judge import sample_norms
from cascadexml.errors import ImageError
from cascadexml.formats.problems import skipped
from cascadexml.images import read_grey
from cascadexml.model.families import Family
from cascadexml.threads import map_on_threads

from .objects import Objects
from .sources import Pixels
from .warping import box_transforms, warp

# The jitter covers the gaps between the positions and the scales that a detector tries.
_LARGEST_SHIFT = 0.5  # of the scan's step
_LARGEST_SCALING = 1.06
_LARGEST_TURN = np.radians(5)
_JITTER_FOR_CROPS = 0.5  # a crop has no surroundings to bring into view
_LARGEST_CUT = 0.45  # of an object, by an imagined edge of its image
_PICTURES_PER_TASK = 16
_ENOUGH_POSITIVES = 4500  # jittered copies are added up to about this many
_MOST_COPIES = 20
_SHARE_OF_MEMORY = 1 / 16  # for the positives' pixels; their integral images take far more

Symmetry = Callable[[NDArray[np.uint8]], NDArray[np.uint8]]
# Reads a picture, and fills samples with what some transforms show of it.
Cutter = Callable[[Pixels, NDArray[np.float64], NDArray[np.uint8]], None]


def symmetries(window: tuple[int, int], mirror: bool, any_orientation: bool) -> list[Symmetry]:
    """The ways to flip and turn samples, (..., height, width), that still show the object."""
    axes: list[tuple[int, ...]] = [(), (-1,)] if mirror or any_orientation else [()]
    if any_orientation:
        axes += [(-2,), (-2, -1)]
    ways: list[Symmetry] = [partial(np.flip, axis=flipped) for flipped in axes]
    if any_orientation and window[0] == window[1]:
        ways += [partial(_transposed, way) for way in ways]
    return ways


def plan_copies(
    objects: Objects,
    window: tuple[int, int],
    ways: int,
    copies: int | None,
    memory_gb: float,
    random: np.random.Generator,
    problems: list[str],
) -> tuple[Objects, int]:
    """The objects that fit in memory, and how many jittered copies each gets in each symmetry."""
    if copies is None:
        copies = min(max(_ENOUGH_POSITIVES // (len(objects) * ways) - 1, 0), _MOST_COPIES)
    room = int(memory_gb * 1e9 * _SHARE_OF_MEMORY) // (window[0] * window[1] * ways)
    if len(objects) * (1 + copies) > room:  # copies are given up before objects are
        copies = max(room // len(objects) - 1, 0)
        objects = objects[np.sort(random.permutation(len(objects))[: max(room, 1)])]
        problems.append(
            f"the memory budget has room for {len(objects):,} objects with {copies} jittered "
            "copies each; raise it, or choose a smaller window, to use more"
        )
    return objects, copies


def make_samples(
    objects: Objects,
    window: tuple[int, int],
    context: float,
    family: Family,
    ways: list[Symmetry],
    copies: int,
    inverted: float,
    random: np.random.Generator,
    problems: list[str],
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """(objects, variants, height, width) samples, and which objects could be read.

    Each symmetry has one exact sample and `copies` jittered ones. Variant 0 is the object as is.
    Samples show the window and the family's margin around it.
    """
    is_copy = np.tile(np.arange(1 + copies) > 0, len(ways))
    jitter = random_jitter(objects, is_copy, family, random)
    boxes = objects.window_boxes(window, context, edge_cuts(objects, is_copy, random))
    transforms = jittered_transforms(boxes.swapaxes(0, 1), window, family, jitter)
    samples, readable = cut(objects, transforms, family.sample_size(window), problems)
    apply_symmetries(samples, ways)
    invert_some(samples, is_copy, inverted, random)
    return samples, readable


def random_jitter(
    objects: Objects, is_copy: NDArray[np.bool_], family: Family, random: np.random.Generator
) -> NDArray[np.float64]:
    """(objects, variants, 4): shifts in the window's pixels, and a scale and angle in [-1, 1]."""
    jitter = random.uniform(-1, 1, (len(objects), len(is_copy), 4)) * is_copy[:, None]
    jitter[objects.is_crop] *= _JITTER_FOR_CROPS
    jitter[..., :2] *= _LARGEST_SHIFT * family.step
    return jitter


def jittered_transforms(
    boxes: NDArray[np.float64], window: tuple[int, int], family: Family, jitter: NDArray[np.float64]
) -> NDArray[np.float64]:
    """`sample_transforms` for boxes (..., 4) that are moved, scaled and turned by the jitter."""
    corners, sizes = boxes[..., :2], boxes[..., 2:]
    new_sizes = sizes * _LARGEST_SCALING ** jitter[..., 2:3]
    shifts = jitter[..., :2] * sizes / window
    moved = np.concatenate([corners + (sizes - new_sizes) / 2 + shifts, new_sizes], axis=-1)
    return sample_transforms(moved, window, family, jitter[..., 3] * _LARGEST_TURN)


def sample_transforms(
    boxes: NDArray[np.float64],
    window: tuple[int, int],
    family: Family,
    angles: NDArray[np.float64] | float = 0.0,
) -> NDArray[np.float64]:
    """Transforms for `warp` that show each box in the window, with the family's margin around."""
    transforms = box_transforms(boxes, window, angles)
    transforms[..., 2] -= family.margin * (transforms[..., 0] + transforms[..., 1])
    return transforms


def apply_symmetries(samples: NDArray[np.uint8], ways: list[Symmetry]) -> None:
    """Give each symmetry an equal block of every object's variants, and apply it there."""
    for way, block in zip(ways[1:], np.split(samples, len(ways), axis=1)[1:], strict=True):
        block[:] = way(block)


def invert_some(
    samples: NDArray[np.uint8],
    is_copy: NDArray[np.bool_],
    share: float,
    random: np.random.Generator,
) -> None:
    """Invert the greys of this share of the copies in (objects, variants, height, width)."""
    if share:
        chosen = (random.random(samples.shape[:2]) < share) & is_copy
        samples[chosen] = 255 - samples[chosen]


def cut(
    objects: Objects, transforms: NDArray[np.float64], size: tuple[int, int], problems: list[str]
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """What the transforms, (objects, variants, 3, 3), show of each object's picture.

    Also gives which objects could be read.
    """
    sources = [picture.source for picture in objects.pictures]
    return cut_with(_read_and_warp, sources, objects.owners, transforms, size, problems)


def cut_with(
    cutter: Cutter,
    sources: Sequence[Pixels],
    owners: NDArray[np.intp],
    transforms: NDArray[np.float64],
    size: tuple[int, int],
    problems: list[str],
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Like `cut`. `owners` ascend, and give each object's source, which is read only once."""
    samples = np.zeros((*transforms.shape[:2], size[1], size[0]), np.uint8)
    readable = np.ones(len(owners), bool)
    used, starts = np.unique(owners, return_index=True)
    spans = list(zip(used, starts, [*starts[1:], len(owners)], strict=True))

    def cut_pictures(first: int) -> list[str]:
        failures = []
        for owner, start, end in spans[first : first + _PICTURES_PER_TASK]:
            into = samples[start:end].reshape(-1, size[1], size[0])
            try:
                cutter(sources[owner], transforms[start:end].reshape(-1, 3, 3), into)
            except ImageError as error:
                readable[start:end] = False
                failures.append(skipped(sources[owner], error))
        return failures

    for failures in map_on_threads(cut_pictures, range(0, len(spans), _PICTURES_PER_TASK)):
        problems += failures
    return samples, readable


def has_contrast(samples: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Which samples, (..., height, width), cv2 would run a Haar cascade on at all."""
    norms = sample_norms(samples.reshape(-1, *samples.shape[-2:]))
    return (norms > 0).reshape(samples.shape[:-2])


def _read_and_warp(
    source: Pixels, transforms: NDArray[np.float64], samples: NDArray[np.uint8]
) -> None:
    warp(read_grey(source), transforms, samples)


def _transposed(way: Symmetry, samples: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return way(samples).swapaxes(-1, -2)


def edge_cuts(
    objects: Objects, is_copy: NDArray[np.bool_], random: np.random.Generator
) -> NDArray[np.float64]:
    """(variants, objects, 4) cuts for `window_boxes`, as common as real ones are in the labels.

    Objects that an image's edge really cuts off are too few to learn from, so copies imitate them.
    """
    shape = len(is_copy), len(objects)
    is_cut = random.random(shape) < objects.edge_share
    shares = (
        random.uniform(0, _LARGEST_CUT, shape) * is_cut * is_copy[:, None] * ~objects.touches_edge
    )
    return np.eye(4)[random.integers(4, size=shape)] * shares[..., None]
