"""A cascade turned into the flat tables that the scan runs. Nothing is compiled per model."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.features import Layout, grid_corners, rectangle_corners
from cascadexml.engine.judge import Rules, rules_for
from cascadexml.engine.lanes import BLOCK, RUN
from cascadexml.engine.levels import Size
from cascadexml.engine.quantise import Pieces, quantise, spread_scale
from cascadexml.engine.screen import PIECE, Screen
from cascadexml.engine.tiles import TileShape, tile_shape
from cascadexml.model import Cascade


class Addresses(NamedTuple):
    """Where the screen finds its numbers, for each step: [0] is for step 1 and [1] for step 2."""

    in_place: NDArray[Any]  # (2, pieces), in the tile; the last piece points at the spread
    packed: NDArray[Any]  # (2, pieces), the same points in packed windows
    blocks: NDArray[np.uint32]  # (2, blocks): the offsets that packing copies BLOCK points from
    block_counts: NDArray[np.int64]  # (2,)


class Program(NamedTuple):
    window: Size
    shape: TileShape
    rules: Rules
    may_pass: Screen
    may_fail: Screen
    addresses: Addresses
    spread_scale: float
    largest_tree: int


def compile_cascade(cascade: Cascade) -> Program:
    shape = tile_shape(cascade.window, bool(cascade.tilted.any()))
    pieces, *bounds = quantise(cascade)
    is_lbp = cascade.feature_type == "lbp"
    node_starts = cascade.tree_starts[cascade.stage_starts].astype(np.uint32)
    # Inverted, so that a code's bit is 1 for right.
    subsets = (~cascade.node_subsets).view(np.uint16)
    may_pass, may_fail = (Screen(*bound, node_starts, subsets, is_lbp) for bound in bounds)
    return Program(
        cascade.window,
        shape,
        rules_for(cascade, Layout(shape.stride, shape.tilted_start)),
        may_pass,
        may_fail,
        _addresses(pieces, shape, is_lbp),
        spread_scale(cascade),
        int(np.diff(cascade.tree_starts).max(initial=1)),
    )


def _addresses(pieces: Pieces, shape: TileShape, is_lbp: bool) -> Addresses:
    in_place = np.stack([_piece_table(pieces, shape, step, is_lbp) for step in (1, 2)])
    packed = in_place.copy()
    covers = [_cover(table["corners"]) for table in in_place]
    blocks = np.zeros((2, max(map(len, covers))), np.uint32)
    for table, row, cover in zip(packed, blocks, covers, strict=True):
        row[: len(cover)] = cover
        block = np.searchsorted(cover, table["corners"], side="right") - 1
        table["corners"] = (block * BLOCK + table["corners"] - cover[block]) * RUN
    return Addresses(in_place, packed, blocks, np.array(list(map(len, covers)), np.int64))


def _piece_table(pieces: Pieces, shape: TileShape, step: int, is_lbp: bool) -> NDArray[Any]:
    layout = Layout(shape.stride, shape.tilted_start, step)
    if is_lbp:
        corners = grid_corners(pieces.rectangles, layout).reshape(-1, 4)
    else:
        corners = rectangle_corners(pieces.rectangles, pieces.tilted, layout)
    table = np.zeros(len(corners) + 1, PIECE)
    table["corners"][:-1] = corners
    table["corners"][-1] = shape.spread_start
    table["weight"][: len(pieces.weights)] = pieces.weights
    return table


def _cover(offsets: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """The starts of as few blocks as hold all the offsets."""
    starts = [-BLOCK]
    for offset in np.flatnonzero(np.bincount(offsets.ravel())).tolist():
        if offset >= starts[-1] + BLOCK:
            starts.append(offset)
    return np.array(starts[1:], np.uint32)
