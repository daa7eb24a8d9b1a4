"""dlib's imglab: one XML file that lists images and their boxes."""

from pathlib import Path

from lxml import etree

from cascadexml.formats.labels.layout import Listing, opening
from cascadexml.formats.labels.markup import parse_xml
from cascadexml.formats.labels.records import Entry, Mark, Reading, Splits, is_set, numbers
from cascadexml.formats.lists import PathFinder

_PLACE = ("left", "top", "width", "height")


def find_splits(listing: Listing) -> Splits:
    """The imglab files in a data set."""
    found = [path for path in listing.files(".xml") if b"<dataset" in opening(path)]
    return listing.splits_by_name(found, _read)


def _read(path: Path, reading: Reading) -> None:
    finder = PathFinder([path.parent, Path()])
    for element in parse_xml(path).iter("{*}image"):
        name = element.get("file", "")
        try:
            marks = [_mark(box) for box in element.iterchildren("{*}box")]
            if not (image := finder.find(name)):
                raise ValueError(f"no such image: {name}")
        except ValueError as error:
            reading.skip(f"{path}, line {element.sourceline}", error)
        else:
            reading.entries.append(Entry(image, marks))


def _mark(box: etree._Element) -> Mark:
    x, y, width, height = numbers(list(map(box.get, _PLACE)), _PLACE)
    label = (box.findtext("{*}label") or "").strip() if len(box) else ""
    ignore = is_set(box.get("ignore")) or is_set(box.get("difficult"))
    return Mark(label or None, (x, y, width, height), ignore)
