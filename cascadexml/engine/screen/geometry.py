"""The geometry that fits Haar features into 16 bits: their forms, their range, and their strips.

Arguments have a row per node: (n, 3, 4) rectangles, (n, 1) tilted flags and (n, 3) weights.
"""

import numpy as np
from numpy.typing import NDArray

# The forms in which the screen reads a Haar feature, with the weights of their corners:
#   HALVES   two halves of a rectangle, which share corners: 1, -1, -1, 1 and 2, -2
#   NESTED   a rectangle of weight -1, and one of a whole weight
#   CHEQUER  2 × 2 cells: 4 in the centre, -2 on the edges and 1 in the corners, or all negated
#   HALVED   half the value of a rectangle within another, where the whole would not fit in 16 bits
#   STRIPS   any other, or one that is larger still: strips that fit, each scaled and weighted
FORM_COUNT = 5
HALVES, NESTED, CHEQUER, HALVED, STRIPS = range(FORM_COUNT)
_HALVES_WEIGHTS = [1, -1, -1, 1, 2, -2]
_CHEQUER_WEIGHTS = [1, 1, 1, 1, -2, -2, -2, -2, 4]
CORNER_COUNTS = np.array([8, 8, 12, 8, 0])  # by form; corners are listed in fours

MOST_AREA = 256  # pixels whose sum fits in 16 bits
MIDDLE_SUM = MOST_AREA * 255 // 2  # taking this from such a sum makes it fit in signed lanes


def forms_of(
    corners: NDArray[np.uint32],
    weights: NDArray[np.float64],
    ranges: NDArray[np.float64],
    may_halve: NDArray[np.bool_],
) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.uint32]]:
    """Each node's form and weight, and its (n, 12) corners in the order that the form reads them.

    `corners` is (n, 3, 4), with equal numbers for equal points. Values fit if their range is 1.
    """
    corners = corners.reshape(-1, 12)
    # A point that several rectangles share gets all their weights, where it first occurs.
    first = (corners[:, :, None] == corners[:, None, :]).argmax(axis=2)
    places = (first + 12 * np.arange(len(first))[:, None]).ravel()
    merged = np.bincount(places, (weights[..., None] * [1, -1, -1, 1]).ravel(), corners.size)
    ranks = merged.reshape(-1, 12).argsort(axis=1, kind="stable")
    rising = np.take_along_axis(merged.reshape(-1, 12), ranks, axis=1)

    is_nested = (weights[:, 0] == -1) & (weights[:, 1] % 1 == 0) & (weights[:, 2] == 0)
    is_halved = is_nested & may_halve & (weights[:, 1] > 0) & (ranges <= 2)
    forms = np.select([is_nested & (ranges <= 1), is_halved], [NESTED, HALVED], STRIPS)
    node_weights = weights[:, 1] - (forms == HALVED)
    orders = np.tile(np.arange(12), (len(corners), 1))
    orders[forms == NESTED, :4] = 1, 0, 3, 2  # which negates the first rectangle
    patterns = (HALVES, _HALVES_WEIGHTS, 2), *((CHEQUER, _CHEQUER_WEIGHTS, s) for s in (1, -1))
    for form, pattern, weight in patterns:
        wanted = np.sign(weight) * np.pad(pattern, (0, 12 - len(pattern)))
        fits = (rising == np.sort(wanted)).all(axis=1) & (ranges <= 1)
        forms[fits], node_weights[fits] = form, weight
        orders[fits] = ranks[fits][:, wanted.argsort(kind="stable").argsort()]
        orders[fits, len(pattern) :] = orders[fits, :1]  # these cancel, and need no packing
    return forms, node_weights, np.take_along_axis(corners, orders, axis=1)


