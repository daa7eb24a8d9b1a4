"""YOLO: a text file for each image, with a `class x y w h` row for each box, in fractions.

Darknet describes a data set in a .data file, and Ultralytics in a YAML file.
"""

import math
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cascadexml.errors import DatasetError
from cascadexml.formats.finder import follow
from cascadexml.formats.labels import shapes
from cascadexml.formats.labels.records import Entry, Mark, numbers
from cascadexml.formats.lists import numbered_lines, read_bytes, read_text
from cascadexml.formats.names import split_of

_DESCRIPTION_SUFFIXES = (".yaml", ".yml", ".data")
NAME_FILES = ("classes.txt", "_darknet.labels", "*.names", "_classes.txt", "labels.txt")
_SPLIT_KEYS = ("train", "val", "valid", "validation", "test")
_ROW = re.compile(r"(#.*\n|[^\w#])*\d+(\.0*)?([ \t]+[-+.,\deE]+){4}")
_LARGEST_FRACTION = 2.0  # boxes may overhang, but beyond this the file is in pixels
_LONGEST_BOX = 5  # values in a row; the fifth is a confidence
_ROWS_TO_JUDGE_BY = 1000
_CLASS_NAME_FOLDERS = 4  # how many folders are searched for class names, from the labels' upwards


class Description(NamedTuple):
    """What a data set says about itself."""

    path: Path
    fields: dict[Any, Any]

    def places(self) -> Iterator[tuple[str, str]]:
        """Each split, and the name of a folder or list of its images."""
        for key, value in self.fields.items():
            for place in value if isinstance(value, list) else [value]:
                if str(key).lower() in _SPLIT_KEYS and place not in ("", "null", "~", "None"):
                    yield split_of(key), str(place).replace("\\", "/").rstrip("/")

    def roots(self) -> list[Path]:
        """Where its paths may start. Ultralytics takes `path` from its folder of data sets."""
        here, root = self.path.parent, str(self.fields.get("path") or ".").replace("\\", "/")
        starts = [here, Path(), here / "..", here / "datasets", here / "../datasets"]
        return [*(start / root for start in starts if root != "."), here, Path()]

    def names(self) -> dict[int, str]:
        names = self.fields.get("names")
        if isinstance(names, str):
            files, _ = follow(names.replace("\\", "/"), self.roots())
            return next((_names_in(Path(file)) for file in filter(os.path.isfile, files)), {})
        pairs = names.items() if isinstance(names, dict) else enumerate(names or [])
        return {int(key): str(name).strip() for key, name in pairs if str(key).isdecimal()}


def only_description(files: Iterable[Path]) -> Description | None:
    """The description that gives splits among these files. Two that differ are an error."""
    found = (_read_description(f) for f in files if f.suffix.lower() in _DESCRIPTION_SUFFIXES)
    useful = [each for each in found if each and any(each.places())]
    for first, other in pairwise(useful):
        if (first.fields, first.path.parent) != (other.fields, other.path.parent):
            raise DatasetError(f"{first.path} and {other.path} both describe it; name one")
    return next(iter(useful), None)


def _read_description(path: Path) -> Description | None:
    """The description in a file, or None if it holds something else."""
    if not re.search(rb"\b(names|nc)['\"]?\s*[:=]", read_bytes(path).replace(b"\0", b"")):
        return None
    text = read_text(path)
    if path.suffix.lower() == ".data":
        pairs = (line.partition("=") for _, line in numbered_lines(text))
        return Description(path, {key.strip(): value.strip() for key, _, value in pairs})
    try:
        # The base loader keeps every value as text, so a class called "no" or "010" stays so.
        fields = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise DatasetError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    is_description = isinstance(fields, dict) and fields.keys() & {"names", "nc"}
    return Description(path, fields) if is_description else None


def has_rows(text: str) -> bool:
    """Whether it starts with a row. Some other formats have such rows under an image's name."""
    return bool(_ROW.match(text))


