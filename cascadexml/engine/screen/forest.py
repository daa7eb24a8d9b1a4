"""The tables from which `sums` follows a cascade's trees exactly.

A stage is cut into *groves* of neighbouring trees. A grove's nodes are sorted by depth, so that
parents come before their children, and then by kind. Up to 63 nodes of one depth and one kind make
a *row*, which one loop can evaluate with no branch that depends on the node.

Each node and each leaf has a *place* in its grove. The leaves follow the nodes, tree after tree.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.screen.geometry import HALVES, NESTED
from cascadexml.engine.screen.order import children_of
from cascadexml.model import Cascade

GROVE_NODES = 1024  # a grove ends with the tree that reaches this many
ROW_NODES = 63  # one for each bit of a positive integer
_MOST_DEPTH = 64  # that is worked out, since each depth takes a pass over the nodes

# What is read for every node, kept small so that many trees stay in the cache. The numbers are the
# weight, the stretch, and the low and high slope; see `quantise`. The children are places.
FORK = np.dtype([("numbers", np.uint16, 4), ("children", np.uint32, 2)])
ROW = np.dtype(
    [
        ("start", np.int64),  # of its forks
        ("place", np.int64),  # of the first
        ("count", np.int64),
        ("corner_start", np.int64),
        ("corner_count", np.int64),  # of each node
        ("form", np.int64),
        ("is_usual", np.bool_),  # NESTED, and with no margins
    ],
    align=True,
)
GROVE = np.dtype([("row", np.int64), ("fork", np.int64), ("tree", np.int64)])  # its first of each


class Forest(NamedTuple):
    forks: NDArray[Any]  # one for each node, grove after grove
    margins: NDArray[np.int16]  # (forks, 2): low and high
    nodes: NDArray[np.intp]  # the judge's number for each fork
    leaves: NDArray[np.float64]
    rows: NDArray[Any]
    groves: NDArray[Any]  # and one more, where the last one stops
    stage_starts: NDArray[np.intp]  # in the groves


def forest_of(cascade: Cascade, nodes: NDArray[Any], corner_start: int) -> Forest:
    """The tables for quantised nodes, whose corners will be listed in the order of the forks."""
    groves = _groves(cascade)
    owners = np.repeat(np.arange(len(groves) - 1), np.diff(groves["fork"]))
    # Halves can be read as nested rectangles, which makes rows longer.
    forms = np.where(nodes["form"] == HALVES, NESTED, nodes["form"])
    sizes = nodes["stop"] - nodes["start"]
    are_usual = (forms == NESTED) & ~nodes["margins"].any(axis=1)
    keys = np.array([sizes, forms, are_usual, _depths(nodes), owners])
    order = np.lexsort(keys)
    rows = _rows(keys[:, order], corner_start)
    rows["place"] = rows["start"] - groves["fork"][owners[rows["start"]]]
    groves["row"] = rows["start"].searchsorted(groves["fork"])

    forks = np.zeros(len(nodes), FORK)
    forks["numbers"] = np.column_stack([nodes["weight"], nodes["stretch"], nodes["slopes"]])
    first_leaves = cascade.tree_starts[cascade.node_trees] + cascade.node_trees
    first_leaves += (np.diff(groves["fork"]) - groves["tree"][:-1])[owners]
    children = np.argsort(order)[children_of(nodes)]
    places = np.where(cascade.children > 0, children, first_leaves[:, None] - cascade.children)
    forks["children"] = places - groves["fork"][owners, None]
    leaves, starts = cascade.leaves.astype(float), groves["tree"].searchsorted(cascade.stage_starts)
    return Forest(forks[order], nodes["margins"][order], order, leaves, rows, groves, starts)


def _groves(cascade: Cascade) -> NDArray[Any]:
    """The groves, filled in with their first trees and forks."""
    stages = np.repeat(np.arange(cascade.stage_count), np.diff(cascade.stage_starts))
    in_stage = cascade.tree_starts[:-1] - cascade.tree_starts[cascade.stage_starts[stages]]
    trees = np.flatnonzero(_changes(np.array([stages, in_stage // GROVE_NODES])))
    groves = np.zeros(len(trees) + 1, GROVE)
    groves["tree"] = np.append(trees, cascade.tree_count)
    groves["fork"] = cascade.tree_starts[groves["tree"]]
    return groves


def _depths(nodes: NDArray[Any]) -> NDArray[np.int64]:
    """A number for each node that is 0 for a root, and greater for a child than for its parents."""
    depths, children = np.zeros(len(nodes), np.int64), children_of(nodes)
    deeper = np.flatnonzero(nodes["slot"])
    while len(deeper) and depths[deeper[0]] < _MOST_DEPTH:
        depths[deeper] += 1
        deeper = np.unique(children[deeper][nodes["children"][deeper] > 0])
    depths[deeper] += nodes["slot"][deeper]  # a child has a later slot than its parents
    return depths


def _rows(keys: NDArray[np.int64], corner_start: int) -> NDArray[Any]:
    """The rows, given the keys that the forks are sorted by."""
    sizes, forms, are_usual, _, _ = keys
    forks = np.arange(len(sizes))
    alike_before = forks - np.maximum.accumulate(forks * _changes(keys))
    starts = np.flatnonzero(alike_before % ROW_NODES == 0)
    rows = np.zeros(len(starts), ROW)
    rows["start"], rows["count"] = starts, np.diff(starts, append=len(forks))
    rows["corner_start"] = corner_start + (np.cumsum(sizes) - sizes)[starts]
    rows["corner_count"], rows["form"] = sizes[starts], forms[starts]
    rows["is_usual"] = are_usual[starts]
    return rows


def _changes(keys: NDArray[Any]) -> NDArray[np.bool_]:
    """Which columns differ from the one before. The first does."""
    return np.append(True, np.diff(keys).any(axis=0))
