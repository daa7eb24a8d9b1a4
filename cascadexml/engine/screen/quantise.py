"""Round a cascade's nodes to 16 bits for the screen, keeping a bound on every error.

The judge sends a window right at a Haar node if `v ≥ t × √variance`, where `v` is the weighted sum
of the rectangles and `t` the node's threshold. The screen has a whole number `u` near `gain × v`,
and the window's `s` near `deviation_scale × √variance`. It compares `u` with a *bar*,
`slope × s >> 16`. Each node gets a low and a high slope, and a low and a high *margin*, which
together enclose all the errors:

    u − high margin is above the high bar       the judge surely goes right
    u + low margin is not above the low bar     the judge surely goes left
    otherwise                                   the decision is in doubt

Adding a margin costs an instruction. Each node therefore also has *loose* slopes, which enclose the
errors with no margins, but leave more decisions in doubt.

An *exact* value has no error, but a small one often lies between its two bars, which are whole
numbers. Its low and high slopes are therefore made for the value times a *stretch*, which fills
16 bits. The loose slopes take the value as it is.

An LBP node's value is exact, and is positive for right. Its bars are half of its slopes.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.features import Layout, grid_corners, rectangle_corners
from cascadexml.engine.screen import geometry
from cascadexml.engine.screen.geometry import (
    CHEQUER,
    CORNER_COUNTS,
    HALVED,
    MIDDLE_SUM,
    MOST_AREA,
    STRIPS,
)
from cascadexml.engine.screen.variance import DEVIATION_ERROR, deviation_scale, least_deviations
from cascadexml.limits import Size
from cascadexml.model import Cascade

NODE = np.dtype(
    [
        ("start", np.int64),  # of the node's corners, in the list of all
        ("stop", np.int64),
        ("form", np.uint16),  # see `geometry`
        ("weight", np.int16),  # for STRIPS: the value before any strip is added
        ("stretch", np.int16),  # 1 unless the value is exact
        ("slopes", np.int16, 2),  # low and high
        ("margins", np.int16, 2),
        ("loose_slopes", np.int16, 2),
        ("slot", np.uint32),  # the node's place in its tree
        ("children", np.uint32, 2),  # slots, or 0 for a leaf
        ("leaves", np.float32, 2),  # or 0 for a child node
    ],
    align=True,
)

_MOST_STRIPS = 96  # of one rectangle; the judge is faster on larger ones
_STRIPS_WORTH_A_SHIFT = 32
_LEAST_SHIFTED_AREA = 16  # in pixels / 2**shift; nine features in ten must be this large
_LARGEST_VALUE = 31_300
_LARGEST_ERROR = 700  # so that a value, its error and its margin stay within 16 bits
_LARGEST_FACTOR = 32_766  # for `multiply_high`, which takes even numbers
_LARGEST_STRETCH = 63  # so that a strip's sum still fits if its corners err by 2 in all
_SAFE_WEIGHTS = 1e-3, 1e15  # in between, the judge's float32 neither underflows nor overflows
_LARGEST_LOOSE_ERROR = 50  # with no margins, which makes a doubt up to 26 times as large
_NORM_ERROR = 2e-7  # the judge rounds a norm to float32, and then its product with a value
_LBP_IN_DOUBT = np.array([-2, 510])  # slopes whose bars enclose every value


class Features(NamedTuple):
    """The feature of each node, drawn for a window."""

    window: Size
    rectangles: NDArray[np.int32]
    weights: NDArray[np.float32]
    tilted: NDArray[np.bool_]

    @property
    def layout(self) -> Layout:
        """Numbers the points of the window's upright integral, and then those of its tilted one."""
        return Layout(self.window[0] + 1, (self.window[0] + 1) * (self.window[1] + 1))


class Quantised(NamedTuple):
    nodes: NDArray[Any]
    corners: NDArray[np.uint32]  # node after node, numbered by `Features.layout`
    # Two numbers where some corners start: a strip's stretch and factor, or the weights of a
    # chequer's edges and centre.
    factors: NDArray[np.int16]


