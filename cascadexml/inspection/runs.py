"""The judge's exact arithmetic on a run of neighbouring windows at once, counting its features.

The scan cannot give these counts, since it never learns at which stage a window truly fails.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.features import LBP_CELLS, Layout
from cascadexml.engine.integrals import Integrals, integrate
from cascadexml.engine.judge import Rules, norm_of, rules_for
from cascadexml.engine.kernel import helper, kernel
from cascadexml.engine.lanes import (
    RUN,
    Lanes,
    convert,
    count_bits,
    load,
    mask_bits,
    splat,
    store,
    where,
)
from cascadexml.model import Cascade


class Grid(NamedTuple):
    """An image's windows, laid out so that the same corner of neighbours lies side by side."""

    rules: Rules
    sums: NDArray[np.int32]
    stride: int  # from one row of windows to the next
    norms: NDArray[np.float32]  # (rows, columns in whole runs); 0 for flat windows and padding
    columns: int


def lay_out(cascade: Cascade, pixels: NDArray[np.uint8], step: int) -> Grid:
    integrals = integrate(pixels[None], bool(cascade.tilted.any()))
    rules = rules_for(cascade, Layout(integrals.stride, integrals.tilted_start))
    rows, columns = (np.subtract(pixels.shape, cascade.window[::-1]) // step + 1).tolist()
    norms = np.zeros((rows, -(-columns // RUN) * RUN), np.float32)
    _measure(rules, integrals, step, columns, norms)
    # At a step of 2, the even points come first and then the odd ones.
    sums = np.concatenate([integrals.sums[first::step] for first in range(step)])
    corners = rules.nodes["corners"]
    corners[:] = corners % step * len(integrals.sums[::step]) + corners // step
    return Grid(rules, sums, integrals.stride, norms, columns)


def run_stages(grid: Grid, chosen: NDArray[np.bool_], stages: int) -> tuple[NDArray[np.int32], int]:
    """How many of the first stages each chosen window passes, and the features used in all.

    A window that is flat or not chosen gets -1.
    """
    passed = np.where(chosen & (grid.norms != 0), np.int32(0), np.int32(-1))
    return passed, _run_rows(grid, stages, passed)


@kernel
def _measure(
    rules: Rules, integrals: Integrals, step: int, columns: int, norms: NDArray[np.float32]
) -> None:
    for row in range(len(norms)):
        for column in range(columns):
            norms[row, column] = norm_of(rules, integrals, (row * integrals.stride + column) * step)


@kernel
def _run_rows(grid: Grid, stages: int, passed: NDArray[np.int32]) -> int:
    """Raise each count of 0 in `passed` to the window's own, and return the features used."""
    rules, features = grid.rules, 0
    for row in range(len(passed)):
        for column in range(0, grid.columns, RUN):
            sums = grid.sums[row * grid.stride + column :]
            norms, counts = load(grid.norms[row], column), load(passed[row], column)
            for stage in range(stages):
                alive = counts >= np.int32(stage)
                if not mask_bits(alive):
                    break
                totals, used = _stage_sums(rules, stage, sums, norms, alive)
                counts = where(alive & (totals >= rules.limits[stage]), np.int32(stage + 1), counts)
                features += used
            store(passed[row], column, counts)
    return features


@helper
def _stage_sums(
    rules: Rules, stage: int, sums: NDArray[Any], norms: Lanes, alive: Lanes
) -> tuple[Lanes, int]:
    """Each window's sum of leaves, and the features that the living ones used."""
    totals, features, count = splat(np.float64(0), norms), 0, count_bits(mask_bits(alive))
    for tree in range(rules.stage_starts[stage], rules.stage_starts[stage + 1]):
        root, end = rules.tree_starts[np.uintp(tree)], rules.tree_starts[np.uintp(tree + 1)]
        leaves, children = _step(rules.nodes[root], rules.is_lbp, sums, norms)
        features += count
        # A node comes after its parent, so every window that will reach it already has.
        for index in range(1, end - root):
            here = alive & (children >= np.int32(index)) & (children <= np.int32(index))
            if mask_bits(here):
                leaf, child = _step(rules.nodes[np.uintp(root + index)], rules.is_lbp, sums, norms)
                leaves, children = where(here, leaf, leaves), where(here, child, children)
                features += count_bits(mask_bits(here))
        totals = totals + convert(leaves, np.float64)
    return totals, features


@helper
def _step(node: Any, is_lbp: bool, sums: NDArray[Any], norms: Lanes) -> tuple[Lanes, Lanes]:
    """The leaf and the child that each window goes to."""
    if is_lbp:
        left = _in_subset(_lbp_codes(sums, node["corners"]), node["subset"])
    else:
        values = _haar_values(sums, node["corners"], node["weights"]) * norms
        left = splat(node["threshold"], norms) > values
    leaves, children = node["leaves"], node["children"]
    return where(left, leaves[0], leaves[1]), where(left, children[0], children[1])


@helper
def _box_sums(sums: NDArray[Any], a: int, b: int, c: int, d: int) -> Lanes:
    return load(sums, a) - load(sums, b) - load(sums, c) + load(sums, d)


@helper
def _rectangle_sums(sums: NDArray[Any], corners: NDArray[np.uint32]) -> Lanes:
    return convert(_box_sums(sums, corners[0], corners[1], corners[2], corners[3]), np.float32)


@helper
def _haar_values(
    sums: NDArray[Any], corners: NDArray[np.uint32], weights: NDArray[np.float32]
) -> Lanes:
    values = _rectangle_sums(sums, corners[0]) * weights[0]
    values = values + _rectangle_sums(sums, corners[1]) * weights[1]
    if weights[2] != 0:
        values = values + _rectangle_sums(sums, corners[2]) * weights[2]
    return values


@helper
def _cell_sums(sums: NDArray[Any], corners: NDArray[np.uint32], row: int, column: int) -> Lanes:
    top, bottom = corners[row], corners[row + 1]
    return _box_sums(sums, top[column], top[column + 1], bottom[column], bottom[column + 1])


@helper
def _lbp_codes(sums: NDArray[Any], corners: NDArray[np.uint32]) -> Lanes:
    centres = _cell_sums(sums, corners, 1, 1)
    codes = splat(np.int32(0), centres)
    for row, column in LBP_CELLS:
        is_brighter = _cell_sums(sums, corners, row, column) >= centres
        codes = codes + codes + where(is_brighter, np.int32(1), np.int32(0))
    return codes


@helper
def _in_subset(codes: Lanes, subset: NDArray[np.int32]) -> Lanes:
    words = splat(subset[0], codes)
    for index in range(1, 8):
        words = where(codes >= np.int32(32 * index), subset[index], words)
    return (words >> (codes & 31)) & 1 > 0
