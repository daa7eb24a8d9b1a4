"""Recognising label files by their content, and reading them. Formats are listed here alone."""

import csv
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from cascadexml.errors import DatasetError
from cascadexml.formats.labels import (
    coco,
    create_ml,
    cvat,
    imglab,
    label_studio,
    labelme,
    opencv,
    table,
    via,
    voc,
    yolo,
)
from cascadexml.formats.labels.records import MALFORMED, Entry, describe_fault
from cascadexml.formats.lists import read_bytes, read_text


class Format(NamedTuple):
    name: str
    syntax: str  # "xml", "json" or "text"
    # A parsed file's entries, or None if it is in another format.
    read: Callable[[Path, Any], list[Entry] | None]
    per_image: bool = False  # each image has a label file of its own


# YOLO files are only recognised one by one; `yolo.read_all` reads them together.
YOLO = Format(
    "YOLO", "text", lambda path, text: [] if yolo.has_rows(text) or not text.strip() else None, True
)
OPENCV = Format("OpenCV annotation list", "text", opencv.read)
# Where a folder has the same labels in several formats, the first one here is read.
FORMATS = (
    Format("Pascal VOC", "xml", voc.read, per_image=True),
    Format("COCO", "json", coco.read),
    Format("CVAT", "xml", cvat.read),
    Format("imglab", "xml", imglab.read),
    Format("LabelMe", "json", labelme.read, per_image=True),
    Format("VIA", "json", via.read),
    Format("Label Studio", "json", label_studio.read),
    Format("Create ML", "json", create_ml.read),
    YOLO,
    Format("CSV", "text", table.read),
    Format("Label Studio CSV", "text", label_studio.read_table),
    Format("VIA 3 CSV", "text", via.read_table),
    OPENCV,
)
FORMAT_NAMES = ", ".join(each.name for each in FORMATS)
LABEL_SUFFIXES = (".xml", ".json", ".csv", ".tsv", ".txt", ".dat", ".lst", ".list", ".info", ".idx")

_XML_OPTIONS: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}


class LabelFile(NamedTuple):
    path: Path
    format: Format
    entries: list[Entry]


@dataclass
class Reading:
    """Some files, sorted by what they turned out to be."""

    labels: list[LabelFile] = field(default_factory=list)
    broken: dict[Path, str] = field(default_factory=dict)  # with the error of each
    others: list[Path] = field(default_factory=list)  # in no known format


def read_files(paths: Iterable[Path], description: yolo.Description | None = None) -> Reading:
    """Read each file in whichever format it is."""
    reading, yolo_texts = Reading(), {}
    parsers = [etree.XMLParser(encoding=encoding, **_XML_OPTIONS) for encoding in ("utf-8", None)]
    for path in paths:
        try:
            syntax, document = _parse(path, parsers)
            found = _recognise(path, syntax, document)
        except DatasetError as error:
            reading.broken[path] = str(error)
            continue
        if found is None or (found.format is YOLO and path.suffix.lower() != ".txt"):
            reading.others.append(path)
        elif found.format is YOLO:
            yolo_texts[path] = document
        else:
            reading.labels.append(found)
    if any(map(str.strip, yolo_texts.values())):
        entries = yolo.read_all(yolo_texts, description)
        reading.labels += [LabelFile(path, YOLO, each) for path, each in entries.items()]
    else:  # empty files mean "no objects" only beside some that have rows
        reading.others += yolo_texts
    return reading


def has_label_suffix(path: Path) -> bool:
    return path.suffix.lower() in LABEL_SUFFIXES


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise DatasetError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise DatasetError(f"{path}: not labels; its JSON is nested too deeply") from None


def _parse(path: Path, parsers: list[etree.XMLParser]) -> tuple[str, Any]:
    suffix = path.suffix.lower()
    if suffix == ".json":
        return "json", read_json(path)
    if suffix != ".xml":
        return "text", read_text(path)
    # A header is believed only if the text is not Unicode: imglab writes UTF-8 as "ISO-8859-1".
    try:
        content, parser = read_text(path).lstrip().encode(), parsers[0]
    except DatasetError:
        content, parser = read_bytes(path).lstrip(), parsers[1]
    try:
        return "xml", etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise DatasetError(f"{path}: not well-formed XML: {error.msg}") from None


def _recognise(path: Path, syntax: str, document: Any) -> LabelFile | None:
    for each in FORMATS:
        try:
            if each.syntax == syntax and (entries := each.read(path, document)) is not None:
                return LabelFile(path, each, entries)
        except (*MALFORMED, csv.Error) as error:
            raise DatasetError(
                f"{path}: faulty {each.name} labels: {describe_fault(error)}"
            ) from None
    return None
