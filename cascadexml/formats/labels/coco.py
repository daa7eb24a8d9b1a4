"""COCO: one JSON file that lists images, categories and annotations."""

from collections import defaultdict
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from cascadexml.formats.labels import shapes
from cascadexml.formats.labels.records import (
    Entry,
    Mark,
    entry_of,
    is_set,
    numbers,
    stated_size,
)

Record = dict[str, Any]
# COCO and CVAT put these files beside the objects of the same images.
_OTHER_TASKS = ("captions", "person_keypoints", "stuff", "panoptic", "image_info", "labels")


def read(path: Path, document: Any) -> list[Entry] | None:
    if not (isinstance(document, dict) and "images" in document):
        return None
    kind, _, split = path.name.rpartition("_")
    if kind in _OTHER_TASKS and path.with_name(f"instances_{split}").exists():
        return None
    names = {_key(each.get("id")): class_of(each) for each in records(document, "categories")}
    annotations = defaultdict(list)
    for annotation in records(document, "annotations"):
        annotations[_key(annotation.get("image_id"))].append(annotation)
    images = records(document, "images")
    if len({_key(image.get("id")) for image in images}) < len(images):
        raise ValueError("two images have the same id, so their boxes are mixed up")
    has_shapes = any(each[0].keys() & {"bbox", "segmentation"} for each in annotations.values())
    if not has_shapes and document.get("annotations") != []:
        raise ValueError("it lists images, but has no boxes")
    entries = [
        entry_of(
            [name_of(image)],
            map(_mark, annotations.pop(_key(image.get("id")), ()), repeat(names)),
            stated_size=stated_size(image),
        )
        for image in images
    ]
    return entries + [Entry([f"image_id {key}"], []) for key in annotations]  # reported as missing


def records(document: Record, key: str) -> list[Record]:
    found = document.get(key) or []
    if not isinstance(found, list) or not all(isinstance(item, dict) for item in found):
        raise ValueError(f'"{key}" must be a list of objects')
    return found


def name_of(image: Record) -> str:
    return str(image.get("file_name") or image.get("coco_url"))


def class_of(category: Record) -> str:
    return str(category.get("name", category.get("id"))).strip()


def _key(identifier: object) -> str:
    """Writers give one id as 7, 7.0 or "7"."""
    return str(identifier).strip().removesuffix(".0")


def _mark(annotation: Record, names: dict[str, str]) -> Mark:
    box = annotation.get("bbox") or _around_outlines(annotation.get("segmentation"))
    if not isinstance(box, list) or len(box) != 4:
        raise ValueError(f"a bbox is not four numbers: annotation {annotation.get('id')}")
    x, y, width, height = numbers(box, repeat("a value in bbox"))
    category = _key(annotation.get("category_id"))
    ignore = is_set(annotation.get("iscrowd")) or is_set(annotation.get("ignore"))
    label = names.get(category, category) if "category_id" in annotation else None
    return Mark(label, (x, y, width, height), ignore)


def _around_outlines(outlines: object) -> list[float] | None:
    if not (outlines and isinstance(outlines, list)):
        return None
    values = list(chain(*outlines))
    return list(shapes.around(values[0::2], values[1::2]))
