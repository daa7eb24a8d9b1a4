"""Label Studio: a list of tasks, as JSON, JSON-MIN or CSV. Shapes are in percent of the image."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from cascadexml.formats.labels import shapes
from cascadexml.formats.labels.headers import records_with
from cascadexml.formats.labels.records import Box, Entry, Mark, entry_of, fields, stated_size
from cascadexml.images import has_image_suffix

Record = dict[str, Any]

_SIZE = ("original_width", "original_height")
_URL_PARTS = re.compile(r"^.*\?d=|^\w+://[^/]*|\?.*")
_GEOMETRY = frozenset({"x", "points", "rle"})


def read(path: Path, document: Any) -> list[Entry] | None:
    if isinstance(document, dict) and document.keys() >= {"task", "result"}:  # in cloud storage
        document = {"data": document["task"]["data"], "annotations": [document]}
    tasks = document if isinstance(document, list) else [document]
    if not all(isinstance(task, dict) for task in tasks):
        return None
    if any("data" in task and task.keys() & {"annotations", "completions"} for task in tasks):
        return [_whole_task(task) for task in tasks]
    if any(
        "annotation_id" in task or any(map(_is_minimal_result, task.values())) for task in tasks
    ):
        return _minimal_tasks(tasks)
    return None


def read_table(path: Path, text: str) -> list[Entry] | None:
    """Its CSV and TSV exports are JSON-MIN's rows, with each list of regions as JSON in a cell."""
    rows = records_with(text, "annotationid", "annotator")
    if rows is None:
        return None
    return _minimal_tasks([{key: _cell(cell) for key, cell in row.items()} for row in rows])


def _cell(text: str) -> object:
    return json.loads(text) if text.startswith("[{") else text


def _whole_task(task: Record) -> Entry:
    done = task.get("annotations") or task.get("completions") or []
    done = [each for each in done if not (each.get("was_cancelled") or each.get("skipped"))]
    done = [each for each in done if each.get("ground_truth")] or done
    return _agreed([_entry(task["data"], _regions(each["result"])) for each in done], task["data"])


def _minimal_tasks(rows: list[Record]) -> list[Entry]:
    """JSON-MIN has a row for each annotation, with the task's data among its fields."""
    tasks: dict[object, list[Record]] = {}
    for index, row in enumerate(rows):
        tasks.setdefault(row.get("id", -index - 1), []).append(row)
    entries = []
    for same in tasks.values():
        regions = [[r for v in row.values() if _is_minimal_result(v) for r in v] for row in same]
        # A row without regions may be a skipped task as well as an image without objects.
        entries.append(_agreed([_entry(same[0], each) for each in regions if each], same[0]))
    return entries


def _is_minimal_result(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(v, dict) and _SIZE[0] in v for v in value[:1])


def _agreed(annotations: list[Entry], data: Record) -> Entry:
    if not annotations:
        names = _names(data)
        return Entry(names, [], fault=f"its task was skipped or not annotated: {names[0]}")
    first = annotations[0]
    if any(set(other.marks) != set(first.marks) for other in annotations[1:]):
        return first._replace(fault="its annotations differ; mark one as the ground truth")
    return first


def _regions(results: list[Record]) -> list[Record]:
    """A shape and its class may be separate results with one id."""
    regions: dict[object, Record] = {}
    for index, result in enumerate(results):
        if value := result.get("value"):
            regions.setdefault(result.get("id", index), {}).update(result, **value)
    return [region for region in regions.values() if not _GEOMETRY.isdisjoint(region)]


def _entry(data: Record, regions: list[Record]) -> Entry:
    size = stated_size(regions[0], _SIZE) if regions else None
    return entry_of(_names(data), _marks(regions, size), stated_size=size, relative=True)


def _names(data: Record) -> list[str]:
    texts = [text for text in data.values() if isinstance(text, str)]
    paths = [unquote(_URL_PARTS.sub("", text)) for text in texts]
    names = [path for path in paths if has_image_suffix(path)]
    name = (names or [str(data.get("image"))])[0]
    literal = [text for text in texts if text.endswith(name[-4:])][:1]
    return list(dict.fromkeys([name, *literal]))


def _marks(regions: list[Record], size: tuple[float, float] | None) -> Iterator[Mark]:
    for region in regions:
        x, y, width, height = _box(region, size)
        box = x / 100, y / 100, width / 100, height / 100
        classes = [name for key in region if key.endswith("labels") for name in region[key]]
        for name in classes or [None]:
            yield Mark(name and str(name).strip(), box)


def _box(region: Record, size: tuple[float, float] | None) -> Box:
    if "points" in region:
        return shapes.around_points(region["points"])
    if "rle" in region:
        return shapes.NOWHERE
    is_ellipse = "radiusX" in region
    if not is_ellipse and "height" not in region:  # a key point
        return shapes.around([region["x"]], [region["y"]])
    sides = ("radiusX", "radiusY") if is_ellipse else ("width", "height")
    x, y, width, height = fields(region, "x", "y", *sides)
    if not region.get("rotation"):
        return shapes.ellipse(x, y, width, height) if is_ellipse else (x, y, width, height)
    if size is None:
        raise ValueError("a shape is turned, but original_width and original_height are missing")
    # A turn keeps lengths in pixels, not in percent. A rectangle turns about its top left corner.
    (angle,), aspect = fields(region, "rotation"), size[0] / size[1]
    x, width = x * aspect, width * aspect
    if is_ellipse:
        x, y, width, height = shapes.ellipse(x, y, width, height, angle)
    else:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        corners = [(0, 0), (width, 0), (0, height), (width, height)]
        x, y, width, height = shapes.around_points(
            [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in corners]
        )
    return x / aspect, y, width / aspect, height
