"""Every feature that fits a window, addressed by index so that they need not all be listed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import LBP_CELLS, Layout, grid_corners, rectangle_corners
from cascadexml.limits import Size
from cascadexml.model.families.hog import HOG
from cascadexml.model.families.patterns import (
    BARS,
    CENTRE_SURROUND,
    CHEQUER,
    WIDE_BARS,
    Block,
    Pattern,
)

_BASIC = (*BARS, CHEQUER)
_CORE = (*_BASIC, *WIDE_BARS, CENTRE_SURROUND)
_ALL = (*_CORE, *(bar._replace(tilted=True) for bar in BARS + WIDE_BARS))
_HAAR_PATTERNS = {"basic": _BASIC, "core": _CORE, "all": _ALL}
_BRIGHTNESS = Pattern(1, 1, ((0, 0, 1, 1),))
_LEAST_AREA_FOR_HOG_STEP = 32 * 32


def haar_patterns(_window: Size, mode: str, brightness: bool) -> tuple[Pattern, ...]:
    return _HAAR_PATTERNS[mode] + ((_BRIGHTNESS,) if brightness else ())


def hog_patterns(window: Size, _mode: str, _brightness: bool) -> tuple[Pattern, ...]:
    """Blocks on the lattice of the scan's own step run fastest, but a small window holds few."""
    spacing = HOG.step if math.prod(window) >= _LEAST_AREA_FOR_HOG_STEP else HOG.step // 2
    return (Pattern(HOG.grid, HOG.grid, (), spacing=spacing, components=HOG.components),)


@dataclass(frozen=True)
class Features:
    """Features in the form that a Cascade stores them."""

    rectangles: NDArray[np.int32]  # (n, 3, 4)
    weights: NDArray[np.float32]  # (n, 3)
    tilted: NDArray[np.bool_]  # (n,)
    components: NDArray[np.int32]  # (n,)

    def __len__(self) -> int:
        return len(self.tilted)

    def __getitem__(self, chosen: NDArray[Any] | list[int]) -> "Features":
        return Features(**{name: array[chosen] for name, array in vars(self).items()})

    @staticmethod
    def joined(parts: Sequence["Features"]) -> "Features":
        return Features(
            *map(np.concatenate, zip(*(vars(each).values() for each in parts), strict=True))
        )


class FeatureSpace:
    """The features in a window, in order of pattern, cell size, row, column and component."""

    def __init__(self, window: tuple[int, int], patterns: Sequence[Pattern]) -> None:
        self.window, self._patterns = window, patterns
        shapes = [_shapes(pattern, window) for pattern in self._patterns]
        self._kinds = np.repeat(np.arange(len(shapes)), [len(each) for each in shapes])
        self._shapes = np.concatenate(shapes)
        self._starts = np.cumsum([0, *self._shapes[:, -3:].prod(axis=1)])

    def __len__(self) -> int:
        return int(self._starts[-1])

    @property
    def has_tilted(self) -> bool:
        return any(pattern.tilted for pattern in self._patterns)

    @property
    def spacing(self) -> int:
        """Every corner of every feature lies on a lattice of this many pixels."""
        return math.gcd(*(pattern.spacing for pattern in self._patterns))

    def pool(self, size: int, random: np.random.Generator) -> Features:
        """A random choice of the features."""
        return self.at(np.sort(random.choice(len(self), size, replace=False, shuffle=False)))

    def pool_of_every_scale(self, size: int, random: np.random.Generator) -> Features:
        """A random choice in which a feature's chance is inverse to its area.

        Most features are large and nearly equal, so an even choice has few of the small ones that
        see edges and texture. Cascades that learn from it miss more new objects.
        """
        areas = np.array([each.columns * each.rows * (1 + each.tilted) for each in self._patterns])
        areas = areas[self._kinds] * self._shapes[:, :2].prod(axis=1)
        counts = np.diff(self._starts)
        chances = counts / areas
        shapes = random.choice(len(counts), size, p=chances / chances.sum())
        return self.at(np.unique(self._starts[shapes] + random.integers(counts[shapes])))

    def at(self, indices: NDArray[np.intp]) -> Features:
        """The features with these ascending indices."""
        shapes = np.searchsorted(self._starts, indices, side="right") - 1
        cell_width, cell_height, spacing, across, _, components = self._shapes[shapes].T
        place, component = np.divmod(indices - self._starts[shapes], components)
        row, column = np.divmod(place, across)
        cells = np.array([column * spacing, row * spacing, cell_width, cell_height], np.int32)
        features = Features(
            np.zeros((len(indices), 3, 4), np.int32),
            np.zeros((len(indices), 3), np.float32),
            np.zeros(len(indices), np.bool_),
            component.astype(np.int32),
        )
        bounds = np.searchsorted(self._kinds[shapes], np.arange(len(self._patterns) + 1))
        for pattern, start, stop in zip(self._patterns, bounds, bounds[1:], strict=False):
            features.tilted[start:stop] = pattern.tilted
            for slot, (block, weight) in enumerate(_weighted_blocks(pattern)):
                placed = _place(pattern, block, cells[:, start:stop])
                features.rectangles[start:stop, slot] = placed
                features.weights[start:stop, slot] = weight
        return features


