"""The forms in which detectors will meet an image. A cascade is trained on all of them."""

from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascadexml.detector.views import equalize

from ..dataset.sources import Pixels
from ..mining.image_cache import ImageCache

Grey = NDArray[np.uint8]

_GAMMA = 1.7


class Lighting(Enum):
    AS_TAKEN = "as taken"
    EQUALISED = "after histogram equalisation, which most OpenCV programs apply first"
    DARKER = "underexposed"
    LIGHTER = "overexposed"


class Look(NamedTuple):
    """One form of an image, and how much of training it gets."""

    is_shrunk: bool  # to the working resolution. Otherwise its levels are aliased, as cv2's are.
    lighting: Lighting
    share_of_positives: float
    share_of_images: float  # that a round mines in this look
    most_pixels: float  # that it mines, so that a large set takes no longer


LOOKS = (
    Look(True, Lighting.AS_TAKEN, 0.31, 1.0, 30e6),
    Look(True, Lighting.EQUALISED, 0.08, 0.6, 16e6),
    Look(True, Lighting.DARKER, 0.03, 0.1, 3e6),
    Look(True, Lighting.LIGHTER, 0.03, 0.1, 3e6),
    Look(False, Lighting.AS_TAKEN, 0.39, 1.0, 16e6),
    Look(False, Lighting.EQUALISED, 0.16, 0.6, 16e6),
)


def render(images: ImageCache, source: Pixels, look: Look, shrink: float) -> Grey:
    return relit(images.load(source, shrink if look.is_shrunk else 1.0), look.lighting)


def relit(grey: Grey, lighting: Lighting) -> Grey:
    """The image with the grey levels of this lighting."""
    if lighting is Lighting.EQUALISED:
        return equalize(grey, (grey.shape[1], grey.shape[0]))
    if lighting is not Lighting.AS_TAKEN:
        gamma = _GAMMA if lighting is Lighting.DARKER else 1 / _GAMMA
        levels = [round(255 * (level / 255) ** gamma) for level in range(256)]
        return np.asarray(Image.fromarray(grey).point(levels))
    return grey
