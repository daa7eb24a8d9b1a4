"""The detector: a cascade, or several that vote, run over an image at every scale."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from cascadexml.batch import map_images, raise_errors, steady_images
from cascadexml.checks import check_names, checked
from cascadexml.detections import Detections, RawWindows, group, ranked
from cascadexml.detector.padding import padded_bands
from cascadexml.detector.scanning import opencv_groups, scan_windows
from cascadexml.detector.stored import stored_options
from cascadexml.detector.views import views_of
from cascadexml.engine.exact.judge import stage_limits
from cascadexml.engine.families import Grey, Scanner, scanner_for
from cascadexml.engine.image.shrink import shrink
from cascadexml.engine.jit.first_search import may_be_first
from cascadexml.errors import ParameterError
from cascadexml.images import read_color, read_grey
from cascadexml.model import Cascade
from cascadexml.model.loading import Source, load
from cascadexml.options import DEFAULTS, OPTION_NAMES, DetectOptions

CascadeSource = Cascade | Source


class Detector:
    """Finds objects with a cascade, given as a `Cascade` or as anything that `load` takes.

    Given a list of cascades, it reports what at least `votes` of them find: by default, most.
    One detector can be used from many threads, and can be pickled.
    """

    def __init__(
        self, cascade: CascadeSource | Sequence[CascadeSource], votes: int | None = None
    ) -> None:
        sources: Any = cascade if isinstance(cascade, list | tuple) else [cascade]
        self.cascades = tuple(each if isinstance(each, Cascade) else load(each) for each in sources)
        count = len(self.cascades)
        self.votes = count // 2 + 1 if votes is None else checked("votes", votes, int)
        if not 1 <= self.votes <= count:
            raise ParameterError(f"{self.votes} votes cannot come from {count} cascades")
        self._scanners = tuple(map(scanner_for, self.cascades))
        self._grey_weights = [each.family.grey_weights for each in self.cascades]
        self._rethresholded: dict[float, Scanner] = {}  # the last one that was asked for
        self._with_stored = lru_cache(64)(partial(_with_stored, self.cascade, count > 1))

    @property
    def cascade(self) -> Cascade:
        """The cascade, or the first of those that vote."""
        return self.cascades[0]

    def __reduce__(self) -> tuple[type["Detector"], tuple[Any, ...]]:
        return Detector, (self.cascades, self.votes)

    def __repr__(self) -> str:
        return f"Detector({', '.join(map(repr, self.cascades))})"

    def options(self, suggested: bool = True, **given: Any) -> DetectOptions:
        """The checked options of a search with these keywords. None counts as not given.

        If `suggested`, those that are not given come from the settings that the cascade stores.
        """
        check_names("detect", given, (*OPTION_NAMES, "suggested"))
        given = {name: value for name, value in given.items() if value is not None}
        options = DetectOptions(**given) if given else DEFAULTS
        if not (checked("suggested", suggested, bool) and self.cascade.metadata):
            return options
        return self._with_stored(options, frozenset(given))

    def detect(
        self,
        image: Any,
        scale_factor: float | None = None,
        min_neighbors: int | None = None,
        min_size: Sequence[int] | None = None,
        max_size: Sequence[int] | None = None,
        **options: Any,
    ) -> Detections:
        """Find objects in a grey, BGR or BGRA array, a PIL image or an image file.

        The options are the fields of `DetectOptions`, and `suggested`. Those that are not given
        are taken from the cascade's file, or else are cv2's.
        """
        options.update(scale_factor=scale_factor, min_neighbors=min_neighbors)
        return self.search(image, self.options(min_size=min_size, max_size=max_size, **options))

    def read_grey(self, image: Any) -> NDArray[np.uint8]:
        """The grey pixels that `detect` searches, by the (first) cascade's formula."""
        return read_grey(image, self._grey_weights[0])

    def read_pixels(self, image: Any) -> NDArray[np.uint8]:
        """All that a search needs of an image: grey, or colour if the voters' formulas differ."""
        return self.read_grey(image) if len(set(self._grey_weights)) == 1 else read_color(image)

    @may_be_first
    def search(self, image: Any, options: DetectOptions) -> Detections:
        """`detect`, with options that are complete and checked already."""
        if len(self._scanners) == 1 and options.are_opencvs:  # no need to keep the raw windows
            return ranked(opencv_groups(self._scanners[0], self.read_grey(image), options))
        pixels = self.read_pixels(image)
        size = pixels.shape[1], pixels.shape[0]
        return group(self.scan(pixels, options), options.min_neighbors, size)

    def detect_many(
        self,
        images: Iterable[Any],
        *,
        executor: Executor | None = None,
        on_error: Literal["raise", "yield"] = "raise",
        **options: Any,
    ) -> Iterator[Any]:
        """Yield `detect(image, **options)` for each path, array or PIL image, in order.

        An unreadable image's ImageError is raised at its turn or, with `on_error="yield"`, is
        yielded in its place while the rest go on.
        """
        if on_error not in ("raise", "yield"):
            raise ParameterError(f'on_error is {on_error!r}; pass "raise" or "yield"')
        job = partial(self.search, options=self.options(**options))
        results = map_images(job, steady_images(images, self.read_pixels), executor)
        return results if on_error == "yield" else raise_errors(results)

    def raw_windows(
        self,
        image: Any,
        scale_factor: float | None = None,
        min_size: Any = None,
        max_size: Any = None,
        **options: Any,
    ) -> RawWindows:
        """The windows that pass, for `group` to try several `min_neighbors` on one scan."""
        options.update(scale_factor=scale_factor, min_size=min_size, max_size=max_size)
        return self.scan(image, self.options(**options))

    @may_be_first
    def scan(self, image: Any, options: DetectOptions) -> RawWindows:
        """`raw_windows`, with options that are complete and checked already."""
        pixels, parts = self.read_pixels(image), []
        for weights in dict.fromkeys(self._grey_weights):
            voters = [voter for voter, own in enumerate(self._grey_weights) if own == weights]
            parts.append(self._scan_grey(read_grey(pixels, weights), voters, options))
        return RawWindows.joined(parts)

    def _scan_grey(self, original: Grey, voters: list[int], options: DetectOptions) -> RawWindows:
        grey = shrink(original, options.shrink)
        if grey is original:
            return self._scan_views(grey, voters, options)
        ratios = np.divide(original.shape[::-1], grey.shape[::-1])
        raw = self._scan_views(grey, voters, _with_sizes_shrunk(options, ratios))
        boxes = np.rint(raw.boxes * np.tile(ratios, 2)).astype(np.int32)
        return replace(raw, boxes=boxes, options=options)

    def _scan_views(self, grey: Grey, voters: list[int], options: DetectOptions) -> RawWindows:
        windows = tuple(each.window for each in self.cascades)
        scanners = self._scanners_with(options.last_threshold)
        is_weighted = options.merge == "nms"
        least_scores = tuple(_least_score(each.cascade) for each in scanners if is_weighted)
        parts: list[RawWindows] = []
        views = (
            (number, view, band)
            for padded, band in padded_bands(grey, windows, options)
            for number, view in enumerate(views_of(padded, (grey.shape[1], grey.shape[0]), options))
        )
        for number, view, band in views:
            for voter in voters:
                found = scan_windows(scanners[voter], view.pixels, band)
                boxes, scores = view.map_back(found.boxes, found.scores)
                if parts and not len(boxes):
                    continue
                finder, seen_in = (np.full(len(boxes), each, np.int32) for each in (voter, number))
                parts.append(
                    RawWindows(boxes, scores, finder, seen_in, self.votes, options, least_scores)
                )
        return RawWindows.joined(parts)

    def _scanners_with(self, last_threshold: float | None) -> tuple[Scanner, ...]:
        if last_threshold is None:
            return self._scanners
        if len(self.cascades) > 1:
            raise ParameterError("last_threshold is for one cascade, and cannot go with a vote")
        scanner = self._rethresholded.get(last_threshold)
        if scanner is None:
            scanner = scanner_for(self.cascade.with_last_threshold(last_threshold))
            self._rethresholded = {last_threshold: scanner}
        return (scanner,)


