"""A cascade turned into the flat tables that the scan runs. Nothing is compiled per model."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.exact.judge import Rules, rules_with_features
from cascadexml.engine.jit.simd import BLOCK
from cascadexml.engine.screen.batch import LONGEST_STREAK, PACKED_UNIT
from cascadexml.engine.screen.bounds import bound
from cascadexml.engine.screen.forest import Forest, forest_of
from cascadexml.engine.screen.integral16 import LINE, LineLayout
from cascadexml.engine.screen.lbp import codes_going_right
from cascadexml.engine.screen.nodes import Screen
from cascadexml.engine.screen.order import PART_NODES, children_of, order_of
from cascadexml.engine.screen.paths import MOST_SLOTS
from cascadexml.engine.screen.quantise import Features, quantise, shift_for
from cascadexml.engine.screen.soft import in_pieces, without_repeats
from cascadexml.engine.screen.tiles import TileShape, span_for, tile_shape
from cascadexml.engine.screen.variance import least_deviations
from cascadexml.model import Cascade

_BUSY_STAGES = 3  # most runs go through these
_NODES_TO_PREPARE = 10  # resizing and integrating cost about as much as this many nodes
_ANY_DEVIATION = -(2**15), -(2**15)


class Addresses(NamedTuple):
    """Where the screen finds its numbers at one step."""

    in_place: NDArray[np.uint32]  # see `Batch.offsets`
    packed: NDArray[np.uint16]
    # For each line that is packed: its source, its target, and how many of its points are copied
    # for a streak of each length.
    blocks: NDArray[np.uint32]


class Program(NamedTuple):
    shape: TileShape
    room: TileShape  # what the workspace is made for
    rules: Rules  # for the judge
    forest: Forest  # for exact sums
    may_pass: Screen
    may_fail: Screen
    steps: tuple[int, int]
    addresses: tuple[Addresses, Addresses]  # for those two steps
    least_deviations: tuple[int, int]  # see `variance.least_deviations`
    sweepable: int  # how many of the first stages `sweeps` can run
    follows_paths: bool  # whether `paths` runs the stages
    screened: int  # how many of the stages the screen runs on packed windows
    first_summed: int  # the stage from which `confirm` takes exact sums without trying a bound
    slot_count: int  # for the nodes of trees
    effort: int  # a rough cost of one position, in nodes


def compile_cascade(cascade: Cascade) -> Program:
    """The tables for scanning with a Haar or LBP cascade."""
    # Rounded up, so that cascades with windows of about one size share a workspace.
    window = width, height = cascade.window
    room = tile_shape((width | LINE - 1, height | LINE - 1), bool(cascade.tilted.any()))
    shape = room._replace(window=window, span=span_for(window))
    return compile_features(cascade, cascade.rectangles, cascade.weights, shape, room, (1, 2))


def compile_features(
    cascade: Cascade,
    rectangles: NDArray[np.int32],
    weights: NDArray[np.float32],
    shape: TileShape,
    room: TileShape,
    steps: tuple[int, int],
) -> Program:
    """The tables for a cascade whose features have been drawn for the shape's window."""
    cascade, continues = in_pieces(*without_repeats(cascade))
    family, used, window = cascade.family, cascade.node_features, shape.window
    features = Features(window, rectangles[used], weights[used], cascade.tilted[used])
    busy_nodes = int(cascade.tree_starts[cascade.stage_starts[: _BUSY_STAGES + 1][-1]])
    if family.weighted:
        shape = shape._replace(shift=shift_for(features, busy_nodes))
    quantised = quantise(cascade, features, shape.shift)
    order = order_of(cascade, quantised.nodes)
    nodes, forest = quantised.nodes, forest_of(cascade, quantised.nodes, len(quantised.corners))
    # The screen and the exact sums each read their own copy of the corners, from start to end.
    listed = np.append(order.by_form, forest.nodes)
    sources, subsets = _corners_of(nodes[listed]), cascade.node_subsets[listed]
    factors = quantised.factors[sources].view(np.uint16)
    code_sets = codes_going_right(subsets) if family.categories else None
    may_pass, may_fail = (
        Screen(*bound(cascade, continues, nodes, order, sign), order.parts, factors, code_sets)
        for sign in (1, -1)
    )
    deviation = shape.deviation_start * family.has_contrast_test
    points, places = np.unique(quantised.corners, return_inverse=True)
    addresses = {
        step: _addresses(points, places[sources], features, shape, deviation, step)
        for step in set(steps)
    }
    return Program(
        shape,
        room,
        rules_with_features(cascade, shape.exact, window, rectangles, weights),
        forest,
        may_pass,
        may_fail,
        steps,
        (addresses[steps[0]], addresses[steps[1]]),
        least_deviations(window) if family.has_contrast_test else _ANY_DEVIATION,
        _sweepable(may_pass.stages) if family.categories and max(steps) <= 2 else 0,
        family.categories > 0 and _suits_paths(cascade, may_pass.stages, nodes),
        *_division_of_work(may_pass.stages),
        int(np.diff(cascade.tree_starts).max()) + PART_NODES,
        _NODES_TO_PREPARE + busy_nodes,
    )


