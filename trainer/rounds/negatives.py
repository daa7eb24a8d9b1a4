"""Windows for training in rounds: a fair sample of all of them, and the hard negatives."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.windows import Windows
from cascadexml.engine.families import Scanner, scanner_for
from cascadexml.forking import cached_property
from cascadexml.limits import Size
from cascadexml.model import Cascade
from cascadexml.model.families import Family
from cascadexml.options import DEFAULTS, DetectOptions
from cascadexml.parallel import map_in_order

from ..dataset.positives import Symmetry, has_contrast, sample_transforms
from ..dataset.warping import warp
from ..mining.background import Background
from ..mining.image_cache import ImageCache
from ..weak.trees import passing_everything
from .looks import LOOKS, Look, render

Pixels = NDArray[np.uint8]
Boxes = NDArray[np.float64]

_FEWEST_IMAGES = 4
_SPARE = 5  # an image offers this many times its share of the hard negatives
_MOST_CHECKED = 5000  # of an image's windows, against its objects
_PLACES_PER_SIDE = 3  # windows closer than a side over this count as one hard negative


class _Task(NamedTuple):
    background: Background
    look: Look
    is_mirrored: bool
    quota: int
    seed: int


@dataclass(frozen=True)
class _View:
    """An image as it is scanned."""

    task: _Task
    pixels: Pixels
    margin: int  # of padding
    ratios: Boxes  # of the original's width and height to this one's
    levels: NDArray[Any]

    def allows(self, boxes: Boxes) -> NDArray[np.bool_]:
        """Which of these boxes on the view show no object."""
        background = self.task.background
        boxes = (boxes - [self.margin, self.margin, 0, 0]) * np.tile(self.ratios, 2)
        if self.task.is_mirrored:
            boxes[:, 0] = background.size[0] - boxes[:, 0] - boxes[:, 2]
        return background.allows(boxes)


@dataclass(frozen=True)
class WindowCutter:
    """Cuts windows from one image at a time. It can be pickled, and so run on any worker."""

    window: Size
    family: Family
    search: DetectOptions  # of the shrunk looks
    images: ImageCache

    def at_random(self, task: _Task) -> tuple[Pixels, NDArray[np.bool_]]:
        """Windows that a scan is equally likely to visit, and which of them show no object."""
        view, random = self._view(task, padded=False), np.random.default_rng(task.seed)
        levels = view.levels
        visits = (
            (levels["width"] - self.window[0] + 1).clip(0) * levels["rows"] / levels["step"] ** 2
        )
        if not visits.sum():
            return self._cut(view, np.empty((0, 4))), np.empty(0, bool)
        sizes = (
            random.choice(levels["scale"], (task.quota, 1), p=visits / visits.sum()) * self.window
        )
        corners = random.random(sizes.shape) * (view.pixels.shape[::-1] - sizes)
        boxes = np.hstack([corners, sizes])
        return self._cut(view, boxes), view.allows(boxes)

    def hardest(self, scanner: Scanner, task: _Task) -> tuple[Pixels, NDArray[np.float64]]:
        """The highest-scoring windows that pass the cascade and show no object, and their sums."""
        view = self._view(task, padded=True)
        found = scanner.scan(view.pixels, view.levels, skip=False)
        chosen = self._best_of_each_place(found)[:_MOST_CHECKED]
        levels = view.levels[found.levels[chosen]]
        scales = np.divide(view.pixels.shape[::-1], np.c_[levels["width"], levels["height"]])
        boxes = np.hstack([np.c_[found.x[chosen], found.y[chosen]] * scales, self.window * scales])
        kept = np.flatnonzero(view.allows(boxes))[: task.quota]
        return self._cut(view, boxes[kept]), found.scores[chosen[kept]]

    def _best_of_each_place(self, found: Windows) -> NDArray[np.intp]:
        """Indices, best first. Neighbouring windows are nearly the same, so one stands for all."""
        order = np.argsort(-found.scores, kind="stable")
        across, down = (
            position * _PLACES_PER_SIDE // side
            for position, side in zip((found.x, found.y), self.window, strict=True)
        )
        places = (found.levels.astype(np.int64) << 40) + (down.astype(np.int64) << 20) + across
        return order[np.sort(np.unique(places[order], return_index=True)[1])]

    def _view(self, task: _Task, padded: bool) -> _View:
        search = self.search if task.look.is_shrunk else DEFAULTS
        pixels = render(self.images, task.background.source, task.look, search.shrink)
        ratios = np.divide(task.background.size, pixels.shape[::-1])
        smallest, largest = (
            size and (round(size[0] / search.shrink), round(size[1] / search.shrink))
            for size in (search.min_size, search.max_size)
        )
        margin = round(padded * search.padding * min(max(largest or (0,)), *pixels.shape))
        pixels = np.pad(pixels[:, ::-1] if task.is_mirrored else pixels, margin, mode="edge")
        size = pixels.shape[1], pixels.shape[0]
        levels = self._planner.plan_levels(size, search.scale_factor, smallest, largest)
        return _View(task, pixels, margin, ratios, levels)

    @cached_property
    def _planner(self) -> Scanner:
        """Any cascade of this family and window is scanned on the same levels."""
        return scanner_for(passing_everything(self.window, self.family.name))

    def _cut(self, view: _View, boxes: Boxes) -> Pixels:
        samples = np.empty((len(boxes), *self.family.sample_size(self.window)[::-1]), np.uint8)
        warp(view.pixels, sample_transforms(boxes, self.window, self.family), samples)
        return samples


@dataclass(frozen=True)
class WindowSource:
    """Shares the cutting among the images. The result depends only on `random` and the data."""

    cutter: WindowCutter
    backgrounds: Sequence[Background]
    ways: Sequence[Symmetry]  # in which the objects are learnt
    effort: float  # the share of the usual number of pixels to scan
    executor: Executor | None
    random: np.random.Generator

    def fair_sample(self, count: int) -> tuple[Pixels, NDArray[np.bool_]]:
        """Of about `count` of cv2's windows, those with contrast, and which show no object."""
        tasks = self._tasks(count, [look for look in LOOKS if not look.is_shrunk])
        parts = list(map_in_order(self.cutter.at_random, tasks, self.executor))
        samples, is_background = map(np.concatenate, zip(*parts, strict=True))
        kept = self.random.permutation(len(samples))
        if self.cutter.family.has_contrast_test:
            kept = kept[has_contrast(samples)[kept]]
        return samples[kept], is_background[kept]

    def hard_negatives(
        self, cascade: Cascade, count: int, share: float, on_progress: Callable[[int, int], None]
    ) -> Pixels:
        """Up to `count` windows that the cascade wrongly accepts, in `share` of the usual pixels.

        Half are the hardest of all, which sends the effort to the images and looks that need it.
        The rest are drawn at random, since many of the hardest may be unlabelled objects.
        """
        job, parts, found = partial(self.cutter.hardest, scanner_for(cascade)), [], 0
        for part in map_in_order(job, self._tasks(_SPARE * count, LOOKS, share), self.executor):
            parts.append(part)
            found += len(part[0])
            on_progress(min(found // _SPARE, count), count)
        samples, sums = map(np.concatenate, zip(*parts, strict=True))
        order = np.argsort(-sums, kind="stable")
        self.random.shuffle(order[count // 2 :])
        samples = samples[order[:count]]
        # Turned like the positives, the few look-alikes in the images stand for many more.
        for number, way in enumerate(self.ways):
            samples[number :: len(self.ways)] = way(samples[number :: len(self.ways)])
        return samples[has_contrast(samples)] if cascade.family.has_contrast_test else samples

    def _tasks(self, count: int, looks: Sequence[Look], share: float = 1.0) -> list[_Task]:
        views = [(each, look) for look in looks for each in self._some_backgrounds(look, share)]
        quota, seeds = math.ceil(count / len(views)), self.random.integers(2**32, size=len(views))
        return [
            _Task(background, look, len(self.ways) > 1 and seed % 2 == 1, quota, seed)
            for (background, look), seed in zip(views, seeds.tolist(), strict=True)
        ]

    def _some_backgrounds(self, look: Look, share: float) -> Iterator[Background]:
        """A random choice in which labelled images and other backgrounds come by turns."""
        shuffled = [self.backgrounds[i] for i in self.random.permutation(len(self.backgrounds))]
        is_labelled = np.array([each.is_labelled for each in shuffled])
        turns = np.where(is_labelled, np.cumsum(is_labelled), np.cumsum(~is_labelled))
        shrink = self.cutter.search.shrink if look.is_shrunk else 1.0
        room, most = look.most_pixels * self.effort * share, look.share_of_images * len(shuffled)
        for taken, index in enumerate(np.argsort(turns, kind="stable")):
            if taken >= _FEWEST_IMAGES and (room <= 0 or taken >= most):
                return
            room -= math.prod(shuffled[index].size) / shrink**2
            yield shuffled[index]
