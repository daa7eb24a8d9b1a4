"""How much boxes overlap, and which detections found which objects. Boxes are x, y, w, h."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

FALSE_ALARM = -1
IGNORED = -2


def as_boxes(boxes: ArrayLike) -> NDArray[np.float64]:
    """The boxes as an (n, 4) array, also when there are none."""
    return np.asarray(boxes, dtype=np.float64).reshape(-1, 4)


def iou(boxes: ArrayLike, others: ArrayLike) -> NDArray[np.float64]:
    """(n, m): each pair's intersection over its union."""
    first, second = as_boxes(boxes), as_boxes(others)
    shared = _intersections(first, second)
    return _share(shared, _areas(first)[:, None] + _areas(second) - shared)


def share_inside(boxes: ArrayLike, regions: ArrayLike) -> NDArray[np.float64]:
    """(n, m): the share of each box's area that lies inside each region."""
    first = as_boxes(boxes)
    return _share(_intersections(first, as_boxes(regions)), _areas(first)[:, None])


def match_boxes(
    found: ArrayLike, objects: ArrayLike, ignored: ArrayLike = (), min_iou: float = 0.5
) -> NDArray[np.intp]:
    """For each detection, most confident first: its object's index, FALSE_ALARM or IGNORED.

    Each object is found once, so a second box on it is a false alarm. A box that finds nothing
    is IGNORED when at least `min_iou` of it lies inside an ignored region.
    """
    excused = (share_inside(found, ignored) >= min_iou).any(axis=1)
    matches = np.where(excused, IGNORED, FALSE_ALARM).astype(np.intp)
    overlaps = iou(found, objects)
    for detection in np.flatnonzero((overlaps >= min_iou).any(axis=1)):
        best = overlaps[detection].argmax()
        if overlaps[detection, best] >= min_iou:
            matches[detection] = best
            overlaps[:, best] = -1
    return matches


def _areas(boxes: NDArray[np.float64]) -> NDArray[np.float64]:
    return boxes[:, 2] * boxes[:, 3]


def _intersections(first: NDArray[np.float64], second: NDArray[np.float64]) -> NDArray[np.float64]:
    def along(axis: int) -> NDArray[np.float64]:
        start = np.maximum(first[:, axis, None], second[:, axis])
        ends = first[:, axis] + first[:, axis + 2], second[:, axis] + second[:, axis + 2]
        return np.maximum(np.minimum(ends[0][:, None], ends[1]) - start, 0)

    return along(0) * along(1)


def _share(part: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.divide(part, whole, out=np.zeros_like(part), where=whole > 0)
