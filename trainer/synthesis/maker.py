"""The three ways that opencv_createsamples makes samples."""

import re
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from cascadexml.drawing import save_picture
from cascadexml.errors import DatasetError, ImageError, OutputError, ParameterError
from cascadexml.files import refuse_to_replace, write_atomically
from cascadexml.formats.labels import read_labels
from cascadexml.formats.labels.opencv import annotation_line
from cascadexml.formats.lists import numbered_lines, read_text
from cascadexml.formats.problems import skipped
from cascadexml.images import read_grey
from cascadexml.images.decoding import read_file
from cascadexml.parallel import map_in_order
from cascadexml.threads import thread_count

from ..dataset.positives import cut_with
from ..dataset.sources import Collection, Picture, Pixels
from ..dataset.warping import box_transforms, stretch
from .distortion import Cutout, Distortion

_SCENE_LINE = re.compile(r"\d{4,}(_\d{4,}){4}\.jpg 1( \d+){4}")  # as we and the original write it
_MOST_PIXELS = 2**30  # in one file's samples
_PATCHES_PER_BACKGROUND = 8  # decoding a background costs far more than cutting from it
_LARGEST_SHARE_OF_SCENE = 0.7
_WAITING_FOR_DISK = 4  # extra threads, since saving a scene may take longer than making it


