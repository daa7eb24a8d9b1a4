"""YOLO: a text file per image, with a `class x y w h` line per box in fractions of the image.

Darknet keeps it beside the image and describes the data set in a .data file. Ultralytics keeps it
under labels/ instead of images/, and describes the data set in a YAML file.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import repeat
from pathlib import Path
from typing import Any

import yaml

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.layout import Listing, opening, split_named_in, usual_split_name
from cascadexml.formats.labels.records import Entry, Mark, Reading, Splits, numbers
from cascadexml.formats.lists import PathFinder, read_lines, read_path_list, read_text

_NAME_FILES = ("classes.txt", "_darknet.labels", "*.names", "_classes.txt", "labels.txt")
_ROW = re.compile(rb"^\W{0,3}\d+(\.0*)?([ \t]+[-+.,\deE]+){4}", re.MULTILINE)
_IMAGE_NAME = re.compile(rb"\.[A-Za-z]\w{2,3}\s*$", re.MULTILINE)
_LARGEST_FRACTION = 2.0  # boxes may overhang, but beyond this the file is in pixels


def find_splits(listing: Listing) -> Splits:
    """The images of a data set by split, if it has YOLO labels."""
    for path in listing.files(".yaml", ".yml", ".data"):
        description = _read_description(path, must_parse=path == listing.named_file)
        if splits := _described_splits(path, description):
            return splits
    images, files = _images_of(listing), _LabelFiles()
    if not (listing.named_file or listing.files(".txt") or any(map(files.own_folder, images))):
        return {}  # which spares a large folder of crops a search for each one's labels
    if not any(_ROW.search(opening(path)) for path in filter(None, map(files.find, images))):
        return {}
    reader = _Reader(_nearby_description(listing.root, images[0]))
    if not listing.named_file and (lists := list(filter(_is_split_list, listing.files(".txt")))):
        return listing.splits_by_name(lists, reader.read_list)
    splits = defaultdict(list)
    for image in images:
        name = "" if listing.named_file else listing.folder_split(image)
        splits[name].append(partial(reader.read_image, image))
    return splits


def twin_folder(folder: Path, names: list[str], twin_name: str) -> Path | None:
    """The folder with the last of `names` in its path replaced by `twin_name`, if it exists."""
    parts = folder.parts
    for index in reversed(range(len(parts))):
        if parts[index] in names:
            twin = Path(*parts[:index], twin_name, *parts[index + 1 :])
            return twin if twin.is_dir() else None
    return None


@dataclass(frozen=True)
class _Description:
    """What a data set says about itself."""

    names: dict[int, str]
    fields: dict[Any, Any]


def _read_description(path: Path, must_parse: bool = False) -> _Description:
    try:
        fields = _darknet_fields(path) if path.suffix == ".data" else _yaml_fields(path)
    except DatasetError:
        if must_parse or b"names" in opening(path):
            raise
        fields = {}
    names = fields.get("names")
    if isinstance(names, str) and (file := _locate(_finder_for(path, fields), names)):
        names = _read_names(file)
    if isinstance(names, list):
        names = dict(enumerate(names))
    if not isinstance(names, dict):
        names = {}
    numbered = {int(key): str(name).strip() for key, name in names.items() if str(key).isdigit()}
    return _Description(numbered, fields)


def _yaml_fields(path: Path) -> dict[Any, Any]:
    try:
        # The base loader keeps every value as text, so a class called "no" or "010" stays so.
        fields = yaml.load(read_text(path), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise DatasetError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None
    return fields if isinstance(fields, dict) else {}


def _darknet_fields(path: Path) -> dict[str, str]:
    pairs = (line.partition("=") for _, line in read_lines(path))
    return {key.strip(): value.strip() for key, _, value in pairs}


def _read_names(path: Path) -> list[str]:
    return [line.strip() for line in read_text(path).strip().splitlines()]


def _nearby_description(root: Path, image: Path) -> _Description:
    """Class names for images that were given without their data set's description."""
    labels = (_LabelFiles().find(image) or image).parent
    for folder in dict.fromkeys([labels, image.parent, root, *image.absolute().parents[:3]]):
        for path in sorted(folder.glob("*.y*ml")):
            if (description := _read_description(path)).names:
                return description
        for pattern in _NAME_FILES:
            for path in sorted(folder.glob(pattern)):
                return _Description(dict(enumerate(_read_names(path))), {})
    return _Description({}, {})


