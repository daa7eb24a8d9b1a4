"""One cascade's scan of one picture: cv2's, or one of the paper's two."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.scaled_features import paper_step
from cascadexml.engine.exact.windows import Windows
from cascadexml.engine.families import Scanner
from cascadexml.engine.grouping.components import Components
from cascadexml.engine.grouping.groups import (
    NO_GROUPS,
    OPENCV_EPS,
    Groups,
    clipped,
    group_windows,
    groups_of,
)
from cascadexml.engine.image.pyramid import Level, level_at, plan_scales
from cascadexml.limits import Size
from cascadexml.options import DetectOptions


def opencv_groups(
    scanner: Scanner, grey: NDArray[np.uint8], options: DetectOptions, wanted: int = 3
) -> Groups:
    """What cv2 finds with the first four options, in the order that it gives on one thread.

    The windows are never all held at once, unless they are the result. Only the first `wanted` of
    the boxes, counts and scores are sure to be complete, which saves time and memory.
    """
    pieces = scanner.search(grey, options.scale_factor, options.min_size, options.max_size)
    if (first := next(pieces, None)) is None:  # as in most small images, where time is short
        return NO_GROUPS
    size = grey.shape[1], grey.shape[0]
    if not options.min_neighbors:
        return _ungrouped(chain([first], pieces), size, wanted)
    if (second := next(pieces, None)) is None:
        return group_windows(first.boxes, first.scores, options.min_neighbors, size)
    components = Components(OPENCV_EPS)
    for piece in chain([first, second], pieces):
        components.add(piece.boxes, piece.scores)
    return clipped(groups_of(components, options.min_neighbors), size)


def _ungrouped(pieces: Iterable[Windows], size: Size, wanted: int) -> Groups:
    """Each window as a group of its own."""
    parts = (
        clipped(Groups(piece.boxes, np.empty(len(piece.boxes), np.int32), piece.scores), size)
        for piece in pieces
    )
    boxes, _, scores = next(parts)
    for number, more in enumerate(parts):
        boxes = _extended(boxes if number else boxes.copy(), more.boxes)
        if wanted > 2:
            scores = _extended(scores if number else scores.copy(), more.scores)
    return Groups(boxes, np.ones(len(boxes) * (wanted > 1), np.int32), scores)


def _extended(array: NDArray[Any], more: NDArray[Any]) -> NDArray[Any]:
    """Growing in place needs no room for a second copy. The array must own its memory."""
    array.resize((len(array) + len(more), *more.shape[1:]), refcheck=False)
    array[len(array) - len(more) :] = more
    return array


def scan_windows(scanner: Scanner, grey: NDArray[np.uint8], options: DetectOptions) -> Windows:
    """The windows that pass."""
    size, window = (grey.shape[1], grey.shape[0]), scanner.cascade.window
    ladder = options.scale_factor, options.min_size, options.max_size
    if options.scale_features:
        return scanner.scan_scaled(grey, plan_scales(size, window, *ladder), options.delta or 1.0)
    if options.delta:
        levels = [level_at(size, window, scale, 1) for scale in plan_scales(size, window, *ladder)]
        return _on_paper_grid(scanner.scan(grey, levels, skip=False), levels, options.delta)
    return scanner.scan(grey, scanner.plan_levels(size, *ladder))


def _on_paper_grid(windows: Windows, levels: Sequence[Level], delta: float) -> Windows:
    """The windows that are nearest, on their level, to a position of the paper's grid."""
    steps = np.array([paper_step(level.scale, delta) / level.scale for level in levels])
    steps = steps[windows.levels]
    places = np.array([windows.x, windows.y])
    chosen = (np.rint(np.rint(places / steps) * steps) == places).all(axis=0)
    return Windows(*(array[chosen] for array in windows))
