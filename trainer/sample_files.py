"""The three ways that opencv_createsamples makes samples."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascadexml.drawing import encode
from cascadexml.engine.threads import map_on_threads
from cascadexml.errors import DatasetError, ImageError, ParameterError
from cascadexml.files import write_atomically
from cascadexml.formats.labels import read_labels
from cascadexml.formats.labels.opencv import annotation_line
from cascadexml.formats.labels.records import skipped
from cascadexml.images import read_grey

from .distortion import Cutout, Distortion
from .objects import Objects
from .samples import cut
from .sources import Collection, Picture
from .warping import box_views

_MOST_PIXELS = 2**30  # in one file's samples
_PATCHES_PER_BACKGROUND = 8  # decoding a background costs far more than cutting from it
_LARGEST_SHARE_OF_SCENE = 0.7


class SampleMaker:
    """Makes up to `count` samples of one size, and tells `report` what it had to skip."""

    def __init__(
        self, size: tuple[int, int], count: int, seed: int, report: Callable[[str], None]
    ) -> None:
        self._size, self._count, self._report = size, count, report
        self._random = np.random.default_rng(seed % 2**32)

    def cut(self, labels: Path, label: str | None, split: str | None) -> NDArray[np.uint8]:
        """The labelled objects in order, each stretched to the sample size."""
        collection = Collection()
        collection.add(read_labels(labels, label, split))
        objects = Objects.of(collection.pictures)
        first = objects[np.arange(min(len(objects), self._count))]
        samples = self._stretch(first, collection.problems, labels)
        if len(objects) > self._count:
            self._report(f"{labels}: has {len(objects)} objects; raise -num to take them all")
        return samples

    def distort(
        self, cutout: Cutout, distortion: Distortion, backgrounds: Path | None, backdrop: int
    ) -> NDArray[np.uint8]:
        """The object on random patches of the backgrounds, or else on plain `backdrop` grey."""
        self._check_room(self._count)
        shape = self._count, self._size[1], self._size[0]
        if backgrounds is None:
            samples = np.full(shape, backdrop, np.uint8)
        else:
            patches = self._stretch(self._random_patches(backgrounds), [], backgrounds)
            samples = np.resize(self._random.permutation(patches), shape)
        cutout.paste(samples, distortion, self._random)
        return samples

    def write_scenes(
        self,
        cutout: Cutout,
        distortion: Distortion,
        backgrounds: Path,
        list_path: Path,
        max_scale: float,
    ) -> int:
        """Paste the object once into each background, and list the results. Gives their number."""
        if not (max_scale >= 1 or max_scale < 0):
            raise ParameterError(f"-maxscale must be at least 1, or -1 to fit, not {max_scale}")
        pictures = self._backgrounds(backgrounds, self._count)
        randoms = self._random.spawn(len(pictures))

        def write_scene(index: int) -> str:
            picture, random = pictures[index], randoms[index]
            try:
                scene = read_grey(picture.source).copy()
            except ImageError as error:
                self._report(skipped(picture.source, error))
                return ""
            x, y, width, height = box = self._random_box(picture, max_scale, random)
            canvas = scene[None, y : y + height, x : x + width]
            cutout.paste(canvas, distortion, random, show_whole=True)
            name = "_".join(f"{number:04}" for number in (index + 1, *box))
            path = list_path.parent / f"{name}.jpg"
            write_atomically(path, encode(Image.fromarray(scene), ".jpg"))
            return annotation_line(path, box, list_path.parent)

        lines = list(filter(None, map_on_threads(write_scene, range(len(pictures)))))
        write_atomically(list_path, "".join(lines).encode())
        return len(lines)

    def _backgrounds(self, source: Path, most: int) -> list[Picture]:
        """A random choice of the backgrounds that a sample fits into."""
        collection = Collection()
        collection.add(source)
        for problem in collection.problems:
            self._report(problem)
        large = [each for each in collection.pictures if self._largest_scale(each) >= 1]
        if not large:
            raise DatasetError(f"{source}: no readable background is as large as a sample")
        return [large[index] for index in self._random.permutation(len(large))[:most]]

    def _random_patches(self, source: Path) -> Objects:
        pictures = self._backgrounds(source, -(-self._count // _PATCHES_PER_BACKGROUND))
        owners = np.sort(np.arange(self._count) % len(pictures))
        boxes = [self._random_box(pictures[owner], np.inf, self._random) for owner in owners]
        return Objects(pictures, owners, np.array(boxes, dtype=float))

    def _random_box(
        self, picture: Picture, max_scale: float, random: np.random.Generator
    ) -> tuple[int, int, int, int]:
        largest = self._largest_scale(picture)
        limit = max(largest * _LARGEST_SHARE_OF_SCENE, 1) if max_scale < 0 else max_scale
        scale = random.uniform(1, min(limit, largest))
        width, height = (int(side * scale) for side in self._size)
        x = int(random.random() * (picture.size[0] - width + 1))
        y = int(random.random() * (picture.size[1] - height + 1))
        return x, y, width, height

    def _largest_scale(self, picture: Picture) -> float:
        return min(picture.size[0] / self._size[0], picture.size[1] / self._size[1])

    def _stretch(self, objects: Objects, problems: list[str], source: Path) -> NDArray[np.uint8]:
        if not len(objects):
            raise DatasetError(f"{source}: has no usable boxes")
        self._check_room(len(objects))
        views = box_views(objects.boxes[:, None], self._size)
        samples, readable = cut(objects, views, self._size, problems, smooth=True)
        for problem in problems:
            self._report(problem)
        if not readable.any():
            raise DatasetError(f"{source}: none of its images can be read")
        return samples[readable, 0]

    def _check_room(self, count: int) -> None:
        if count * self._size[0] * self._size[1] > _MOST_PIXELS:
            raise ParameterError(
                f"{count} samples of {self._size[0]}x{self._size[1]} are above the limit of "
                f"{_MOST_PIXELS // 10**6} megapixels; lower -num, -w or -h"
            )