def read_all(texts: dict[Path, str], description: Description | None) -> dict[Path, list[Entry]]:
    """The entry of each label file. They are read together, since long rows have two meanings."""
    nearby = cache(_nearby_description)
    lines = {path: numbered_lines(text) for path, text in texts.items()}
    rows = (line.split() for each in lines.values() for _, line in each)
    long_rows = list(
        islice((row for row in rows if len(row) > 1 + _LONGEST_BOX), _ROWS_TO_JUDGE_BY)
    )
    folder = next(iter(texts)).parent
    settings = description or nearby(folder)[1]
    outlines = _are_outlines(long_rows, settings.fields if settings else {}, folder)
    names = description.names() if description else {}
    return {
        path: [_entry(path, each, names or nearby(path.parent)[0], outlines)]
        for path, each in lines.items()
    }


def _entry(
    path: Path, lines: list[tuple[int, str]], names: dict[int, str], outlines: bool
) -> Entry:
    marks = []
    for number, line in lines:
        try:
            marks.append(_mark(line.split(), names, outlines))
        except ValueError as error:
            return Entry([path.stem], [], line=number, fault=str(error))
    return Entry([path.stem], marks, relative=True)


def _nearby_description(labels: Path) -> tuple[dict[int, str], Description | None]:
    """The class names for a folder of labels that was given without a description."""
    description = None
    for folder in [labels.absolute(), *labels.absolute().parents][:_CLASS_NAME_FOLDERS]:
        for path in sorted(folder.glob("*.y*ml")):
            if (found := _read_description(path)) and found.names():
                return found.names(), found
            description = description or found
        for pattern in NAME_FILES:
            for path in sorted(folder.glob(pattern)):
                return _names_in(path), description
    return {}, description


def _names_in(path: Path) -> dict[int, str]:
    return dict(enumerate(line.strip() for line in read_text(path).strip().splitlines()))


def _mark(words: list[str], names: dict[int, str], outlines: bool) -> Mark:
    index, *values = numbers(words, repeat("a value"))
    if len(values) < 4 or not index.is_integer():
        raise ValueError("a row is not a class number and then x y w h")
    if outlines and len(values) > _LONGEST_BOX:
        box = shapes.around(values[0:-1:2], values[1::2])  # a last, odd value is a confidence
    else:
        centre_x, centre_y, width, height = values[:4]
        box = centre_x - width / 2, centre_y - height / 2, width, height
    if max(box) > _LARGEST_FRACTION:
        raise ValueError("the box is in pixels, not in fractions of the image's size")
    return Mark(names.get(int(index)) or str(int(index)), box)


def _are_outlines(rows: list[list[str]], settings: dict[Any, Any], folder: Path) -> bool:
    """Whether long rows are outlines. Otherwise they are boxes, followed by landmarks."""
    if "kpt_shape" in settings or settings.get("task") in ("segment", "obb"):
        return "kpt_shape" not in settings
    verdicts = []
    for row in rows:
        with suppress(ValueError):  # a faulty row is reported with its file
            verdicts.append(_verdict(list(map(float, row[1:]))))
    outlines, landmarks = verdicts.count("outline"), verdicts.count("landmarks")
    if outlines == landmarks and verdicts and len(set(map(len, rows))) == 1:
        raise DatasetError(
            f"{folder}: its long rows could be outlines, or boxes with landmarks; "
            "add `task: segment` or `kpt_shape` to the data set's YAML file"
        )
    return outlines >= landmarks


def _verdict(values: Sequence[float]) -> str:
    """What one long row shows itself to be: "outline", "landmarks", or "" if it could be either."""
    x, y, width, height, *rest = values
    has_flags = len(rest) % 3 == 0 and set(rest[2::3]) <= {0, 1, 2} and max(rest[2::3]) > 1
    if has_flags or -1 in rest:  # landmarks' visibility, or the mark of a missing one
        return "landmarks"
    xs, ys = rest[0:-1:2], rest[1::2]
    if any(
        abs(a - x) > 0.6 * width or abs(b - y) > 0.6 * height for a, b in zip(xs, ys, strict=True)
    ):
        return "outline"  # as landmarks, they would lie outside their box
    left, top, across, down = shapes.around([x, *xs], [y, *ys])
    gap = math.hypot(
        max(left - width, width - left - across, 0), max(top - height, height - top - down, 0)
    )
    if gap > math.hypot(across, down):
        return "landmarks"  # as an outline, its second point would lie far from all the others
    is_central = min(xs) < x < max(xs) and min(ys) < y < max(ys)
    return "" if is_central and len(values) > 8 else "outline"
