"""What label files say, as each format's reader gives it and as callers get it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class LabelledImage:
    """One image and its objects of the chosen class. Boxes may overhang the image."""

    path: Path
    boxes: NDArray[np.float64]  # (n, 4): x, y, w, h in pixels, counted from 0
    ignored: NDArray[np.float64]  # (m, 4): difficult, crowd or ignore boxes


@dataclass(frozen=True, eq=False)
class Labels:
    """One class of one split of a data set. Images without that class are kept, with no boxes."""

    images: tuple[LabelledImage, ...]
    problems: tuple[str, ...]  # a line each: what was skipped or looks wrong, where, and why
    format: str
    label: str | None  # None where the format has no classes
    split: str | None  # None where the data set has no splits


class Mark(NamedTuple):
    """One box as its file gives it."""

    label: str | None
    box: tuple[float, float, float, float]
    ignore: bool = False


class Entry(NamedTuple):
    """One image and the boxes of every class on it."""

    path: Path
    marks: list[Mark]


@dataclass
class Reading:
    """All that a reader found in one split."""

    entries: list[Entry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


# A data set's splits by name, each read only if chosen. Without splits, the one name is "".
Splits = dict[str, Callable[[], Reading]]
