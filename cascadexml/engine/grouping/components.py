"""Connected components: the sets of boxes that are joined through pairs of alike boxes.

As in cv2, two boxes are *alike* if each edge of one is near the same edge of the other.

This is the two-pass labelling that is usual for images. Each *chain*, a series of boxes in a row
in which each is alike to the next, takes the label of the chains that it touches, or a new one.
Labels that meet are united (union–find), and each label keeps the sums of its boxes.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.grouping.rows import ROW, add_rows
from cascadexml.engine.grouping.sorting import first_at_least
from cascadexml.engine.grouping.strips import Strips, new_strips, places_in, strips_between
from cascadexml.engine.jit.decorators import allocating, helper, kernel, read_only, routine
from cascadexml.engine.jit.simd import Integer

FAR = 1 << 40  # beyond any coordinate

LABEL = np.dtype(
    [
        ("parent", np.int64),  # a lower label of the same component, or itself
        ("count", np.int64),
        ("first", np.int64),  # the number of its first box
        ("sums", np.int64, 4),
        ("score", np.float64),  # the best
    ]
)
# The rows of the table of boxes. The last two are filled in only for a chain's first box.
_LEFT, _CHAIN_STOP, _LABEL = range(3)
_UNLABELLED = -1
_BOXES_IN_A_LONG_ROW = 4


class Components:
    """Labels boxes part by part, and forgets each box once no later one can be alike to it.

    No box may be narrower than a box of an earlier part, which holds for a scan's windows.
    """

    def __init__(self, eps: float) -> None:
        self.eps = float(eps)
        self.labels, self.label_count = np.empty(0, LABEL), 0
        self._rows, self._table = np.empty(0, ROW), np.empty((3, 0), np.int32)
        self._kept = self._seen = 0  # boxes

    def add(
        self, boxes: NDArray[Any], scores: NDArray[Any], order: NDArray[np.int64] | None = None
    ) -> None:
        """Label more boxes. Any `order` gives the same components; one with long rows is fast."""
        order = np.arange(len(boxes), dtype=np.int64) if order is None else order
        rows = self._make_room(boxes)
        part = read_only(boxes, np.int32), read_only(scores, np.float64), order
        counts = self._seen, self._kept, len(self._rows), self.label_count
        row_count, self.label_count = label_boxes(
            *part, counts, self.eps, rows, self._table, self.labels
        )
        self._rows = rows[:row_count]
        self._kept, self._seen = self._kept + len(boxes), self._seen + len(boxes)

    def box_labels(self) -> NDArray[np.int32]:
        """The label of each box that is still kept, in the order that they were added in."""
        labels = self._table[_LABEL, : self._kept]
        chain_starts = np.where(labels == _UNLABELLED, 0, np.arange(self._kept))
        return labels[np.maximum.accumulate(chain_starts)]

    def _make_room(self, boxes: NDArray[Any]) -> NDArray[Any]:
        """Grow the arrays for these boxes, and return one for the rows."""
        count = len(boxes)
        rows = np.empty(len(self._rows) + count, ROW)
        if not self._seen:
            self._table, self.labels = np.empty((3, count), np.int32), np.empty(count, LABEL)
            return rows
        if self._kept + count > self._table.shape[1]:
            self._forget_out_of_reach(int(boxes[:, 2].min()), count)
        if self.label_count + count > len(self.labels):
            labels, self.labels = self.labels, np.empty(2 * (self.label_count + count), LABEL)
            self.labels[: self.label_count] = labels[: self.label_count]
        rows[: len(self._rows)] = self._rows
        return rows

    def _forget_out_of_reach(self, width: int, room: int) -> None:
        """Move the boxes that can be alike to one of this width to a table with room for more."""
        rows = self._rows
        in_reach = width - rows["width"] <= self.eps * (rows["width"] + rows["height"])
        gone = int(rows["start"][in_reach].min(initial=self._kept))
        self._rows = rows = rows[rows["start"] >= gone]
        rows["start"] -= gone
        rows["stop"] -= gone
        kept, self._kept = self._table[:, gone : self._kept], self._kept - gone
        self._table = np.empty((3, (self._kept + room) * 5 // 4), np.int32)
        self._table[:, : self._kept] = kept
        self._table[_CHAIN_STOP, : self._kept] -= gone


@kernel
def label_boxes(
    boxes: NDArray[np.int32],
    scores: NDArray[np.float64],
    order: NDArray[np.int64],
    counts: tuple[int, int, int, int],
    eps: float,
    rows: NDArray[Any],
    table: NDArray[np.int32],
    labels: NDArray[Any],
) -> tuple[int, int]:
    """Add the boxes' rows and labels to the earlier ones; return how many of each there are."""
    seen, kept, old_rows, label_count = counts
    # Long rows make dense windows quick to label. Short ones are mostly boxes that line up by
    # chance, and are better indexed apart.
    new_rows = add_rows(boxes, order, table[_LEFT], kept, rows[old_rows:], False)
    if new_rows * _BOXES_IN_A_LONG_ROW > len(order):
        new_rows = add_rows(boxes, order, table[_LEFT], kept, rows[old_rows:], True)
    row_count = old_rows + new_rows
    strips = _index_of(rows[:row_count], table, eps)
    indexed = np.empty(row_count, ROW)  # in the order of the index, so they are read in sequence
    for place in range(row_count):
        indexed[place] = rows[strips.items[place]]
    for index in range(old_rows, row_count):
        row = rows[index]
        _cut_into_chains(row, eps, table)
        _join_to_earlier_rows(row, index, strips, indexed, eps, table, labels)
        label_count = _label_the_rest(row, table, labels, label_count)
        _add_to_labels(row, table, labels, scores, order, kept, seen)
    return row_count, label_count