class SampleMaker:
    """Makes up to `count` samples of one size, and tells `report` what it had to skip."""

    def __init__(
        self,
        size: tuple[int, int],
        count: int,
        seed: int,
        report: Callable[[Sequence[str]], None],
        inputs: Iterable[Path | None] = (),
    ) -> None:
        self.inputs = list(inputs)  # every file read so far, which no output may replace
        self._size, self._count, self._report = size, count, report
        self._random = np.random.default_rng(seed % 2**32)

    def cut(
        self, labels: Path, label: str | None, split: str | None, images: str | None = None
    ) -> NDArray[np.uint8]:
        """The labelled objects in order, each stretched to the sample size."""
        data_set = read_labels(labels, label, split, images=images)
        self.inputs += data_set.files
        boxes = [image.boxes for image in data_set.images]
        owners = np.repeat(np.arange(len(boxes)), [len(each) for each in boxes])
        if not len(owners):
            raise DatasetError(f"{labels}: has no usable boxes")
        self._check_room(min(len(owners), self._count))
        self._report(data_set.all_problems)
        paths = [image.path.absolute() for image in data_set.images]
        first = slice(self._count)
        samples = self._stretch(paths, owners[first], np.concatenate(boxes)[first], labels)
        if len(owners) > self._count:
            self._report([f"{labels}: has {len(owners)} objects; raise -num to take them all"])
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
            patches = self._random_patches(backgrounds)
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
        boxes = [
            self._random_boxes([picture.size], max_scale, random)[0]
            for picture, random in zip(pictures, randoms, strict=True)
        ]
        names = ("_".join(f"{n:04}" for n in (index, *box)) for index, box in enumerate(boxes, 1))
        paths = [list_path.parent / f"{name}.jpg" for name in names]
        self._refuse_to_lose(list_path, paths)
        problems = []

        def write_scene(index: int) -> str:
            try:
                scene = _read(pictures[index].source).copy()
            except ImageError as error:
                problems.append(skipped(pictures[index].source, error))
                return ""
            _paste_into(scene, boxes[index], cutout, distortion, randoms[index])
            save_picture(Image.fromarray(scene), paths[index])
            return annotation_line(paths[index], boxes[index], list_path.parent)

        with ThreadPoolExecutor(thread_count() + _WAITING_FOR_DISK) as pool:
            lines = list(filter(None, map_in_order(write_scene, range(len(pictures)), pool)))
        self._report(sorted(problems))
        write_atomically(list_path, "".join(lines).encode())
        return len(lines)

    def _refuse_to_lose(self, list_path: Path, scenes: list[Path]) -> None:
        """With -img, -info names an output. People often give their own labels there by mistake."""
        refuse_to_replace(list_path, self.inputs)
        lines = numbered_lines(read_text(list_path)) if list_path.is_file() else []
        if not all(_SCENE_LINE.fullmatch(line) for _, line in lines):
            raise OutputError(
                f"{list_path}: createsamples did not write it, and would replace it. "
                "With -img, -info names the list to write; choose another name"
            )
        existing = {scene.resolve() for scene in scenes if scene.exists()}
        for source in filter(None, self.inputs if existing else ()):
            if source.resolve() in existing:
                raise OutputError(f"{source}: is one of the inputs; put -info in another folder")

    def _backgrounds(self, source: Path, most: int) -> list[Picture]:
        """A random choice of the backgrounds that a sample fits into."""
        collection = Collection()
        pictures = collection.add_at_random(source, self._random)
        large = (each for each in pictures if self._largest_scales(each.size) >= 1)
        chosen = list(islice(large, most))
        self.inputs += collection.files
        self._report(collection.problems)
        if not chosen:
            raise DatasetError(f"{source}: no readable background is as large as a sample")
        return chosen

    def _random_patches(self, source: Path) -> NDArray[np.uint8]:
        pictures = self._backgrounds(source, -(-self._count // _PATCHES_PER_BACKGROUND))
        owners = np.sort(np.arange(self._count) % len(pictures))
        sizes = np.array([picture.size for picture in pictures])[owners]
        boxes = self._random_boxes(sizes, np.inf, self._random).astype(float)
        return self._stretch([picture.source for picture in pictures], owners, boxes, source)

    def _random_boxes(
        self, picture_sizes: ArrayLike, max_scale: float, random: np.random.Generator
    ) -> NDArray[np.int64]:
        """A box of the samples' shape in each picture of these sizes, (n, 2)."""
        largest = self._largest_scales(picture_sizes)
        limits = np.maximum(largest * _LARGEST_SHARE_OF_SCENE, 1) if max_scale < 0 else max_scale
        draws = random.random((len(largest), 3))
        scales = 1 + (np.minimum(limits, largest) - 1) * draws[:, 0]
        sizes = (scales[:, None] * self._size).astype(np.int64)
        corners = draws[:, 1:] * (np.subtract(picture_sizes, sizes) + 1)
        return np.hstack([corners.astype(np.int64), sizes])

    def _largest_scales(self, picture_sizes: ArrayLike) -> NDArray[np.float64]:
        return np.divide(picture_sizes, self._size).min(axis=-1)

    def _stretch(
        self,
        sources: Sequence[Pixels],
        owners: NDArray[np.intp],
        boxes: NDArray[np.float64],
        origin: Path,
    ) -> NDArray[np.uint8]:
        problems: list[str] = []
        transforms = box_transforms(boxes[:, None], self._size)
        samples, readable = cut_with(
            _read_and_stretch, sources, owners, transforms, self._size, problems
        )
        self._report(problems)
        if not readable.any():
            raise DatasetError(f"{origin}: none of its images can be read")
        return samples[:, 0] if readable.all() else samples[readable, 0]

    def _check_room(self, count: int) -> None:
        if count * self._size[0] * self._size[1] > _MOST_PIXELS:
            raise ParameterError(
                f"{count} samples of {self._size[0]}x{self._size[1]} are above the limit of "
                f"{_MOST_PIXELS // 10**6} megapixels; lower -num, -w or -h"
            )


def _paste_into(
    scene: NDArray[np.uint8],
    box: NDArray[np.int64],
    cutout: Cutout,
    distortion: Distortion,
    random: np.random.Generator,
) -> None:
    x, y, width, height = box
    canvas = scene[None, y : y + height, x : x + width].copy()
    cutout.paste(canvas, distortion, random, show_whole=True)
    scene[y : y + height, x : x + width] = canvas[0]


def _read(source: Pixels) -> NDArray[np.uint8]:
    """Like the original tool, this leaves a JPEG's colours undecoded, which is twice as fast."""
    return read_grey(read_file(source, skip_color=True) if isinstance(source, Path) else source)


def _read_and_stretch(
    source: Pixels, transforms: NDArray[np.float64], samples: NDArray[np.uint8]
) -> None:
    stretch(_read(source), transforms, samples)
