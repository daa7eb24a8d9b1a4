"""The choices that validation makes, and the first guess at them from the labels."""

import math
from bisect import bisect
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.limits import Size
from cascadexml.model.families import FAMILIES, FeatureType
from cascadexml.options import DetectOptions
from cascadexml.overlap import iou

from ..data_options import DataOptions
from ..dataset.inputs import Inputs, require
from ..dataset.objects import SHORTEST_SIDE, Objects
from ..dataset.positives import Symmetry, cut, has_contrast, sample_transforms, symmetries
from ..settings import Settings
from ..weak.families import SEARCHES
from .symmetry import Symmetries, symmetries_of

# The views of objects, mirrored and turned ones too, from which trees get a depth of 2 and of 3.
# They would learn fewer by heart.
_VIEWS_FOR_DEPTHS = 1000, 2000
# A context and a jitter. Loose framing gives an object more neighbours, by which cv2 ranks it. But
# where objects overlap, windows must fit tightly, or cv2's groups chain from one to the next.
_LOOSE, _TIGHT = (1.05, 1.3), (1.0, 0.5)
_CROWDED = 0.1  # the share of the objects that overlap another
_SMALL_OBJECTS = 0.1  # the quantile of the sizes that the working resolution is fitted to
_USUAL_OBJECTS = 0.25  # the quantile below which a window's size counts against it
FINE_SCALES = 2  # below this scale, cv2 tries only every second position
_LARGEST_WINDOW_AREA = 52 * 52
_ENOUGH_DETAIL = 0.07  # see `_detail`. More pixels show nothing new once they are this alike.
_OBJECTS_MEASURED = 300
_NEARLY_SQUARE = 1.1
_LEAST_SHRINK = 1.2  # less would blur the image and save little
_MOST_FLAT = 0.1  # the share of objects that Haar features' contrast test may lose
_RARE_OVERHANG = 0.02
_SLIGHT_OVERHANG = 0.1


@dataclass(frozen=True)
class Recipe:
    """How the objects are framed and what they are learnt with."""

    features: FeatureType
    depth: int
    window: Size
    context: float
    shrink: float
    brightness: bool
    symmetries: Symmetries
    max_cost: float  # in features a window
    jitter: float = 1.0  # multiplies how far the copies are shifted, scaled and turned
    is_short: bool = False  # each round's sum then stops at half its usual length

    @property
    def ways(self) -> list[Symmetry]:
        """To flip and turn samples, beginning with the one that leaves them as they are."""
        return symmetries(self.window, self.symmetries.mirror, self.symmetries.any_orientation)

    def __str__(self) -> str:
        with_brightness = " with brightness features" * self.brightness
        mirror, any_orientation, inverted = self.symmetries
        copies = ", in any orientation" if any_orientation else ", mirrored" * mirror
        copies += f", {inverted:.0%} inverted" * bool(inverted)
        return (
            f"{FAMILIES[self.features].title} trees of depth {self.depth}{with_brightness}, window "
            f"{self.window[0]}x{self.window[1]}, context {self.context:g}, shrink {self.shrink:g}"
            + f"{copies}, cost up to {self.max_cost:g}"
            + ", short sums" * self.is_short
        )


@dataclass(frozen=True)
class Request:
    """What the user asked for. `given` names the options that they set themselves."""

    settings: Settings
    options: DataOptions
    given: Collection[str]

    def first_recipe(self, inputs: Inputs) -> Recipe:
        """The safe choice, which stands if there are too few objects to compare it with others."""
        window, problems = inputs.window, list(inputs.problems)
        objects = Objects.of(inputs.shown).usable(window, problems)
        require(int((~objects.is_crop).sum()), "no usable positives", problems)
        context, jitter = _TIGHT if _overlapping_share(objects) > _CROWDED else _LOOSE
        context, features = self.options.context or context, self.settings.features
        if "features" not in self.given and flat_objects(objects, window).mean() > _MOST_FLAT:
            features = "lbp"
        found = self._symmetries(objects)
        if "window" not in self.given:
            if found.any_orientation and max(window) <= _NEARLY_SQUARE * min(window):
                window = (round(math.sqrt(math.prod(window))),) * 2  # so that it can be turned
            window = fitted_window(objects, window, features)
        shrink, brightness = self._shrink(objects, window, context), bool(self.settings.brightness)
        depth, max_cost = self._depth(features, objects, found), self.settings.max_cost
        return Recipe(features, depth, window, context, shrink, brightness, found, max_cost, jitter)

    def changed(self, recipe: Recipe, objects: Objects, name: str, value: Any) -> Recipe:
        """The recipe with one field changed, and with the depth or the shrink that goes with it."""
        recipe = replace(recipe, **{name: value})
        if name == "features":
            return replace(recipe, depth=self._depth(recipe.features, objects, recipe.symmetries))
        if name in ("window", "context"):
            return replace(recipe, shrink=self._shrink(objects, recipe.window, recipe.context))
        return recipe

    def _depth(self, features: FeatureType, objects: Objects, found: Symmetries) -> int:
        if "depth" in self.given:
            return self.settings.depth
        views = len(objects) * (8 if found.any_orientation else 1 + found.mirror)
        # An LBP stump tells 256 codes apart, and so is as strong as a deeper tree of thresholds.
        return 1 if FAMILIES[features].categories else 1 + bisect(_VIEWS_FOR_DEPTHS, views)

    def _symmetries(self, objects: Objects) -> Symmetries:
        """Those that the user gave. The others are taken from the objects."""
        found = symmetries_of(objects)
        mirror = self.options.mirror if "mirror" in self.given else found.mirror
        any_orientation = mirror and found.any_orientation
        if "any_orientation" in self.given:
            any_orientation = self.options.any_orientation
        inverted = found.inverted if self.options.inverted is None else self.options.inverted
        return Symmetries(mirror, any_orientation, inverted)

    def _shrink(self, objects: Objects, window: Size, context: float) -> float:
        return self.options.shrink or _suitable_shrink(objects, window, context)