@allocating
def _index_of(rows: NDArray[Any], table: NDArray[np.int32], eps: float) -> Strips:
    """An index of the rows, by the left edges of their boxes."""
    count, reaches = len(rows), 0.0
    lefts, rights = np.empty(count, np.int64), np.empty(count, np.int64)
    tops = np.empty(count, np.int64)
    for index in range(count):
        row = rows[index]
        tops[index], reaches = row["top"], reaches + max(_slack(row, row, eps), 0)
        lefts[index], rights[index] = table[_LEFT, row["start"]], table[_LEFT, row["stop"] - 1]
    return new_strips(tops, lefts, rights, reaches / max(count, 1))


@helper
def _join_to_earlier_rows(
    row: Any,
    index: int,
    strips: Strips,
    indexed: NDArray[Any],
    eps: float,
    table: NDArray[np.int32],
    labels: NDArray[Any],
) -> None:
    reach = _slack(row, row, eps)
    left, right = table[_LEFT, row["start"]] - reach, table[_LEFT, row["stop"] - 1] + reach
    for strip in strips_between(strips, row["top"] - reach, row["top"] + reach):
        start, stop = places_in(strips, strip, left, right)
        for place in range(start, stop):
            if (strips.items[place] < index) & _rows_align(row, indexed[place], reach):
                _join_rows(row, indexed[place], eps, table, labels)


@helper
def _rows_align(row: Any, other: Any, reach: int) -> bool:
    """Whether the tops of two rows are within reach of each other, and the bottoms too."""
    lower = other["top"] - row["top"]
    return bool((abs(lower) <= reach) & (abs(lower + other["height"] - row["height"]) <= reach))


@helper
def _slack(row: Any, other: Any, eps: float) -> int:
    """How far apart cv2 lets the edges of two alike boxes be. It is -1 if none can be alike."""
    sides = min(row["width"], other["width"]) + min(row["height"], other["height"])
    slack = eps * sides * 0.5
    return int(min(slack, FAR)) if slack >= 0 else -1


@routine
def _alike_offsets(row: Any, other: Any, eps: float) -> tuple[int, int]:
    """The least and the most by which an alike box of `other` lies right of a box of `row`."""
    slack, wider = _slack(row, other, eps), other["width"] - row["width"]
    if not _rows_align(row, other, slack):
        return 1, 0
    return -slack - min(wider, 0), slack - max(wider, 0)


