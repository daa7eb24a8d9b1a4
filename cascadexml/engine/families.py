"""How each family of features is run. This is the one place that picks a family's kernels."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact import judge
from cascadexml.engine.exact.walk import tally, walk_in_pieces
from cascadexml.engine.exact.windows import Tally, Windows, joined
from cascadexml.engine.image.pyramid import Levels, plan_levels
from cascadexml.engine.image.resize import resize
from cascadexml.engine.jit import first_search, second_process
from cascadexml.engine.screen.planning import Planner
from cascadexml.engine.screen.program import compile_cascade
from cascadexml.engine.screen.scaled import scan_scaled
from cascadexml.engine.screen.scan import (
    Route,
    follow,
    leaves_to_judge,
    route_through,
)
from cascadexml.forking import cached_property
from cascadexml.limits import Size
from cascadexml.model import Cascade

Grey = NDArray[np.uint8]

_KEPT_ROUTES = 256  # frames and crops come in few sizes


class Scanner(Protocol):
    """A cascade, ready to run as OpenCV runs its family. It can be pickled and shared."""

    cascade: Cascade

    def plan_levels(
        self, image_size: Size, scale_factor: float, min_size: Size | None, max_size: Size | None
    ) -> NDArray[Any]:
        """The levels of the image pyramid that OpenCV scans, as an array of `pyramid.LEVEL`."""

    def resize(self, grey: Grey, size: Size) -> Grey:
        """The pixels of the level that has this size."""

    def scan(self, grey: Grey, levels: Levels, skip: bool = True) -> Windows:
        """The windows that pass every stage. With `skip`, only among those that OpenCV visits."""

    def search(
        self, grey: Grey, scale_factor: float, min_size: Size | None, max_size: Size | None
    ) -> Iterator[Windows]:
        """The windows of a `scan` of `plan_levels`, in order, a bounded number at a time."""

    def scan_scaled(self, grey: Grey, scales: Sequence[float], delta: float) -> Windows:
        """The windows that pass when the features are enlarged and the image is left as it is."""

    def tally(self, grey: Grey, levels: NDArray[Any]) -> list[Tally]:
        """How far the windows that OpenCV visits get, in parts that add up to the whole scan."""

    def judge_samples(self, samples: Grey) -> judge.Verdicts:
        """Run the cascade on (n, h, w) samples, which include the family's margin."""


class IntensityScanner:
    """For features that are made of sums of pixels: a SIMD screen, and then the exact judge."""

    def __init__(self, cascade: Cascade) -> None:
        self.cascade = cascade
        self._routes: dict[Hashable, Route] = {}
        second_process.screened_families.add(cascade.feature_type)

    @cached_property
    def _planner(self) -> Planner:
        return Planner(compile_cascade(self.cascade))

    def plan_levels(
        self, image_size: Size, scale_factor: float, min_size: Size | None, max_size: Size | None
    ) -> NDArray[Any]:
        return plan_levels(image_size, self.cascade.window, scale_factor, min_size, max_size)

    def resize(self, grey: Grey, size: Size) -> Grey:
        return resize(grey, size)

    def scan(self, grey: Grey, levels: Levels, skip: bool = True) -> Windows:
        return joined(self._follow(grey, route_through(self._planner.original, grey, levels), skip))

    def search(
        self, grey: Grey, scale_factor: float, min_size: Size | None, max_size: Size | None
    ) -> Iterator[Windows]:
        key = grey.shape, scale_factor, min_size, max_size
        if (route := self._routes.get(key)) is None:
            levels = self.plan_levels((grey.shape[1], len(grey)), scale_factor, min_size, max_size)
            if len(self._routes) >= _KEPT_ROUTES:
                self._routes = {}
            route = self._routes[key] = route_through(self._planner.original, grey, levels)
        return self._follow(grey, route, True)

    def _follow(self, grey: Grey, route: Route, skip: bool) -> Iterator[Windows]:
        planner = self._planner
        if first_search.seconds_left and leaves_to_judge(planner.original, grey, route.levels):
            return walk_in_pieces(self.cascade, grey, route.levels, skip)
        return follow(planner.program_for(grey, route.effort), grey, route, skip)

    def scan_scaled(self, grey: Grey, scales: Sequence[float], delta: float) -> Windows:
        return scan_scaled(self.cascade, grey, scales, delta)

    def tally(self, grey: Grey, levels: NDArray[Any]) -> list[Tally]:
        return tally(self.cascade, grey, levels)

    def judge_samples(self, samples: Grey) -> judge.Verdicts:
        return judge.judge_samples(self.cascade, samples)


def _hog_scanner(cascade: Cascade) -> Scanner:
    from cascadexml.engine.hog.scanner import HogScanner  # other families need not import it

    return HogScanner(cascade)


_SCANNERS: dict[str, Callable[[Cascade], Scanner]] = {
    "haar": IntensityScanner,
    "lbp": IntensityScanner,
    "hog": _hog_scanner,
}


def scanner_for(cascade: Cascade) -> Scanner:
    return _SCANNERS[cascade.feature_type](cascade)


def judge_samples(cascade: Cascade, samples: Grey) -> judge.Verdicts:
    """Run the cascade on (n, h, w) samples, which include the family's margin."""
    return scanner_for(cascade).judge_samples(samples)


def passes(cascade: Cascade, samples: Grey) -> NDArray[np.bool_]:
    """Which samples pass every stage."""
    return judge_samples(cascade, samples).stages_passed == cascade.stage_count
