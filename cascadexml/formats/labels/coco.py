"""COCO: one JSON file that lists images, categories and annotations."""

import json
from collections import defaultdict
from itertools import product, repeat
from pathlib import Path
from typing import Any

from cascadexml.errors import DatasetError
from cascadexml.formats.labels.layout import Listing, opening
from cascadexml.formats.labels.records import (
    Entry,
    Mark,
    Reading,
    Splits,
    is_set,
    numbers,
    stated_size,
)
from cascadexml.formats.lists import PathFinder, read_text

Record = dict[str, Any]


def find_splits(listing: Listing) -> Splits:
    """The COCO files in a data set."""
    files = listing.files(".json")
    if not listing.named_file:
        # COCO's own folder also has captions and key points for the same images.
        instances = [path for path in files if path.name.startswith("instances")]
        files = instances or [path for path in files if b'"file_name"' in opening(path, -1)]
    return listing.splits_by_name(files, _read)


def _read(path: Path, reading: Reading) -> None:
    document = _parse(path)
    names = {
        _key(category.get("id")): str(category.get("name", category.get("id"))).strip()
        for category in _records(document, "categories", path)
    }
    annotations = defaultdict(list)
    for annotation in _records(document, "annotations", path):
        annotations[_key(annotation.get("image_id"))].append(annotation)
    images = _records(document, "images", path)
    if len({_key(image.get("id")) for image in images}) < len(images):
        raise DatasetError(f"{path}: two images have the same id, so their boxes are mixed up")

    finder = PathFinder(_image_folders(path))
    for image in images:
        name = str(image.get("file_name"))
        try:
            marks = [_mark(item, names) for item in annotations.pop(_key(image.get("id")), ())]
            if not (found := finder.find(name)):
                raise ValueError("no such image")
        except ValueError as error:
            reading.skip(f"{path}, image {name}", error)
        else:
            reading.entries.append(Entry(found, marks, stated_size(image)))
    for image_id in annotations:
        reading.skip(f"{path}, image_id {image_id}", "it has boxes but is not among the images")


def _parse(path: Path) -> Record:
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise DatasetError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except RecursionError:
        document = None
    if not isinstance(document, dict) or "images" not in document:
        raise DatasetError(f'{path}: not COCO labels, which are an object with an "images" list')
    return document


def _records(document: Record, key: str, path: Path) -> list[Record]:
    records = document.get(key) or []
    if not isinstance(records, list) or not all(isinstance(item, dict) for item in records):
        raise DatasetError(f'{path}: "{key}" must be a list of objects')
    return records


def _key(identifier: object) -> str:
    """Writers give one id as 7, 7.0 or "7"."""
    return str(identifier).strip().removesuffix(".0")


def _image_folders(path: Path) -> list[Path]:
    split = path.stem.rpartition("_")[2]  # instances_val2017.json describes val2017/
    roots = [path.parent, path.absolute().parent.parent]
    for_split = product(roots, [split, f"images/{split}", f"{split}/images"])
    for_all = product(roots, [".", "images", "data"])
    return [root / name for root, name in [*for_split, *for_all]] + [Path()]


def _mark(annotation: Record, names: dict[str, str]) -> Mark:
    box = annotation.get("bbox")
    if not isinstance(box, list) or len(box) != 4:
        raise ValueError(f"the bbox of annotation {annotation.get('id')} is not four numbers")
    x, y, width, height = numbers(box, repeat("a value in bbox"))
    category = _key(annotation.get("category_id"))
    ignore = is_set(annotation.get("iscrowd")) or is_set(annotation.get("ignore"))
    return Mark(names.get(category, category), (x, y, width, height), ignore)