@helper
def _cut_into_chains(row: Any, eps: float, table: NDArray[np.int32]) -> None:
    least, most = _alike_offsets(row, row, eps)
    chain = row["start"]
    for box in range(row["start"], row["stop"]):
        if box > chain and not least <= np.int64(table[_LEFT, box]) - table[_LEFT, box - 1] <= most:
            chain = box
        table[_CHAIN_STOP, chain], table[_LABEL, box] = box + 1, _UNLABELLED


@helper
def _join_rows(
    row: Any, other: Any, eps: float, table: NDArray[np.int32], labels: NDArray[Any]
) -> None:
    """Join each chain of a new row to the chains that it touches in a labelled row."""
    least, most = _alike_offsets(row, other, eps)
    lefts, stops = table[_LEFT], table[_CHAIN_STOP]
    chain, nearest = row["start"], other["start"]
    while least <= most and chain < row["stop"]:
        while nearest < other["stop"] and lefts[stops[nearest] - 1] < lefts[chain] + least:
            nearest = stops[nearest]
        candidate = nearest
        while candidate < other["stop"] and lefts[candidate] <= lefts[stops[chain] - 1] + most:
            own, theirs = table[_LABEL, chain], root_of(labels, np.int64(table[_LABEL, candidate]))
            own = own if own == _UNLABELLED else root_of(labels, np.int64(own))
            if own != theirs and _touch(table, chain, candidate, least, most):
                if own != _UNLABELLED:
                    labels[max(own, theirs)]["parent"] = min(own, theirs)
                table[_LABEL, chain] = theirs
            candidate = stops[candidate]
        chain = stops[chain]


@helper
def _touch(table: NDArray[np.int32], chain: int, other: int, least: int, most: int) -> bool:
    """Whether some box of the other chain lies from `least` to `most` right of one of this."""
    lefts, stop, other_stop = table[_LEFT], table[_CHAIN_STOP, chain], table[_CHAIN_STOP, other]
    while chain < stop:
        other = first_at_least(lefts, other, np.int64(other_stop), lefts[chain] + least)
        if other == other_stop:
            break
        if lefts[other] <= lefts[chain] + most:
            return True
        chain = first_at_least(lefts, chain, np.int64(stop), lefts[other] - most)
    return False


@helper
def root_of(labels: NDArray[Any], label: Integer) -> int:
    """The lowest label of a component, found with path halving."""
    while labels[label]["parent"] != label:
        labels[label]["parent"] = labels[labels[label]["parent"]]["parent"]
        label = labels[label]["parent"]
    return int(label)


@helper
def _label_the_rest(row: Any, table: NDArray[np.int32], labels: NDArray[Any], count: int) -> int:
    """Give a new label to each chain that touched none, and return the number of labels."""
    chain = row["start"]
    while chain < row["stop"]:
        if table[_LABEL, chain] == _UNLABELLED:
            label, table[_LABEL, chain] = labels[count], count
            label["parent"], label["count"], label["first"], label["score"] = count, 0, FAR, -np.inf
            for side in range(4):
                label["sums"][side] = 0
            count += 1
        chain = table[_CHAIN_STOP, chain]
    return count


@helper
def _add_to_labels(
    row: Any,
    table: NDArray[np.int32],
    labels: NDArray[Any],
    scores: NDArray[np.float64],
    order: NDArray[np.int64],
    kept: int,
    seen: int,
) -> None:
    """The part starts at `kept` in the table, and `seen` boxes came before it."""
    current = 0
    for box in range(row["start"], row["stop"]):
        current = current if table[_LABEL, box] == _UNLABELLED else table[_LABEL, box]
        label, number = labels[current], order[box - kept]
        label["count"] += 1
        label["first"] = min(label["first"], seen + number)
        label["score"] = max(label["score"], scores[number])
        sides = np.int64(table[_LEFT, box]), row["top"], row["width"], row["height"]
        for side in range(4):
            label["sums"][side] += sides[side]
