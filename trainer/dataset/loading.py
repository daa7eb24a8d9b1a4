"""Cut the positives and list the backgrounds for training stage by stage."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cascadexml.formats.labels import LabelledImage

from ..data_options import DataOptions
from ..mining.background import Background
from ..settings import Settings
from .backgrounds import distinct_scenes, make_backgrounds
from .inputs import Inputs, read_inputs, require
from .mosaics import object_mosaics
from .objects import Objects
from .positives import has_contrast, make_samples, plan_copies, symmetries
from .sources import Sources

__all__ = ["DataOptions", "TrainingData", "cut_samples", "load_training_data"]


@dataclass(frozen=True, eq=False)
class TrainingData:
    """Checked samples, ready to train on."""

    window: tuple[int, int]  # width, height
    positives: NDArray[np.uint8]  # (n, height, width), with the margin that the features need
    object_ids: NDArray[np.int32]  # (n,): mirrored and jittered copies share their object's id
    backgrounds: tuple[Background, ...]
    fingerprint: str  # changes when any sample, background or label does
    problems: tuple[str, ...] = ()  # a line each: what was skipped or looks wrong, and why
    labelled: tuple[LabelledImage, ...] = ()  # the images that the positives were cut from
    summary: str = ""  # what was read and made, in a sentence or two
    label: str | None = None  # the class of the labelled objects
    files: tuple[Path, ...] = ()  # every file that was read


def load_training_data(
    positives: Sources,
    backgrounds: Sources | None = None,
    options: DataOptions | None = None,
    settings: Settings | None = None,
) -> TrainingData:
    """Read, check and cut the positives, and check the backgrounds.

    Each is one source or a list of them: a .vec file, a folder, a glob, a list of images, an
    image, or a stack of arrays. Positives may also be labelled images, which need no backgrounds.

    `settings` give the seed, the memory budget and the kind of feature. Without them the data
    suits Haar and LBP features, so it keeps the flat crops that Haar training passes over.
    """
    options = options or DataOptions()
    inputs = read_inputs(positives, backgrounds, options, (settings or Settings()).features)
    return cut_samples(inputs, options, settings)


def cut_samples(inputs: Inputs, options: DataOptions, settings: Settings | None) -> TrainingData:
    """The second half of `load_training_data`."""
    drops_flat = settings is not None and settings.family.has_contrast_test
    settings = settings or Settings()
    random = np.random.default_rng(settings.seed)
    window, problems = inputs.window, list(inputs.problems)
    usable = Objects.of(inputs.shown).usable(window, problems)
    samples, object_ids, learnt = _make_positives(
        usable, window, options, settings, drops_flat, random, problems
    )

    scenes, digests = distinct_scenes(inputs.shown, inputs.empty, problems)
    to_mine = make_backgrounds(scenes, window, options, settings.memory_gb, random, problems)
    require(len(to_mine), "no usable backgrounds", problems)
    if options.mosaics and learnt.is_crop.any():
        to_mine += object_mosaics(learnt[learnt.is_crop], window, options.max_overlap, random)
    return TrainingData(
        window=window,
        positives=samples,
        object_ids=object_ids,
        backgrounds=tuple(to_mine),
        fingerprint=_fingerprint(samples, object_ids, digests, to_mine),
        problems=tuple(dict.fromkeys(problems)),
        labelled=inputs.labelled,
        summary=f"{inputs.description}{len(learnt):,} objects give {len(samples):,} positives in "
        f"a {window[0]}x{window[1]} window. Negatives come from {len(scenes):,} "
        f"image{'s' * (len(scenes) != 1)}.",
        label=inputs.label,
        files=tuple(inputs.files),
    )


def _make_positives(
    objects: Objects,
    window: tuple[int, int],
    options: DataOptions,
    settings: Settings,
    drops_flat: bool,
    random: np.random.Generator,
    problems: list[str],
) -> tuple[NDArray[np.uint8], NDArray[np.int32], Objects]:
    """The samples, the object that each shows, and the objects that are shown."""
    require(len(objects), "no usable positives", problems)
    ways = symmetries(window, options.mirror, options.any_orientation)
    objects, copies = plan_copies(
        objects, window, len(ways), options.augment, settings.memory_gb, random, problems
    )
    context, inverted = options.context or 1.0, options.inverted or 0.0
    samples, readable = make_samples(
        objects, window, context, settings.family, ways, copies, inverted, random, problems
    )
    good = np.repeat(readable[:, None], samples.shape[1], axis=1)
    if drops_flat:
        good &= has_contrast(samples)
        good &= good[:, :1]
        problems += [
            f"{objects.name(index)}: skipped, too little contrast for cv2 ever to detect it with "
            "Haar features; LBP features have no such limit"
            for index in np.flatnonzero(readable & ~good[:, 0])
        ]
    require(good.sum(), "no usable positives", problems)
    order = random.permutation(np.flatnonzero(good)) if options.shuffle else np.flatnonzero(good)
    object_ids, variants = np.unravel_index(order[: options.max_positives], good.shape)
    return (
        samples[object_ids, variants],
        object_ids.astype(np.int32),
        objects[np.unique(object_ids)],
    )


def _fingerprint(
    samples: NDArray[np.uint8],
    object_ids: NDArray[np.int32],
    digests: list[bytes],
    backgrounds: list[Background],
) -> str:
    digest = hashlib.sha256(repr(samples.shape).encode())
    digest.update(samples.data)
    digest.update(object_ids.data)
    digest.update(b"".join(digests))
    for each in backgrounds:
        digest.update(repr((each.size, len(each.objects), each.max_overlap)).encode())
        digest.update(each.objects.tobytes() + each.ignored.tobytes())
    return digest.hexdigest()
