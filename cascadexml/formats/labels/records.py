"""What label files say, as each format's reader gives it and as callers get it."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadexml.errors import DatasetError

Box = tuple[float, float, float, float]  # x, y, width, height
Purpose = Literal["training", "evaluation"]
# What reading raises when a document lacks a part, or has a value of the wrong type.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


@dataclass(frozen=True, eq=False)
class LabelledImage:
    """One image and its objects of the chosen class. Boxes may overhang the image."""

    path: Path
    boxes: NDArray[np.float64]  # (n, 4): x, y, w, h in pixels, counted from 0
    ignored: NDArray[np.float64]  # (m, 4): difficult, crowd or ignore boxes
    difficult: NDArray[np.bool_] | bool = False  # (m,): which of those are single objects


@dataclass(frozen=True, eq=False)
class Labels:
    """One class of one split of a data set. Images without that class are kept, with no boxes."""

    images: tuple[LabelledImage, ...]
    problems: tuple[str, ...]  # a line for each reason that something was skipped or looks wrong
    format: str
    label: str | None  # None where the format has no classes
    split: str | None  # None where the data set has no splits
    splits: dict[str, int] = field(default_factory=dict)  # how many images each split has
    classes: dict[str, int] = field(default_factory=dict)  # how many boxes each has in this split
    all_problems: tuple[str, ...] = ()  # `problems` with a line for each file or box
    files: tuple[Path, ...] = ()  # every label file, list and image of the data set
    backgrounds: tuple[Path, ...] = ()  # the negative images that come with an OpenCV list
    read_validation: Callable[[], "Labels"] | None = field(default=None, repr=False)

    def validation(self) -> "Labels | None":
        """The set's validation split, if it has a usable one apart from these images."""
        try:
            return self.read_validation() if self.read_validation else None
        except DatasetError:
            return None


class Mark(NamedTuple):
    """One shape as its file gives it. A point has a box without area."""

    label: str | None
    box: Box
    ignore: bool = False
    difficult: bool = False


class Entry(NamedTuple):
    """What one label file says about one image."""

    names: Sequence[str]  # what the image may be called, the likeliest first
    marks: list[Mark]
    stated_size: tuple[float, float] | None = None  # what the labeller saw, if the file says
    relative: bool = False  # boxes are fractions of the image's size
    split: str = ""  # if the file says
    line: int | None = None
    fault: str | None = None  # why its shapes cannot be read


def entry_of(names: Sequence[str], marks: Iterable[Mark], **details: Any) -> Entry:
    """An entry whose marks are made here, so that a faulty one costs only its own image."""
    try:
        return Entry(names, list(marks), **details)
    except MALFORMED as error:
        return Entry(names, [], fault=describe_fault(error), **details)


def describe_fault(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"{error.args[0]} is missing"
    return str(error) if isinstance(error, ValueError) else f"a value has the wrong form: {error}"


def names_beside(path: Path, stated: str) -> list[str]:
    """The names of a per-image file's image. Pairs get renamed, so its namesake comes first."""
    agrees = stated.replace("\\", "/").rpartition("/")[2].startswith(f"{path.stem}.")
    return [stated, path.stem] if agrees else [path.stem, stated]


def numbers(texts: Sequence[Any], names: Iterable[str]) -> list[float]:
    """The values of some coordinates, or a ValueError that names the first faulty one."""
    try:
        values = list(map(float, texts))
        if math.isfinite(sum(values)):
            return values
    except (TypeError, ValueError, OverflowError):
        pass
    return list(map(_number, texts, names))


def fields(record: Any, *names: str) -> list[float]:
    """The numbers under these names in a mapping or an XML element."""
    return numbers(list(map(record.get, names)), names)


def _number(text: Any, name: str) -> float:
    try:
        value = float(text)
    except (TypeError, ValueError, OverflowError):
        value = math.nan
    if not math.isfinite(value):
        missing = text is None or text == ""
        raise ValueError(f"{name} is missing" if missing else f"{name} is not a number: {text!r}")
    return value


def class_name(value: object) -> str | None:
    """A class as text, or None if it is blank."""
    return None if value is None else str(value).strip() or None


def is_set(flag: object) -> bool:
    """Whether a difficult, crowd or ignore flag is on, however its writer spells it."""
    return bool(flag) and str(flag).strip().lower() in ("1", "1.0", "true", "yes")


def stated_size(
    record: Any, names: Sequence[str] = ("width", "height")
) -> tuple[float, float] | None:
    """The image size in a record, unless its writer left it out or gave zeros."""
    try:
        width, height = fields(record, *names)
    except ValueError:
        return None
    return (width, height) if min(width, height) > 0 else None


def describe_box(image: Path, box: Iterable[float]) -> str:
    """How notes name one box."""
    x, y, width, height = box
    return f"{image}, box {width:.0f}x{height:.0f} at ({x:.0f}, {y:.0f})"
