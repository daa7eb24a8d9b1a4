"""The scanner for HOG cascades, which shares an image's levels among threads."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.judge import Verdicts
from cascadexml.engine.exact.windows import NO_WINDOWS, Tally, Windows
from cascadexml.engine.hog import pyramid
from cascadexml.engine.hog.integrals import OPENCV_ARITHMETIC, fixed_point
from cascadexml.engine.hog.samples import judge_samples
from cascadexml.engine.hog.scan import LevelScanner
from cascadexml.engine.image.pyramid import Level, Levels
from cascadexml.engine.jit.decorators import read_only
from cascadexml.errors import ParameterError
from cascadexml.limits import Size
from cascadexml.model import Cascade
from cascadexml.threads import map_on_threads

_PIXELS_FOR_THREADS = 50_000  # fewer are scanned before another thread has woken


class HogScanner:
    """A `Scanner`. Only a scan of the windows that OpenCV visits has OpenCV's rounding.

    Without `skip`, a window's verdict depends on its own pixels alone, and equals its sample's.
    """

    def __init__(self, cascade: Cascade) -> None:
        self.cascade = cascade
        self._idle: list[LevelScanner] = []

    def __reduce__(self) -> tuple[type["HogScanner"], tuple[Cascade]]:
        return HogScanner, (self.cascade,)

    def plan_levels(
        self, image_size: Size, scale_factor: float, min_size: Size | None, max_size: Size | None
    ) -> NDArray[Any]:
        window = self.cascade.window
        return pyramid.plan_levels(image_size, window, scale_factor, min_size, max_size)

    def resize(self, grey: NDArray[np.uint8], size: Size) -> NDArray[np.uint8]:
        return pyramid.resize(grey, size)

    def scan(self, grey: NDArray[np.uint8], levels: Levels, skip: bool = True) -> Windows:
        found = [windows for windows, _ in self._scan_levels(grey, levels, skip) if len(windows.x)]
        return Windows(*map(np.concatenate, zip(NO_WINDOWS, *found, strict=True)))

    def search(
        self,
        grey: NDArray[np.uint8],
        scale_factor: float,
        min_size: Size | None,
        max_size: Size | None,
    ) -> Iterator[Windows]:
        levels = self.plan_levels((grey.shape[1], grey.shape[0]), scale_factor, min_size, max_size)
        found = self.scan(grey, levels)  # HOG windows lie so far apart that one piece will do
        if len(found.x):
            yield found

    def scan_scaled(
        self, grey: NDArray[np.uint8], scales: Sequence[float], delta: float
    ) -> Windows:
        raise ParameterError(
            "scale_features cannot be used with a HOG cascade, since gradients change with the "
            "scale at which they are measured; leave it out"
        )

    def tally(self, grey: NDArray[np.uint8], levels: NDArray[Any]) -> list[Tally]:
        return [tally for _, tally in self._scan_levels(grey, levels, skip=True)]

    def judge_samples(self, samples: NDArray[np.uint8]) -> Verdicts:
        return judge_samples(self.cascade, samples)

    def _scan_levels(
        self, grey: NDArray[np.uint8], levels: Levels, skip: bool
    ) -> list[tuple[Windows, Tally]]:
        grey = read_only(grey)
        rows = levels.tolist() if isinstance(levels, np.ndarray) else levels
        planned = [Level(*row) for row in rows]
        if any(level.height > len(grey) or level.width > grey.shape[1] for level in planned):
            raise ValueError("a level must be no larger than the image")
        arithmetic = OPENCV_ARITHMETIC if skip else fixed_point(self.cascade.window)
        # Widths are rounded up, so that images of many sizes can use the same memory.
        width = 1 << max((level.width for level in planned), default=0).bit_length()

        def scan_level(index: int) -> tuple[Windows, Tally]:
            scanner = self._take(width, planned[index].step, arithmetic)
            result = scanner.scan(grey, planned[index], index, skip)
            self._idle.append(scanner)
            return result

        if sum(level.width * level.height for level in planned) < _PIXELS_FOR_THREADS:
            return list(map(scan_level, range(len(planned))))
        return map_on_threads(scan_level, range(len(planned)))

    def _take(self, *purpose: Any) -> LevelScanner:
        """An idle scanner if it suits the purpose, and otherwise a new one in its place."""
        try:
            scanner = self._idle.pop()
        except IndexError:
            return LevelScanner(self.cascade, *purpose)
        return scanner if scanner.purpose == purpose else LevelScanner(self.cascade, *purpose)
