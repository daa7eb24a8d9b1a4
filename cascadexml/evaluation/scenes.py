"""Labelled images with a detector's raw windows, so that one scan serves many settings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.batch import map_images
from cascadexml.detections import Detections, RawWindows, group
from cascadexml.detector import Detector
from cascadexml.engine.levels import Size
from cascadexml.errors import DatasetError, ImageError, ParameterError
from cascadexml.formats.labels import LabelledImage
from cascadexml.images import read_grey
from cascadexml.overlap import match_boxes

# Wraps one scan's stream of results, given its length, to show progress.
Progress = Callable[[Iterator[Any], int], Iterable[Any]]


class Judged(NamedTuple):
    """One image's detections, and for each the object it found, FALSE_ALARM or IGNORED."""

    detections: Detections
    matches: NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Scene:
    image: LabelledImage
    size: Size
    raw: RawWindows
    min_iou: float
    _judged: dict[int, Judged] = field(default_factory=dict, init=False)

    def judge(self, min_neighbors: int) -> Judged:
        if min_neighbors not in self._judged:
            found = group(self.raw, min_neighbors, self.size)
            matches = match_boxes(found.boxes, self.image.boxes, self.image.ignored, self.min_iou)
            self._judged[min_neighbors] = Judged(found, matches)
        return self._judged[min_neighbors]

    def keeping(self, windows: NDArray[np.bool_]) -> "Scene":
        return self if windows.all() else replace(self, raw=self.raw.select(windows))


@dataclass
class Trial:
    """Labelled images, and the way to search and judge them."""

    images: Sequence[LabelledImage]
    min_iou: float
    options: dict[str, Any]  # of `Detector.raw_windows`
    executor: Executor | None
    progress: Progress | None
    unreadable: dict[Path, str] = field(default_factory=dict)  # left out of every figure

    def __post_init__(self) -> None:
        if not 0 < self.min_iou <= 1:
            raise ParameterError(f"min_iou must be above 0 and at most 1, not {self.min_iou}")

    def scan(self, detector: Detector, **changed_options: Any) -> list[Scene]:
        job = partial(_scan_image, detector, {**self.options, **changed_options})
        results = map_images(job, [image.path for image in self.images], self.executor)
        shown = self.progress(results, len(self.images)) if self.progress else results
        scenes = []
        for image, result in zip(self.images, shown, strict=True):
            if isinstance(result, ImageError):
                self.unreadable[image.path] = str(result)
            else:
                size, raw = result
                scenes.append(Scene(image, size, raw, self.min_iou))
        if not count_objects(scenes):
            cause = next(iter(self.unreadable.values()), "check the label and the split")
            raise DatasetError(f"no readable image has a labelled object; {cause}")
        return scenes


def count_objects(scenes: Iterable[Scene]) -> int:
    return sum(len(scene.image.boxes) for scene in scenes)


def _scan_image(detector: Detector, options: dict[str, Any], path: Path) -> tuple[Size, RawWindows]:
    grey = read_grey(path)
    return (grey.shape[1], grey.shape[0]), detector.raw_windows(grey, **options)
