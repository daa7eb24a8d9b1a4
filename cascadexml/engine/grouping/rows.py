"""Boxes arranged in rows, so that a box's neighbours are found without comparing every pair.

A *row* is a series of boxes with the same top, width and height, from left to right. A scan finds
its windows in such rows. Whether two boxes are neighbours then depends only on their two rows and
on how far apart their left edges are, so a box's neighbours in another row lie side by side.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import helper, routine

# The row's boxes are those from `start` to `stop` in an array of left edges.
ROW = np.dtype([(name, np.int64) for name in ("top", "width", "height", "start", "stop")])


def row_order(boxes: NDArray[np.int32]) -> NDArray[np.int64]:
    """An order of any boxes that makes their rows as long as they can be."""
    return np.lexsort((boxes[:, 0], boxes[:, 1], boxes[:, 3], boxes[:, 2]))


@routine
def add_rows(
    boxes: NDArray[np.int32],
    order: NDArray[np.int64],
    lefts: NDArray[np.int32],
    start: int,
    rows: NDArray[Any],
    ends_at_gaps: bool,
) -> int:
    """Write the boxes' left edges from `start` on, fill in their rows, and return their count.

    With `ends_at_gaps`, a row ends wherever two boxes do not touch.
    """
    count = 0
    for number in range(len(order)):
        box, place = boxes[order[number]], start + number
        lefts[place] = box[0]
        if not (count and _continues(rows[count - 1], box, lefts[place - 1], ends_at_gaps)):
            row = rows[count]
            row["top"], row["width"], row["height"], row["start"] = box[1], box[2], box[3], place
            count += 1
        rows[count - 1]["stop"] = place + 1
    return count


@helper
def _continues(row: Any, box: NDArray[np.int32], last_left: int, ends_at_gaps: bool) -> bool:
    step = np.int64(box[0]) - last_left
    is_same = (row["top"] == box[1]) & (row["width"] == box[2]) & (row["height"] == box[3])
    return bool(is_same & (step >= 0) & ((step <= row["width"]) | (not ends_at_gaps)))
