"""Run our detector and cv2.CascadeClassifier on the same pixels, and list what differs."""

import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from cascadexml.detector import Detections, Detector
from cascadexml.errors import MissingExtraError, ModelError, ParameterError
from cascadexml.extras import import_extra
from cascadexml.formats.cascade import locate
from cascadexml.images import ImageSource, read_color
from cascadexml.model import Cascade

Result = TypeVar("Result")
Row = tuple[float, ...]  # x, y, w, h, and perhaps a neighbour count or a score

_C_INT_LIMIT = 2**31


class Difference(NamedTuple):
    """Rows that only one side has: a box, followed by its count or score where `aspect` has one."""

    aspect: str
    only_ours: list[Row]
    only_opencv: list[Row]


@dataclass(frozen=True)
class Comparison:
    """Both detectors on one image. Each time is that of one call, with grouping."""

    detections: Detections
    raw_windows: int
    differences: tuple[Difference, ...]
    our_seconds: float
    opencv_seconds: float

    @property
    def equal(self) -> bool:
        return not self.differences


class Differ:
    """One cascade (a `Cascade`, path or stock name) in both detectors. Use it from one thread."""

    def __init__(self, cascade: Cascade | str | Path) -> None:
        self.cv2 = _import_opencv()
        # Ours loads first, because it refuses the files that would crash cv2.
        self._detector = Detector(cascade)
        self._classifier = self.cv2.CascadeClassifier()
        self._warm = False
        self.notes: list[str] = []  # where the comparison is narrower than usual, and why

        if isinstance(cascade, Cascade):
            self._load_copy()
        elif not self._load(locate(cascade)):
            self._load_copy()
            self.notes.append(
                "cv2 cannot load this file as it stands, so it was given our rewrite of it. "
                "`cascadexml convert` saves that rewrite."
            )
        loaded = self._detector.cascade
        self._compares_scores = loaded.feature_type != "haar" or loaded.stage_count > 1
        if not self._compares_scores:
            self.notes.append(
                "Scores are not compared: for a Haar cascade of one stage, the cv2 call that "
                "gives them also returns every window that has too little contrast."
            )

    def compare(
        self,
        image: ImageSource,
        scale_factor: float = 1.1,
        min_neighbors: int = 3,
        min_size: tuple[int, int] | None = None,
        max_size: tuple[int, int] | None = None,
    ) -> Comparison:
        """Compare raw windows, grouped boxes, neighbour counts and scores, in any order."""
        pixels = image if isinstance(image, np.ndarray) else read_color(image)
        ours = partial(
            self._detector.detect, pixels, scale_factor, min_size=min_size, max_size=max_size
        )
        raw = ours(0)
        _check_for_opencv(pixels, scale_factor, min_neighbors, *min_size or (), *max_size or ())
        if not self._warm:  # keeps the loading of kernels out of the times
            ours(min_neighbors)
            self._warm = len(raw) > 0
        limits = {"minSize": min_size or (0, 0), "maxSize": max_size or (0, 0)}
        counted = partial(self._classifier.detectMultiScale2, pixels, scale_factor, **limits)
        scored = partial(self._classifier.detectMultiScale3, pixels, scale_factor, **limits)

        found, our_seconds = _timed(partial(ours, min_neighbors))
        their_groups, opencv_seconds = _timed(partial(counted, min_neighbors))
        pairs = {
            "boxes and neighbours": (_rows(found.boxes, found.neighbors), _rows(*their_groups))
        }
        if self._compares_scores:
            for name, own, least in (("boxes", found, min_neighbors), ("raw windows", raw, 0)):
                boxes, _, scores = scored(least, outputRejectLevels=True)
                pairs[f"{name} and scores"] = _rows(own.boxes, own.scores), _rows(boxes, scores)
        else:
            pairs["raw windows"] = _rows(raw.boxes), _rows(counted(0)[0])
        return Comparison(found, len(raw), _differences(pairs), our_seconds, opencv_seconds)

    def _load(self, path: Path) -> bool:
        try:
            return bool(self._classifier.load(str(path)))
        except self.cv2.error:
            return False

    def _load_copy(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "cascade.xml")
            self._detector.cascade.save(copy)
            if not self._load(copy):
                raise ModelError(
                    "cv2 cannot load this cascade, so there is nothing to compare with"
                )


def _import_opencv() -> Any:
    cv2 = import_extra("cv2", "Comparing with OpenCV")
    if not hasattr(cv2, "CascadeClassifier"):
        raise MissingExtraError(
            f"OpenCV {cv2.__version__} has no CascadeClassifier to compare with. Uninstall it, as "
            "OpenCV's wheels overwrite each other, and run: pip install \"opencv-python-headless"
            '==4.14.*" (or opencv-contrib-python, to stay on 5)'
        )
    return cv2


def _check_for_opencv(pixels: np.ndarray, scale_factor: float, *whole_numbers: int) -> None:
    if scale_factor * max(pixels.shape) >= _C_INT_LIMIT:
        raise ParameterError(
            f"cv2 runs out of memory on a scale factor of {scale_factor:g}; pass a smaller one"
        )
    if max(whole_numbers) >= _C_INT_LIMIT:
        raise ParameterError(f"cv2 takes no number as large as {max(whole_numbers)}")


def _differences(pairs: dict[str, tuple[Counter[Row], Counter[Row]]]) -> tuple[Difference, ...]:
    return tuple(
        Difference(aspect, sorted((own - other).elements()), sorted((other - own).elements()))
        for aspect, (own, other) in pairs.items()
        if own != other
    )


def _rows(boxes: Any, *columns: Sequence[float] | np.ndarray) -> Counter[Row]:
    corners = np.reshape(boxes, (-1, 4)).T.tolist()
    return Counter(zip(*corners, *(np.ravel(column).tolist() for column in columns), strict=True))


def _timed(call: Callable[[], Result]) -> tuple[Result, float]:
    start = time.perf_counter()
    result = call()
    return result, time.perf_counter() - start