def _with_stored(
    cascade: Cascade, votes: bool, options: DetectOptions, names: frozenset[str]
) -> DetectOptions:
    """The named options, with those that the cascade stores for the rest."""
    given = {name: getattr(options, name) for name in names}
    return DetectOptions(**stored_options(cascade, given, votes) | given)


def _with_sizes_shrunk(options: DetectOptions, ratios: NDArray[np.float64]) -> DetectOptions:
    """The size limits in a shrunk image's pixels, rounded so that no size is lost."""

    def shrunk(size: tuple[int, int] | None, rounded: Callable[[float], int]) -> Any:
        return size and (rounded(size[0] / ratios[0]), rounded(size[1] / ratios[1]))

    smallest, largest = shrunk(options.min_size, math.floor), shrunk(options.max_size, math.ceil)
    return replace(options, min_size=smallest, max_size=largest)


def _least_score(cascade: Cascade) -> float:
    """The lowest last-stage sum that a window can pass with, even under a threshold of −∞."""
    trees = np.arange(cascade.stage_starts[-2], cascade.tree_count)
    lowest_sum = np.minimum.reduceat(cascade.leaves, cascade.tree_starts[trees] + trees).sum()
    return max(float(stage_limits(cascade.stage_thresholds)[-1]), float(lowest_sum))
