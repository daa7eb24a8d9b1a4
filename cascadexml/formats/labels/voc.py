"""Pascal VOC: an XML file per image, with splits in ImageSets or in folders."""

import re
from collections import defaultdict
from functools import cached_property, partial
from pathlib import Path

from lxml import etree

from cascadexml.formats.labels.layout import Listing, opening, usual_split_name
from cascadexml.formats.labels.markup import parse_xml
from cascadexml.formats.labels.records import (
    Entry,
    Mark,
    Reading,
    Splits,
    is_set,
    number,
    stated_size,
)
from cascadexml.formats.lists import PathFinder, read_lines

_PRESENCE_FLAG = re.compile(r"\s+(-1|0|1)$")  # after each name in a list for one class


def find_splits(listing: Listing) -> Splits:
    """The annotation files in a data set, by split."""
    files = listing.files(".xml")
    if not any(re.search(rb"<annotation[\s>]", opening(path)) for path in files):
        return {}
    reader = _Reader(listing)
    splits: Splits = defaultdict(list)
    for path in filter(is_image_set, listing.files(".txt")):
        splits[usual_split_name(path.stem)].append(partial(reader.read_image_set, path))
    if not splits:
        for path in files:
            splits[listing.folder_split(path)].append(partial(reader.read_annotation, path))
    return splits


def is_image_set(path: Path) -> bool:
    """Whether the file is where VOC lists the images of a split for detection."""
    return path.parent.name == "ImageSets" or path.parts[-3:-1] == ("ImageSets", "Main")


class _Reader:
    def __init__(self, listing: Listing) -> None:
        self._listing = listing

    def read_image_set(self, path: Path, reading: Reading) -> None:
        annotations = _by_stem(self._listing.files(".xml"))
        for line_number, line in read_lines(path):
            name = Path(line.replace("\\", "/"))
            stems = name.name, _PRESENCE_FLAG.sub("", name.name), name.stem
            found = next((annotations[stem] for stem in stems if stem in annotations), None)
            if found:
                nearest = max(found, key=partial(_shared_folders, path.parent / name))
                self.read_annotation(nearest, reading)
            else:
                reading.skip(f"{path}, line {line_number}", f"no annotation file for {line}")

    def read_annotation(self, path: Path, reading: Reading) -> None:
        try:
            root = parse_xml(path)
            if etree.QName(root).localname != "annotation":
                return
            marks = [_mark(element) for element in root.iterchildren("{*}object")]
            image = self._find_image(path, root)
        except ValueError as error:
            reading.skip(path, error)
        else:
            reading.entries.append(Entry(image, marks, stated_size(_texts(root.find("{*}size")))))

    def _find_image(self, path: Path, root: etree._Element) -> Path:
        """Files are often renamed in pairs, so a namesake counts for more than <filename>."""
        name = (root.findtext("{*}filename") or "").strip()
        split_of = self._listing.folder_split
        for stem in (path.stem, Path(name).stem):
            namesakes = self._images.get(stem, [])
            if found := [image for image in namesakes if split_of(image) in ("", split_of(path))]:
                return max(
                    found,
                    key=lambda image: (
                        _shared_folders(path, image),
                        "JPEGImages" in image.parts,
                        image.name == name,
                    ),
                )
        parent = path.absolute().parent.parent
        finder = PathFinder([path.parent, parent / "JPEGImages", parent / "images"])
        if image := finder.find(name) or finder.find(root.findtext("{*}path") or ""):
            return image
        raise ValueError(f"no such image: {name or path.stem}")

    @cached_property
    def _images(self) -> dict[str, list[Path]]:
        return _by_stem(self._listing.images())


def _by_stem(paths: list[Path]) -> dict[str, list[Path]]:
    groups = defaultdict(list)
    for path in paths:
        groups[path.stem].append(path)
    return groups


def _shared_folders(first: Path, second: Path) -> int:
    return len(set(first.parts[:-1]) & set(second.parts[:-1]))


def _texts(element: etree._Element | None) -> dict[str, str]:
    """The text of each child, by its tag without any namespace."""
    children = () if element is None else element.iterchildren("*")
    return {child.tag.rpartition("}")[2]: (child.text or "").strip() for child in children}


def _mark(element: etree._Element) -> Mark:
    fields, corners = _texts(element), _texts(next(element.iterchildren("{*}bndbox"), None))
    left, top, right, bottom = (
        number(corners.get(key), key) for key in ("xmin", "ymin", "xmax", "ymax")
    )
    # VOC counts pixels from 1 and includes the last. Equal corners come from a stray click.
    width = right - left + 1 if right > left else 0
    height = bottom - top + 1 if bottom > top else 0
    box = left - 1, top - 1, width, height
    return Mark(fields.get("name") or None, box, is_set(fields.get("difficult")))
