"""Haar features, which both layouts spell alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.formats.cascade.elements import (
    Element,
    Records,
    format_reals,
    format_rows,
    join_runs,
    read_items,
    read_table,
    require,
    starts,
    whole,
)
from cascadexml.model import Cascade


class Features(NamedTuple):
    """A cascade's arrays of the same names."""

    rectangles: NDArray[np.int32]
    weights: NDArray[np.float64]
    tilted: NDArray[np.bool_]


def read_features(elements: Sequence[Element]) -> Features:
    features = Records(elements)
    lists = features.column("rects")
    rectangles, counts = read_items(lists)
    require(lists, counts <= 3, "holds more than three rectangles")
    table = np.zeros((len(elements), 3, 5))
    table[np.arange(3) < counts[:, None]] = read_table(rectangles, 5)
    tilted = whole(features.optional_numbers("tilted")) != 0
    return Features(whole(table[..., :4]), table[..., 4], tilted)


def format_features(cascade: Cascade, indent: str) -> list[str]:
    """The content of each feature's element, with each line indented."""
    used = np.ones(cascade.weights.shape, np.bool_)  # older readers expect two rectangles at least
    used[:, 2] = cascade.rectangles[:, 2].any(axis=1) | (cascade.weights[:, 2] != 0)
    pairs = zip(
        format_rows(cascade.rectangles[used]), format_reals(cascade.weights[used]), strict=True
    )
    rectangles = [f"{indent}  <_>{box} {weight}</_>" for box, weight in pairs]
    lists = join_runs(rectangles, starts(used.sum(axis=1)).tolist(), "\n")
    return [
        f"{indent}<rects>\n{items}</rects>\n{indent}<tilted>{tilted:d}</tilted>"
        for items, tilted in zip(lists, cascade.tilted.tolist(), strict=True)
    ]
