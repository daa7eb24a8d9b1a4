"""The results of a scan: the windows that pass every stage, or how far all of them got."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.engine.jit.decorators import read_only


class Windows(NamedTuple):
    """Windows in their levels' coordinates, in order of level, then y, then x."""

    levels: NDArray[np.int32]  # indices into the levels that were scanned
    x: NDArray[np.int32]
    y: NDArray[np.int32]
    scores: NDArray[np.float64]  # the last stage's sum
    boxes: NDArray[np.int32]  # in the image's coordinates


class Tally(NamedTuple):
    """The work that part of a scan takes when its windows are visited one at a time."""

    positions: int  # including those that are skipped
    stopped: NDArray[np.int64]  # visited windows: those of low contrast, then by stages passed
    features: int  # evaluated in all


_NOTHING = read_only(np.empty(0, np.int32))
NO_WINDOWS = Windows(_NOTHING, _NOTHING, _NOTHING, np.empty(0), np.empty((0, 4), np.int32))


def joined(pieces: Iterable[Windows]) -> Windows:
    """The windows of all the pieces, in order."""
    first, *others = list(pieces) or [NO_WINDOWS]
    return Windows(*map(np.concatenate, zip(first, *others, strict=True))) if others else first
