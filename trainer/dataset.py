"""Turn the data people have into what training needs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cascadexml.formats.labels import LabelledImage

from .backgrounds import Background


@dataclass(frozen=True, eq=False)
class TrainingData:
    """Checked samples, ready to train on."""

    window: tuple[int, int]  # width, height
    positives: NDArray[np.uint8]  # (n, height, width)
    object_ids: NDArray[np.int32]  # (n,): mirrored and jittered copies share their object's id
    backgrounds: tuple[Background, ...]
    fingerprint: str  # changes when any sample, background or label does
    problems: tuple[str, ...] = ()  # a line each: what was skipped or looks wrong, and why
    labelled: tuple[LabelledImage, ...] = ()  # the images that the positives were cut from
