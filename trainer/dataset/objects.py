"""The objects to learn: their boxes, the window that suits them, and what looks wrong."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cascadexml.forking import cached_property
from cascadexml.formats.labels.records import describe_box
from cascadexml.overlap import as_boxes, share_inside

from ..weak.families import SMALLEST_WINDOW_AREA, FeatureSearch
from .sources import Picture

SHORTEST_SIDE = 8
# Grouping needs several windows on an object, so even a small one should be seen at a few scales.
_ROOM_FOR_SCALES = 1.2
_TOUCHING = 0.02  # a gap to the edge, as a share of the box
_USUAL_RATIO = 3.0  # sizes and shapes within this factor of the median are never reported
_USUAL_DEVIATIONS = 6.0  # nor those within this many median absolute deviations
_SMALLEST_SHARE_OF_WINDOW = 0.5
_LEAST_VISIBLE_SHARE = 0.25
_RARE_SIZES = 0.015  # the share of boxes at each end that does not widen the range of sizes
_SIZE_ALLOWANCE = 1.25  # a detection needs windows on both sides of the object's own size
_SIZE_DOUBT = 4.0


@dataclass(frozen=True, eq=False)
class Objects:
    """Every object in some pictures, in the pictures' order. A crop is one object."""

    pictures: list[Picture]
    owners: NDArray[np.intp]  # (n,): each object's picture
    boxes: NDArray[np.float64]  # (n, 4)

    @classmethod
    def of(cls, pictures: list[Picture]) -> "Objects":
        """The labelled boxes of these pictures, and the whole of those without labels."""
        boxes = [
            picture.labels.boxes.tolist() if picture.labels else [(0, 0, *picture.size)]
            for picture in pictures
        ]
        owners = np.repeat(np.arange(len(pictures)), [len(each) for each in boxes])
        return cls(pictures, owners, as_boxes([box for each in boxes for box in each]))

    def __len__(self) -> int:
        return len(self.owners)

    def __getitem__(self, chosen: NDArray[np.bool_] | NDArray[np.intp]) -> "Objects":
        return Objects(self.pictures, self.owners[chosen], self.boxes[chosen])

    def even_sample(self, most: int) -> "Objects":
        return self[np.arange(0, len(self), math.ceil(len(self) / most))]

    @cached_property
    def is_crop(self) -> NDArray[np.bool_]:
        """Which objects are a whole picture, with nothing around them."""
        return np.array([picture.labels is None for picture in self.pictures])[self.owners]

    def name(self, index: int | np.intp) -> str:
        """How notes name an object."""
        picture = self.pictures[self.owners[index]]
        return (
            describe_box(picture.labels.path, self.boxes[index]) if picture.labels else picture.name
        )

    def suitable_window(self, square: bool, search: FeatureSearch) -> tuple[int, int]:
        """A window of the objects' usual shape: big enough to learn from, and no bigger."""
        widths, heights = self.boxes[:, 2], self.boxes[:, 3]
        aspect = 1.0 if square else float(np.median(widths / heights))
        if self.is_crop.all():  # small crops were made for a window of their own size
            available = float(np.median(widths * heights))
        else:
            small = np.quantile(widths * heights, 0.05) / _ROOM_FOR_SCALES**2
            available = max(float(small), SMALLEST_WINDOW_AREA)
        height = max(math.sqrt(min(available, search.window_area) / aspect), SHORTEST_SIDE)
        unit = search.window_multiple
        height = round(max(height, SHORTEST_SIDE / aspect) / unit) * unit
        return round(height * aspect / unit) * unit, height

    @cached_property
    def touches_edge(self) -> NDArray[np.bool_]:
        """Which objects reach their picture's edge, and so may be cut off by it."""
        return self._gaps_of(self.boxes).min(axis=(0, 2)) < _TOUCHING

    @cached_property
    def edge_share(self) -> float:
        """The share of the labelled objects that touch an edge."""
        in_scenes = self.touches_edge[~self.is_crop]
        return float(in_scenes.sum() / max(len(in_scenes), 1))

    def window_boxes(
        self, window: tuple[int, int], context: float, cuts: NDArray[np.float64] | None = None
    ) -> NDArray[np.float64]:
        """The box of the window's shape that best shows each object, unstretched.

        In a crop it is the largest that fits. Otherwise it is `context` times the size of the
        labelled box, and leaves the image no further than that box does. `cuts` (..., n, 4) are
        the shares of each object that an imagined edge of the image takes from its left, top,
        right and bottom.
        """
        cuts = np.zeros(4) if cuts is None else cuts
        corners, sizes = self.boxes[:, :2], self.boxes[:, 2:]
        starts, ends = corners + cuts[..., :2] * sizes, corners + (1 - cuts[..., 2:]) * sizes
        first = np.where(cuts[..., :2] > 0, starts, np.minimum(starts, 0))
        last = np.where(cuts[..., 2:] > 0, ends, np.maximum(ends, self._picture_sizes))
        wanted = context * np.sqrt(((ends - starts) / window).prod(axis=-1, keepdims=True))
        largest = ((last - first) / window).min(axis=-1, keepdims=True)
        new_sizes = np.where(self.is_crop[:, None], largest, np.minimum(wanted, largest)) * window
        new_corners = np.clip((starts + ends - new_sizes) / 2, first, last - new_sizes)
        return np.concatenate([new_corners, new_sizes], axis=-1)

    def whole_boxes(self, window: tuple[int, int], context: float) -> NDArray[np.float64]:
        """Like `window_boxes` for a padded image, in which a window may overhang the edge.

        An object that the edge cuts off gets the box that it would have if it were whole.
        """
        corners, sizes = self.boxes[:, :2], self.boxes[:, 2:]
        at_start, at_end = self._gaps_of(self.boxes) < _TOUCHING
        outwards = at_end.astype(float) - at_start
        # This scale puts the window's edges nearest to the box's, so the long side counts most.
        weights = np.square(window) / np.square(window).sum()
        scales = np.where(
            outwards.any(axis=1),
            (sizes / window).max(axis=1),
            ((sizes / window) ** weights).prod(axis=1),
        )
        whole = scales[:, None] * window
        centres = corners + sizes / 2 + outwards * (whole - sizes) / 2
        boxes = np.hstack([centres - whole * context / 2, whole * context])
        return np.where(self.is_crop[:, None], self.window_boxes(window, context), boxes)

    def scales(self, window: tuple[int, int], context: float) -> NDArray[np.float64]:
        """How many times larger than the window each labelled object's box is."""
        return (self.whole_boxes(window, context)[:, 2] / window[0])[~self.is_crop]

    def size_range(
        self, window: tuple[int, int], context: float
    ) -> tuple[tuple[int, int], tuple[int, int]]:
        """The smallest and the largest box that a detector needs to try."""
        scales = self.scales(window, context)
        # The fewer objects there are, the further beyond their range new ones will lie.
        allowance = _SIZE_ALLOWANCE + _SIZE_DOUBT / math.sqrt(len(scales))
        small, large = np.quantile(scales, [_RARE_SIZES, 1 - _RARE_SIZES])

        def size_at(scale: float) -> tuple[int, int]:
            return round(window[0] * max(scale, 1)), round(window[1] * max(scale, 1))

        return size_at(small / allowance), size_at(large * allowance)

    def overhangs(self, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
        """The share of its width or height by which each object's box leaves the picture."""
        return np.maximum(-self._gaps_of(boxes).min(axis=(0, 2)), 0)

    def usable(self, window: tuple[int, int], problems: list[str]) -> "Objects":
        """The objects that can be learnt. The others, and odd ones, are added to `problems`."""
        widths, heights = self.boxes[:, 2], self.boxes[:, 3]
        sizes = np.sqrt(widths * heights)
        tiny = sizes < _SMALLEST_SHARE_OF_WINDOW * math.sqrt(window[0] * window[1])
        hidden = self._visible_shares() < _LEAST_VISIBLE_SHARE
        kept = ~(tiny | hidden)
        usual = f"{np.median(widths):.0f}x{np.median(heights):.0f}"
        faults = {
            f"skipped, it is under half the size of the {window[0]}x{window[1]} window": tiny,
            "skipped, most of it lies outside the image": hidden & ~tiny,
            f"far from the usual size, {usual}; check it": _outliers(sizes) & kept,
            f"far from the usual shape, {usual}; check it": _outliers(widths / heights) & kept,
        }
        for fault, found in faults.items():
            problems += [f"{self.name(index)}: {fault}" for index in np.flatnonzero(found)]
        return self[kept]

    @cached_property
    def _picture_sizes(self) -> NDArray[np.float64]:
        return np.array([picture.size for picture in self.pictures], dtype=float)[self.owners]

    def _gaps_of(self, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
        """(2, n, 2): the room before and after each box along each axis, as shares of the box."""
        corners, sizes = boxes[:, :2], boxes[:, 2:]
        return np.stack([corners, self._picture_sizes - corners - sizes]) / sizes

    def _visible_shares(self) -> NDArray[np.float64]:
        in_fractions = self.boxes / np.tile(self._picture_sizes, 2)
        return share_inside(in_fractions, (0, 0, 1, 1))[:, 0]


def _outliers(values: NDArray[np.float64]) -> NDArray[np.bool_]:
    distances = np.abs(np.log(values / np.median(values)))
    return distances > max(math.log(_USUAL_RATIO), _USUAL_DEVIATIONS * np.median(distances))
