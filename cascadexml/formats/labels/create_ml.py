"""Create ML's JSON, which labelImg and Roboflow also write. A box is given by its centre."""

from pathlib import Path
from typing import Any

from cascadexml.formats.labels.records import Entry, Mark, class_name, entry_of, fields


def read(path: Path, document: Any) -> list[Entry] | None:
    if not (document and isinstance(document, list) and all(map(_is_image, document))):
        return None
    return [entry_of([str(each["image"])], map(_mark, each["annotations"])) for each in document]


def _is_image(record: object) -> bool:
    if not (isinstance(record, dict) and "image" in record):
        return False
    objects = record.get("annotations")
    return isinstance(objects, list) and all("coordinates" in str(each) for each in objects[:1])


def _mark(annotation: dict[str, Any]) -> Mark:
    x, y, width, height = fields(annotation["coordinates"], "x", "y", "width", "height")
    return Mark(class_name(annotation.get("label")), (x - width / 2, y - height / 2, width, height))
