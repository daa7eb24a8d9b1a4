"""Group boxes as cv2 does, and clip the groups to the image.

All of it is compiled: after a scan has emptied the processor's caches, each NumPy call costs
as much as grouping a hundred boxes.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.components import FAR, LABEL, Components, label_boxes, root_of
from cascadexml.engine.grouping.nesting import find_nested
from cascadexml.engine.grouping.rows import ROW, row_order
from cascadexml.engine.grouping.sorting import sort
from cascadexml.engine.jit.decorators import helper, interpretable, kernel
from cascadexml.limits import Size

OPENCV_EPS = 0.2
_AS_GIVEN = np.empty(0, np.int64)  # in place of an order
_NO_IMAGE = -1, -1  # in place of the size to clip to


class Groups(NamedTuple):
    boxes: NDArray[np.int32]
    counts: NDArray[np.int32]
    scores: NDArray[np.float64]

    def among(self, chosen: NDArray[Any]) -> "Groups":
        """The groups that some indices or a mask pick."""
        return Groups(self.boxes[chosen], self.counts[chosen], self.scores[chosen])


def new_groups(count: int) -> Groups:
    return Groups(np.empty((count, 4), np.int32), np.empty(count, np.int32), np.empty(count))


NO_GROUPS = new_groups(0)


def first_groups(groups: Groups, count: int) -> Groups:
    return Groups(groups.boxes[:count], groups.counts[:count], groups.scores[:count])


def group_boxes(
    boxes: NDArray[Any],
    min_neighbors: int,
    eps: float = OPENCV_EPS,
    scores: NDArray[Any] | None = None,
) -> Groups:
    """cv2's groups, in the order of their first boxes, each with its best score."""
    scores = np.zeros(len(boxes)) if scores is None else scores
    if min_neighbors <= 0:
        return Groups(boxes.astype(np.int32), np.ones(len(boxes), np.int32), scores.astype(float))
    boxes, scores = np.array(boxes, np.int32, order="C"), np.array(scores, float)
    return _grouped(boxes, scores, row_order(boxes), min_neighbors, eps, _NO_IMAGE)


def group_windows(
    boxes: NDArray[np.int32], scores: NDArray[np.float64], min_neighbors: int, image_size: Size
) -> Groups:
    """`group_boxes` and then `clipped`, for all the windows of a scan in the order of the scan."""
    return _grouped(boxes, scores, _AS_GIVEN, min_neighbors, OPENCV_EPS, image_size)


def _grouped(
    boxes: NDArray[np.int32],
    scores: NDArray[np.float64],
    order: NDArray[np.int64],
    min_neighbors: int,
    eps: float,
    image_size: Size,
) -> Groups:
    if len(boxes) <= min_neighbors:
        return NO_GROUPS
    groups = new_groups(len(boxes) // (min_neighbors + 1))
    count = _group_at_once(boxes, scores, order, int(min_neighbors), float(eps), image_size, groups)
    return first_groups(groups, count)


def label_alike(boxes: NDArray[Any], eps: float) -> NDArray[np.int64]:
    """Number the connected components of alike boxes, in the order of their first boxes."""
    order, firsts = row_order(boxes), np.empty(len(boxes), np.int64)
    components = Components(eps)
    components.add(boxes, np.zeros(len(boxes)), order)
    groups_of(components, len(boxes))  # which points each label at its root
    labels = components.labels
    firsts[order] = labels["first"][labels["parent"][components.box_labels()]]
    return np.unique(firsts, return_inverse=True)[1]


def groups_of(components: Components, min_neighbors: int) -> Groups:
    """The groups of more than `min_neighbors` boxes. No boxes can be added after this."""
    groups, labels = new_groups(components.label_count), components.labels[: components.label_count]
    count = _group(labels, min(min_neighbors, FAR), components.eps, groups)
    return first_groups(groups, count)


def clipped(groups: Groups, image_size: Size) -> Groups:
    """The groups' parts in the image, without those that have none. The arrays are reused."""
    return first_groups(groups, _clip(groups, len(groups.boxes), *map(int, image_size)))


@kernel
@interpretable(lambda boxes, *_: 1.2e-4 * len(boxes))
def _group_at_once(
    boxes: NDArray[np.int32],
    scores: NDArray[np.float64],
    order: NDArray[np.int64],
    min_neighbors: int,
    eps: float,
    image_size: Size,
    groups: Groups,
) -> int:
    """Label, group and clip in one call. Returns the number of groups."""
    count = len(boxes)
    if not len(order):
        order = np.empty(count, np.int64)
        for box in range(count):
            order[box] = box
    rows, labels = np.empty(count, ROW), np.empty(count, LABEL)
    table = np.empty((3, count), np.int32)
    _, count = label_boxes(boxes, scores, order, (0, 0, 0, 0), eps, rows, table, labels)
    count = _group(labels[:count], min_neighbors, eps, groups)
    return count if image_size[0] < 0 else _clip_each(groups, count, image_size[0], image_size[1])


@kernel
def _group(labels: NDArray[Any], min_neighbors: int, eps: float, groups: Groups) -> int:
    """Fill in the groups, and return their count."""
    for label in range(len(labels)):
        _add_to_root(labels, label)
    roots, firsts = np.empty(len(labels), np.int64), np.empty(len(labels), np.int64)
    count = 0
    for label in range(len(labels)):
        if labels[label]["parent"] == label and labels[label]["count"] > min_neighbors:
            roots[count], firsts[count] = label, labels[label]["first"]
            count += 1
    order = sort(firsts[:count])
    for group in range(count):
        _set_from_root(groups, group, labels[roots[order[group]]])
    is_nested, kept = find_nested(groups.boxes[:count], groups.counts, eps), 0
    for group in range(count):
        _move_group(groups, group, kept)
        kept += 1 - is_nested[group]
    return kept


@kernel
@interpretable(lambda _, count, *__: 4e-6 * count)
def _clip(groups: Groups, count: int, width: int, height: int) -> int:
    return _clip_each(groups, count, width, height)


@helper
def _clip_each(groups: Groups, count: int, width: int, height: int) -> int:
    """A helper, since a kernel would count a reference for each box."""
    kept = 0
    for group in range(count):
        box = groups.boxes[group]
        right, bottom = min(box[0] + box[2], width), min(box[1] + box[3], height)
        box[0], box[1] = max(box[0], 0), max(box[1], 0)
        box[2], box[3] = right - box[0], bottom - box[1]
        if box[2] > 0 and box[3] > 0:
            if kept < group:
                _move_group(groups, group, kept)
            kept += 1
    return kept


@helper
def _add_to_root(labels: NDArray[Any], number: int) -> None:
    label = labels[number]
    label["parent"] = root_of(labels, number)
    if label["parent"] != number:
        root = labels[label["parent"]]
        root["count"] += label["count"]
        root["first"] = min(root["first"], label["first"])
        root["score"] = max(root["score"], label["score"])
        for side in range(4):
            root["sums"][side] += label["sums"][side]


@helper
def _set_from_root(groups: Groups, group: int, root: Any) -> None:
    """Give a group its component's count, best score, and mean box in cv2's arithmetic."""
    groups.counts[group], groups.scores[group] = root["count"], root["score"]
    share = np.float32(1) / np.float32(root["count"])
    for side in range(4):
        groups.boxes[group, side] = np.rint(np.float32(root["sums"][side]) * share)


@helper
def _move_group(groups: Groups, group: int, place: int) -> None:
    groups.counts[place], groups.scores[place] = groups.counts[group], groups.scores[group]
    for side in range(4):
        groups.boxes[place, side] = groups.boxes[group, side]
