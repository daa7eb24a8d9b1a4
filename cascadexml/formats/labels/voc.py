"""Pascal VOC: an XML file per image, with splits in ImageSets or in folders."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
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
    numbers,
    stated_size,
)
from cascadexml.formats.lists import PathFinder, read_lines

_PRESENCE_FLAG = re.compile(r"\s+(-1|0|1)$")  # after each name in a list for one class
_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_FEW_NAMESAKES = 8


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
        annotations = _Namesakes(self._listing.files(".xml"))
        for line_number, line in read_lines(path):
            name = Path(line.replace("\\", "/"))
            stems = name.name, _PRESENCE_FLAG.sub("", name.name), name.stem
            found = (annotations.nearest(stem, path.parent / name) for stem in stems)
            if nearest := next(filter(None, found), None):
                self.read_annotation(nearest[0], reading)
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
            reading.entries.append(Entry(image, marks, stated_size(_texts(_child(root, "size")))))

    def _find_image(self, path: Path, root: etree._Element) -> Path:
        """Files are often renamed in pairs, so a namesake counts for more than <filename>."""
        element = _child(root, "filename")
        name = "" if element is None else (element.text or "").strip()
        split_of = self._listing.folder_split
        splits = "", split_of(path)
        nearest = partial(self._images.nearest, path=path, keep=lambda it: split_of(it) in splits)
        if found := nearest(path.stem) or nearest(Path(name).stem):
            return max(found, key=lambda image: ("JPEGImages" in image.parts, image.name == name))
        parent = path.absolute().parent.parent
        finder = PathFinder([path.parent, parent / "JPEGImages", parent / "images"])
        if image := finder.find(name) or finder.find(root.findtext("{*}path") or ""):
            return image
        raise ValueError(f"no such image: {name or path.stem}")

    @cached_property
    def _images(self) -> "_Namesakes":
        return _Namesakes(self._listing.images())


class _Namesakes:
    """Files by their stem. Among a data set's video frames, thousands may have the same one."""

    def __init__(self, paths: list[Path]) -> None:
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in paths:
            self._by_stem[path.stem].append(path)
        self._by_folder = cache(self._index_folders)

    def nearest(self, stem: str, path: Path, keep: Callable[[Path], bool] = bool) -> list[Path]:
        """Of the files with this stem that are kept, those that share most folders with a path."""
        files, folders = self._by_stem.get(stem, []), set(path.parts[:-1])
        likely = self._in_all(stem, folders) if len(files) > _FEW_NAMESAKES else []
        kept = list(filter(keep, likely)) or list(filter(keep, files))
        if len(kept) < 2:
            return kept
        shared = [len(folders.intersection(file.parts[:-1])) for file in kept]
        most = max(shared)
        return [file for file, count in zip(kept, shared, strict=True) if count == most]

    def _in_all(self, stem: str, folders: set[str]) -> list[Path]:
        """The namesakes that lie in each of these folders in which any of them does."""
        index = self._by_folder(stem)
        holders = sorted((index[folder] for folder in folders if folder in index), key=len)
        places = sorted(set.intersection(*holders)) if holders else []
        return [self._by_stem[stem][place] for place in places]

    def _index_folders(self, stem: str) -> dict[str, set[int]]:
        index = defaultdict(set)
        for place, file in enumerate(self._by_stem[stem]):
            for folder in file.parts[:-1]:
                index[folder].add(place)
        return index


def _child(element: etree._Element, name: str) -> etree._Element | None:
    return next(element.iterchildren("{*}" + name), None)


def _texts(element: etree._Element | None) -> dict[str, str]:
    """The text of each child, by its tag without any namespace."""
    children = () if element is None else element
    return {_local_name(child.tag): (child.text or "").strip() for child in children}


@lru_cache
def _local_name(tag: object) -> str:
    """An entity's tag is not text."""
    return str(tag).rpartition("}")[2]


def _mark(element: etree._Element) -> Mark:
    fields, corners = _texts(element), _texts(_child(element, "bndbox"))
    left, top, right, bottom = numbers(list(map(corners.get, _CORNERS)), _CORNERS)
    # VOC counts pixels from 1 and includes the last. Equal corners come from a stray click.
    width = right - left + 1 if right > left else 0
    height = bottom - top + 1 if bottom > top else 0
    box = left - 1, top - 1, width, height
    return Mark(fields.get("name") or None, box, is_set(fields.get("difficult")))
