"""The VGG Image Annotator: its projects and exports, of versions 1 to 3."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cascadexml.formats.labels import shapes
from cascadexml.formats.labels.headers import records_with
from cascadexml.formats.labels.records import Box, Entry, Mark, entry_of, fields, numbers

Record = dict[str, Any]

# VIA has no classes, only attributes that its users name. These are the usual names for a class.
_CLASS_ATTRIBUTES = ("class", "label", "category", "type", "name", "object", "names", "labels")
_POINT, _RECTANGLE, _CIRCLE, _ELLIPSE, _LINE = 1, 2, 3, 4, 5  # version 3's shapes
_EXTREME_CIRCLE = 9
_CSV_ATTRIBUTES = re.compile(r"# ATTRIBUTE = (\{[^\r\n]*\})")


def read(path: Path, document: Any) -> list[Entry] | None:
    if isinstance(document, dict) and document.keys() >= {"file", "metadata", "attribute"}:
        return _read_version_3(document)
    if isinstance(document, dict):
        document = list(document.get("_via_img_metadata", document).values())
    first = document[0] if isinstance(document, list) and document else None
    if not (isinstance(first, dict) and first.keys() >= {"filename", "regions"}):
        return None
    return [entry_of([str(image["filename"])], _marks(image["regions"])) for image in document]


def read_table(path: Path, text: str) -> list[Entry] | None:
    """Version 3's CSV, whose header and attributes are in comments. `table` reads the older CSV."""
    rows = records_with(text, "filelist", "spatialcoordinates")
    if rows is None:
        return None
    attributes = _CSV_ATTRIBUTES.search(text)
    definitions, regions = json.loads(attributes[1]) if attributes else {}, defaultdict(list)
    for row in rows:
        if xy := json.loads(row.get("spatialcoordinates") or "[]"):
            name = json.loads(row["filelist"])[0]
            regions[name].append({"xy": xy, "av": json.loads(row["metadata"])})
    return [
        entry_of([str(name)], (_mark_3(region, definitions) for region in each))
        for name, each in regions.items()
    ]


def mark(shape: Record, attributes: Record | None) -> Mark:
    """A region of version 1 or 2, which its CSV export holds too."""
    return Mark(_class_of(attributes or {}), _box(shape))


def _marks(regions: Any) -> Iterator[Mark]:
    for region in regions.values() if isinstance(regions, dict) else regions:
        if region:  # deleting a region can leave a null
            yield mark(region["shape_attributes"], region.get("region_attributes"))


def _class_of(attributes: Record) -> str | None:
    """The class attribute's value or, if none is named as such, all the values joined by "/"."""
    values = list(attributes.values())
    if len(values) > 1:
        by_name = {name.strip().lower(): value for name, value in attributes.items()}
        values = [by_name[name] for name in _CLASS_ATTRIBUTES if name in by_name][:1] or values
    texts = (
        "+".join(option for option, ticked in value.items() if ticked)
        if isinstance(value, dict)
        else str(value).strip()
        for value in values
    )
    return "/".join(filter(None, texts)) or None


def _box(shape: Record) -> Box:
    kind = shape["name"]
    if kind == "rect":
        return shapes.rectangle(*fields(shape, "x", "y", "width", "height"))
    if kind == "circle":
        return shapes.ellipse(*fields(shape, "cx", "cy", "r", "r"))
    if kind == "ellipse":
        x, y, radius_x, radius_y, theta = fields(
            {"theta": 0} | shape, "cx", "cy", "rx", "ry", "theta"
        )
        return shapes.ellipse(x, y, radius_x, radius_y, math.degrees(theta))
    if kind == "point":
        return shapes.around([shape["cx"]], [shape["cy"]])
    if kind in ("polygon", "polyline"):
        return shapes.around(shape["all_points_x"], shape["all_points_y"])
    raise ValueError(f"a shape is of an unknown kind: {kind!r}")


def _read_version_3(project: Record) -> list[Entry]:
    regions = defaultdict(list)
    for _, region in sorted(project["metadata"].items()):
        if region.get("xy"):
            view = str(region["vid"])
            file = project["view"][view]["fid_list"][0] if project.get("view") else view
            regions[str(file).removesuffix(".0")].append(region)
    return [
        entry_of([str(file["fname"])], (_mark_3(r, project["attribute"]) for r in regions[key]))
        for key, file in project["file"].items()
    ]


def _mark_3(region: Record, definitions: Record) -> Mark:
    attributes = {
        definitions[key]["aname"]: (definitions[key].get("options") or {}).get(value, value)
        for key, value in region["av"].items()
    }
    kind, *values = numbers(region["xy"], ["a value in xy"] * len(region["xy"]))
    if kind == _RECTANGLE:
        box = shapes.rectangle(*values[:4])
    elif kind in (_CIRCLE, _ELLIPSE):
        box = shapes.ellipse(values[0], values[1], values[2], values[-1])
    elif kind == _EXTREME_CIRCLE:
        box = shapes.circle_through(*values)
    else:
        values = values[:2] if kind in (_POINT, _LINE) else values
        box = shapes.around(values[0::2], values[1::2])
    return Mark(_class_of(attributes), box)
