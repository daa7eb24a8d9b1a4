"""Choosing a split and a class, and checking the boxes against their images."""

import os
from collections import Counter
from pathlib import Path
from typing import Literal

from cascadexml.errors import DatasetError, ImageError
from cascadexml.formats.labels.layout import usual_split_name
from cascadexml.formats.labels.records import Entry, LabelledImage, Reading, Splits, describe_box
from cascadexml.images import image_size
from cascadexml.overlap import as_boxes

Purpose = Literal["training", "evaluation"]
_MOST_NAMES_SHOWN = 30


def choose_splits(path: Path, splits: Splits, wanted: str | None, purpose: Purpose) -> list[str]:
    """The splits named in `wanted`, separated by commas, or else the usual one."""
    known = ", ".join(sorted(filter(None, splits), key=len)[:_MOST_NAMES_SHOWN])
    if wanted is not None:
        names = [usual_split_name(name.strip()) for name in wanted.split(",")]
        if names == ["trainval"] and "trainval" not in splits:
            names = ["train", "val"]
        if not splits.keys() >= set(names):
            has = f"its splits are {known}" if known else "it has no splits"
            raise DatasetError(f"{path}: no split {wanted!r}; {has}")
        return list(dict.fromkeys(names))
    if purpose == "evaluation":
        preferred = ["test", "val", "", "trainval", "train"]
    elif "test" in splits:
        preferred = ["trainval", "train", "", "val"]
    else:  # val is all that is left to evaluate on
        preferred = ["train", "trainval", "", "val"]
    for name in preferred:
        if name in splits:
            return [name]
    raise DatasetError(f"{path}: no split is meant for {purpose}; choose with --split from {known}")


def choose_classes(path: Path, reading: Reading, wanted: str | None) -> list[str]:
    """The classes named in `wanted`, separated by commas, or else the only one."""
    counts = Counter(mark.label for entry in reading.entries for mark in entry.marks if mark.label)
    known = ", ".join(f"{name} ({n})" for name, n in counts.most_common(_MOST_NAMES_SHOWN))
    if wanted is None:
        if len(counts) > 1:
            raise DatasetError(f"{path}: has several classes; choose with --label from {known}")
        return list(counts)
    chosen = []
    for name in [wanted] if wanted in counts else map(str.strip, wanted.split(",")):
        alike = [name] if name in counts else [c for c in counts if c.casefold() == name.casefold()]
        if len(alike) != 1:
            has = f"its classes are {known}" if known else "it names no classes, so omit --label"
            raise DatasetError(f"{path}: no boxes of class {name!r}; {has}")
        chosen += alike
    folded = {name.casefold() for name in chosen}
    reading.problems += [
        f"{path}: class {name!r} counts as background; if it is a misspelling, add it to --label"
        for name in counts
        if name not in chosen and name.casefold() in folded
    ]
    return chosen


def labelled_images(reading: Reading, classes: list[str] | None) -> list[LabelledImage]:
    """Each readable image once, with its boxes of these classes (None for all)."""
    images = []
    for entry in _merged(reading.entries):
        try:
            size = image_size(entry.path)
        except ImageError as error:
            reading.skip(entry.path, error)
            continue
        if entry.stated_size not in (None, size):
            stated, actual = ("{:g}x{:g}".format(*pair) for pair in (entry.stated_size, size))
            reading.skip(entry.path, f"it is {actual}, but was labelled at {stated}")
        else:
            images.append(_with_usable_boxes(entry, size, classes, reading))
    return images


def _merged(entries: list[Entry]) -> list[Entry]:
    """Some lists give an image a line for each box; apart, each would be the other's negative."""
    by_path: dict[str, Entry] = {}
    here = str(Path.cwd())
    for entry in entries:
        absolute = os.path.normcase(os.path.join(here, entry.path))  # noqa: PTH118 (for speed)
        if (first := by_path.setdefault(absolute, entry)) is not entry:
            first.marks.extend(entry.marks)
    return list(by_path.values())


def _with_usable_boxes(
    entry: Entry, size: tuple[int, int], classes: list[str] | None, reading: Reading
) -> LabelledImage:
    scale_x, scale_y = size if entry.relative else (1, 1)
    boxes: list[tuple[float, ...]] = []
    ignored: list[tuple[float, ...]] = []
    for label, (x, y, width, height), ignore in dict.fromkeys(entry.marks):
        if classes is not None and label not in classes:
            if label is not None:
                continue
            ignore = True  # a box without a class may be one of ours
        x, y, width, height = box = x * scale_x, y * scale_y, width * scale_x, height * scale_y
        if width <= 0 or height <= 0:
            fault = "is empty"
        elif x >= size[0] or y >= size[1] or x + width <= 0 or y + height <= 0:
            fault = "lies outside the image"
        else:
            (ignored if ignore else boxes).append(box)
            continue
        reading.problems.append(f"{describe_box(entry.path, box)}: skipped, it {fault}")
    return LabelledImage(entry.path, as_boxes(boxes), as_boxes(ignored))
