"""Labelled images with a detector's raw windows, so that one scan serves many settings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from cascadexml.batch import map_images
from cascadexml.detections import Detections, RawWindows, group
from cascadexml.detector import Detector
from cascadexml.errors import DatasetError, ImageError, ParameterError
from cascadexml.evaluation.window_store import WindowStore
from cascadexml.formats.labels import LabelledImage
from cascadexml.limits import Size
from cascadexml.options import DetectOptions
from cascadexml.overlap import match_boxes
from cascadexml.parallel import map_in_order

Result = TypeVar("Result")

# Wraps one scan's stream of results, given its length, to show progress.
Progress = Callable[[Iterator[Any], int], Iterable[Any]]

_WINDOWS_WORTH_A_THREAD = 2_000  # with fewer in an image, threads mostly wait for the GIL


class Matches(NamedTuple):
    """One image's detections, and for each the object it found, FALSE_ALARM or IGNORED."""

    detections: Detections
    matches: NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Scene:
    image: LabelledImage
    size: Size
    read_windows: Callable[[], RawWindows]
    window_count: int
    min_iou: float
    options: DetectOptions

    @property
    def loosest(self) -> int:
        """The lowest `min_neighbors` that still merges windows."""
        return int(self.options.merge == "opencv")

    @property
    def swept(self) -> Literal["min_neighbors", "min_score"]:
        """The option that a stricter detector raises."""
        return "min_score" if self.options.merge == "nms" else "min_neighbors"

    def match_at(self, raw: RawWindows, options: DetectOptions) -> Matches:
        """Merge these windows as the options say, and match them to the scene's objects."""
        return self._match(replace(raw, options=options), options.min_neighbors)

    def match_loosely(self, raw: RawWindows) -> Matches:
        """The same at the loosest setting of what is swept, for a curve to rank."""
        if self.swept == "min_score":
            raw = replace(raw, options=replace(raw.options, min_score=None))
        return self._match(raw, self.loosest)

    def _match(self, raw: RawWindows, min_neighbors: int) -> Matches:
        """Group these windows of the scene, and match them to its objects."""
        found = group(raw, min_neighbors, self.size)
        image = self.image
        matches = match_boxes(
            found.boxes, image.boxes, image.ignored, self.min_iou, image.difficult
        )
        return Matches(found, matches)


def match_nested(
    match: Callable[[RawWindows], Matches], raw: RawWindows, masks: Iterable[NDArray[np.bool_]]
) -> list[Matches]:
    """Match the windows that each mask keeps. Of any two masks, one must include the other."""
    by_count: dict[int, Matches] = {}  # many masks keep the same windows
    matched = []
    for mask in masks:
        count = int(np.count_nonzero(mask))
        if count not in by_count:
            by_count[count] = match(raw.select(np.flatnonzero(mask)))
        matched.append(by_count[count])
    return matched


@dataclass
class Trial:
    """Labelled images, with how to search them and how to match boxes to their labels."""

    images: Sequence[LabelledImage]
    min_iou: float
    options: DetectOptions
    executor: Executor | None
    progress: Progress | None
    unreadable: dict[Path, str] = field(default_factory=dict)  # left out of every figure

    def __post_init__(self) -> None:
        if not 0 < self.min_iou <= 1:
            raise ParameterError(f"min_iou must be above 0 and at most 1, not {self.min_iou}")

    def scan(self, detector: Detector, **changed_options: Any) -> list[Scene]:
        options = replace(self.options, **changed_options)
        job = partial(_scan_image, detector, options)
        results = map_images(job, [image.path for image in self.images], self.executor)
        shown = self.progress(results, len(self.images)) if self.progress else results
        scenes, store = [], WindowStore()
        for image, result in zip(self.images, shown, strict=True):
            if isinstance(result, ImageError):
                self.unreadable[image.path] = str(result)
            else:
                size, raw = result
                scenes.append(Scene(image, size, store.add(raw), len(raw), self.min_iou, options))
        if not count_objects(scenes):
            cause = next(iter(self.unreadable.values()), "check the label and the split")
            raise DatasetError(f"no readable image has a labelled object; {cause}")
        return scenes


def map_scenes(job: Callable[[Scene], Result], scenes: Sequence[Scene]) -> Iterator[Result]:
    windows = sum(scene.window_count for scene in scenes)
    crowded = windows >= _WINDOWS_WORTH_A_THREAD * len(scenes)
    return map_in_order(job, scenes) if crowded else map(job, scenes)


def match_all(scenes: Sequence[Scene], options: DetectOptions) -> list[Matches]:
    return list(map_scenes(lambda scene: scene.match_at(scene.read_windows(), options), scenes))


def count_objects(scenes: Iterable[Scene]) -> int:
    return sum(len(scene.image.boxes) for scene in scenes)


def _scan_image(detector: Detector, options: DetectOptions, path: Path) -> tuple[Size, RawWindows]:
    pixels = detector.read_pixels(path)
    return (pixels.shape[1], pixels.shape[0]), detector.scan(pixels, options)
