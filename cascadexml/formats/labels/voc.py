"""Pascal VOC: an XML file for each image. LabelMe's XML differs only in its shapes and size."""

from functools import lru_cache
from pathlib import Path

from lxml import etree

from cascadexml.formats.labels import shapes
from cascadexml.formats.labels.records import (
    Box,
    Entry,
    Mark,
    entry_of,
    fields,
    is_set,
    names_beside,
    stated_size,
)

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read(path: Path, root: etree._Element) -> list[Entry] | None:
    if _local_name(root.tag) != "annotation":
        return None
    texts = _texts(root)
    names = [*names_beside(path, texts.get("filename", "")), texts.get("path", "")]
    size = stated_size(_texts(_child(root, "size")))
    size = size or stated_size(_texts(_child(root, "imagesize")), ("ncols", "nrows"))
    marks = filter(None, map(_mark, root.iterchildren("{*}object")))
    return [entry_of(names, marks, stated_size=size)]


def _child(element: etree._Element, name: str) -> etree._Element | None:
    return next(element.iterchildren("{*}" + name), None)


def _texts(element: etree._Element | None) -> dict[str, str]:
    """The text of each child, by its tag without any namespace."""
    children = () if element is None else element
    return {_local_name(child.tag): (child.text or "").strip() for child in children}


@lru_cache
def _local_name(tag: object) -> str:
    """The tag of an entity is not a string, so it is made one first."""
    return str(tag).rpartition("}")[2]


def _mark(element: etree._Element) -> Mark | None:
    texts = _texts(element)
    if is_set(texts.get("deleted")):
        return None
    box = _box(element) if "bndbox" in texts else _labelme_box(element)
    return Mark(texts.get("name") or None, box, False, is_set(texts.get("difficult")))


def _box(element: etree._Element) -> Box:
    x1, y1, x2, y2 = fields(_texts(_child(element, "bndbox")), *_CORNERS)
    # VOC counts pixels from 1 and includes the last. Equal corners come from a stray click.
    width, height = abs(x2 - x1) + (x1 != x2), abs(y2 - y1) + (y1 != y2)
    return min(x1, x2) - 1, min(y1, y2) - 1, width, height


def _labelme_box(element: etree._Element) -> Box:
    """The box of an outline, or that which is stored with a mask."""
    if points := element.findall("polygon/pt"):
        return shapes.around_points([fields(_texts(point), "x", "y") for point in points])
    x1, y1, x2, y2 = fields(_texts(element.find("segm/box")), *_CORNERS)
    return shapes.around([x1, x2], [y1, y2])