def _finder_for(path: Path, fields: dict[Any, Any]) -> PathFinder:
    root = str(fields.get("path", ".")).replace("\\", "/")
    return PathFinder([path.parent / root, path.parent, Path()])


def _locate(finder: PathFinder, name: str) -> Path | None:
    """A file or folder that a description names."""
    # Exports say data/obj.names or ../train/images for what lies beside the description.
    name = name.replace("\\", "/")
    for each in (name.removeprefix("../"), name, name.removeprefix("data/")):
        if found := finder.find(each) or next(iter(finder.folders(each)), None):
            return found
    return None


def _described_splits(path: Path, description: _Description) -> Splits:
    if "names" not in description.fields:
        return {}
    reader, finder = _Reader(description), _finder_for(path, description.fields)
    splits: Splits = defaultdict(list)
    for key in ("train", "val", "valid", "validation", "test"):
        places = description.fields.get(key) or []
        for place in places if isinstance(places, list) else [places]:
            if place not in ("null", "~"):
                part = partial(reader.read_place, path, finder, str(place))
                splits[usual_split_name(key)].append(part)
    return splits


def _is_split_list(path: Path) -> bool:
    """Whether this is a list such as train.txt, and not the labels of an image called train."""
    return bool(split_named_in(path.stem) and _IMAGE_NAME.search(opening(path)))


def _images_of(listing: Listing) -> list[Path]:
    if listing.named_file is None:
        return listing.images()
    return read_path_list(listing.named_file)[0] if listing.files(".txt", ".lst", ".list") else []


class _LabelFiles:
    """Finds images' label files, looking only once for each folder's twin."""

    def __init__(self) -> None:
        self._twin = cache(
            lambda parts: twin_folder(Path(*parts).absolute(), ["images", "JPEGImages"], "labels")
        )

    def own_folder(self, image: Path) -> Path | None:
        """Where the image's labels are kept apart from it, if anywhere."""
        return self._twin(image.parts[:-1])

    def find(self, image: Path) -> Path | None:
        name = f"{image.stem}.txt"
        if (folder := self.own_folder(image)) and (apart := folder / name).is_file():
            return apart
        return beside if (beside := image.parent / name).is_file() else None


@dataclass(frozen=True)
class _Reader:
    description: _Description
    files: _LabelFiles = field(default_factory=_LabelFiles)

    def read_place(self, source: Path, finder: PathFinder, name: str, reading: Reading) -> None:
        """Read the folder or list of images that a description names."""
        place = _locate(finder, name)
        if place is None:
            raise DatasetError(f"{source}: no such folder or list: {name}")
        if place.is_dir():
            for image in Listing(place).images():
                self.read_image(image, reading)
        else:
            self.read_list(place, reading)

    def read_list(self, path: Path, reading: Reading) -> None:
        images, problems = read_path_list(path)
        reading.problems += problems
        for image in images:
            self.read_image(image, reading)

    def read_image(self, image: Path, reading: Reading) -> None:
        if path := self.files.find(image):
            self._read_label_file(path, image, reading)
        elif self.files.own_folder(image):  # Ultralytics needs no file where there are no objects
            reading.entries.append(Entry(image, []))
        else:
            reading.skip(image, "it has no label file; add an empty one if it shows no object")

    def _read_label_file(self, path: Path, image: Path, reading: Reading) -> None:
        marks = []
        try:
            lines = read_lines(path)
        except DatasetError:
            return reading.skip(path, "not a text file")
        for line_number, line in lines:
            try:
                marks.append(self._mark(line.split()))
            except ValueError as error:
                return reading.skip(f"{path}, line {line_number}", error)
        reading.entries.append(Entry(image, marks, relative=True))

    def _mark(self, words: list[str]) -> Mark:
        index, *values = numbers(words, repeat("a value"))
        # A fifth value is a confidence; more are an outline, or key points after the box.
        is_outline = len(values) > 5 and "kpt_shape" not in self.description.fields
        if len(values) < 4 or (is_outline and len(values) % 2) or not index.is_integer():
            raise ValueError("expected a class number and then x y w h")
        if is_outline:
            x, y = min(values[0::2]), min(values[1::2])
            box = x, y, max(values[0::2]) - x, max(values[1::2]) - y
        else:
            centre_x, centre_y, width, height = values[:4]
            box = centre_x - width / 2, centre_y - height / 2, width, height
        if max(box) > _LARGEST_FRACTION:
            raise ValueError("the box is in pixels, not in fractions of the image's size")
        return Mark(self.description.names.get(int(index), str(int(index))), box)