def largest_sums(rectangles: NDArray[np.int32], tilted: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The sum of each rectangle if all its pixels are white."""
    return 255.0 * rectangles[..., 2] * rectangles[..., 3] * (1 + tilted)


def lie_in_first(rectangles: NDArray[np.int32], tilted: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """(n, 2): whether the other rectangles lie in the first, and the third outside the second."""
    x, y, width, height = np.moveaxis(rectangles, -1, 0)
    # Along its own axes, a tilted rectangle is an ordinary one.
    starts = np.array([x + y * tilted, y - x * tilted])
    stops = starts + np.array([width, height]) * (1 + tilted)
    nested = ((starts[..., :1] <= starts[..., 1:]) & (stops[..., 1:] <= stops[..., :1])).all(axis=0)
    apart = ((stops[..., 1] <= starts[..., 2]) | (stops[..., 2] <= starts[..., 1])).any(axis=0)
    nested[:, 1] &= apart
    return np.asarray(nested)


def largest_values(
    rectangles: NDArray[np.int32], tilted: NDArray[np.bool_], weights: NDArray[np.float64]
) -> NDArray[np.float64]:
    """A bound on the magnitude of each feature's weighted sum."""
    # Where another rectangle lies in the first, their weights partly cancel.
    sums, nested = largest_sums(rectangles, tilted), lie_in_first(rectangles, tilted)
    terms, moved = weights * sums, nested * weights[:, :1] * sums[:, 1:]
    terms[:, 0] -= moved.sum(axis=1)
    terms[:, 1:] += moved
    return np.asarray(np.maximum(terms.clip(min=0).sum(axis=1), -terms.clip(max=0).sum(axis=1)))


def without_overlap(
    rectangles: NDArray[np.int32], tilted: NDArray[np.bool_], weights: NDArray[np.float64]
) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
    """The same features in fewer pixels, where the second rectangle is one end of the first."""
    outer, inner = rectangles[:, 0], rectangles[:, 1]
    outer_ends, inner_ends = outer[:, :2] + outer[:, 2:], inner[:, :2] + inner[:, 2:]
    before, after = inner[:, :2] - outer[:, :2], outer_ends - inner_ends  # along x and along y
    gaps = np.hstack([before, after])
    is_end = ((gaps == 0).sum(axis=1) == 3) & (gaps.sum(axis=1) > 0) & ~tilted[:, 0]
    is_end &= weights[:, 1] != 0
    starts = np.where(after > 0, inner_ends, outer[:, :2])
    rest = np.hstack([starts, np.where(before + after > 0, before + after, outer[:, 2:])])
    rectangles, weights = rectangles.copy(), weights.copy()
    rectangles[is_end, 0] = rest[is_end]
    weights[is_end, 1] += weights[is_end, 0]
    return rectangles, weights


def plan_strips(
    rectangles: NDArray[np.int32], tilted: NDArray[np.bool_], most_area: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """How many strips each rectangle needs across its longer side, and the largest one's area.

    If even a strip of one pixel is too large, the count is huge.
    """
    sides = rectangles[..., 2:].astype(np.int64)
    length, breadth = sides.max(axis=-1), np.maximum(sides.min(axis=-1) * (1 + tilted), 1)
    thickness = most_area // breadth
    counts = np.where(thickness > 0, -(-length // thickness.clip(1)), 1 << 30)
    return counts, -(-length // counts.clip(1)) * breadth


def cut_into_strips(
    rectangles: NDArray[np.int32], tilted: NDArray[np.bool_], counts: NDArray[np.int64]
) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """Each rectangle in `counts` strips of about equal thickness, and each strip's rectangle."""
    counts = counts.ravel()
    owners = np.repeat(np.arange(len(counts)), counts)
    number = np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]
    x, y, width, height = rectangles.reshape(-1, 4)[owners].T
    is_tilted = tilted[owners // 3, 0]
    start, stop = (np.maximum(width, height) * (number + end) // counts[owners] for end in (0, 1))
    strips = np.where(
        width >= height,
        [x + start, y + start * is_tilted, stop - start, height],
        [x - start * is_tilted, y + start, width, stop - start],
    )
    return strips.T, owners