def reordered(program: Program, order: list[int]) -> Program:
    """The program whose screen takes the stages in this order."""
    stages = program.may_pass.stages[order]
    sweepable = _sweepable(stages) if program.sweepable else 0
    return program._replace(may_pass=program.may_pass._replace(stages=stages), sweepable=sweepable)


def stage_alone(program: Program, stage: int) -> Program:
    """The program that passes all that one stage's bound allows. It packs and confirms nothing."""
    only = program.may_pass.stages[[stage]]
    unpacked = program.addresses[1]._replace(blocks=program.addresses[1].blocks[:0])
    return program._replace(
        rules=program.rules._replace(limits=np.array([-np.inf])),
        forest=program.forest._replace(stage_starts=np.zeros(2, np.intp)),
        may_pass=program.may_pass._replace(stages=only),
        may_fail=program.may_fail._replace(stages=only),
        addresses=(unpacked, unpacked),
        sweepable=0,
        screened=1,
        first_summed=0,
    )


def _sweepable(stages: NDArray[Any]) -> int:
    """How many of the first stages are stumps with a sum of their own. The last is left out."""
    is_fit = (stages["unit"] == 0) & ~stages["has_trees"]
    return int(np.logical_and.accumulate(is_fit[: max(len(stages) - 1, 1)]).sum())


def _division_of_work(stages: NDArray[Any]) -> tuple[int, int]:
    """`Program.screened` and `Program.first_summed`.

    Exact sums pass over the nodes that no window comes to, so in large trees they are quicker than
    either bound. The last stage needs them in any case, since its sum is the score.
    """
    screened = len(stages) - int(np.logical_and.accumulate(stages["has_large_trees"][::-1]).sum())
    return screened, int(np.flatnonzero(~stages["continues"][: screened + 1])[-1])


def _suits_paths(cascade: Cascade, stages: NDArray[Any], nodes: NDArray[Any]) -> bool:
    """Whether the trees are large, with one parent to a node, no doubts and no running sum."""
    if (
        not stages["has_large_trees"][:_BUSY_STAGES].all()
        or nodes["slot"].max() + PART_NODES >= MOST_SLOTS
    ):
        return False
    children = children_of(nodes)[cascade.children > 0]
    has_one_parent = np.array_equal(np.sort(children), np.flatnonzero(nodes["slot"]))
    return has_one_parent and not (stages["unit"].any() or nodes["slopes"].any())


def _corners_of(nodes: NDArray[Any]) -> NDArray[np.int64]:
    """Where the corners of these nodes, one node after another, lie in the list of all."""
    stops = np.cumsum(counts := nodes["stop"] - nodes["start"])
    return np.asarray(np.arange(stops[-1]) + np.repeat(nodes["stop"] - stops, counts))


def _addresses(
    points: NDArray[np.uint32],
    places: NDArray[np.intp],
    features: Features,
    shape: TileShape,
    deviation: int,
    step: int,
) -> Addresses:
    """The addresses of the corners, each of which is given by its place among the points."""
    # Each point is packed together with those that the later windows of a streak have in its place.
    plane, point = np.divmod(points[:, None], features.layout.tilted_start)
    y, x = np.divmod(point, features.layout.stride)
    later = np.arange(LONGEST_STREAK)
    offsets = LineLayout(shape.stride, shape.tilted_start, step).offset(x + later * step, y)
    offsets = np.vstack([offsets + plane * shape.tilted_start, deviation + later])
    blocks, packed = _cover(offsets)
    units, places = packed * 2 // PACKED_UNIT, np.append(places, len(points))
    if units.max() >= 2**16:  # so many points would not pay to pack
        blocks = blocks[:0]
    return Addresses(
        2 * offsets[places, 0].astype(np.uint32), units[places].astype(np.uint16), blocks
    )


def _cover(offsets: NDArray[Any]) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
    """The blocks that hold (points, LONGEST_STREAK) offsets, and where each point is packed.

    A block takes what is needed from one line. It overwrites the unused end of the block before,
    which keeps the packed windows small.
    """
    lines, block_of = np.unique(offsets // LINE, return_inverse=True)
    block_of, sources = block_of.reshape(offsets.shape), (lines + 1) * LINE
    np.minimum.at(sources, block_of, offsets)
    columns, widths = offsets - sources[block_of], np.zeros((len(lines), LONGEST_STREAK), int)
    np.maximum.at(widths, (block_of, np.arange(LONGEST_STREAK)), columns + 1)
    widths = np.maximum.accumulate(widths, axis=1)
    targets = (np.cumsum(widths[:, -1]) - widths[:, -1]) * LINE
    blocks = np.column_stack([sources, targets, (widths + widths % 2).clip(BLOCK)])
    return blocks.astype(np.uint32), targets[block_of[:, 0]] + columns[:, 0] * LINE
