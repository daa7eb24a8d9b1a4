"""Padded, equalised, turned and mirrored copies of an image, and the way back from their boxes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.limits import Size, check_pixel_count
from cascadexml.options import DEFAULTS, DetectOptions


@dataclass(frozen=True)
class View:
    """The image padded evenly, turned clockwise about its centre, and then perhaps mirrored."""

    pixels: NDArray[np.uint8]
    image_size: Size
    angle: float = 0.0
    mirrored: bool = False
    padding: float = 0.0  # the share of a box that may lie beyond an edge of the image

    def map_back(
        self, boxes: NDArray[np.int32], scores: NDArray[np.float64]
    ) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """Upright boxes about the same centres in the image, less those too far outside it."""
        if not (len(boxes) and (self.angle or self.mirrored or self.padding)):
            return boxes, scores
        sizes = boxes[:, 2:]
        centres = boxes[:, :2] + (sizes - self.pixels.shape[::-1]) / 2
        if self.mirrored:
            centres[:, 0] *= -1
        if self.angle:
            cosine, sine = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
            centres = centres @ np.array([[cosine, -sine], [sine, cosine]])
            sizes = sizes[:, ::-1] if abs(sine) > abs(cosine) else sizes
        # Turning adds blank corners, where only a box's centre can be asked to stay inside.
        overhang = 0.5 if self.angle or not self.padding else self.padding
        inside = np.abs(centres) + sizes * (0.5 - overhang) <= np.array(self.image_size) / 2 + 1
        mapped, kept = np.empty_like(boxes), inside[:, 0] & inside[:, 1]
        mapped[:, :2], mapped[:, 2:] = np.rint(centres + (self.image_size - sizes) / 2), sizes
        return mapped.compress(kept, axis=0), scores[kept]


class ViewKind(NamedTuple):
    equalized: bool
    angle: float
    mirrored: bool


def view_kinds(options: DetectOptions) -> list[ViewKind]:
    """Every combination that the options ask for. The image as it is comes first."""
    angles = dict.fromkeys([0.0, *(angle % 360 for angle in options.angles)])
    lightings, sides = ([False, True][: 1 + both] for both in (options.equalized, options.mirror))
    return [ViewKind(*kind) for kind in product(lightings, angles, sides)]


def views_of(grey: NDArray[np.uint8], image_size: Size, options: DetectOptions) -> Iterator[View]:
    """The views of a padded image, in the order of `view_kinds`."""
    pixels = grey
    for equalized, angle, mirrored in view_kinds(options if grey.size else DEFAULTS):
        if mirrored:  # it follows its own mirror image
            pixels = pixels[:, ::-1]
        else:
            pixels = equalize(grey, image_size) if equalized else grey
            pixels = _turn_clockwise(pixels, angle) if angle else pixels
        yield View(pixels, image_size, angle, mirrored, options.padding)


def equalize(grey: NDArray[np.uint8], image_size: Size) -> NDArray[np.uint8]:
    """Histogram equalisation, in which the padding around an image of this size does not count."""
    from PIL import Image, ImageOps  # most searches never need it

    margin = (grey.shape[1] - image_size[0]) // 2
    counted = ImageOps.expand(Image.new("L", image_size, 255), margin)
    return np.asarray(ImageOps.equalize(Image.fromarray(grey), counted))


def _turn_clockwise(grey: NDArray[np.uint8], angle: float) -> NDArray[np.uint8]:
    from PIL import Image  # most searches never need it

    cosine, sine = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    height, width = grey.shape
    check_pixel_count(round(width * cosine + height * sine), round(width * sine + height * cosine))
    image, fill = Image.fromarray(grey), int(grey.mean())
    return np.asarray(image.rotate(-angle, Image.Resampling.BILINEAR, expand=True, fillcolor=fill))