def shift_for(features: Features, busy_nodes: int) -> int:
    """How many low bits the integrals of a Haar cascade should drop.

    With fewer bits, large features need fewer strips. But tiles are slower to fill, so it pays only
    if the first nodes have many strips, and small features are more often in doubt.
    """
    busy = geometry.largest_sums(
        features.rectangles[:busy_nodes], features.tilted[:busy_nodes, None]
    )
    enough = int((busy // (MOST_AREA * 255)).sum() - 1) // _STRIPS_WORTH_A_SHIFT
    if enough <= 0:
        return 0
    small_area = int(np.percentile((features.rectangles[:, 0, 2:]).prod(axis=1), 10))
    wanted = features.window[0] * features.window[1] // (4 * MOST_AREA)
    return min(enough, wanted, small_area // _LEAST_SHIFTED_AREA // 2).bit_length()


def quantise(cascade: Cascade, features: Features, shift: int) -> Quantised:
    """The nodes for a screen whose integrals have dropped `shift` bits, which must be 0 for LBP."""
    nodes = np.zeros(len(cascade.children), NODE)
    nodes["slot"] = np.arange(len(nodes)) - cascade.tree_starts[cascade.node_trees]
    nodes["children"], nodes["leaves"] = np.maximum(cascade.children, 0), cascade.child_leaves
    if cascade.family.weighted:
        return _quantise_haar(nodes, features, cascade.node_thresholds, shift)
    cells = features.rectangles[:, 0]
    is_inexact = cells[:, 2] * cells[:, 3] > MOST_AREA
    nodes["slopes"] = nodes["loose_slopes"] = is_inexact[:, None] * _LBP_IN_DOUBT
    nodes["stretch"] = 1
    _allot_corners(nodes, np.full(len(nodes), 16))
    corners = grid_corners(cells, features.layout).ravel()
    return Quantised(nodes, corners, np.zeros(len(corners), np.int16))


def _allot_corners(nodes: NDArray[Any], counts: NDArray[np.int64]) -> None:
    nodes["stop"] = np.cumsum(counts)
    nodes["start"] = nodes["stop"] - counts


def _quantise_haar(
    nodes: NDArray[Any], features: Features, thresholds: NDArray[np.float32], shift: int
) -> Quantised:
    rectangles, tilted = features.rectangles, features.tilted[:, None]
    weights = features.weights.astype(np.float64)
    # From here on, sums are in the screen's units of 2**shift grey levels.
    slopes = thresholds.astype(np.float64).clip(-1e30, 1e30)
    slopes *= 65536 / deviation_scale(features.window) / 2**shift
    largest = geometry.largest_values(rectangles, tilted, weights) / 2**shift
    largest = np.maximum(largest, np.abs(slopes)).clip(1)

    corners = rectangle_corners(rectangles, tilted, features.layout)
    # A shift can make the sum of a black rectangle negative, which HALVED would not survive.
    may_halve = geometry.lie_in_first(rectangles, tilted)[:, 0] & (shift == 0)
    forms, node_weights, corners = geometry.forms_of(
        corners, weights, largest / _LARGEST_VALUE, may_halve
    )
    in_strips = forms == STRIPS
    pieces, piece_weights = geometry.without_overlap(rectangles, tilted, weights)
    strips = _scale_strips(pieces, tilted, piece_weights, _LARGEST_VALUE / largest, shift)
    gains = np.select([in_strips, forms == HALVED], [strips.gains, 0.5], 1)
    counts = strips.counts * in_strips[:, None]

    sums = geometry.largest_sums(rectangles, tilted) / 2**shift
    read_weights = np.where(in_strips[:, None], piece_weights * counts, weights)
    is_exact = (forms < HALVED) & (shift == 0) & _is_whole(weights, sums)
    errors = in_strips * strips.errors + gains * _shared_errors(weights, sums, read_weights, shift)
    errors += 0.5 * (forms == HALVED)  # each of its two terms is rounded down, by 0 or 1/2
    errors = np.where(is_exact, _NORM_ERROR * largest, errors)
    margins, stretches = np.floor(errors), np.where(is_exact, _LARGEST_VALUE // largest, 1)
    loose = _enclose(slopes * gains, errors, features.window)
    tight = _enclose(slopes * gains * stretches, errors * stretches - margins, features.window)
    decided = counts.max(axis=1) <= _MOST_STRIPS
    decided &= (errors <= np.where(in_strips, _LARGEST_ERROR, _LARGEST_LOOSE_ERROR)).all(axis=0)
    decided &= (np.abs(loose) < _LARGEST_FACTOR).all(axis=0)
    decided &= np.abs(weights).max(axis=1) <= _SAFE_WEIGHTS[1]
    # With no strips and no slopes, the value and the bars are 0. The margins leave that in doubt.
    forms[~decided], counts[~decided] = STRIPS, 0

    nodes["form"], nodes["stretch"] = forms, stretches
    nodes["slopes"], nodes["loose_slopes"] = (
        np.where(decided, each, 0).T for each in (tight, loose)
    )
    nodes["margins"] = np.where(decided, margins, 1).T
    middles = np.rint((strips.factors * counts).sum(axis=1) * MIDDLE_SUM / 65536)
    nodes["weight"] = np.where(forms == STRIPS, middles, node_weights).astype(np.int64)
    _allot_corners(nodes, CORNER_COUNTS[forms] + 4 * counts.sum(axis=1))
    return _list_corners(
        nodes, features._replace(rectangles=pieces), corners, strips._replace(counts=counts)
    )


class _Strips(NamedTuple):
    """How each node would be read in strips. Arrays are (nodes, 3), by rectangle, unless noted."""

    counts: NDArray[np.int64]
    stretches: NDArray[np.int64]
    factors: NDArray[np.float64]
    gains: NDArray[np.float64]  # (nodes,)
    errors: NDArray[np.float64]  # (2, nodes): how far rounding can lower, and raise, the value


def _scale_strips(
    rectangles: NDArray[np.int32],
    tilted: NDArray[np.bool_],
    weights: NDArray[np.float64],
    most_gains: NDArray[np.float64],
    shift: int,
) -> _Strips:
    """A strip adds `(sum × stretch − MIDDLE_SUM) × factor >> 16` to its node's value.

    The stretch makes the sum fill 16 bits, and the factor then stands for `gain × weight`. The
    node's first value puts back what the MIDDLE_SUMs take away. There are three errors:

    - The factor is rounded, which is an error in the weight, times the rectangle's sum.
    - The first value is rounded, by at most 1/2 either way.
    - Each `>> 16` rounds down, by less than 1.
    """
    counts, areas = geometry.plan_strips(rectangles, tilted, MOST_AREA << shift)
    counts *= weights != 0
    stretches = ((MOST_AREA << shift) // areas.clip(1)).clip(1, _LARGEST_STRETCH)
    room = _LARGEST_FACTOR / 65536 * stretches / np.abs(weights).clip(_SAFE_WEIGHTS[0])
    gains = np.minimum(room.min(axis=1), most_gains)
    wanted = weights * gains[:, None]
    factors = 2 * np.rint(wanted * 32768 / stretches)
    sums = geometry.largest_sums(rectangles, tilted) / 2**shift + 2 * counts * (shift > 0)
    either_way = (np.abs(factors * stretches / 65536 - wanted) * sums).sum(axis=1) + 0.5
    errors = np.array([either_way + counts.sum(axis=1), either_way])
    return _Strips(counts, stretches, factors, gains, errors)


def _is_whole(weights: NDArray[np.float64], sums: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Whether the judge's weighted sums are whole numbers that float32 holds without rounding."""
    return np.asarray(
        (weights % 1 == 0).all(axis=1) & ((np.abs(weights) * sums).sum(axis=1) < 2**24)
    )


def _shared_errors(
    weights: NDArray[np.float64],
    sums: NDArray[np.float64],
    read_weights: NDArray[np.float64],
    shift: int,
) -> NDArray[np.float64]:
    """The errors that all forms have, in either direction, before they are multiplied by the gain.

    The judge rounds to float32 at most seven times on the way from any rectangle's sum to the
    normalised value, each time by 2**-24 of the terms' size; 1e-6 covers that. A shift lowers each
    corner by less than 1, and a rectangle or strip adds two corners and subtracts two.
    `read_weights` counts a rectangle's weight once for each of its strips.
    """
    errors = 1e-6 * np.abs(weights) * sums + 2 * np.abs(read_weights) * (shift > 0)
    return np.asarray(errors.sum(axis=1))


def _enclose(
    slopes: NDArray[np.float64], errors: NDArray[np.float64], window: Size
) -> NDArray[np.float64]:
    """(2, nodes): the low and high slopes, given the true ones and the values' errors.

    With the true slope m, the judge goes right if `gain × v ≥ m × (s + d) / 65536`, where the
    error d of s is at most DEVIATION_ERROR. A whole number u above the high bar exceeds
    `high × s / 65536`, and `gain × v` is at least `u − above`. The judge therefore goes right if

        (high − m) × s ≥ above × 65536 + |m| × DEVIATION_ERROR.

    This is hardest to meet at the least s that passes the contrast test. The low slope follows in
    the same way, and needs a strict inequality, which the 1e-3 provides. Where a margin is added to
    the value, the errors are what the margin leaves uncovered.
    """
    below, above = (errors * 65536 + np.abs(slopes) * DEVIATION_ERROR) / least_deviations(window)[0]
    return 2 * np.array(
        [np.floor((slopes - below - 1e-3) / 2), np.ceil((slopes + above + 1e-3) / 2)]
    )


def _list_corners(
    nodes: NDArray[Any], features: Features, corners: NDArray[np.uint32], strips: _Strips
) -> Quantised:
    """Lay the corners of whole features, (n, 12), and those of strips end to end."""
    is_strip = np.repeat(nodes["form"] == STRIPS, nodes["stop"] - nodes["start"])
    listed, factors = np.empty(len(is_strip), np.uint32), np.zeros(len(is_strip), np.int16)
    listed[~is_strip] = corners[np.arange(12) < CORNER_COUNTS[nodes["form"], None]]
    cut, owners = geometry.cut_into_strips(
        features.rectangles, features.tilted[:, None], strips.counts
    )
    listed[is_strip] = rectangle_corners(cut, features.tilted[owners // 3], features.layout).ravel()
    starts = np.flatnonzero(is_strip)[::4]
    factors[starts], factors[starts + 1] = (
        strips.stretches.flat[owners],
        strips.factors.flat[owners],
    )
    chequers = nodes[nodes["form"] == CHEQUER]
    factors[chequers["start"][:, None] + [0, 1]] = chequers["weight"][:, None] * [-2, 4]
    return Quantised(nodes, listed, factors)