def _shapes(pattern: Pattern, window: tuple[int, int]) -> NDArray[np.int64]:
    """A row for each cell size that fits.

    It holds the cell's width and height, the spacing, the places across and down, and the features
    at each place.
    """
    spacing = pattern.spacing
    sizes = np.indices((max(window) // spacing,) * 2).reshape(2, -1)
    cell_width, cell_height = (sizes + 1) * spacing
    width, height = cell_width * pattern.columns, cell_height * pattern.rows
    if pattern.tilted:
        width = height = width + height
    across, down = (window[0] - width) // spacing + 1, (window[1] - height) // spacing + 1
    fits = (across > 0) & (down > 0)
    if pattern is _BRIGHTNESS:  # larger ones would overflow the 16 bits that features are ranked in
        fits &= (np.minimum(width, height) >= 2) & (16 * width * height <= window[0] * window[1])
    columns = cell_width, cell_height, spacing, across, down, pattern.components
    return np.stack(np.broadcast_arrays(*columns), axis=1)[fits]


def _weighted_blocks(pattern: Pattern) -> list[tuple[Block, float]]:
    if pattern is _BRIGHTNESS:  # the only weights that do not cancel
        return [(pattern.marked[0], -1.0), (pattern.marked[0], 2.0)]
    return pattern.weighted_blocks()


def _place(pattern: Pattern, block: Block, cells: NDArray[np.int32]) -> NDArray[np.int32]:
    """(n, 4): a block's rectangle in grids given by their bounding box's corner and cell size."""
    rectangles = pattern.place(block, cells)
    if pattern.tilted:
        rectangles[:, 0] += pattern.rows * cells[3]  # from the box's left to the grid's top corner
    return rectangles


def haar_corners(features: Features, window: tuple[int, int]) -> NDArray[np.uint32]:
    """(n, 3, 4): where each rectangle's corners lie in a sample's flattened integrals."""
    return rectangle_corners(features.rectangles, features.tilted[:, None], _layout(window))


def lbp_corners(features: Features, window: tuple[int, int]) -> NDArray[np.uint32]:
    """(n, 9, 4): the same for each centre cell, and then for the others from the highest bit."""
    grids = grid_corners(features.rectangles[:, 0], _layout(window))
    cells = [grids[:, row : row + 2, column : column + 2] for row, column in ((1, 1), *LBP_CELLS)]
    return np.stack(cells, axis=1).reshape(-1, 9, 4)


def _layout(window: tuple[int, int]) -> Layout:
    return Layout(stride=window[0] + 1, tilted_start=(window[0] + 1) * (window[1] + 1))
