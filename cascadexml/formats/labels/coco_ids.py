"""The ids that a COCO file gives its images and classes. Results must use the same ones."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cascadexml.errors import DatasetError
from cascadexml.formats.finder import Finder, Wanted
from cascadexml.formats.labels import coco
from cascadexml.formats.labels.classes import choose_classes
from cascadexml.formats.labels.reading import read_json
from cascadexml.formats.labels.records import MALFORMED, describe_fault


class CocoIds(NamedTuple):
    images: dict[str, Any]  # by path
    category: Any


def read_coco_ids(path: Path, images: Sequence[Path], label: str | None) -> CocoIds:
    """The ids of these images, and of the class `label` or else the only one with boxes."""
    document = read_json(path)
    try:
        listed = [(coco.name_of(each), each["id"]) for each in coco.records(document, "images")]
        classes = {coco.class_of(each): each["id"] for each in coco.records(document, "categories")}
        used = Counter(each["category_id"] for each in coco.records(document, "annotations"))
    except MALFORMED as error:
        raise DatasetError(f"{path}: not COCO labels: {describe_fault(error)}") from None
    counts = {name: used[identifier] for name, identifier in classes.items()}
    if label is None and used:
        counts = {name: count for name, count in counts.items() if count}
    chosen = choose_classes(path, counts, label)
    if len(chosen) != 1:
        raise DatasetError(f"{path}: results need exactly one of its categories")

    finder = Finder(lambda: images)
    found = finder.find_all([Wanted([name], path) for name, _ in listed], [])
    ids = {image: identifier for image, (_, identifier) in zip(found, listed, strict=True)}
    if unknown := [image for image in images if finder.path(image) not in ids]:
        others = f" and {len(unknown) - 1:,} more" if len(unknown) > 1 else ""
        raise DatasetError(f"{path}: has no id for {unknown[0]}{others}; leave those images out")
    return CocoIds({str(image): ids[finder.path(image)] for image in images}, classes[chosen[0]])