def nms_options(objects: Objects, window: Size, context: float) -> DetectOptions:
    """Suppression over the objects' sizes, with boxes that leave out the context."""
    min_size, max_size = objects.size_range(window, context)
    usual = float(np.quantile(objects.scales(window, context), _USUAL_OBJECTS))
    return DetectOptions(
        min_neighbors=0,
        min_size=min_size,
        max_size=max_size,
        merge="nms",
        usual_size=(round(window[0] * usual), round(window[1] * usual)),
        box_correction=(0.0, 0.0, round(1 / context, 2), round(1 / context, 2)),
    )


def search_options(recipe: Recipe, objects: Objects) -> DetectOptions:
    """The same at the working resolution, with padding if the edges cut off some objects."""
    overhangs = objects.overhangs(objects.whole_boxes(recipe.window, recipe.context))
    overhang = float(np.quantile(overhangs, 1 - _RARE_OVERHANG))
    return replace(
        nms_options(objects, recipe.window, recipe.context),
        shrink=recipe.shrink,
        padding=min(round(overhang + _SLIGHT_OVERHANG, 1), 0.5) * (overhang > _SLIGHT_OVERHANG),
    )


def fitted_window(objects: Objects, window: Size, features: FeatureType = "haar") -> Size:
    """The window, moved towards the largest with which cv2 tries every position on small objects.

    cv2 does not smooth, so a larger window sees less noise, and it never looks at sizes that hold
    nothing but false alarms. A smaller one gives small objects more neighbours. The objects' detail
    says how far to go: smooth ones gain nothing from more pixels, and detailed ones need theirs.
    """
    small = float(np.quantile(objects.scales(window, 1.0), _SMALL_OBJECTS))
    needed = math.sqrt(_detail(objects, window) / _ENOUGH_DETAIL)
    area, multiple = math.prod(window), SEARCHES[features].window_multiple
    least = max(math.sqrt(SEARCHES[features].least_window_area / area), SHORTEST_SIDE / min(window))
    wanted = np.clip(small / FINE_SCALES, min(least, 1), math.sqrt(_LARGEST_WINDOW_AREA / area))
    factor = float(np.median([1, wanted, needed]))
    width, height = (round(side * factor / multiple) * multiple for side in window)
    return width, height


def _detail(objects: Objects, window: Size) -> float:
    """How much neighbouring pixels of a usual object differ: 1 in noise, and 0 in a smooth blur."""
    samples = _as_they_are(objects.even_sample(_OBJECTS_MEASURED), window).astype(float)
    steps = sum(np.square(np.diff(samples, axis=axis)).mean(axis=(1, 2)) for axis in (1, 2))
    return float(np.median(steps / (4 * (samples.var(axis=(1, 2)) + 1))))


def _overlapping_share(objects: Objects) -> float:
    some = objects.even_sample(_OBJECTS_MEASURED)
    met = [
        np.count_nonzero(iou(box[None], objects.boxes[objects.owners == owner]))
        for box, owner in zip(some.boxes, some.owners, strict=True)
    ]
    return float(np.mean(np.greater(met, 1)))  # each box meets itself


def _suitable_shrink(objects: Objects, window: Size, context: float) -> float:
    """The factor that brings the small objects down to a little above the window's size."""
    small = float(np.quantile(objects.scales(window, context), _SMALL_OBJECTS))
    # The fewer objects there are, the further below the smallest of them new ones will lie.
    factor = round(small / (1 + 2 / math.sqrt(len(objects))), 1)
    return factor if factor >= _LEAST_SHRINK else 1.0


def flat_objects(objects: Objects, window: Size) -> NDArray[np.bool_]:
    """Which objects have too little contrast for cv2 to run a Haar cascade on them."""
    return ~has_contrast(_as_they_are(objects, window))


def _as_they_are(objects: Objects, window: Size) -> NDArray[np.uint8]:
    """Each object in the window, as cv2 sees it."""
    boxes = objects.window_boxes(window, 1.0)[:, None]
    return cut(objects, sample_transforms(boxes, window, FAMILIES["haar"]), window, [])[0][:, 0]
