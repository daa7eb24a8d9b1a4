"""How each family of features is trained. This is the one place that picks a family's search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.hog.samples import point_count
from cascadexml.errors import ParameterError
from cascadexml.limits import Size
from cascadexml.model.families import FAMILIES, FeatureType
from cascadexml.model.families.hog import HOG
from cascadexml.model.families.patterns import LBP_PATTERN

from ..settings import Settings
from . import haar_values, hog_values
from .features import Features, FeatureSpace, Pattern, haar_patterns, hog_patterns
from .refinement import RefiningSplitter
from .splitting import LbpSplitter, Splitter, ThresholdSplitter, ValueKernels

SMALLEST_WINDOW_AREA = 16 * 16

# Its arguments are the features, the samples, their labels, the search's effort and breadth, and a
# generator.
NewSplitter = Callable[
    [Features, NDArray[np.uint8], NDArray[np.bool_], int, int, np.random.Generator], Splitter
]


@dataclass(frozen=True)
class FeatureSearch:
    """What a family's features are chosen from, how the best is found, and the memory it takes."""

    patterns: Callable[[Size, str, bool], Sequence[Pattern]]  # given the window, mode, brightness
    new_splitter: NewSplitter
    usual_pool: int  # the most features that a stage chooses from, by default
    integral_points: Callable[[FeatureSpace], int]  # the 4-byte numbers kept for each sample
    new_refining_splitter: NewSplitter | None = None
    bytes_per_value: int = 0  # kept for each feature on each sample
    usual_breadth: int = 30_000  # for one split. Neighbours are so alike that few are missed.
    window_area: int = 28 * 28  # of a window that is chosen for large objects
    least_window_area: int = SMALLEST_WINDOW_AREA  # down to which it shrinks for smooth ones
    window_multiple: int = 1  # its sides are multiples of this


_HAAR_KERNELS = ValueKernels(
    haar_values.haar_table,
    haar_values.haar_values,
    haar_values.haar_ranges,
    haar_values.rough_haar_gains,
    haar_values.fine_haar_gains,
)
_HOG_KERNELS = ValueKernels(
    hog_values.hog_table,
    hog_values.hog_values,
    hog_values.hog_ranges,
    hog_values.rough_hog_gains,
    hog_values.fine_hog_gains,
)


def _haar_points(space: FeatureSpace) -> int:
    return (1 + space.has_tilted) * (space.window[0] + 1) * (space.window[1] + 1)


SEARCHES: dict[FeatureType, FeatureSearch] = {
    "haar": FeatureSearch(
        patterns=haar_patterns,
        new_splitter=partial(ThresholdSplitter, _HAAR_KERNELS),
        usual_pool=300_000,
        integral_points=_haar_points,
        new_refining_splitter=partial(RefiningSplitter, _HAAR_KERNELS),
    ),
    "lbp": FeatureSearch(
        patterns=lambda _window, _mode, _brightness: [LBP_PATTERN],
        new_splitter=lambda features, samples, _is_positive, *rest: LbpSplitter(
            features, samples, *rest
        ),
        usual_pool=20_000,
        integral_points=lambda _space: 0,
        bytes_per_value=1,
        usual_breadth=1000,
    ),
    "hog": FeatureSearch(
        patterns=hog_patterns,
        new_splitter=partial(ThresholdSplitter, _HOG_KERNELS),
        usual_pool=50_000,
        integral_points=lambda space: point_count(space.window, space.spacing),
        window_area=40 * 40,  # in a smaller one, the scan's step would pass over objects
        least_window_area=40 * 40,
        window_multiple=HOG.step,
    ),
}


def feature_space(
    window: Size, feature_type: FeatureType, mode: str, brightness: bool = False
) -> FeatureSpace:
    space = FeatureSpace(window, SEARCHES[feature_type].patterns(window, mode, brightness))
    if not len(space):
        raise ParameterError(
            f"no {FAMILIES[feature_type].title} feature fits a {window[0]}x{window[1]} window; "
            "choose a larger one"
        )
    return space


def new_splitter(
    settings: Settings,
    features: Features,
    samples: NDArray[np.uint8],
    is_positive: NDArray[np.bool_],
    random: np.random.Generator,
    breadth: int | None = None,
) -> Splitter:
    """The search that the settings ask for. Each split looks at `breadth` of the features."""
    search = SEARCHES[settings.features]
    new = (search.new_refining_splitter if settings.refine else None) or search.new_splitter
    breadth = breadth or search.usual_breadth
    return new(features, samples, is_positive, settings.search_effort, breadth, random)
