"""CVAT's XML: one file that lists images and their shapes, or a video's tracks."""

from collections import defaultdict
from itertools import starmap
from pathlib import Path

from lxml import etree

from cascadexml.formats.labels import shapes
from cascadexml.formats.labels.records import (
    Box,
    Entry,
    Mark,
    class_name,
    entry_of,
    fields,
    is_set,
    stated_size,
)
from cascadexml.formats.names import fold, split_of

_NOT_SHAPES = ("tag", "attribute")


def read(path: Path, root: etree._Element) -> list[Entry] | None:
    if root.tag != "annotations":
        return None
    entries = [
        entry_of(
            [image.get("name", "")],
            (_mark(shape, shape) for shape in image if shape.tag not in _NOT_SHAPES),
            stated_size=stated_size(image),
            split=_subset(image),
            line=image.sourceline,
        )
        for image in root.iterchildren("image")
    ]
    frames = defaultdict(list)
    for track in root.iterchildren("track"):
        for shape in track:
            if shape.get("frame") and not is_set(shape.get("outside")):
                frames[int(shape.attrib["frame"]), _subset(track)].append((shape, track))
    sizes = {
        stated_size({side.tag: side.text for side in each})
        for each in root.iterfind("meta//original_size")
    }
    size = sizes.pop() if len(sizes) == 1 else None  # a project's videos may differ
    return entries + [
        entry_of([f"frame_{frame:06}"], starmap(_mark, shown), stated_size=size, split=subset)
        for (frame, subset), shown in frames.items()
    ]


def _subset(element: etree._Element) -> str:
    name = element.get("subset", "")
    return split_of(name) or fold(name)


def _mark(shape: etree._Element, owner: etree._Element) -> Mark:
    difficult = len(shape) > 0 and is_set(shape.findtext("attribute[@name='difficult']"))
    return Mark(class_name(owner.get("label")), _box(shape), False, difficult)


def _box(shape: etree._Element) -> Box:
    kind, angle = shape.tag, fields(shape, "rotation")[0] if shape.get("rotation") else 0
    if kind == "box":
        left, top, right, bottom = fields(shape, "xtl", "ytl", "xbr", "ybr")
        return shapes.rectangle(left, top, right - left, bottom - top, angle)
    if kind == "ellipse":
        x, y, radius_x, radius_y = fields(shape, "cx", "cy", "rx", "ry")
        return shapes.ellipse(x, y, radius_x, radius_y, angle)
    if kind == "mask":
        return shapes.rectangle(*fields(shape, "left", "top", "width", "height"))
    if kind in ("polygon", "polyline", "points"):
        points = [point.split(",") for point in shape.get("points", "").split(";")]
        return shapes.around_points(points[:1] if kind == "points" else points)
    return shapes.NOWHERE
