"""Finding and checking the images behind whatever was given as positives or backgrounds."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import DatasetError, ImageError
from cascadexml.formats.labels import LABEL_SUFFIXES, LabelledImage, Labels, find_labels
from cascadexml.formats.labels.negatives import negatives_under
from cascadexml.formats.lists import read_path_list
from cascadexml.formats.names import splits_of_paths
from cascadexml.formats.problems import first_of, skipped
from cascadexml.formats.vec import is_vec, read_vec
from cascadexml.images import (
    IMAGE_SUFFIXES,
    ImageSource,
    image_size,
    images_and_others,
    passed_over,
    read_grey,
)

Source: TypeAlias = ImageSource | Labels
Sources: TypeAlias = Source | Iterable[Source]
Pixels: TypeAlias = Path | NDArray[np.uint8]  # a file to read when it is needed, or grey pixels

_STACK_SUFFIXES = (".vec", ".npy")
_EDGE_ERROR = 2  # pixels that a box may be short of its image and still be the whole of it


class Picture(NamedTuple):
    """A readable image: a crop, a background or a labelled scene."""

    name: str
    source: Pixels
    size: tuple[int, int]
    labels: LabelledImage | None = None


@dataclass
class Collection:
    """The pictures of some sources, and what was wrong with the others."""

    window: tuple[int, int] | None = None  # helps to read .vec files, which omit their shape
    pictures: list[Picture] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    data_sets: list[Labels] = field(default_factory=list)
    sample_size: tuple[int, int] | None = None  # of a .vec file or a stack of arrays
    backgrounds: list[Path] = field(default_factory=list)  # those that came with the positives
    files: list[Path] = field(default_factory=list)  # all that were read, for no output to replace

    def add(self, sources: Sources) -> None:
        """Add plain images: files, folders, globs, lists, .vec files or arrays."""
        for source in _each_source(sources):
            if isinstance(source, Labels):
                self._add_labelled(source)
            elif isinstance(source, str | os.PathLike):
                self._add_files(self._files_named_by(Path(source)))
            elif isinstance(source, np.ndarray) and _is_stack(source):
                self._add_stack("array", source)
            else:
                self._add_pixels(f"array {len(self.pictures) + 1}", source)

    def add_with_labels(
        self, sources: Sources, label: str | None, split: str | None, images: str | None = None
    ) -> None:
        """Like `add`, but a source that holds labels gives its labelled images.

        Negatives that come with the positives, as in p/ and n/, go to `backgrounds`.
        """
        for source in _each_source(sources):
            if not _may_hold_labels(source):
                self.add(source)
            elif labels := find_labels(source, label, split, images=images):
                self._add_labelled(labels)
            else:
                self._add_files(self._without_negatives(Path(source)))

    def add_at_random(self, path: Path, random: np.random.Generator) -> Iterator[Picture]:
        """Yield the pictures in a random order, opening each file only when its turn comes."""
        files = self._files_named_by(path)
        for index in random.permutation(len(files)):
            known = len(self.pictures)
            self._add_files([files[index]])
            added = self.pictures[known:]
            yield from (added[each] for each in random.permutation(len(added)))

    def _add_labelled(self, labels: Labels) -> None:
        self.data_sets.append(labels)
        self.problems += labels.all_problems or labels.problems
        self.files += labels.files
        self.backgrounds += labels.backgrounds
        first = len(self.pictures)
        for image in labels.images:
            self._add_file(image.path, image)
        # OpenCV's tools need a box even for a crop. A close-up among scenes is still a scene.
        crops = [i for i in range(first, len(self.pictures)) if _is_one_object(self.pictures[i])]
        if 2 * len(crops) > sum(len(image.boxes) > 0 for image in labels.images):
            for index in crops:
                self.pictures[index] = self.pictures[index]._replace(labels=None)

    def _without_negatives(self, path: Path) -> list[Path]:
        files = self._files_named_by(path)
        negatives = negatives_under(path, files, self.problems) if path.is_dir() else []
        self.backgrounds += negatives
        left_out = set(negatives)
        return [file for file in files if file not in left_out]

    def _files_named_by(self, path: Path) -> list[Path]:
        """The image files of a list, folder or pattern or, if there are none, its .vec files."""
        if _is_text_file(path):
            if not (files := read_path_list(path, problems := list[str]())):
                raise DatasetError(f"{path}: names no image that exists{first_of(problems)}")
            self.problems += problems
            self.files += [path, *files]
            return files
        files, others = images_and_others(path)
        self.files += files + others
        self.problems += passed_over(others)
        stacks = [file for file in others if file.suffix.lower() in _STACK_SUFFIXES]
        if not files and not stacks:
            raise DatasetError(f"{path}: holds no images{first_of(passed_over(others))}")
        if files:
            self.problems += [skipped(file, "the images beside it are used") for file in stacks]
        return self._without_tests(path, files or stacks) if path.is_dir() else files or stacks

    def _without_tests(self, folder: Path, files: list[Path]) -> list[Path]:
        """The files outside test folders, unless that is where they all are."""
        splits = splits_of_paths({file: file.parts[len(folder.parts) : -1] for file in files})
        if set(splits.values()) == {"test"}:
            return files
        cause = "it is in a test folder; name that folder outright to train on it"
        self.problems += [skipped(file, cause) for file in files if splits[file] == "test"]
        return [file for file in files if splits[file] != "test"]

    def _add_files(self, files: list[Path]) -> None:
        for path in files:
            if path.suffix.lower() == ".npy":
                self._add_stack(str(path), _read_array(path))
            elif path.suffix.lower() not in IMAGE_SUFFIXES and is_vec(path):
                self._add_vec(path)
            else:
                self._add_file(path)

    def _add_vec(self, path: Path) -> None:
        samples, problems = read_vec(path, self.window or self.sample_size)
        self.problems += problems
        self._add_stack(str(path), samples)
        _, height, width = samples.shape
        if (self.window or self.sample_size) != (width, height):
            self.problems.append(
                f"{path}: its samples are {width}x{height}, and are fitted to the window"
            )

    def _add_file(self, path: Path, labels: LabelledImage | None = None) -> None:
        try:
            self.pictures.append(Picture(str(path), path.absolute(), image_size(path), labels))
        except ImageError as error:
            self.problems.append(skipped(path, error))

    def _add_stack(self, name: str, stack: NDArray[Any]) -> None:
        for number, pixels in enumerate(stack, 1):
            self._add_pixels(f"{name}, sample {number}", pixels)
        self.sample_size = self.sample_size or (stack.shape[2], stack.shape[1])

    def _add_pixels(self, name: str, image: ImageSource) -> None:
        grey = read_grey(image)
        if grey.size:
            self.pictures.append(Picture(name, grey, (grey.shape[1], grey.shape[0])))
        else:
            self.problems.append(f"{name}: skipped, it has no pixels")


def _each_source(sources: Sources) -> Iterable[Any]:
    """The items of a list of sources, or the one source given."""
    several = isinstance(sources, Iterable) and not isinstance(sources, str | np.ndarray)
    return sources if several else [sources]  # type: ignore[return-value]


def _may_hold_labels(source: object) -> bool:
    if not isinstance(source, str | os.PathLike):
        return False
    path = Path(source)
    if not path.exists():  # a pattern, such as *.xml
        return path.suffix.lower() in LABEL_SUFFIXES
    return path.is_dir() or _is_text_file(path)


def _is_text_file(path: Path) -> bool:
    """Whether it may be a list or a label file. Old scripts give .vec files any name."""
    has_pixels = path.suffix.lower() in {*IMAGE_SUFFIXES, *_STACK_SUFFIXES} or passed_over([path])
    return path.exists() and not (path.is_dir() or has_pixels or (path.is_file() and is_vec(path)))


def _is_one_object(picture: Picture) -> bool:
    """Whether its only box is the whole of it."""
    boxes = picture.labels.boxes.tolist() if picture.labels else []
    if len(boxes) != 1:
        return False
    (x, y, width, height), (right, bottom) = boxes[0], picture.size
    return max(abs(x), abs(y), abs(right - x - width), abs(bottom - y - height)) <= _EDGE_ERROR


def _is_stack(array: NDArray[Any]) -> bool:
    return array.ndim == 4 or (array.ndim == 3 and array.shape[2] not in (1, 3, 4))


def _read_array(path: Path) -> NDArray[Any]:
    try:
        array = np.load(path, allow_pickle=False)
    except (ValueError, EOFError):
        raise DatasetError(f"{path}: not a NumPy array of pixels") from None
    if not _is_stack(array) or array.dtype != np.uint8:
        raise DatasetError(
            f"{path}: holds {array.dtype} {array.shape}; save uint8 (count, height, width)"
        )
    return array
